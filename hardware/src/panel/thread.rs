//! The panel's own thread. A refresh takes seconds, and nobody waits for it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use embedded_graphics::geometry::Size;

use super::refreshing::Draw;
use super::{Pace, Panel, PanelFault, Picture};

enum Request {
    Show(Pace, Draw),
    Redraw,
    Stop,
}

/// Dropping it waits for the panel to be cleared and switched off.
pub struct PanelThread {
    requests: Sender<Request>,
    thread: Option<JoinHandle<()>>,
}

impl PanelThread {
    /// `report` is called with the first refresh's result, and then whenever the result changes.
    pub fn start(panel: Panel, report: impl FnMut(Result<(), PanelFault>) + Send + 'static) -> Self {
        let (requests, receiver) = mpsc::channel();
        Self { requests, thread: Some(thread::spawn(move || run(panel, &receiver, report))) }
    }

    /// `draw` is drawn on the panel's thread, and only if it is still the latest when the panel is free.
    pub fn show(&self, pace: Pace, draw: impl FnOnce(Size) -> Picture + Send + 'static) {
        self.requests.send(Request::Show(pace, Box::new(draw))).ok();
    }

    pub fn redraw(&self) {
        self.requests.send(Request::Redraw).ok();
    }
}

impl Drop for PanelThread {
    fn drop(&mut self) {
        self.requests.send(Request::Stop).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

fn run(mut panel: Panel, requests: &Receiver<Request>, mut report: impl FnMut(Result<(), PanelFault>)) {
    loop {
        let now = Instant::now();
        // Requests that are waiting come first even when a refresh is overdue, so it shows the latest of them.
        match requests.recv_timeout(panel.due(now).map_or(Duration::MAX, |due| due - now)) {
            Ok(Request::Show(pace, draw)) => panel.want(pace, draw),
            Ok(Request::Redraw) => panel.redraw(),
            Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {
                let known = panel.health().cloned();
                panel.refresh_if_due(Instant::now);
                panel.health().filter(|&health| Some(health) != known.as_ref()).cloned().map(&mut report);
            }
        }
    }
    if let Err(fault) = panel.shut_down() {
        report(Err(fault));
    }
}
