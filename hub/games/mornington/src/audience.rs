//! The scoreboard, what the crowd can predict, and the plants that it can manage.

use std::cmp::Reverse;

use adjudicator_engine::show::{Choice, Commission, Feat, Forecast, Scoreboard, Standing};
use adjudicator_engine::{Audience, Name, SeatId, Status, TerritoryId};
use serde_json::{Value, json};

use super::command::Command;
use super::invention::{Rule, RuleStatus};
use super::options::Tracking;
use super::plant::Plant;
use super::state::{Mornington, Player};

impl Audience for Mornington {
    /// It gives only what the hub is following. With no floor, the score is a player's adopted rules.
    fn scoreboard(&self) -> Scoreboard {
        let (winners, tracking) = (self.proclaimed_winners(), self.options.tracking);
        let row = |(id, fortune): (&SeatId, super::ending::Fortune)| {
            let player = &self.players[id];
            let won = winners.is_some_and(|winners| winners.contains(id));
            let fate = match () {
                () if won => "won",
                () if player.excluded => "excluded",
                () if player.has_fallen() => "fallen",
                () if winners.is_some() => "survived",
                () => "playing",
            };
            let adopted = self.rules.iter().filter(|rule| rule.player == *id && rule.status == RuleStatus::Adopted);
            let adopted = adopted.count() as u32;
            let (army, grapes) = (("army", fortune.worth.into()), ("grapes", player.purse.grapes.into()));
            let (peppers, rules) = (("peppers", player.purse.peppers.into()), ("rules", adopted.into()));
            let (score, figures) = match tracking {
                Tracking::Units => (fortune.territories, vec![army, grapes, peppers, rules]),
                Tracking::Holders => (fortune.territories, vec![peppers, rules]),
                Tracking::Rules => (adopted, vec![peppers]),
            };
            Standing { seat: id.clone(), name: player.name.clone(), score, fate: fate.into(), won, figures }
        };
        let mut rows: Vec<_> = self.standings().into_iter().map(row).collect();
        rows.sort_by_key(|row| Reverse((row.won, (!self.players[&row.seat].is_out()).then_some(row.score))));
        Scoreboard { measure: if tracking == Tracking::Rules { "rules" } else { "territories" }, rows }
    }

    fn is_result_awaited(&self) -> bool {
        self.status == Status::Finished && self.proclaimed_winners().is_none()
    }

    fn feats(&self) -> Vec<Feat> {
        let feats = |(id, player): (&SeatId, &Player)| {
            let own = |status| self.rules.iter().filter(|rule| rule.player == *id && rule.status == status).count();
            let vetoes = self.rules.iter().filter(|rule| rule.vetoed_by.as_ref() == Some(id)).count();
            Feat::of(
                id,
                [
                    ("The most vetoed legislator", ["rule vetoed", "rules vetoed"], own(RuleStatus::Vetoed)),
                    ("The lawgiver", ["rule adopted", "rules adopted"], own(RuleStatus::Adopted)),
                    ("The hottest pepper", ["veto", "vetoes"], vetoes),
                    ("The warlord", ["battle won", "battles won"], player.victories),
                ],
            )
        };
        self.players.iter().flat_map(feats).collect()
    }

    fn forecasts(&self) -> Vec<Forecast> {
        let contenders = self.in_seat_order().into_iter().filter(|(_, player)| !player.is_out());
        let contenders = contenders.filter(|_| self.status != Status::Finished);
        let winner = Forecast {
            id: "winner".into(),
            question: "Who will win?".into(),
            choices: contenders.map(|(id, player)| Choice::player(id, &player.name)).collect(),
            outcome: self.proclaimed_winners().unwrap_or_default().iter().map(SeatId::to_string).collect(),
        };
        [winner].into_iter().chain(self.rules.iter().map(|rule| self.question_on(rule))).collect()
    }

    fn commissions(&self) -> Vec<Commission> {
        let plants = self.territories.iter().filter_map(|(at, territory)| Some((at, territory.plant.as_ref()?)));
        plants.map(|(at, plant)| self.commission(at, plant)).collect()
    }

    fn takes_scribes(&self) -> bool {
        self.options.tracking > Tracking::Rules && self.proclaimed_winners().is_none()
    }

    fn appointment(&self, commission: &Commission, manager: Name) -> Option<Value> {
        let mut command = json!(Command::Appoint { at: commission.id.parse().ok()?, manager });
        command["player"] = json!(commission.patron);
        Some(command)
    }
}

impl Mornington {
    pub fn proclaimed_winners(&self) -> Option<&[SeatId]> {
        self.ending.as_ref().filter(|ending| ending.proclaimed).map(|ending| &ending.winners[..])
    }

    fn question_on(&self, rule: &Rule) -> Forecast {
        let (choices, outcome) = match rule.status {
            RuleStatus::Open => {
                (vec![Choice::plain("vetoed", "Vetoed"), Choice::plain("adopted", "It will stand")], None)
            }
            RuleStatus::Adopted => (vec![], Some("adopted".into())),
            RuleStatus::Vetoed => (vec![], Some("vetoed".into())),
            RuleStatus::Struck => (vec![], None),
        };
        Forecast {
            // An undo frees a rule's number.
            id: format!("rule-{}-{}", rule.number, rule.opened_at.0),
            question: format!("Will {}’s rule {} be vetoed?", self.name(&rule.player), rule.number),
            choices,
            outcome: outcome.into_iter().collect(),
        }
    }

    fn commission(&self, at: &TerritoryId, plant: &Plant) -> Commission {
        let (label, rule) = (self.label(at), plant.rule.and_then(|rule| self.rule(rule)));
        let (follows_floor, follows_units) =
            (self.options.tracking > Tracking::Rules, self.options.tracking == Tracking::Units);
        let whereabouts = rule.filter(|_| follows_units).and_then(|rule| self.whereabouts(rule.number));
        let holder =
            if follows_floor { self.holder(at).map(|holder| self.name(holder)) } else { Some("the plant’s holder") };
        let news = match (rule.map(|rule| rule.status), holder, &whereabouts) {
            (_, _, Some(now)) => format!("It stands in {}.", self.label(now)),
            (Some(RuleStatus::Vetoed | RuleStatus::Struck), ..) => {
                "Its design was refused, so it counts as plain fruit.".into()
            }
            _ if plant.built && follows_units => "It is no longer on the floor.".into(),
            _ if plant.built => "It is built, and has entered play.".into(),
            (_, None, _) => format!("Nobody holds {label}, so the work must wait."),
            (None, Some(holder), _) => {
                format!("Go to {label}, and agree with {holder} what to build from its Lego.")
            }
            (Some(RuleStatus::Open), ..) => "Its design is before the hall, and may yet be vetoed.".into(),
            (Some(RuleStatus::Adopted), Some(holder), _) => {
                format!("Its design stands. Tell {holder} when it is built.")
            }
        };
        Commission {
            id: at.to_string(),
            title: format!("Plant Manager of {label}"),
            patron: self.holder(whereabouts.as_ref().unwrap_or(at)).filter(|_| follows_floor).cloned(),
            manager: plant.manager.clone(),
            work: rule.and_then(|rule| rule.name.clone()),
            news,
            is_done: plant.built,
        }
    }
}
