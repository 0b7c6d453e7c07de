use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use adjudicator_types::text_file;
use anyhow::Context;

pub fn read_at_most(path: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let mut bytes = vec![];
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    anyhow::ensure!(bytes.len() as u64 <= limit, "it is larger than the limit of {limit} bytes");
    Ok(bytes)
}

pub fn read_text(path: &Path, limit: u64) -> anyhow::Result<String> {
    Ok(text_file::decode(&read_at_most(path, limit)?).map_err(anyhow::Error::msg)?.into_owned())
}

/// Writes through a temporary file, so that only the owner can read it and it appears whole or not at all.
pub fn write_secret(path: &Path, text: &str) -> anyhow::Result<()> {
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(std::io::Error::from)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Makes a rename in this folder survive a power cut. Only Unix can open a folder to sync it.
pub fn sync_folder(path: &Path) -> std::io::Result<()> {
    if cfg!(unix) { File::open(path)?.sync_all() } else { Ok(()) }
}
