//! One reader's WebSocket. The library reads it; messages come ready framed, and are written straight to the socket.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use adjudicator_types::Seq;
use axum::body::Bytes;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep};
use tungstenite::error::ProtocolError;
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};

use super::Greeting;
use crate::feed::{Message, Text};
use crate::gate::{self, PATIENCE, Stream};
use crate::problem::Problem;

pub const MESSAGE_LIMIT: usize = 1024;
const MESSAGES_PER_SECOND: usize = 20;
/// Also bounds a message that is sent as endless empty fragments.
const BYTES_PER_SECOND: usize = 2 * MESSAGES_PER_SECOND * MESSAGE_LIMIT;
/// The library's own is 128 KB, which a crowd would multiply.
const READ_BUFFER: usize = 128;
const PING: &[u8] = &[0x89, 0];

pub enum End {
    Gone,
    Refused(Problem),
}

impl From<Problem> for End {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

pub struct Wire<Tcp = TcpStream> {
    stream: Stream<Tcp>,
    protocol: Box<WebSocketContext>,
    unsent: VecDeque<Bytes>,
    /// Runs while the reader is taking nothing.
    stall: Option<Pin<Box<Sleep>>>,
    chatter: Chatter,
    pub heard_at: Instant,
}

/// A wire on its way to another thread's runtime.
pub type Loose = Wire<std::net::TcpStream>;

/// What has been heard in one second.
struct Chatter {
    since: Instant,
    messages: usize,
    bytes: usize,
}

impl<Tcp> Wire<Tcp> {
    /// A layered stream stays with its first runtime, which then wakes the new one.
    fn moved<To>(self, convert: impl FnOnce(Tcp) -> io::Result<To>) -> Option<Wire<To>> {
        let Self { stream, protocol, unsent, chatter, heard_at, .. } = self;
        Some(Wire { stream: stream.map_plain(convert).ok()?, protocol, unsent, stall: None, chatter, heard_at })
    }
}

impl Loose {
    pub fn attach(self) -> Option<Wire> {
        self.moved(TcpStream::from_std)
    }
}

impl Wire {
    /// `early` is what came behind the handshake.
    pub fn new(stream: Stream, early: &[u8]) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_message_size(Some(MESSAGE_LIMIT))
            .max_frame_size(Some(MESSAGE_LIMIT));
        let protocol = Box::new(WebSocketContext::from_partially_read(early.to_vec(), Role::Server, Some(config)));
        let heard_at = Instant::now();
        let chatter = Chatter { since: heard_at, messages: 0, bytes: 0 };
        Self { stream, protocol, unsent: VecDeque::new(), stall: None, chatter, heard_at }
    }

    pub fn detach(self) -> Option<Loose> {
        self.moved(TcpStream::into_std)
    }

    pub fn is_clear(&self) -> bool {
        self.unsent.is_empty()
    }

    /// Writes what the socket will take now. The rest, and any error, wait for `poll_flush`.
    pub fn offer(&mut self, text: &Text) {
        let bytes = text.framed();
        let written = if self.is_clear() { self.stream.write_now(bytes) } else { 0 };
        if written < bytes.len() {
            self.unsent.push_back(bytes.slice(written..));
        }
    }

    pub fn poll_flush(&mut self, task: &mut Context) -> Poll<Result<(), End>> {
        while let Some(bytes) = self.unsent.front_mut() {
            match Pin::new(&mut self.stream).poll_write(task, bytes) {
                Poll::Ready(Ok(0) | Err(_)) => return Poll::Ready(Err(End::Gone)),
                Poll::Ready(Ok(written)) if written < bytes.len() => *bytes = bytes.slice(written..),
                Poll::Ready(Ok(_)) => drop(self.unsent.pop_front()),
                Poll::Pending => return self.poll_stall(task),
            }
            self.stall = None;
        }
        // TLS may be holding the last of it.
        let Poll::Ready(flushed) = Pin::new(&mut self.stream).poll_flush(task) else { return self.poll_stall(task) };
        self.stall = None;
        Poll::Ready(flushed.map_err(|_| End::Gone))
    }

