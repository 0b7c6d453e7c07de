use adjudicator_engine::{Actor, Denial, Role};

use crate::scene::*;

/// The initials of the roles that are not forbidden: Adjudicator, Clerk, commentator (M) and the Player Red.
fn allowed(command: Value) -> String {
    let actors = [
        ('A', Actor::new(Role::Adjudicator)),
        ('C', clerk(1)),
        ('M', Actor::new(Role::Commentator)),
        ('P', seat("red")),
    ];
    let may = |actor: &Actor| !matches!(Scene::new().send(actor, &command), Err(Denial::Forbidden(_)));
    actors.iter().filter(|(_, actor)| may(actor)).map(|(initial, _)| initial).collect()
}

#[test]
fn each_role_gives_only_its_own_commands() {
    let mut with_bonus = battle("red", "a", "b");
    with_bonus["bonus"] = json!({"side": "attacker", "amount": 9, "reason": "Because"});
    for (command, roles) in [
        (march("red", "a", "b", "A"), "ACP"),
        (march("blue", "l", "k", "A"), "AC"),
        (overruled(march("red", "a", "b", "A")), "AC"),
        (with_bonus, "A"),
        (plain("propose", "red"), "ACP"),
        (json!({"type": "propose", "player": "red", "held": true}), "ACP"),
        (plain("veto", "red"), "AP"),
        (plain("press", "blue"), "A"),
        (json!({"type": "correct", "player": "red", "grapes": 99}), "AC"),
        (json!({"type": "adopt", "rule": 1}), "A"),
        (json!({"type": "finish", "winners": ["red"]}), "A"),
        (json!({"type": "comment", "text": "Hm."}), "AM"),
        (json!({"type": "blank", "blanked": true}), "AM"),
        (json!({"type": "caption", "on": true}), "ACM"),
        (json!({"type": "tick"}), ""),
        (json!({"type": "undo", "seq": 1}), "A"),
        (json!({"type": "expire", "rule": 1}), ""),
    ] {
        assert_eq!(allowed(command.clone()), roles, "{command}");
    }
}

#[test]
fn a_malformed_command_is_denied_with_the_field_at_fault() {
    for (command, cause) in [
        (json!([]), "JSON object"),
        (json!({"type": "dance"}), "unknown variant `dance`"),
        (json!({"type": "move", "player": "red", "from": "a"}), "missing field `to`"),
        (json!({"type": "move", "player": "red", "from": "a", "to": 7}), "`to`: invalid type"),
        (
            json!({"type": "move", "player": "red", "from": "a", "to": "b", "units": {"infantri": 1}}),
            "unknown field `infantri`",
        ),
        (json!({"type": "trade", "player": "red", "to": "blue", "grapes": -1}), "`grapes`: invalid value"),
        (json!({"type": "undo", "sequence": 1}), "unknown field `sequence`"),
        (json!({"type": "start", "overrule": "yes"}), "`overrule`"),
        (json!({"type": "comment", "text": "x".repeat(2001)}), "`text`: too long"),
    ] {
        let denial = Scene::new().send(&Actor::new(Role::Organiser), &command).unwrap_err();
        assert!(matches!(&denial, Denial::Malformed(detail) if detail.contains(cause)), "{denial:?}");
    }
}
