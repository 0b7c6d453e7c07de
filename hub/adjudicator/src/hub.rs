//! Everything that one running hub holds.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use crate::rulesets::RULESETS;
use adjudicator_engine::{AnyGame, Ruleset};
use adjudicator_types::Name;
use anyhow::Context;
use axum::http::StatusCode;
use parking_lot::RwLock;
use rusqlite::Connection;
use serde_json::Value;

use crate::access::{Access, random_letters};
use crate::annals::Annals;
use crate::archive::{Archive, Heading};
use crate::backup::{Backups, Schedule};
use crate::board::Board;
use crate::buttons::{Binding, Buttons};
use crate::calendar::Zones;
use crate::checks::PowerWatch;
use crate::feed::Edition;
use crate::floors::Floors;
use crate::folder::Folder;
use crate::gallery::{Gallery, PolledFeeds};
use crate::game::{self, Game, GameId};
use crate::gate::{Limits, Lobby};
use crate::network::{Address, Network};
use crate::pads::Pads;
use crate::problem::Problem;
use crate::screens::Screens;
use crate::show::Phrasebook;
use crate::store::answers::{self, Answer, Key};
use crate::store::{Store, games, passes, settings};
use crate::uplink::Uplink;

const GAME_LIMIT: usize = 10_000;
const BINDING: &str = "buttons";

/// What the hub is to its computer.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// One program among others, as on a laptop.
    Guest,
    Appliance,
    Demo,
}

pub struct Hub {
    pub access: Access,
    pub buttons: Buttons,
    pub board: Board,
    pub pads: Arc<Pads>,
    pub backups: Arc<Backups>,
    pub network: Network,
    pub phrasebook: Phrasebook,
    pub floors: Floors,
    pub zones: Zones,
    pub screens: Screens,
    pub annals: Annals,
    pub gallery: Gallery,
    pub polled_feeds: PolledFeeds,
    pub lobby: Arc<Lobby>,
    pub uplink: Uplink,
    /// Different at every start, so that a returning reader knows whether its `seq` means the same here.
    pub run: String,
    /// A demo hands its roles to anybody who asks.
    pub is_demo: bool,
    pub is_appliance: bool,
    pub power: PowerWatch,
    pub asked_to_stop: tokio::sync::Notify,
    store: Store,
    games: RwLock<Games>,
    /// Games are added, and buttons bound, one at a time.
    arranging: tokio::sync::Mutex<()>,
    folder: Arc<Folder>,
}

#[derive(Default)]
struct Games {
    oldest_first: Vec<Arc<Game>>,
    /// With the reason, for a game that is stored but would not open.
    by_id: HashMap<GameId, Result<Arc<Game>, String>>,
}

impl Hub {
    pub async fn open(
        folder: Arc<Folder>,
        wiring: Option<&Path>,
        address: Address,
        schedule: Schedule,
        purpose: Purpose,
        limits: Limits,
    ) -> anyhow::Result<Arc<Self>> {
        let wiring = folder.wiring(wiring)?;
        let store = Store::open(&folder.database())?;
        let buttons = Buttons::start(wiring.clone());
        // A laptop's sticks are its owner's business, and a snapshot holds every code.
        let uses_sticks = buttons.bench.is_none();
        let hub = Self {
            backups: Backups::new(folder.path(), schedule, uses_sticks, store.clone()),
            annals: Annals::default(),
            gallery: Gallery::open(limits.spectators).context("cannot start the spectators' threads")?,
            polled_feeds: PolledFeeds::default(),
            lobby: Lobby::new(limits),
            uplink: Uplink::new(store.clone()),
            floors: Floors(store.clone()),
            zones: Zones::load(store.clone()).await?,
            access: Access::load(store.clone(), &folder.organiser_token()?).await?,
            board: Board::new(&wiring, buttons.bench.is_some()),
            pads: Pads::start(store.clone(), &buttons),
            buttons,
            network: Network::load(store.clone(), address).await?,
            phrasebook: Phrasebook::load(store.clone()).await?,
            screens: Screens::load(store.clone()).await?,
            run: random_letters(8),
            is_demo: purpose == Purpose::Demo,
            is_appliance: purpose == Purpose::Appliance,
            power: PowerWatch::find(),
            asked_to_stop: Default::default(),
            store,
            games: RwLock::default(),
            arranging: tokio::sync::Mutex::default(),
            folder,
        };
        for heading in hub.store.read(games::headings).await.context("cannot read the list of games")? {
            let id = heading.id.clone();
            let archive = hub.store.read(|db| games::load(db, heading)).await.map_err(|error| error.to_string());
            match archive.and_then(Archive::replay) {
                Ok((heading, table)) => drop(hub.open_game(Edition { heading, table }).await),
                // One bad game must not keep the others from being played.
                Err(fault) => {
                    tracing::error!("Game {id} cannot be opened, and is left as it is: {fault}");
                    hub.games.write().by_id.insert(id, Err(fault));
                }
            }
        }
        let binding: Binding = hub.store.read(|db| settings::or_default(db, BINDING)).await?;
        let game = binding.game.as_ref().and_then(|id| hub.game(id).ok());
        hub.buttons.bind(game, binding);
        Ok(Arc::new(hub))
    }

    pub fn data(&self) -> &Path {
        self.folder.path()
    }

