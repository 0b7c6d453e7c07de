//! The plan joined to its games: who plays in each, how they did, and what follows from that.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use adjudicator_engine::Status;
use adjudicator_live::games::Games;
use adjudicator_live::summary::Summary;
use adjudicator_types::{Name, SeatId};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::plan::{Arrival, Booking, BookingId, BookingKind, Person, PersonId, Plan, Prize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BookingStage {
    Planned,
    /// Its game is made, and its players are wanted.
    Called,
    Playing,
    Done,
}

pub struct Progress<'a> {
    pub plan: &'a Plan,
    /// In the order of the plan's bookings.
    pub all: Vec<Booked<'a>>,
}

pub struct Booked<'a> {
    pub booking: &'a Booking,
    /// None again if it is deleted.
    pub game: Option<Arc<Summary>>,
    pub stage: BookingStage,
    /// In the order of the seats.
    pub players: Vec<Participant<'a>>,
}

#[derive(Clone)]
pub struct Participant<'a> {
    /// None for somebody who is not on the list.
    pub person: Option<&'a Person>,
    pub name: Name,
    pub seat: Option<SeatId>,
    /// Once the game is over.
    pub place: Option<usize>,
    pub score: Option<u32>,
    pub won: bool,
}

/// Somebody's furthest game: their final, or else their best heat.
pub struct Ranked<'a> {
    pub person: &'a Person,
    pub booked: &'a Booked<'a>,
    pub place: usize,
    pub score: Option<u32>,
}

impl<'a> Participant<'a> {
    fn of(person: &'a Person, place: Option<usize>) -> Self {
        Self { person: Some(person), name: person.name.clone(), seat: None, place, score: None, won: place == Some(1) }
    }
}

impl<'a> Booked<'a> {
    fn without_a_game(booking: &'a Booking, plan: &'a Plan) -> Self {
        let unplaced = booking.players.iter().filter(|id| !booking.placings.contains(id)).map(|id| (id, None));
        let everybody = booking.placings.iter().zip((1..).map(Some)).chain(unplaced);
        let players =
            everybody.filter_map(|(id, place)| Some(Participant::of(plan.person(*id).ok()?, place))).collect();
        let stage = if booking.placings.is_empty() { BookingStage::Planned } else { BookingStage::Done };
        Self { booking, game: None, stage, players }
    }

    fn of_game(booking: &'a Booking, game: Arc<Summary>, by_name: &HashMap<String, &'a Person>) -> Self {
        let stage = match game.status {
            Status::Setup => BookingStage::Called,
            Status::Playing => BookingStage::Playing,
            Status::Finished => BookingStage::Done,
        };
        let (details, seats) = (game.details(), &game.seats);
        let mut players = vec![];
        for seat in seats {
            // A name that was put right on the console is still the same person's, unless another seat now has it.
            let holder = details.holders.iter().find(|it| it.seat == seat.id && it.since == seat.since);
            let earlier = holder.iter().flat_map(|holder| &holder.other_names);
            let earlier = earlier.filter(|name| seats.iter().all(|other| !other.name.is_like(name)));
            let person = [&seat.name].into_iter().chain(earlier).find_map(|name| by_name.get(&name.folded()).copied());
            let result = details.placings.iter().find(|it| it.id == seat.id).filter(|_| stage == BookingStage::Done);
            players.push(Participant {
                person,
                name: seat.name.clone(),
                seat: Some(seat.id.clone()),
                place: result.map(|it| it.place),
                score: result.map(|it| it.score),
                won: result.is_some_and(|it| it.won),
            });
        }
        Self { booking, game: Some(game), stage, players }
    }

    pub fn title(&self) -> &Name {
        self.game.as_ref().map_or(&self.booking.title, |game| &game.heading.title)
    }

    /// What a score counts.
    pub fn measure(&self) -> String {
        self.game.as_ref().map(|game| game.details().measure.clone()).unwrap_or_default()
    }

    pub fn is_private(&self) -> bool {
        self.game.as_ref().map_or(self.booking.private, |game| game.heading.private)
    }

    pub fn is_public(&self) -> bool {
        !self.is_private() && self.game.as_ref().is_none_or(|game| !game.is_blanked)
    }

    pub fn part_of(&self, id: PersonId) -> Option<&Participant<'a>> {
        self.players.iter().find(|player| player.person.is_some_and(|person| person.id == id))
    }

    pub fn people(&self) -> impl Iterator<Item = &'a Person> + '_ {
        self.players.iter().filter_map(|player| player.person)
    }

    pub fn is_a(&self, kind: BookingKind) -> bool {
        self.booking.kind == kind
    }
}

