//! Shows the code for a new hub's first organiser. It is never served to the network, and goes only where reading it
//! needs physical access: the e-ink panel, the data folder (for the HDMI screen), and a USB stick.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use adjudicator_live::access::Code;
use adjudicator_live::blocking::blocking;
use tokio::sync::watch;

use crate::hub::Hub;

const FOR_THE_SCREEN: &str = "claim.code";
const ON_A_STICK: &str = "adjudicator-claim.txt";
const LOOK_AGAIN: Duration = Duration::from_secs(1);

pub struct Claim {
    /// The code, until somebody has claimed the hub.
    code: watch::Sender<Option<Code>>,
}

impl Claim {
    /// Writes the code to the data folder before returning, for a screen that starts after the hub.
    pub async fn open(hub: &Hub) -> Self {
        let is_wanted = hub.computer.is_appliance() && !hub.is_claimed();
        let code = if is_wanted { hub.access.spare_organiser_code().await.ok() } else { None };
        let claim = Self { code: watch::Sender::new(code) };
        claim.write_files(hub).await;
        claim
    }

    pub fn codes(&self) -> watch::Receiver<Option<Code>> {
        self.code.subscribe()
    }

    /// Updates the files as sticks and addresses change, and removes them once the hub is claimed. It never returns.
    pub async fn keep_showing(&self, hub: &Hub) {
        while self.code.borrow().is_some() {
            tokio::time::sleep(LOOK_AGAIN).await;
            if hub.is_claimed() {
                self.code.send_replace(None);
            }
            self.write_files(hub).await;
        }
        std::future::pending().await
    }

    async fn write_files(&self, hub: &Hub) {
        let (code, origin) = (self.code.borrow().clone(), hub.network.address.secure(&hub.network.address.origin()));
        let instructions = code.as_ref().map(|code| {
            format!("To become this hub's organiser, open {}\r\nThe code is {code}.\r\n", code.link(&origin))
        });
        let sticks = hub.backups.within_reach().into_iter().map(|stick| (stick.join(ON_A_STICK), instructions.clone()));
        let screen = (hub.computer.folder.path().join(FOR_THE_SCREEN), code.map(|code| code.to_string()));
        let files: Vec<_> = sticks.chain([screen]).collect();
        blocking(|| files.into_iter().for_each(write_file)).await;
    }
}

/// Writes or removes one file. Errors are ignored, since the code is shown in other places too.
fn write_file((path, text): (PathBuf, Option<String>)) {
    match text {
        Some(text) if fs::read_to_string(&path).is_ok_and(|there| there == text) => {}
        // Synced, since the stick will be pulled out with no warning.
        Some(text) => {
            drop(fs::write(&path, text).and_then(|()| fs::File::options().write(true).open(&path)?.sync_all()))
        }
        None => drop(fs::remove_file(&path)),
    }
}