    pub fn is_claimed(&self) -> bool {
        self.access.has_an_organiser() || !self.games.read().by_id.is_empty()
    }

    /// Returns unless the store has hung.
    pub async fn store_answers(&self) {
        self.store.read(|_| Ok(())).await.ok();
    }

    pub fn game(&self, id: &GameId) -> Result<Arc<Game>, Problem> {
        let game = self.games.read().by_id.get(id).cloned();
        game.ok_or_else(|| Problem::not_found(format!("There is no game {id} on this hub.")))?.map_err(|fault| {
            Problem::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                "damaged-log",
                format!("Game {id} cannot be opened: {fault}."),
            )
        })
    }

    pub fn games_newest_first(&self) -> Vec<Arc<Game>> {
        self.games.read().oldest_first.iter().rev().cloned().collect()
    }

    /// The public game that has the buttons, or else the newest.
    pub fn current_game(&self) -> Option<GameId> {
        let mut games = self.buttons.game().into_iter().chain(self.games_newest_first());
        games.find(|game| !game.feed.edition().heading.private).map(|game| game.id.clone())
    }

    /// A game as it would begin, kept nowhere.
    pub async fn lay_table(ruleset: &str, setup: Value) -> Result<Box<dyn AnyGame>, Problem> {
        let ruleset = ruleset_named(ruleset)?;
        Ok(aside(move || (ruleset.create)(&setup, rand::random())).await?)
    }

    pub async fn create(
        &self,
        ruleset: String,
        title: Name,
        private: bool,
        setup: Value,
        key: Option<Key>,
    ) -> Result<GameId, Problem> {
        let _arranging = self.arranging.lock().await;
        if let Some(key) = key.clone()
            && let Some(again) = self.store.read(move |db| answers::recall(db, &key)).await?
        {
            return again;
        }
        let table = Self::lay_table(&ruleset, setup).await?;
        let mut id = GameId::random();
        while self.games.read().by_id.contains_key(&id) {
            id = GameId::random();
        }
        self.add(Edition { heading: Heading { id, ruleset, title, private, created: game::date() }, table }, key).await
    }

    pub async fn import(&self, file: Vec<u8>) -> Result<GameId, Problem> {
        let replayed = aside(move || Archive::read(&file).and_then(Archive::replay)).await;
        let (heading, table) =
            replayed.map_err(|fault| Problem::malformed(format!("The file cannot be imported: {fault}.")))?;
        let _arranging = self.arranging.lock().await;
        if self.games.read().by_id.contains_key(&heading.id) {
            return Err(Problem::new(
                StatusCode::CONFLICT,
                "game-exists",
                format!("This hub already has game {}.", heading.id),
            ));
        }
        self.add(Edition { heading, table }, None).await
    }

    async fn add(&self, edition: Edition, key: Option<Key>) -> Result<GameId, Problem> {
        if self.games.read().by_id.len() >= GAME_LIMIT {
            return Err(Problem::refused("too-many-games", format!("A hub keeps {GAME_LIMIT} games at most.")));
        }
        // Idle buttons go to the new game, so that an organiser with one game never has to think of them.
        let takes_buttons = self.buttons.are_idle() && !edition.table.is_finished();
        let id = edition.heading.id.clone();
        let save = move |db: &Connection| {
            let id = &edition.heading.id;
            save_new_game(db, &edition.heading, &*edition.table)?;
            key.map(|key| answers::remember(db, &key, &Answer::Accepted(id))).transpose()?;
            takes_buttons
                .then(|| settings::set(db, BINDING, &Binding { game: Some(id.clone()), ..Binding::default() }))
                .transpose()?;
            Ok(edition)
        };
        let game = self.open_game(self.store.write(save).await?).await;
        if takes_buttons {
            self.buttons.bind(Some(game), Binding::default());
        }
        Ok(id)
    }

    async fn open_game(&self, edition: Edition) -> Arc<Game> {
        let game = Game::open(self.store.clone(), self.access.door(), edition, &self.phrasebook).await;
        let mut games = self.games.write();
        games.oldest_first.push(game.clone());
        games.by_id.insert(game.id.clone(), Ok(game.clone()));
        game
    }

    pub async fn bind_buttons(&self, binding: Binding) -> Result<(), Problem> {
        let _arranging = self.arranging.lock().await;
        let game = binding.game.as_ref().map(|id| self.game(id)).transpose()?;
        self.buttons.check(game.as_deref(), binding.seats.as_deref().unwrap_or_default())?;
        let saved = self.store.write(move |db| settings::set(db, BINDING, &binding).map(|()| binding)).await?;
        self.buttons.bind(game, saved);
        Ok(())
    }
}

pub fn ruleset_named(name: &str) -> Result<&'static Ruleset, Problem> {
    crate::rulesets::named(name).ok_or_else(|| {
        let known: Vec<_> = RULESETS.iter().map(|ruleset| ruleset.name).collect();
        Problem::refused("unknown-ruleset", format!("`ruleset` is one of: {}.", known.join(", ")))
    })
}

pub fn save_new_game(db: &Connection, heading: &Heading, table: &dyn AnyGame) -> rusqlite::Result<()> {
    games::insert(db, heading, table)?;
    passes::issue_for(db, &heading.id, table)
}

/// Runs long work where it delays no game.
pub async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
