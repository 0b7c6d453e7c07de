//! What is remembered of a game: its combats and its traps.

use adjudicator_engine::Replay;
use adjudicator_engine::chronicle::{Chronicle, Contender, Deed, Holdings, Section};

use super::card::Effect;
use super::combat::Sum;
use super::play::{Played, Source};
use super::side::Side;
use super::{Event, OneNight};

impl Replay for OneNight {
    fn chronicle(&self, deeds: Vec<Deed>) -> Chronicle {
        let (traps, combats) = deeds.into_iter().partition(|deed| deed.contenders.is_empty());
        let section =
            |title: &str, preface: &str, deeds| Section { title: title.into(), preface: preface.into(), deeds };
        let epitaph = |side| {
            let ending = self.ending?;
            let words = match ending.winner {
                None => "Held out for a draw".into(),
                Some(winner) if winner == side => format!("Won {}", self.manner(side, ending.cause)),
                Some(_) => format!("Defeated in round {}", self.turn.round.max(1)),
            };
            Some((self.players[side].id.clone(), words))
        };
        Chronicle {
            epitaphs: Side::BOTH.into_iter().filter_map(epitaph).collect(),
            floor: Some(self.map.floor.clone()),
            sections: vec![
                section("The traps", "Cards that were left with the hub, and had their moment.", traps),
                section("The combats", "The attacker is named first.", combats),
            ],
            ..Chronicle::default()
        }
    }

    fn recount(&self, event: &Event) -> Option<Deed> {
        let by = |side| Deed {
            byline: self.name(side).to_string(),
            seat: Some(self.players[side].id.clone()),
            ..Deed::default()
        };
        match *event {
            Event::Fought(ref reckoning) => {
                let combat = self.combat.as_ref()?;
                let contender = |side: Side, sum: &Sum| Contender {
                    seat: self.players[side].id.clone(),
                    name: self.name(side).to_string(),
                    total: sum.total as i32,
                    sum: sum
                        .terms
                        .iter()
                        .map(|it| format!("{} ({})", it.label, it.value))
                        .collect::<Vec<_>>()
                        .join(" + "),
                    won: reckoning.loser == Some(!side),
                };
                Some(Deed {
                    title: self.map.name(combat.province),
                    fate: reckoning.loser.map_or("Drawn".into(), |_| format!("{} casualties", reckoning.casualties)),
                    fell: reckoning.loser != Some(!combat.attacker),
                    contenders: vec![
                        contender(combat.attacker, &reckoning.attack),
                        contender(!combat.attacker, &reckoning.defence),
                    ],
                    ..by(combat.attacker)
                })
            }
            Event::Played(Played { side, card, effect, source: Source::Stash { .. }, ref target, .. }) => {
                let province = target.province.or(self.combat.as_ref().map(|combat| combat.province));
                let place =
                    province.filter(|_| effect != Effect::Cancel).map(|it| format!(", at {}", self.map.name(it)));
                Some(Deed {
                    title: format!("Round {}", self.turn.round),
                    text: format!("Out of the stash came {card}{}.", place.unwrap_or_default()),
                    ..by(side)
                })
            }
            _ => None,
        }
    }

    fn holdings(&self) -> Holdings {
        let held = Side::BOTH.into_iter().flat_map(|side| self.held(side).into_iter().map(move |it| (it, side)));
        held.filter_map(|(province, side)| Some((self.map.id(province)?.clone(), self.players[side].id.clone())))
            .collect()
    }
}
