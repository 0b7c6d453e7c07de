//! Whom to ask.

use adjudicator_floor::Tape;

use super::proposal::Need;

/// A guess, for a hub that follows only who holds each territory.
const PLAYERS_FOR_A_CLERK: usize = 5;
/// From here up there is too much going on for one commentator, or for an Adjudicator who also keeps the bank.
const FULL_TABLE: usize = 8;

pub(super) fn list(players: usize, plants: usize, tape: &Tape) -> Vec<Need> {
    let people = |count: usize, what: &str, why: &str| {
        (count > 0).then(|| Need::of(count, format!("{what}{}", if count == 1 { "" } else { "s" }), why))
    };
    let extra = usize::from(players >= FULL_TABLE);
    let taping = format!("For about {} minutes before the doors open. They can take other jobs after", tape.minutes);
    let crew = [
        people(1, "Adjudicator", "Wears the hat, takes the peppers and has the last word. Needs a tablet"),
        people(
            players.div_ceil(PLAYERS_FOR_A_CLERK),
            "clerk",
            "To enter who takes which territory, unless cameras do. Following every fruit takes about twice as many",
        ),
        people(1 + extra, "commentator", "To tell the hall what is going on, and post it to the phones"),
        people(extra, "banker", "Hands out grapes and new units, and gathers the fallen"),
        people(2, "floor layer", &taping),
        people(plants, "Plant Manager", "At most: spectators who like Lego, recruited as plants are taken"),
    ];
    crew.into_iter().flatten().collect()
}
