//! Closes a connection whose peer may still be sending.

use std::time::Duration;

use tokio::io::{AsyncWriteExt, copy, sink};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::limits::LINGERING;
use crate::stream::Stream;

const LINGER: Duration = Duration::from_secs(10);

static PERMITS: Semaphore = Semaphore::const_new(LINGERING);

/// Closing a socket with unread bytes resets it, and the peer may then lose the refusal that it was just sent. So its
/// input is discarded until the peer closes too.
pub fn close_gently(mut stream: Stream) {
    let Ok(permit) = PERMITS.try_acquire() else { return };
    tokio::spawn(async move {
        let drain = async {
            stream.shutdown().await.ok();
            copy(&mut stream, &mut sink()).await
        };
        timeout(LINGER, drain).await.ok();
        drop(permit);
    });
}
