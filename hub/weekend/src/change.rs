//! What an organiser can ask of the event.

use adjudicator_types::Name;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::plan::{Arrival, BookingId, BookingKind, PersonId, Prize};

/// A field that is left out stays as it is.
#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum WeekendChange {
    /// A title begins the event.
    Configure {
        #[ts(optional)]
        title: Option<Name>,
        #[ts(optional)]
        hall: Option<Name>,
        #[ts(optional)]
        takes_sign_ups: Option<bool>,
    },
    /// Drops the people, the programme and their codes. The games stay.
    End {},
    /// Somebody who is listed already stays as they are, but for pronouns or a prize that are given.
    AddPeople {
        people: Vec<Newcomer>,
    },
    EditPerson {
        person: PersonId,
        #[ts(optional)]
        name: Option<Name>,
        #[ts(optional)]
        pronouns: Option<Name>,
        #[ts(optional)]
        arrival: Option<Arrival>,
    },
    CheckInAll {},
    /// Their name stays in the games that they have played.
    RemovePerson {
        person: PersonId,
    },
    /// Adds a game to the programme, or changes it.
    Book {
        booking: BookingId,
        fields: BookingFields,
    },
    /// Changes places, and times, with the game before it.
    MoveUp {
        booking: BookingId,
    },
    /// Its game, if it has one, stays on the hub.
    Unbook {
        booking: BookingId,
    },
    /// Settles the floor and options of a ruleset's games to come. The setup's players only stand in for real ones.
    SetUp {
        ruleset: String,
        #[ts(type = "unknown")]
        setup: Value,
    },
    /// Takes somebody out of a game, puts somebody in, or both.
    Seat {
        booking: BookingId,
        #[ts(optional)]
        leaver: Option<Name>,
        #[ts(optional)]
        newcomer: Option<PersonId>,
    },
    /// Takes everybody out of a game that has not been called. A final is then filled from the heats again.
    Empty {
        booking: BookingId,
    },
    /// Deals those who have checked in among the heats that have not been called, adding heats as needed. If there is
    /// none yet, it adds heats of this `ruleset`, and a final.
    Draw {
        #[ts(optional)]
        ruleset: Option<String>,
    },
    /// The result of a game without the hub, best first.
    Results {
        booking: BookingId,
        placings: Vec<PersonId>,
    },
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Newcomer {
    pub name: Name,
    pub pronouns: Option<Name>,
    #[schema(value_type = Option<Object>)]
    pub prize: Option<Prize>,
}

#[derive(Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct BookingFields {
    pub kind: Option<BookingKind>,
    pub title: Option<Name>,
    /// Such as 2026-08-16T15:00, or empty for none.
    pub time: Option<String>,
    /// Empty for the hall.
    pub room: Option<Name>,
    /// Empty for a game that is played without the hub.
    pub ruleset: Option<String>,
    pub private: Option<bool>,
    pub size: Option<usize>,
    /// For first place, second place and so on.
    #[schema(value_type = Option<Vec<Object>>)]
    pub prizes: Option<Vec<Prize>>,
}