    fn poll_stall(&mut self, task: &mut Context) -> Poll<Result<(), End>> {
        self.stall.get_or_insert_with(|| Box::pin(sleep(PATIENCE))).as_mut().poll(task).map(|()| Err(End::Gone))
    }

    /// Nothing, for a message that needs no more than a flush, such as a ping.
    pub fn poll_hear(&mut self, task: &mut Context) -> Poll<Result<Option<Greeting>, End>> {
        let now = Instant::now();
        if now - self.chatter.since >= Duration::from_secs(1) {
            self.chatter = Chatter { since: now, messages: 0, bytes: 0 };
        }
        let heard = self.protocol.read(&mut Lent {
            stream: &mut self.stream,
            task,
            unsent: &mut self.unsent,
            bytes_read: &mut self.chatter.bytes,
        });
        if self.chatter.bytes > BYTES_PER_SECOND {
            return Poll::Ready(Err(too_fast()));
        }
        if matches!(&heard, Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock) {
            // The library writes a pong at the start of the read that follows the ping.
            return if self.is_clear() { Poll::Pending } else { Poll::Ready(Ok(None)) };
        }
        (self.heard_at, self.chatter.messages) = (now, self.chatter.messages + 1);
        use tungstenite::{Error, Message};
        Poll::Ready(match heard {
            Ok(Message::Close(_))
            | Err(
                Error::Io(_) | Error::ConnectionClosed | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake),
            ) => Err(End::Gone),
            Err(error) => Err(Problem::malformed(format!("That message cannot be read: {error}.")).into()),
            _ if self.chatter.messages > MESSAGES_PER_SECOND => Err(too_fast()),
            Ok(Message::Text(text)) => Greeting::read(&text).map(Some).map_err(End::Refused),
            Ok(_) => Ok(None),
        })
    }

    pub async fn send(&mut self, text: Text) -> Result<(), End> {
        self.offer(&text);
        self.flush().await
    }

    pub async fn ping(&mut self) -> Result<(), End> {
        self.unsent.push_back(Bytes::from_static(PING));
        self.flush().await
    }

    /// Nothing is lost if it is cancelled.
    pub async fn hear(&mut self) -> Result<Option<Greeting>, End> {
        poll_fn(|task| {
            ready!(self.poll_flush(task))?;
            self.poll_hear(task)
        })
        .await
    }

    async fn flush(&mut self) -> Result<(), End> {
        poll_fn(|task| self.poll_flush(task)).await
    }

    /// Says why, if there is anybody to tell, but waits for nobody: the socket no longer counts against a limit.
    pub async fn close(mut self, end: End, seq: Seq) {
        if let End::Refused(Problem { code, detail, .. }) = &end {
            self.offer(&Message::Refused { seq, code, detail }.text());
        }
        poll_fn(|task| {
            let mut lent = Lent { stream: &mut self.stream, task, unsent: &mut self.unsent, bytes_read: &mut 0 };
            self.protocol.close(&mut lent, None).ok();
            Poll::Ready(())
        })
        .await;
        tokio::time::timeout(Duration::from_millis(100), self.flush()).await.ok();
        if matches!(end, End::Refused(_)) {
            gate::part(self.stream);
        }
    }
}

fn too_fast() -> End {
    Problem::too_fast(format!("A socket may send {MESSAGES_PER_SECOND} messages a second.")).into()
}

/// The socket as the library sees it. What it writes goes in the queue, so that no frame is cut into.
struct Lent<'a, 'b> {
    stream: &'a mut Stream,
    task: &'a mut Context<'b>,
    unsent: &'a mut VecDeque<Bytes>,
    bytes_read: &'a mut usize,
}

impl io::Read for Lent<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        let Poll::Ready(read) = Pin::new(&mut *self.stream).poll_read(self.task, &mut buffer) else {
            return Err(ErrorKind::WouldBlock.into());
        };
        *self.bytes_read += buffer.filled().len();
        read.map(|()| buffer.filled().len())
    }
}

impl io::Write for Lent<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unsent.push_back(Bytes::copy_from_slice(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
