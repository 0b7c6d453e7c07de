use adjudicator_protocol::PadEnd;
use adjudicator_protocol::message::{FromPad, Health, Ticket};

use super::rig::{Rig, id};

#[test]
fn a_pads_complaints_reach_the_officials_and_rolls_still_wait_for_it() {
    let (mut rig, mut pad, port) = (Rig::new(0, 1), PadEnd::new(id(0), [1, 2, 3]), "port".into());
    assert_eq!(rig.controller.summary(rig.now).faults, ["Zoë's pad is unplugged."]);
    let health = Health { roll_stuck: false, veto_stuck: true, screen_missing: true, bitten: true };
    let mut unsaid = vec![FromPad::Health(health), FromPad::Disputed { ticket: Ticket(1) }];
    for now in (500..1000).step_by(10) {
        unsaid.retain(|message| pad.post(*message, now).is_err());
        while let Some(frame) = pad.poll(now) {
            rig.controller.receive(&port, &frame, [1, 2], now);
        }
        for byte in rig.controller.poll(now, || None).into_iter().flat_map(|(_, frame)| frame) {
            pad.receive(byte, now);
        }
    }
    let summary = rig.controller.summary(1000);
    assert!(summary.working.has(0) && summary.faults.len() == 4, "{:?}", summary.faults);
    for (fault, word) in summary.faults.iter().zip(["disputed", "veto button", "screen", "watchdog"]) {
        assert!(fault.contains(word), "{fault}");
    }
    assert_eq!(rig.controller.list(None, 1000).pads[0].firmware.as_deref(), Some("1.2.3"));
}
