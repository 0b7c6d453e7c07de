//! Rechecks every roll of a log. It asks nothing of the rules but which dice an event holds, so a later fix to them
//! cannot fail an old game.

use adjudicator_dice::commit;
use serde_json::Value;

use super::Ledger;
use super::entry::{Entry, to_value};
use crate::{AllParts, Die, Roll, Seq};

#[derive(Clone, Debug, PartialEq)]
pub struct RollReport {
    pub seq: Seq,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// It follows from a pad's share and the one that the hub had committed to.
    ByPad,
    /// It follows from the hub's share.
    ByHub,
    /// Real dice, as they were typed in.
    Typed,
    /// The hub rolled it and logged no share, so it can be neither proved nor disproved.
    Unproven,
    /// What does not agree.
    Altered(String),
}

impl<G: AllParts> Ledger<G> {
    pub(super) fn audit(&self) -> Vec<RollReport> {
        let (mut game, mut reports) = (self.game_at_start(), vec![]);
        for entry in &self.entries {
            // The events of an undone entry never happened, and may not fit the state.
            let played = (!self.undone.contains(&entry.seq)).then(|| {
                let mut dice = vec![];
                for event in entry.read_events().unwrap_or_default() {
                    dice.extend(game.dice_in(&event));
                    game.apply(&event, entry.stamp());
                }
                dice
            });
            let finding = match (&entry.roll, played) {
                (Some(roll), played) => recheck(roll, entry, played.as_deref()),
                (None, Some(played)) if !played.is_empty() => account_for(&played, entry),
                (None, _) => continue,
            };
            reports.push(RollReport { seq: entry.seq, finding });
        }
        reports
    }
}

fn faces(dice: &[Die]) -> Vec<u32> {
    dice.iter().map(|die| die.face).collect()
}

fn recheck(roll: &Roll, entry: &Entry, played: Option<&[Die]>) -> Finding {
    if roll.pad.as_ref().is_some_and(|pad| pad.commitment != commit(&roll.hub_share)) {
        return Finding::Altered("the hub's share is not the one that it committed to".into());
    }
    let mut cup = roll.cup();
    let true_dice: Vec<_> = roll.dice.iter().map(|die| Die { face: cup.roll(die.sides), ..*die }).collect();
    // Typed dice may share an entry with rolled ones, and come first.
    let typed = played.map_or(0, |played| played.len().saturating_sub(true_dice.len()));
    let (typed, played) = played.map_or((&[][..], &true_dice[..]), |played| played.split_at(typed));
    if let Some(other) = [&roll.dice, played].into_iter().find(|dice| **dice != true_dice) {
        return Finding::Altered(format!(
            "the shares give {:?}, but the log has {:?}",
            faces(&true_dice),
            faces(other)
        ));
    }
    if !were_drawn(&true_dice, entry) || !(typed.is_empty() || were_typed(typed, entry)) {
        return Finding::Altered(format!("the shares give {:?}, but the entry took other dice", faces(&true_dice)));
    }
    if roll.pad.is_some() { Finding::ByPad } else { Finding::ByHub }
}

fn account_for(played: &[Die], entry: &Entry) -> Finding {
    match () {
        () if were_typed(played, entry) => Finding::Typed,
        () if were_drawn(played, entry) => Finding::Unproven,
        () => Finding::Altered(format!("the dice {:?} were neither rolled nor typed in", faces(played))),
    }
}

fn were_drawn(dice: &[Die], entry: &Entry) -> bool {
    let mut draws = entry.draws.iter();
    dice.iter().all(|die| draws.any(|draw| *draw == die.face))
}

/// Every game takes real dice as the list `dice` of a command.
fn were_typed(dice: &[Die], entry: &Entry) -> bool {
    to_value(&entry.command)["dice"] == Value::from(faces(dice))
}
