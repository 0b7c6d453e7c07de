//! Volunteers, and the commissions that they are called up for.

use std::sync::Arc;
use std::time::Duration;

use adjudicator_engine::AnyGame;
use adjudicator_engine::show::{Commission, Story};
use adjudicator_live::game::LiveGame;
use adjudicator_types::{Actor, Name, Problem, SeatId, Seq};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Crowd, Fan, FanKey, Gift};

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct CommissionView {
    pub title: String,
    /// The player whom it is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manager: Option<Name>,
    /// The manager's number, if they were called up from the crowd.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fan: Option<u32>,
    /// The name of what it makes: the game's, or else the manager's approved one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work: Option<Name>,
    /// The number of its approved photo.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub photo: Option<u32>,
    pub news: String,
    /// The latest talking point about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<Arc<str>>,
}

/// Whether an entry's command contains this name. A redaction changes it in the entry and the state alike.
fn names(state: &dyn AnyGame, seq: Seq, name: &Name) -> bool {
    let entry = state.entries().find(|entry| entry.seq == seq);
    let command = entry.and_then(|entry| serde_json::from_str::<Value>(entry.command.get()).ok());
    command.iter().filter_map(Value::as_object).flatten().any(|(_, value)| value == name.as_str())
}

impl Crowd {
    pub async fn volunteer(&self, key: &FanKey, is_willing: bool) -> Result<Arc<Fan>, Problem> {
        let last = self.fans.matching(|fan| fan.ticket.is_some()).iter().filter_map(|fan| fan.ticket).max();
        let next = last.map_or(0, |last| last + 1);
        self.tap(key, move |fan| fan.ticket = is_willing.then(|| fan.ticket.unwrap_or(next))).await
    }

    /// Checks against the game's state, since an appointment may have been undone or replaced.
    fn holds(&self, fan: &Fan, commission: &Commission, state: &dyn AnyGame) -> bool {
        let is_theirs = |manager: &Name| match fan.appointment {
            Some(seq) => names(state, seq, manager),
            None => self.names_of(fan).contains(&manager.to_string()),
        };
        fan.commission.as_ref() == Some(&commission.id) && commission.manager.as_ref().is_some_and(is_theirs)
    }

    pub fn commission_of(&self, fan: &Fan, state: &dyn AnyGame) -> Option<String> {
        state.audience().commissions().into_iter().find(|it| self.holds(fan, it, state)).map(|commission| commission.id)
    }

    /// Appoints the volunteer who has waited longest, by a command from `actor`. Returns their name.
    pub async fn summon(
        self: &Arc<Self>,
        game: &LiveGame,
        actor: Actor,
        id: &str,
        saw: Option<Value>,
    ) -> Result<String, Problem> {
        let _turn = self.writing.lock().await;
        let saved = game.saved();
        let unknown = || Problem::refused("unknown-commission", "There is no such job for a spectator.");
        let commission = saved.audience().commissions().into_iter().find(|it| it.id == id).ok_or_else(unknown)?;
        let first = self.fans.first_volunteer();
        let (key, fan) = first.ok_or_else(|| Problem::refused("no-volunteer", "Nobody has volunteered yet."))?;
        let name = self.name_of(&fan);
        let mut command =
            saved.audience().appointment(&commission, name.parse().map_err(Problem::malformed)?).ok_or_else(unknown)?;
        command["saw"] = saw.into();
        let seq = game.submit(game.request(actor, command)).await?.seq;
        let note = move |fan: &mut Fan| {
            (fan.ticket, fan.commission, fan.appointment) = (None, Some(commission.id), Some(seq));
        };
        // The appointment is already in the log, so a failed update of the fan is retried until it succeeds.
        if self.fans.change(&key, note.clone()).await.is_err() {
            let crowd = self.clone();
            tokio::spawn(async move {
                while crowd.fans.change(&key, note.clone()).await.is_err() {
                    tokio::time::sleep(RETRY_AFTER).await;
                }
            });
        }
        Ok(name)
    }

    pub fn commission_views(&self, state: &dyn AnyGame, story: &Story) -> Vec<(String, CommissionView)> {
        let called_up = self.fans.matching(|fan| fan.commission.is_some());
        let submissions = self.submissions();
        let view = |commission: Commission| {
            let fan = called_up.iter().find(|fan| self.holds(fan, &commission, state)).map(|fan| fan.number);
            let Commission { id, title, patron: seat, manager, work, news, .. } = commission;
            let theirs = submissions
                .iter()
                .rev()
                .filter(|it| it.approved && it.fan == fan && it.commission.as_ref() == Some(&id));
            let photo = theirs.clone().find(|it| it.gift == Gift::Photo {}).map(|submission| submission.number);
            let named = theirs
                .clone()
                .find_map(|it| if let Gift::Work { text } = &it.gift { Some(text.clone()) } else { None });
            let report = story.points.iter().rfind(|it| it.commission.as_ref() == Some(&id)).map(|it| it.point.clone());
            (id, CommissionView { title, seat, manager, fan, work: work.or(named), photo, news, report })
        };
        state.audience().commissions().into_iter().filter(|commission| commission.manager.is_some()).map(view).collect()
    }
}
