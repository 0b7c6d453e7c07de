//! One open serial port. It is read and written on its own threads, so it cannot block another port.

use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use adjudicator_protocol::BOOT_LOADER_BAUD_RATE;
use adjudicator_protocol::frame::Frame;
use serialport::{ClearBuffer, SerialPort};

/// A pad ignores any rate but the boot loader's.
const BAUD_RATE: u32 = 115_200;
/// On Windows a write waits for the read that is under way, so reads are kept short.
const TIMEOUT: Duration = Duration::from_millis(if cfg!(windows) { 10 } else { 500 });
/// How long the boot loader's rate is kept, for the pad to see it.
const SIGNAL: Duration = Duration::from_millis(200);
const QUEUE_LIMIT: usize = 32;
/// The reader takes at most this many bytes and then sleeps, which limits the rate of a faulty device.
const READ_SIZE: usize = 256;
const REST: Duration = Duration::from_millis(1);

pub type PortName = Arc<str>;

#[derive(Debug)]
pub enum PortEvent {
    Opened(PortWriter),
    Received {
        bytes: Vec<u8>,
        at: Instant,
    },
    /// It is unplugged.
    Closed,
    /// It is there, and cannot be opened for this reason.
    Failed(String),
}

pub(crate) enum Output {
    Frame(Frame),
    StartBootLoader,
}

#[derive(Debug)]
pub struct PortWriter(SyncSender<Output>);

impl PortWriter {
    pub(crate) fn new() -> (Self, Receiver<Output>) {
        let (sender, frames) = mpsc::sync_channel(QUEUE_LIMIT);
        (Self(sender), frames)
    }

    /// Never waits. A frame for a pad that is not reading is dropped, and the protocol sends it again.
    pub fn offer(&self, frame: Frame) {
        self.0.try_send(Output::Frame(frame)).ok();
    }

    /// Asks the pad to restart in its boot loader. Early firmware ignores this, and carries on.
    pub fn start_boot_loader(&self) {
        self.0.try_send(Output::StartBootLoader).ok();
    }
}

/// The thread ends when the port is unplugged.
pub(super) fn open(path: &str, report: impl Fn(PortEvent) + Send + 'static) -> serialport::Result<JoinHandle<()>> {
    let reader = serialport::new(path, BAUD_RATE).timeout(TIMEOUT).dtr_on_open(true).open()?;
    let (output, (writer, frames)) = (reader.try_clone()?, PortWriter::new());
    thread::Builder::new().spawn(move || write(output, &frames))?;
    Ok(thread::Builder::new().spawn(move || {
        report(PortEvent::Opened(writer));
        read(reader, &report);
        report(PortEvent::Closed);
    })?)
}

fn read(mut port: Box<dyn SerialPort>, report: impl Fn(PortEvent)) {
    let mut buffer = [0; READ_SIZE];
    loop {
        match port.read(&mut buffer) {
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {}
            Ok(0) | Err(_) => break,
            Ok(length) => report(PortEvent::Received { bytes: buffer[..length].to_vec(), at: Instant::now() }),
        }
        thread::sleep(REST);
    }
    // Closing would wait for whatever is unsent.
    port.clear(ClearBuffer::Output).ok();
}

/// It never calls `flush`, which can block for ever. The reader thread reports an unplugged port.
fn write(mut port: Box<dyn SerialPort>, outputs: &Receiver<Output>) {
    for output in outputs {
        match output {
            Output::Frame(frame) => drop(port.write_all(&frame)),
            Output::StartBootLoader => {
                port.set_baud_rate(BOOT_LOADER_BAUD_RATE).ok();
                thread::sleep(SIGNAL);
                port.set_baud_rate(BAUD_RATE).ok();
            }
        }
    }
}
