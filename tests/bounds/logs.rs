//! Games of any length, played by ten bots who never finish each other off.

use adjudicator_engine::{Actor, AnyGame, Attendance, BotContext, Circumstances, Millis, Role};
use adjudicator_live::archive;

use crate::hub::*;

/// The log begins with `start`, this many comments, and this many warnings, none of which a later entry depends on.
pub const EARLY: u64 = 20;
const ENTRIES_A_RULE: u32 = 100;
const ENTRIES_A_COMMENT: u32 = 12;
const ID: &str = "long";

pub struct Log {
    game: Box<dyn AnyGame>,
    turn: u64,
}

impl Log {
    pub fn of(entries: usize) -> Self {
        let mut log = Self { game: (adjudicator_mornington::RULESET.create)(&setup(10), 1).unwrap(), turn: 0 };
        log.official(json!({"type": "start"}));
        (0..EARLY).for_each(|number| _ = log.official(comment(&format!("An early word{number}."))));
        for number in 0..EARLY {
            log.official(json!({"type": "sanction", "sanction": "warn", "player": format!("p{}", 1 + number % 10)}));
        }
        log.lengthen(entries);
        log
    }

    pub fn entries(&self) -> usize {
        self.game.seq().0 as usize
    }

    pub fn lengthen(&mut self, entries: usize) {
        while self.entries() < entries && self.game.has_room_for("move") {
            self.turn += 1;
            let (attendance, seq) = (Attendance::default(), self.game.seq().0);
            let context = BotContext { seed: self.turn, now: self.now(), attendance, taken: vec![] };
            if let Some(timer) = self.game.timers().next_timer(attendance).filter(|timer| timer.due <= self.now()) {
                self.play(&Actor::new(Role::Hub), &timer.command);
            } else if seq % ENTRIES_A_RULE == 0 && self.propose(seq / ENTRIES_A_RULE) {
            } else if self.turn.is_multiple_of(ENTRIES_A_COMMENT.into()) {
                self.official(comment("The fruit is holding up well, and so is the tape."));
            } else if let Some(idea) = self.game.bots().next_move(&context)
                && !["veto", "press", "propose"].iter().any(|kind| idea.command["type"] == *kind)
            {
                self.play(&idea.actor, &idea.command);
            }
        }
    }

    fn propose(&mut self, number: u32) -> bool {
        let text = format!("Bananas are {number} times as dignified as any other fruit on the floor.");
        let player = format!("p{}", 3 + number % 8);
        number < 1900 && self.official(json!({"type": "propose", "player": player, "name": "Dignity", "text": text}))
    }

    fn now(&self) -> Millis {
        Millis(self.turn * 1500)
    }

    pub fn official(&mut self, command: Value) -> bool {
        self.play(&Actor::new(Role::Adjudicator), &command)
    }

    fn play(&mut self, actor: &Actor, command: &Value) -> bool {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&self.turn.to_le_bytes());
        let world = Circumstances { now: self.now(), date: "2026-08-16T14:00:00Z".into(), seed, ..Default::default() };
        let mut next = self.game.fork();
        let is_kept = next.submit(actor, command, &world).is_ok() && next.seats().iter().all(|seat| !seat.out);
        if is_kept {
            self.game = next;
        }
        is_kept
    }

    pub fn export(&self) -> String {
        let heading = json!({"id": ID, "ruleset": "mornington", "title": "A long game", "private": false, "created": "2026-08-16T14:00:00Z"});
        let entries =
            Vec::from_iter(self.game.entries().map(|entry| serde_json::to_string(entry).unwrap())).join(",\n");
        let (format, opening) = (r#""format":"adjudicator-game","version":1"#, self.game.opening());
        let file = format!("{{{format},\"game\":{heading},\"opening\":{opening},\"entries\":[\n{entries}\n]}}");
        assert!(file.len() < archive::SIZE_LIMIT);
        file
    }
}

/// Imports an export under an id of its own.
pub fn import(hub: &Hub, export: &str, number: usize) -> String {
    let id = format!("g{number}");
    hub.call("POST", "/api/import", export.replacen(ID, &id, 1).as_bytes()).ok();
    id
}
