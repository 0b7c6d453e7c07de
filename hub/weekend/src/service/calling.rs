//! Makes a booking's game when its turn comes, and changes who plays in it.

use adjudicator_types::{GameId, Name, Problem};
use serde_json::{Value, json};

use super::{Weekend, no_event};
use crate::plan::{Arrival, BookingId, BookingKind, Person, PersonId, Plan};
use crate::progress::{Booked, BookingStage, Progress};

type Paid = Vec<(PersonId, Option<BookingId>)>;

impl Weekend {
    /// Makes the game, unless that is done. In the hall it gets the devices, and so the screens and the spectators.
    pub async fn call(&self, id: BookingId) -> Result<GameId, Problem> {
        let _changing = self.changing.lock().await;
        let before = self.plan().ok_or_else(no_event)?;
        let (progress, at) = (Progress::of(&before, &self.games), before.place_of(id)?);
        let booked = &progress.all[at];
        let in_its_room =
            progress.all.iter().filter(|it| it.booking.id != id && it.booking.room.is_like(&booked.booking.room));
        if let Some(other) = in_its_room.into_iter().find(|it| it.stage == BookingStage::Playing) {
            return Err(Problem::refused(
                "room-in-use",
                format!("{} is still being played. Finish it first.", other.title()),
            ));
        }
        let game = match &booked.game {
            Some(_) if booked.stage == BookingStage::Done => return Err(is_over(booked)),
            Some(game) => game.heading.id.clone(),
            None => {
                let mut plan = Plan::clone(&before);
                let (game, paid) = self.make_game(&progress, booked).await?;
                let booking = &mut plan.bookings[at];
                (booking.game, booking.paid) = (Some(game.clone()), paid);
                booking.players = booked.people().map(|person| person.id).collect();
                self.save(plan).await?;
                game
            }
        };
        if booked.booking.room.is_blank() {
            self.games.move_devices(&self.games.open(&game).await?).await?;
        }
        Ok(game)
    }

