//! The task that owns a game: it puts commands, presses and timers in order, and answers only after the write.

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_engine::AnyGame;
use adjudicator_types::{Actor, Attendance, Role};
use serde_json::Value;
use tokio::sync::mpsc::UnboundedReceiver;

use super::batch::Batch;
use super::presses::{GATHERING, Presses};
use super::{Game, Letter, Request, Verdict};
use crate::problem::Problem;
use crate::store::{Store, answers};

/// Commands that are waiting share one write.
const BATCH_LIMIT: usize = 256;
/// Timers wait this long for an official who has dropped off the Wi-Fi, or has yet to find the hub after a restart.
const GRACE: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_secs(1);
const SLOW: Duration = Duration::from_millis(1500);
const DELAY: &str = "The hub’s disk is slow to answer. Moves are waiting in order, and will show once they are saved.";

pub(super) struct Keeper {
    game: Arc<Game>,
    store: Store,
    presses: Presses<Letter>,
    /// Until it is saved, the command that a restart calls for comes before any other.
    restart: Option<Value>,
    /// Who timers take to be present, and until when if they have really gone.
    expected: Attendance,
    expected_until: Option<Instant>,
    /// After a failure, so that a timer does not spin.
    resting_until: Instant,
}

impl Keeper {
    pub fn new(game: Arc<Game>, store: Store) -> Self {
        let table = &game.feed.edition().table;
        let is_resumed = table.seq().0 > 0;
        Self {
            restart: table.after_restart(),
            expected: Attendance { console: is_resumed, clerk: is_resumed, ..Attendance::default() },
            expected_until: is_resumed.then(|| Instant::now() + GRACE),
            resting_until: Instant::now(),
            presses: Presses::new(),
            game,
            store,
        }
    }

    pub async fn run(mut self, mut mailbox: UnboundedReceiver<Letter>) {
        let mut hall = self.game.hall.subscribe();
        loop {
            let mut letters = vec![];
            let alarm = self.next_alarm();
            tokio::select! {
                biased;
                _ = mailbox.recv_many(&mut letters, BATCH_LIMIT) => {}
                _ = hall.changed() => {}
                () = tokio::time::sleep_until(alarm.unwrap_or_else(Instant::now).into()), if alarm.is_some() => {}
            }
            let now = Instant::now();
            // A press made just in time may still be on its way, or behind a full batch.
            let heard_until = letters.get(BATCH_LIMIT - 1).map_or(now - GATHERING, |last| last.request.at);
            self.note_attendance(hall.borrow_and_update().attendance(), now);
            let letters = self.gather_presses(letters, now);
            self.settle(letters, heard_until).await;
        }
    }

    fn next_alarm(&self) -> Option<Instant> {
        let timer = match self.restart {
            Some(_) => Some(Instant::now()),
            None => self.timer(&*self.game.feed.edition().table).map(|(due, _)| due + GATHERING),
        };
        let timer = timer.map(|due| due.max(self.resting_until));
        self.presses.ripe_at().or([timer, self.expected_until].into_iter().flatten().min())
    }

    fn timer(&self, table: &dyn AnyGame) -> Option<(Instant, Value)> {
        let timer = table.next_timer(self.expected)?;
        Some((self.game.clock.deadline(timer.due)?, timer.command))
    }

    fn note_attendance(&mut self, present: Attendance, now: Instant) {
        let either = Attendance {
            console: present.console || self.expected.console,
            clerk: present.clerk || self.expected.clerk,
            // A roll never waits on a pad that has gone.
            pads: present.pads,
        };
        let until = *self.expected_until.get_or_insert(now + GRACE);
        (self.expected, self.expected_until) =
            if either == present || until <= now { (present, None) } else { (either, Some(until)) };
    }

    /// Holds presses back, and lets those through whose gathering is over.
    fn gather_presses(&mut self, letters: Vec<Letter>, now: Instant) -> Vec<Letter> {
        let edition = self.game.feed.edition();
        let mut ready = vec![];
        for letter in letters {
            match edition.table.is_press(&letter.request.actor, &letter.request.command) {
                true => self.presses.add(letter.request.at, letter, now),
                false => ready.push(letter),
            }
        }
        ready.extend(self.presses.take_ripe(now));
        ready.sort_by_key(|letter| letter.request.at);
        ready
    }

