//! Sets a scene in a few lines. The floor is a grid, with Red at a, Gold at d and Blue at l:
//!
//! ```text
//! a b c d
//! e f g h
//! i j k l
//! ```

use adjudicator_engine::Ruleset;

pub use crate::builder::*;

pub fn ruleset() -> &'static Ruleset {
    &adjudicator_mornington::RULESET
}

pub fn grid_setup() -> Value {
    let territories: Vec<_> = ('a'..='l').map(|id| json!({"id": id})).collect();
    let borders =
        "ab bc cd ef fg gh ij jk kl ae bf cg dh ei fj gk hl".split(' ').map(|pair| pair.chars().collect::<Vec<_>>());
    json!({
        "floor": {"territories": territories, "borders": borders.collect::<Vec<_>>()},
        "players": [
            {"id": "red", "name": "Red", "home": "a"},
            {"id": "blue", "name": "Blue", "home": "l"},
            {"id": "gold", "name": "Gold", "home": "d"},
        ],
        "plants": ["j"],
    })
}

/// Letters for apples, oranges and bananas: "AAB" is two infantry and one artillery.
pub fn fruit(letters: &str) -> Value {
    json!({"infantry": letters.matches('A').count(), "cavalry": letters.matches('O').count(), "artillery": letters.matches('B').count()})
}

pub fn march(player: &str, from: &str, to: &str, units: &str) -> Value {
    json!({"type": "move", "player": player, "from": from, "to": to, "units": fruit(units)})
}

pub fn battle(player: &str, from: &str, to: &str) -> Value {
    json!({"type": "battle", "player": player, "from": from, "to": to})
}

impl Scene {
    pub fn new() -> Self {
        Self::of(&grid_setup())
    }

    pub fn with(options: Value) -> Self {
        let mut setup = grid_setup();
        setup["options"] = options;
        Self::of(&setup)
    }

    #[track_caller]
    pub fn place(&mut self, player: &str, territory: &str, units: &str) -> &mut Self {
        self.does(json!({"type": "correct", "territory": territory, "holder": player, "units": fruit(units)}));
        self
    }

    #[track_caller]
    pub fn clear(&mut self, territory: &str) -> &mut Self {
        self.does(json!({"type": "correct", "territory": territory, "holder": null, "units": {}}));
        self
    }

    #[track_caller]
    pub fn grapes(&mut self, player: &str, grapes: u16) -> &mut Self {
        self.does(json!({"type": "correct", "player": player, "grapes": grapes}));
        self
    }

    /// Gives the rule's number.
    #[track_caller]
    pub fn enact(&mut self, effect: Value) -> u64 {
        self.does(json!({"type": "propose", "player": "gold", "effect": effect}));
        let rule = self.at("/rules").as_array().unwrap().last().unwrap()["number"].as_u64().unwrap();
        self.does(json!({"type": "adopt", "rule": rule}));
        rule
    }

    /// Such as "red AAB", or "" for an empty territory.
    pub fn sees(&self, territory: &str) -> String {
        let there = self.at(&format!("/territories/{territory}"));
        let letters = [("infantry", "A"), ("cavalry", "O"), ("artillery", "B")];
        let units =
            letters.map(|(kind, letter)| letter.repeat(there["units"][kind].as_u64().unwrap() as usize)).concat();
        format!("{} {units}", there["holder"].as_str().unwrap_or("")).trim().to_owned()
    }

    pub fn statuses(&self) -> Vec<String> {
        self.at("/rules").as_array().unwrap().iter().map(|rule| rule["status"].as_str().unwrap().to_owned()).collect()
    }

    pub fn totals(&self) -> (i64, i64) {
        (self.at("/last_battle/attack").as_i64().unwrap(), self.at("/last_battle/defence").as_i64().unwrap())
    }
}
