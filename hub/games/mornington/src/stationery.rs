//! The game on paper, with this game's own prices, window and floor.

use std::collections::BTreeMap;

use adjudicator_engine::stationery::{Blanks, Emblem, Feature, Flags, Form, FormRow, Passage, Plan, Stationery, Topic};
use adjudicator_engine::{Paper, Role, SeatId, listed};

use super::bank::Basket;
use super::narration::counted;
use super::options::Tracking;
use super::state::{Mornington, Player};
use super::units::Kind;

const FLAGS_EACH: usize = 12;
const PREMISES_EACH: usize = 3;
const RULES_ON_A_PAGE: usize = 14;

const APPLE: Emblem = Emblem(&[
    ("M12 7C8 4 2.5 6.5 2.5 12.5S7 23.5 12 21.5c5 2 9.5-3 9.5-9S16 4 12 7z", 0x8ccf3f),
    ("M12 7c0-4 2-6 6-5.5C17.5 5 15 6 12 7z", 0x2f8a3a),
]);
const ORANGE: Emblem = Emblem(&[
    ("M2.5 13a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0z", 0xff9420),
    ("M12 5C10 1.5 7 1.5 5 2.5 7 5.5 9.5 6 12 5z", 0x2f8a3a),
]);
const BANANA: Emblem = Emblem(&[("M17 1.5h3v3c5 9-3 22-18.5 15.5v-2.5C11 17 17 13 17.5 4.5z", 0xffe03d)]);
const GRAPES: Emblem = Emblem(&[
    ("M12 6c0-4 3-5.5 7-4.5C18 5 15 6 12 6z", 0x5cb85a),
    ("M8.3 19.5a3.7 3.7 0 1 0 7.4 0 3.7 3.7 0 1 0-7.4 0z", 0xb583f0),
    ("M5 14.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0zm7 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0z", 0xb583f0),
    ("M1.8 9a3.7 3.7 0 1 0 7.4 0 3.7 3.7 0 1 0-7.4 0zm13 0a3.7 3.7 0 1 0 7.4 0 3.7 3.7 0 1 0-7.4 0z", 0xb583f0),
    ("M8.3 9a3.7 3.7 0 1 0 7.4 0 3.7 3.7 0 1 0-7.4 0z", 0xb583f0),
]);
const PEPPER: Emblem = Emblem(&[
    (
        "M12 7C8 4 2.5 6 3.2 12c.4 4 1.5 10 4.8 10 1.3 0 1.8-.8 2.2-.8S11 22.5 12 22.5s1.4-1.3 1.8-1.3.9.8 2.2.8\
         c3.3 0 4.4-6 4.8-10C21.5 6 16 4 12 7z",
        0xf2392d,
    ),
    ("M9 7.5q0-1.5 1.8-1.6Q11 2.5 14 1l1.3 1.7Q13.3 4 13.2 5.9 15 6 15 7.5q-3 1.5-6 0z", 0x4fae4d),
]);
const PLANT: Emblem = Emblem(&[("M2 22V10l5.5 3.5V10l5.5 3.5V10l4 2.5V2h5v20z", 0x9fd0ff)]);
const TERRAIN: Emblem = Emblem(&[("M0 21 9 4l5 9 3-4 7 12z", 0xc4e3a8)]);

