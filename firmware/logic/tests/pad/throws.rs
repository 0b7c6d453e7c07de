use adjudicator_pad_logic::{ANSWER_TIMEOUT, HOLD, Input, LEAST_SHOWN, LEAST_TUMBLE, Showing};
use adjudicator_protocol::HubEnd;
use adjudicator_protocol::message::{Call, FromPad, Role, Ticket, ToPad};

use crate::desk::{Desk, beseek, text};

#[test]
fn a_slap_answers_a_call_and_the_dice_come_from_both_shares() {
    let mut desk = Desk::called();
    assert_eq!(desk.says(), "Beseek: slap to roll 2d6.");
    desk.slap();
    let (ticket, share, held) = desk.thrown();
    assert_eq!((ticket, held), (1, false));
    desk.land(1);
    assert_eq!(desk.says(), "Rolling 2d6.");
    desk.wait(LEAST_TUMBLE);
    assert_eq!(desk.says(), beseek(&share));
}

#[test]
fn no_share_is_given_before_a_commitment() {
    let mut desk = Desk::paired();
    desk.tell(ToPad::Call(Call { ticket: Ticket(1), dice: [6].into(), purpose: text("Fight"), held_purpose: None }));
    desk.slap();
    assert_eq!(desk.heard(), [FromPad::Slap]);
}

#[test]
fn a_new_commitment_or_a_rest_ends_the_call() {
    for message in [ToPad::Commit([0; 32]), ToPad::Rest] {
        let mut desk = Desk::called();
        desk.tell(message);
        desk.slap();
        assert_eq!(desk.heard(), [FromPad::Slap]);
    }
}

#[test]
fn every_throw_has_a_fresh_share_that_entropy_changes() {
    let shares = |entropy: &[u8]| {
        let mut desk = Desk::paired();
        desk.pad.stir(entropy);
        [1, 2].map(|ticket| {
            desk.call(ticket, &[6], None);
            desk.slap();
            desk.land(ticket);
            desk.thrown().1
        })
    };
    let all = [shares(b"one"), shares(b"another")].concat();
    assert_eq!(std::collections::BTreeSet::from_iter(all).len(), 4);
}

#[test]
fn a_share_that_was_not_committed_to_is_disputed() {
    let mut desk = Desk::called();
    desk.slap();
    desk.thrown();
    desk.tell(ToPad::Landed { ticket: Ticket(1), hub_share: [8; 16] });
    assert_eq!((desk.showing(), desk.heard()), (Showing::Disputed, vec![FromPad::Disputed { ticket: Ticket(1) }]));
}

#[test]
fn a_throw_is_checked_against_the_commitment_that_it_was_made_under() {
    let mut desk = Desk::called();
    desk.slap();
    desk.tell(ToPad::Commit(adjudicator_dice::commit(&[8; 16])));
    desk.tell(ToPad::Landed { ticket: Ticket(1), hub_share: [8; 16] });
    assert_eq!(desk.showing(), Showing::Disputed);
}

#[test]
fn the_dice_stay_until_something_else_must_be_shown() {
    let mut desk = Desk::called();
    desk.slap();
    desk.land(1);
    desk.tell(ToPad::Rest);
    desk.wait(5 * LEAST_SHOWN);
    assert_eq!(beseek(&desk.thrown().1), desk.says());
    desk.call(2, &[20, 4, 4], None);
    assert_eq!(desk.says(), "Roll: slap to roll d20+2d4.");
}

#[test]
fn the_next_call_waits_for_the_dice_to_be_read() {
    let mut desk = Desk::called();
    desk.slap();
    desk.land(1);
    desk.call(2, &[6], None);
    desk.wait(LEAST_SHOWN);
    assert_eq!(beseek(&desk.thrown().1), desk.says());
    desk.wait(LEAST_TUMBLE);
    assert_eq!(desk.says(), "Roll: slap to roll d6.");
}

#[test]
fn a_slap_answers_a_call_that_is_not_yet_on_the_screen() {
    let mut desk = Desk::called();
    desk.slap();
    desk.thrown();
    desk.land(1);
    desk.call(2, &[6], None);
    desk.slap();
    assert_eq!(desk.thrown().0, 2);
}

