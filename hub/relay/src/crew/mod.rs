//! The stage crew's links: moments to an MQTT broker, commands from it, and scenes in OBS. No game waits for any of them.

mod command;
mod link;
mod moment;
mod obs;
mod peer;
mod publishing;
mod scenes;
mod settings;
mod subscribing;

use std::sync::Arc;

use adjudicator_live::games::Games;
use adjudicator_live::store::Store;
use adjudicator_live::store::settings::Setting;
use adjudicator_types::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::link::{LinkState, LinkStatus};
use self::moment::Moment;
pub use self::peer::Peer;
use self::publishing::Publisher;
use self::scenes::Switcher;
pub use self::settings::{MqttChange, ObsChange};
use self::settings::{MqttSettings, ObsSettings, SceneCue, Settings};
use self::subscribing::Subscriber;

pub struct Crew {
    settings: Setting<Settings>,
    /// The broker that `--mqtt` names, in place of the organiser's.
    fixed_broker: Option<Peer>,
    publisher: Arc<Publisher>,
    subscriber: Arc<Subscriber>,
    switcher: Arc<Switcher>,
    /// Keeps the links in step with the settings, when two organisers change them at once.
    applying: parking_lot::Mutex<()>,
}

/// The settings, without their passwords, and how each link is doing.
#[derive(Serialize, TS, ToSchema)]
pub struct CrewReport {
    pub mqtt: MqttReport,
    pub obs: ObsReport,
}

#[derive(Serialize, TS, ToSchema)]
pub struct MqttReport {
    pub on: bool,
    pub address: String,
    pub user: String,
    pub has_password: bool,
    /// Whether `--mqtt` names the broker, so that its address cannot be changed here.
    pub fixed: bool,
    pub commands: bool,
    pub moments_link: LinkStatus,
    pub commands_link: LinkStatus,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ObsReport {
    pub on: bool,
    pub address: String,
    pub has_password: bool,
    pub cues: Vec<SceneCue>,
    pub usual: Option<String>,
    pub link: LinkStatus,
    /// In OBS's own order. Empty while the link is not up.
    pub scenes: Vec<String>,
    pub showing: Option<String>,
}

/// A made-up moment, such as `veto`.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MomentTrial {
    kind: String,
}

impl Crew {
    pub async fn start(store: &Store, games: &Arc<Games>, fixed_broker: Option<Peer>) -> Result<Self, Problem> {
        let crew = Self {
            settings: Setting::load(store, "crew").await?,
            fixed_broker,
            publisher: Publisher::start(games.clone()),
            subscriber: Subscriber::start(games.clone()),
            switcher: Switcher::start(games.clone()),
            applying: Default::default(),
        };
        crew.apply_mqtt();
        crew.apply_obs();
        Ok(crew)
    }

    fn mqtt_in(&self, settings: &Settings) -> MqttSettings {
        settings.mqtt.under(self.fixed_broker.as_ref())
    }

    fn apply_mqtt(&self) {
        let _applying = self.applying.lock();
        let MqttSettings { on, broker, commands } = self.mqtt_in(&self.settings.get());
        self.subscriber.link.want(broker.clone().filter(|_| on && commands));
        self.publisher.link.want(broker.filter(|_| on));
    }

    fn apply_obs(&self) {
        let _applying = self.applying.lock();
        self.switcher.set(self.settings.get().obs);
    }

    pub async fn change_mqtt(&self, change: MqttChange) -> Result<(), Problem> {
        let edit = |settings: &mut Settings| {
            let changed = self.mqtt_in(settings).changed(change)?;
            settings.mqtt = changed.to_store_under(self.fixed_broker.as_ref())?;
            Ok::<_, Problem>(())
        };
        self.settings.change(edit).await??;
        self.apply_mqtt();
        Ok(())
    }

    pub async fn change_obs(&self, change: ObsChange) -> Result<(), Problem> {
        self.settings.change(|settings| settings.obs.clone().changed(change).map(|obs| settings.obs = obs)).await??;
        self.apply_obs();
        Ok(())
    }

    pub fn try_mqtt(&self, trial: MomentTrial) -> Result<(), Problem> {
        self.publisher.link.try_moment(Moment::trial(trial.kind)?)
    }

    pub fn try_obs(&self, trial: MomentTrial) -> Result<(), Problem> {
        if self.settings.read(|settings| settings.obs.cue(&trial.kind).is_none()) {
            return Err(Problem::refused("no-cue", "No scene is tied to that moment."));
        }
        self.switcher.link.try_moment(Moment::trial(trial.kind)?)
    }

    pub fn report(&self) -> CrewReport {
        let settings = self.settings.get();
        let MqttSettings { on, broker, commands } = self.mqtt_in(&settings);
        let broker = broker.unwrap_or_default();
        let mqtt = MqttReport {
            on,
            address: broker.address(),
            has_password: !broker.password.is_empty(),
            user: broker.user,
            fixed: self.fixed_broker.is_some(),
            commands,
            moments_link: self.publisher.link.status(),
            commands_link: self.subscriber.link.status(),
        };
        let ObsSettings { on, server, cues, usual } = settings.obs;
        let (server, list) = (server.unwrap_or_default(), self.switcher.scenes());
        let obs = ObsReport {
            on,
            address: server.address(),
            has_password: !server.password.is_empty(),
            cues,
            usual,
            link: self.switcher.link.status(),
            scenes: list.names,
            showing: list.showing,
        };
        CrewReport { mqtt, obs }
    }
}
