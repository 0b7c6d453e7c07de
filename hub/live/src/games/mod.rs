//! Every game that a hub has.

mod bin;
mod devices;
mod forgetting;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use adjudicator_engine::{AnyGame, Status};
use adjudicator_types::{GameId, Name, Problem, new_token, random_letters};
use parking_lot::RwLock;
use rusqlite::Connection;
use serde_json::Value;
use tokio::sync::{Mutex, broadcast, watch};

use crate::access::Access;
use crate::answers::{self, Answer, Key};
use crate::archive::{Archive, Heading, SavedGame};
use crate::binding::{Binding, Bound};
use crate::blocking::blocking;
use crate::game::{CommandResult, LiveGame, Request, Save, Services, no_such_game};
use crate::redactions::SavedRedaction;
use crate::registry::Registry;
use crate::store::{Store, settings};
use crate::{calendar, stored_games};

const GAME_LIMIT: usize = 10_000;
const SAVES_KEPT: usize = 256;
const BINDING: &str = "buttons";

pub struct Games {
    /// A random id for this run of the hub, so that a reconnecting reader knows whether its `seq` is still valid.
    pub run: String,
    services: Services,
    open: RwLock<Open>,
    bound: watch::Sender<Bound>,
    /// While an event says which game is next, no game takes the devices by itself.
    pub are_devices_reserved: AtomicBool,
    /// Games are added or deleted, and the buttons are bound, one at a time.
    changing: Mutex<()>,
}

#[derive(Default)]
struct Open {
    oldest_first: Vec<Arc<LiveGame>>,
    /// A stored game that could not be opened has the reason instead.
    by_id: HashMap<GameId, Result<Arc<LiveGame>, String>>,
}

impl Games {
    pub async fn load(store: &Store, access: Arc<Access>, registry: Registry) -> Result<Self, Problem> {
        let services = Services { store: store.clone(), access, registry, saves: broadcast::Sender::new(SAVES_KEPT) };
        let (open, bound, are_devices_reserved, changing) = Default::default();
        let games = Self { run: random_letters(8), services, open, bound, are_devices_reserved, changing };
        let redactions = games.redactions().await;
        for heading in store.read(stored_games::headings).await? {
            games.reopen(heading, &redactions, |_| {}).await?;
        }
        let binding: Binding = store.read(|db| settings::or_default(db, BINDING)).await?;
        games.publish_binding(Bound { game: binding.game.as_ref().and_then(|id| games.get(id).ok()), binding });
        Ok(games)
    }

    async fn reopen(
        &self,
        heading: Heading,
        redactions: &Arc<[SavedRedaction]>,
        prepare: impl FnOnce(&Arc<LiveGame>),
    ) -> Result<(), Problem> {
        let id = heading.id.clone();
        let archive = self.services.store.read(|db| Ok(stored_games::load(db, heading))).await?;
        match archive.map_err(|error| error.to_string()).and_then(|archive| archive.replay(self.registry())) {
            Ok(saved) => drop(self.start(saved, redactions, prepare).await),
            // One bad game must not keep the others from being played.
            Err(fault) => {
                tracing::error!("Game {id} cannot be opened, and is left as it is: {fault}");
                self.open.write().by_id.insert(id, Err(fault));
            }
        }
        Ok(())
    }

    pub fn registry(&self) -> Registry {
        self.services.registry
    }

    /// Every listed game's saves from now on. A reader that falls behind loses the oldest, and delays no game.
    pub fn saves(&self) -> broadcast::Receiver<Save> {
        self.services.saves.subscribe()
    }

    /// Returns once the store responds. The watchdog uses it to detect a hang.
    pub async fn ping_store(&self) {
        self.services.store.read(|_| Ok(())).await.ok();
    }

    pub fn is_empty(&self) -> bool {
        self.open.read().by_id.is_empty()
    }

    pub fn get(&self, id: &GameId) -> Result<Arc<LiveGame>, Problem> {
        let game = self.open.read().by_id.get(id).cloned();
        game.ok_or_else(|| no_such_game(id))?
            .map_err(|fault| Problem::internal("damaged-log", format!("Game {id} cannot be opened: {fault}.")))
    }

    pub fn newest_first(&self) -> Vec<Arc<LiveGame>> {
        self.open.read().oldest_first.iter().rev().cloned().collect()
    }

    /// The public games: the one that has the buttons, and then the others, newest first.
    pub fn public(&self) -> impl Iterator<Item = Arc<LiveGame>> + use<> {
        let mut games = self.newest_first();
        let bound = self.bound().game().map(|game| game.id.clone());
        games.sort_by_key(|game| Some(&game.id) != bound.as_ref());
        games.into_iter().filter(|game| !game.is_private())
    }

    /// Whether `submit` may have work to do after this command, which must not be left half done.
    pub fn has_sequel(game: &LiveGame, request: &Request) -> bool {
        request.is_redaction() || game.saved().status() == Status::Setup
    }

    /// Gives a command, and then does whatever it means for other games.
    pub async fn submit(&self, game: &Arc<LiveGame>, request: Request) -> CommandResult {
        let (is_redaction, before) = (request.is_redaction(), game.saved().status());
        let accepted = game.submit(request).await?;
        if is_redaction {
            self.redact_carried().await;
        }
        if (before, game.saved().status()) == (Status::Setup, Status::Playing) {
            self.offer_devices(game).await;
        }
        Ok(accepted)
    }

