//! What a disk holds once its power has gone, worked out from the journal of writes and syncs.

use std::collections::BTreeMap;
use std::path::Path;

use rand::RngExt;
use rand::rngs::StdRng;

const SECTOR: usize = 512;

#[derive(Default)]
pub struct SimulatedDisk {
    files: BTreeMap<String, File>,
    /// How many writes that were not yet synced have been dropped whole, or torn.
    pub dropped: usize,
    pub torn: usize,
}

#[derive(Default)]
struct File {
    durable: Vec<u8>,
    /// A write at an offset, or with no bytes a new length.
    unsynced: Vec<(usize, Vec<u8>)>,
    /// Whether its folder has been synced since it was made.
    is_named: bool,
}

impl File {
    fn take(&mut self, offset: usize, bytes: &[u8]) {
        let end = offset + bytes.len();
        self.durable.resize(if bytes.is_empty() { end } else { end.max(self.durable.len()) }, 0);
        self.durable[offset..end].copy_from_slice(bytes);
    }
}

/// The operation, the file, the offset and the bytes.
fn record<'a>(journal: &mut &'a [u8]) -> Option<(&'a str, &'a str, usize, &'a [u8])> {
    let head = std::str::from_utf8(journal.split_off(..=journal.iter().position(|&byte| byte == b'\n')?)?).ok()?;
    let [operation, file, offset, length] = head.split_whitespace().collect::<Vec<_>>().try_into().ok()?;
    Some((operation, file, offset.parse().ok()?, journal.split_off(..length.parse().ok()?)?))
}

impl SimulatedDisk {
    /// A disk that `lies` says that it has synced, and has not.
    pub fn follow(&mut self, mut journal: &[u8], lies: bool) {
        while let Some((operation, name, offset, bytes)) = record(&mut journal) {
            match operation {
                "name" => self.files.values_mut().for_each(|file| file.is_named = true),
                "delete" => drop(self.files.remove(name)),
                "write" if bytes.is_empty() => {}
                "write" | "cut" => self.files.entry(name.into()).or_default().unsynced.push((offset, bytes.into())),
                _ if lies => {}
                // As on Linux, what a failed sync could not write is never written by a later one.
                "fail" => self.files.entry(name.into()).or_default().unsynced.clear(),
                _ => {
                    let file = self.files.entry(name.into()).or_default();
                    std::mem::take(&mut file.unsynced).iter().for_each(|(offset, bytes)| file.take(*offset, bytes));
                }
            }
        }
    }

    /// Each write that was not synced is kept, dropped, or torn at its sectors, some of which are left as noise.
    pub fn cut_power(&mut self, folder: &Path, chance: &mut StdRng) {
        for (name, file) in &mut self.files {
            for (offset, bytes) in std::mem::take(&mut file.unsynced) {
                match chance.random_range(0..3) {
                    0 => file.take(offset, &bytes),
                    1 => self.dropped += 1,
                    _ => {
                        self.torn += 1;
                        for (number, sector) in bytes.chunks(SECTOR).enumerate() {
                            match chance.random_range(0..3) {
                                0 => file.take(offset + number * SECTOR, sector),
                                1 => file.take(
                                    offset + number * SECTOR,
                                    &Vec::from_iter(sector.iter().map(|_| chance.random::<u8>())),
                                ),
                                _ => {}
                            }
                        }
                    }
                }
            }
            std::fs::write(folder.join(name), &file.durable).unwrap();
            if !file.is_named {
                std::fs::remove_file(folder.join(name)).unwrap();
            }
        }
        self.files.retain(|_, file| file.is_named);
    }
}
