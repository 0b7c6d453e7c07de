//! Starts the parts of a hub, and gives each the others that it needs.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use adjudicator_audience::history::History;
use adjudicator_audience::readers::Broadcast;
use adjudicator_audience::screens::Screens;
use adjudicator_audience::show::Shows;
use adjudicator_cameras::Cameras;
use adjudicator_devices::Devices;
use adjudicator_devices::pads::PadList;
use adjudicator_hardware::Wiring;
use adjudicator_live::access::Access;
use adjudicator_live::backup::{Backups, Schedule};
use adjudicator_live::calendar;
use adjudicator_live::floors::Floors;
use adjudicator_live::games::Games;
use adjudicator_live::network::Network;
use adjudicator_live::registry::Registry;
use adjudicator_live::store::Store;
use adjudicator_microphones::{Microphones, SpeechModel, Transcriber};
use adjudicator_relay::crew::{Crew, Peer};
use adjudicator_relay::uplink::Uplink;
use adjudicator_sockets::address::Address;
use adjudicator_sockets::limits::Limits;
use adjudicator_weekend::Weekend;
use anyhow::Context;
use axum::extract::FromRef;

use crate::checks::{self, Check};
use crate::computer::{Computer, Purpose};
use crate::drill::Drills;

/// A handler names the parts that it uses, such as `State<Arc<Games>>`.
#[derive(Clone, FromRef)]
pub struct Hub {
    pub access: Arc<Access>,
    pub backups: Arc<Backups>,
    pub broadcast: Arc<Broadcast>,
    pub cameras: Arc<Cameras>,
    pub computer: Arc<Computer>,
    pub crew: Arc<Crew>,
    pub devices: Arc<Devices>,
    pub drills: Arc<Drills>,
    pub floors: Arc<Floors>,
    pub games: Arc<Games>,
    pub history: Arc<History>,
    pub microphones: Arc<Microphones>,
    pub network: Arc<Network>,
    pub screens: Arc<Screens>,
    pub shows: Arc<Shows>,
    pub uplink: Arc<Uplink>,
    pub weekend: Arc<Weekend>,
}

/// What a hub works with, besides its computer.
pub struct Equipment {
    pub wiring: Wiring,
    pub pad_firmware: PathBuf,
    pub model: SpeechModel,
    pub broker: Option<Peer>,
}

impl Hub {
    pub async fn open(
        computer: Computer,
        store: Store,
        registry: Registry,
        address: Address,
        schedule: Schedule,
        limits: Limits,
        Equipment { wiring, pad_firmware, model, broker }: Equipment,
    ) -> anyhow::Result<Self> {
        let folder = &computer.folder;
        calendar::load_zones(&store).await?;
        let access = Arc::new(Access::load(store.clone(), &folder.organiser_token()?).await?);
        let games = Arc::new(Games::load(&store, access.clone(), registry).await.context("cannot read the games")?);
        let shows = Arc::new(Shows::load(&store, registry).await?);
        let devices = Arc::new(Devices::start(&wiring, pad_firmware, store.clone(), games.bound()));
        let weekend = Arc::new(Weekend::load(&store, games.clone(), access.clone()).await?);
        shows.set_backgrounds(weekend.clone());
        // Sticks are used only on a Pi, since a snapshot holds every code and a laptop's sticks may be anybody's.
        let uses_sticks = !devices.is_simulated;
        Ok(Self {
            backups: Arc::new(Backups::load(folder.path(), schedule, uses_sticks, store.clone(), registry).await?),
            broadcast: Broadcast::start(limits)?,
            cameras: Arc::new(Cameras::start()?),
            crew: Arc::new(Crew::start(&store, &games, broker).await?),
            drills: Arc::new(Drills::new(access.clone(), games.clone())),
            floors: Arc::new(Floors(store.clone())),
            history: Arc::default(),
            microphones: Arc::new(Microphones::new(
                Transcriber::start(model, store.clone())?,
                computer.purpose != Purpose::Demo,
            )),
            network: Arc::new(Network::load(&store, address).await?),
            screens: Arc::new(Screens::load(&store).await?),
            uplink: Arc::new(Uplink::new(store, games.clone(), shows.clone())),
            computer: Arc::new(computer),
            access,
            devices,
            games,
            shows,
            weekend,
        })
    }

    pub fn is_claimed(&self) -> bool {
        self.access.has_an_organiser() || !self.games.is_empty() || self.weekend.plan().is_some()
    }

    /// Runs every check. It blocks on the disk and the sticks. `their_date` is the date on the requesting device.
    pub fn checks(&self, pads: &PadList, their_date: Option<SystemTime>) -> Vec<Check> {
        use checks::{computer, crew, devices, network};
        let links = self.crew.report();
        let (board, buttons) = (self.devices.board.health(), self.devices.buttons.health());
        let newest = self.games.newest_first().first().map(|game| game.heading.created.clone());
        vec![
            network::address(&self.network).named("address", "Address"),
            network::printed(&self.network, &self.games, &self.weekend).named("printed", "Printed codes"),
            network::wifi(&self.network).named("wifi", "Wi-Fi code"),
            network::phone(&self.network).named("phone", "A phone"),
            network::crowd(&self.broadcast).named("crowd", "Connections"),
            network::uplink(&self.uplink).named("uplink", "Uplink"),
            crew::mqtt(&links.mqtt).named("mqtt", "MQTT"),
            crew::obs(&links.obs).named("obs", "OBS"),
            devices::buttons(&buttons).named("buttons", "Buttons"),
            devices::keys(&buttons).named("keys", "USB buttons"),
            devices::lamps(&buttons).named("lamps", "Lamps"),
            devices::panel(&board, buttons.is_simulated).named("panel", "E-ink panel"),
            devices::pads(pads).named("pads", "Dice pads"),
            devices::speech(&self.microphones.transcriber.model.state()).named("speech", "Speech"),
            devices::cameras(&self.games).named("cameras", "Cameras"),
            self.computer.power.finding().named("power", "Power"),
            computer::disk(self.computer.folder.path()).named("disk", "Disk"),
            computer::clock(calendar::now(), their_date, newest.as_deref()).named("clock", "Clock"),
            computer::backups(&self.backups.report(), self.backups.elsewhere().len()).named("backups", "Backups"),
        ]
    }
}
