//! The list of people, and what each can do with their own code.

use std::net::IpAddr;
use std::time::Instant;

use adjudicator_live::access::Grant;
use adjudicator_types::{GameId, Name, PRONOUNS_LIMIT, Problem, Role};
use serde_json::json;

use super::{Weekend, no_event, not_blank};
use crate::change::{Newcomer, WeekendChange};
use crate::plan::{Arrival, Person, PersonId, Plan, Prize};
use crate::progress::Progress;

const PEOPLE_LIMIT: usize = 500;
const APPLICANT_LIMIT: usize = 100;
const FORMER_NAMES_KEPT: usize = 20;

impl Weekend {
    pub(super) fn add_people(&self, plan: &mut Plan, people: Vec<Newcomer>) -> Result<(), Problem> {
        if people.len() > PEOPLE_LIMIT {
            return Err(too_many());
        }
        for Newcomer { name, pronouns, prize } in people {
            let id =
                plan.called(&name).map(|known| known.id).map_or_else(|| enlist(plan, name, Arrival::Expected), Ok)?;
            let (pronouns, prize) =
                (pronouns.map(checked).transpose()?, self.checked_prize(prize.unwrap_or_default())?);
            let person = plan.person_mut(id)?;
            pronouns.filter(|it| !it.is_blank()).into_iter().for_each(|it| person.pronouns = it);
            Some(prize).filter(|it| !it.is_empty()).into_iter().for_each(|it| person.prize = it);
        }
        Ok(())
    }

    pub(super) async fn edit_person(
        &self,
        plan: &mut Plan,
        id: PersonId,
        name: Option<Name>,
        pronouns: Option<Name>,
        arrival: Option<Arrival>,
    ) -> Result<(), Problem> {
        let (pronouns, old) = (pronouns.map(checked).transpose()?, plan.person(id)?.name.clone());
        if let Some(name) = name.filter(|name| *name != old) {
            let name = not_blank(name, "A person needs a name.")?;
            if plan.called(&name).is_some_and(|other| other.id != id) {
                return Err(name_taken(&name));
            }
            self.rename_in_games(plan, id, &name).await?;
            let person = plan.person_mut(id)?;
            person.former_names.insert(0, std::mem::replace(&mut person.name, name));
            person.former_names.truncate(FORMER_NAMES_KEPT);
        }
        let person = plan.person_mut(id)?;
        pronouns.into_iter().for_each(|pronouns| person.pronouns = pronouns);
        person.arrival = arrival.unwrap_or(person.arrival);
        Ok(())
    }

    async fn rename_in_games(&self, plan: &Plan, id: PersonId, name: &Name) -> Result<(), Problem> {
        for booked in Progress::of(plan, &self.games).all {
            if let Some((game, seat)) = booked.game.as_ref().zip(booked.part_of(id).and_then(|it| it.seat.as_ref())) {
                self.command(&game.heading.id, json!({"type": "rename", "player": seat, "name": name})).await?;
            }
        }
        Ok(())
    }

    /// Lists somebody for the organiser to accept, and gives their device its token. The same device may ask again.
    pub async fn sign_up(
        &self,
        name: Name,
        pronouns: Name,
        device: &str,
        from: IpAddr,
    ) -> Result<(String, Grant), Problem> {
        if !self.sign_ups.take(from, Instant::now()) {
            return Err(Problem::too_fast("Too many have signed up from this device. Wait a minute."));
        }
        let _changing = self.changing.lock().await;
        let mut plan = Plan::clone(&*self.plan().ok_or_else(no_event)?);
        let known = plan.called(&name).map(|known| known.id);
        let closed = Problem::refused("sign-ups-closed", "Signing up is closed. Ask the organiser.");
        // While it is closed, the answer must not say who is on the list.
        let refusal = if plan.takes_sign_ups { name_taken(&name) } else { closed.clone() };
        let id = match known {
            Some(id) => id,
            None => {
                let waiting = plan.people.iter().filter(|person| person.arrival == Arrival::Applied).count();
                if !plan.takes_sign_ups || waiting >= APPLICANT_LIMIT {
                    return Err(closed);
                }
                let id = enlist(&mut plan, name, Arrival::Applied)?;
                plan.person_mut(id)?.pronouns = checked(pronouns)?;
                self.save(plan).await?;
                id
            }
        };
        let pass = self.access.event_passes().await?.into_iter().find(|pass| pass.grant == id.grant());
        // Knowing a name must not be enough to take a code that is waiting for its owner.
        let pass = pass.filter(|pass| known.is_none() || pass.is_held_by(device)).ok_or(refusal)?;
        self.access.join(pass.code, device, from).await
    }

