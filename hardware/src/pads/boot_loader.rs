//! Flashes an RP2040 through the USB drive that its boot ROM offers, on Linux.
//!
//! The ROM takes a UF2 block from any sector that is written, and restarts a second after the last. So the drive is
//! written directly, and nothing is mounted.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Uf2;

/// The boot ROM's USB vendor and product, as sysfs writes them.
pub const BOOT_LOADER_IDS: [&str; 2] = ["2e8a", "0003"];
const LABEL: &[u8] = b"RPI-RP2    ";
/// The label is in the boot sector, which follows the partition table.
const LABEL_AT: usize = 512 + 0x2b;
/// Past the file system's tables, which the kernel may have cached for a desktop that mounted the drive.
const WRITE_AT: u64 = 1 << 20;
/// Linux waits a second before it reads a new drive, and udev then sets its group.
const PATIENCE: Duration = Duration::from_secs(10);
const LOOK_EVERY: Duration = Duration::from_millis(50);

#[derive(Debug, thiserror::Error)]
pub enum FlashFault {
    #[error("It did not start its boot loader, so nothing was written. Plug it in with its BOOTSEL button held.")]
    NoBootLoader,
    #[error("The hub may not write to it. Install the pads’ udev rule, and plug it in again with BOOTSEL held.")]
    Denied,
    #[error("Its drive is not an RP2040’s boot loader, so nothing was written.")]
    NotAnRp2040,
    #[error("It could not be written to ({0}). Plug it in with its BOOTSEL button held, and try again.")]
    Io(#[from] io::Error),
    #[error("It did not restart with the firmware. Plug it in with its BOOTSEL button held, and try again.")]
    NoRestart,
}

/// The computer's USB sockets. Every RP2040's boot loader has the same serial number, so a socket's name, such as
/// `1-1.3`, is what tells one from another.
#[derive(Clone)]
pub struct UsbSockets {
    /// `/`, or a test's folder.
    pub root: PathBuf,
}

impl UsbSockets {
    /// The socket of a serial port.
    pub fn of_port(&self, port: &str) -> Option<String> {
        let device = fs::canonicalize(port).ok()?;
        usb_device(&self.root.join("sys/class/tty").join(device.file_name()?)).map(|(socket, _)| socket)
    }

    /// The socket and the drive of each RP2040 that is in its boot loader.
    pub fn boot_loaders(&self) -> Vec<(String, PathBuf)> {
        let disks = fs::read_dir(self.root.join("sys/block")).into_iter().flatten().flatten();
        let boot_loader = |disk: fs::DirEntry| {
            let (socket, ids) = usb_device(&disk.path())?;
            (ids == BOOT_LOADER_IDS).then(|| (socket, self.root.join("dev").join(disk.file_name())))
        };
        disks.filter_map(boot_loader).collect()
    }

    /// Waits for a boot loader in this socket, writes the firmware, and waits for it to restart.
    pub fn flash(&self, socket: &str, firmware: &Uf2) -> Result<(), FlashFault> {
        let mut drive = retry(|| self.open(socket))?;
        // The open drive is checked too, since its name may have just passed to another disk.
        let mut start = [0; LABEL_AT + LABEL.len()];
        drive.read_exact(&mut start)?;
        if !start.ends_with(LABEL) {
            return Err(FlashFault::NotAnRp2040);
        }
        drive.seek(SeekFrom::Start(WRITE_AT))?;
        drive.write_all(&firmware.0)?;
        drive.sync_all()?;
        drop(drive);
        retry(|| self.drive_in(socket).map_or(Ok(()), |_| Err(FlashFault::NoRestart)))
    }

    fn drive_in(&self, socket: &str) -> Option<PathBuf> {
        self.boot_loaders().into_iter().find(|(found, _)| found == socket).map(|(_, drive)| drive)
    }

    fn open(&self, socket: &str) -> Result<File, FlashFault> {
        let drive = self.drive_in(socket).ok_or(FlashFault::NoBootLoader)?;
        File::options().read(true).write(true).open(drive).map_err(|error| match error.kind() {
            ErrorKind::PermissionDenied => FlashFault::Denied,
            _ => error.into(),
        })
    }
}

/// The socket and ids of the USB device that a sysfs entry belongs to. That is its nearest: the others are USB hubs.
fn usb_device(entry: &Path) -> Option<(String, [String; 2])> {
    fs::canonicalize(entry).ok()?.ancestors().find_map(|folder| {
        let read = |file| Some(fs::read_to_string(folder.join(file)).ok()?.trim().to_owned());
        Some((folder.file_name()?.to_str()?.to_owned(), [read("idVendor")?, read("idProduct")?]))
    })
}

fn retry<T>(attempt: impl Fn() -> Result<T, FlashFault>) -> Result<T, FlashFault> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt() {
            Err(_) if Instant::now() < deadline => std::thread::sleep(LOOK_EVERY),
            ended => return ended,
        }
    }
}
