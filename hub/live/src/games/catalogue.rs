//! Every game's summary, and the games that are open. One is opened when it is wanted, and closed to make room.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use adjudicator_engine::Status;
use adjudicator_types::{GameId, Problem, Seq};
use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use crate::archive::{Heading, SavedGame};
use crate::blocking::to_the_end;
use crate::game::{LiveGame, Services, no_such_game};
use crate::redactions::{self, Reach, SavedRedaction};
use crate::stored_games;
use crate::summary::Summary;

/// Past this much memory in open games, those that nobody is using are closed.
const KEPT: usize = 32 << 20;
/// The same for games in play, whose clocks stop while they are closed.
const KEPT_IN_PLAY: usize = 96 << 20;
/// No game is opened if it would take those in use past this.
pub(super) const LIMIT: usize = 256 << 20;
/// The same for somebody with no token, so that the crowd cannot shut the officials out.
pub(super) const SPECTATORS_LIMIT: usize = KEPT_IN_PLAY;
/// What an open game takes besides its state, which is mostly its readers' views.
const MEMORY_OF_A_FEED: usize = 512 << 10;
/// The catalogue and the game's own task.
const HOLDERS_OF_AN_UNUSED_GAME: usize = 2;

/// While it lasts, no game is opened or closed, and nobody else is given room.
pub struct Turn {
    _guard: OwnedMutexGuard<()>,
}

pub(super) struct Catalogue {
    pub services: Services,
    known: Mutex<Known>,
    turns: Arc<tokio::sync::Mutex<()>>,
}

#[derive(Default)]
struct Known {
    by_id: HashMap<GameId, Slot>,
    /// A game with no store is not among them.
    oldest_first: Vec<GameId>,
}

#[derive(Clone)]
enum Slot {
    Open {
        game: Arc<LiveGame>,
        opened_at: Seq,
        wanted_at: Instant,
    },
    Closed(Arc<Summary>),
    /// With the reason that it cannot be opened.
    Damaged(String),
}

fn damaged(id: &GameId, fault: &str) -> Problem {
    Problem::internal("damaged-log", format!("Game {id} cannot be opened: {fault}."))
}

impl Slot {
    fn summary(self, id: &GameId) -> Result<Arc<Summary>, Problem> {
        match self {
            Self::Open { game, .. } => Ok(game.summary()),
            Self::Closed(summary) => Ok(summary),
            Self::Damaged(fault) => Err(damaged(id, &fault)),
        }
    }
}

fn memory_of(game: &LiveGame) -> usize {
    MEMORY_OF_A_FEED + game.saved().memory() + game.attachment.memory()
}

impl Catalogue {
    pub fn new(services: Services) -> Arc<Self> {
        Arc::new(Self { services, known: Mutex::default(), turns: Arc::default() })
    }

    pub async fn turn(&self) -> Turn {
        Turn { _guard: self.turns.clone().lock_owned().await }
    }

    pub fn count(&self) -> usize {
        self.known.lock().by_id.len()
    }

    pub fn has(&self, id: &GameId) -> bool {
        self.known.lock().by_id.contains_key(id)
    }

    pub fn summary(&self, id: &GameId) -> Result<Arc<Summary>, Problem> {
        let slot = self.known.lock().by_id.get(id).cloned();
        slot.ok_or_else(|| no_such_game(id))?.summary(id)
    }

    pub fn newest_first(&self) -> Vec<Arc<Summary>> {
        let known = self.known.lock();
        known.oldest_first.iter().rev().filter_map(|id| known.by_id.get(id)?.clone().summary(id).ok()).collect()
    }

    /// Oldest first. Unlike [`Self::if_open`], it does not count as wanting them.
    pub fn all_open(&self) -> Vec<Arc<LiveGame>> {
        let known = self.known.lock();
        let open = |id| match known.by_id.get(id)? {
            Slot::Open { game, .. } => Some(game.clone()),
            _ => None,
        };
        known.oldest_first.iter().filter_map(open).collect()
    }

    pub fn if_open(&self, id: &GameId) -> Option<Arc<LiveGame>> {
        let mut known = self.known.lock();
        let Slot::Open { game, wanted_at, .. } = known.by_id.get_mut(id)? else { return None };
        *wanted_at = Instant::now();
        Some(game.clone())
    }

