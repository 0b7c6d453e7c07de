//! Every game that a hub has.

mod bin;
mod catalogue;
mod devices;
mod forgetting;

use std::fs::File;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use adjudicator_engine::{AnyGame, Status};
use adjudicator_types::{GameId, Name, Problem, new_token, random_letters};
use rusqlite::Connection;
use serde_json::Value;
use tokio::sync::{Mutex, broadcast, watch};

use self::catalogue::Catalogue;
pub use self::catalogue::Turn;
use crate::access::Access;
use crate::answers::{self, Answer, Key};
use crate::archive::{Archive, Heading, SavedGame};
use crate::binding::{Binding, Bound};
use crate::blocking::{blocking, to_the_end};
use crate::game::{CommandResult, LiveGame, Request, Save, Services};
use crate::registry::Registry;
use crate::store::{IN_MEMORY, Store, settings};
use crate::summary::Summary;
use crate::{background, calendar, stored_games};

const GAME_LIMIT: usize = 10_000;
const SAVES_KEPT: usize = 256;
/// The most memory that a game takes for each byte of its export.
const MEMORY_OF_AN_EXPORTED_BYTE: usize = 8;
const BINDING: &str = "buttons";

pub struct Games {
    /// A random id for this run of the hub, so that a reconnecting reader knows whether its `seq` is still valid.
    pub run: String,
    catalogue: Arc<Catalogue>,
    bound: watch::Sender<Bound>,
    /// While an event says which game is next, no game takes the devices by itself.
    pub are_devices_reserved: AtomicBool,
    /// Games are added or deleted, and the buttons are bound, one at a time. It is taken before a [`Turn`].
    changing: Mutex<()>,
}

impl Games {
    pub async fn load(store: &Store, access: Arc<Access>, registry: Registry) -> Result<Self, Problem> {
        let services = Services { store: store.clone(), access, registry, saves: broadcast::Sender::new(SAVES_KEPT) };
        let (catalogue, (bound, are_devices_reserved, changing)) = (Catalogue::new(services), Default::default());
        catalogue.list_stored(&catalogue.turn().await, store.read(stored_games::headings).await?).await?;
        let games = Self { run: random_letters(8), catalogue, bound, are_devices_reserved, changing };
        let binding: Binding = store.read(|db| settings::or_default(db, BINDING)).await?;
        let game = async { games.open(binding.game.as_ref()?).await.ok() }.await;
        games.publish_binding(Bound { game, binding });
        Ok(games)
    }

    /// Goes through the closed games once, at a low priority, so that a damaged one is named before it is wanted.
    pub async fn check_closed(&self) {
        self.redact_carried().await;
        for summary in self.newest_first() {
            self.catalogue.check(&summary.heading.id).await.ok();
        }
    }

    pub fn registry(&self) -> Registry {
        self.catalogue.services.registry
    }

    fn store(&self) -> &Store {
        &self.catalogue.services.store
    }

    /// Every listed game's saves from now on. A reader that falls behind loses the oldest, and delays no game.
    pub fn saves(&self) -> broadcast::Receiver<Save> {
        self.catalogue.services.saves.subscribe()
    }

    /// Returns once the store responds. The watchdog uses it to detect a hang.
    pub async fn ping_store(&self) {
        self.store().read(|_| Ok(())).await.ok();
    }

    pub fn is_empty(&self) -> bool {
        self.catalogue.count() == 0
    }

    /// A game stays open for as long as anybody holds it.
    pub async fn open(&self, id: &GameId) -> Result<Arc<LiveGame>, Problem> {
        self.catalogue.open(id, catalogue::LIMIT).await
    }

    pub async fn open_for_spectators(&self, id: &GameId) -> Result<Arc<LiveGame>, Problem> {
        self.catalogue.open(id, catalogue::SPECTATORS_LIMIT).await
    }

    pub fn all_open(&self) -> Vec<Arc<LiveGame>> {
        self.catalogue.all_open()
    }

    pub fn if_open(&self, id: &GameId) -> Option<Arc<LiveGame>> {
        self.catalogue.if_open(id)
    }

    pub fn summary(&self, id: &GameId) -> Result<Arc<Summary>, Problem> {
        self.catalogue.summary(id)
    }

    pub fn newest_first(&self) -> Vec<Arc<Summary>> {
        self.catalogue.newest_first()
    }

