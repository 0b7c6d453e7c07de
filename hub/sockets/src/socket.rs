//! One reader's WebSocket. tungstenite parses the input; output is already framed, and is written directly.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use adjudicator_types::Problem;
use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::response::Response;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep};
use tungstenite::Utf8Bytes;
use tungstenite::error::ProtocolError;
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};

use crate::limits::PEER_TIMEOUT;
use crate::linger::close_gently;
use crate::stream::Stream;
use crate::text::Text;

pub const MESSAGE_LIMIT: usize = 1024;
const MESSAGES_PER_SECOND: usize = 20;
/// Also bounds a message that is sent as endless empty fragments.
const BYTES_PER_SECOND: usize = 2 * MESSAGES_PER_SECOND * MESSAGE_LIMIT;
/// tungstenite's default is 128 KB for each socket, which is too much for a crowd.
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

pub struct Socket<Tcp = TcpStream> {
    stream: Stream<Tcp>,
    protocol: Box<WebSocketContext>,
    unsent: VecDeque<Bytes>,
    /// A timeout that runs while the reader accepts no bytes.
    stall: Option<Pin<Box<Sleep>>>,
    traffic: Traffic,
    pub received_at: Instant,
}

/// A socket that is on its way to a thread's runtime.
pub type Detached = Socket<std::net::TcpStream>;

/// What has been received in the current second.
struct Traffic {
    since: Instant,
    messages: usize,
    bytes: usize,
}

impl<Tcp> Socket<Tcp> {
    /// `early` holds any bytes that were read along with the handshake.
    pub(crate) fn new(stream: Stream<Tcp>, early: &[u8]) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_message_size(Some(MESSAGE_LIMIT))
            .max_frame_size(Some(MESSAGE_LIMIT));
        let protocol = Box::new(WebSocketContext::from_partially_read(early.to_vec(), Role::Server, Some(config)));
        let received_at = Instant::now();
        let traffic = Traffic { since: received_at, messages: 0, bytes: 0 };
        Self { stream, protocol, unsent: VecDeque::new(), stall: None, traffic, received_at }
    }

    /// The handshake's answer then shares a packet with the first message.
    pub(crate) fn starting_with(mut self, answer: Vec<u8>) -> Self {
        self.unsent.push_back(answer.into());
        self
    }

    /// A layered stream stays with its first runtime, which then wakes the new one.
    fn moved<To>(self, convert: impl FnOnce(Tcp) -> io::Result<To>) -> Option<Socket<To>> {
        let Self { stream, protocol, unsent, traffic, received_at, .. } = self;
        Some(Socket { stream: stream.map_plain(convert).ok()?, protocol, unsent, stall: None, traffic, received_at })
    }
}

impl Detached {
    pub fn attach(self) -> Option<Socket> {
        self.moved(TcpStream::from_std)
    }
}

impl Socket {
    pub fn detach(self) -> Option<Detached> {
        self.moved(TcpStream::into_std)
    }

    pub fn is_clear(&self) -> bool {
        self.unsent.is_empty()
    }

    /// Writes what the socket accepts now. The remaining bytes, and any error, are left for `poll_flush`.
    pub fn offer(&mut self, text: &Text) {
        let bytes = text.framed();
        let written = if self.is_clear() { self.stream.write_now(bytes) } else { 0 };
        if written < bytes.len() {
            self.unsent.push_back(bytes.slice(written..));
        }
    }

    pub fn poll_flush(&mut self, task: &mut Context) -> Poll<Result<(), End>> {
        while !self.unsent.is_empty() {
            let parts = [0, 1].map(|place| IoSlice::new(self.unsent.get(place).map_or(&[], |bytes| bytes)));
            let mut written = match Pin::new(&mut self.stream).poll_write_vectored(task, &parts) {
                Poll::Ready(Ok(0) | Err(_)) => return Poll::Ready(Err(End::Gone)),
                Poll::Ready(Ok(written)) => written,
                Poll::Pending => return self.poll_stall(task),
            };
            while let Some(sent) = self.unsent.pop_front_if(|bytes| bytes.len() <= written) {
                written -= sent.len();
            }
            self.unsent.front_mut().into_iter().for_each(|bytes| *bytes = bytes.slice(written..));
            self.stall = None;
        }
        // TLS may still have bytes buffered.
        let Poll::Ready(flushed) = Pin::new(&mut self.stream).poll_flush(task) else { return self.poll_stall(task) };
        self.stall = None;
        Poll::Ready(flushed.map_err(|_| End::Gone))
    }

