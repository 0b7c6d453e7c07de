//! Hanging up on a peer that may still be sending.

use std::time::Duration;

use tokio::io::{AsyncWriteExt, copy, sink};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::Stream;

/// Each is an open file that counts against no other limit.
pub(super) const PARTING: usize = 64;
const LINGER: Duration = Duration::from_secs(10);

static PLACES: Semaphore = Semaphore::const_new(PARTING);

/// A socket that is closed with bytes unread is reset, and the peer may lose the refusal that it was just sent.
/// So what it sends is thrown away until it hangs up too.
pub fn part(mut stream: Stream) {
    let Ok(place) = PLACES.try_acquire() else { return };
    tokio::spawn(async move {
        let drain = async {
            stream.shutdown().await.ok();
            copy(&mut stream, &mut sink()).await
        };
        timeout(LINGER, drain).await.ok();
        drop(place);
    });
}
