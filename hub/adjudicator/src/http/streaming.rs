//! Answers that may be too large to hold in memory.

use std::convert::Infallible;
use std::fs::File;
use std::io::{self, BufWriter, Write};

use axum::body::Body;
use futures_util::stream;
use tokio::sync::mpsc;

const PIECE: usize = 64 << 10;

struct Pipe(mpsc::Sender<io::Result<Vec<u8>>>);

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.blocking_send(Ok(bytes.into())).map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// It takes a thread until the client has read it all, so it is not for the public. An error breaks the connection.
pub fn written(write: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send + 'static) -> Body {
    let (sender, mut pieces) = mpsc::channel(1);
    tokio::task::spawn_blocking(move || {
        let mut out = BufWriter::with_capacity(PIECE, Pipe(sender.clone()));
        if let Err(error) = write(&mut out).and_then(|()| out.flush()) {
            sender.blocking_send(Err(error)).ok();
        }
    });
    Body::from_stream(stream::poll_fn(move |task| pieces.poll_recv(task)))
}

pub fn file(mut file: File) -> Body {
    written(move |out| io::copy(&mut file, out).map(drop))
}

/// Fills in the empty list that ends the JSON `object`. Each item is made only when the client is ready for it.
pub fn ending_in_list(object: &str, items: impl Iterator<Item = String> + Send + 'static) -> Body {
    let items = items.enumerate().map(|(place, item)| if place == 0 { item } else { format!(",{item}") });
    let pieces = [object.trim_end_matches("]}").to_owned()].into_iter().chain(items).chain(["]}".into()]);
    Body::from_stream(stream::iter(pieces.map(Ok::<_, Infallible>)))
}
