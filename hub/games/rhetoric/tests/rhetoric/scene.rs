//! Sets a scene in a few lines. The Fool is the youngest, then the Monk, then the Spy.

use adjudicator_engine::Ruleset;

pub use crate::builder::*;

pub const COURT: [&str; 3] = ["fool", "monk", "spy"];

pub fn ruleset() -> &'static Ruleset {
    &adjudicator_rhetoric::RULESET
}

pub fn court(options: Value) -> Value {
    let players = json!([{"id": "fool", "name": "Fool"}, {"id": "monk", "name": "Monk"}, {"id": "spy", "name": "Spy"}]);
    json!({"players": players, "options": options})
}

pub fn on_paper() -> Value {
    json!({"cards": "paper"})
}

pub fn write(player: &str, claims: &[&str]) -> Value {
    json!({"type": "write", "player": player, "claims": claims})
}

pub fn write_text(player: &str, text: &str) -> Value {
    json!({"type": "write", "player": player, "text": text})
}

/// `stake` is such as "2 low".
pub fn bid(player: &str, square: &str, stake: &str) -> Value {
    let (amount, currency) = stake.split_once(' ').unwrap();
    json!({"type": "bid", "player": player, "square": square, "currency": currency, "amount": amount.parse::<u16>().unwrap()})
}

fn dice(total: u8) -> [u8; 2] {
    [total / 2, total.div_ceil(2)]
}

pub fn beseek(player: &str, total: u8) -> Value {
    json!({"type": "beseek", "player": player, "dice": dice(total)})
}

pub fn ask_final(player: &str, total: u8) -> Value {
    json!({"type": "beseek", "player": player, "dice": dice(total), "final": true})
}

pub fn roll(total: u8) -> Value {
    json!({"type": "roll", "dice": dice(total)})
}

pub fn forswear(player: &str, square: &str) -> Value {
    json!({"type": "forswear", "player": player, "square": square})
}

pub fn reward(player: &str, point: &str) -> Value {
    json!({"type": "reward", "player": player, "point": point})
}

pub fn purse(player: &str, low: u16, high: u16) -> Value {
    json!({"type": "correct", "player": player, "low": low, "high": high})
}

/// Seven cards whose words name their author and their side, such as "foolface3" and "foolback3".
pub fn pen(player: &str) -> Value {
    let pairs =
        (1..=7).map(|card| json!({"face": format!("{player}face{card}"), "back": format!("{player}back{card}")}));
    json!({"type": "pen", "player": player, "pairs": pairs.collect::<Vec<_>>()})
}

impl Scene {
    /// First lines are written, so everybody has one coin of each kind, and it is the Fool's turn.
    pub fn debating_with(options: Value) -> Self {
        let mut scene = Self::of(&court(options));
        scene.open();
        scene
    }

    pub fn debating() -> Self {
        Self::debating_with(on_paper())
    }

    /// Started, with every card written by a player.
    pub fn penned(options: Value) -> Self {
        let mut scene = Self::unstarted(&court(options));
        scene.all(COURT.map(pen)).all([json!({"type": "start"})]);
        scene
    }

    #[track_caller]
    pub fn all(&mut self, commands: impl IntoIterator<Item = Value>) -> &mut Self {
        for command in commands {
            self.does(command);
        }
        self
    }

    pub fn offers(&self, player: &str) -> Value {
        self.at(&format!("/desk/offers/{player}"))
    }

    /// Takes the first card on offer, and gives its face.
    #[track_caller]
    pub fn pick(&mut self, player: &str) -> String {
        let card = self.offers(player)["pick"][0].clone();
        let face = self.at("/spread").as_array().unwrap().iter().find(|it| it["id"] == card).unwrap()["face"].clone();
        self.does(json!({"type": "pick", "player": player, "card": card}));
        face.as_str().unwrap().to_owned()
    }

    /// Makes every pick and first line that the opening asks for.
    #[track_caller]
    pub fn open(&mut self) -> &mut Self {
        while self.at("/phase") == "opening" {
            let player = self.at("/awaited/0").as_str().unwrap().to_owned();
            match self.offers(&player)["write"] == true {
                true => drop(self.does(write(&player, &[]))),
                false => drop(self.pick(&player)),
            }
        }
        self
    }

    /// Everybody writes in turn to the end of the verse.
    #[track_caller]
    pub fn finish_verses(&mut self) -> &mut Self {
        while self.offers(&self.turn())["write"] == true {
            self.does(write(&self.turn(), &[]));
        }
        self
    }

    /// Plays out a scene in which `exiles` fall in that order, and `winner` wins on War.
    #[track_caller]
    pub fn win_scene(&mut self, winner: &str, exiles: &[&str]) -> &mut Self {
        self.open().finish_verses();
        self.does(overruled(bid(winner, "war", "1 low")));
        self.all(exiles.iter().map(|exile| purse(exile, 0, 0)));
        if self.at("/phase") == "debate" {
            self.does(ask_final(&self.turn(), 6));
        }
        self
    }

    /// The Spy wins every verse, so has 3 Artifice. In the third the `exiles` fall.
    pub fn at_endgame(options: Value, exiles: &[&str]) -> Self {
        let mut scene = Self::of(&court(options));
        for exiles in [&["fool"], &["fool"], exiles] {
            scene.win_scene("spy", exiles).does(reward("spy", "artifice"));
        }
        scene
    }

    pub fn turn(&self) -> String {
        self.at("/turn").as_str().unwrap().to_owned()
    }

    pub fn of_player(&self, player: &str, field: &str) -> Value {
        self.at(&format!("/players/{player}/{field}"))
    }

    fn pair(&self, player: &str, fields: [&str; 2]) -> (u64, u64) {
        fields.map(|field| self.of_player(player, field).as_u64().unwrap()).into()
    }

    /// Low, then High.
    pub fn coins(&self, player: &str) -> (u64, u64) {
        self.pair(player, ["low", "high"])
    }

    /// Nature, then Artifice.
    pub fn points(&self, player: &str) -> (u64, u64) {
        self.pair(player, ["nature", "artifice"])
    }

    pub fn word_for(&self, player: &str) -> String {
        self.of_player(player, "endings/0/word").as_str().unwrap().to_owned()
    }

    /// Bots play to the end. Gives the number of commands.
    #[track_caller]
    pub fn play_out(&mut self, seed: u64) -> u64 {
        let mut commands = 0;
        while !self.game.is_finished() {
            assert!(commands < 10_000, "seed {seed}: the game does not end");
            self.bot_plays(seed << 32 | commands);
            commands += 1;
        }
        commands
    }
}