    /// Decides the letters, and the timers that ended before `heard_until`; saves; shows; and only then answers.
    pub async fn settle(&mut self, letters: Vec<Letter>, heard_until: Instant) {
        let (requests, replies): (Vec<_>, Vec<_>) =
            letters.into_iter().map(|letter| (letter.request, letter.reply)).unzip();
        let mut recalled = vec![None; requests.len()];
        let game = self.game.clone();
        let saving = self.decide_and_save(&requests, &mut recalled, heard_until);
        let verdicts = with_word_of_delay(&game, saving).await.unwrap_or_else(|error| {
            let problem = Problem::from(error);
            self.resting_until = Instant::now() + RETRY;
            report_disk(&game, Some(problem.detail.clone()));
            // What was saved before is no less saved for this failure.
            recalled.into_iter().map(|verdict| verdict.unwrap_or_else(|| Err(problem.clone()))).collect()
        });
        for (reply, verdict) in replies.into_iter().zip(verdicts) {
            // A button does not wait for its answer, and a phone may have gone.
            reply.send(verdict).ok();
        }
    }

    async fn decide_and_save(
        &mut self,
        requests: &[Request],
        recalled: &mut Vec<Option<Verdict>>,
        heard_until: Instant,
    ) -> rusqlite::Result<Vec<Verdict>> {
        *recalled = self.recall(requests).await?;
        let game = self.game.clone();
        let _editing = game.editing.lock().await;
        let mut batch = Batch::on(&game);
        if let Some(command) = self.restart.clone() {
            self.command_as_hub(&mut batch, command);
        }
        let mut verdicts = vec![];
        for (request, recalled) in requests.iter().zip(recalled) {
            self.end_timers(&mut batch, request.at);
            verdicts.push(recalled.clone().unwrap_or_else(|| batch.decide(request)));
        }
        self.end_timers(&mut batch, heard_until);
        if batch.save_and_show(&self.store).await? {
            report_disk(&game, None);
        }
        self.restart = None;
        Ok(verdicts)
    }

    /// The first answer to each request that has been made before.
    async fn recall(&self, requests: &[Request]) -> rusqlite::Result<Vec<Option<Verdict>>> {
        let keys: Vec<_> = requests.iter().map(|request| request.key.clone()).collect();
        if keys.iter().all(Option::is_none) {
            return Ok(vec![None; keys.len()]);
        }
        self.store
            .read(move |db| {
                keys.iter().map(|key| key.as_ref().map_or(Ok(None), |key| answers::recall(db, key))).collect()
            })
            .await
    }

    fn end_timers(&mut self, batch: &mut Batch, until: Instant) {
        // No window closes on a press that is still being gathered.
        let until = self.presses.earliest().map_or(until, |press| press.min(until));
        while let Some((_, command)) = self.timer(batch.table()).filter(|(due, _)| *due <= until) {
            if !self.command_as_hub(batch, command) {
                break;
            }
        }
    }

    fn command_as_hub(&mut self, batch: &mut Batch, command: Value) -> bool {
        let verdict = batch.decide(&Request::new(Actor::new(Role::Hub), command));
        if let Err(problem) = &verdict {
            tracing::error!(game = %self.game.id, "a timer was refused: {problem}");
            self.resting_until = Instant::now() + RETRY;
        }
        verdict.is_ok()
    }
}

/// Tells the officials why nothing is happening, for as long as a write keeps them waiting.
async fn with_word_of_delay<T>(game: &Game, saving: impl Future<Output = T>) -> T {
    let mut saving = std::pin::pin!(saving);
    if let Ok(saved) = tokio::time::timeout(SLOW, &mut saving).await {
        return saved;
    }
    let before = game.hall.borrow().disk_fault.clone();
    report_disk(game, Some(DELAY.into()));
    let saved = saving.await;
    if game.hall.borrow().disk_fault.as_deref() == Some(DELAY) {
        report_disk(game, before);
    }
    saved
}

fn report_disk(game: &Game, fault: Option<String>) {
    if game.hall.borrow().disk_fault != fault {
        match &fault {
            Some(fault) => tracing::error!(game = %game.id, "{fault}"),
            None => tracing::info!(game = %game.id, "The hub can save again."),
        }
        game.hall.send_modify(|hall| hall.disk_fault = fault);
    }
}
