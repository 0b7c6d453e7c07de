//! The panel's own thread. A refresh takes seconds, and nobody waits for it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use embedded_graphics::geometry::Size;

use super::tending::Sketch;
use super::{Pace, Panel, PanelFault, Picture};

enum Cue {
    Show(Pace, Sketch),
    Redraw,
    Stop,
}

/// Dropping it waits for the panel to be put away.
pub struct Easel {
    cues: Sender<Cue>,
    thread: Option<JoinHandle<()>>,
}

impl Easel {
    /// `report` hears how the first refresh went, and of every one that goes differently from the one before.
    pub fn start(panel: Panel, report: impl FnMut(Result<(), PanelFault>) + Send + 'static) -> Self {
        let (cues, receiver) = mpsc::channel();
        Self { cues, thread: Some(thread::spawn(move || attend(panel, &receiver, report))) }
    }

    /// `sketch` is drawn on the panel's thread, and only if it is still the latest when the panel is free.
    pub fn show(&self, pace: Pace, sketch: impl FnOnce(Size) -> Picture + Send + 'static) {
        self.cues.send(Cue::Show(pace, Box::new(sketch))).ok();
    }

    pub fn redraw(&self) {
        self.cues.send(Cue::Redraw).ok();
    }
}

impl Drop for Easel {
    fn drop(&mut self) {
        self.cues.send(Cue::Stop).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

fn attend(mut panel: Panel, cues: &Receiver<Cue>, mut report: impl FnMut(Result<(), PanelFault>)) {
    loop {
        let now = Instant::now();
        // Cues that are waiting come first even when a refresh is overdue, so it shows the latest of them.
        match cues.recv_timeout(panel.due(now).map_or(Duration::MAX, |due| due - now)) {
            Ok(Cue::Show(pace, sketch)) => panel.want(pace, sketch),
            Ok(Cue::Redraw) => panel.redraw(),
            Ok(Cue::Stop) | Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {
                let known = panel.health().cloned();
                panel.tend(Instant::now);
                panel.health().filter(|&health| Some(health) != known.as_ref()).cloned().map(&mut report);
            }
        }
    }
    if let Err(fault) = panel.put_away() {
        report(Err(fault));
    }
}
