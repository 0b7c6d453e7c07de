use crate::scene::*;

#[test]
fn six_words_go_round_six_stanzas_and_meet_in_the_envoi() {
    let mut scene = Scene::of(&court(json!({"form": "sestina", "cards": "deck"})));
    let words: Vec<_> = (0..6).map(|_| COURT.map(|player| scene.pick(player))[0].clone()).collect();
    let numbered = |scene: &Scene, key: &str| -> String {
        let number = |ending: &Value| (words.iter().position(|word| ending[key] == **word).unwrap() + 1).to_string();
        scene.of_player("fool", "endings").as_array().unwrap().iter().map(number).collect()
    };
    for order in ["123456", "615243", "364125", "532614", "451362", "246531"] {
        assert_eq!(numbered(&scene, "word"), order);
        scene.win_scene("spy", &["monk"]).does(reward("spy", "artifice"));
    }
    assert_eq!((numbered(&scene, "within"), numbered(&scene, "word")), ("246".into(), "531".into()));
    assert_eq!((scene.at("/scene"), scene.coins("spy")), (json!(7), (0, 6)));
    assert_eq!(scene.win_scene("spy", &["monk"]).at("/winners"), json!(["spy"]));
    assert_eq!(scene.of_player("fool", "poem").as_array().unwrap().len(), 39);
}

#[test]
fn on_paper_the_first_stanza_gives_the_words() {
    let mut scene = Scene::of(&court(json!({"form": "sestina", "cards": "paper"})));
    for word in ["one", "two", "three", "four", "five", "six"] {
        scene.all(COURT.map(|player| write_text(player, &format!("And now for {word}."))));
    }
    scene.win_scene("spy", &["monk"]).does(reward("spy", "nature"));
    assert_eq!(scene.word_for("fool"), "six");
}