fn sorts(Basket { grapes, peppers, infantry, cavalry, artillery }: Basket) -> [(u16, &'static str); 5] {
    [(infantry, "apple"), (cavalry, "orange"), (artillery, "banana"), (grapes, "grape"), (peppers, "pepper")]
}

impl Paper for Mornington {
    fn stationery(&self) -> Stationery {
        let place = |(id, player): (&SeatId, &Player)| {
            let fruit = sorts(player.start).into_iter().filter(|(count, _)| *count > 0);
            let fruit = listed(fruit.map(|(count, name)| counted(count, name)), "nothing");
            (id.clone(), format!("Your empire begins at {}, with {fruit}", self.label(&player.home)))
        };
        Stationery {
            game: "Mornington Azad".into(),
            slogan: "An empire is being won with fruit, under rules that are made up as it goes.".into(),
            emblems: vec![APPLE, ORANGE, BANANA, GRAPES, PEPPER],
            crib: self.crib(),
            places: self.players.iter().map(place).collect(),
            duties: self.duties(),
            briefing: self.briefing(),
            house_rules: self.house_rules_in_force().map(|rule| self.carried(rule)).collect(),
            flags: Some(Flags {
                each: FLAGS_EACH,
                directions: "Fold each round a cocktail stick and plant it in the fruit, one to a territory.".into(),
            }),
            plan: Some(self.plan()),
            blanks: Some(Blanks {
                title: "Premises".into(),
                directions:
                    "Before the game: a character from the Culture on one side, and what they live by on the other."
                        .into(),
                count: PREMISES_EACH * self.players.len(),
                prompts: ["A person, a drone or a Mind".into(), "Their premise, in one sentence".into()],
                are_large: true,
            }),
            forms: self.forms(),
            ..Stationery::default()
        }
    }
}

impl Mornington {
    fn crib(&self) -> Vec<Topic> {
        let [infantry, cavalry, artillery] = Kind::ALL.map(|kind| self.price(kind));
        let seconds = self.options.veto_seconds;
        vec![
            Topic::new(
                "Fruit",
                format!(
                    "Apples are infantry, oranges cavalry and bananas artillery. They cost {infantry}, {cavalry} and \
                     {artillery} grapes, and appear in any territory of yours."
                ),
            ),
            Topic::new(
                "Moving",
                "There are no turns. Step into an empty territory next door and take a grape. Leave one bare and pay a \
                 grape. Travel freely through your own joined-up land.",
            ),
            Topic::new(
                "Strength",
                "Count 1 a unit, 2 for each set of all three fruits, and 2 for each of your bananas next to the fight. \
                 Add 2 if you have one kind alone and face only its prey: apples beat oranges, oranges beat bananas, \
                 bananas beat apples.",
            ),
            Topic::new(
                "Battle",
                "Attack next door. The weaker side is wiped out; in a tie, both are. A winner with less than double the \
                 strength loses one unit.",
            ),
            Topic::new(
                "New rules",
                format!(
                    "Announce one, loudly, and wait {seconds} s. It is law unless somebody spends a pepper to veto it."
                ),
            ),
            Topic::new("Lego", "Take a plant, recruit a spectator to build a unit there, and propose what it does."),
            Topic::new(
                "Winning",
                "Be the last with any units, alone or in a cabal. The Adjudicator has the last word.",
            ),
        ]
    }

    fn duties(&self) -> BTreeMap<Role, Vec<Topic>> {
        let entering = match self.options.tracking {
            Tracking::Units => "Stroke from where a move starts to where it ends. Stroke onto a rival for a battle.",
            Tracking::Holders => "Stroke from a player’s land across what they take, or from a winner onto the loser.",
            Tracking::Rules => "The hub follows only rules and peppers in this game. The floor looks after itself.",
        };
        let adjudicator = vec![
            Topic::new("To begin", "Put on the hat, read the briefing aloud, and press Start on the console."),
            Topic::new(
                "A new rule",
                "Hold the speaker’s Propose while they talk. The countdown starts as you let go. You may amend a rule or \
                 strike it out, and need no pepper to do so.",
            ),
            Topic::new("The docket", "Battles from phones, late vetoes and falls wait there for your word."),
            Topic::new("Disputes", "Think deeply, briefly. Any refusal can be overruled, and any entry undone."),
            Topic::new(
                "Trouble",
                "Pause stops the clock. Blank hides the public screens. Redact removes a word for good.",
            ),
            Topic::new("To end", "Proclaim the last empire standing, or press Finish to end on the standings."),
        ];
        let clerk = vec![
            Topic::new("Your task", "Keep the record true to the floor. Never hold up play to do it."),
            Topic::new("Moves", entering),
            Topic::new("Labels", "Scan a territory’s label to have it in hand on your screen."),
            Topic::new("Rules", "A rule that was only spoken waits under Rules. Write down its words when you can."),
            Topic::new("Falling behind", "Go to Census, and count what is really there. The floor is always right."),
            Topic::new(
                "Sharing the work",
                "The magnifier chooses whom or what you follow. Crew has scribes, the camera and a drill.",
            ),
        ];
        let commentator = vec![
            Topic::new("Your task", "Make the hall feel that history is being made, and leave it unsure how."),
            Topic::new("Interviews", "Ask players for their grand strategy, and spectators what they make of it."),
            Topic::new("Precedents", "Every new rule has a long and disputed history. Supply it."),
            Topic::new("Your screen", "What you type goes to the big screen and to every spectator’s phone."),
        ];
        [(Role::Adjudicator, adjudicator), (Role::Clerk, clerk), (Role::Commentator, commentator)].into()
    }

    fn briefing(&self) -> Vec<Passage> {
        let [infantry, cavalry, artillery] = Kind::ALL.map(|kind| self.price(kind));
        let seconds = self.options.veto_seconds;
        let taker = if self.options.pepper_to_proposer { "the author of the rule" } else { "me" };
        let limit = match self.options.slot_minutes {
            0 => String::new(),
            minutes => format!(" If nobody has managed it in {minutes} minutes, the widest empire wins."),
        };
        let tradition = match self.house_rules_in_force().count() {
            0 => String::new(),
            count => format!(", with {} on the wall", counted(count as u16, "house rule")),
        };
        vec![
            Passage::new(
                "Welcome",
                "Wear the hat. Wait for silence.",
                "Citizens! Before you stand the claimants to one throne. They will settle the matter by Azad. I am the \
                 Adjudicator, and I am never wrong, even when I change my mind.",
            ),
            Passage::new(
                "The armies",
                "Hold up each fruit in turn.",
                format!(
                    "This is infantry. This is cavalry. This is artillery. And this is money: {infantry} grapes buy an \
                     apple, {cavalry} an orange, and {artillery} a banana. Eat your treasury at your own risk."
                ),
            ),
            Passage::new(
                "The land",
                "Step over a line of tape.",
                "There are no turns. Enter an empty territory next door, and earn a grape. Leave one bare, and pay a grape. \
                 Capture a heap of Lego, and a member of the audience will build you a weapon.",
            ),
            Passage::new(
                "War",
                "Point at two neighbours.",
                "Neighbours may fight. Numbers count; so does a mixed army, and so do bananas nearby. The hub does the \
                 sum. The loser is wiped out, and a narrow winner loses a unit too.",
            ),
            Passage::new(
                "The law",
                "Raise a pepper.",
                format!(
                    "Those are the rules so far{tradition}. Any player may announce another, as though it had always been so. Build \
                     on what others invent. If you cannot bear it, you have {seconds} seconds to cry “Veto!”, and it will \
                     cost you your pepper, which goes to {taker}."
                ),
            ),
            Passage::new(
                "The end",
                "Point at the poster. Then press Start.",
                format!(
                    "The last with an army takes the throne, though a cabal may share it.{limit} Spectators: the scores \
                     are on your phones. Players: mind the fruit, and walk. Begin!"
                ),
            ),
        ]
    }

    fn plan(&self) -> Plan {
        let features = self.territories.iter().flat_map(|(id, territory)| {
            let feature = |emblem, kind: &str, name: &str| Feature {
                at: id.clone(),
                emblem,
                kind: kind.into(),
                name: name.into(),
            };
            let plant = territory.plant.as_ref().map(|_| feature(PLANT, "A heap of Lego", "Manufacturing plant"));
            let terrain = territory.terrain.as_ref().map(|it| feature(TERRAIN, "Terrain", it.name.as_str()));
            plant.into_iter().chain(terrain)
        });
        Plan {
            floor: self.chart.floor.clone(),
            homes: self.players.iter().map(|(id, player)| (player.home.clone(), id.clone())).collect(),
            features: features.collect(),
        }
    }

    fn forms(&self) -> Vec<Form> {
        let players = self
            .in_seat_order()
            .into_iter()
            .map(|(id, player)| FormRow { seat: Some(id.clone()), cells: vec![self.label(&player.home).into()] });
        let counts = ["Home", "Peppers", "Land", "Apples", "Oranges", "Bananas", "Grapes", "Out at", "Place"];
        let columns: Vec<_> = [("Player", 3)].into_iter().chain(counts.map(|heading| (heading, 1))).collect();
        let start = |(id, player): (&SeatId, &Player)| {
            let counts = sorts(player.start).map(|(count, _)| count.to_string());
            FormRow {
                seat: Some(id.clone()),
                cells: [self.label(&player.home).into()].into_iter().chain(counts).collect(),
            }
        };
        vec![
            Form::new(
                "Starting fruit",
                "Set this out in each player’s home before the start. Prizes are counted in.",
                &[
                    ("Player", 3),
                    ("Home", 1),
                    ("Apples", 1),
                    ("Oranges", 1),
                    ("Bananas", 1),
                    ("Grapes", 1),
                    ("Peppers", 1),
                ],
                self.in_seat_order().into_iter().map(start),
            ),
            Form::new(
                "Score sheet",
                "Count the floor at the end. Most land wins; then the dearest army, at 3, 4 and 5 grapes a unit; then grapes.",
                &columns,
                players,
            ),
            Form::new(
                "The Book of Rules",
                "Write each rule down as it is announced, and strike through any that is vetoed.",
                &[("No.", 1), ("Proposed by", 4), ("The rule", 14), ("Vetoed by", 4)],
                (0..RULES_ON_A_PAGE).map(|_| FormRow::default()),
            ),
        ]
    }
}
