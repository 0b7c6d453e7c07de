//! Goes between the real hub's SQLite and the C library, by `LD_PRELOAD`. Files in the folder `$FAULTS` work it:
//!
//! - `full`: every write fails for lack of space, after half of it is done.
//! - `sync-fails`: every sync fails.
//! - `stall`: the next sync waits until this file has gone.
//! - `clock`: the seconds to add to the date.
//! - `skip`: the seconds to add to the monotonic clock, so that a test need not wait for them to pass.
//! - `journal`: takes a note of every write and sync, from which a test works out what a power cut would leave.
#![cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

const RTLD_NEXT: isize = -1;
const CLOCK_REALTIME: c_int = 0;
const CLOCK_MONOTONIC: c_int = 1;
const EIO: c_int = 5;
const ENOSPC: c_int = 28;
const DATABASE: [&str; 3] = ["adjudicator.sqlite", "adjudicator.sqlite-wal", "adjudicator.sqlite-journal"];

unsafe extern "C" {
    fn dlsym(handle: isize, name: *const c_char) -> *const c_void;
    fn __errno_location() -> *mut c_int;
}

/// Calls the C library's own function of that name.
macro_rules! real {
    ($name:literal ($($argument:ident: $type:ty),*) -> $result:ty) => {{
        type Function = unsafe extern "C" fn($($type),*) -> $result;
        static FOUND: std::sync::OnceLock<Function> = std::sync::OnceLock::new();
        // SAFETY: each use gives the C library's signature, and its own caller's arguments.
        unsafe {
            let find = || std::mem::transmute::<*const c_void, Function>(dlsym(RTLD_NEXT, $name.as_ptr()));
            FOUND.get_or_init(find)($($argument),*)
        }
    }};
}

fn switch(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("FAULTS").unwrap_or_default()).join(name)
}

fn path_of(descriptor: c_int) -> PathBuf {
    std::fs::read_link(format!("/proc/self/fd/{descriptor}")).unwrap_or_default()
}

fn database_file(path: &Path) -> Option<&'static str> {
    DATABASE.into_iter().find(|name| path.ends_with(name))
}

/// In one write, so that a kill can cut short only the last.
fn note(operation: &str, file: &str, offset: i64, bytes: &[u8]) -> bool {
    let record = [format!("{operation} {file} {offset} {}\n", bytes.len()).as_bytes(), bytes].concat();
    std::fs::File::options().append(true).open(switch("journal")).and_then(|mut it| it.write_all(&record)).is_ok()
}

fn fail(error: c_int) -> c_int {
    // SAFETY: it is this thread's own errno.
    unsafe { *__errno_location() = error };
    -1
}

#[unsafe(no_mangle)]
unsafe extern "C" fn pwrite64(descriptor: c_int, bytes: *const u8, length: usize, offset: i64) -> isize {
    if let Some(file) = database_file(&path_of(descriptor)) {
        let is_full = switch("full").exists();
        let length = if is_full { length / 2 } else { length };
        // SAFETY: the caller vouches for that many bytes.
        note("write", file, offset, unsafe { std::slice::from_raw_parts(bytes, length) });
        if is_full {
            real!(c"pwrite64"(descriptor: c_int, bytes: *const u8, length: usize, offset: i64) -> isize);
            return fail(ENOSPC) as isize;
        }
    }
    real!(c"pwrite64"(descriptor: c_int, bytes: *const u8, length: usize, offset: i64) -> isize)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ftruncate64(descriptor: c_int, length: i64) -> c_int {
    database_file(&path_of(descriptor)).map(|file| note("cut", file, length, &[]));
    real!(c"ftruncate64"(descriptor: c_int, length: i64) -> c_int)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn unlink(path: *const c_char) -> c_int {
    // SAFETY: the caller vouches for the string.
    let name = unsafe { CStr::from_ptr(path) }.to_string_lossy();
    database_file(Path::new(&*name)).map(|file| note("delete", file, 0, &[]));
    real!(c"unlink"(path: *const c_char) -> c_int)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fdatasync(descriptor: c_int) -> c_int {
    // SAFETY: it is the same call, but for the file's dates.
    unsafe { fsync(descriptor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fsync(descriptor: c_int) -> c_int {
    let path = path_of(descriptor);
    if path.join(DATABASE[0]).exists() {
        note("name", "-", 0, &[]);
    }
    if let Some(file) = database_file(&path) {
        while switch("stall").exists() {
            sleep(Duration::from_millis(5));
        }
        if switch("sync-fails").exists() {
            note("fail", file, 0, &[]);
            return fail(EIO);
        }
        if switch("journal").exists() {
            // About an SD card's best, so that cuts fall inside syncs.
            sleep(Duration::from_millis(3));
            note("sync", file, 0, &[]);
        }
    }
    real!(c"fsync"(descriptor: c_int) -> c_int)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clock_gettime(clock: c_int, time: *mut [i64; 2]) -> c_int {
    let name = match clock {
        CLOCK_REALTIME => Some("clock"),
        CLOCK_MONOTONIC => Some("skip"),
        _ => None,
    };
    let jump = name.and_then(|name| std::fs::read_to_string(switch(name)).ok()?.parse::<i64>().ok());
    let outcome = real!(c"clock_gettime"(clock: c_int, time: *mut [i64; 2]) -> c_int);
    if let Some(seconds) = jump.filter(|_| outcome == 0) {
        // SAFETY: the C library has just written there.
        unsafe { (*time)[0] += seconds };
    }
    outcome
}
