//! Ann, Bo, Cy and Di, and the moves that many tests make.

use adjudicator_engine::Ruleset;
pub use adjudicator_engine::{Actor, Denial, Role, Viewer};

pub use crate::builder::*;

pub const MODERATOR: &str = "moderator";

pub fn ruleset() -> &'static Ruleset {
    &adjudicator_lakkar::RULESET
}

pub fn four() -> Value {
    json!({"players": (["ann", "bo", "cy", "di"].map(|id| json!({"id": id, "name": id.to_uppercase()})))})
}

pub fn actor(who: &str) -> Actor {
    if who == MODERATOR { Actor::new(Role::Adjudicator) } else { seat(who) }
}

pub fn bare(kind: &str) -> Value {
    json!({"type": kind})
}

pub fn dramatic(cast: &[&str]) -> Value {
    json!({"type": "call", "mode": "dramatic", "cast": cast, "place": "The roof", "petitioner": cast[0], "granter": cast[1]})
}

pub fn procedural(cast: &[&str]) -> Value {
    json!({"type": "call", "mode": "procedural", "cast": cast, "place": "The vault"})
}

pub fn settle(granted: bool) -> Value {
    json!({"type": "settle", "granted": granted})
}

pub fn oppose(token: &str) -> Value {
    json!({"type": "oppose", "difficulty": token})
}

pub fn spend(token: &str) -> Value {
    json!({"type": "spend", "token": token})
}

pub fn vote(ranking: &[&str]) -> Value {
    json!({"type": "vote", "ranking": ranking})
}

impl Scene {
    /// The first episode, with a recurring character, and these drama tokens in the players' hands.
    pub fn holding(drama: [u16; 4]) -> Self {
        let mut scene = Self::of(&four());
        scene.does(json!({"type": "introduce", "name": "The Empress"}));
        for (player, drama) in ["ann", "bo", "cy", "di"].into_iter().zip(drama) {
            scene.does(json!({"type": "correct", "player": player, "drama": drama}));
        }
        scene
    }

    #[track_caller]
    pub fn by(&mut self, who: &str, command: Value) -> u32 {
        self.does_as(&actor(who), command)
    }

    pub fn caller(&self) -> String {
        self.at("/caller").as_str().unwrap().into()
    }

    pub fn pass_to(&mut self, who: &str) {
        while self.caller() != who {
            self.by(&self.caller(), bare("pass"));
        }
    }

    #[track_caller]
    pub fn calls(&mut self, who: &str, call: Value) -> u32 {
        self.pass_to(who);
        self.by(who, call)
    }

    fn counts(&self, kind: &str) -> [u64; 4] {
        let state = self.state();
        ["ann", "bo", "cy", "di"].map(|id| state["players"][id]["hand"][kind].as_u64().unwrap())
    }

    pub fn drama(&self) -> [u64; 4] {
        self.counts("drama")
    }

    pub fn bennies(&self) -> [u64; 4] {
        self.counts("bennies")
    }

    pub fn tokens(&self, player: &str) -> Value {
        self.at(&format!("/players/{player}/hand/procedural"))
    }

    pub fn ask(&self, actor: &Actor, kind: &str) -> Result<Value, Denial> {
        self.game.preview(actor, &bare(kind), &self.world())
    }
}
