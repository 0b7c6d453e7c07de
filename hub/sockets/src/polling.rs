//! The live feed over plain requests, for a browser that is refused a WebSocket. Each reader is given one end of a socket
//! in memory, so it has the same messages, limits and presence as any other.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use adjudicator_types::{Problem, new_token};
use serde_json::value::RawValue;
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, ReadHalf, WriteHalf};
use tokio::sync::{Mutex, Notify, oneshot};
use tokio::time::timeout;
use tungstenite::protocol::frame::coding::{Data, OpCode};
use tungstenite::protocol::frame::{Frame, FrameHeader};

use crate::connections::Slot;
use crate::limits::PEER_TIMEOUT;
use crate::socket::Socket;
use crate::stream::Stream;

/// Beyond this many uncollected bytes, changes wait in the game's feed, where they are merged.
const BUFFER: usize = 16 << 10;
/// Less than the silence after which a reader stops counting as present.
const LONGEST_POLL: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub struct PolledFeeds(Arc<parking_lot::Mutex<HashMap<String, Arc<PolledFeed>>>>);

pub struct PolledFeed {
    /// The stream, and the bytes of any message that has only partly arrived.
    incoming: Mutex<(ReadHalf<DuplexStream>, Vec<u8>)>,
    outgoing: Mutex<WriteHalf<DuplexStream>>,
    used: Notify,
    slot: Arc<Slot>,
}

impl PolledFeeds {
    /// Returns the feed's secret key and the socket to serve it on. The `slot` counts it as a connection.
    pub fn open(&self, slot: Arc<Slot>) -> (String, Socket) {
        let (near, far) = tokio::io::duplex(BUFFER);
        let (incoming, outgoing) = tokio::io::split(near);
        let (incoming, outgoing) = (Mutex::new((incoming, vec![])), Mutex::new(outgoing));
        let (key, feed) = (new_token(), Arc::new(PolledFeed { incoming, outgoing, used: Notify::new(), slot }));
        self.0.lock().insert(key.clone(), feed.clone());
        let (feeds, own_key) = (self.clone(), key.clone());
        tokio::spawn(async move {
            let left_idle = async { while timeout(PEER_TIMEOUT, feed.used.notified()).await.is_ok() {} };
            tokio::select! {
                () = left_idle => {}
                () = feed.slot.evicted() => {}
            }
            feeds.close(&own_key).await;
        });
        (key, Socket::new(Stream::Layered(Box::new(far)), &[]))
    }

    pub fn get(&self, key: &str) -> Result<Arc<PolledFeed>, Problem> {
        let feed = self.0.lock().get(key).cloned().ok_or_else(ended)?;
        feed.used.notify_one();
        feed.slot.renew();
        Ok(feed)
    }

    /// Waits up to `LONGEST_POLL` for a message. If the reader disconnects meanwhile, the feed is closed.
    pub async fn collect(&self, key: String) -> Result<Vec<Box<RawValue>>, Problem> {
        let (feeds, feed, (answer, answered)) = (self.clone(), self.get(&key)?, oneshot::channel());
        tokio::spawn(async move {
            if answered.await.is_err() {
                feeds.close(&key).await;
            }
        });
        let messages = feed.collect().await?;
        answer.send(()).ok();
        Ok(messages)
    }

    pub async fn close(&self, key: &str) {
        let Some(feed) = self.0.lock().remove(key) else { return };
        feed.outgoing.lock().await.shutdown().await.ok();
    }
}

impl PolledFeed {
    async fn collect(&self) -> Result<Vec<Box<RawValue>>, Problem> {
        let (stream, unread) = &mut *self.incoming.lock().await;
        // A poll counts as a pong. If the socket has closed, its last messages must still be read.
        self.send(Frame::pong(vec![])).await.ok();
        let first_messages = async {
            loop {
                unread.reserve(BUFFER);
                if stream.read_buf(unread).await.unwrap_or(0) == 0 {
                    return Err(ended());
                }
                match take_messages(unread) {
                    none if none.is_empty() => {}
                    messages => return Ok(messages),
                }
            }
        };
        timeout(LONGEST_POLL, first_messages).await.unwrap_or(Ok(vec![]))
    }

    pub async fn send_text(&self, text: String) -> Result<(), Problem> {
        self.send(Frame::message(text, OpCode::Data(Data::Text), true)).await
    }

    async fn send(&self, mut frame: Frame) -> Result<(), Problem> {
        frame.header_mut().mask = Some([0; 4]);
        let mut bytes = vec![];
        frame.format(&mut bytes).map_err(|_| ended())?;
        self.outgoing.lock().await.write_all(&bytes).await.map_err(|_| ended())
    }
}

fn take_messages(unread: &mut Vec<u8>) -> Vec<Box<RawValue>> {
    let (mut messages, mut taken) = (vec![], 0);
    let mut cursor = Cursor::new(&unread[..]);
    while let Ok(Some((header, length))) = FrameHeader::parse(&mut cursor) {
        let (start, end) = (cursor.position() as usize, (cursor.position() + length) as usize);
        let Some(payload) = unread.get(start..end) else { break };
        if header.opcode == OpCode::Data(Data::Text) {
            messages.extend(serde_json::from_slice(payload).ok());
        }
        cursor.set_position(end as u64);
        taken = end;
    }
    unread.drain(..taken);
    messages
}

fn ended() -> Problem {
    Problem::not_found("That feed has ended. Open another.")
}
