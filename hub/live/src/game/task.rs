//! The task that owns a game: it puts commands, presses and timers in order, and answers only after the write.

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_engine::AnyGame;
use adjudicator_types::{Actor, Attendance, Problem, Role};
use serde_json::Value;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::oneshot;

use super::backlog::Backlog;
use super::batch::Batch;
use super::presses::{GATHERING, Presses};
use super::{Command, CommandResult, Job, LiveGame, Services};
use crate::archive::{Heading, SavedGame};
use crate::store::Store;
use crate::{answers, redactions, stored_games};

/// Commands that are waiting share one write.
const BATCH_LIMIT: usize = 256;
/// Timers wait this long for an official who has dropped off the Wi-Fi, or has yet to find the hub after a restart.
const GRACE: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_secs(1);
const SLOW: Duration = Duration::from_millis(1500);
const DELAY: &str = "The hub’s disk is slow to answer. Moves are waiting in order, and will show once they are saved.";

type Answer = (oneshot::Sender<CommandResult>, CommandResult);

/// A change to a game that is not a command.
pub(super) enum Edit {
    SetPrivate(bool),
    Stop,
}

pub(super) struct GameTask {
    game: Arc<LiveGame>,
    services: Services,
    presses: Presses<Command>,
    backlog: Backlog,
    /// The command that the game needs after a restart. It runs before any other until it has been saved.
    restart: Option<Value>,
    /// The attendance that timers assume. Officials who have disconnected count until `expected_until`.
    expected: Attendance,
    expected_until: Option<Instant>,
    /// Delays timers after a failure, so that the task does not spin.
    retry_at: Instant,
}

impl GameTask {
    pub fn new(game: Arc<LiveGame>, services: Services) -> Self {
        let state = &game.saved().state;
        let is_resumed = state.seq().0 > 0;
        Self {
            restart: state.timers().after_restart(),
            expected: Attendance { console: is_resumed, clerk: is_resumed, ..Attendance::default() },
            expected_until: is_resumed.then(|| Instant::now() + GRACE),
            retry_at: Instant::now(),
            presses: Presses::new(),
            backlog: Backlog::default(),
            game,
            services,
        }
    }

    pub async fn run(mut self, mut queue: UnboundedReceiver<Command>, mut edits: UnboundedReceiver<Job<Edit, ()>>) {
        let mut presence = self.game.presence.subscribe();
        loop {
            let mut commands = vec![];
            let alarm = self.next_alarm();
            tokio::select! {
                biased;
                Some((edit, reply)) = edits.recv() => {
                    let is_last = matches!(edit, Edit::Stop);
                    reply.send(self.edit(edit).await).ok();
                    if is_last {
                        return;
                    }
                    continue;
                }
                prepared = self.backlog.next(&self.game) => {
                    let before = self.game.saved();
                    self.process(prepared.into_iter().collect(), None).await;
                    // Freeing a long game's old lines takes as long as several moves.
                    tokio::task::spawn_blocking(|| drop(before));
                    continue;
                }
                _ = queue.recv_many(&mut commands, BATCH_LIMIT) => {}
                _ = presence.changed() => {}
                () = tokio::time::sleep_until(alarm.unwrap_or_else(Instant::now).into()), if alarm.is_some() => {}
            }
            let now = Instant::now();
            // A press made just in time may still be on its way, or be behind a full batch.
            let received_until = commands.get(BATCH_LIMIT - 1).map_or(now - GATHERING, |(last, _)| last.at);
            self.note_attendance(presence.borrow_and_update().attendance(), now);
            let commands = self.gather_presses(commands, now);
            self.process(commands, Some(received_until)).await;
        }
    }

    async fn edit(&mut self, edit: Edit) -> Result<(), Problem> {
        match edit {
            Edit::SetPrivate(private) => {
                let (id, saved) = (self.game.id.clone(), self.game.saved());
                self.services.store.write(move |db| stored_games::set_private(db, &id, private)).await?;
                let heading = Heading { private, ..saved.heading.clone() };
                self.game.feed.publish(Arc::new(SavedGame { heading, state: saved.fork() }), None);
                Ok(())
            }
            Edit::Stop => Ok(()),
        }
    }

    fn next_alarm(&self) -> Option<Instant> {
        let timer = match self.restart {
            Some(_) => Some(Instant::now()),
            None => self.timer(&*self.game.saved().state).map(|(due, _)| due + GATHERING),
        };
        let timer = timer.map(|due| due.max(self.retry_at));
        self.presses.ends_at().or([timer, self.expected_until].into_iter().flatten().min())
    }

    fn timer(&self, state: &dyn AnyGame) -> Option<(Instant, Value)> {
        let timer = state.timers().next_timer(self.expected)?;
        state.has_room_for(timer.command["type"].as_str()?).then_some(())?;
        Some((self.game.clock.deadline(timer.due)?, timer.command))
    }

    fn note_attendance(&mut self, present: Attendance, now: Instant) {
        let either = Attendance {
            console: present.console || self.expected.console,
            clerk: present.clerk || self.expected.clerk,
            // Pads get no grace period, so a roll never waits for one that is disconnected.
            pads: present.pads,
        };
        let until = *self.expected_until.get_or_insert(now + GRACE);
        (self.expected, self.expected_until) =
            if either == present || until <= now { (present, None) } else { (either, Some(until)) };
    }

