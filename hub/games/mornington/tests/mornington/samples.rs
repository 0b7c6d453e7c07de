//! Rules that players might invent, from their words to what they do. Gold proposes each.

use adjudicator_engine::{Actor, Role};

use crate::scene::*;

/// The swamp at f is next to the plant at j.
pub fn field(options: Value) -> Scene {
    let mut setup = grid_setup();
    setup["options"] = options;
    setup["terrain"] =
        json!({"f": {"name": "The Swamp"}, "g": {"name": "Forest"}, "b": {"name": "The Cake", "text": "A city."}});
    Scene::of(&setup)
}

fn under(text: &str, reading: &str) -> Scene {
    let mut scene = field(json!({}));
    let rule = scene.decrees(text);
    assert_eq!(scene.at(&format!("/rules/{}/effect_text", rule - 1)), reading);
    scene
}

pub fn invoke(player: &str, rule: u64) -> Value {
    json!({"type": "invoke", "player": player, "rule": rule})
}

fn buy(player: &str, unit: &str, at: &str) -> Value {
    json!({"type": "reinforce", "player": player, "unit": unit, "at": at})
}

impl Scene {
    #[track_caller]
    pub fn decrees(&mut self, text: &str) -> u64 {
        let effect = self.previews(json!({"type": "propose", "player": "gold", "text": text}))["effect"].take();
        assert!(!effect.is_null(), "{text}");
        self.enact(effect)
    }

    /// Red attacks Blue, and both territories are then cleared.
    #[track_caller]
    fn fights(&mut self, (from, attackers): (&str, &str), (to, defenders): (&str, &str)) -> (i64, i64) {
        self.place("red", "i", "A")
            .place("red", from, attackers)
            .place("blue", to, defenders)
            .does(battle("red", from, to));
        self.clear(from).clear(to).totals()
    }

    /// Red's, Blue's and Gold's.
    pub fn purses(&self, goods: &str) -> [i64; 3] {
        ["red", "blue", "gold"].map(|player| self.at(&format!("/players/{player}/{goods}")).as_i64().unwrap())
    }
}

#[test]
fn an_apple_becomes_an_orange_once_a_minute_in_a_swamp_next_to_a_plant() {
    let mut scene = under(
        "An apple can become an orange, once a turn, in a swamp next to a plant.",
        "Any infantry may turn into cavalry in the swamp next to a plant, once a minute for each player.",
    );
    let change = |at| json!({"type": "transform", "player": "red", "rule": 1, "at": at});
    scene.place("red", "f", "AAA").place("red", "k", "A").refuses(change("k"), "not-met");
    assert_eq!(
        (scene.at("/legal/red/from/f/transforms"), scene.at("/legal/red/from/k/transforms")),
        (json!([1]), json!([]))
    );
    scene.does(change("f"));
    scene.wait(59_999);
    scene.refuses(change("f"), "not-met");
    scene.wait(1);
    scene.does(change("f"));
    assert_eq!(scene.sees("f"), "red AOO");
}

#[test]
fn joined_conditions_must_all_hold() {
    let mut scene = under(
        "Cavalry charging out of their home get plus three.",
        "+3 in battle for the attacker with any cavalry in its own home.",
    );
    let battles = [("a", "AO"), ("a", "AA"), ("i", "AO")].map(|red| scene.fights(red, ("e", "AO")));
    assert_eq!(battles, [(5, 2), (2, 2), (2, 2)]);
}

#[test]
fn terrain_is_known_by_its_name() {
    let mut scene = under("A defender in the forest adds two.", "+2 in battle for the defender in the forest.");
    assert_eq!([scene.fights(("f", "A"), ("g", "A")), scene.fights(("g", "A"), ("f", "A"))], [(1, 3), (1, 1)]);
    scene.does(json!({"type": "terrain", "at": "g"}));
    assert_eq!(scene.at("/effects/1/caveat"), "No terrain on this floor is called “forest” yet.");
}

#[test]
fn an_amount_can_be_for_each_unit() {
    let mut scene =
        under("Each apple is worth an extra point in defence.", "+1 per infantry in battle for the defender.");
    assert_eq!(scene.fights(("f", "AAO"), ("g", "AAO")), (3, 5));
    let mut scene =
        under("Artillery counts for nothing at a plant.", "-1 per artillery in battle for a side at a plant.");
    assert_eq!(scene.place("blue", "l", "A").fights(("j", "ABB"), ("k", "ABB")), (1, 3));
}