    pub async fn open(self: &Arc<Self>, id: &GameId, limit: usize) -> Result<Arc<LiveGame>, Problem> {
        if let Some(game) = self.if_open(id) {
            return Ok(game);
        }
        self.summary(id)?;
        let (this, id, turn) = (self.clone(), id.clone(), self.turn().await);
        to_the_end(async move {
            if let Some(game) = this.if_open(&id) {
                return Ok(game);
            }
            let summary = this.summary(&id)?;
            this.make_room(&turn, summary.memory, limit).await?;
            let saved = this.replay_known(&turn, summary.heading.clone()).await?;
            this.start(&turn, saved, summary).await
        })
        .await
    }

    /// The summary of a game that is not listed, unless it is damaged. It is replayed only if none is stored.
    pub async fn stored_summary(&self, turn: &Turn, heading: Heading) -> Result<Option<Summary>, Problem> {
        let wanted = heading.clone();
        match self.services.store.read_in_background(move |db| stored_games::summary(db, &wanted)).await? {
            None => Ok(self.replay(turn, heading).await?.ok().map(|saved| Summary::of(&saved, self.services.registry))),
            stored => Ok(stored),
        }
    }

    /// The inner error is the reason that the game is damaged.
    async fn replay(&self, _: &Turn, heading: Heading) -> Result<Result<SavedGame, String>, Problem> {
        let registry = self.services.registry;
        let replay = move |db: &_| stored_games::load(db, heading).map_err(|error| error.to_string())?.replay(registry);
        self.services.store.read_in_background(replay).await
    }

    /// One bad game must not keep the others from being played.
    async fn replay_known(&self, turn: &Turn, heading: Heading) -> Result<SavedGame, Problem> {
        let id = heading.id.clone();
        self.replay(turn, heading).await?.map_err(|fault| {
            tracing::error!("Game {id} cannot be opened, and is left as it is: {fault}");
            let problem = damaged(&id, &fault);
            self.put(&id, Slot::Damaged(fault));
            problem
        })
    }

    fn put(&self, id: &GameId, slot: Slot) {
        let mut known = self.known.lock();
        if known.by_id.insert(id.clone(), slot).is_none() {
            known.oldest_first.push(id.clone());
        }
    }

    /// Adds stored games without opening them. Only one that lacks its summary is replayed.
    pub async fn list_stored(&self, turn: &Turn, headings: Vec<Heading>) -> Result<(), Problem> {
        let read = |db: &_| Vec::from_iter(headings.into_iter().map(|it| stored_games::summary(db, &it).ok_or(it)));
        let mut made = vec![];
        for stored in self.services.store.read_in_background(read).await? {
            let summary = match stored {
                Ok(summary) => Arc::new(summary),
                Err(heading) => match self.replay_known(turn, heading.clone()).await {
                    Ok(saved) => made.push_mut(Arc::new(Summary::of(&saved, self.services.registry))).clone(),
                    Err(_) if self.has(&heading.id) => continue,
                    Err(problem) => return Err(problem),
                },
            };
            self.put(&summary.heading.id.clone(), Slot::Closed(summary));
        }
        self.save_summaries(made).await;
        Ok(())
    }

    /// Moves the game that was added last to its place by date.
    pub fn sort_in_last(&self) {
        let Known { by_id, oldest_first } = &mut *self.known.lock();
        let created = |id: &GameId| Some(by_id.get(id)?.clone().summary(id).ok()?.heading.created.clone());
        let Some(last) = oldest_first.pop() else { return };
        let date = created(&last);
        oldest_first.insert(oldest_first.iter().rposition(|id| created(id) <= date).map_or(0, |place| place + 1), last);
    }

    /// A failure costs only a replay at the next start.
    pub async fn save_summaries(&self, summaries: Vec<Arc<Summary>>) {
        if !summaries.is_empty() {
            let save = move |db: &_| summaries.iter().try_for_each(|summary| stored_games::save_summary(db, summary));
            self.services.store.write(save).await.ok();
        }
    }

