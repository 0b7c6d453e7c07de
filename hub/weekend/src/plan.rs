//! What the organiser has settled. This is the stored format: fields may be added, never changed.

use std::collections::BTreeMap;

use adjudicator_live::access::Grant;
use adjudicator_types::{GameId, Name, Problem, Role, SeatId};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

/// How much of each thing, by its ruleset's name for it.
pub type Prize = BTreeMap<String, u16>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// Blank while there is no event.
    pub title: Name,
    /// What the room with the devices is called.
    pub hall: Name,
    pub takes_sign_ups: bool,
    pub people: Vec<Person>,
    /// In running order.
    pub bookings: Vec<Booking>,
    /// Each ruleset's `Setup`, without players. All its games share it, and so share one floor.
    pub setups: BTreeMap<String, Value>,
    /// It outlasts the event, so that no code can come to mean somebody else.
    pub last_person: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct PersonId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// No two people share one, and a game's seat is theirs if it bears it.
    pub name: Name,
    /// Kept so that forgetting reaches the snapshots that hold them.
    pub former_names: Vec<Name>,
    pub pronouns: Name,
    pub arrival: Arrival,
    /// What the roster says that they have won already.
    pub prize: Prize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Arrival {
    /// They have signed up, and the organiser has yet to accept them. Nobody else sees their name.
    Applied,
    Expected,
    CheckedIn,
}

/// Chosen by whoever adds the booking, so that adding it twice makes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct BookingId(pub u32);

/// One game of the programme.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Booking {
    pub id: BookingId,
    pub kind: BookingKind,
    pub title: Name,
    /// By the hall's clock, such as 2026-08-16T15:00.
    pub time: Option<String>,
    /// Blank for the hall.
    pub room: Name,
    /// None for a game that is played without the hub.
    pub ruleset: Option<String>,
    pub private: bool,
    /// The most that a heat is drawn with, or the number who reach a final.
    pub size: usize,
    /// For first place, second place and so on.
    pub prizes: Vec<Prize>,
    /// Once its game is made, the game says who plays.
    pub players: Vec<PersonId>,
    pub game: Option<GameId>,
    /// The result of a game without the hub, best first.
    pub placings: Vec<PersonId>,
    /// The prizes that went into its purses, each by its winner and where it was won. None is the roster.
    pub paid: Vec<(PersonId, Option<BookingId>)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BookingKind {
    PreGame,
    Heat,
    Final,
    #[default]
    Other,
}

impl PersonId {
    /// What stands for them in their code's grant.
    pub fn as_seat(self) -> SeatId {
        SeatId::known(self.0.to_string())
    }

    pub fn grant(self) -> Grant {
        Grant { role: Role::Player, game: None, seat: Some(self.as_seat()) }
    }
}

impl Person {
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        [&self.name].into_iter().chain(&self.former_names)
    }
}

impl Plan {
    pub fn is_on(&self) -> bool {
        !self.title.is_blank()
    }

    pub fn person(&self, id: PersonId) -> Result<&Person, Problem> {
        self.people.iter().find(|person| person.id == id).ok_or_else(no_such_person)
    }

    /// Somebody who may be put in a game.
    pub fn accepted(&self, id: PersonId) -> Result<&Person, Problem> {
        match self.person(id)? {
            Person { arrival: Arrival::Applied, name, .. } => {
                Err(Problem::refused("not-accepted", format!("{name} has yet to be accepted.")))
            }
            person => Ok(person),
        }
    }

    pub fn person_mut(&mut self, id: PersonId) -> Result<&mut Person, Problem> {
        self.people.iter_mut().find(|person| person.id == id).ok_or_else(no_such_person)
    }

    pub fn called(&self, name: &Name) -> Option<&Person> {
        let name = name.folded();
        self.people.iter().find(|person| person.name.folded() == name)
    }

    pub fn holder_of(&self, grant: &Grant) -> Option<&Person> {
        let id = PersonId(grant.seat.as_ref().filter(|_| grant.is_for_the_event())?.as_str().parse().ok()?);
        self.person(id).ok()
    }

    pub fn place_of(&self, id: BookingId) -> Result<usize, Problem> {
        let place = self.bookings.iter().position(|booking| booking.id == id);
        place.ok_or_else(|| Problem::not_found("That game is no longer in the programme."))
    }

    pub fn remove_people(&mut self, is_leaving: impl Fn(&Person) -> bool) {
        let gone: Vec<_> = self.people.extract_if(.., |person| is_leaving(person)).map(|person| person.id).collect();
        // Placings keep the id, so that those below do not move up and take another prize.
        self.bookings.iter_mut().for_each(|booking| booking.players.retain(|id| !gone.contains(id)));
    }
}

fn no_such_person() -> Problem {
    Problem::not_found("That person is no longer on the list.")
}