    async fn make_game<'a>(&self, progress: &Progress<'a>, booked: &Booked<'a>) -> Result<(GameId, Paid), Problem> {
        let (booking, title) = (booked.booking, booked.title());
        let off_the_hub = || Problem::refused("off-the-hub", format!("{title} is played without the hub."));
        let ruleset = booking.ruleset.as_deref().ok_or_else(off_the_hub)?;
        if booked.players.is_empty() {
            let advice = match booking.kind {
                BookingKind::Heat => "Draw the heats first",
                BookingKind::Final => "Finish the heats first, or choose them yourself",
                _ => "Add them first",
            };
            return Err(Problem::refused("no-players", format!("{title} has no players. {advice}.")));
        }
        let mut paid = vec![];
        let players = booked.people().map(|person| self.entrant(progress, ruleset, person, &mut paid)).collect();
        let setup = progress.plan.setup_for(ruleset, players);
        Ok((self.games.create(ruleset.into(), title.clone(), booking.private, setup, None).await?, paid))
    }

    /// A player for a setup, with whichever prizes they are owed, if the game takes any.
    fn entrant<'a>(&self, progress: &Progress<'a>, ruleset: &str, person: &'a Person, paid: &mut Paid) -> Value {
        let kinds = self.games.registry().ruleset(ruleset).map_or(&[][..], |it| it.prizes);
        let (sources, mut prize) = progress.prizes_paid_in(person, None);
        prize.retain(|key, _| kinds.iter().any(|kind| kind.key == key));
        if prize.is_empty() {
            return json!({"name": person.name});
        }
        paid.extend(sources.into_iter().map(|source| (person.id, source)));
        json!({"name": person.name, "prize": prize})
    }

    pub(super) async fn seat(
        &self,
        plan: &mut Plan,
        id: BookingId,
        leaver: Option<Name>,
        newcomer: Option<PersonId>,
    ) -> Result<(), Problem> {
        let before = plan.clone();
        let (progress, at) = (Progress::of(&before, &self.games), before.place_of(id)?);
        let (booked, newcomer) = (&progress.all[at], newcomer.map(|id| before.accepted(id)).transpose()?);
        let place = self.place_to_fill(booked, leaver, newcomer)?;
        let leaver = booked.players.get(place).and_then(|player| player.person).map(|person| person.id);

        match (&booked.game, booked.stage) {
            (_, BookingStage::Done) => return Err(is_over(booked)),
            (None, _) => {}
            (Some(game), BookingStage::Called) => {
                let paid = &mut plan.bookings[at].paid;
                paid.retain(|(person, _)| Some(*person) != leaver);
                let entrant = newcomer.map(|person| self.entrant(&progress, &game.heading.ruleset, person, paid));
                let setup = reseated(self.games.open(&game.heading.id).await?.saved().setup(), place, entrant);
                self.command(&game.heading.id, json!({"type": "set-up", "setup": setup})).await?;
            }
            (Some(game), _) => {
                let under_way =
                    "The game is under way, so a seat can only be handed over. Its console seats latecomers.";
                let swap =
                    booked.players.get(place).zip(newcomer).ok_or_else(|| Problem::refused("started", under_way))?;
                self.command(
                    &game.heading.id,
                    json!({"type": "hand-over", "player": swap.0.seat, "name": swap.1.name}),
                )
                .await?;
            }
        }

        let mut players: Vec<_> = booked.players.iter().map(|player| player.person.map(|person| person.id)).collect();
        players.splice(place..players.len().min(place + 1), [newcomer.map(|person| person.id)]);
        plan.bookings[at].players = players.into_iter().flatten().collect();
        let Some(newcomer) = newcomer else { return Ok(()) };
        // Nobody plays two heats, so one who comes from a later heat leaves their place there to the one they replace.
        let is_later_heat =
            |it: &Booked| it.is_a(BookingKind::Heat) && it.stage == BookingStage::Planned && it.booking.id != id;
        for (other, _) in plan
            .bookings
            .iter_mut()
            .zip(&progress.all)
            .filter(|(_, it)| booked.is_a(BookingKind::Heat) && is_later_heat(it))
        {
            other.players =
                other.players.iter().filter_map(|id| if *id == newcomer.id { leaver } else { Some(*id) }).collect();
        }
        if booked.game.is_some() {
            plan.person_mut(newcomer.id)?.arrival = Arrival::CheckedIn;
            leaver
                .into_iter()
                .try_for_each(|id| plan.person_mut(id).map(|person| person.arrival = Arrival::Expected))?;
        }
        Ok(())
    }

    /// The leaver's place among the players, or else the place after the last.
    fn place_to_fill(
        &self,
        booked: &Booked,
        leaver: Option<Name>,
        newcomer: Option<&Person>,
    ) -> Result<usize, Problem> {
        let (title, count) = (booked.title(), booked.players.len());
        if let Some(Person { name, .. }) = newcomer.filter(|person| booked.part_of(person.id).is_some()) {
            return Err(Problem::refused("seated", format!("{name} is in {title} already.")));
        }
        let ruleset = booked.booking.ruleset.as_ref().map(|name| self.games.registry().ruleset(name)).transpose()?;
        match leaver {
            Some(name) => booked
                .players
                .iter()
                .position(|player| player.name == name)
                .ok_or_else(|| Problem::refused("not-seated", format!("{name} is no longer in {title}."))),
            None if newcomer.is_none() => Err(Problem::malformed("Name a `leaver`, a `newcomer` or both.")),
            None if ruleset.is_some_and(|it| count >= *it.seats.end()) => {
                Err(Problem::refused("too-many-players", format!("{title} seats {count} at most.")))
            }
            None => Ok(count),
        }
    }
}

/// A replacement takes over what goes with the seat, such as its home. With more or fewer players, the game settles
/// such things afresh.
fn reseated(mut setup: Value, place: usize, entrant: Option<Value>) -> Value {
    let mut players = setup["players"].as_array().cloned().unwrap_or_default();
    let is_own = |key: &str| key == "name" || key == "prize";
    match (players.get_mut(place).and_then(Value::as_object_mut), entrant) {
        (Some(seat), Some(Value::Object(entrant))) => {
            seat.retain(|key, _| !is_own(key));
            seat.extend(entrant);
        }
        (_, entrant) => {
            players.splice(place..players.len().min(place + 1), entrant);
            players.iter_mut().filter_map(Value::as_object_mut).for_each(|it| it.retain(|key, _| is_own(key)));
        }
    }
    setup["players"] = players.into();
    setup
}

fn is_over(booked: &Booked) -> Problem {
    Problem::refused("finished", format!("{} is over.", booked.title()))
}