#[test]
fn an_effect_can_last_until_the_next_veto() {
    let mut scene =
        under("Blue fights at minus one until the next veto.", "-1 in battle for Blue, until the next veto.");
    assert_eq!(scene.fights(("f", "AO"), ("g", "AO")), (2, 1));
    scene.does(plain("propose", "gold"));
    let veto = scene.does(plain("veto", "red"));
    assert_eq!((scene.last_line(), scene.at("/effects/1/over")), ("Rule 1 has run its course.".into(), json!("ended")));
    scene.does(undo(veto));
    assert_eq!(scene.fights(("f", "AO"), ("g", "AO")), (2, 1));
}

#[test]
fn an_effect_can_be_used_once_and_one_battle_is_one_use() {
    let mut scene = under(
        "The next attack rolls an extra six-sided die.",
        "A d6 is added in battle for the attacker, one time only.",
    );
    assert!(matches!([0; 2].map(|_| scene.fights(("f", "AO"), ("g", "AO"))), [(3..=8, 2), (2, 2)]));
    let mut scene =
        under("Both sides get plus one for the next two battles.", "+1 in battle for both sides, 2 times in all.");
    assert_eq!([0; 3].map(|_| scene.fights(("f", "A"), ("g", "A"))), [(2, 2), (2, 2), (1, 1)]);
}

#[test]
fn an_effect_ends_by_the_game_clock_which_a_pause_stops() {
    let mut scene =
        under("For five minutes bananas cost three grapes.", "One artillery costs 3 grapes, for 5 minutes.");
    scene.wait(299_000);
    scene.does(json!({"type": "pause"}));
    scene.wait(600_000);
    scene.does(json!({"type": "resume"}));
    assert_eq!(scene.at("/prices/artillery"), 3);
    scene.wait(1000);
    assert_eq!(scene.at("/prices/artillery"), 5);
}

#[test]
fn a_price_can_be_changed_for_all_or_for_some() {
    let mut scene = under("Cavalry is a grape dearer.", "One cavalry costs 1 grape more.");
    scene.decrees("Red pays two grapes less for every unit.");
    assert_eq!((scene.at("/prices/cavalry"), scene.at("/legal/red/from/a/prices/cavalry")), (json!(5), json!(3)));
    scene.does(buy("red", "cavalry", "a"));
    scene.does(buy("blue", "cavalry", "l"));
    assert_eq!(scene.purses("grapes"), [2, 0, 5]);
}

#[test]
fn a_battle_can_move_fruit_but_nobody_pays_more_than_they_have() {
    let mut scene = under(
        "Whoever wins a battle takes a pepper from the loser.",
        "On winning a battle, a player takes 1 pepper from the enemy.",
    );
    scene.decrees("Losing a battle earns a grape in consolation.");
    scene.place("red", "f", "AAA").place("blue", "g", "A").does(battle("red", "f", "g"));
    assert_eq!(
        scene.public_feed().last_chunk().unwrap(),
        &["Under rule 1: Blue pays 1 pepper; Red takes 1 pepper.", "Under rule 2: Blue takes 1 grape."]
    );
    scene.fights(("f", "AAA"), ("g", "A"));
    assert_eq!((scene.purses("peppers"), scene.purses("grapes")), ([2, 0, 1], [5, 7, 5]));
}

#[test]
fn a_toll_must_be_paid_to_enter() {
    let mut scene = under(
        "There is a toll of two grapes to enter the city.",
        "On entering the city, a player pays 2 grapes to the bank.",
    );
    scene.grapes("red", 0).refuses(march("red", "a", "b", "A"), "no-grape");
    assert_eq!(scene.at("/legal/red/from/a/barred"), json!(["b"]));
    // The grape for taking it goes towards the toll.
    scene.grapes("red", 1).does(march("red", "a", "b", "A"));
    assert_eq!(scene.purses("grapes")[0], 0);
}

#[test]
fn the_clock_pays_for_each_territory_and_pays_again_rightly_after_an_undo() {
    let mut scene = under(
        "Every plant pays its holder a grape each minute.",
        "By the clock, each player takes 1 grape from the bank for each territory that they hold at a plant, every minute.",
    );
    let taking = scene.does(json!({"type": "correct", "territory": "j", "holder": "red", "units": fruit("A")}));
    scene.wait(150_000);
    assert_eq!(scene.purses("grapes"), [7, 5, 5]);
    scene.does(undo(taking));
    scene.place("blue", "k", "A").wait(30_000);
    assert_eq!(scene.purses("grapes"), [5, 5, 5]);
    scene.place("blue", "j", "A").wait(60_000);
    assert_eq!(scene.purses("grapes"), [5, 6, 5]);
}

