use std::io::{IsTerminal, Write, stdout};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use adjudicator_engine::Ruleset;
use anyhow::{Context, ensure};

use super::flags::{Hall, Service};
use super::rescue;
use crate::access::CERTIFICATE_WARNING;
use crate::appliance::claim::Claim;
use crate::appliance::supervisor;
use crate::folder::Folder;
use crate::game::Game;
use crate::gate::{self, Limits, Ports, certificate};
use crate::hub::{Hub, Purpose};
use crate::network::{Address, Announcement, HTTPS_PORT, origin_of};
use crate::uplink::Uplink;
use crate::{backup, demo, http, qr};

/// Time for the answer to the request that ends a server to be sent.
const LAST_ANSWER: Duration = Duration::from_millis(300);

/// With a `demo`, bots play that game at that pace.
pub async fn serve(
    folder: &Path,
    hall: Hall,
    service: Service,
    demo: Option<(&Ruleset, Duration)>,
) -> anyhow::Result<()> {
    let relay = hall.uplink.relay()?;
    let folder = Arc::new(Folder::claim(folder)?);
    let limits = Limits::claim(hall.crowd.spectators as usize);
    let (ports, address) = open_ports(&folder, &hall, &service).await?;
    folder.leave_address(address.listening);
    let _announcement = announce(&service.name, address.listening);

    if let Some(damage) = backup::damage_in(&folder) {
        ensure!(service.appliance, "{}", damage.advice(&folder));
        tracing::error!("The hub cannot start: {}", damage.advice(&folder));
        writeln!(stdout(), "An organiser can also restore it at {}/rescue", address.secure(&origin_of(address.own())))
            .ok();

        tokio::select! {
            rescued = rescue::offer(folder.clone(), damage, address.clone(), &ports, limits) => rescued?,
            asked = stop_signal() => return Ok(asked?),
        }
    }
    let purpose = match demo {
        Some(_) => Purpose::Demo,
        None if service.appliance => Purpose::Appliance,
        None => Purpose::Guest,
    };
    let hub = Hub::open(folder, hall.wiring.as_deref(), address, service.schedule(), purpose, limits).await?;
    if let Some(relay) = relay {
        Uplink::start(&hub, relay);
    }
    let _finder = hub.pads.find(hall.pad_ports);
    let ended = run(&hub, &ports, demo).await;
    hub.buttons.stop();
    hub.board.stop();
    ended
}

async fn open_ports(folder: &Folder, hall: &Hall, service: &Service) -> anyhow::Result<(Ports, Address)> {
    let mut listeners = vec![gate::listen(hall.listen).await?];
    let listening = listeners[0].local_addr()?;
    if service.appliance && listening.port() != HTTPS_PORT {
        match gate::listen(SocketAddr::new(listening.ip(), HTTPS_PORT)).await {
            Ok(listener) => listeners.push(listener),
            Err(error) => tracing::warn!("https is on port {} only: {}", listening.port(), error.root_cause()),
        }
    }
    let (public_url, mirror_url) = (hall.public_url.clone(), hall.mirror_url.clone());
    let address = Address { listening, has_https_port: listeners.len() > 1, public_url, mirror_url };
    let tls = match &hall.certificate {
        Some(chain) => certificate::supplied(chain, hall.certificate_key.as_deref())?,
        None => certificate::self_signed(&folder.certificate(), address.hosts(&service.name))?,
    };
    Ok((Ports { listeners, tls: Some(tls) }, address))
}

async fn run(hub: &Arc<Hub>, ports: &Ports, demo: Option<(&Ruleset, Duration)>) -> anyhow::Result<()> {
    let demo = match demo {
        Some((ruleset, pace)) => Some((demo::begin(hub, ruleset).await?, ruleset, pace)),
        None => {
            tokio::spawn(hub.backups.clone().keep_taking());
            None
        }
    };
    let claim = Claim::open(hub).await;
    // Nobody may be reading, as under a service manager; the hub runs all the same.
    stdout().write_all(welcome(hub, demo.as_ref().map(|(game, ..)| &**game)).await?.as_bytes()).ok();
    hub.board.start(&hub.buttons, &hub.network, claim.codes());

    let bots = async {
        match demo {
            Some((game, ruleset, pace)) => demo::keep_playing(hub.clone(), ruleset, game, pace).await,
            None => std::future::pending().await,
        }
    };
    let chores = async {
        let reports = supervisor::report_while(|| hub.store_answers());
        tokio::join!(reports, hub.network.keep_watch(), hub.power.keep_watch(), claim.keep_showing(hub))
    };
    // Whatever has been acknowledged is on the disk, so there is nothing to wait for.
    tokio::select! {
        served = gate::serve(ports, http::router(hub.clone()), hub.lobby.clone()) => served,
        played = bots => played.context("the demo stopped"),
        _ = chores => Ok(()),
        asked = stop_signal() => asked.context("cannot listen for signals"),
        () = dismissal(&hub.asked_to_stop) => Ok(()),
    }
}

/// The server must outlive the request that stops it, to answer it.
pub async fn dismissal(asked: &tokio::sync::Notify) {
    asked.notified().await;
    tokio::time::sleep(LAST_ANSWER).await;
}

fn announce(name: &str, listening: SocketAddr) -> Option<Announcement> {
    if name.is_empty() || listening.ip().is_loopback() {
        return None;
    }
    let started = Announcement::start(name, listening);
    started.inspect_err(|error| tracing::warn!("{name}.local cannot be announced: {error}")).ok()
}

async fn welcome(hub: &Hub, demo: Option<&Game>) -> anyhow::Result<String> {
    let origin = hub.network.address.origin();
    let mut text = format!("\nAdjudicator is at {origin}\n\n{}\n", qr::text(&origin, stdout().is_terminal())?);
    if hub.network.address.public_url.is_some() {
        text += &format!("On this network it is at {}\n\n", origin_of(hub.network.address.own()));
    }
    if let Some(Game { id, .. }) = demo {
        text += "Bots are playing. Open the address above to take a seat, or to rehearse as the Adjudicator.\n\n";
        text += &format!("  Big screen  {origin}/kiosk/{id}\n  Spectators  {origin}/watch/{id}\n");
    }
    match hub.access.spare_organiser_code().await {
        Ok(code) => {
            let link = code.link(&hub.network.address.secure(&origin));
            text += &format!("  Organiser   {link}  (for one device)\n\n{CERTIFICATE_WARNING}\n");
        }
        Err(problem) => tracing::error!("No organiser's code could be made. {problem}"),
    }
    if hub.buttons.bench.is_some() {
        text +=
            &format!("\nThis is not a Raspberry Pi, so the buttons, pads and board are on a page: {origin}/bench\n");
    }
    Ok(text + "\n")
}

pub async fn stop_signal() -> std::io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        const SIGXFSZ: i32 = 25;
        // Caught, so that a limit on file size is a failed write and not the hub's death.
        let _file_too_large = signal(SignalKind::from_raw(SIGXFSZ))?;
        let mut terminate = signal(SignalKind::terminate())?;
        tokio::select! {
            _ = terminate.recv() => Ok(()),
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    }
    #[cfg(not(unix))]
    tokio::signal::ctrl_c().await
}
