//! All of a game's fans. A change is visible, and is answered, only once it is on the disk.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::rows;
use adjudicator_live::store::Store;
use adjudicator_types::{GameId, Problem};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use super::{Fan, FanKey};

const LIMIT_IN_THE_HALL: usize = 20_000;
pub const LIMIT_ON_MIRRORS: usize = 100_000;
/// Bounds the one commit that a game's command might have to wait behind.
const CHANGES_IN_A_COMMIT: usize = 1000;
/// After a commit, the writer waits this many times as long, so that games get the store and changes are batched.
const REST_RATIO: u32 = 9;
const LONGEST_REST: Duration = Duration::from_secs(1);

type Edit = Box<dyn FnOnce(&mut Fan) + Send>;
type Saved = Result<Arc<Fan>, Problem>;
type Change = (FanKey, Edit, oneshot::Sender<Saved>);

pub(super) struct FanList {
    fans: Arc<Mutex<Fans>>,
    /// Unbounded, since every sender waits for its answer.
    queue: mpsc::UnboundedSender<Change>,
}

struct Fans {
    by_key: HashMap<FanKey, Arc<Fan>>,
    commits: u64,
}

#[derive(Clone, Copy)]
struct FanCounts {
    last_number: u32,
    in_the_hall: usize,
    on_mirrors: usize,
}

struct Writer {
    game: GameId,
    store: Store,
    fans: Arc<Mutex<Fans>>,
    counts: FanCounts,
}

impl FanList {
    /// Newcomers are numbered after `last_number`.
    pub fn new(store: Store, game: GameId, by_key: HashMap<FanKey, Arc<Fan>>, last_number: u32) -> Self {
        let on_mirrors = by_key.keys().filter(|key| key.is_on_a_mirror()).count();
        let counts = FanCounts { last_number, in_the_hall: by_key.len() - on_mirrors, on_mirrors };
        let (fans, (queue, changes)) = (Arc::new(Mutex::new(Fans { by_key, commits: 0 })), mpsc::unbounded_channel());
        tokio::spawn(Writer { game, store, fans: fans.clone(), counts }.run(changes));
        Self { fans, queue }
    }

    pub fn get(&self, key: &FanKey) -> Option<Arc<Fan>> {
        self.fans.lock().by_key.get(key).cloned()
    }

    pub fn count(&self) -> usize {
        self.fans.lock().by_key.len()
    }

    pub fn matching(&self, is_wanted: impl Fn(&Fan) -> bool) -> Vec<Arc<Fan>> {
        self.fans.lock().by_key.values().filter(|fan| is_wanted(fan)).cloned().collect()
    }

    pub fn find(&self, is_wanted: impl Fn(&Fan) -> bool) -> Option<FanKey> {
        self.fans.lock().by_key.iter().find(|(_, fan)| is_wanted(fan)).map(|(key, _)| key.clone())
    }

    pub fn first_volunteer(&self) -> Option<(FanKey, Arc<Fan>)> {
        let fans = self.fans.lock();
        let queue = fans.by_key.iter().filter(|(_, fan)| fan.ticket.is_some());
        queue.min_by_key(|(_, fan)| (fan.ticket, fan.number)).map(|(key, fan)| (key.clone(), fan.clone()))
    }

    /// A counter that increases with every change.
    pub fn version(&self) -> u64 {
        self.fans.lock().commits
    }

    /// A fan's first change creates them. A change that cannot be saved is not applied.
    pub async fn change(&self, key: &FanKey, edit: impl FnOnce(&mut Fan) + Send + 'static) -> Saved {
        let (reply, saved) = oneshot::channel();
        self.queue.send((key.clone(), Box::new(edit), reply)).ok();
        let stopped = "The hub has stopped saving this game’s crowd, so nothing was done.";
        saved.await.unwrap_or_else(|_| Err(Problem::unavailable("stopped", stopped)))
    }
}

impl FanCounts {
    fn add(&mut self, key: &FanKey) -> Saved {
        let (count, limit) = match key.is_on_a_mirror() {
            true => (&mut self.on_mirrors, LIMIT_ON_MIRRORS),
            false => (&mut self.in_the_hall, LIMIT_IN_THE_HALL),
        };
        if *count >= limit {
            return Err(Problem::refused("crowd-full", format!("{limit} devices have joined in already.")));
        }
        *count += 1;
        self.last_number += 1;
        Ok(Arc::new(Fan::numbered(self.last_number)))
    }
}

impl Writer {
    async fn run(mut self, mut changes: mpsc::UnboundedReceiver<Change>) {
        let mut batch = vec![];
        while changes.recv_many(&mut batch, CHANGES_IN_A_COMMIT).await > 0 {
            let began = Instant::now();
            self.save(std::mem::take(&mut batch)).await;
            tokio::time::sleep((began.elapsed() * REST_RATIO).min(LONGEST_REST)).await;
        }
    }

    async fn save(&mut self, batch: Vec<Change>) {
        let (mut counts, mut changed, mut answers) = (self.counts, HashMap::new(), vec![]);
        for (key, edit, reply) in batch {
            let before = changed.get(&key).cloned().or_else(|| self.fans.lock().by_key.get(&key).cloned());
            let mut after = before.clone().map_or_else(|| counts.add(&key), Ok);
            if let Ok(fan) = &mut after {
                edit(Arc::make_mut(fan));
                changed.extend((before.as_ref() != Some(&*fan)).then(|| (key, fan.clone())));
            }
            answers.push((reply, after));
        }
        let saved = if changed.is_empty() { Ok(()) } else { self.commit(changed, counts).await };
        for (reply, answer) in answers {
            reply.send(saved.clone().and(answer)).ok();
        }
    }

    async fn commit(&mut self, changed: HashMap<FanKey, Arc<Fan>>, counts: FanCounts) -> Result<(), Problem> {
        let game = self.game.clone();
        let write = move |db: &_| {
            changed.iter().try_for_each(|(key, fan)| rows::save_fan(db, &game, key.hash(), fan))?;
            Ok(changed)
        };
        let changed = self.store.write(write).await?;
        let mut fans = self.fans.lock();
        fans.by_key.extend(changed);
        fans.commits += 1;
        self.counts = counts;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn thousands_of_changes_share_a_few_commits_and_are_stored_when_answered() -> anyhow::Result<()> {
        let (store, game) = (Store::open(":memory:".as_ref())?, GameId::random());
        store.read(|db| db.execute_batch("PRAGMA foreign_keys = OFF")).await?;
        let fans = FanList::new(store.clone(), game.clone(), HashMap::new(), 0);
        let keys: Vec<_> = (0..5000).map(|number| FanKey::stored(number.to_string())).collect();
        let answers = join_all(keys.iter().map(|key| fans.change(key, |fan| fan.ticket = Some(1)))).await;
        assert!(answers.iter().all(Result::is_ok));
        assert_eq!(store.read(move |db| rows::fans(db, &game)).await?.len(), keys.len());
        assert!(store.writes() <= 10, "{} commits", store.writes());
        Ok(())
    }
}
