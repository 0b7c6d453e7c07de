//! What is taken for an RP2040's boot loader and for its firmware. `tests/emulator` flashes a whole pad.
#![cfg(test)]

use std::fs;
use std::os::unix::fs::symlink;

use adjudicator_hardware::pads::{BOOT_LOADER_IDS, FlashFault, Uf2, UsbSockets};
use tempfile::TempDir;

const PICO_2: [&str; 2] = ["2e8a", "000f"];
const STICK: [&str; 2] = ["0781", "5567"];

fn firmware(pages: u32) -> Vec<u8> {
    let block = |number: u32| {
        let header = [0x0A32_4655, 0x9E5D_5157, 0x2000, 0x1000_0000 + 256 * number, 256, number, pages, 0xE48B_FF56];
        header.into_iter().chain([7; 119]).chain([0x0AB1_6F30]).flat_map(u32::to_le_bytes)
    };
    (0..pages).flat_map(block).collect()
}

/// Plugs a drive in at a path of USB sockets, such as `1-1/1-1.2`, and returns what it holds.
fn plug(root: &TempDir, sockets: &str, ids: [&str; 2], disk: &str, label: &str) -> Vec<u8> {
    let device = root.path().join("sys/devices/usb1").join(sockets);
    let entry = device.join("interface/host0/target0:0:0/0:0:0:0/block").join(disk);
    for folder in [&entry, &root.path().join("sys/block"), &root.path().join("dev")] {
        fs::create_dir_all(folder).unwrap();
    }
    fs::write(device.join("idVendor"), format!("{}\n", ids[0])).unwrap();
    fs::write(device.join("idProduct"), format!("{}\n", ids[1])).unwrap();
    symlink(entry, root.path().join("sys/block").join(disk)).unwrap();
    let sectors = [&[0; 512 + 0x2b][..], format!("{label:11}").as_bytes(), &[0; 458]].concat();
    fs::write(root.path().join("dev").join(disk), &sectors).unwrap();
    sectors
}

#[test]
fn a_boot_loader_is_known_by_its_own_usb_ids_and_not_by_a_label() {
    let root = TempDir::new().unwrap();
    plug(&root, "1-1", BOOT_LOADER_IDS, "sda", "RPI-RP2");
    plug(&root, "1-1/1-1.2", STICK, "sdb", "RPI-RP2");
    plug(&root, "1-2", PICO_2, "sdc", "RP2350");
    let found = UsbSockets { root: root.path().into() }.boot_loaders();
    assert_eq!(found, [("1-1".to_owned(), root.path().join("dev/sda"))]);
}

#[test]
fn a_disk_that_has_taken_a_boot_loaders_name_is_not_written_to() {
    let root = TempDir::new().unwrap();
    let before = plug(&root, "1-1", BOOT_LOADER_IDS, "sda", "HOLIDAY");
    let flashed = UsbSockets { root: root.path().into() }.flash("1-1", &Uf2::check(firmware(3)).unwrap());
    assert!(matches!(flashed, Err(FlashFault::NotAnRp2040)));
    assert_eq!(fs::read(root.path().join("dev/sda")).unwrap(), before);
}

#[test]
fn firmware_that_the_boot_rom_would_not_finish_is_refused() {
    let whole = firmware(3);
    assert!(Uf2::check(whole.clone()).is_ok());
    for length in [0, 1024, 1535] {
        assert!(Uf2::check(whole[..length].to_vec()).is_err(), "{length} bytes");
    }
    for byte in (512..544).chain(1020..1024) {
        let mut damaged = whole.clone();
        damaged[byte] ^= 1;
        assert!(Uf2::check(damaged).is_err(), "byte {byte}");
    }
}

#[test]
fn the_udev_rule_names_the_same_boot_loader() {
    let [vendor, product] = BOOT_LOADER_IDS;
    let wanted = format!(r#"ATTRS{{idVendor}}=="{vendor}", ATTRS{{idProduct}}=="{product}", GROUP="dialout""#);
    assert!(include_str!("../70-adjudicator-pads.rules").contains(&wanted));
}
