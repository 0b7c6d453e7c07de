//! The feed. Every line is for everybody, so none reads an event's `hidden`.

use adjudicator_engine::show::tally;
use adjudicator_engine::{Narration, Sentence};

use super::card::Effect;
use super::combat::Reckoning;
use super::ending::{Cause, Ending};
use super::movement::Gait;
use super::piece::{Colour, Form, UnitId, counted};
use super::play::{Played, Source};
use super::question::Matter;
use super::side::Side;
use super::{Event, OneNight};

impl Narration for OneNight {
    fn narrate(&self, event: &Event) -> Option<Sentence> {
        let by = |kind, side: Side, deed: &str| {
            Some(Sentence::new(kind, format!("{} {deed}", self.name(side))).about(&self.players[side].id))
        };
        let befalls = |kind, units: &[UnitId], fate: &str| {
            let first = self.those(units).next()?;
            by(
                kind,
                first.side,
                &format!("{} in {}.", fate.replace("{}", &self.describe(units)), self.map.name(first.province)),
            )
        };
        let at = |province| self.map.name(province);
        match *event {
            Event::Started => Some(Sentence::new("opening", "The game begins. Both players build their pieces.")),
            Event::Assembled { side, .. } => by("opening", side, "has built six pieces."),
            Event::Shuffled => {
                Some(Sentence::new("opening", "The pieces are shuffled, and nobody knows which is which."))
            }
            Event::Placed { side, .. } => by("opening", side, "has chosen where to begin."),
            Event::Led { side } => by("opening", side, "has no more in hand than the other, and goes first."),
            Event::Discarded { side, card } => by("opening", side, &format!("gives up {card} for another card.")),
            Event::Passed { side, matter: Matter::Redraw } => by("opening", side, "keeps a weak hand."),
            Event::Raised { side, province, size, ref units, is_recruited: true, .. } => {
                let recruits = counted(Form { size, colour: Colour::Black }, units.len());
                by("recruit", side, &format!("recruits {recruits} in {}.", at(province)))
            }
            Event::Drew { side, count, .. } if count > 1 || !self.has_the_floor(side) || self.combat.is_some() => {
                by("draw", side, &format!("draws {}.", tally(count, "card", "cards")))
            }
            Event::Reshuffled => Some(Sentence::new("draw", "The discards are shuffled into a new deck.")),

            Event::TurnBegan { side, is_bonus: true, .. } => by("turn", side, "takes a bonus turn."),
            Event::TurnBegan { side, round, .. } => {
                by("turn", side, &format!("is to play, in round {round} of {}.", self.rounds))
            }
            Event::Moved { side, ref units, to, gait } => {
                let (units, to) = (self.describe(units), at(to));
                by(
                    "move",
                    side,
                    &match gait {
                        Gait::March => format!("moves {units} into {to}."),
                        Gait::Free => format!("sends {units} to {to}, as the free move."),
                        Gait::Wander => format!("sees {units} wander blindly into {to}."),
                        Gait::Flight => format!("spirits {units} away to {to}."),
                    },
                )
            }
            Event::BonusTurnWon { side } => by("turn", side, "is owed a bonus turn for the philosopher."),

            Event::Stashed { side, .. } => by("stash", side, "leaves a card face down with the hub."),
            Event::StashShown { side, stashed, .. } => {
                let place =
                    stashed.note.map_or_else(|| "with no note".into(), |note| format!("for {}", at(note.province)));
                by("reveal", side, &format!("is found to have stashed {}, {place}.", stashed.card))
            }
            Event::StashLost { side, card, .. } => by("reveal", side, &format!("loses {card} from the stash.")),
            Event::HandShown { side, card } => by("reveal", side, &format!("is found to hold {card}.")),

            Event::Played(Played { side, card, effect, source, .. }) => match source {
                Source::Stash { .. } if effect != Effect::Cancel => {
                    by("trap", side, &format!("had stashed {card}, and it fires."))
                }
                Source::Observer { .. } => by("card", side, &format!("plays {card}, through an observer.")),
                _ => by("card", side, &format!("plays {card}.")),
            },
            Event::Cancelled => {
                let [.., cancelled, queen] = self.pile.as_slice() else { return None };
                by("cancel", queen.side, &format!("cancels {}.", cancelled.card))
            }
            Event::PointsGained { side, points } => by("recruit", side, &format!("gains {points} recruitment points.")),
            Event::Demoralised { ref units } => befalls("status", units, "has {} demoralised"),
            Event::Blinded { ref units } => befalls("status", units, "has {} blinded"),
            Event::TurnedOver { ref units, .. } => befalls("defect", units, "sees {} go over to the enemy"),
            Event::Transformed { unit, colour } => {
                let form = Form { size: self.unit(unit)?.form.size.beneath()?, colour };
                befalls("transform", &[unit], &format!("sees {{}} become {}", counted(form, 1)))
            }
            Event::Sheltered { unit, .. } => befalls("status", &[unit], "has {} saved by the university"),
            Event::Destroyed { ref units } => {
                by("fall", self.those(units).next()?.side, &format!("loses {}.", self.describe(units)))
            }
            Event::Built { resource } => {
                let deed = if resource.is_upgraded { "upgrades the" } else { "builds a" };
                by("build", resource.side, &format!("{deed} {} in {}.", resource.kind, at(resource.province)))
            }
            Event::Seized { side, province, kind } => {
                by("build", side, &format!("turns over the {kind} in {}.", at(province)))
            }

            Event::Attacked { side, province, ref fighters, ref helpers } => by(
                "attack",
                side,
                &format!("attacks {} with {}.", at(province), self.describe(&[&fighters[..], helpers].concat())),
            ),
            Event::Fought(Reckoning { ref attack, ref defence, loser, casualties }) => {
                let province = at(self.combat.as_ref()?.province);
                let (high, low) = (attack.total.max(defence.total), attack.total.min(defence.total));
                match loser {
                    Some(loser) => {
                        by("battle", !loser, &format!("wins at {province}, {high} to {low}: {casualties} casualties."))
                    }
                    None => {
                        Some(Sentence::new("battle", format!("The combat at {province} is drawn, at {high} each.")))
                    }
                }
            }
            Event::Ignored { side, casualties } => {
                by("card", side, &format!("digs in, and ignores up to {casualties} casualties."))
            }

            Event::HandedOver { side, ref name } => by("seat", side, &format!("hands over to {name}.")),
            Event::Ended(Ending { winner: None, .. }) => Some(Sentence::new("victory", "The game is drawn.")),
            Event::Ended(Ending { winner: Some(side), cause }) => {
                by("victory", side, &format!("wins {}.", self.manner(side, cause)))
            }
            _ => None,
        }
    }
}

impl OneNight {
    /// How a game was won, to follow "wins".
    pub fn manner(&self, winner: Side, cause: Cause) -> String {
        let [own, other] = [winner, !winner].map(|side| self.held(side).len() as u32);
        match cause {
            Cause::Concession => "by concession".into(),
            _ if own == other => "on strength".into(),
            Cause::Conquest => "by conquest".into(),
            Cause::Rounds | Cause::Called => format!("with {} to {other}", tally(own, "province", "provinces")),
        }
    }
}