#[test]
fn the_leader_pays_once_however_often_the_effect_is_accepted() {
    let mut scene = field(json!({}));
    scene.place("blue", "k", "A").decrees("The leader pays everybody a grape, now.");
    assert_eq!(scene.last_line(), "Under rule 1: Blue pays 2 grapes; Gold and Red take 1 grape each.");
    scene.does(json!({"type": "word", "rule": 1, "effect": scene.at("/rules/0/effect")}));
    scene.does(overruled(json!({"type": "adopt", "rule": 1})));
    assert_eq!(scene.purses("grapes"), [6, 3, 6]);
}

#[test]
fn a_ban_refuses_by_the_rules_name_and_can_be_overruled() {
    let mut scene = under("Nobody may attack a home territory.", "Nobody may attack a side in any home.");
    scene.does(json!({"type": "word", "rule": 1, "name": "Sanctuary"}));
    let why = scene.place("red", "k", "A").refuses_as(&seat("red"), battle("red", "k", "l"), "banned");
    assert_eq!(why, "Rule 1, “Sanctuary”, forbids that. Nobody may attack a side in any home.");
    assert_eq!(
        (scene.at("/legal/red/from/k/attacks"), scene.at("/legal/red/from/k/barred")),
        (json!([]), json!(["l"]))
    );
    assert_eq!(scene.previews(overruled(battle("red", "k", "l")))["reminders"], json!([1]));
    scene.does(overruled(battle("red", "k", "l")));
    assert_eq!(scene.last_line(), "Red, mind rule 1, “Sanctuary”: Nobody may attack a side in any home.");
    assert_eq!(scene.at("/desk/doubtful_territories"), json!([]));
}

#[test]
fn a_ban_on_some_units_lets_the_others_go_and_no_amendment_gets_round_it() {
    let mut scene = under("Infantry may not enter the swamp.", "Nobody may enter the swamp with any infantry.");
    scene.place("red", "e", "AAOB").refuses(march("red", "e", "f", "AO"), "banned");
    assert_eq!(scene.at("/legal/red/from/e/detachments"), json!({"f": fruit("OB")}));
    scene.does(march("red", "e", "f", "OB"));
    scene.refuses(json!({"type": "amend", "player": "red", "units": fruit("AOB")}), "no-choice");
    scene.does(json!({"type": "amend", "player": "red", "units": fruit("O")}));
}

#[test]
fn a_peace_binds_two_players_both_ways_and_calls_off_their_waiting_battle() {
    let mut scene = field(json!({}));
    scene.attendance.console = true;
    scene
        .place("red", "f", "A")
        .place("blue", "g", "A")
        .place("gold", "c", "A")
        .does_as(&seat("red"), battle("red", "f", "g"));
    scene.decrees("Red and Blue are at peace for ten minutes.");
    scene.refuses(battle("blue", "g", "f"), "banned");
    scene.attendance.console = false;
    scene.wait(599_000);
    assert_eq!(scene.at("/last_battle"), Value::Null);
    scene.previews(battle("blue", "g", "c"));
    scene.wait(1000);
    scene.does(battle("blue", "g", "f"));
}

#[test]
fn a_ban_on_trading_binds_giver_and_receiver() {
    let mut scene = under("Blue is banned from trading.", "Blue may not trade.");
    let trade = |player, to| json!({"type": "trade", "player": player, "to": to, "grapes": 1});
    scene.refuses(trade("blue", "red"), "banned");
    scene.refuses(trade("red", "blue"), "banned");
    scene.does(trade("red", "gold"));
}

#[test]
fn reach_lets_some_units_leap_attack_or_support_from_afar() {
    let mut scene = under(
        "Oranges may leap over one territory.",
        "A force of cavalry alone may move to a territory up to 2 steps away.",
    );
    scene.refuses(march("red", "a", "c", "AO"), "no-route");
    scene.refuses(march("red", "a", "g", "O"), "no-route");
    assert_eq!(scene.at("/legal/red/from/a/detachments/c"), fruit("OOOOO"));
    scene.does(march("red", "a", "c", "OO"));

    let mut scene =
        under("Artillery supports from two territories away.", "Artillery may support a battle up to 2 steps away.");
    scene.place("blue", "l", "A").place("red", "a", "AB");
    assert_eq!([scene.fights(("f", "A"), ("g", "A")), scene.fights(("g", "A"), ("k", "A"))], [(3, 1), (1, 1)]);
    scene.decrees("Bananas can attack at a range of two.");
    scene.place("red", "f", "A").place("blue", "h", "A").refuses(battle("red", "f", "h"), "not-adjacent");
    assert_eq!(scene.place("red", "f", "B").at("/legal/red/from/f/attacks"), json!(["h"]));
    scene.does(battle("red", "f", "h"));
}

