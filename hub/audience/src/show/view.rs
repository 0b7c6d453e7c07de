use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use adjudicator_engine::show::{Choice, Forecast, Remark};
use adjudicator_live::blocking::blocking;
use adjudicator_types::SeatId;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Show;
use super::cue::{Cue, CueCard};
use crate::crowd::{CommissionView, Prophet};

const REMARKS_SHOWN: usize = 4;

/// All of it is public. Its lists are maps, so that a patch stays small as they move on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct ShowView {
    /// The latest, by number.
    #[ts(type = "Record<string, Remark>")]
    pub remarks: BTreeMap<u32, Remark>,
    /// Whether the automatic commentator should be heard: nobody has the desk.
    pub voice: bool,
    pub cue: Option<Cue>,
    /// Whether a live microphone is on in the hall.
    pub listening: bool,
    /// The latest that it has heard, by number, if captions are on.
    #[ts(type = "Record<string, string>")]
    pub captions: BTreeMap<u32, String>,
    /// As they stand in the race.
    pub scores: BTreeMap<SeatId, u32>,
    /// Since the hub started.
    pub cheers: BTreeMap<SeatId, u64>,
    pub followers: BTreeMap<SeatId, u32>,
    /// What can be predicted now.
    pub forecasts: BTreeMap<String, OpenForecast>,
    /// Best first.
    pub prophets: Vec<Prophet>,
    /// How many are waiting to be called up, if this game has jobs for them.
    pub volunteers: u32,
    pub recruits: bool,
    /// Whether spectators can offer to enter a player's moves.
    pub takes_scribes: bool,
    /// Those that have a manager.
    pub commissions: BTreeMap<String, CommissionView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct OpenForecast {
    pub question: String,
    pub choices: Vec<BackedChoice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct BackedChoice {
    #[serde(flatten)]
    pub choice: Choice,
    pub votes: u32,
}

impl ShowView {
    pub fn photos(&self) -> Vec<u32> {
        let cued = self
            .cue
            .iter()
            .filter_map(|cue| if let CueCard::Photo { photo, .. } = cue.card { Some(photo) } else { None });
        cued.chain(self.commissions.values().filter_map(|commission| commission.photo)).collect()
    }

    /// Takes out the photos that a screen could not fetch yet.
    pub fn retain_photos(&mut self, is_kept: impl Fn(u32) -> bool) {
        self.cue.take_if(|cue| matches!(cue.card, CueCard::Photo { photo, .. } if !is_kept(photo)));
        for commission in self.commissions.values_mut() {
            commission.photo.take_if(|photo| !is_kept(*photo));
        }
    }
}

impl Show {
    /// With `cheers`, it reuses the last tally of the crowd rather than computing a new one.
    pub async fn view(self: &Arc<Self>, cheers: Option<BTreeMap<SeatId, u64>>) -> ShowView {
        let (show, now, story) = (self.clone(), self.game.clock.now(), self.story().await);
        blocking(move || {
            let (crowd, saved) = (&show.crowd, show.game.saved());
            let (forecasts, commissions) = (saved.audience().forecasts(), saved.audience().commissions());
            let mut tally = show.tally.lock().clone();
            if cheers.is_none() {
                tally = crowd.tally(&forecasts, &tally);
                *show.tally.lock() = tally.clone();
            }
            let backed = |Forecast { id, question, choices, .. }| {
                let votes = |choice: &Choice| tally.votes_for(&id, &choice.id);
                let choices = choices.into_iter().map(|choice| BackedChoice { votes: votes(&choice), choice });
                let choices = choices.collect();
                (id, OpenForecast { question, choices })
            };
            ShowView {
                remarks: story.remarks.iter().rev().take(REMARKS_SHOWN).map(|it| (it.number, it.clone())).collect(),
                voice: show.has_voice(),
                cue: show.cue(&*saved.state, now),
                listening: show.is_listening.load(Ordering::Relaxed),
                captions: if saved.is_captioned() { show.captions.current() } else { BTreeMap::new() },
                scores: story.race.last().map(|lap| lap.scores.clone()).unwrap_or_default(),
                cheers: cheers.unwrap_or_else(|| crowd.cheers.totals()),
                followers: tally.followers.clone(),
                forecasts: forecasts.into_iter().filter(|forecast| forecast.choices.len() > 1).map(backed).collect(),
                prophets: crowd.prophets(&tally),
                volunteers: tally.volunteers,
                recruits: !saved.is_finished() && commissions.iter().any(|commission| !commission.is_done),
                takes_scribes: saved.audience().takes_scribes(),
                commissions: crowd.commission_views(&*saved.state, &story).into_iter().collect(),
            }
        })
        .await
    }
}
