//! Positions on the game's own map, whose rows are 1–3, 4–7, 8–12, 13–18, 19–23, 24–27 and 28–30. Province 15 borders
//! 9, 10, 14, 16, 20 and 21; 25 and 26 are two steps from it, and 29 is three.

use adjudicator_engine::{Actor, Role, Ruleset, Viewer};

pub use crate::builder::*;

pub const SOUTH: &str = "p1";
pub const NORTH: &str = "p2";

pub fn ruleset() -> &'static Ruleset {
    &adjudicator_one_night::RULESET
}

pub fn two_players() -> Value {
    json!({"players": commentary::named_players(2)})
}

fn colour(letter: char) -> &'static str {
    ["black", "red", "green", "blue", "yellow"]["krgby".find(letter).unwrap()]
}

/// The events that give a side what a line lists. South's units are numbered from 1 and North's from 101.
///
/// `21:g,Qrb,Dry,Pb` is a grunt; a queen with a red drone and a blue pawn inside; a red drone with a yellow pawn
/// inside; and a blue pawn. `21+temple` is a resource, `21++temple` an upgraded one, and anything else a card in hand.
fn furnish(side: &str, line: &str, first_id: u32, home: u16) -> Vec<Value> {
    let raised = |id: u32, province: u16, size, cores: Vec<&str>| json!({"type": "raised", "side": side, "province": province, "size": size, "units": [id], "is_recruited": false, "hidden": cores});
    let (mut events, mut ids) = (vec![], first_id..);
    for word in line.split_whitespace() {
        if let Some((province, units)) = word.split_once(':') {
            for (unit, id) in units.split(',').zip(ids.by_ref()) {
                let shed = "QDP".find(&unit[..1]);
                let letters = format!("{}{}kk", if shed == Some(2) { "k" } else { "" }, &unit[1..]);
                let cores: Vec<_> = letters.chars().take(shed.map_or(0, |_| 2)).map(colour).collect();
                events.push(raised(id, province.parse().unwrap(), shed.map_or("grunt", |_| "queen"), cores.clone()));
                let bared = cores.iter().take(shed.unwrap_or(0));
                events.extend(bared.map(|colour| json!({"type": "transformed", "unit": id, "colour": colour})));
            }
        } else if let Some((province, kind)) = word.split_once('+') {
            let (province, is_upgraded) = (province.parse::<u16>().unwrap(), kind.starts_with('+'));
            let resource =
                json!({"kind": kind.trim_matches('+'), "province": province, "side": side, "is_upgraded": is_upgraded});
            events.push(json!({"type": "built", "resource": resource}));
        } else {
            events.push(json!({"type": "drew", "side": side, "count": 1, "hidden": [word]}));
        }
    }
    events.push(raised(first_id + 98, home, "grunt", vec![]));
    events
}

/// The start of South's first turn. Each side also has a grunt far away: 99 in province 30, and 199 in province 1.
pub fn board(south: &str, north: &str) -> Scene {
    let mut events = vec![json!({"type": "started"})];
    events.extend(furnish("south", south, 1, 30));
    events.extend(furnish("north", north, 101, 1));
    events.push(json!({"type": "turn-began", "side": "south", "round": 1, "is_bonus": false, "points": 3}));
    let log = json!([{"seq": 1, "at": 0, "date": "", "by": {"role": "organiser"}, "command": {"type": "start"}, "events": events}]);
    let mut scene = Scene::unstarted(&two_players());
    scene.game =
        (ruleset().replay)(scene.game.opening().clone(), serde_json::from_str(&log.to_string()).unwrap()).unwrap();
    scene
}

pub fn simply(kind: &str) -> Value {
    json!({"type": kind})
}

pub fn attack(province: u16, units: &[u32]) -> Value {
    json!({"type": "attack", "province": province, "units": units})
}

pub fn charge(province: u16, units: &[u32], card: &str) -> Value {
    json!({"type": "attack", "province": province, "units": units, "card": card})
}

pub fn march(units: &[u32], to: u16) -> Value {
    json!({"type": "move", "units": units, "to": to})
}

pub fn lose(units: &[u32]) -> Value {
    json!({"type": "lose", "units": units})
}

pub fn play(card: &str, effect: &str) -> Value {
    json!({"type": "play", "card": card, "effect": effect})
}

pub fn play_on(card: &str, effect: &str, units: &[u32]) -> Value {
    json!({"type": "play", "card": card, "effect": effect, "target": {"units": units}})
}

