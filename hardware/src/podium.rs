//! The buttons and the lamps, each on a thread of its own, so that neither a slow bus nor a slow disk delays a press.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use embedded_hal::i2c::I2c;

use crate::debounce::Debouncer;
use crate::lamps::{self, Lamps};
use crate::{ButtonEvent, Glow, Pins, Wiring};

const TICK: Duration = Duration::from_millis(25);
const RETRY: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PodiumEvent {
    /// Buttons count from 0, in the wiring's order.
    Button { button: usize, event: ButtonEvent },
    /// The pins cannot be read. `None` means that they work again.
    PinFault(Option<String>),
    /// The expander does not answer. `None` means that it works again.
    LampFault(Option<String>),
}

enum LampCommand {
    Show(Vec<Glow>),
    Pressed(usize),
    Stop,
}

/// Dropping it stops its threads and puts the lamps out.
pub struct Podium {
    commands: Sender<LampCommand>,
    stop: Arc<AtomicBool>,
    threads: Vec<JoinHandle<()>>,
}

impl Podium {
    pub fn start<B: I2c + Send + 'static>(
        wiring: &Wiring,
        pins: impl Pins,
        lamp_bus: Option<B>,
        report: impl Fn(PodiumEvent) + Clone + Send + 'static,
    ) -> Self {
        let (commands, command_receiver) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let buttons = wiring.buttons.iter().map(|&pin| (pin, Debouncer::new(wiring, pins.is_low(pin)))).collect();
        let mut threads = vec![thread::spawn({
            let (stop, commands, report) = (stop.clone(), commands.clone(), report.clone());
            move || watch_buttons(pins, buttons, &stop, &commands, report)
        })];
        let address = wiring.lamp_address;
        threads.extend(lamp_bus.map(|bus| thread::spawn(move || run_lamps(bus, address, &command_receiver, report))));
        Self { commands, stop, threads }
    }

    /// Sets every lamp, in the buttons' order.
    pub fn show(&self, glows: Vec<Glow>) {
        // The send fails if no lamps are wired, which is harmless.
        self.commands.send(LampCommand::Show(glows)).ok();
    }
}

impl Drop for Podium {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.commands.send(LampCommand::Stop).ok();
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}

fn watch_buttons(
    mut pins: impl Pins,
    mut buttons: Vec<(u8, Debouncer)>,
    stop: &AtomicBool,
    commands: &Sender<LampCommand>,
    report: impl Fn(PodiumEvent),
) {
    let mut is_faulty = false;
    while !stop.load(Ordering::Relaxed) {
        // The levels are read before the wait, so that the wait returns every edge from before the reading.
        let (read_at, levels): (_, Vec<_>) =
            (Instant::now(), buttons.iter().map(|(pin, _)| pins.is_low(*pin)).collect());
        let edges = pins.wait(TICK);
        if is_faulty != edges.is_err() {
            is_faulty = edges.is_err();
            report(PodiumEvent::PinFault(edges.as_ref().err().map(ToString::to_string)));
        }
        let Ok(mut edges) = edges else {
            thread::sleep(RETRY);
            continue;
        };
        let tell = |button, event: Option<ButtonEvent>| {
            if let Some(ButtonEvent::Pressed { .. }) = event {
                commands.send(LampCommand::Pressed(button)).ok();
            }
            event.into_iter().for_each(|event| report(PodiumEvent::Button { button, event }));
        };
        edges.sort_by_key(|edge| edge.at);
        for edge in edges {
            let Some(button) = buttons.iter().position(|(pin, _)| *pin == edge.pin) else { continue };
            tell(button, buttons[button].1.edge(edge.low, edge.at));
        }
        for (button, ((_, debouncer), low)) in buttons.iter_mut().zip(levels).enumerate() {
            tell(button, debouncer.level(low, read_at));
            tell(button, debouncer.tick(read_at));
        }
    }
}

fn run_lamps<B: I2c>(mut bus: B, address: u8, commands: &Receiver<LampCommand>, report: impl Fn(PodiumEvent)) {
    let mut lamps = Lamps::new(Instant::now());
    let mut is_faulty = false;
    let mut is_stopping = false;
    while !is_stopping {
        let mut shown: Option<([bool; 16], Instant)> = None;
        let driven = lamps::drive(&mut bus, address, || {
            if std::mem::take(&mut is_faulty) {
                report(PodiumEvent::LampFault(None));
            }
            while !is_stopping {
                let (now, lit) = (Instant::now(), lamps.lit(Instant::now()));
                // Written again now and then even if unchanged, so that a pulled cable is noticed and a glitch is mended.
                if shown.is_none_or(|(pattern, at)| pattern != lit || now - at >= RETRY) {
                    shown = Some((lit, now));
                    return Some(lit);
                }
                is_stopping = !take_command(commands, &mut lamps, TICK);
            }
            None
        });
        if let Err(error) = driven {
            if !std::mem::replace(&mut is_faulty, true) {
                report(PodiumEvent::LampFault(Some(format!(
                    "no answer from the expander at {address:#04x} ({error})"
                ))));
            }
            is_stopping = is_stopping || !take_command(commands, &mut lamps, RETRY);
        }
    }
}

/// Waits up to `wait` for one command. Returns false when the thread should stop.
fn take_command(commands: &Receiver<LampCommand>, lamps: &mut Lamps, wait: Duration) -> bool {
    match commands.recv_timeout(wait) {
        Ok(LampCommand::Show(glows)) => lamps.glows = glows,
        Ok(LampCommand::Pressed(lamp)) => lamps.flash(lamp, Instant::now()),
        Err(RecvTimeoutError::Timeout) => {}
        Ok(LampCommand::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
    }
    true
}
