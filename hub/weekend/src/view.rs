//! The event as the public, its people and its organiser see it.

use std::collections::BTreeMap;

use adjudicator_live::access::Grant;
use adjudicator_live::registry::Registry;
use adjudicator_types::{GameId, Name, Role};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::awards::{Award, awards};
use crate::plan::{Arrival, BookingId, BookingKind, Person, PersonId, Prize};
pub use crate::progress::BookingStage;
use crate::progress::{Booked, Participant, Progress};

#[derive(Serialize, TS, ToSchema)]
pub struct WeekendView {
    pub title: Name,
    pub takes_sign_ups: bool,
    /// In running order. A private or blanked game is only for its players and the officials.
    pub bookings: Vec<BookingView>,
    /// Best first.
    pub standings: Vec<EventStanding>,
    /// None until the heats and the final are over. The champion comes last.
    pub awards: Vec<Award>,
    /// For a player's code.
    pub me: Option<PersonView>,
    pub organising: Option<Organising>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct BookingView {
    pub id: BookingId,
    pub kind: BookingKind,
    pub title: Name,
    /// By the hall's clock, such as 2026-08-16T15:00.
    pub time: Option<String>,
    pub place: Name,
    /// Whether that is the room with the devices.
    pub in_hall: bool,
    /// Null for a game that is played without the hub.
    pub ruleset: Option<String>,
    pub private: bool,
    pub size: usize,
    #[schema(value_type = Vec<Object>)]
    pub prizes: Vec<Prize>,
    pub game: Option<GameId>,
    pub stage: BookingStage,
    /// Whether it is the next that its room will call.
    pub is_next: bool,
    /// What a score counts.
    pub measure: String,
    /// In the order of the seats.
    pub players: Vec<BookedPlayer>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct BookedPlayer {
    pub person: Option<PersonId>,
    pub name: Name,
    pub pronouns: Name,
    /// What went into their purse.
    #[schema(value_type = Object)]
    pub prize: Prize,
    pub place: Option<usize>,
    pub score: Option<u32>,
    pub won: bool,
}

/// Somebody's furthest game: their final, or else their best heat.
#[derive(Serialize, TS, ToSchema)]
pub struct EventStanding {
    pub person: PersonId,
    pub name: Name,
    pub game: Name,
    pub place: usize,
    pub score: Option<u32>,
    pub measure: String,
}

#[derive(Serialize, TS, ToSchema)]
pub struct PersonView {
    pub id: PersonId,
    pub name: Name,
    pub pronouns: Name,
    pub arrival: Arrival,
    /// What they have won, and will find in their next purse.
    #[schema(value_type = Object)]
    pub prize: Prize,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Organising {
    pub hall: Name,
    pub people: Vec<PersonView>,
    /// The `Setup` of each ruleset in the programme, without players.
    #[schema(value_type = Object)]
    #[ts(type = "Record<string, unknown>")]
    pub setups: BTreeMap<String, Value>,
    /// The fewest and the most that each ruleset seats.
    #[schema(value_type = Object)]
    pub sizes: BTreeMap<&'static str, [usize; 2]>,
    /// What a prize can be made of.
    pub prize_kinds: Vec<&'static str>,
}

impl WeekendView {
    pub(crate) fn of(progress: &Progress, grant: Option<&Grant>, registry: Registry) -> Self {
        let (plan, me) = (progress.plan, grant.and_then(|grant| progress.plan.holder_of(grant)));
        let is_official = grant.is_some_and(|grant| grant.game.is_none() && grant.role != Role::Player);
        let is_seen = |it: &Booked| is_official || it.is_public() || me.is_some_and(|me| it.part_of(me.id).is_some());
        let standings = progress.ranking(is_seen).into_iter().map(|it| EventStanding {
            person: it.person.id,
            name: it.person.name.clone(),
            game: it.booked.title().clone(),
            place: it.place,
            score: it.score,
            measure: it.booked.measure(),
        });
        let organising = || Organising {
            hall: plan.hall.clone(),
            people: plan.people.iter().map(|person| PersonView::of(person, progress)).collect(),
            setups: plan.setups.clone(),
            sizes: registry.rulesets.iter().map(|it| (it.name, [*it.seats.start(), *it.seats.end()])).collect(),
            prize_kinds: registry.rulesets.iter().flat_map(|it| it.prizes).map(|kind| kind.key).collect(),
        };
        Self {
            title: plan.title.clone(),
            takes_sign_ups: plan.takes_sign_ups,
            bookings: progress.all.iter().filter(|it| is_seen(it)).map(|it| BookingView::of(it, progress)).collect(),
            standings: standings.collect(),
            awards: if progress.is_over() { awards(progress) } else { vec![] },
            me: me.map(|me| PersonView::of(me, progress)),
            organising: (grant == Some(&Grant::ORGANISER)).then(organising),
        }
    }
}

impl BookingView {
    fn of<'a>(booked: &Booked<'a>, progress: &Progress<'a>) -> Self {
        let booking = booked.booking;
        let player = |it: &Participant<'a>| BookedPlayer {
            person: it.person.map(|person| person.id),
            name: it.name.clone(),
            pronouns: it.person.map(|person| person.pronouns.clone()).unwrap_or_default(),
            prize: it.person.map(|person| progress.prizes_paid_in(person, Some(booking.id)).1).unwrap_or_default(),
            place: it.place,
            score: it.score,
            won: it.won,
        };
        Self {
            id: booking.id,
            kind: booking.kind,
            title: booked.title().clone(),
            time: booking.time.clone(),
            place: if booking.room.is_blank() { progress.plan.hall.clone() } else { booking.room.clone() },
            in_hall: booking.room.is_blank(),
            ruleset: booking.ruleset.clone(),
            private: booked.is_private(),
            size: booking.size,
            prizes: booking.prizes.clone(),
            game: booked.game.as_ref().map(|game| game.heading.id.clone()),
            stage: booked.stage,
            is_next: progress.next_in(&booking.room).is_some_and(|next| next.booking.id == booking.id),
            measure: booked.measure(),
            players: booked.players.iter().map(player).collect(),
        }
    }
}

impl PersonView {
    fn of<'a>(person: &'a Person, progress: &Progress<'a>) -> Self {
        let (name, pronouns) = (person.name.clone(), person.pronouns.clone());
        Self { id: person.id, name, pronouns, arrival: person.arrival, prize: progress.prizes_paid_in(person, None).1 }
    }
}