pub fn play_at(card: &str, effect: &str, province: u16, resource: &str) -> Value {
    json!({"type": "play", "card": card, "effect": effect, "target": {"province": province, "resource": resource}})
}

pub fn king(card: &str, unit: u32, refuge: u16) -> Value {
    json!({"type": "play", "card": card, "target": {"units": [unit], "refuge": refuge}})
}

pub fn stash(card: &str, effect: &str, trigger: &str, province: u16) -> Value {
    json!({"type": "stash", "face_down": {"card": card, "note": {"effect": effect, "trigger": trigger, "province": province}}})
}

pub fn bluff(card: &str) -> Value {
    json!({"type": "stash", "face_down": {"card": card}})
}

impl Scene {
    #[track_caller]
    pub fn south(&mut self, command: Value) -> &mut Self {
        self.does_as(&seat(SOUTH), command);
        self
    }

    #[track_caller]
    pub fn north(&mut self, command: Value) -> &mut Self {
        self.does_as(&seat(NORTH), command);
        self
    }

    #[track_caller]
    pub fn denies_south(&mut self, command: Value, code: &str) -> &mut Self {
        self.refuses_as(&seat(SOUTH), command, code);
        self
    }

    #[track_caller]
    pub fn denies_north(&mut self, command: Value, code: &str) -> &mut Self {
        self.refuses_as(&seat(NORTH), command, code);
        self
    }

    pub fn seen_by(&self, player: &str) -> Value {
        self.game.view(&Viewer::Seat(player.parse().unwrap()))
    }

    /// The player to whom the game is waiting to listen.
    pub fn awaited(&self) -> &'static str {
        if self.at("/south/is_awaited") == true { SOUTH } else { NORTH }
    }

    /// Such as "north losses", or "" when nothing is asked.
    pub fn question(&self) -> String {
        let question = self.at("/question");
        ["side", "matter"].map(|key| question[key].as_str().unwrap_or("").to_owned()).join(" ").trim().into()
    }

    /// Everybody passes, and takes the casualties that the hub suggests, until nothing is asked.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        while !self.question().is_empty() {
            let player = self.awaited();
            let losses = self.seen_by(player)["offers"]["losses"]["suggested"].take();
            self.does_as(
                &seat(player),
                if losses.is_null() { simply("pass") } else { json!({"type": "lose", "units": losses}) },
            );
        }
        self
    }

    /// Passes up every chance to cancel.
    pub fn unopposed(&mut self) -> &mut Self {
        while self.question().ends_with("cancel") {
            self.does_as(&seat(self.awaited()), simply("pass"));
        }
        self
    }

    #[track_caller]
    pub fn end_turn(&mut self) -> &mut Self {
        self.does_as(&seat(self.awaited()), simply("end-turn"));
        self
    }

    pub fn unit(&self, id: u32) -> Value {
        self.at(&format!("/units/{id}"))
    }

    /// Such as "south red drone in 21", or "gone".
    pub fn what_is(&self, id: u32) -> String {
        let unit = self.unit(id);
        let words = ["side", "colour", "size"].map(|key| unit[key].as_str().unwrap_or("")).join(" ");
        if unit.is_null() { "gone".into() } else { format!("{words} in {}", unit["province"]) }
    }

    pub fn strengths<const N: usize>(&self, ids: [u32; N]) -> [u64; N] {
        ids.map(|id| self.unit(id)["strength"].as_u64().unwrap())
    }

    /// Attack, defence and casualties of the combat under way, or of the last.
    pub fn sum(&self) -> [u64; 3] {
        let combat = Some(self.at("/combat")).filter(|it| !it.is_null()).unwrap_or_else(|| self.at("/last_combat"));
        ["/attack/total", "/defence/total", "/casualties"]
            .map(|it| combat["reckoning"].pointer(it).unwrap().as_u64().unwrap())
    }

    pub fn cards_in_hand(&self) -> [u64; 2] {
        ["/south/cards_in_hand", "/north/cards_in_hand"].map(|it| self.at(it).as_u64().unwrap())
    }

    /// The hub's side moves until a person is awaited.
    pub fn let_the_hub_play(&mut self) {
        while let Some(timer) = self.game.timers().next_timer(self.attendance) {
            self.does_as(&Actor::new(Role::Hub), timer.command);
        }
    }
}