#[test]
fn one_throw_is_in_flight_until_the_pad_loses_patience() {
    let mut desk = Desk::called();
    desk.slap();
    desk.call(2, &[6], None);
    desk.slap();
    assert_eq!(desk.thrown().0, 1);
    desk.wait(ANSWER_TIMEOUT);
    assert_eq!(desk.showing(), Showing::NoAnswer);
    desk.slap();
    assert_eq!(desk.thrown().0, 2);
}

#[test]
fn a_throw_outlasts_a_pulled_cable_and_its_late_answer_is_shown() {
    let mut desk = Desk { is_plugged: false, ..Desk::called() };
    desk.slap();
    desk.wait(ANSWER_TIMEOUT);
    assert_eq!(desk.showing(), Showing::NoAnswer);
    desk.is_plugged = true;
    desk.wait(500);
    desk.land(1);
    assert_eq!(beseek(&desk.thrown().1), desk.says());
}

#[test]
fn an_answer_to_another_ticket_changes_nothing() {
    let mut desk = Desk::called();
    desk.slap();
    desk.land(9);
    desk.tell(ToPad::Refused { ticket: Some(Ticket(9)), reason: text("Too late") });
    desk.wait(LEAST_TUMBLE);
    assert_eq!(desk.says(), "Rolling 2d6.");
}

#[test]
fn a_hub_that_restarts_takes_its_call_and_its_answer_with_it() {
    let mut desk = Desk::called();
    desk.slap();
    (desk.hub, desk.health) = (HubEnd::default(), None);
    desk.wait(1000);
    assert_eq!((desk.showing(), desk.health.is_some()), (Showing::NoAnswer, true));
    desk.wait(10_000);
    assert_eq!(desk.showing(), Showing::Unpaired);
}

#[test]
fn holding_the_button_throws_for_the_held_purpose() {
    let mut desk = Desk::paired();
    desk.call(1, &[6], Some("Final"));
    desk.bounce(Input::Roll, true);
    desk.wait(HOLD / 2);
    assert_eq!((desk.says(), desk.heard()), ("Keep holding for Final.".into(), vec![]));
    desk.wait(HOLD / 2);
    assert!(desk.thrown().2);
    desk.bounce(Input::Roll, false);
    desk.land(1);
    desk.wait(LEAST_TUMBLE);
    assert!(desk.says().starts_with("Final: ") && desk.heard().is_empty());
}

#[test]
fn a_short_press_or_a_knock_is_not_a_hold() {
    for (input, span) in [(Input::Roll, HOLD / 2), (Input::Knock, 2 * HOLD)] {
        let mut desk = Desk::paired();
        desk.call(1, &[6], Some("Final"));
        desk.press_for(input, span);
        assert!(!desk.thrown().2);
    }
}

#[test]
fn a_hold_does_not_answer_a_later_call() {
    let mut desk = Desk::paired();
    desk.call(1, &[6], Some("Final"));
    desk.bounce(Input::Roll, true);
    desk.call(2, &[6], Some("Final"));
    desk.wait(2 * HOLD);
    assert_eq!(desk.heard(), []);
}

#[test]
fn a_refusal_is_shown_with_its_reason() {
    for (mut desk, ticket) in [(Desk::paired(), None), (Desk::called(), Some(Ticket(1)))] {
        desk.slap();
        desk.tell(ToPad::Refused { ticket, reason: text("Not your turn") });
        assert_eq!(desk.says(), "Refused: Not your turn.");
        desk.wait(10_000);
        assert_eq!(desk.says(), "Rosencrantz has nothing to roll.");
    }
}

#[test]
fn a_press_to_pair_never_throws() {
    let mut desk = Desk::called();
    desk.tell(ToPad::Role(Role::Pairing(text("Red"))));
    assert_eq!(desk.says(), "Press for Red.");
    desk.slap();
    assert_eq!(desk.heard(), [FromPad::Slap]);
}
