//! The hall's devices. Grapes and units change too often for the e-ink board to show.

use adjudicator_engine::pad::PadCue;
use adjudicator_engine::placard::{Body, Cue, Notice, Placard, Standing, Standings};
use adjudicator_engine::{Devices, Label, SeatId, Status};
use serde_json::{Value, json};

use super::invention::Rule;
use super::options::Tracking;
use super::{Command, Mornington};

impl Devices for Mornington {
    fn vocabulary(&self) -> Vec<String> {
        self.spoken_words()
    }

    fn dictation(&self) -> Option<u32> {
        self.rules.open().rfind(|rule| rule.is_held() && !rule.is_from_phone).map(|rule| rule.number.0)
    }

    fn dictated(&self, rule: u32, text: &str) -> Value {
        serde_json::json!({"type": "hear", "rule": rule, "text": text})
    }

    fn labels(&self) -> Vec<Label> {
        self.floor_labels()
    }

    fn heeds_cameras(&self) -> bool {
        self.is_floor_in_use()
    }

    fn sighted(&self, label: &Label, flag: Option<&SeatId>) -> Option<Value> {
        self.command_on_sighting(label, flag)
    }

    fn button(&self) -> Value {
        json!(Command::Press {})
    }

    fn pad(&self, seat: &SeatId) -> PadCue {
        let window = || self.window_timer().map(|timer| timer.due);
        PadCue {
            peppers: self.players.get(seat).map(|player| player.purse.peppers),
            deadline: self.owed_by(seat).map(|(call, _)| call.until).or_else(window),
            call: self.pad_call(seat),
        }
    }

    fn unblanked_placard(&self) -> Placard {
        let cue = self.winners_cue();
        let newest = self.rules.iter().rfind(|rule| rule.stands());
        Placard {
            heading: self.heading().into(),
            dice: vec![],
            body: Body::Standings(self.table_of_standings()),
            notice: cue.is_none().then(|| newest.map_or_else(no_rule_yet, |rule| self.notice_of(rule))),
            cue,
        }
    }
}

impl Mornington {
    fn heading(&self) -> &'static str {
        match self.status {
            Status::Setup => "About to begin",
            _ if self.proclaimed_winners().is_some() => "Final standings",
            _ if self.clock.paused => "Paused",
            _ if self.clock.time_up => "Time is up",
            _ if self.clock.last_call => "Last call",
            _ => "Standings",
        }
    }

    /// Like a fall, a victory is not shown before the hall has been told.
    fn winners_cue(&self) -> Option<Cue> {
        let names: Vec<_> = self.proclaimed_winners()?.iter().map(|winner| self.name(winner)).collect();
        let label = if names.len() > 1 { "The winners" } else { "The winner" };
        Some(Cue { label: label.into(), text: if names.is_empty() { "Nobody".into() } else { names.join(", ") } })
    }

    fn table_of_standings(&self) -> Standings {
        let counts_land = self.options.tracking != Tracking::Rules;
        let rows = self.standings().into_iter().map(|(id, fortune)| {
            let player = &self.players[id];
            Standing {
                name: player.name.clone(),
                figures: counts_land
                    .then_some(fortune.territories)
                    .into_iter()
                    .chain([player.purse.peppers.into()])
                    .collect(),
                is_out: player.has_fallen(),
            }
        });
        let columns = counts_land.then_some("Land").into_iter().chain(["Peppers"]);
        Standings { columns: columns.map(String::from).collect(), rows: rows.collect() }
    }

    fn notice_of(&self, rule: &Rule) -> Notice {
        let standing = if rule.is_open() { "Open to veto" } else { "Newest rule" };
        let name = rule.name.as_ref().map_or_else(|| format!("number {}", rule.number), ToString::to_string);
        let text =
            (rule.text.as_ref().map(|text| if rule.heard { format!("As heard: {text}") } else { text.to_string() }))
                .or_else(|| rule.effect.as_ref().map(|effect| self.describe(effect)))
                .or_else(|| rule.design.as_ref().map(|design| format!("A new unit of strength {}.", design.strength)))
                .unwrap_or_else(|| format!("As spoken by {}.", self.name(&rule.player)));
        Notice { label: format!("{standing}: {name}"), text }
    }
}

fn no_rule_yet() -> Notice {
    Notice { label: "Newest rule".into(), text: "None yet. Somebody invent one!".into() }
}
