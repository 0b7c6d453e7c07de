use adjudicator_engine::placard::{Body, Placard, Standings};

use crate::scene::*;

fn standings(scene: &Scene) -> Standings {
    let Body::Standings(standings) = scene.game.placard().body else { panic!("the placard has no standings") };
    standings
}

fn notice(scene: &Scene) -> String {
    scene.game.placard().notice.map(|notice| format!("{} / {}", notice.label, notice.text)).unwrap()
}

#[test]
fn the_placard_ranks_players_with_their_land_and_peppers() {
    let mut scene = Scene::new();
    scene.place("blue", "k", "A").does(json!({"type": "correct", "player": "blue", "peppers": 3}));
    let Standings { columns, rows } = standings(&scene);
    assert_eq!(columns, ["Land", "Peppers"]);
    assert_eq!((rows.len(), rows[0].name.as_str(), &rows[0].figures[..]), (3, "Blue", &[2, 3][..]));
    assert_eq!(standings(&Scene::with(json!({"tracking": "rules"}))).columns, ["Peppers"]);
}

#[test]
fn the_placard_shows_the_newest_rule_that_stands() {
    let mut scene = Scene::new();
    scene.does(json!({"type": "propose", "player": "red", "name": "Tithe", "text": "Pay the bank."}));
    scene.does(json!({"type": "adopt", "rule": 1}));
    scene.does(plain("propose", "gold"));
    assert_eq!(notice(&scene), "Open to veto: number 2 / As spoken by Gold.");
    scene.does(plain("veto", "blue"));
    assert_eq!(notice(&scene), "Newest rule: Tithe / Pay the bank.");
}

#[test]
fn the_placard_tells_of_a_fall_or_a_victory_only_once_it_is_proclaimed() {
    let mut scene = Scene::new();
    scene.clear("l").clear("d");
    let told = |scene: &Scene| {
        (standings(scene).rows.iter().filter(|row| row.is_out).count(), scene.game.placard().cue.map(|cue| cue.text))
    };
    assert_eq!(told(&scene), (0, None));
    scene.wait(60_000);
    assert_eq!(told(&scene), (2, Some("Red".into())));
}

#[test]
fn the_placard_is_empty_while_the_screens_are_blanked() {
    let mut scene = Scene::new();
    scene.does(json!({"type": "blank", "blanked": true}));
    assert_eq!(scene.game.placard(), Placard::default());
}
