//! Turns the kernel's `input_event` records into presses. The numbers are those of `linux/input-event-codes.h`.

use std::collections::HashMap;
use std::io::{BufReader, Read};
use std::time::{Duration, Instant, SystemTime};

/// A record is the seconds and microseconds as two longs, then a type and a code of 16 bits, and a value of 32.
const LONG: usize = size_of::<usize>();
const EV_KEY: u16 = 1;
const UP: i32 = 0;
const DOWN: i32 = 1;
/// A cheap encoder passes on its switches' bounce.
const SETTLE: Duration = Duration::from_millis(30);
/// The kernel stamps events with the date, which can be set at any time. An older stamp is taken to mean that.
const AGE_LIMIT: Duration = Duration::from_secs(1);

struct Record {
    stamp: Duration,
    kind: u16,
    code: u16,
    value: i32,
}

fn next(source: &mut impl Read) -> Option<Record> {
    fn bytes<const COUNT: usize>(source: &mut impl Read) -> Option<[u8; COUNT]> {
        let mut bytes = [0; COUNT];
        source.read_exact(&mut bytes).ok().map(|()| bytes)
    }
    let [seconds, micros] = [bytes::<LONG>(source)?, bytes(source)?].map(|long| usize::from_ne_bytes(long) as u64);
    Some(Record {
        stamp: Duration::from_secs(seconds).saturating_add(Duration::from_micros(micros)),
        kind: u16::from_ne_bytes(bytes(source)?),
        code: u16::from_ne_bytes(bytes(source)?),
        value: i32::from_ne_bytes(bytes(source)?),
    })
}

/// Reads until the device is unplugged. A key that is held down repeats with another value, which is ignored.
pub fn read(device: impl Read, mut pressed: impl FnMut(String, Instant)) {
    // The kernel gives only whole records, so a read must ask for at least one.
    let (mut source, mut last_edges) = (BufReader::new(device), HashMap::new());
    while let Some(Record { stamp, kind, code, value }) = next(&mut source) {
        let Some(name) = name(code).filter(|_| kind == EV_KEY && matches!(value, UP | DOWN)) else { continue };
        let is_settled = last_edges.insert(code, stamp).is_none_or(|last| stamp.abs_diff(last) >= SETTLE);
        if value == DOWN && is_settled {
            let (now, date) = (Instant::now(), SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
            let age = date.checked_sub(stamp).filter(|age| *age <= AGE_LIMIT).unwrap_or_default();
            pressed(name, now.checked_sub(age).unwrap_or(now));
        }
    }
}

/// None for a key that cannot be a button. Bindings store these names, so they must not change.
fn name(code: u16) -> Option<String> {
    let from = |row: &str, first: u16| row.chars().nth(usize::from(code - first));
    Some(match code {
        // Escape and Tab move about a page, and many keypads send Num Lock or a modifier with every key.
        1 | 15 | 29 | 42 | 54 | 56 | 58 | 69 | 97 | 100 | 125 | 126 => return None,
        // Mice, pens and touch screens.
        0x110..0x120 | 0x140..0x160 => return None,
        2..=11 => from("1234567890", 2)?.into(),
        16..=25 => from("QWERTYUIOP", 16)?.into(),
        30..=38 => from("ASDFGHJKL", 30)?.into(),
        44..=50 => from("ZXCVBNM", 44)?.into(),
        28 => "Enter".into(),
        57 => "Space".into(),
        71..=83 => format!("Keypad {}", from("789-456+1230.", 71)?),
        96 => "Keypad Enter".into(),
        0x120..0x140 => format!("Button {}", code - 0x11f),
        0x2c0..0x2e8 => format!("Trigger {}", code - 0x2bf),
        _ => format!("Key {code}"),
    })
}
