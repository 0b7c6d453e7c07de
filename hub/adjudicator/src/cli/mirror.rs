use std::io::{Write, stdout};

use anyhow::Context;

use super::flags::Mirroring;
use super::serve::stop_signal;
use crate::gallery::Gallery;
use crate::gate::{self, Limits, Lobby, Ports};
use crate::mirror::{self, Mirror};
use crate::network::origin_of;

pub async fn mirror(flags: Mirroring) -> anyhow::Result<()> {
    let relay = flags.uplink.relay()?.context("name the NATS server that the hub publishes to, with --uplink")?;
    let limits = Limits::claim(flags.crowd.spectators as usize);
    let listener = gate::listen(flags.listen).await?;
    let gallery = Gallery::open(limits.spectators).context("cannot start the spectators' threads")?;
    let mirror = Mirror::new(gallery, flags.public_url);
    writeln!(stdout(), "This mirror is at {}", origin_of(listener.local_addr()?)).ok();
    let ports = Ports { listeners: vec![listener], tls: None };
    tokio::select! {
        served = gate::serve(&ports, mirror::router(mirror.clone()), Lobby::new(limits)) => served,
        never = mirror::keep_listening(mirror, relay) => match never {},
        asked = stop_signal() => asked.context("cannot listen for signals"),
    }
}
