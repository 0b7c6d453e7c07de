//! The builder that every game's tests share. Each game's `scene` module names its ruleset and adds its own steps.
#![allow(dead_code, unused_imports, reason = "no game uses all of it")]

use std::sync::{Arc, LazyLock};

use adjudicator_engine::ledger::Entry;
pub use adjudicator_engine::ledger::Finding;
use adjudicator_engine::show::Grammar;
use adjudicator_engine::{
    Actor, AnyGame, Attendance, BotContext, BotMove, Circumstances, Denial, DeviceId, Millis, PadThrow, Role, Viewer,
};
pub use serde_json::{Value, json};

pub mod commentary;
mod long_logs;

use crate::scene::ruleset;

pub struct Scene {
    pub game: Box<dyn AnyGame>,
    pub now: Millis,
    pub attendance: Attendance,
    pub lag: Millis,
    /// Varies the dice.
    pub luck: u64,
    pub throw: Option<PadThrow>,
}

/// How much to try: `long` if `LONG` is set.
pub fn scale<T>(usual: T, long: T) -> T {
    if std::env::var_os("LONG").is_some() { long } else { usual }
}

/// How many games bots should play. `GAMES` sets any number.
pub fn games(usual: u64, long: u64) -> u64 {
    std::env::var("GAMES").map_or(scale(usual, long), |games| games.parse().unwrap())
}

pub fn grammar() -> Arc<Grammar> {
    static GRAMMAR: LazyLock<Arc<Grammar>> = LazyLock::new(|| Arc::new(Grammar::built_in(&[ruleset()])));
    GRAMMAR.clone()
}

/// The keys of the fields that hold users' words, any secrets, and lasting secrets.
pub fn sensitive_keys() -> [String; 3] {
    let fields = (ruleset().sensitive_fields)();
    [&fields.opening_texts, &fields.secrets, &fields.lasting_secrets].map(|keys| Vec::from_iter(keys.clone()).join(" "))
}

pub fn numbered_players(count: usize) -> Value {
    (1..=count).map(|seat| json!({"name": format!("Player {seat}")})).collect()
}

pub fn seat(id: &str) -> Actor {
    Actor::player(id.parse().unwrap())
}

pub fn clerk(device: u32) -> Actor {
    Actor { device: Some(DeviceId(device)), ..Actor::new(Role::Clerk) }
}

pub fn overruled(mut command: Value) -> Value {
    command["overrule"] = true.into();
    command
}

/// A command with no fields but its player.
pub fn plain(kind: &str, player: &str) -> Value {
    json!({"type": kind, "player": player})
}

pub fn join(name: &str) -> Value {
    json!({"type": "join", "name": name})
}

pub fn hand_over(player: &str, name: &str) -> Value {
    json!({"type": "hand-over", "player": player, "name": name})
}

pub fn undo(seq: u32) -> Value {
    json!({"type": "undo", "seq": seq})
}

impl Scene {
    pub fn held_since(&self, seat: &str) -> Option<adjudicator_engine::Seq> {
        self.game.held_since(&seat.parse().unwrap())
    }

    pub fn unstarted(setup: &Value) -> Self {
        let game = (ruleset().create)(setup, 1).unwrap();
        Self { game, now: Millis::ZERO, attendance: Attendance::default(), lag: Millis::ZERO, luck: 0, throw: None }
    }

    pub fn of(setup: &Value) -> Self {
        let mut scene = Self::unstarted(setup);
        scene.does(json!({"type": "start"}));
        scene
    }

    pub fn world(&self) -> Circumstances {
        let mut seed = [0; 32];
        seed[..4].copy_from_slice(&self.game.seq().0.to_le_bytes());
        seed[4..12].copy_from_slice(&self.luck.to_le_bytes());
        Circumstances {
            now: self.now,
            date: "2014-08-16T14:00:00Z".into(),
            lag: self.lag,
            attendance: self.attendance,
            seed,
            throw: self.throw.clone(),
            ..Circumstances::default()
        }
    }

    pub fn send(&mut self, actor: &Actor, command: &Value) -> Result<u32, Denial> {
        self.game.submit(actor, command, &self.world()).map(|outcome| outcome.entry.seq.0)
    }

    #[track_caller]
    pub fn does_as(&mut self, actor: &Actor, command: Value) -> u32 {
        self.send(actor, &command).unwrap_or_else(|denial| panic!("{command} was denied: {denial:?}"))
    }