#[test]
fn a_tunnel_is_a_passage() {
    let suggested = crate::suggestion::hall().suggests("A tunnel joins C4 and F1.");
    assert_eq!(suggested, json!({"kind": "passage", "from": "c4", "to": "f1"}));
}

#[test]
fn a_rule_can_settle_a_draw_or_spare_a_casualty() {
    let mut scene = under("A draw goes to the defender.", "The defender wins a draw.");
    scene.place("red", "f", "AO").place("blue", "g", "AO").does(battle("red", "f", "g"));
    assert!(scene.last_line().ends_with("2 to 2: the attack is crushed, under rule 1, at the cost of one infantry."));
    assert_eq!((scene.sees("f"), scene.sees("g")), ("".into(), "blue O".into()));

    let mut scene = under(
        "The winner takes no casualty if they have a banana.",
        "A side with any artillery takes no casualty on winning.",
    );
    for (army, left) in [("AAB", "red AAB"), ("AAO", "red AO")] {
        scene.place("red", "f", army).place("blue", "g", "AO").does(battle("red", "f", "g"));
        assert_eq!(scene.sees("f"), left);
    }
}

#[test]
fn a_repeal_holds_while_it_is_in_force_and_names_only_an_earlier_rule() {
    let mut scene = under("Apples cost one grape.", "One infantry costs 1 grape.");
    scene.decrees("Rule 1 is repealed.");
    assert_eq!((scene.at("/prices/infantry"), scene.at("/effects/1/over")), (json!(3), json!("repealed")));
    scene.decrees("Rule 2 is suspended for a minute.");
    assert_eq!(scene.at("/prices/infantry"), 1);
    scene.wait(60_000);
    assert_eq!(scene.at("/prices/infantry"), 3);
    for target in [2, 3] {
        scene.refuses(json!({"type": "word", "rule": 2, "effect": {"kind": "repeal", "rule": target}}), "bad-effect");
    }
    scene.does(json!({"type": "strike", "rule": 2}));
    assert_eq!(scene.at("/prices/infantry"), 1);
}

#[test]
fn what_people_judge_is_offered_where_it_applies_and_lasts_for_one_battle() {
    let mut scene =
        under("Whoever recites a couplet before a battle gets plus two.", "+2 in battle for a side, if it is invoked.");
    scene.decrees("An attacker standing on one leg adds one.");
    scene.place("red", "f", "A").place("blue", "g", "A");
    assert_eq!(scene.previews(battle("red", "f", "g"))["invocable"], json!([[1, 2], [1]]));
    scene.does_as(&seat("red"), invoke("red", 2));
    scene.refuses(invoke("red", 2), "not-invocable");
    scene.does_as(&Actor::new(Role::Clerk), invoke("blue", 1));
    assert_eq!([0; 2].map(|_| scene.fights(("f", "A"), ("g", "A"))), [(2, 3), (1, 1)]);
    scene.does(invoke("red", 1));
    scene.does(json!({"type": "invoke", "player": "red", "rule": 1, "withdraw": true}));
    assert_eq!(scene.fights(("f", "A"), ("g", "A")), (1, 1));
}

#[test]
fn a_payment_that_people_judge_is_made_as_it_is_invoked() {
    let mut scene = under(
        "Anyone who recites a limerick gets two grapes, once a minute.",
        "At any time, a player takes 2 grapes from the bank, if it is invoked, once a minute for each player.",
    );
    assert_eq!(scene.purses("grapes"), [5, 5, 5]);
    scene.does(invoke("red", 1));
    scene.refuses(invoke("red", 1), "not-invocable");
    scene.does(invoke("blue", 1));
    assert_eq!(scene.purses("grapes"), [7, 7, 5]);
}

#[test]
fn a_joke_has_no_effect() {
    for text in ["All bananas are to be called \"my lord\".", "Nobody may say the number seven."] {
        assert_eq!(crate::suggestion::hall().suggests(text), Value::Null);
    }
}
