//! The rules in `tests/rules` are model-written and model-labelled. Nobody who changes the hub's reading of rules may
//! look at `held-out.jsonl`: if they do, it joins `tuning.jsonl`, and a new one is written.

use adjudicator_engine::{Actor, Role};

use crate::scene::*;

const PLAYERS: [&str; 10] = [
    "Empress Clementine",
    "Baron Russet",
    "Admiral Plantain",
    "The Dowager Quince",
    "Marshal Bramley",
    "Lady Muscat",
    "Vizier Kumquat",
    "Count Damson",
    "Satrap Satsuma",
    "Old King Medlar",
];

/// A floor of A1 to F6, with nine rules made.
pub fn hall() -> Scene {
    let ids = Vec::from_iter(('a'..='f').flat_map(|column| (1..=6).map(move |row| format!("{column}{row}"))));
    let player = |(name, home): (&&str, &String)| json!({"id": name.rsplit(' ').next().unwrap().to_lowercase(), "name": name, "home": home});
    let terrain = ["Swamp", "Forest", "The City", "Mountain", "River", "Desert", "The Cake", "The Chair"];
    let mut scene = Scene::of(&json!({
        "floor": {
            "territories": Vec::from_iter(ids.iter().map(|id| json!({"id": id, "label": id.to_uppercase()}))),
            "borders": Vec::from_iter(ids.windows(2)),
        },
        "players": Vec::from_iter(PLAYERS.iter().zip(ids.iter().step_by(3)).map(player)),
        "terrain": Value::from_iter(ids[1..].iter().step_by(3).zip(terrain).map(|(id, name)| (id, json!({"name": name})))),
    }));
    for rule in 1..=9 {
        scene.does(json!({"type": "propose", "player": "russet"}));
        scene.does(json!({"type": "adopt", "rule": rule}));
    }
    scene
}

impl Scene {
    pub fn previews(&self, command: Value) -> Value {
        self.game.preview(&Actor::new(Role::Organiser), &command, &self.world()).unwrap()
    }

    pub fn suggests(&self, text: &str) -> Value {
        self.previews(json!({"type": "propose", "player": "bramley", "text": text}))["effect"].take()
    }
}

/// The same for two ways of writing one effect.
fn essence(mut effect: Value) -> Value {
    if effect.is_null() {
        return effect;
    }
    let mut when = match effect["when"].take() {
        Value::Array(all) => all,
        one => Vec::from_iter(Some(one).filter(|one| !one.is_null())),
    };
    // That the loser pays the enemy is that the winner takes from them.
    if effect["on"] == "lose" && effect["with"] == "enemy" {
        (effect["on"], effect["amount"]) = (json!("win"), json!(-effect["amount"].as_i64().unwrap()));
        for condition in &mut when {
            match condition["is"].clone().as_str().unwrap() {
                "attacking" => condition["is"] = json!("defending"),
                "defending" => condition["is"] = json!("attacking"),
                _ if condition.as_object_mut().unwrap().shift_remove("enemy").is_some() => {}
                _ => condition["enemy"] = json!(true),
            }
        }
    }
    when.iter_mut().for_each(Value::sort_all_objects);
    when.sort_by_key(Value::to_string);
    effect["when"] = when.into();
    if let Some(Value::Array(players)) = effect.get_mut("between") {
        players.sort_by_key(Value::to_string);
    }
    if effect["kind"] == "passage" && effect["from"].as_str() > effect["to"].as_str() {
        (effect["from"], effect["to"]) = (effect["to"].clone(), effect["from"].clone());
    }
    effect
}