    /// Replays a closed game, to find whether it is damaged and to bring its summary up to date with this release.
    pub async fn check(&self, id: &GameId) -> Result<(), Problem> {
        let turn = self.turn().await;
        let Some(Slot::Closed(summary)) = self.known.lock().by_id.get(id).cloned() else { return Ok(()) };
        self.make_room(&turn, summary.memory, SPECTATORS_LIMIT).await?;
        let saved = self.replay_known(&turn, summary.heading.clone()).await?;
        self.put(id, Slot::Closed(Arc::new(Summary::of(&saved, self.services.registry))));
        Ok(())
    }

    /// Those that a carried rule may still need. A forgetting is not among them, since a namesake may come later.
    pub async fn redactions(&self) -> Result<Vec<SavedRedaction>, Problem> {
        let all = self.services.store.read(redactions::all).await?;
        Ok(all.into_iter().filter(|redaction| redaction.reach == Reach::OneGame).collect())
    }

    /// Opens a game that is in the store. If that fails, it is listed as closed.
    pub async fn start(&self, _: &Turn, saved: SavedGame, summary: Arc<Summary>) -> Result<Arc<LiveGame>, Problem> {
        let (id, opened_at, has_carried) = (saved.heading.id.clone(), saved.seq(), summary.has_carried);
        let game = LiveGame::start(saved, self.services.clone()).await;
        let game = game.inspect_err(|_| self.put(&id, Slot::Closed(summary)))?;
        // The hub may have stopped after another game's redaction but before applying it to this one.
        if has_carried && let Err(problem) = async { game.redact_carried(&self.redactions().await?).await }.await {
            tracing::error!("Game {id} may keep redacted words until the next redaction or start. {problem}");
        }
        game.update_presence(|presence| presence.lacks_devices = true);
        self.put(&id, Slot::Open { game: game.clone(), opened_at, wanted_at: Instant::now() });
        Ok(game)
    }

    /// It is in no list, and is never closed while its caller holds it.
    pub fn add_unstored(&self, game: &Arc<LiveGame>) {
        let slot = Slot::Open { game: game.clone(), opened_at: Seq(0), wanted_at: Instant::now() };
        self.known.lock().by_id.insert(game.id.clone(), slot);
    }

    /// Gives its last summary, if it was open.
    pub async fn remove(&self, _: &Turn, id: &GameId) -> Option<Arc<Summary>> {
        let slot = self.known.lock().by_id.remove(id);
        self.known.lock().oldest_first.retain(|known| known != id);
        let Slot::Open { game, .. } = slot? else { return None };
        game.stop().await;
        Some(game.summary())
    }

    /// Closes unused games, for something that takes this many `bytes`. It must not be cancelled.
    pub async fn make_room(&self, _: &Turn, bytes: usize, limit: usize) -> Result<(), Problem> {
        let (closing, left) = self.take_unused(bytes);
        let mut summaries = vec![];
        for (game, opened_at) in closing {
            game.stop().await;
            let summary = game.summary();
            self.put(&game.id, Slot::Closed(summary.clone()));
            summaries.extend((summary.seq != opened_at).then_some(summary));
        }
        self.save_summaries(summaries).await;
        // However large it is, it gets room on a hub that has little else in use.
        if left + bytes > limit && left > KEPT {
            let detail = "The hub has no room for that while so many games are in use. Try again in a moment.";
            return Err(Problem::unavailable("no-room", detail));
        }
        Ok(())
    }

    /// Gives the games that nobody can reach any more, and the memory of those that stay open.
    fn take_unused(&self, bytes: usize) -> (Vec<(Arc<LiveGame>, Seq)>, usize) {
        let (mut known, mut total, mut unused) = (self.known.lock(), 0, vec![]);
        for slot in known.by_id.values() {
            let Slot::Open { game, opened_at, wanted_at } = slot else { continue };
            total += memory_of(game);
            if Arc::strong_count(game) <= HOLDERS_OF_AN_UNUSED_GAME {
                unused.push((game.saved().status() == Status::Playing, *wanted_at, game.clone(), *opened_at));
            }
        }
        unused.sort_by_key(|(is_playing, wanted_at, ..)| (*is_playing, *wanted_at));
        let mut closing = vec![];
        for (is_playing, _, game, opened_at) in unused {
            if total + bytes > if is_playing { KEPT_IN_PLAY } else { KEPT } {
                total = total.saturating_sub(memory_of(&game));
                known.by_id.insert(game.id.clone(), Slot::Closed(game.summary()));
                closing.push((game, opened_at));
            }
        }
        (closing, total)
    }
}
