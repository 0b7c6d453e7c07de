//! Accepts TCP connections and serves HTTP on them, for a hub or a mirror.

use std::future::poll_fn;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::task::ready;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{Domain, SockRef, Socket, TcpKeepalive, Type};
use tokio::io::ReadBuf;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

use crate::connections::{Connections, Slot};
use crate::limits::PEER_TIMEOUT;
use crate::linger::close_gently;
use crate::shortcut::{HEAD_LIMIT, Handshake, Shortcut};
use crate::stream::Stream;

/// It is also the limit of a request's headers. Thousands of connections may each hold a few buffers of this size.
const BUFFER_LIMIT: usize = 16 << 10;
/// Every phone reconnects at once when the Wi-Fi comes back. Windows stops at 200 unless the number is negated.
const BACKLOG: i32 = if cfg!(windows) { -8192 } else { 8192 };
/// This many waiting connections are taken at a time. The rest stay in the backlog, so that they delay no command.
const BATCH: usize = 32;
/// While a crowd is joining, connections are left to gather for this long, since waking for each costs more than it does.
const GATHERING: Duration = Duration::from_millis(1);
const RETRY: Duration = Duration::from_millis(100);
/// The first byte of a TLS handshake, with which no HTTP request begins.
const TLS_HANDSHAKE: u8 = 0x16;

/// The listening sockets. With a certificate, each port answers both http and https.
pub struct Ports {
    pub listeners: Vec<std::net::TcpListener>,
    pub tls: Option<TlsAcceptor>,
}

/// What answers a connection.
struct Site {
    tls: Option<TlsAcceptor>,
    router: Router,
    shortcut: Option<Shortcut>,
}

/// What a connection's first bytes are.
enum Opening {
    Tls(TlsAcceptor),
    Socket(Handshake),
    Http,
}

/// A request extension that marks a request as having come by https.
#[derive(Clone)]
pub struct Encrypted;

pub async fn listen(address: SocketAddr) -> anyhow::Result<std::net::TcpListener> {
    let listen = async {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        // On Windows this option would let two programs share the port, and a restart does not need it.
        socket.set_reuse_address(cfg!(unix))?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        socket.bind(&address.into())?;
        // Each connection inherits these. A veto is a small packet that must be sent at once.
        socket.set_tcp_nodelay(true)?;
        socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(2 * PEER_TIMEOUT))?;
        #[cfg(target_os = "linux")]
        {
            // An emulator may support neither option, and the hub runs without them.
            socket.set_tcp_user_timeout(Some(PEER_TIMEOUT)).ok();
            // Keeps a slow phone's unsent data in the hub, where changes can be merged, rather than in the kernel.
            socket.set_tcp_notsent_lowat(64 << 10).ok();
        }
        socket.listen(BACKLOG)?;
        std::io::Result::Ok(socket.into())
    };
    listen.await.with_context(|| format!("cannot listen on {address} (choose another with --listen)"))
}

/// Runs until it is dropped, which closes its connections, so that another server can reuse the listeners.
pub async fn serve(
    ports: &Ports,
    router: Router,
    shortcut: Option<Shortcut>,
    connections: Arc<Connections>,
) -> anyhow::Result<()> {
    let (mut accepting, site) = (JoinSet::new(), Arc::new(Site { tls: ports.tls.clone(), router, shortcut }));
    for listener in &ports.listeners {
        let listener = listener.try_clone()?;
        listener.set_nonblocking(true)?;
        let listener = TcpListener::from_std(listener)?;
        accepting.spawn(accept(listener, site.clone(), connections.clone()));
    }
    accepting.join_next().await.transpose().map(drop).context("the server stopped")
}

