//! Puts the hub's own firmware on a pad or a new Pico, when the organiser asks.

use std::path::PathBuf;
use std::sync::Arc;

use adjudicator_hardware::pads::{Uf2, UsbSockets};
use adjudicator_live::blocking::blocking;
use adjudicator_live::files::read_at_most;
use adjudicator_types::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Pads;
use super::health::PadReport;
use super::pairing::PadSerial;

/// An environment variable that names a folder to use in place of `/` when looking for USB sockets and their drives.
const STAND_IN_ROOT: &str = "ADJUDICATOR_PADS_ROOT";

#[derive(Serialize, TS, ToSchema)]
pub struct FlashTargets {
    /// Why this hub can flash nothing.
    pub fault: Option<String>,
    pub targets: Vec<FlashTarget>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct FlashTarget {
    /// Its USB socket, such as "1-1.3".
    pub socket: String,
    /// Null for a Pico that is in its boot loader.
    pub pad: Option<PadReport>,
    /// Whether it has been called on to roll, or is rolling.
    pub has_roll: bool,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FlashOrder {
    pub socket: String,
    /// The pad that is expected there, or null for a boot loader.
    pub pad: Option<PadSerial>,
    /// Flash it even if it has a roll to make.
    #[serde(default)]
    pub interrupt: bool,
}

pub struct Flasher {
    pads: Arc<Pads>,
    firmware: PathBuf,
    sockets: UsbSockets,
    flashing: tokio::sync::Mutex<()>,
}

impl Flasher {
    pub fn new(pads: Arc<Pads>, firmware: PathBuf) -> Self {
        let root = std::env::var_os(STAND_IN_ROOT).map_or_else(|| "/".into(), PathBuf::from);
        Self { pads, firmware, sockets: UsbSockets { root }, flashing: Default::default() }
    }

    pub async fn list(&self) -> FlashTargets {
        FlashTargets { fault: self.read_firmware().await.err(), targets: self.targets().await }
    }

    /// Returns once the chip has restarted with the firmware.
    pub async fn flash(&self, FlashOrder { socket, pad, interrupt }: FlashOrder) -> Result<(), Problem> {
        let _flashing =
            self.flashing.try_lock().map_err(|_| Problem::refused("busy", "A pad is being flashed already."))?;
        let firmware = self.read_firmware().await.map_err(|fault| Problem::refused("no-firmware", fault))?;
        let is_meant = |target: &FlashTarget| {
            target.socket == socket && target.pad.as_ref().map(|pad| pad.id.0) == pad.as_ref().map(|pad| pad.0)
        };
        if !self.targets().await.iter().any(is_meant) {
            return Err(Problem::refused("stale", "That is no longer in its USB socket, so nothing was written."));
        }
        if let Some(PadSerial(pad)) = pad {
            let mut driver = self.pads.driver.lock();
            driver.send_changes();
            if !interrupt && driver.controller.has_roll(pad) {
                return Err(Problem::refused("pad-has-roll", "That pad now has a roll to make, so it was left alone."));
            }
            driver.start_boot_loader(pad);
        }
        let sockets = self.sockets.clone();
        let flashed = blocking(move || sockets.flash(&socket, &firmware)).await;
        flashed.map_err(|fault| Problem::refused("not-flashed", fault.to_string()))
    }

    async fn read_firmware(&self) -> Result<Uf2, String> {
        if !cfg!(target_os = "linux") {
            return Err("Only a hub on Linux can flash a pad.".into());
        }
        let path = self.firmware.clone();
        let read = blocking(move || Uf2::check(read_at_most(&path, Uf2::SIZE_LIMIT)?).map_err(anyhow::Error::msg));
        read.await.map_err(|fault| {
            let path = self.firmware.display();
            format!("The firmware in {path} cannot be used: {fault}. Install the package, or give --pad-firmware.")
        })
    }

    async fn targets(&self) -> Vec<FlashTarget> {
        let pads = self.pads.list().await.pads.into_iter();
        let pads: Vec<_> = pads.map(|pad| (self.pads.driver.lock().controller.has_roll(pad.id.0), pad)).collect();
        let sockets = self.sockets.clone();
        blocking(move || {
            let running = pads.into_iter().filter_map(|(has_roll, pad)| {
                Some(FlashTarget { socket: sockets.of_port(pad.port.as_ref()?)?, pad: Some(pad), has_roll })
            });
            let waiting = sockets.boot_loaders().into_iter();
            let waiting = waiting.map(|(socket, _)| FlashTarget { socket, pad: None, has_roll: false });
            let mut targets: Vec<_> = running.chain(waiting).collect();
            targets.sort_by(|one, other| one.socket.cmp(&other.socket));
            targets
        })
        .await
    }
}