/// The shares of rules with an effect that get the right one, and of all rules that get a wrong one; and the misses.
fn score(rules: &str) -> (f64, f64, Vec<String>) {
    let (scene, mut misses, [mut right, mut wrong, mut with_effect]) = (hall(), vec![], [0.0; 3]);
    for line in rules.lines() {
        let rule: Value = serde_json::from_str(line).unwrap();
        let (wanted, given) =
            (essence(rule["effect"].clone()), essence(scene.suggests(rule["said"].as_str().unwrap())));
        with_effect += f64::from(!wanted.is_null());
        right += f64::from(!wanted.is_null() && given == wanted);
        wrong += f64::from(!given.is_null() && given != wanted);
        misses.extend((given != wanted).then(|| format!("{}\n  gives {given}\n  wants {wanted}", rule["said"])));
    }
    let count = rules.lines().count();
    println!("{right} of {with_effect} rules with an effect are right, and {wrong} of all {count} are wrong.");
    (right / with_effect, wrong / count as f64, misses)
}

#[test]
fn most_rules_that_were_never_tuned_on_get_the_right_suggestion_and_few_a_wrong_one() {
    let (right, wrong, _) = score(include_str!("../rules/held-out.jsonl"));
    assert!(right >= 0.7 && wrong <= 0.05, "{right}, {wrong}");
}

#[test]
fn the_rules_that_were_tuned_on_stay_right() {
    let (right, wrong, misses) = score(include_str!("../rules/tuning.jsonl"));
    assert!(right >= 0.93 && wrong == 0.0, "{}", misses.join("\n"));
}

#[test]
fn words_that_an_effect_could_only_half_follow_get_no_suggestion() {
    let scene = hall();
    for text in [
        "Apples and oranges get plus one.",
        "Attackers in the swamp or the forest get plus one.",
        "Attackers get plus one and defenders get minus one.",
        "Attackers get plus one for each plant that they hold.",
        "Attackers get plus one for each enemy banana.",
        "Whoever holds three plants gets plus two.",
        "Whoever has the most grapes gets minus two.",
        "On Tuesdays, attackers get plus one.",
        "Attackers do not get plus one.",
        "Bananas cost twice as much.",
        "Nobody may attack unless they are outnumbered and at home.",
        "The first attack each turn gets plus one.",
        "Everybody gets a grape for each apple.",
        "Two apples can become a banana.",
        "The defender loses two units.",
        "The bank takes a grape from the leader.",
        "Bananas cost a pepper.",
        "In five minutes bananas cost three.",
        "You may not attack for five minutes after a battle.",
        "The last attacker gets plus one.",
        "No one can enter my home.",
        "Anyone who takes a plant gets two grapes.",
        "Rule 30 is repealed.",
        "A tunnel joins C4 and C4.",
        "Attackers get plus 99999999999.",
        "",
        &"Attackers get plus one. ".repeat(80),
    ] {
        assert_eq!(scene.suggests(text), Value::Null, "{text}");
    }
}

#[test]
fn words_are_read_as_a_microphone_or_a_thumb_would_write_them() {
    let scene = hall();
    for (a, b) in [
        ("attackers get +2", "Attackers get plus two."),
        ("DEFENDERS FIGHT AT -1!", "Defenders fight at minus one."),
        ("A tunnel joins C four and f1", "A tunnel joins C4 and F1."),
        ("Damson can’t attack", "Count Damson may not attack."),
        ("Plus two when attacked by cavalry", "Defenders get plus two against cavalry."),
        ("Give the loser a grape", "Losing a battle earns a grape."),
        ("The winner pays the loser a grape", "The winner pays a grape to the enemy."),
        ("Attackers roll 2d6", "Attackers roll two six-sided dice."),
        ("Attackers add a D6", "Attackers add a six-sided die."),
    ] {
        assert_eq!((scene.suggests(a).is_null(), scene.suggests(a)), (false, scene.suggests(b)), "{a}");
    }
}

#[test]
fn a_name_that_is_also_a_word_is_the_player_only_with_its_capital() {
    let mut scene = hall();
    scene.does(json!({"type": "rename", "player": "russet", "name": "May"}));
    assert_eq!(scene.suggests("May gets plus two.")["when"], json!({"is": "player", "player": "russet"}));
    assert_eq!(scene.suggests("Nobody may attack."), json!({"kind": "ban", "on": "attack"}));
}
