//! The data folder, which one hub has to itself.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use adjudicator_hardware::Wiring;
use anyhow::{Context, anyhow, bail};

use crate::access::new_token;
use crate::text_file;

const DATABASE: &str = "adjudicator.sqlite";
const LOCK: &str = "hub.lock";
const TOKEN: &str = "organiser.token";
const CERTIFICATE: &str = "https.pem";
const ADDRESS: &str = "hub.address";
const WIRING_LIMIT: u64 = 64 << 10;

pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn claim(path: &Path) -> anyhow::Result<Self> {
        let mut builder = fs::DirBuilder::new();
        // It holds every code.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let lock = builder.recursive(true).create(path).and_then(|()| File::create(path.join(LOCK)));
        let lock = lock.with_context(|| format!("cannot use {} as the data folder", path.display()))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => bail!("a hub is already running on {}", path.display()),
            Err(TryLockError::Error(error)) => Err(error).with_context(|| format!("cannot lock {}", path.display())),
        }
    }

    /// For `occupant`. A hub must start even if its disk is too full for that.
    pub fn leave_address(&self, mut listening: SocketAddr) {
        if listening.ip().is_unspecified() {
            listening.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        fs::write(self.path.join(ADDRESS), listening.to_string()).ok();
    }

    /// The address and the organiser's token of the hub that is running on a folder.
    pub fn occupant(path: &Path) -> anyhow::Result<(String, String)> {
        let is_running = match File::open(path.join(LOCK)) {
            Ok(lock) => matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)),
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Err(error) => bail!("cannot look in {} ({error}); try again with sudo", path.display()),
        };
        let start = "`adjudicator serve` or `sudo systemctl start adjudicator`";
        anyhow::ensure!(
            is_running,
            "no hub is running on {}. Start one with {start}, or name its --data",
            path.display()
        );
        let read = |name| {
            let bytes = fs::read(path.join(name))?;
            let text = text_file::decode(&bytes).map_err(anyhow::Error::msg)?;
            anyhow::Ok(text.trim().to_owned())
        };
        let both = read(ADDRESS).and_then(|address| Ok((address, read(TOKEN)?)));
        both.with_context(|| format!("cannot read the hub's address and token in {}", path.display()))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn database_in(path: &Path) -> PathBuf {
        path.join(DATABASE)
    }

    pub fn database(&self) -> PathBuf {
        Self::database_in(&self.path)
    }

    pub fn certificate(&self) -> PathBuf {
        self.path.join(CERTIFICATE)
    }

    /// Made on first use. Deleting the file revokes the token at the next start.
    pub fn organiser_token(&self) -> anyhow::Result<String> {
        let path = self.path.join(TOKEN);
        let saved = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => vec![],
            read => read.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let saved = text_file::decode(&saved).map_err(|fault| anyhow!("cannot read {}: {fault}", path.display()))?;
        if !saved.trim().is_empty() {
            return Ok(saved.trim().to_owned());
        }
        let token = new_token();
        write_secret(&path, &format!("{token}\n"))?;
        Ok(token)
    }

    /// From the file named, else from the folder's own `wiring.toml`, else the default.
    pub fn wiring(&self, named: Option<&Path>) -> anyhow::Result<Wiring> {
        let path = named.map_or_else(|| self.path.join("wiring.toml"), Path::to_owned);
        if named.is_none() && !path.exists() {
            return Ok(Wiring::default());
        }
        let read = || {
            let bytes = read_at_most(&path, WIRING_LIMIT)?;
            anyhow::Ok(Wiring::parse(&text_file::decode(&bytes).map_err(anyhow::Error::msg)?)?)
        };
        read().map_err(|error| anyhow!("cannot use the wiring in {}: {error}", path.display()))
    }
}

pub fn read_at_most(path: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let mut bytes = vec![];
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    anyhow::ensure!(bytes.len() as u64 <= limit, "it is larger than the limit of {limit} bytes");
    Ok(bytes)
}

/// A temporary file is its owner's alone, and appears whole or not at all.
pub fn write_secret(path: &Path, text: &str) -> anyhow::Result<()> {
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(std::io::Error::from)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Makes a rename in that folder outlast a power cut. Only Unix can open a folder to ask for that.
pub fn sync_folder(path: &Path) -> std::io::Result<()> {
    if cfg!(unix) { File::open(path)?.sync_all() } else { Ok(()) }
}
