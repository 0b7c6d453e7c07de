//! A connection's byte stream: plain TCP, TLS or an in-memory pipe.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

pub trait Duplex: AsyncRead + AsyncWrite + Send + Unpin {}

impl<Io: AsyncRead + AsyncWrite + Send + Unpin> Duplex for Io {}

pub enum Stream<Tcp = TcpStream> {
    /// This has its own variant because a broadcast writes directly to it.
    Plain(Tcp),
    /// TLS, or a pipe within the program.
    Layered(Box<dyn Duplex>),
}

impl<Tcp> Stream<Tcp> {
    pub fn map_plain<To>(self, convert: impl FnOnce(Tcp) -> io::Result<To>) -> io::Result<Stream<To>> {
        Ok(match self {
            Self::Plain(tcp) => Stream::Plain(convert(tcp)?),
            Self::Layered(io) => Stream::Layered(io),
        })
    }
}

impl Stream {
    /// Writes without waiting, and returns how many bytes were written.
    pub fn write_now(&self, bytes: &[u8]) -> usize {
        match self {
            Self::Plain(tcp) => tcp.try_write(bytes).unwrap_or(0),
            Self::Layered(_) => 0,
        }
    }

    fn io(self: Pin<&mut Self>) -> Pin<&mut dyn Duplex> {
        Pin::new(match self.get_mut() {
            Self::Plain(tcp) => tcp,
            Self::Layered(io) => &mut **io,
        })
    }
}

impl AsyncRead for Stream {
    fn poll_read(self: Pin<&mut Self>, task: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        self.io().poll_read(task, buffer)
    }
}

impl AsyncWrite for Stream {
    fn poll_write(self: Pin<&mut Self>, task: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.io().poll_write(task, bytes)
    }

    fn poll_write_vectored(self: Pin<&mut Self>, task: &mut Context, parts: &[IoSlice]) -> Poll<io::Result<usize>> {
        self.io().poll_write_vectored(task, parts)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        self.io().poll_flush(task)
    }

    fn poll_shutdown(self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        self.io().poll_shutdown(task)
    }
}
