//! Cuts OBS to the scene that is tied to a moment of the game on now, and back again.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_live::games::Games;
use parking_lot::Mutex;
use tokio::time::sleep_until;

use super::link::{Fault, HEARTBEAT, Link, LinkState};
use super::moment::{BLANK, Moment, UNBLANK};
use super::obs::{Obs, SceneList};
use super::peer::Peer;
use super::settings::{ObsSettings, SceneCue};

/// How long the organiser's test shows a scene that would otherwise stay.
const TRIAL_SECONDS: u16 = 5;

/// A scene that the hub has cut to, and will leave.
#[derive(Clone)]
struct Cutaway {
    scene: String,
    from: Option<String>,
    /// None lasts as long as the game is blanked.
    until: Option<Instant>,
}

pub struct Switcher {
    pub link: Link,
    games: Arc<Games>,
    settings: Mutex<ObsSettings>,
    scenes: Mutex<SceneList>,
    /// It outlives a connection, so that a break in the network does not leave OBS on the scene.
    cutaway: Mutex<Option<Cutaway>>,
}

impl Switcher {
    pub fn start(games: Arc<Games>) -> Arc<Self> {
        let (settings, scenes, cutaway) = Default::default();
        let switcher = Arc::new(Self { link: Link::new("OBS"), games, settings, scenes, cutaway });
        let own = switcher.clone();
        tokio::spawn(async move { own.link.keep_up(|server| own.session(server)).await });
        switcher
    }

    pub fn set(&self, settings: ObsSettings) {
        let server = settings.server.clone().filter(|_| settings.on);
        if !self.link.is_wanted(server.as_ref()) {
            self.cutaway.lock().take();
        }
        *self.settings.lock() = settings;
        self.link.want(server);
    }

    pub fn scenes(&self) -> SceneList {
        if self.link.status().state == LinkState::Up { self.scenes.lock().clone() } else { SceneList::default() }
    }

    async fn session(&self, server: Peer) -> Result<Infallible, Fault> {
        let mut obs = Obs::connect(&server).await?;
        let (mut moments, mut moment) = (self.link.moments(&self.games), None::<Moment>);
        loop {
            let mut alarm = Instant::now() + HEARTBEAT;
            // Asking first also keeps a cut from being written to a stalled OBS, which would make it whenever it woke.
            if let Some(list) = obs.scenes().await? {
                let showing = list.showing.clone();
                *self.scenes.lock() = list;
                self.link.set(&server, None);
                // Whoever runs OBS has the last word.
                self.cutaway.lock().take_if(|away| Some(&away.scene) != showing.as_ref());
                match moment.filter(Moment::is_fresh).and_then(|moment| self.cue_for(&moment)) {
                    Some(cue) => self.cut(&mut obs, cue, showing).await?,
                    None => self.go_back_if_due(&mut obs).await?,
                }
                alarm = self.cutaway.lock().as_ref().and_then(|away| away.until).map_or(alarm, |due| due.min(alarm));
            }
            let wanted = async {
                loop {
                    let moment = moments.next().await;
                    if moment.kind == UNBLANK || self.cue_for(&moment).is_some() {
                        return moment;
                    }
                }
            };
            moment = tokio::select! {
                moment = wanted => Some(moment),
                () = sleep_until(alarm.into()) => None,
                fault = obs.ended() => return Err(fault),
            };
        }
    }

    fn cue_for(&self, moment: &Moment) -> Option<SceneCue> {
        let cue = self.settings.lock().cue(&moment.kind).filter(|_| moment.on_now)?.clone();
        Some(SceneCue { seconds: cue.seconds.or(moment.is_trial().then_some(TRIAL_SECONDS)), ..cue })
    }

    async fn cut(&self, obs: &mut Obs, cue: SceneCue, showing: Option<String>) -> Result<(), Fault> {
        if self.show(obs, &cue.scene, &format!("for “{}”", cue.kind)).await? {
            let mut cutaway = self.cutaway.lock();
            let from = cutaway.take().map_or(showing, |earlier| earlier.from);
            let until = cue.seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds.into()));
            *cutaway = (until.is_some() || cue.kind == BLANK).then_some(Cutaway { scene: cue.scene, from, until });
        }
        Ok(())
    }

    async fn go_back_if_due(&self, obs: &mut Obs) -> Result<(), Fault> {
        let is_blanked = self.games.bound().game().is_some_and(|game| game.saved().is_blanked());
        let away = self.cutaway.lock().clone();
        let Some(away) = away.filter(|away| away.until.map_or(!is_blanked, |due| due <= Instant::now())) else {
            return Ok(());
        };
        let usual = self.settings.lock().usual.clone().filter(|usual| self.scenes.lock().names.contains(usual));
        if let Some(scene) = usual.or(away.from) {
            self.show(obs, &scene, "again").await?;
        }
        self.cutaway.lock().take();
        Ok(())
    }

    async fn show(&self, obs: &mut Obs, scene: &str, occasion: &str) -> Result<bool, Fault> {
        let is_shown = obs.show(scene).await?;
        if is_shown {
            self.scenes.lock().showing = Some(scene.into());
        }
        self.link.note(format!("{} “{scene}” {occasion}", if is_shown { "Showed" } else { "OBS would not show" }));
        Ok(is_shown)
    }
}
