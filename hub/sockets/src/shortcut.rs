//! Takes a WebSocket straight from its first packet. HTTP's machinery costs more than all the rest of a spectator's
//! joining, and a crowd joins at once. Any request that is not plainly for a socket goes the usual way.

use std::io::Read;
use std::net::TcpStream;
use std::sync::Arc;

use axum::http::Uri;
use tungstenite::handshake::machine::TryParse;
use tungstenite::handshake::server::{Request, create_response, write_response};

use crate::socket::{Detached, Socket};
use crate::stream::Stream;

/// Enough for a browser's handshake.
pub(crate) const HEAD_LIMIT: usize = 1024;

pub type Handler = Box<dyn FnOnce(Detached) + Send>;
/// Gives what takes the socket at an address, if that is sure to be accepted. Neither may wait.
pub type Shortcut = Arc<dyn Fn(&Uri) -> Option<Handler> + Send + Sync>;

pub(crate) struct Handshake {
    length: usize,
    answer: Vec<u8>,
    handler: Handler,
}

impl Handshake {
    /// `head` has been peeked at, and not yet read.
    pub fn find(head: &[u8], shortcut: Option<&Shortcut>) -> Option<Self> {
        let (length, request) = Request::try_parse(head).ok()??;
        let mut answer = vec![];
        write_response(&mut answer, &create_response(&request).ok()?).ok()?;
        Some(Self { length, answer, handler: shortcut?(request.uri())? })
    }

    pub fn hand_over(self, mut tcp: TcpStream) {
        if tcp.read_exact(&mut [0; HEAD_LIMIT][..self.length]).is_ok() {
            (self.handler)(Socket::new(Stream::Plain(tcp), &[]).starting_with(self.answer));
        }
    }
}
