//! The hub dies at random moments, while four devices write to two games and a spectator watches each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::layer::Faults;
use super::simulated_disk::SimulatedDisk;
use crate::hub::*;

const WRITERS: usize = 4;
/// Then the games are begun afresh, so that a restart stays quick.
const CRASHES_A_HUB: usize = 50;

#[derive(Default)]
struct Record {
    acknowledged: BTreeMap<u64, String>,
    unanswered: Vec<String>,
    /// The latest entry that a spectator was shown.
    shown: u64,
}

struct Trial {
    hub: Hub,
    games: [(String, Mutex<Record>); 2],
    chance: StdRng,
    crashes: usize,
}

/// The first word is its key. The rest fills pages, so that the write-ahead log is checkpointed and begun again.
fn send(client: &Client, game: &str, text: &str) -> Result<Answer, ureq::Error> {
    client.send_with(game, &comment(text), &[("Idempotency-Key", text.split(' ').next().unwrap())])
}

impl Trial {
    fn on(hub: Hub, seed: usize) -> Self {
        let games = [2, 2].map(|players| (hub.started_game(setup(players)), Mutex::default()));
        Self { hub, games, chance: StdRng::seed_from_u64(seed as u64), crashes: 0 }
    }

    fn crash_under_load(&mut self) {
        self.crashes += 1;
        let (client, crash, games) = (&self.hub.client.clone(), self.crashes, &self.games);
        let count = || games.iter().map(|(_, record)| record.lock().unwrap().acknowledged.len()).sum::<usize>();
        let enough = count() + self.chance.random_range(0..40);
        std::thread::scope(|scope| {
            for (game, record) in games {
                let mut spectator = client.listen(game, "");
                scope.spawn(move || {
                    while let Some(message) = spectator.try_next() {
                        record.lock().unwrap().shown = message["seq"].as_u64().unwrap();
                    }
                });
            }
            for (writer, (game, record)) in games.iter().cycle().take(WRITERS).enumerate() {
                scope.spawn(move || {
                    for text in
                        (0..).map(|count| format!("{crash}-{writer}-{count}{}", " and so on".repeat(count % 100)))
                    {
                        let Ok(answer) = send(client, game, &text) else {
                            return record.lock().unwrap().unanswered.push(text);
                        };
                        record.lock().unwrap().acknowledged.insert(answer.ok()["seq"].as_u64().unwrap(), text);
                    }
                });
            }
            eventually("enough are acknowledged", || count() >= enough);
            std::thread::sleep(Duration::from_micros(self.chance.random_range(0..10_000)));
            self.hub.kill();
        });
    }

    /// Restarts, and checks that nothing is lost. Each device sends its unanswered command again, which must act once.
    fn recover(&mut self) {
        self.hub.restart();
        for (game, record) in &self.games {
            let Record { acknowledged, unanswered, shown } = &mut *record.lock().unwrap();
            assert!(self.hub.view(game)["seq"].as_u64().unwrap() >= *shown, "something unsaved was shown");
            for text in unanswered.drain(..) {
                let seq = send(&self.hub, game, &text).unwrap().ok()["seq"].as_u64().unwrap();
                assert!(acknowledged.insert(seq, text).is_none(), "entry {seq} was lost");
            }
            let logged = BTreeMap::from_iter(self.hub.logged_comments(game));
            assert!(logged == *acknowledged, "{} are logged of {}", logged.len(), acknowledged.len());
            assert_eq!(BTreeSet::from_iter(logged.values()).len(), logged.len());
        }
    }

    fn acknowledged(&self) -> usize {
        self.games.iter().map(|(_, record)| record.lock().unwrap().acknowledged.len()).sum()
    }

    fn cut_power(&mut self, faults: &Faults, disk: &mut SimulatedDisk, lies: bool) {
        self.crash_under_load();
        disk.follow(&std::fs::read(faults.file("journal")).unwrap(), lies);
        disk.cut_power(&self.hub.data(), &mut self.chance);
        faults.set("journal", "");
    }
}

#[test]
fn kill_9_loses_nothing_that_was_acknowledged_or_shown() {
    let (kills, mut acknowledged) = (scale(4, 1000), 0);
    for first in (0..kills).step_by(CRASHES_A_HUB) {
        let mut trial = Trial::on(Hub::start(), first);
        for _ in first..kills.min(first + CRASHES_A_HUB) {
            trial.crash_under_load();
            trial.recover();
        }
        acknowledged += trial.acknowledged();
    }
    println!("kill -9: {kills} kills, {acknowledged} commands acknowledged, none lost or doubled");
}

fn journalled(seed: usize) -> (Faults, Trial) {
    let faults = Faults::none();
    faults.set("journal", "");
    let trial = Trial::on(faults.start_hub(), seed);
    (faults, trial)
}

#[test]
fn a_power_cut_loses_nothing_that_was_acknowledged_or_shown() {
    let (cuts, mut acknowledged, mut dropped, mut torn) = (scale(4, 300), 0, 0, 0);
    for first in (0..cuts).step_by(CRASHES_A_HUB) {
        let ((faults, mut trial), mut disk) = (journalled(first), SimulatedDisk::default());
        for cut in first..cuts.min(first + CRASHES_A_HUB) {
            if cut % 4 == 3 {
                faults.set("sync-fails", "");
                assert_eq!(trial.hub.send(&trial.games[0].0, &comment("Refused.")).status, 503);
                faults.clear("sync-fails");
            }
            trial.cut_power(&faults, &mut disk, false);
            trial.recover();
        }
        (acknowledged, dropped, torn) = (acknowledged + trial.acknowledged(), dropped + disk.dropped, torn + disk.torn);
    }
    println!(
        "Power: {cuts} cuts dropped {dropped} writes and tore {torn}; {acknowledged} commands acknowledged, none lost or doubled"
    );
}

/// Otherwise the test above would prove no more than a kill does.
#[test]
fn the_same_cut_does_lose_commands_on_a_disk_that_only_claims_to_sync() {
    let ((faults, mut trial), mut disk) = (journalled(1), SimulatedDisk::default());
    disk.follow(&std::fs::read(faults.file("journal")).unwrap(), false);
    faults.set("journal", "");
    let game = trial.games[0].0.clone();
    (0..10).for_each(|_| drop(trial.hub.send(&game, &comment("Acknowledged.")).ok()));
    trial.cut_power(&faults, &mut disk, true);
    trial.hub.restart();
    assert!(trial.hub.logged_comments(&game).len() < 10);
}
