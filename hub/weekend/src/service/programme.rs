//! Adds games to the programme, and changes them.

use adjudicator_engine::{AnyGame, Ruleset};
use adjudicator_types::{Name, Problem};
use jiff::civil::DateTime;
use serde_json::{Value, json};

use super::{Weekend, no_event};
use crate::change::BookingFields;
use crate::plan::{Booking, BookingId, BookingKind, PersonId, Plan};

const BOOKING_LIMIT: usize = 200;
const PRIZE_LIMIT: usize = 16;
const USUAL_SIZE: usize = 10;
const TIME: &str = "%Y-%m-%dT%H:%M";

impl Weekend {
    pub(super) async fn book(&self, plan: &mut Plan, id: BookingId, fields: BookingFields) -> Result<(), Problem> {
        let BookingFields { kind, title, time, room, ruleset, private, size, prizes } = fields;
        let at = plan.place_of(id).or_else(|_| add(plan, id, kind.unwrap_or_default()))?;
        let mut booking = plan.bookings[at].clone();
        let game = booking.game.as_ref().and_then(|id| self.games.summary(id).ok()).map(|game| game.heading.id.clone());
        if let Some(name) =
            ruleset.map(|name| Some(name).filter(|name| !name.is_empty())).filter(|it| *it != booking.ruleset)
        {
            if game.is_some() {
                return Err(Problem::refused("called", "Its game has been made. Delete that first, to play another."));
            }
            let ruleset = name.as_deref().map(|name| self.games.registry().ruleset(name)).transpose()?;
            (booking.ruleset, booking.private) = (name, ruleset.is_some_and(|it| it.is_private));
            booking.placings.clear();
        }
        let ruleset = booking.ruleset.as_deref().map(|name| self.games.registry().ruleset(name)).transpose()?;
        let (least, most) = ruleset.map_or((1, usize::from(u8::MAX)), |it| (*it.seats.start(), *it.seats.end()));
        booking.size = size.unwrap_or(booking.size).clamp(least, most);
        booking.kind = kind.unwrap_or(booking.kind);
        booking.private = private.unwrap_or(booking.private);
        booking.room = Some(room.unwrap_or(booking.room)).filter(|room| !room.is_like(&plan.hall)).unwrap_or_default();
        booking.time = time.as_deref().map_or(Ok(booking.time), read_time)?;
        if let Some(prizes) = prizes {
            if prizes.len() > PRIZE_LIMIT {
                return Err(Problem::refused(
                    "bad-prize",
                    format!("A game has prizes for {PRIZE_LIMIT} places at most."),
                ));
            }
            booking.prizes = prizes.into_iter().map(|prize| self.checked_prize(prize)).collect::<Result<_, _>>()?;
        }
        if let Some(ruleset) = ruleset.filter(|it| !plan.setups.contains_key(it.name)) {
            let setup = json!({"players": stand_ins(ruleset, booking.size.max(USUAL_SIZE))});
            self.keep_setup(plan, ruleset.name.into(), setup).await?;
        }
        if let Some(title) = title.filter(|title| !title.is_blank()) {
            if let Some(game) = &game {
                self.command(game, json!({"type": "retitle", "title": title})).await?;
            }
            booking.title = title;
        }
        if let Some((game, private)) = game.zip(private) {
            self.games.open(&game).await?.set_private(private).await?;
        }
        plan.bookings[at] = booking;
        sort_by_time(&mut plan.bookings);
        Ok(())
    }

    /// The setup is tried, and kept with its floor drawn out, so that every game gets the same one.
    pub(super) async fn keep_setup(&self, plan: &mut Plan, ruleset: String, setup: Value) -> Result<(), Problem> {
        let mut setup = self.games.set_up(&ruleset, setup).await?.setup();
        // Carried rules are users' words, and a redaction would not find them here.
        let carried = (self.games.registry().ruleset(&ruleset)?.sensitive_fields)().carried_list;
        if let Some(fields) = setup.as_object_mut() {
            fields.retain(|key, _| key != "players" && Some(key.as_str()) != carried);
        }
        plan.setups.insert(ruleset, setup);
        Ok(())
    }

