//! Takes a WebSocket straight from its first packet. HTTP's machinery costs more than all the rest of a spectator's
//! joining, and a crowd joins at once. Any request that is not plainly for a socket goes the usual way.

use std::pin::Pin;
use std::sync::Arc;

use axum::http::Uri;
use tokio::net::TcpStream;
use tungstenite::handshake::machine::TryParse;
use tungstenite::handshake::server::{Request, create_response, write_response};

use crate::connections::Slot;
use crate::socket::Socket;
use crate::stream::Stream;

/// Enough for a browser's handshake.
pub(crate) const HEAD_LIMIT: usize = 1024;

pub type Handler = Box<dyn FnOnce(Socket, Arc<Slot>) -> Pin<Box<dyn Future<Output = ()> + Send>> + Send>;
/// Gives what serves the socket at an address, if that is sure to be accepted.
pub type Shortcut = Arc<dyn Fn(&Uri) -> Option<Handler> + Send + Sync>;

pub(crate) struct Handshake {
    length: usize,
    answer: Vec<u8>,
    handler: Handler,
}

impl Handshake {
    /// `head` has been peeked at, and not yet read.
    pub fn find(head: &[u8], shortcut: &Shortcut) -> Option<Self> {
        let (length, request) = Request::try_parse(head).ok()??;
        let mut answer = vec![];
        write_response(&mut answer, &create_response(&request).ok()?).ok()?;
        Some(Self { length, answer, handler: shortcut(request.uri())? })
    }

    pub async fn serve(self, tcp: TcpStream, slot: Arc<Slot>) {
        let is_read = tcp.try_read(&mut [0; HEAD_LIMIT][..self.length]).is_ok_and(|read| read == self.length);
        if is_read {
            (self.handler)(Socket::new(Stream::Plain(tcp), &[]).starting_with(self.answer), slot).await;
        }
    }
}