    /// The public games: the one that has the buttons, and then the others, newest first.
    pub fn public(&self) -> impl Iterator<Item = GameId> + use<> {
        let mut games = self.newest_first();
        let bound = self.bound().game().map(|game| game.id.clone());
        games.sort_by_key(|game| Some(&game.heading.id) != bound.as_ref());
        games.into_iter().filter(|game| !game.heading.private).map(|game| game.heading.id.clone())
    }

    /// Makes room for a job that takes this many `bytes`, which must hold the turn until it has freed them.
    pub async fn make_room(&self, bytes: usize) -> Result<Turn, Problem> {
        let (catalogue, turn) = (self.catalogue.clone(), self.catalogue.turn().await);
        to_the_end(async move { catalogue.make_room(&turn, bytes, catalogue::LIMIT).await.map(|()| turn) }).await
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
            && let Some(again) = self.store().read(move |db| answers::recall(db, &key)).await?
        {
            return again;
        }
        let (state, id) = (self.set_up(&ruleset, setup).await?, self.unused_id().await?);
        let heading = Heading { id, ruleset, title, private, created: calendar::date() };
        self.add(&self.make_room(state.memory()).await?, SavedGame { heading, state }, key).await
    }

    /// Opens a game that has a store of its own, in memory. It is in no list, and gets no devices.
    pub async fn start_unstored(
        &self,
        ruleset: &str,
        title: Name,
        state: Box<dyn AnyGame>,
    ) -> Result<Arc<LiveGame>, Problem> {
        let store =
            Store::open(IN_MEMORY.as_ref()).map_err(|error| Problem::internal("no-store", error.to_string()))?;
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
        let game = LiveGame::start(saved, services).await?;
        self.catalogue.add_unstored(&game);
        Ok(game)
    }

    pub async fn drop_unstored(&self, game: &LiveGame) {
        self.catalogue.remove(&self.catalogue.turn().await, &game.id).await;
    }

    async fn unused_id(&self) -> Result<GameId, Problem> {
        loop {
            let id = GameId::random();
            if !self.catalogue.has(&id) && !self.is_stored(id.clone()).await? {
                return Ok(id);
            }
        }
    }

    async fn is_stored(&self, id: GameId) -> Result<bool, Problem> {
        self.store().read(move |db| stored_games::exists(db, &id)).await
    }

    pub async fn import(&self, file: File) -> Result<GameId, Problem> {
        let (_changing, registry) = (self.changing.lock().await, self.registry());
        let length = file.metadata().map_or(usize::MAX, |file| file.len() as usize);
        let turn = self.make_room(length.saturating_mul(MEMORY_OF_AN_EXPORTED_BYTE).min(catalogue::LIMIT)).await?;
        let saved = background::REPLAYS.run(move || Archive::read(file)?.replay(registry)).await?;
        let saved = saved.map_err(|fault| Problem::malformed(format!("The file cannot be imported: {fault}.")))?;
        let id = &saved.heading.id;
        let is_listed = self.catalogue.has(id);
        if is_listed || self.is_stored(id.clone()).await? {
            let place = if is_listed { "" } else { ", in its bin" };
            return Err(Problem::conflict("game-exists", format!("This hub already has game {id}{place}.")));
        }
        self.add(&turn, saved, None).await
    }

    async fn add(&self, turn: &Turn, saved: SavedGame, key: Option<Key>) -> Result<GameId, Problem> {
        if self.catalogue.count() >= GAME_LIMIT {
            return Err(Problem::refused("too-many-games", format!("A hub keeps {GAME_LIMIT} games at most.")));
        }
        // Unused buttons are bound to the new game, so that an organiser with one game never has to bind them.
        let binding = (self.are_devices_free() && !saved.is_finished()).then(|| self.binding_for(Some(&saved)));
        let summary = Summary::of(&saved, self.registry());
        let save = move |db: &Connection| {
            stored_games::insert(db, &saved)?;
            stored_games::save_summary(db, &summary)?;
            key.iter().try_for_each(|key| answers::remember(db, key, &Answer::Accepted(&saved.heading.id)))?;
            binding.iter().try_for_each(|binding| settings::set(db, BINDING, binding))?;
            Ok((saved, summary, binding))
        };
        let (saved, summary, binding) = self.store().write(save).await?;
        let game = self.catalogue.start(turn, saved, Arc::new(summary)).await?;
        if let Some(binding) = binding {
            self.publish_binding(Bound { game: Some(game.clone()), binding });
        }
        Ok(game.id.clone())
    }
}