    /// The event's main game with stand-ins in as many seats as it will need, to print from. It is not stored.
    pub async fn specimen(&self) -> Result<Option<Box<dyn AnyGame>>, Problem> {
        let plan = self.plan().ok_or_else(no_event)?;
        let on_the_hub = plan.bookings.iter().filter(|it| it.ruleset.is_some());
        let main = on_the_hub
            .min_by_key(|it| (!it.room.is_blank(), !matches!(it.kind, BookingKind::Heat | BookingKind::Final)));
        let Some(name) = main.and_then(|it| it.ruleset.as_deref()) else { return Ok(None) };
        let its_games = plan.bookings.iter().filter(|it| it.ruleset.as_deref() == Some(name));
        let size = its_games.map(|it| it.size.max(it.players.len())).max().unwrap_or_default();
        let setup = plan.setup_for(name, stand_ins(self.games.registry().ruleset(name)?, size));
        self.games.set_up(name, setup).await.map(Some)
    }
}

impl Plan {
    pub(super) fn setup_for(&self, ruleset: &str, players: Vec<Value>) -> Value {
        let mut setup = self.setups.get(ruleset).and_then(Value::as_object).cloned().unwrap_or_default();
        setup.insert("players".into(), players.into());
        setup.into()
    }
}

fn stand_ins(ruleset: &Ruleset, count: usize) -> Vec<Value> {
    (1..=count.min(*ruleset.seats.end())).map(|seat| json!({"name": format!("Seat {seat}")})).collect()
}

/// A pre-game goes before the heats, and a heat before the final. Gives its place.
fn add(plan: &mut Plan, id: BookingId, kind: BookingKind) -> Result<usize, Problem> {
    if plan.bookings.len() >= BOOKING_LIMIT {
        return Err(Problem::refused("too-many-games", format!("A programme has {BOOKING_LIMIT} games at most.")));
    }
    let number = 1 + plan.bookings.iter().filter(|it| it.kind == kind).count();
    let (title, later): (_, &[_]) = match kind {
        BookingKind::PreGame => (format!("Pre-game {number}"), &[BookingKind::Heat, BookingKind::Final]),
        BookingKind::Heat => (format!("Heat {number}"), &[BookingKind::Final]),
        BookingKind::Final => ("The Final".into(), &[]),
        BookingKind::Other => (format!("Game {number}"), &[]),
    };
    let at = plan
        .bookings
        .iter()
        .position(|it| later.contains(&it.kind) && it.game.is_none())
        .unwrap_or(plan.bookings.len());
    plan.bookings.insert(at, Booking { id, kind, title: Name::known(title), size: USUAL_SIZE, ..Booking::default() });
    Ok(at)
}

fn read_time(time: &str) -> Result<Option<String>, Problem> {
    let read =
        || DateTime::strptime(TIME, time).ok().filter(|it| it.year() > 0).map(|it| it.strftime(TIME).to_string());
    let fault = || Problem::malformed("A time is a day, an hour and a minute, such as 2026-08-16T15:00.");
    (!time.is_empty()).then(|| read().ok_or_else(fault)).transpose()
}

/// A game with no time keeps its place.
fn sort_by_time(bookings: &mut [Booking]) {
    let mut timed: Vec<_> = bookings.iter().filter(|it| it.time.is_some()).cloned().collect();
    timed.sort_by(|a, b| a.time.cmp(&b.time));
    bookings.iter_mut().filter(|it| it.time.is_some()).zip(timed).for_each(|(place, booking)| *place = booking);
}

pub(super) fn move_up(plan: &mut Plan, id: BookingId) -> Result<(), Problem> {
    let at = plan.place_of(id)?;
    if let [.., earlier, later] = &mut plan.bookings[..=at] {
        if earlier.time.is_some() && later.time.is_some() {
            std::mem::swap(&mut earlier.time, &mut later.time);
        }
        std::mem::swap(earlier, later);
    }
    Ok(())
}

pub(super) fn enter_results(plan: &mut Plan, id: BookingId, placings: Vec<PersonId>) -> Result<(), Problem> {
    let at = plan.place_of(id)?;
    if plan.bookings[at].ruleset.is_some() {
        return Err(Problem::refused("on-the-hub", "That game is played on the hub, which has its result."));
    }
    for (place, id) in placings.iter().enumerate() {
        let name = &plan.accepted(*id)?.name;
        if placings[..place].contains(id) {
            return Err(Problem::refused("placed-twice", format!("{name} has two places.")));
        }
    }
    plan.bookings[at].placings = placings;
    Ok(())
}
