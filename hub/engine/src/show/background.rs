//! What an event's earlier games give the commentator to say about this one.

use super::{Scoreboard, TalkingPoint, Topic, ordinal};
use crate::{Name, Seat, SeatId, Seq};

pub(super) const TOPICS: &[Topic] = &[
    Topic::new("event.opening", 1, "This is the event's first public game."),
    Topic::new("event.final", 1, "This is a final."),
    Topic::new("event.winner", 1, "{player} won {game}."),
    Topic::new("event.last", 1, "{player} came last in {game}."),
    Topic::new("event.placed", 1, "{player} came {place} in {game}."),
    Topic::new("event.newcomer", 1, "This is the first public game of the event for {player}."),
    Topic::new("event.rematch", 2, "{player} finished ahead of {rival} in {game}."),
    Topic::new("event.again", 3, "{player} has won again, after {game}."),
    Topic::new("event.redeemed", 3, "{player} has won, after coming {place} in {game}."),
];

/// One of this game's players: their seat, and its [`Seat::since`] while they hold it.
pub type Entrant = (SeatId, Seq);

/// It names no person, so the commentator can speak only of this game's players, by this game's names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Background {
    pub is_first: bool,
    pub is_final: bool,
    pub newcomers: Vec<Entrant>,
    /// Oldest first.
    pub games: Vec<EarlierGame>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EarlierGame {
    pub title: Name,
    pub results: Vec<EarlierResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EarlierResult {
    pub entrant: Entrant,
    /// From 1.
    pub place: usize,
    pub won: bool,
    pub is_last: bool,
}

fn is(seat: &Seat, (id, since): &Entrant) -> bool {
    seat.id == *id && seat.since == *since
}

impl EarlierGame {
    fn result_of(&self, seat: &Seat) -> Option<&EarlierResult> {
        self.results.iter().find(|result| is(seat, &result.entrant))
    }

    fn point(&self, topic: &'static str, seat: &Seat) -> TalkingPoint {
        TalkingPoint::on(topic).about(&seat.id).with("player", &seat.name).with("game", format!("“{}”", self.title))
    }
}

impl Background {
    /// Somebody's latest win, or else their latest game.
    fn best_known(&self, seat: &Seat) -> Option<(&EarlierGame, &EarlierResult)> {
        self.games.iter().filter_map(|game| Some((game, game.result_of(seat)?))).max_by_key(|(_, result)| result.won)
    }

    /// All that could be said in a lull: first of the occasion, and then of each player, from the leader down.
    pub(super) fn introductions(&self, seats: &[Seat], scoreboard: &Scoreboard) -> Vec<TalkingPoint> {
        let occasion = [(self.is_final, "event.final"), (self.is_first, "event.opening")];
        let occasion = occasion.into_iter().filter(|(is_so, _)| *is_so).map(|(_, topic)| TalkingPoint::on(topic));
        let ranked = scoreboard.rows.iter().filter_map(|row| seats.iter().find(|it| it.id == row.seat && !it.out));
        let introduction = |seat: &Seat| match self.best_known(seat) {
            Some((game, result)) if result.won => Some(game.point("event.winner", seat)),
            Some((game, result)) if result.is_last => Some(game.point("event.last", seat)),
            Some((game, result)) => Some(game.point("event.placed", seat).with("place", ordinal(result.place as u64))),
            None => (!self.is_first && self.newcomers.iter().any(|it| is(seat, it)))
                .then(|| TalkingPoint::on("event.newcomer").about(&seat.id).with("player", &seat.name)),
        };
        let mut first = ranked.clone();
        let rematch = first.next().zip(first.next()).and_then(|(one, other)| self.rematch(one, other));
        occasion.chain(ranked.filter_map(introduction)).chain(rematch).collect()
    }

    pub(super) fn rematch(&self, one: &Seat, other: &Seat) -> Option<TalkingPoint> {
        self.games.iter().rev().find_map(|game| {
            let [own, theirs] = [game.result_of(one)?.place, game.result_of(other)?.place];
            let [ahead, behind] = if own < theirs { [one, other] } else { [other, one] };
            (own != theirs).then(|| game.point("event.rematch", ahead).against(&behind.id).with("rival", &behind.name))
        })
    }

    pub(super) fn victory(&self, winner: &Seat) -> Option<TalkingPoint> {
        let (game, result) = self.best_known(winner)?;
        Some(match result.won {
            true => game.point("event.again", winner),
            false => game.point("event.redeemed", winner).with("place", ordinal(result.place as u64)),
        })
    }
}