    fn poll_stall(&mut self, task: &mut Context) -> Poll<Result<(), End>> {
        self.stall.get_or_insert_with(|| Box::pin(sleep(PEER_TIMEOUT))).as_mut().poll(task).map(|()| Err(End::Gone))
    }

    /// Returns `None` for a message that needs only a flush, such as a ping.
    pub fn poll_receive(&mut self, task: &mut Context) -> Poll<Result<Option<Utf8Bytes>, End>> {
        let now = Instant::now();
        if now - self.traffic.since >= Duration::from_secs(1) {
            self.traffic = Traffic { since: now, messages: 0, bytes: 0 };
        }
        let received = self.protocol.read(&mut Adapter {
            stream: &mut self.stream,
            task,
            unsent: &mut self.unsent,
            bytes_read: &mut self.traffic.bytes,
        });
        if self.traffic.bytes > BYTES_PER_SECOND {
            return Poll::Ready(Err(too_fast()));
        }
        if matches!(&received, Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock) {
            // The library writes a pong at the start of the read that follows the ping.
            return if self.is_clear() { Poll::Pending } else { Poll::Ready(Ok(None)) };
        }
        (self.received_at, self.traffic.messages) = (now, self.traffic.messages + 1);
        use tungstenite::{Error, Message};
        Poll::Ready(match received {
            Ok(Message::Close(_))
            | Err(
                Error::Io(_) | Error::ConnectionClosed | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake),
            ) => Err(End::Gone),
            Err(error) => Err(Problem::malformed(format!("That message cannot be read: {error}.")).into()),
            _ if self.traffic.messages > MESSAGES_PER_SECOND => Err(too_fast()),
            Ok(Message::Text(text)) => Ok(Some(text)),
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
    pub async fn receive(&mut self) -> Result<Option<Utf8Bytes>, End> {
        poll_fn(|task| {
            ready!(self.poll_flush(task))?;
            self.poll_receive(task)
        })
        .await
    }

    async fn flush(&mut self) -> Result<(), End> {
        poll_fn(|task| self.poll_flush(task)).await
    }

    /// Sends the `refusal`, if there is one, but does not wait for the peer: the socket no longer counts against a limit.
    pub async fn close(mut self, refusal: Option<Text>) {
        refusal.iter().for_each(|text| self.offer(text));
        poll_fn(|task| {
            let mut adapter = Adapter { stream: &mut self.stream, task, unsent: &mut self.unsent, bytes_read: &mut 0 };
            self.protocol.close(&mut adapter, None).ok();
            Poll::Ready(())
        })
        .await;
        tokio::time::timeout(Duration::from_millis(100), self.flush()).await.ok();
        if refusal.is_some() {
            close_gently(self.stream);
        }
    }
}

/// Returns the response to a WebSocket handshake, and a future of the socket that resolves once it is sent.
pub fn upgrade(mut request: Request) -> Result<(Response, impl Future<Output = Option<Socket>>), Problem> {
    let answer = tungstenite::handshake::server::create_response_with_body(&request, Body::empty)
        .map_err(|fault| Problem::malformed(format!("That address is a WebSocket. {fault}.")))?;
    let upgrading = hyper::upgrade::on(&mut request);
    Ok((answer, async {
        let parts = upgrading.await.ok()?.downcast::<TokioIo<Stream>>().ok()?;
        Some(Socket::new(parts.io.into_inner(), &parts.read_buf))
    }))
}

fn too_fast() -> End {
    Problem::too_fast(format!("A socket may send {MESSAGES_PER_SECOND} messages a second.")).into()
}

/// The stream that tungstenite is given. Its writes are queued, so that they never interrupt another frame.
struct Adapter<'a, 'b> {
    stream: &'a mut Stream,
    task: &'a mut Context<'b>,
    unsent: &'a mut VecDeque<Bytes>,
    bytes_read: &'a mut usize,
}

impl io::Read for Adapter<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        let Poll::Ready(read) = Pin::new(&mut *self.stream).poll_read(self.task, &mut buffer) else {
            return Err(ErrorKind::WouldBlock.into());
        };
        *self.bytes_read += buffer.filled().len();
        read.map(|()| buffer.filled().len())
    }
}

impl io::Write for Adapter<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unsent.push_back(Bytes::copy_from_slice(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