    #[track_caller]
    pub fn does(&mut self, command: Value) -> u32 {
        self.does_as(&Actor::new(Role::Organiser), command)
    }

    /// Gives the refusal's sentence.
    #[track_caller]
    pub fn refuses_as(&mut self, actor: &Actor, command: Value, code: &str) -> String {
        let before = self.state();
        match self.send(actor, &command) {
            Err(Denial::Refused(refusal)) if refusal.code == code && self.state() == before => refusal.detail,
            other => panic!("{command} should be refused as {code}, and gave {other:?}"),
        }
    }

    #[track_caller]
    pub fn refuses(&mut self, command: Value, code: &str) -> String {
        self.refuses_as(&Actor::new(Role::Organiser), command, code)
    }

    pub fn bots_move(&self, seed: u64) -> Option<BotMove> {
        self.game.bots().next_move(&BotContext { seed, now: self.now, attendance: self.attendance, taken: vec![] })
    }

    /// One bot's command, which must be accepted.
    #[track_caller]
    pub fn bot_plays(&mut self, seed: u64) {
        let BotMove { actor, command } = self.bots_move(seed).unwrap_or_else(|| panic!("a dead end: {}", self.state()));
        self.does_as(&actor, command);
    }

    /// Slaps a player's pad, or holds it down. Gives the dice that the pad works out for itself.
    #[track_caller]
    pub fn slap(&mut self, player: &str, held: bool) -> Vec<u32> {
        let call = self.game.devices().pad(&player.parse().unwrap()).call.expect("no roll is called for");
        let (hub_share, pad_share) = ([self.game.seq().0 as u8; 16], [0xab; 16]);
        self.throw = Some(PadThrow { pad_id: "E66".into(), hub_share, pad_share, dice: call.dice.clone() });
        self.does_as(&seat(player), if held { call.held.unwrap() } else { call.slap }.command);
        self.throw = None;
        let mut cup = adjudicator_dice::Cup::new(&hub_share, Some(&pad_share));
        call.dice.into_iter().map(|sides| cup.roll(sides.into())).collect()
    }

    /// What `verify` finds, once the value at that JSON pointer into the list of entries has been replaced.
    pub fn findings(&self, forgery: Option<(&str, Value)>) -> Vec<Finding> {
        let mut entries = json!(self.game.entries().collect::<Vec<_>>());
        if let Some((pointer, forged)) = forgery {
            *entries.pointer_mut(pointer).unwrap() = forged;
        }
        let game = (ruleset().replay)(self.game.opening().clone(), serde_json::from_str(&entries.to_string()).unwrap());
        game.unwrap().recheck_rolls().into_iter().map(|report| report.finding).collect()
    }

    /// Jumps from timer to timer, as the hub would live through them.
    #[track_caller]
    pub fn wait(&mut self, millis: u64) {
        let until = self.now + Millis(millis);
        while let Some(timer) = self.game.timers().next_timer(self.attendance).filter(|timer| timer.due <= until) {
            self.now = self.now.max(timer.due);
            self.does_as(&Actor::new(Role::Hub), timer.command);
        }
        self.now = until;
    }

    pub fn state(&self) -> Value {
        self.game.view(&Viewer::Official)
    }

    /// Part of the officials' view, by JSON pointer; null if it is not there.
    pub fn at(&self, pointer: &str) -> Value {
        self.state().pointer(pointer).cloned().unwrap_or_default()
    }

    pub fn public_feed(&self) -> Vec<String> {
        self.game.feed(&Viewer::Public, usize::MAX).iter().map(|line| line.sentence.text.to_string()).collect()
    }

    pub fn last_line(&self) -> String {
        self.public_feed().pop().unwrap()
    }

    /// The opening and the log, as they are stored.
    pub fn stored(&self) -> String {
        serde_json::to_string(&(self.game.opening(), self.game.entries().collect::<Vec<_>>())).unwrap()
    }

    pub fn exported(&self) -> Vec<Entry> {
        (ruleset().sensitive_fields)().export(self.game.entries(), self.game.is_finished()).collect()
    }

    /// The game as it comes back from its export.
    pub fn imported(&self) -> Box<dyn AnyGame> {
        (ruleset().replay)(self.game.opening().clone(), self.exported()).unwrap()
    }

    pub fn replayed(&self) -> Box<dyn AnyGame> {
        let (opening, entries) = serde_json::from_str(&self.stored()).unwrap();
        (ruleset().replay)(opening, entries).unwrap()
    }
}
