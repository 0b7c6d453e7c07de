//! The USB sticks that are plugged in, and how one is told from another.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use adjudicator_types::new_token;

use crate::access::hash;
use crate::files::{read_at_most, sync_folder, write_secret};

/// A label or a mount point is shared by many sticks, so a chosen one is given a random token in this file.
const MARK: &str = "adjudicator-stick.txt";
const MARK_LIMIT: u64 = 256;

#[derive(Debug, PartialEq)]
pub struct Stick {
    pub folder: PathBuf,
    /// Its label, or else its device's.
    pub name: String,
}

impl Stick {
    /// The hash of its token, so that a snapshot holds nothing that could impersonate the stick.
    pub fn id(&self) -> Option<String> {
        let token = read_at_most(&self.folder.join(MARK), MARK_LIMIT).ok().filter(|token| !token.is_empty())?;
        Some(hash(&String::from_utf8_lossy(&token)))
    }

    /// Writes a token to the stick, unless it has one already, and returns its id.
    pub fn mark(&self) -> anyhow::Result<String> {
        if let Some(id) = self.id() {
            return Ok(id);
        }
        let token = new_token();
        write_secret(&self.folder.join(MARK), &token)?;
        sync_folder(&self.folder)?;
        Ok(hash(&token))
    }
}

/// The sticks that are mounted for writing. On a Pi, nothing else is a `/dev/sd` disk under `/media` or `/mnt`. `root`
/// is `/`, or a test's folder.
pub fn mounted(root: &Path) -> Vec<Stick> {
    let stick = |line: &str| {
        let [device, folder, _, options, ..] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let device = device.strip_prefix("/dev/").filter(|device| device.starts_with("sd"))?;
        let is_removable = ["/media/", "/run/media/", "/mnt/"].iter().any(|place| folder.starts_with(place));
        (is_removable && options.split(',').any(|option| option == "rw")).then(|| Stick {
            folder: root.join(folder[1..].replace("\\040", " ").replace("\\134", "\\")),
            name: label_of(device, root).unwrap_or_else(|| device.to_owned()),
        })
    };
    let mounts = fs::read(root.join("proc/mounts")).unwrap_or_default();
    // In the service's sandbox, a stick that is plugged in later is listed twice.
    let mut seen = HashSet::new();
    String::from_utf8_lossy(&mounts).lines().filter_map(stick).filter(|it| seen.insert(it.folder.clone())).collect()
}

/// udev links each label to its device, and spells a space `\x20`.
fn label_of(device: &str, root: &Path) -> Option<String> {
    let mut links = fs::read_dir(root.join("dev/disk/by-label")).ok()?.flatten();
    let link = links.find(|link| fs::read_link(link.path()).is_ok_and(|target| target.ends_with(device)))?;
    let label = link.file_name().to_string_lossy().replace("\\x", "%");
    Some(percent_encoding::percent_decode_str(&label).decode_utf8_lossy().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_is_a_writable_usb_disk_that_the_pi_did_not_boot_from() {
        let mounts = "/dev/sda2 / ext4 rw,noatime 0 0\n/dev/sda1 /boot/firmware vfat rw 0 0\ntmpfs /media/ram tmpfs rw 0 0\n\
            /dev/sdb1 /media/pi/MY\\040STICK vfat rw,nosuid 0 0\n/dev/sdc1 /media/pi/LOCKED vfat ro,errors=remount-ro 0 0\n";
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("proc")).unwrap();
        fs::write(root.path().join("proc/mounts"), mounts.repeat(2)).unwrap();
        let stick = Stick { folder: root.path().join("media/pi/MY STICK"), name: "sdb1".into() };
        assert_eq!(mounted(root.path()), [stick]);
    }
}
