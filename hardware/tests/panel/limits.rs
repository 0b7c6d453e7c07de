use std::time::Duration;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;

use crate::rig::*;

const WITH_PARTIAL_MODE: [PanelKind; 2] = [PanelKind::Large, PanelKind::Small];

#[test]
fn a_lone_bid_starts_one_partial_refresh_at_once() {
    for kind in WITH_PARTIAL_MODE {
        let mut rig = Rig::in_a_game(kind);
        assert_eq!(rig.simulated.record().refreshes.len(), 1);
        rig.bid(1);
        rig.pass(Duration::ZERO);
        assert_eq!(rig.refreshes(), [Full, Partial]);
        rig.pass(seconds(600));
        assert_eq!(rig.refreshes(), [Full, Partial]);
        rig.assert_sleeps_showing(1);
    }
}

#[test]
fn a_burst_of_a_hundred_bids_ends_with_the_last_on_the_glass_within_the_limits() {
    for (kind, apart) in PanelKind::ALL.into_iter().flat_map(|kind| [0, 30, 400].map(|apart| (kind, apart))) {
        let mut rig = Rig::in_a_game(kind);
        let began = rig.simulated.now();
        for number in 1..=100 {
            rig.bid(number);
            // Bids that come during a refresh are all there when it ends.
            let next = began + Duration::from_millis(apart * number as u64);
            if next > rig.simulated.now() {
                rig.pass(next - rig.simulated.now());
            }
        }
        rig.pass(seconds(10));
        rig.assert_sleeps_showing(100);
        assert!(rig.rests().iter().all(|&rest| rest >= seconds(2)), "{:?}", rig.rests());
        assert!(rig.refreshes().split(|&it| it == Full).all(|run| run.len() <= 5), "{:?}", rig.refreshes());
    }
}

#[test]
fn a_full_refresh_follows_every_five_partial_ones() {
    for kind in WITH_PARTIAL_MODE {
        let mut rig = Rig::in_a_game(kind);
        for number in 1..=11 {
            rig.bid(number);
            rig.pass(seconds(10));
            rig.assert_sleeps_showing(number);
        }
        assert_eq!(rig.refreshes(), [Full, Partial, Partial, Partial, Partial, Partial].repeat(2));
    }
}

#[test]
fn an_older_panel_is_only_ever_refreshed_in_full() {
    let mut rig = Rig::in_a_game(PanelKind::OlderLarge);
    rig.bid(1);
    rig.pass(seconds(10));
    assert_eq!(rig.refreshes(), [Full, Full]);
    rig.assert_sleeps_showing(1);
}

#[test]
fn a_wholly_different_picture_gets_a_fast_refresh() {
    let mut rig = Rig::in_a_game(PanelKind::Large);
    rig.panel.want(Pace::Game, |size| {
        let mut black = Picture::white(size);
        black.clear(BinaryColor::On).unwrap();
        black
    });
    rig.pass(seconds(10));
    rig.bid(1);
    rig.pass(seconds(10));
    assert_eq!(rig.refreshes(), [Full, Fast, Fast]);
    rig.assert_sleeps_showing(1);
}

#[test]
fn an_unchanged_picture_is_refreshed_only_once_a_day() {
    let mut rig = Rig::in_a_game(PanelKind::Small);
    rig.bid(1);
    rig.bid(0);
    rig.pass(seconds(23 * 3600));
    assert_eq!(rig.refreshes(), [Full]);
    rig.pass(seconds(26 * 3600));
    assert_eq!(rig.refreshes(), [Full; 3]);
    rig.assert_sleeps_showing(0);
}

#[test]
fn leaving_a_game_shows_at_once_and_later_idle_changes_wait_three_minutes() {
    let mut rig = Rig::in_a_game(PanelKind::Small);
    for number in [1, 2] {
        rig.panel.want(Pace::Idle, move |size| bid(number, size));
        rig.pass(seconds(10));
        rig.assert_sleeps_showing(1);
    }
    rig.pass(seconds(180));
    rig.assert_sleeps_showing(2);
    assert_eq!((rig.refreshes(), rig.rests()[1].as_secs()), (vec![Full; 3], 180));
}

#[test]
fn the_wiring_sets_all_three_limits() {
    let mut rig = Rig::new(PanelKind::Small, "panel_rest_seconds = 9\npanel_partials = 1\npanel_idle_seconds = 40");
    for (number, pace) in (0..).zip([Pace::Game, Pace::Game, Pace::Game, Pace::Idle, Pace::Idle]) {
        rig.panel.want(pace, move |size| bid(number, size));
        rig.pass(rig.panel.due(rig.simulated.now()).unwrap() - rig.simulated.now());
    }
    assert_eq!(rig.refreshes(), [Full, Partial, Full, Full, Full]);
    assert_eq!(rig.rests().iter().map(Duration::as_secs).collect::<Vec<_>>(), [9, 9, 9, 40]);
}
