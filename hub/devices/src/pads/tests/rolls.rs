use adjudicator_dice::commit;
use adjudicator_engine::pad::{PadAction, PadCall};
use adjudicator_hardware::simulated::Cable;
use adjudicator_pad_logic::{Input, Showing};
use adjudicator_protocol::message::ToPad;
use serde_json::json;

use super::rig::{Rig, id};
use crate::pads::controller::PlayerAction;
use crate::pads::pairing::Pairs;

fn called() -> Rig {
    let mut rig = Rig::new(1, 1);
    rig.sent_by_hub = Some(vec![]);
    rig.call("p1", 2, 6);
    rig.until_shown(0, "slap to roll 2d6");
    rig
}

fn reveals(rig: &Rig) -> usize {
    rig.sent_by_hub.iter().flatten().filter(|message| matches!(message, ToPad::Landed { .. })).count()
}

#[test]
fn the_hubs_share_is_secret_until_the_verdict() {
    let mut rig = called();
    rig.is_stalled = true;
    rig.press(0, Input::Knock);
    rig.pass(2000);
    assert_eq!((rig.actions.len(), reveals(&rig)), (1, 0));
    rig.is_stalled = false;
    rig.until_shown(0, " = ");
    assert_eq!((rig.logged().len(), reveals(&rig)), (1, 1));
}

#[test]
fn a_refused_throws_share_is_neither_revealed_nor_used_again() {
    let mut rig = called();
    rig.is_stalled = true;
    rig.press(0, Input::Roll);
    rig.pass(100);
    let Some(PlayerAction::Throw { throw: refused, .. }) = rig.actions.pop() else { panic!("there was no throw") };
    rig.controller.settle(id(0), Err("The hub cannot save"));
    rig.is_stalled = false;
    rig.until_shown(0, "Refused: The hub cannot save");
    rig.until_shown(0, "slap to roll");
    assert_eq!(reveals(&rig), 0);
    rig.press(0, Input::Roll);
    rig.until_shown(0, " = ");
    let logged = rig.table.entries().find_map(|entry| entry.roll.clone()).unwrap();
    assert_ne!(logged.pad.unwrap().commitment, commit(&refused.hub_share));
}

#[test]
fn a_throw_that_was_held_up_cannot_answer_a_later_call() {
    let mut rig = called();
    rig.set_cable(0, Cable::Silent);
    rig.press(0, Input::Roll);
    rig.command(json!({"type": "roll"}));
    rig.call("p1", 2, 6);
    rig.pass(500);
    rig.set_cable(0, Cable::Working);
    rig.until_shown(0, "Refused: Not your turn");
    rig.until_shown(0, "slap to roll 2d6");
    assert!(rig.logged().is_empty());
}

#[test]
fn a_ticket_is_no_good_in_another_game_that_calls_for_the_same_roll() {
    let mut rig = called();
    rig.press(0, Input::Roll);
    rig.controller.change_game(Some(rig.prompts()), rig.controller.pairs().clone());
    rig.until_shown(0, "Refused");
    assert!(rig.logged().is_empty());
}

#[test]
fn a_pad_that_restarts_while_its_throw_is_decided_rolls_once_and_is_called_again() {
    let mut rig = called();
    rig.is_stalled = true;
    rig.press(0, Input::Roll);
    rig.pass(100);
    [Cable::Unplugged, Cable::Working].into_iter().for_each(|cable| rig.set_cable(0, cable));
    rig.until_shown(0, "Zoe has nothing to roll");
    rig.is_stalled = false;
    rig.call("p1", 1, 20);
    rig.until_shown(0, "slap to roll d20");
    assert_eq!((rig.logged().len(), reveals(&rig)), (1, 0));
}

#[test]
fn a_silent_pad_misses_any_number_of_changes_and_is_told_only_the_last() {
    let mut rig = called();
    rig.set_cable(0, Cable::Silent);
    for sides in 2..=100 {
        rig.command(json!({"type": "roll"}));
        rig.call("p1", 1, sides);
        rig.pass(100);
    }
    let summary = rig.controller.summary(rig.now);
    assert!(summary.working.is_empty() && summary.faults == ["Zoë's pad has gone silent."]);
    rig.sent_by_hub = Some(vec![]);
    rig.set_cable(0, Cable::Working);
    rig.until_shown(0, "slap to roll d100");
    assert_eq!(rig.sent_by_hub.iter().flatten().filter(|message| matches!(message, ToPad::Call(_))).count(), 1);
}

#[test]
fn holding_the_button_gives_the_calls_other_command() {
    let mut rig = Rig::new(1, 1);
    let action = |purpose| PadAction { purpose, command: json!(purpose) };
    let mut prompts = rig.prompts();
    prompts.seats[0].cue.call = Some(PadCall { dice: vec![6], slap: action("Ask"), held: Some(action("Insist")) });
    rig.controller.follow(prompts);
    rig.is_stalled = true;
    rig.until_shown(0, "Ask: slap to roll d6, or hold for Insist");
    rig.pads[0].1.input(Input::Roll, true, rig.now);
    rig.pass(1500);
    assert!(
        matches!(&rig.actions[..], [PlayerAction::Throw { command, .. }] if command == "Insist"),
        "{:?}",
        rig.actions
    );
}

#[test]
fn a_slap_with_no_call_is_refused_with_the_reason() {
    let mut rig = Rig::new(2, 1);
    (0..2).for_each(|pad| rig.press(pad, Input::Roll));
    rig.until_shown(0, "Refused: Not your turn");
    rig.until_shown(1, "Refused: Not paired");
    rig.controller.change_game(None, Pairs::default());
    rig.press(0, Input::Roll);
    rig.until_shown(0, "Refused: No game");
    assert_eq!(rig.table.seq().0, 1);
}

#[test]
fn a_veto_is_timed_from_its_press_and_dropped_when_it_is_old() {
    let mut rig = Rig::new(1, 1);
    rig.is_stalled = true;
    for delay in [400, 4000] {
        rig.set_cable(0, Cable::Silent);
        rig.press(0, Input::Veto);
        rig.pass(delay);
        rig.set_cable(0, Cable::Working);
        rig.pass(1000);
    }
    assert!(matches!(rig.actions[..], [PlayerAction::Veto { age: 400..500, .. }]), "{:?}", rig.actions);
}

#[test]
fn no_roll_waits_for_a_pad_whose_roll_button_is_stuck() {
    let mut rig = Rig::new(2, 2);
    assert_eq!(rig.showing(1), Showing::Idle("Boris".try_into().unwrap()));
    rig.pads[1].1.input(Input::Roll, true, rig.now);
    rig.pass(6000);
    let summary = rig.controller.summary(rig.now);
    assert_eq!((summary.working.has(0), summary.working.has(1)), (true, false));
    assert_eq!(summary.faults, ["Борис's pad has its roll button stuck down."]);
}
