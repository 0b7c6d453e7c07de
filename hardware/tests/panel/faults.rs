use std::sync::mpsc;

use adjudicator_hardware::Wiring;
use adjudicator_hardware::panel::PanelThread;

use crate::rig::*;

#[test]
fn a_missing_or_hung_panel_is_reported_and_gets_the_latest_picture_in_full_when_it_is_back() {
    for kind in [PanelKind::Large, PanelKind::Small] {
        for (condition, fault) in [(Condition::Unplugged, PanelFault::Missing), (Condition::Hung, PanelFault::Hung)] {
            let mut rig = Rig::in_a_game(kind);
            rig.simulated.set_condition(condition);
            rig.bid(1);
            rig.pass(seconds(100));
            assert_eq!((rig.panel.health(), rig.simulated.activity()), (Some(&Err(fault)), Activity::Unpowered));
            rig.bid(2);
            rig.simulated.set_condition(Condition::Working);
            rig.pass(seconds(30));
            assert_eq!(rig.refreshes(), [Full, Full]);
            rig.assert_sleeps_showing(2);
        }
    }
}

#[test]
fn a_panel_that_hangs_in_a_refresh_loses_its_supply_and_is_still_owed_its_rest() {
    let mut rig = Rig::new(PanelKind::Large, "panel_rest_seconds = 60");
    rig.simulated.hang_in_next_refresh();
    rig.bid(1);
    rig.pass(seconds(1));
    assert_eq!((rig.panel.health(), rig.simulated.activity()), (Some(&Err(PanelFault::Stalled)), Activity::Unpowered));
    rig.simulated.set_condition(Condition::Working);
    rig.pass(seconds(59));
    assert_eq!(rig.refreshes(), [Full]);
    rig.pass(seconds(1));
    rig.assert_sleeps_showing(1);
}

#[test]
fn a_panel_of_the_other_kind_is_sent_nothing() {
    for (real, named) in [(PanelKind::Large, PanelKind::Small), (PanelKind::Small, PanelKind::Large)] {
        let mut rig = Rig::mistaking(real, named, "");
        rig.bid(1);
        rig.pass(seconds(60));
        assert_eq!(rig.panel.health(), Some(&Err(PanelFault::Hung)));
        assert_eq!((rig.refreshes(), rig.simulated.record().violations), (vec![], vec![]));
    }
}

#[test]
fn a_bus_that_cannot_be_opened_is_tried_again() {
    let mut rig = Rig::new(PanelKind::Small, "");
    let closed = PanelFault::Wires("SPI is off".into());
    let mut attempts = [Err(closed.clone()), Ok(rig.simulated.link())].into_iter();
    rig.panel = Panel::new(PanelKind::Small, Wiring::default().panel_limits(), move || attempts.next().unwrap());
    rig.bid(1);
    rig.pass(seconds(1));
    assert_eq!(rig.panel.health(), Some(&Err(closed)));
    rig.pass(seconds(1));
    rig.assert_sleeps_showing(1);
}

#[test]
fn a_clean_stop_leaves_the_glass_white_and_unpowered() {
    for kind in PanelKind::ALL {
        let Rig { simulated, panel } = Rig::new(kind, "");
        let (sender, reports) = mpsc::channel();
        let thread = PanelThread::start(panel, move |health| sender.send(health).unwrap());
        thread.show(Pace::Game, |size| bid(1, size));
        assert_eq!((reports.recv().unwrap(), simulated.picture()), (Ok(()), bid(1, kind.size())));
        drop(thread);
        assert_eq!((simulated.picture(), simulated.activity()), (Picture::white(kind.size()), Activity::Unpowered));
        assert_eq!((simulated.record().full, simulated.record().violations), (2, vec![]));
    }
}
