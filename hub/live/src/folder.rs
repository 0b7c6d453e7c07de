//! The data folder, which one hub locks for itself.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use adjudicator_types::{new_token, text_file};
use anyhow::{Context, anyhow, bail};

use crate::files::{read_text, write_secret};

const DATABASE: &str = "adjudicator.sqlite";
const LOCK: &str = "hub.lock";
const TOKEN: &str = "organiser.token";
const CERTIFICATE: &str = "https.pem";
const ADDRESS: &str = "hub.address";
const DAMAGE_MARK: &str = "damage.found";

pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn claim(path: &Path) -> anyhow::Result<Self> {
        let mut builder = fs::DirBuilder::new();
        // Only the owner may read the folder, since it holds every code.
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

    /// Writes the address for `running_hub`. Errors are ignored, since a hub must start even with a full disk.
    pub fn write_address(&self, mut listening: SocketAddr) {
        if listening.ip().is_unspecified() {
            listening.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        fs::write(self.path.join(ADDRESS), listening.to_string()).ok();
    }

    /// The address and the organiser's token of the hub that is running on a folder.
    pub fn running_hub(path: &Path) -> anyhow::Result<(String, String)> {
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
        let read = |name| read_text(&path.join(name), u32::MAX.into()).map(|text| text.trim().to_owned());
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

    /// The file that says that a running hub found the database damaged.
    pub fn damage_mark(&self) -> PathBuf {
        self.path.join(DAMAGE_MARK)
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
}
