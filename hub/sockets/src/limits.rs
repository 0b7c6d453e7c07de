use std::time::Duration;

/// How long a peer may read nothing, or take over sending a request's headers.
pub const PEER_TIMEOUT: Duration = Duration::from_secs(30);
/// How many refused connections may be kept open until their peers close them.
pub(crate) const LINGERING: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub spectators: usize,
    /// Connections that have sent no valid token and are not yet spectators.
    pub anonymous: usize,
    pub known: usize,
}

const ANONYMOUS: usize = 4096;
const KNOWN: usize = 1024;
/// File descriptors reserved for the database, backups and devices.
const OTHER_FILES: usize = 128;

impl Limits {
    /// Raises the limit on open files as far as the system allows, and divides it between the kinds of connection.
    pub fn claim(spectators: usize) -> Self {
        let files = most_files();
        let limits = Self::within(files, spectators);
        if limits.spectators < spectators {
            let room = limits.spectators;
            tracing::warn!("Only {files} files may be open, which is room for {room} spectators. Raise `ulimit -Hn`.");
        }
        #[cfg(target_os = "linux")]
        grow_file_table(limits.spectators + limits.anonymous + limits.known);
        limits
    }

    fn within(files: usize, spectators: usize) -> Self {
        let free = files.saturating_sub(OTHER_FILES + LINGERING);
        let (anonymous, known) = (ANONYMOUS.min(free / 4).max(8), KNOWN.min(free / 8).max(8));
        Self { spectators: spectators.min(free.saturating_sub(anonymous + known)), anonymous, known }
    }
}

#[cfg(target_os = "linux")]
fn most_files() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let most = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most }).ok();
    getrlimit(Resource::Nofile).current.and_then(|files| files.try_into().ok()).unwrap_or(usize::MAX)
}

/// Linux pauses a program of several threads each time that its table of files doubles. Better now than under a crowd.
#[cfg(target_os = "linux")]
fn grow_file_table(files: usize) {
    rustix::io::fcntl_dupfd_cloexec(std::io::stderr(), files.try_into().unwrap_or(0)).ok();
}

#[cfg(not(target_os = "linux"))]
fn most_files() -> usize {
    usize::MAX
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_leave_files_for_the_database() {
        assert_eq!(Limits::within(65_536, 10_000), Limits { spectators: 10_000, anonymous: 4096, known: 1024 });
        assert_eq!(Limits::within(1024, 10_000), Limits { spectators: 520, anonymous: 208, known: 104 });
    }
}