    /// Holds presses back for `GATHERING`, and returns the commands that are ready, oldest first.
    fn gather_presses(&mut self, commands: Vec<Command>, now: Instant) -> Vec<Command> {
        let mut ready = vec![];
        for command in commands {
            match command.0.checked.as_ref().is_ok_and(|it| it.is_press) {
                true => self.presses.add(command.0.at, command, now),
                false => ready.push(command),
            }
        }
        ready.extend(self.presses.take_if_ended(now));
        ready.sort_by_key(|(request, _)| request.at);
        ready
    }

    /// Decides the commands and the timers due before `received_until`, then saves, publishes and only then answers.
    pub async fn process(&mut self, commands: Vec<Command>, received_until: Option<Instant>) {
        let game = self.game.clone();
        let recalled = match warning_if_slow(&game, Self::recall(&self.services.store, &commands)).await {
            Ok(recalled) => recalled,
            Err(problem) => {
                self.note_failure(&problem);
                return send(commands.into_iter().map(|(_, reply)| (reply, Err(problem.clone()))));
            }
        };
        let mut batch = Batch::on(&game, &self.services);
        if let Some(command) = self.restart.clone() {
            self.command_as_hub(&mut batch, command);
        }
        let (mut repeats, mut answers) = (vec![], vec![]);
        for (command, recalled) in commands.into_iter().zip(recalled) {
            self.end_timers(&mut batch, command.0.at);
            if let Some(first) = recalled {
                repeats.push((command.1, first));
            } else if let Some((request, reply)) = self.backlog.pass(command, batch.state()) {
                answers.push((reply, batch.decide(&request)));
            }
        }
        received_until.into_iter().for_each(|until| self.end_timers(&mut batch, until));
        let has_redaction = batch.has_redaction();
        match warning_if_slow(&game, batch.save_and_publish()).await {
            Ok(was_written) => {
                self.restart = None;
                if was_written {
                    report_disk(&game, None);
                }
                if has_redaction {
                    // It is answered once its words have left the database's files. Play goes on meanwhile.
                    let (store, answers) = (self.services.store.clone(), std::mem::take(&mut answers));
                    tokio::spawn(async move {
                        redactions::wipe(&store, &game.id, game.saved().seq()).await;
                        send(answers);
                    });
                }
            }
            Err(problem) => {
                self.note_failure(&problem);
                answers.iter_mut().for_each(|(_, result)| *result = Err(problem.clone()));
            }
        }
        send(repeats.into_iter().chain(answers));
    }

    fn note_failure(&mut self, problem: &Problem) {
        self.retry_at = Instant::now() + RETRY;
        report_disk(&self.game, Some(problem.detail.clone()));
    }

    /// The stored answer to each request that is a repeat.
    async fn recall(store: &Store, commands: &[Command]) -> Result<Vec<Option<CommandResult>>, Problem> {
        let keys: Vec<_> = commands.iter().map(|(request, _)| request.key.clone()).collect();
        if keys.iter().all(Option::is_none) {
            return Ok(vec![None; keys.len()]);
        }
        store
            .read(move |db| {
                keys.iter().map(|key| key.as_ref().map_or(Ok(None), |key| answers::recall(db, key))).collect()
            })
            .await
    }

    fn end_timers(&mut self, batch: &mut Batch, until: Instant) {
        // A timer must not end a window before an earlier press that is still held back.
        let until = self.presses.earliest().map_or(until, |press| press.min(until));
        while let Some((_, command)) = self.timer(batch.state()).filter(|(due, _)| *due <= until) {
            if !self.command_as_hub(batch, command) {
                break;
            }
        }
    }

    fn command_as_hub(&mut self, batch: &mut Batch, command: Value) -> bool {
        let result = batch.decide(&self.game.request(Actor::new(Role::Hub), command));
        if let Err(problem) = &result {
            tracing::error!(game = %self.game.id, "a timer was refused: {problem}");
            self.retry_at = Instant::now() + RETRY;
        }
        result.is_ok()
    }
}

fn send(answers: impl IntoIterator<Item = Answer>) {
    // A button does not wait for its answer, and a phone may have gone.
    answers.into_iter().for_each(|(reply, result)| _ = reply.send(result));
}

/// Shows officials a warning for as long as a slow write is in progress.
async fn warning_if_slow<T>(game: &LiveGame, saving: impl Future<Output = T>) -> T {
    let mut saving = std::pin::pin!(saving);
    if let Ok(saved) = tokio::time::timeout(SLOW, &mut saving).await {
        return saved;
    }
    let before = game.presence.borrow().disk_fault.clone();
    report_disk(game, Some(DELAY.into()));
    let saved = saving.await;
    if game.presence.borrow().disk_fault.as_deref() == Some(DELAY) {
        report_disk(game, before);
    }
    saved
}

fn report_disk(game: &LiveGame, fault: Option<String>) {
    if game.presence.borrow().disk_fault != fault {
        match &fault {
            Some(fault) => tracing::error!(game = %game.id, "{fault}"),
            None => tracing::info!(game = %game.id, "The hub can save again."),
        }
        game.presence.send_modify(|presence| presence.disk_fault = fault);
    }
}
