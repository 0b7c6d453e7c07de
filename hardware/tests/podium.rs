//! The real drivers, on simulated pins and a simulated I2C bus.
#![cfg(test)]

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use adjudicator_hardware::simulated::{SimulatedExpander, SimulatedPins};
use adjudicator_hardware::{ButtonEvent, Edge, Glow, Pins, Podium, PodiumEvent, Wiring};
use embedded_hal::i2c::I2c;

const PATIENCE: Duration = Duration::from_secs(20);

fn start(pins: &SimulatedPins, expander: &SimulatedExpander) -> (Podium, Receiver<PodiumEvent>) {
    let (sender, events) = mpsc::channel();
    let report = move |report| drop(sender.send(report));
    (Podium::start(&Wiring::default(), pins.clone(), Some(expander.clone()), report), events)
}

fn await_lit(expander: &SimulatedExpander, wanted: &[usize]) {
    let began = Instant::now();
    while (0..16).filter(|&lamp| expander.is_lit(lamp)).collect::<Vec<_>>() != wanted {
        assert!(began.elapsed() < PATIENCE, "the lamps never showed {wanted:?}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn presses_come_in_order_of_time_not_of_pin_with_the_time_of_their_edge() {
    let pins = SimulatedPins::default();
    let (_podium, events) = start(&pins, &SimulatedExpander::at(0x20));
    let began = Instant::now() - Duration::from_millis(1);
    let at = |button: usize| began + Duration::from_micros(900 - 100 * button as u64);
    let wiring = Wiring::default();
    pins.play((0..10).map(|button| Edge { pin: wiring.buttons[button], low: true, at: at(button) }));
    for button in (0..10).rev() {
        let event = ButtonEvent::Pressed { at: at(button) };
        assert_eq!(events.recv_timeout(PATIENCE).unwrap(), PodiumEvent::Button { button, event });
    }
}

/// A switch that closes, and then changes level at each of these times, in microseconds.
fn bouncing(began: Instant, times: &[u64]) -> Vec<Edge> {
    let edge = |(count, &micros): (usize, _)| Edge {
        pin: 5,
        low: count.is_multiple_of(2),
        at: began + Duration::from_micros(micros),
    };
    [0].iter().chain(times).enumerate().map(edge).collect()
}

#[test]
fn a_press_whose_first_edge_is_labelled_rising_counts_from_that_edge() {
    let began = Instant::now() - Duration::from_millis(1);
    let press = bouncing(began, &[20, 200, 230, 240]);
    let mut pins = SimulatedPins::default();
    pins.play(press.clone());
    let labels: Vec<_> = pins.wait(Duration::ZERO).unwrap().iter().map(|edge| edge.low).collect();
    assert_eq!(labels, [false, false, true, true, true]);

    let pins = SimulatedPins::default();
    let (_podium, events) = start(&pins, &SimulatedExpander::at(0x20));
    pins.play(press);
    let event = ButtonEvent::Pressed { at: began };
    assert_eq!(events.recv_timeout(PATIENCE).unwrap(), PodiumEvent::Button { button: 0, event });
}

#[test]
fn a_button_that_is_down_at_the_start_is_reported_and_not_pressed() {
    let mut pins = SimulatedPins::default();
    pins.play([Edge { pin: 12, low: true, at: Instant::now() }]);
    pins.wait(Duration::ZERO).unwrap();
    let (_podium, events) = start(&pins, &SimulatedExpander::at(0x20));
    assert_eq!(events.recv_timeout(PATIENCE).unwrap(), PodiumEvent::Button { button: 2, event: ButtonEvent::Stuck });
}

#[test]
fn lamps_are_cleared_at_the_start_and_at_the_stop() {
    let mut expander = SimulatedExpander::at(0x20);
    expander.write(0x20, &[0x00, 0x00, 0x00]).unwrap();
    expander.write(0x20, &[0x14, 0x81, 0x80]).unwrap();
    await_lit(&expander, &[0, 7, 15]);

    let (podium, _signals) = start(&SimulatedPins::default(), &expander);
    await_lit(&expander, &[]);
    podium.show((0..10).map(|lamp| if lamp % 9 == 0 { Glow::Steady } else { Glow::Off }).collect());
    await_lit(&expander, &[0, 9]);
    drop(podium);
    assert!(!expander.is_lit(0) && !expander.is_lit(9));
}

#[test]
fn an_unplugged_expander_is_reported_and_lights_again_when_it_returns() {
    let expander = SimulatedExpander::at(0x20);
    let (podium, events) = start(&SimulatedPins::default(), &expander);
    podium.show(vec![Glow::Off, Glow::Steady]);
    await_lit(&expander, &[1]);
    expander.plug(false);
    assert!(
        matches!(events.recv_timeout(PATIENCE).unwrap(), PodiumEvent::LampFault(Some(fault)) if fault.contains("0x20"))
    );
    expander.plug(true);
    assert_eq!(events.recv_timeout(PATIENCE).unwrap(), PodiumEvent::LampFault(None));
    await_lit(&expander, &[1]);
}

#[test]
fn an_expander_that_is_reset_by_a_glitch_lights_again() {
    let expander = SimulatedExpander::at(0x20);
    let (podium, _signals) = start(&SimulatedPins::default(), &expander);
    podium.show((0..10).map(|lamp| if lamp % 8 == 1 { Glow::Steady } else { Glow::Off }).collect());
    await_lit(&expander, &[1, 9]);
    expander.glitch();
    await_lit(&expander, &[1, 9]);
}

#[test]
fn a_wiring_file_changes_only_what_it_names() {
    let wiring = Wiring::parse("buttons = [17, 18]\r\n").unwrap();
    assert_eq!((wiring.buttons, wiring.lamp_address), (vec![17, 18], 0x20));
}

#[test]
fn a_bad_wiring_file_is_refused_with_its_cause() {
    for (text, cause) in [
        ("buttons = [5, 5]", "pin 5 is listed twice"),
        ("buttons = [40]", "no pin 40"),
        ("buttons = [2]", "I2C"),
        ("lamp_address = 20", "0x20 to 0x27"),
        ("butons = [5]", "butons"),
        ("buttons = [5", "line 1"),
    ] {
        let error = Wiring::parse(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
