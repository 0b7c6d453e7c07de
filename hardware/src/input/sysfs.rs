//! Lists input devices from `/sys/class/input`.

use std::fs;
use std::path::Path;

use super::InputDevice;

/// USB and Bluetooth. A laptop's own keyboard and a power switch are on other buses.
const BUSES: [&str; 2] = ["0003", "0005"];
const EV_KEY: u64 = 1 << 1;

/// Each with the number of its file in `/dev/input`, in that order.
pub fn list(root: &Path) -> Vec<(u32, InputDevice)> {
    let entries = fs::read_dir(root.join("sys/class/input")).into_iter().flatten().flatten();
    let described = entries.filter_map(|entry| {
        let number = entry.file_name().to_str()?.strip_prefix("event")?.parse().ok()?;
        Some((number, describe(&entry.path().join("device"))?))
    });
    let mut all: Vec<(u32, InputDevice)> = described.collect();
    all.sort_by_key(|(number, _)| *number);
    // An adapter for two gamepads gives both the same name and place.
    for index in (0..all.len()).rev() {
        let twins = all[..index].iter().filter(|(_, earlier)| *earlier == all[index].1).count();
        if twins > 0 {
            all[index].1.model = format!("{} {}", all[index].1.model, twins + 1);
        }
    }
    all
}

fn describe(folder: &Path) -> Option<InputDevice> {
    let read = |file: &str| Some(String::from_utf8_lossy(&fs::read(folder.join(file)).ok()?).trim().to_owned());
    let has_keys = u64::from_str_radix(&read("capabilities/ev")?, 16).ok()? & EV_KEY != 0;
    if !has_keys || !BUSES.contains(&read("id/bustype")?.as_str()) {
        return None;
    }
    // Such as usb-0000:01:00.0-1.3/input0: the socket, and then which of the device's interfaces this is.
    let place = read("phys")?;
    let (port, interface) = place.split_once('/').unwrap_or((&place, ""));
    let marks = [read("id/vendor")?, read("id/product")?, interface.into(), read("uniq")?].join(" ");
    Some(InputDevice { model: format!("{} ({})", read("name")?, marks.trim()), port: port.into() })
}