    /// Builds a game's opening state without storing it.
    pub async fn set_up(&self, ruleset: &str, setup: Value) -> Result<Box<dyn AnyGame>, Problem> {
        let ruleset = self.registry().ruleset(ruleset)?;
        Ok(blocking(move || (ruleset.create)(&setup, rand::random())).await?)
    }

    pub async fn create(
        &self,
        ruleset: String,
        title: Name,
        private: bool,
        setup: Value,
        key: Option<Key>,
    ) -> Result<GameId, Problem> {
        let _changing = self.changing.lock().await;
        if let Some(key) = key.clone()
            && let Some(again) = self.services.store.read(move |db| answers::recall(db, &key)).await?
        {
            return again;
        }
        let (state, id) = (self.set_up(&ruleset, setup).await?, self.unused_id().await?);
        let heading = Heading { id, ruleset, title, private, created: calendar::date() };
        self.add(SavedGame { heading, state }, key).await
    }

    /// Opens a game that has a store of its own, in memory. It is in no list, and gets no devices.
    pub async fn start_unstored(
        &self,
        ruleset: &str,
        title: Name,
        state: Box<dyn AnyGame>,
    ) -> Result<Arc<LiveGame>, Problem> {
        let store =
            Store::open(":memory:".as_ref()).map_err(|error| Problem::internal("no-store", error.to_string()))?;
        let heading = Heading {
            id: self.unused_id().await?,
            ruleset: ruleset.into(),
            title,
            private: false,
            created: calendar::date(),
        };
        let saved = SavedGame { heading, state };
        let saved = store.write(|db| stored_games::insert(db, &saved).map(|()| saved)).await?;
        // Its codes are numbered afresh, so the hub's own must not be ended in their place.
        let access = Arc::new(Access::load(store.clone(), &new_token()).await?);
        let services = Services { store, access, registry: self.registry(), saves: broadcast::Sender::new(1) };
        let game = LiveGame::start(saved, services).await;
        self.open.write().by_id.insert(game.id.clone(), Ok(game.clone()));
        Ok(game)
    }

    pub async fn drop_unstored(&self, game: &LiveGame) {
        self.open.write().by_id.remove(&game.id);
        game.stop().await;
    }

    async fn unused_id(&self) -> Result<GameId, Problem> {
        loop {
            let id = GameId::random();
            if !self.open.read().by_id.contains_key(&id) && !self.is_stored(id.clone()).await? {
                return Ok(id);
            }
        }
    }

    async fn is_stored(&self, id: GameId) -> Result<bool, Problem> {
        self.services.store.read(move |db| stored_games::exists(db, &id)).await
    }

    pub async fn import(&self, file: Vec<u8>) -> Result<GameId, Problem> {
        let registry = self.registry();
        let saved = blocking(move || Archive::read(&file)?.replay(registry)).await;
        let saved = saved.map_err(|fault| Problem::malformed(format!("The file cannot be imported: {fault}.")))?;
        let _changing = self.changing.lock().await;
        let id = &saved.heading.id;
        let is_open = self.open.read().by_id.contains_key(id);
        if is_open || self.is_stored(id.clone()).await? {
            let place = if is_open { "" } else { ", in its bin" };
            return Err(Problem::conflict("game-exists", format!("This hub already has game {id}{place}.")));
        }
        self.add(saved, None).await
    }

    async fn add(&self, saved: SavedGame, key: Option<Key>) -> Result<GameId, Problem> {
        if self.open.read().by_id.len() >= GAME_LIMIT {
            return Err(Problem::refused("too-many-games", format!("A hub keeps {GAME_LIMIT} games at most.")));
        }
        // Unused buttons are bound to the new game, so that an organiser with one game never has to bind them.
        let binding = (self.are_devices_free() && !saved.is_finished()).then(|| self.binding_for(Some(&saved)));
        let save = move |db: &Connection| {
            stored_games::insert(db, &saved)?;
            key.iter().try_for_each(|key| answers::remember(db, key, &Answer::Accepted(&saved.heading.id)))?;
            binding.iter().try_for_each(|binding| settings::set(db, BINDING, binding))?;
            Ok((saved, binding))
        };
        let (saved, binding) = self.services.store.write(save).await?;
        let game = self.start(saved, &self.redactions().await, |_| {}).await;
        if let Some(binding) = binding {
            self.publish_binding(Bound { game: Some(game.clone()), binding });
        }
        Ok(game.id.clone())
    }

    async fn start(
        &self,
        saved: SavedGame,
        redactions: &Arc<[SavedRedaction]>,
        prepare: impl FnOnce(&Arc<LiveGame>),
    ) -> Arc<LiveGame> {
        let game = LiveGame::start(saved, self.services.clone()).await;
        // The hub may have stopped after another game's redaction but before applying it to this one.
        game.redact_carried(redactions.clone()).await;
        game.update_presence(|presence| presence.lacks_devices = true);
        prepare(&game);
        let mut open = self.open.write();
        open.oldest_first.push(game.clone());
        open.by_id.insert(game.id.clone(), Ok(game.clone()));
        game
    }
}
