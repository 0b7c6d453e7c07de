use adjudicator_hardware::simulated::Cable;
use adjudicator_pad_logic::Input;
use adjudicator_protocol::message::ToPad;
use adjudicator_types::Viewer;
use serde_json::json;

use super::rig::{Rig, id, seat};
use crate::pads::pairing::Pairing;

fn invite(rig: &mut Rig, player: &str) {
    rig.controller.pairing = Some(Pairing::open(seat(player), rig.now));
}

#[test]
fn the_press_that_pairs_is_not_refused_and_neither_rolls_nor_vetoes() {
    for input in [Input::Roll, Input::Knock, Input::Veto] {
        let mut rig = Rig::new(1, 0);
        rig.command(json!({"type": "propose", "player": "p3"}));
        rig.call("p1", 1, 6);
        rig.sent_by_hub = Some(vec![]);
        invite(&mut rig, "p1");
        rig.until_shown(0, "Press for Zoe");
        rig.press(0, input);
        rig.until_shown(0, "slap to roll d6");
        assert!(!rig.sent_by_hub.iter().flatten().any(|message| matches!(message, ToPad::Refused { .. })));
        assert_eq!((rig.table.seq().0, rig.controller.pairing.is_none()), (3, true));
    }
}

#[test]
fn a_paired_pad_plays_on_during_an_invitation_and_is_not_stolen() {
    let mut rig = Rig::new(2, 1);
    rig.command(json!({"type": "propose", "player": "p3"}));
    invite(&mut rig, "p2");
    rig.press(0, Input::Roll);
    rig.until_shown(0, "Refused: Not your turn");
    rig.press(0, Input::Veto);
    rig.call("p1", 2, 6);
    rig.until_shown(0, "slap to roll");
    rig.press(0, Input::Roll);
    rig.until_shown(0, " = ");
    assert_eq!(rig.table.view(&Viewer::Public)["rules"][0]["vetoed_by"], "p1");
    assert_eq!(rig.controller.pairs().seat_of(id(0)), Some(&seat("p1")));
    assert_eq!(rig.showing(1).to_string(), "Press for Boris.");
}

#[test]
fn the_first_of_two_presses_takes_the_seat_from_its_old_pad() {
    let mut rig = Rig::new(3, 1);
    invite(&mut rig, "p1");
    rig.is_stalled = true;
    for pad in [2, 1] {
        rig.press(pad, Input::Roll);
        rig.pass(50);
    }
    rig.is_stalled = false;
    rig.pass(500);
    let shown = [0, 1, 2].map(|pad| rig.showing(pad).to_string());
    assert_eq!(shown, ["Not paired.", "Refused: Not paired.", "Zoe has nothing to roll."]);
}

#[test]
fn an_invitation_ignores_a_press_from_before_it_and_lapses_in_half_a_minute() {
    let mut rig = Rig::new(1, 0);
    rig.set_cable(0, Cable::Silent);
    rig.press(0, Input::Roll);
    rig.pass(300);
    invite(&mut rig, "p1");
    rig.set_cable(0, Cable::Working);
    rig.pass(29_900);
    assert_eq!(rig.showing(0).to_string(), "Press for Zoe.");
    rig.pass(200);
    assert_eq!(rig.showing(0).to_string(), "Not paired.");
}
