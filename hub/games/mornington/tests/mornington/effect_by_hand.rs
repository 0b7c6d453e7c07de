//! Where the hub follows less of the floor, an effect still works, or the table is told of it.

use crate::samples::{field, invoke};
use crate::scene::*;

fn holders() -> Scene {
    field(json!({"tracking": "holders"}))
}

fn claim(player: &str, territory: &str) -> Value {
    json!({"type": "claim", "player": player, "territory": territory})
}

#[test]
fn a_ban_on_a_place_refuses_and_one_on_units_reminds() {
    let mut scene = holders();
    scene.decrees("Nobody may enter the city.");
    scene.decrees("Infantry may not enter the swamp.");
    scene.refuses(claim("red", "b"), "banned");
    assert_eq!(scene.at("/legal/red/claims"), json!(["e"]));
    scene.does(claim("red", "e"));
    assert_eq!(scene.last_line(), "Red takes E.");
    scene.does(claim("red", "f"));
    assert_eq!(scene.last_line(), "Red, mind rule 2: Nobody may enter the swamp with any infantry.");
}

#[test]
fn a_ban_on_leaving_refuses_only_if_the_units_could_have_come_from_nowhere_else() {
    let mut scene = holders();
    scene.does(claim("red", "b"));
    scene.does(claim("red", "e"));
    scene.decrees("Nobody may leave the city.");
    scene.refuses(claim("red", "c"), "banned");
    scene.does(claim("red", "f"));
    assert_eq!(scene.last_line(), "Red, mind rule 1: Nobody may leave the city.");
}

#[test]
fn peppers_are_paid_and_grapes_are_called_for() {
    let mut scene = holders();
    scene.decrees("There is a toll of nine grapes to enter the city.");
    scene.decrees("Whoever holds the city gets a pepper every minute.");
    scene.does(claim("red", "b"));
    assert_eq!(scene.last_line(), "By hand, under rule 1: Red pays 9 grapes.");
    scene.wait(60_000);
    assert_eq!((scene.purses("grapes"), scene.purses("peppers")), ([5, 5, 5], [2, 1, 1]));
}

#[test]
fn a_leap_is_allowed_with_a_reminder_of_who_may_make_it() {
    let mut scene = holders();
    scene.decrees("Oranges may leap over one territory.");
    scene.refuses(claim("red", "g"), "no-route");
    scene.does(claim("red", "c"));
    assert!(scene.last_line().starts_with("Red, mind rule 1: A force of cavalry alone"));
}

#[test]
fn a_battle_has_its_bonuses_and_its_sheet_tells_of_longer_support() {
    let mut scene = holders();
    scene.decrees("Each apple is worth an extra point in defence.");
    scene.decrees("Artillery supports from two territories away.");
    scene.place("red", "f", "").place("blue", "g", "");
    let mut fight = battle("red", "f", "g");
    fight["forces"] = json!({"attacker": {"units": fruit("AAO")}, "defender": {"units": fruit("AAO")}});
    assert_eq!(scene.previews(fight.clone())["reminders"], json!([2]));
    scene.does(fight);
    assert_eq!(scene.totals(), (3, 5));
}

#[test]
fn what_the_hub_never_sees_is_marked_for_the_table_and_its_uses_are_invoked() {
    let mut scene = holders();
    scene.decrees("The next banana bought is free.");
    scene.decrees("An apple can become an orange in the city.");
    assert_eq!((scene.at("/effects/1/by_hand"), scene.at("/effects/2/by_hand")), (json!(true), json!(true)));
    scene.does(claim("red", "b"));
    assert_eq!(scene.last_line(), "Red, mind rule 2: Any infantry may turn into cavalry in the city.");
    assert_eq!(scene.at("/legal/blue/invokes"), json!([1]));
    scene.does(invoke("blue", 1));
    assert_eq!(scene.at("/effects/1/over"), "ended");
}

#[test]
fn with_no_floor_the_clock_reminds_the_table_of_what_it_cannot_work_out() {
    let mut scene = field(json!({"tracking": "rules"}));
    scene.decrees("Attackers get plus one.");
    scene.decrees("Every plant pays its holder a pepper each minute.");
    scene.wait(60_000);
    assert_eq!(scene.at("/effects/1/by_hand"), true);
    assert!(scene.last_line().starts_with("Mind rule 2: By the clock"));
}
