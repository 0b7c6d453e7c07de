//! Tells the automatic commentator how a game's players did earlier in the event.

use std::sync::Arc;

use adjudicator_audience::show::Backgrounds;
use adjudicator_engine::Holder;
use adjudicator_engine::show::{Background, EarlierGame, EarlierResult, Entrant};
use adjudicator_live::summary::Summary;
use adjudicator_types::GameId;

use super::Weekend;
use crate::plan::{Arrival, BookingKind, PersonId, Plan};
use crate::progress::{Booked, Progress};

/// With fewer players than this, coming last is only losing.
const FIELD_WITH_A_LAST: usize = 3;

/// The latest background that was asked for, with all that it was worked out from.
pub(super) struct KeptBackground {
    game: GameId,
    plan: Arc<Plan>,
    games: Vec<Arc<Summary>>,
    background: Background,
}

impl Backgrounds for Weekend {
    fn background_of(&self, game: &GameId) -> Background {
        let Some(plan) = self.plan() else { return Background::default() };
        let games = Vec::from_iter(plan.bookings.iter().filter_map(|it| self.games.summary(it.game.as_ref()?).ok()));
        let is_current = |kept: &KeptBackground| {
            let has_same_games = kept.games.iter().map(Arc::as_ptr).eq(games.iter().map(Arc::as_ptr));
            kept.game == *game && Arc::ptr_eq(&kept.plan, &plan) && has_same_games
        };
        let mut kept = self.background.lock();
        kept.take_if(|kept| !is_current(kept));
        let work_out = || {
            let background = self.background_in(&plan, game).unwrap_or_default();
            KeptBackground { game: game.clone(), plan, games, background }
        };
        kept.get_or_insert_with(work_out).background.clone()
    }
}

impl Weekend {
    fn background_in(&self, plan: &Plan, game: &GameId) -> Option<Background> {
        let place = plan.bookings.iter().position(|booking| booking.game.as_ref() == Some(game))?;
        let (progress, all) = (Progress::of(plan, &self.games), self.games.newest_first());
        let this = &progress.all[place];
        // The programme can be played out of order. A game on the hub is earlier if it was made earlier.
        let older: Vec<_> = all.iter().map(|other| &other.heading.id).skip_while(|id| *id != game).skip(1).collect();
        let is_earlier = |(at, other): &(usize, &Booked)| match &other.game {
            Some(saved) => older.contains(&&saved.heading.id),
            None => *at < place && (other.booking.ruleset.is_none() || other.booking.game.is_some()),
        };
        let earlier = progress.all.iter().enumerate().filter(is_earlier).map(|(_, other)| other);
        let earlier: Vec<_> = earlier.filter(|other| !other.is_private()).collect();

        let entrant = |holder: &Holder| {
            let current =
                this.game.as_ref()?.seats.iter().any(|seat| seat.id == holder.seat && seat.since == holder.since);
            let person = match current {
                true => this.players.iter().find(|player| player.seat.as_ref() == Some(&holder.seat))?.person,
                false => plan.called(&holder.name).filter(|person| person.arrival != Arrival::Applied),
            };
            Some(((holder.seat.clone(), holder.since), person?.id))
        };
        let entrants: Vec<_> = this.game.as_ref()?.details().holders.iter().filter_map(entrant).collect();
        let newcomers = entrants.iter().filter(|(_, id)| earlier.iter().all(|other| other.part_of(*id).is_none()));
        Some(Background {
            is_first: earlier.is_empty(),
            is_final: this.is_a(BookingKind::Final),
            newcomers: newcomers.map(|(entrant, _)| entrant.clone()).collect(),
            games: earlier.iter().filter_map(|other| results_in(other, &entrants)).collect(),
        })
    }
}

/// Nothing of a game that none of them played, that is hidden, or that has no winner.
fn results_in(game: &Booked, entrants: &[(Entrant, PersonId)]) -> Option<EarlierGame> {
    // Away from the hub, only the best few may have been entered.
    let is_whole = game.game.is_some() && game.players.len() >= FIELD_WITH_A_LAST;
    let result = |(entrant, person): &(Entrant, PersonId)| {
        let player = game.part_of(*person)?;
        let is_last = is_whole && game.players.iter().filter(|other| other.place >= player.place).count() == 1;
        Some(EarlierResult { entrant: entrant.clone(), place: player.place?, won: player.won, is_last })
    };
    let results: Vec<_> = entrants.iter().filter_map(result).collect();
    let has_winner = !game.booking.placings.is_empty() || game.players.iter().any(|player| player.won);
    (game.is_public() && has_winner && !results.is_empty())
        .then(|| EarlierGame { title: game.title().clone(), results })
}
