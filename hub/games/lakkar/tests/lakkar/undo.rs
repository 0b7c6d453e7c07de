use crate::scene::*;

fn offer(scene: &Scene, who: &str) -> Value {
    scene.game.view(&actor(who).viewer())["undo"]["text"].take()
}

#[test]
fn an_undo_says_which_text_or_token_it_will_take_back() {
    let mut scene = Scene::holding([0; 4]);
    let sheet = |sheet| json!({"type": "describe", "sheet": sheet});
    let want = |obstacle| json!({"type": "want", "from": "bo", "want": "Trust", "obstacle": obstacle});
    let empress = |name, text| json!({"type": "introduce", "id": "npc-1", "name": name, "text": text});
    for (who, command, words) in [
        ("ann", sheet(json!({"desire": "Pardon"})), "ANN has a new desire: Pardon"),
        ("ann", sheet(json!({"desire": ""})), "ANN has their desire rubbed out."),
        ("ann", sheet(json!({"role": "doctor", "pole": "Healer"})), "ANN has a new role and first pole."),
        ("ann", want(""), "ANN wants from BO: Trust"),
        ("ann", want("Pride"), "ANN cannot have it from BO: Pride"),
        ("ann", json!({"type": "recall", "with": ["bo"], "text": "A bridge"}), "ANN and BO share a past: A bridge"),
        ("ann", json!({"type": "forget", "number": 1}), "A past that ANN and BO shared is struck out."),
        (MODERATOR, empress("Vorukka", ""), "The Empress is now called Vorukka."),
        (MODERATOR, empress("Vorukka", "A tyrant"), "Vorukka is known as: A tyrant"),
        (MODERATOR, json!({"type": "correct", "player": "bo", "drama": 2}), "BO is put right: 2 drama tokens."),
        (MODERATOR, json!({"type": "note", "note": "Bo is the mole"}), "The moderator keeps a private note."),
    ] {
        scene.by(who, command);
        assert_eq!(offer(&scene, who), words);
    }
}

#[test]
fn a_second_pause_is_logged_in_words_that_name_nobody() {
    let mut scene = Scene::of(&four());
    for player in ["ann", "bo"] {
        scene.by(player, bare("pause"));
    }
    assert_eq!(scene.game.log(None, 1)[0].text, "Play stays paused.");
}
