use std::io::{Write, stdout};
use std::sync::Arc;

use adjudicator_audience::readers::Broadcast;
use adjudicator_relay::mirror::keep_listening;
use adjudicator_sockets::address::origin_of;
use adjudicator_sockets::limits::Limits;
use adjudicator_sockets::listener::{self, Ports};
use anyhow::Context;

use super::flags::Mirroring;
use super::stopping::stop_signal;
use crate::http::feed;
use crate::http::mirror::{MirrorParts, router};

pub async fn mirror(flags: Mirroring) -> anyhow::Result<()> {
    let server = flags.uplink.server()?.context("name the NATS server that the hub publishes to, with --uplink")?;
    let limits = Limits::claim(flags.crowd.spectators as usize);
    let (listener, broadcast) = (listener::listen(flags.listen).await?, Broadcast::start(limits)?);
    let parts = MirrorParts { mirror: Arc::default(), broadcast, public_url: flags.public_url };
    writeln!(stdout(), "This mirror is at {}", origin_of(listener.local_addr()?)).ok();
    let ports = Ports { listeners: vec![listener], tls: None };
    let mirror = parts.mirror.clone();
    let shortcut = feed::shortcut(parts.broadcast.clone(), move |id| Some(mirror.game(id).ok()?));
    tokio::select! {
        served = listener::serve(&ports, router(parts.clone()), Some(shortcut), parts.broadcast.connections.clone()) => served,
        never = keep_listening(parts.mirror, server) => match never {},
        asked = stop_signal() => asked.context("cannot listen for signals"),
    }
}
