//! All that the cameras of one game have seen, and what officials are told of it.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_engine::Label;
use adjudicator_live::game::LiveGame;
use adjudicator_live::presence::CameraReport;
use adjudicator_types::{Actor, DeviceId, ProblemKind, Role, TerritoryId};
use serde::Deserialize;
use tokio::sync::Mutex;

use crate::evidence::{Evidence, Flag};

const REPORT_EVERY: Duration = Duration::from_secs(1);
const CAMERA_GONE_AFTER: Duration = Duration::from_secs(10);
/// Longer than somebody usually stands in the way.
const UNSEEN_AFTER: Duration = Duration::from_secs(60);

pub struct Watch(Mutex<Seen>);

#[derive(Default)]
struct Seen {
    labels: HashMap<TerritoryId, Evidence>,
    /// When each last sent a picture. Reports are made for as long as there is one.
    cameras: HashMap<Option<DeviceId>, Instant>,
}

/// The fields that every camera's command has.
#[derive(Deserialize)]
struct Entered {
    territory: TerritoryId,
    flag: Flag,
}

fn label_of<'a>(labels: &'a [Label], territory: &TerritoryId) -> Option<&'a Label> {
    labels.iter().find(|label| label.territory == *territory)
}

impl Watch {
    /// It starts from the cameras' entries, even those that are undone, so that a restart enters none of them again.
    pub fn of(game: &LiveGame) -> Arc<Self> {
        let (saved, mut seen) = (game.saved(), Seen::default());
        let labels = saved.devices().labels();
        for entry in saved.entries().filter(|entry| entry.by.role == Role::Camera) {
            if let Ok(Entered { territory, flag }) = serde_json::from_str(entry.command.get())
                && let Some(label) = label_of(&labels, &territory)
            {
                seen.labels.entry(territory).or_default().settle(&flag, label);
            }
        }
        Arc::new(Self(Mutex::new(seen)))
    }

    pub async fn note(
        self: &Arc<Self>,
        game: &Arc<LiveGame>,
        camera: Option<DeviceId>,
        flags: &BTreeMap<TerritoryId, Flag>,
        at: Instant,
    ) {
        let mut seen = self.0.lock().await;
        if seen.cameras.is_empty() {
            tokio::spawn(self.clone().keep_reporting(game.clone()));
        }
        seen.cameras.insert(camera, at);
        let labels = game.saved().devices().labels();
        let mut news = Vec::from_iter(labels.iter().filter_map(|label| Some((label, flags.get(&label.territory)?))));
        news.retain(|(label, flag)| seen.labels.entry(label.territory.clone()).or_default().see(label, flag, at));
        // Arrivals go first, or a player who marches out of their last territory would fall on the way.
        news.sort_by_key(|(_, flag)| flag.is_none());
        for (label, flag) in news {
            if enter(game, camera, label, flag).await
                && let Some(record) = label_of(&game.saved().devices().labels(), &label.territory)
            {
                seen.labels.entry(label.territory.clone()).or_default().settle(flag, record);
            }
        }
    }

    async fn keep_reporting(self: Arc<Self>, game: Arc<LiveGame>) {
        loop {
            let mut seen = self.0.lock().await;
            seen.cameras.retain(|_, at| at.elapsed() < CAMERA_GONE_AFTER);
            let report = (!seen.cameras.is_empty()).then(|| seen.report(&game.saved().devices().labels()));
            game.update_presence(|presence| presence.cameras = report);
            if seen.cameras.is_empty() {
                return;
            }
            drop(seen);
            tokio::time::sleep(REPORT_EVERY).await;
        }
    }
}

/// Says whether that is the end of the matter. If not, the next picture tries again.
async fn enter(game: &LiveGame, camera: Option<DeviceId>, label: &Label, flag: &Flag) -> bool {
    let saved = game.saved();
    if !saved.devices().heeds_cameras() {
        return false;
    }
    let Some(command) = saved.devices().sighted(label, flag.as_ref()) else { return true };
    let entered = game.submit(game.request(Actor { device: camera, ..Actor::new(Role::Camera) }, command)).await;
    entered.err().is_none_or(|problem| problem.kind == ProblemKind::Refused)
}

impl Seen {
    fn report(&self, labels: &[Label]) -> CameraReport {
        let mut report = CameraReport { count: self.cameras.len(), unseen: vec![], disputes: BTreeMap::new() };
        for label in labels {
            let is_recent = |evidence: &&Evidence| evidence.last_seen().is_some_and(|at| at.elapsed() < UNSEEN_AFTER);
            match self.labels.get(&label.territory).filter(is_recent) {
                Some(evidence) => {
                    report.disputes.extend(evidence.dispute(label).map(|it| (label.territory.clone(), it)))
                }
                None => report.unseen.push(label.territory.clone()),
            }
        }
        report
    }
}
