//! One open serial port. It is read and written on threads of its own, so it can hold up no other.

use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use adjudicator_protocol::frame::Frame;
use serialport::{ClearBuffer, SerialPort};

/// USB takes no notice of it.
const BAUD_RATE: u32 = 115_200;
const TIMEOUT: Duration = Duration::from_millis(500);
const OUTLET_LIMIT: usize = 32;
/// A port gives this much at a time, and then rests, which keeps a flood to a trickle.
const MOUTHFUL: usize = 256;
const REST: Duration = Duration::from_millis(1);

pub type PortName = Arc<str>;

#[derive(Debug)]
pub enum PortSignal {
    Opened(PortWriter),
    Heard {
        bytes: Vec<u8>,
        at: Instant,
    },
    /// It is unplugged.
    Closed,
    /// It is there, and cannot be opened for this reason.
    Barred(String),
}

/// The way to a port's writer.
#[derive(Debug)]
pub struct PortWriter(SyncSender<Frame>);

impl PortWriter {
    pub(crate) fn new() -> (Self, Receiver<Frame>) {
        let (sender, frames) = mpsc::sync_channel(OUTLET_LIMIT);
        (Self(sender), frames)
    }

    /// Never waits. A frame for a pad that is not reading is dropped, and the protocol sends it again.
    pub fn offer(&self, frame: Frame) {
        self.0.try_send(frame).ok();
    }
}

/// The thread ends when the port is unplugged.
pub(super) fn open(path: &str, signal: impl Fn(PortSignal) + Send + 'static) -> serialport::Result<JoinHandle<()>> {
    let reader = serialport::new(path, BAUD_RATE).timeout(TIMEOUT).dtr_on_open(true).open()?;
    let (output, (writer, frames)) = (reader.try_clone()?, PortWriter::new());
    thread::Builder::new().spawn(move || write(output, &frames))?;
    Ok(thread::Builder::new().spawn(move || {
        signal(PortSignal::Opened(writer));
        read(reader, &signal);
        signal(PortSignal::Closed);
    })?)
}

fn read(mut port: Box<dyn SerialPort>, signal: impl Fn(PortSignal)) {
    let mut buffer = [0; MOUTHFUL];
    loop {
        match port.read(&mut buffer) {
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {}
            Ok(0) | Err(_) => break,
            Ok(length) => signal(PortSignal::Heard { bytes: buffer[..length].to_vec(), at: Instant::now() }),
        }
        thread::sleep(REST);
    }
    // Closing would wait for whatever is unsent.
    port.clear(ClearBuffer::Output).ok();
}

/// There is no `flush`, which can wait for ever. A port that has gone is the reader's to report.
fn write(mut port: Box<dyn SerialPort>, frames: &Receiver<Frame>) {
    for frame in frames {
        port.write_all(&frame).ok();
    }
}