async fn accept(listener: TcpListener, site: Arc<Site>, connections: Arc<Connections>) {
    let mut served = JoinSet::new();
    loop {
        let accepted = tokio::select! {
            biased;
            Some(_) = served.join_next() => continue,
            accepted = listener.accept() => accepted,
        };
        match accepted {
            Ok((stream, peer)) => drop(served.spawn(serve_one(stream, peer, site.clone(), connections.enter()))),
            Err(error) if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) => {}
            Err(error) => {
                connections.warn(format_args!("A connection cannot be taken: {error}."));
                tokio::time::sleep(RETRY).await;
            }
        }
        loop {
            let batch = Vec::from_iter((0..BATCH).map_while(|_| accept_waiting(&listener, &site).ok()));
            let count = batch.len();
            for (stream, peer) in batch.into_iter().flatten() {
                served.spawn(serve_one(stream, peer, site.clone(), connections.enter()));
            }
            while served.try_join_next().is_some() {}
            match count {
                0 => break,
                BATCH => tokio::task::yield_now().await,
                _ => tokio::time::sleep(GATHERING).await,
            }
        }
    }
}

/// A connection that has waited has usually sent its request. If the shortcut takes it, it never joins this runtime.
fn accept_waiting(listener: &TcpListener, site: &Site) -> std::io::Result<Option<(TcpStream, SocketAddr)>> {
    let (socket, peer) = SockRef::from(listener).accept()?;
    let (tcp, mut head) = (std::net::TcpStream::from(socket), [0; HEAD_LIMIT]);
    tcp.set_nonblocking(true)?;
    let length = tcp.peek(&mut head).unwrap_or(0);
    if let Some(handshake) = Handshake::find(&head[..length], site.shortcut.as_ref()) {
        handshake.hand_over(tcp);
        return Ok(None);
    }
    Ok(Some(TcpStream::from_std(tcp)?).zip(peer.as_socket()))
}

async fn peek(tcp: &TcpStream, site: &Site) -> std::io::Result<Opening> {
    poll_fn(|task| {
        let mut head = [0; HEAD_LIMIT];
        let length = ready!(tcp.poll_peek(task, &mut ReadBuf::new(&mut head)))?;
        Ok(match &site.tls {
            Some(tls) if head[0] == TLS_HANDSHAKE => Opening::Tls(tls.clone()),
            _ => Handshake::find(&head[..length], site.shortcut.as_ref()).map_or(Opening::Http, Opening::Socket),
        })
        .into()
    })
    .await
}

/// None if it fails or stalls, or if the connection is evicted meanwhile.
async fn patiently<T>(slot: &Slot, step: impl Future<Output = std::io::Result<T>>) -> Option<T> {
    tokio::select! {
        biased;
        done = timeout(PEER_TIMEOUT, step) => done.ok()?.ok(),
        () = slot.evicted() => None,
    }
}

async fn serve_one(tcp: TcpStream, peer: SocketAddr, site: Arc<Site>, slot: Arc<Slot>) {
    // The larger futures are boxed, so that the task of a socket that takes the shortcut is small.
    let stream = match patiently(&slot, peek(&tcp, &site)).await {
        Some(Opening::Socket(handshake)) => return tcp.into_std().map_or((), |tcp| handshake.hand_over(tcp)),
        Some(Opening::Tls(tls)) => match patiently(&slot, Box::pin(tls.accept(tcp))).await {
            Some(stream) => Stream::Layered(Box::new(stream)),
            None => return,
        },
        Some(Opening::Http) => Stream::Plain(tcp),
        None => return,
    };
    Box::pin(serve_http(stream, peer, site.router.clone(), slot)).await;
}

async fn serve_http(stream: Stream, peer: SocketAddr, router: Router, slot: Arc<Slot>) {
    let is_encrypted = matches!(stream, Stream::Layered(_));
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<hyper::body::Incoming>| {
        slot.renew();
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(slot.clone());
        if is_encrypted {
            request.extensions_mut().insert(Encrypted);
        }
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(PEER_TIMEOUT).max_buf_size(BUFFER_LIMIT);
    let mut connection = builder.serve_connection(TokioIo::new(stream), service).with_upgrades();
    let was_answered = tokio::select! {
        ended = &mut connection => !ended.is_err_and(|error| error.is_timeout()),
        () = slot.evicted() => false,
    };
    if was_answered && let Some(parts) = connection.into_parts() {
        close_gently(parts.io.into_inner());
    }
}
