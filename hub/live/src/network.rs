//! The hall's network: where the hub is on it, how a phone joins it, and whether printed codes still lead here.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use adjudicator_sockets::address::{Address, origin_of};
use adjudicator_types::{GameId, Problem, Wifi};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::store::Store;
use crate::store::settings::Setting;

const SETTING: &str = "network";
const ADDRESS_CHECK: Duration = Duration::from_secs(2);
const PRINTINGS_PER_GAME: usize = 16;

/// It is in every backup, so that a replacement hub knows which addresses were printed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    wifi: Option<Wifi>,
    /// The origins that each game's codes have been printed with.
    printed: BTreeMap<GameId, BTreeSet<String>>,
}

pub struct Network {
    pub address: Address,
    origin: watch::Sender<String>,
    /// The hub's previous origin, if its address has changed.
    former: Mutex<Option<String>>,
    latest_phone: Mutex<Option<Instant>>,
    record: Setting<Record>,
}

impl Network {
    pub async fn load(store: &Store, address: Address) -> Result<Self, Problem> {
        Ok(Self {
            origin: watch::Sender::new(address.origin()),
            address,
            former: Mutex::default(),
            latest_phone: Mutex::default(),
            record: Setting::load(store, SETTING).await?,
        })
    }

    /// Follows the origin that QR codes and links use.
    pub fn origins(&self) -> watch::Receiver<String> {
        self.origin.subscribe()
    }

    pub fn former_origin(&self) -> Option<String> {
        self.former.lock().clone()
    }

    /// Notices each change of address, for as long as the hub runs.
    pub async fn keep_watch(&self) {
        let on_a_network = || Some(self.address.own()).filter(|own| !own.ip().is_loopback());
        let (mut known, mut latest) = (on_a_network(), on_a_network());
        loop {
            tokio::time::sleep(ADDRESS_CHECK).await;
            let now = on_a_network();
            if now == std::mem::replace(&mut known, now) {
                continue;
            }
            match now {
                None => tracing::warn!("The hub has lost its network."),
                Some(own) => {
                    tracing::warn!("The hub is now at {}", origin_of(own));
                    if let Some(former) = latest.replace(own).filter(|former| *former != own) {
                        *self.former.lock() = Some(origin_of(former));
                    }
                }
            }
            self.origin.send_replace(self.address.origin());
        }
    }

    pub fn note_phone(&self) {
        *self.latest_phone.lock() = Some(Instant::now());
    }

    pub fn since_a_phone_came(&self) -> Option<Duration> {
        self.latest_phone.lock().map(|at| at.elapsed())
    }

    pub fn wifi(&self) -> Option<Wifi> {
        self.record.read(|record| record.wifi.clone())
    }

    pub async fn set_wifi(&self, wifi: Option<Wifi>) -> Result<(), Problem> {
        wifi.iter().try_for_each(Wifi::check)?;
        self.record.change(|record| record.wifi = wifi).await
    }

    /// A failure is only logged, since printing is most needed when the disk has failed.
    pub async fn note_printed(&self, game: &GameId, origin: &str) {
        let noted = self.record.change(|record| {
            let origins = record.printed.entry(game.clone()).or_default();
            if origins.len() < PRINTINGS_PER_GAME {
                origins.insert(origin.into());
            }
        });
        if let Err(error) = noted.await {
            tracing::warn!("The address on the printed codes cannot be noted. {error}");
        }
    }

    pub fn printed(&self, game: &GameId) -> BTreeSet<String> {
        self.record.read(|record| record.printed.get(game).cloned().unwrap_or_default())
    }

    /// Forgets the printed origins that no longer lead to the hub.
    pub async fn forget_misprints(&self) -> Result<(), Problem> {
        *self.former.lock() = None;
        let forget = |origins: &mut BTreeSet<String>| origins.retain(|origin| !self.address.is_missed_by(origin));
        self.record.change(|record| record.printed.values_mut().for_each(forget)).await
    }
}