    pub async fn check_in(&self, grant: &Grant, is_here: bool) -> Result<(), Problem> {
        let plan = self.plan.get();
        let person = plan.holder_of(grant).filter(|person| person.arrival != Arrival::Applied);
        let person =
            person.ok_or_else(|| Problem::forbidden("That is for somebody whom the organiser has listed."))?.id;
        let arrival = Some(if is_here { Arrival::CheckedIn } else { Arrival::Expected });
        self.change(WeekendChange::EditPerson { person, name: None, pronouns: None, arrival }).await
    }

    /// Turns a token for the event into one for a game of its programme.
    pub async fn enter(&self, token: &str, game: GameId) -> Result<(String, Grant), Problem> {
        let grant_in_game = |grant: &Grant| {
            let plan = self.plan.get();
            let progress = Progress::of(&plan, &self.games);
            let booked = progress.all.iter().find(|it| it.game.as_ref().is_some_and(|it| it.heading.id == game));
            let booked = booked.ok_or_else(|| Problem::not_found(format!("The programme has no game {game}.")))?;
            let seat = plan.holder_of(grant).and_then(|person| booked.part_of(person.id)?.seat.clone());
            match grant.role == Role::Player && seat.is_none() {
                true => Err(Problem::forbidden("You have no seat in that game.")),
                false => Ok(Grant { role: grant.role, game: Some(game), seat }),
            }
        };
        self.access.derive(token, grant_in_game).await
    }

    pub(super) fn checked_prize(&self, mut prize: Prize) -> Result<Prize, Problem> {
        let kinds: Vec<_> =
            self.games.registry().rulesets.iter().flat_map(|it| it.prizes).map(|kind| kind.key).collect();
        prize.retain(|_, count| *count > 0);
        match prize.keys().all(|kind| kinds.contains(&kind.as_str())) {
            true => Ok(prize),
            false => Err(Problem::refused("bad-prize", format!("A prize is made of: {}.", kinds.join(", ")))),
        }
    }
}

fn enlist(plan: &mut Plan, name: Name, arrival: Arrival) -> Result<PersonId, Problem> {
    if plan.people.len() >= PEOPLE_LIMIT {
        return Err(too_many());
    }
    plan.last_person += 1;
    let (id, name) = (PersonId(plan.last_person), not_blank(name, "A person needs a name.")?);
    let (former_names, pronouns, prize) = Default::default();
    plan.people.push(Person { id, name, former_names, pronouns, arrival, prize });
    Ok(id)
}

fn checked(pronouns: Name) -> Result<Name, Problem> {
    let too_long = || Problem::refused("too-long", format!("Pronouns take {PRONOUNS_LIMIT} characters at most."));
    Some(pronouns).filter(Name::could_be_pronouns).ok_or_else(too_long)
}

fn too_many() -> Problem {
    Problem::refused("too-many-people", format!("An event lists {PEOPLE_LIMIT} people at most."))
}

fn name_taken(name: &Name) -> Problem {
    let detail =
        format!("{name} is on the list already. The organiser has their code; anybody else needs another name.");
    Problem::refused("name-taken", detail)
}
