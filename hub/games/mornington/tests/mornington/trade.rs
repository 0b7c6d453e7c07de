use crate::scene::*;

fn trade(to: &str, grapes: u16, peppers: u16) -> Value {
    json!({"type": "trade", "player": "red", "to": to, "grapes": grapes, "peppers": peppers})
}

#[test]
fn grapes_and_peppers_pass_freely() {
    let mut scene = Scene::new();
    scene.does(trade("blue", 2, 1));
    assert_eq!(
        [scene.at("/players/red/grapes"), scene.at("/players/blue/grapes"), scene.at("/players/blue/peppers")],
        [3, 7, 2]
    );
    assert_eq!(scene.last_line(), "Red gives Blue 2 grapes and 1 pepper.");
}

#[test]
fn a_trade_gives_something_that_one_has_to_another_who_is_in() {
    let mut scene = Scene::new();
    scene.refuses(trade("blue", 6, 0), "no-grape");
    scene.refuses(trade("blue", 0, 2), "no-pepper");
    scene.refuses(trade("blue", 0, 0), "bad-amount");
    scene.refuses(trade("red", 1, 0), "bad-amount");
    scene.clear("l").refuses(trade("blue", 1, 0), "out");
}
