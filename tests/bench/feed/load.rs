//! A crowd of WebSockets on one thread. It does the same for every server: keep the bytes, and look for a `seq`.

use std::io::{ErrorKind, Read, Write};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token};
use socket2::SockRef;

const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, PartialEq)]
pub enum Welcome {
    /// A spectator has joined once the handshake is answered.
    Handshake,
    /// Once they have the whole view.
    View,
    SocketIo,
}

#[derive(Clone)]
pub struct Door {
    pub address: SocketAddr,
    pub path: String,
    pub welcome: Welcome,
}

#[derive(Default)]
struct Inbox {
    bytes: Vec<u8>,
    /// Where the next frame starts, once the handshake has been read.
    next: Option<usize>,
    has_asked: bool,
    has_joined: bool,
    seq: u64,
}

pub struct Crowd {
    pub door: Door,
    poll: Poll,
    events: Events,
    sockets: Vec<TcpStream>,
    inboxes: Vec<Inbox>,
    buffer: Vec<u8>,
}

/// A whole frame's text, and its length with its header.
fn frame(bytes: &[u8]) -> Option<(&[u8], usize)> {
    let (start, length) = match *bytes.get(1)? {
        126 => (4, u16::from_be_bytes(bytes.get(2..4)?.try_into().ok()?).into()),
        127 => (10, u64::from_be_bytes(bytes.get(2..10)?.try_into().ok()?) as usize),
        short => (2, short.into()),
    };
    Some((bytes.get(start..start + length)?, start + length))
}

fn seq_of(text: &[u8]) -> Option<u64> {
    let digits = &text[text.windows(6).take(64).position(|key| key == b"\"seq\":")? + 6..];
    Some(digits.iter().take_while(|it| it.is_ascii_digit()).fold(0, |seq, digit| seq * 10 + u64::from(digit - b'0')))
}

fn say(socket: &mut TcpStream, text: &str) {
    socket.write_all(&[&[0x81, 0x80 | text.len() as u8, 0, 0, 0, 0], text.as_bytes()].concat()).unwrap();
}

impl Crowd {
    pub fn at(door: Door, size: usize) -> Self {
        // Touched now, so that no page fault is timed.
        let inbox = |_| Inbox { bytes: vec![1; 64 << 10], ..Inbox::default() };
        let (poll, events) = (Poll::new().unwrap(), Events::with_capacity(1024));
        Self { door, poll, events, sockets: vec![], inboxes: (0..size).map(inbox).collect(), buffer: vec![0; 64 << 10] }
    }

    /// Everybody hangs up.
    pub fn leave(&mut self) {
        self.sockets.clear();
    }

    /// Everybody connects, with at most `at_once` of them waiting.
    pub fn join(&mut self, at_once: usize) {
        self.leave();
        for inbox in &mut self.inboxes {
            inbox.bytes.clear();
            *inbox = Inbox { bytes: std::mem::take(&mut inbox.bytes), ..Inbox::default() };
        }
        let (size, mut joined) = (self.inboxes.len(), 0);
        while joined < size {
            while self.sockets.len() < size.min(joined + at_once) {
                let mut socket = TcpStream::connect(self.door.address).unwrap();
                // A reset leaves no port waiting, and a run needs more ports than there are.
                SockRef::from(&socket).set_linger(Some(Duration::ZERO)).unwrap();
                let number = self.sockets.len();
                self.poll
                    .registry()
                    .register(&mut socket, Token(number), Interest::READABLE | Interest::WRITABLE)
                    .unwrap();
                self.sockets.push(socket);
                self.ask(number);
            }
            joined += self.turn(|inbox| inbox.has_joined);
        }
    }

    pub fn wait_for(&mut self, seq: u64) {
        let mut behind = self.inboxes.iter().filter(|inbox| inbox.seq < seq).count();
        while behind > 0 {
            behind -= self.turn(|inbox| inbox.seq >= seq);
        }
    }

    /// Waits only for the first spectator to get there.
    pub fn wait_for_any(&mut self, seq: u64) {
        while self.turn(|inbox| inbox.seq >= seq) == 0 {}
    }

    /// Reads and discards whatever comes for a moment.
    pub fn listen(&mut self) {
        self.poll.poll(&mut self.events, Some(Duration::from_millis(50))).ok();
        for event in &self.events {
            while self.sockets[event.token().0].read(&mut self.buffer).is_ok_and(|length| length == self.buffer.len()) {
            }
        }
    }

    /// Hands over each spectator's messages since the last time.
    pub fn empty(&mut self, mut take: impl FnMut(usize, &[u8])) {
        for (number, inbox) in self.inboxes.iter_mut().enumerate() {
            let mut read = 0;
            while let Some((text, length)) = frame(&inbox.bytes[read..]) {
                take(number, text);
                read += length;
            }
            inbox.bytes.drain(..read);
            inbox.next = Some(0);
        }
    }

    /// Gives how many spectators have newly got there.
    fn turn(&mut self, is_there: impl Fn(&Inbox) -> bool) -> usize {
        let began = Instant::now();
        self.poll.poll(&mut self.events, Some(PATIENCE)).ok();
        assert!(began.elapsed() < PATIENCE, "the server has stopped sending");
        let ready: Vec<_> = self.events.iter().map(|event| (event.token().0, event.is_readable())).collect();
        let arrives = |&(number, is_readable): &(usize, bool)| {
            let was_there = is_there(&self.inboxes[number]);
            self.ask(number);
            if is_readable {
                self.read(number);
            }
            !was_there && is_there(&self.inboxes[number])
        };
        ready.iter().map(arrives).filter(|arrived| *arrived).count()
    }

    fn ask(&mut self, number: usize) {
        if !self.inboxes[number].has_asked {
            let request = format!(
                "GET {} HTTP/1.1\r\nHost: {}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
                 Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                self.door.path, self.door.address
            );
            self.inboxes[number].has_asked = self.sockets[number].write(request.as_bytes()).is_ok();
        }
    }

    fn read(&mut self, number: usize) {
        let (socket, inbox) = (&mut self.sockets[number], &mut self.inboxes[number]);
        loop {
            let length = match socket.read(&mut self.buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                read => read.ok().filter(|length| *length > 0).expect("the server hung up"),
            };
            inbox.bytes.extend_from_slice(&self.buffer[..length]);
            if length < self.buffer.len() {
                break;
            }
        }
        if inbox.next.is_none() {
            let Some(end) = inbox.bytes.windows(4).position(|end| end == b"\r\n\r\n") else { return };
            assert!(inbox.bytes.starts_with(b"HTTP/1.1 101"), "{}", String::from_utf8_lossy(&inbox.bytes));
            inbox.bytes.drain(..end + 4);
            (inbox.next, inbox.has_joined) = (Some(0), self.door.welcome == Welcome::Handshake);
        }
        while let Some(next) = inbox.next
            && let Some((text, length)) = frame(&inbox.bytes[next..])
        {
            match text {
                [b'0', b'{', ..] => say(socket, "40"),
                b"2" => say(socket, "3"),
                [b'4', b'0', ..] => inbox.has_joined = self.door.welcome == Welcome::SocketIo,
                _ => (inbox.has_joined, inbox.seq) = (true, seq_of(text).unwrap_or(inbox.seq)),
            }
            inbox.next = Some(next + length);
        }
    }
}
