//! Forgets a person in every game, whether or not there is an event.

use adjudicator_engine::{Holder, Redaction};
use adjudicator_live::background;
use adjudicator_live::game::LiveGame;
use adjudicator_live::store::settings;
use adjudicator_types::{GameId, Name, Problem};
use rusqlite::Connection;
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{SETTING, Weekend, not_blank};
use crate::plan::Plan;

const MENTION_LIMIT: usize = 200;

/// Where a name is found.
#[derive(Serialize, TS, ToSchema)]
pub struct Traces {
    /// Whether it is on the event's list.
    pub listed: bool,
    /// Newest first.
    pub games: Vec<GameTraces>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct GameTraces {
    pub id: GameId,
    pub title: Name,
    /// What the game now calls each of its players who has gone by the name.
    pub players: Vec<Name>,
    /// Up to 200 comments and other texts that may be about them. Forgetting leaves these alone.
    pub mentions: Vec<String>,
}

fn holders_called<'a>(holders: &'a [Holder], names: &'a [Name]) -> impl Iterator<Item = &'a Holder> {
    holders.iter().filter(|holder| holder.names().any(|own| names.iter().any(|name| name.is_like(own))))
}

fn traces_in(game: &LiveGame, names: &[Name]) -> Option<GameTraces> {
    let saved = game.saved();
    let (title, holders) = (saved.heading.title.clone(), Vec::from_iter(holders_called(saved.holders(), names)));
    let all_names: Vec<_> = holders.iter().flat_map(|it| it.names()).chain(names).cloned().collect();
    let mut mentions = saved.mentions(&all_names, [game.attachment.texts(), vec![title.as_str().into()]].concat());
    mentions.truncate(MENTION_LIMIT);
    let players: Vec<_> = holders.iter().map(|holder| holder.name.clone()).collect();
    (!players.is_empty() || !mentions.is_empty()).then(|| GameTraces { id: game.id.clone(), title, players, mentions })
}

impl Weekend {
    /// The name, and any that the event's list once had for the same person and has for nobody now.
    fn names_for(&self, name: Name) -> Result<Vec<Name>, Problem> {
        let (plan, name) = (self.plan.get(), not_blank(name, "Give the name to look for.")?);
        let former = plan.called(&name).into_iter().flat_map(|person| &person.former_names);
        Ok(former.filter(|name| plan.called(name).is_none()).cloned().chain([name.clone()]).collect())
    }

    pub async fn traces(&self, name: Name) -> Result<Traces, Problem> {
        let mut traces = Traces { listed: self.plan.get().called(&name).is_some(), games: vec![] };
        let names = self.names_for(name)?;
        for summary in self.games.newest_first() {
            let (game, names) = match self.games.open(&summary.heading.id).await {
                Ok(game) => (game, names.clone()),
                // It has been deleted meanwhile, or has turned out to be damaged.
                Err(_) if self.games.summary(&summary.heading.id).is_err() => continue,
                Err(problem) => return Err(problem),
            };
            traces.games.extend(background::REPLAYS.run(move || traces_in(&game, &names)).await?);
        }
        Ok(traces)
    }

    /// The `spared` games are those of a namesake.
    pub async fn forget(&self, name: Name, spared: Vec<GameId>) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        let names = self.names_for(name.clone())?;
        for game in self.games.newest_first().iter().filter(|game| !spared.contains(&game.heading.id)) {
            let holders = game.read_details().holders;
            for Holder { seat, since, .. } in holders_called(&holders, &names).collect::<Vec<_>>() {
                self.command(&game.heading.id, json!({"type": "anonymise", "player": seat, "since": since})).await?;
            }
        }
        // This cleans the stored plan too, so the one in memory is all that is left.
        self.games.forget_elsewhere(&names, spared).await?;
        let mut plan = Plan::clone(&self.plan.get());
        remove(&mut plan, &Redaction::of_person(&names, None, [0; 32]));
        self.save(plan).await
    }
}

fn remove(plan: &mut Plan, names: &Redaction) {
    plan.remove_people(|person| names.matches(person.name.as_str()));
    plan.people.iter_mut().for_each(|person| person.former_names.retain(|name| !names.matches(name.as_str())));
}

/// Takes a person off the list in a database, which may be an old copy.
pub fn forget_stored(db: &Connection, names: &Redaction) -> rusqlite::Result<()> {
    let before: Plan = settings::or_default(db, SETTING)?;
    let mut plan = before.clone();
    remove(&mut plan, names);
    if plan == before { Ok(()) } else { settings::set(db, SETTING, &plan) }
}
