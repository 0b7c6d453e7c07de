//! A simulated pad in real time, on a port that gives the same events as a serial one.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use adjudicator_protocol::Millis;

use super::{Cable, SimulatedPad};
use crate::pads::{Output, PortEvent, PortWriter};

const TICK: Duration = Duration::from_millis(10);

/// It runs until every copy is dropped.
#[derive(Clone)]
pub struct RunningPad(Arc<Mutex<(SimulatedPad, Instant)>>);

impl RunningPad {
    pub fn plug_in(mut pad: SimulatedPad, report: impl Fn(PortEvent) + Send + 'static) -> Self {
        pad.set_cable(Cable::Working, 0);
        let shared = Arc::new(Mutex::new((pad, Instant::now())));
        let watched = Arc::downgrade(&shared);
        thread::spawn(move || run(&watched, report));
        Self(shared)
    }

    /// Gives `work` the pad, and the time on its clock.
    pub fn with<T>(&self, work: impl FnOnce(&mut SimulatedPad, Millis) -> T) -> T {
        let (pad, started) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        work(pad, started.elapsed().as_millis() as Millis)
    }
}

fn run(pad: &Weak<Mutex<(SimulatedPad, Instant)>>, report: impl Fn(PortEvent)) {
    let mut port: Option<Receiver<Output>> = None;
    while let Some(pad) = pad.upgrade().map(RunningPad) {
        let first = match &port {
            Some(frames) => frames.recv_timeout(TICK).ok(),
            None => {
                thread::sleep(TICK);
                None
            }
        };
        let outputs = first.into_iter().chain(port.iter().flat_map(Receiver::try_iter));
        let (bytes, at, is_plugged) = pad.with(|pad, now| {
            for output in outputs {
                if let Output::Frame(frame) = output {
                    pad.receive(&frame, now);
                }
            }
            (pad.transmit(now), Instant::now(), pad.cable() != Cable::Unplugged)
        });
        if is_plugged && port.is_none() {
            let (writer, frames) = PortWriter::new();
            port = Some(frames);
            report(PortEvent::Opened(writer));
        } else if port.take_if(|_| !is_plugged).is_some() {
            report(PortEvent::Closed);
        }
        if !bytes.is_empty() {
            report(PortEvent::Received { bytes, at });
        }
    }
    report(PortEvent::Closed);
}
