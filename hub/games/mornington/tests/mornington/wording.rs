use crate::scene::*;

#[test]
fn a_rules_text_ends_in_one_stop_before_its_effect() {
    for (text, stopped) in [
        ("Fortune favours the bold", "Fortune favours the bold."),
        ("Cry “Havoc!”", "Cry “Havoc!”"),
        ("進め。", "進め。"),
    ] {
        let mut scene = Scene::new();
        let effect = json!({"kind": "bonus", "amount": 2, "when": {"is": "attacking"}});
        scene.does(json!({"type": "propose", "player": "red", "text": text, "effect": effect}));
        let told = format!("Red proposes rule 1. Rule 1 reads: {stopped} Rule 1: +2 in battle for the attacker.");
        assert_eq!(scene.game.log(None, 1)[0].text, told);
        let chronicled = format!("{stopped}\n+2 in battle for the attacker.");
        assert_eq!(scene.game.chronicle().sections[0].deeds[0].text, chronicled);
        assert_eq!(scene.at("/rules/0/text"), text);
    }
}

#[test]
fn an_undone_command_that_the_hall_never_heard_of_is_told_in_the_games_words() {
    let mut scene = Scene::new();
    for (command, told) in [
        (json!({"type": "configure", "options": {"veto_seconds": 9}}), "The organiser changes the game’s options."),
        (json!({"type": "rename", "player": "red", "name": "Unkind"}), "Red is renamed."),
        (json!({"type": "correct", "territory": "f", "holder": "red"}), "The organiser corrects the record."),
        (overruled(json!({"type": "harvest", "player": "red", "at": "a"})), "Red claims a territory’s yield."),
    ] {
        let seq = scene.does(command);
        scene.does(undo(seq));
        assert_eq!(scene.last_line(), format!("Undone by the organiser: {told}"));
    }
}

#[test]
fn a_refusal_calls_nobody_out_before_the_proclamation() {
    let mut scene = Scene::new();
    let refusal = |scene: &mut Scene| scene.refuses_as(&seat("red"), plain("propose", "red"), "out");
    assert_eq!(refusal(scene.clear("a")), "By the record, Red has nothing left on the floor.");
    scene.does(json!({"type": "proclaim"}));
    assert_eq!(refusal(&mut scene), "Red is out of the game.");
}