impl<'a> Progress<'a> {
    pub fn of(plan: &'a Plan, games: &Games) -> Self {
        let accepted = plan.people.iter().filter(|person| person.arrival != Arrival::Applied);
        let by_name = accepted.map(|person| (person.name.folded(), person)).collect();
        let booked = |booking: &'a Booking| match booking.game.as_ref().and_then(|id| games.summary(id).ok()) {
            Some(game) => Booked::of_game(booking, game, &by_name),
            None => Booked::without_a_game(booking, plan),
        };
        let mut progress = Self { plan, all: plan.bookings.iter().map(booked).collect() };
        progress.fill_finals();
        progress
    }

    /// A final that the organiser has left alone takes the best of the heats, once they are all over. Somebody who has
    /// checked out is passed over.
    fn fill_finals(&mut self) {
        if self.all.iter().any(|it| it.is_a(BookingKind::Heat) && it.stage != BookingStage::Done) {
            return;
        }
        let ranked = self.ranking(|booked| booked.is_a(BookingKind::Heat));
        let best: Vec<_> = ranked.iter().filter_map(|it| self.plan.person(it.person.id).ok()).collect();
        let is_open = |it: &&mut Booked| it.is_a(BookingKind::Final) && it.stage == BookingStage::Planned;
        for last in self.all.iter_mut().filter(is_open).filter(|it| it.players.is_empty()) {
            let here = best.iter().filter(|person| person.arrival == Arrival::CheckedIn);
            last.players = here.take(last.booking.size).map(|person| Participant::of(person, None)).collect();
        }
    }

    /// Finalists come first. Then all the heats' winners, all their runners-up and so on, with ties going by score.
    pub fn ranking(&self, counts: impl Fn(&Booked) -> bool) -> Vec<Ranked<'_>> {
        let rounds =
            self.all.iter().filter(|it| counts(it) && (it.is_a(BookingKind::Heat) || it.is_a(BookingKind::Final)));
        let results = rounds.flat_map(|booked| {
            let ranked = move |it: &Participant<'a>| {
                Some(Ranked { person: it.person?, booked, place: it.place?, score: it.score })
            };
            booked.players.iter().filter_map(ranked)
        });
        let mut ranking: Vec<_> = results.collect();
        ranking.sort_by_key(|it| (it.booked.is_a(BookingKind::Heat), it.place, Reverse(it.score)));
        let mut listed = std::collections::HashSet::new();
        ranking.retain(|it| listed.insert(it.person.id));
        ranking
    }

    /// Everything that somebody has won, and where.
    fn prizes_of(&self, person: &'a Person) -> impl Iterator<Item = (Option<BookingId>, &'a Prize)> + '_ {
        let won = self.all.iter().filter_map(|booked| {
            let place = Some(booked).filter(|it| !it.booking.prizes.is_empty())?.part_of(person.id)?.place?;
            Some((Some(booked.booking.id), booked.booking.prizes.get(place - 1)?))
        });
        [(None, &person.prize)].into_iter().chain(won).filter(|(_, prize)| !prize.is_empty())
    }

    /// The prizes that have gone into this game's purse; or, without one, into no purse yet.
    pub fn prizes_paid_in(&self, person: &'a Person, booking: Option<BookingId>) -> (Vec<Option<BookingId>>, Prize) {
        let payer = |source| {
            let mut made = self.all.iter().filter(|booked| booked.game.is_some());
            made.find(|booked| booked.booking.paid.contains(&(person.id, source))).map(|booked| booked.booking.id)
        };
        let (mut sources, mut total) = (vec![], Prize::new());
        for (source, prize) in self.prizes_of(person).filter(|(source, _)| payer(*source) == booking) {
            sources.push(source);
            for (kind, count) in prize {
                let sum = total.entry(kind.clone()).or_default();
                *sum = sum.saturating_add(*count);
            }
        }
        (sources, total)
    }

    /// The game on the hub that a room should play now, or as soon as it is free.
    pub fn next_in(&self, room: &Name) -> Option<&Booked<'a>> {
        let is_due = |it: &&Booked| it.stage == BookingStage::Planned && it.booking.ruleset.is_some();
        self.all.iter().filter(is_due).find(|it| it.booking.room.is_like(room))
    }

    /// Whether every heat and final is over, and so is everything else on the hub in the hall.
    pub fn is_over(&self) -> bool {
        let matters = |it: &&Booked| {
            it.is_a(BookingKind::Heat)
                || it.is_a(BookingKind::Final)
                || it.booking.room.is_blank() && it.booking.ruleset.is_some()
        };
        let mut main = self.all.iter().filter(matters).peekable();
        main.peek().is_some() && main.all(|it| it.stage == BookingStage::Done)
    }
}
