use std::io::{IsTerminal, Write, stdout};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;

use adjudicator_hardware::Wiring;
use adjudicator_live::backup;
use adjudicator_live::files::read_text;
use adjudicator_live::folder::Folder;
use adjudicator_live::game::LiveGame;
use adjudicator_live::registry::Registry;
use adjudicator_live::store::Store;
use adjudicator_microphones::SpeechModel;
use adjudicator_print::qr;
use adjudicator_sockets::address::{Address, HTTPS_PORT, origin_of};
use adjudicator_sockets::announcement::Announcement;
use adjudicator_sockets::limits::Limits;
use adjudicator_sockets::listener::{self, Ports};
use adjudicator_types::CERTIFICATE_WARNING;
use anyhow::{Context, bail, ensure};

use super::flags::{HubFlags, Service};
use super::stopping::{stop_request, stop_signal};
use super::{certificate, rescue};
use crate::checks::PowerWatch;
use crate::claim::Claim;
use crate::computer::updates::Updates;
use crate::computer::{Computer, Purpose, supervisor};
use crate::demo::Demo;
use crate::http;
use crate::hub::{Equipment, Hub};

const WIRING_LIMIT: u64 = 64 << 10;

pub async fn serve(
    folder: Folder,
    registry: Registry,
    flags: HubFlags,
    service: Service,
    demo: Option<Demo>,
) -> anyhow::Result<()> {
    let (server, broker) = (flags.uplink.server()?, flags.broker()?);
    let folder = Arc::new(folder);
    let limits = Limits::claim(flags.crowd.spectators as usize);
    let (ports, address) = open_ports(&folder, &flags, &service).await?;
    folder.write_address(address.listening);
    let _announcement = announce(&service.name, address.listening);

    let is_checked_first = !backup::may_check_behind(&folder);
    if is_checked_first && let Some(damage) = backup::damage_in(&folder) {
        ensure!(service.appliance, "{}", damage.advice(&folder));
        tracing::error!("The hub cannot start: {}", damage.advice(&folder));
        writeln!(stdout(), "An organiser can also restore it at {}/rescue", address.secure(&origin_of(address.own())))
            .ok();

        tokio::select! {
            rescued = rescue::offer(folder.clone(), damage, address.clone(), registry, &ports, limits) => rescued?,
            asked = stop_signal() => return Ok(asked?),
        }
    }
    let purpose = match demo {
        Some(_) => Purpose::Demo,
        None if service.appliance => Purpose::Appliance,
        None => Purpose::Ordinary,
    };
    let wiring = read_wiring(&folder, flags.wiring.as_deref())?;
    let model = SpeechModel::new(flags.speech.folder(folder.path()), flags.speech.model_site);
    let updates = Updates::new(service.package_version.clone().filter(|_| service.appliance), folder.path());
    let store = Store::open_as(&folder.database(), is_checked_first)?;
    let computer = Computer {
        purpose,
        folder: folder.clone(),
        power: PowerWatch::find(),
        updates,
        asked_to_stop: Default::default(),
    };
    let equipment = Equipment { wiring, pad_firmware: flags.pad_firmware, model, broker };
    let hub = match Hub::open(computer, store.clone(), registry, address, service.schedule(), limits, equipment).await {
        Ok(hub) => hub,
        Err(error) => return stop_if_damaged(&folder, &store).await.and(Err(error)),
    };
    if let Some(server) = server {
        hub.uplink.clone().start(server);
    }
    let _finder = hub.devices.pads.find(flags.pad_ports);
    let ended = run(&hub, &store, &ports, demo).await;
    hub.devices.buttons.stop();
    hub.devices.board.stop();
    ended
}

/// An appliance is started again by its service manager, and then offers a snapshot.
async fn stop_if_damaged(folder: &Arc<Folder>, store: &Store) -> anyhow::Result<()> {
    match backup::check_behind(folder, store).await? {
        Some(damage) => bail!("{}", damage.advice(folder)),
        None => Ok(()),
    }
}

/// Reads the named file, or else `wiring.toml` in the data folder, or else uses the default.
fn read_wiring(folder: &Folder, named: Option<&Path>) -> anyhow::Result<Wiring> {
    let path = named.map_or_else(|| folder.path().join("wiring.toml"), Path::to_owned);
    if named.is_none() && !path.exists() {
        return Ok(Wiring::default());
    }
    let read = || anyhow::Ok(Wiring::parse(&read_text(&path, WIRING_LIMIT)?)?);
    read().map_err(|error| anyhow::anyhow!("cannot use the wiring in {}: {error}", path.display()))
}

async fn open_ports(folder: &Folder, flags: &HubFlags, service: &Service) -> anyhow::Result<(Ports, Address)> {
    let mut listeners = vec![listener::listen(flags.listen).await?];
    let listening = listeners[0].local_addr()?;
    if service.appliance && listening.port() != HTTPS_PORT {
        match listener::listen(SocketAddr::new(listening.ip(), HTTPS_PORT)).await {
            Ok(listener) => listeners.push(listener),
            Err(error) => tracing::warn!("https is on port {} only: {}", listening.port(), error.root_cause()),
        }
    }
    let (public_url, mirror_url) = (flags.public_url.clone(), flags.mirror_url.clone());
    let address = Address { listening, has_https_port: listeners.len() > 1, public_url, mirror_url };
    let tls = match &flags.certificate {
        Some(chain) => certificate::supplied(chain, flags.certificate_key.as_deref())?,
        None => certificate::self_signed(&folder.certificate(), address.hosts(&service.name))?,
    };
    Ok((Ports { listeners, tls: Some(tls) }, address))
}

async fn run(hub: &Hub, store: &Store, ports: &Ports, demo: Option<Demo>) -> anyhow::Result<()> {
    let snapshots = demo.is_none().then(|| hub.backups.clone().keep_taking());
    let demo = match demo {
        Some(demo) => Some((demo.begin(&hub.games, &hub.weekend).await?, demo)),
        None => None,
    };
    let claim = Claim::open(hub).await;
    // Errors are ignored, since standard output may be closed, as under a service manager.
    stdout().write_all(welcome(hub, demo.as_ref().map(|(game, demo)| (&**game, demo))).await?.as_bytes()).ok();
    hub.devices.board.start(&hub.network, claim.codes());

    let bots = async {
        match demo {
            Some((game, demo)) => demo.keep_playing(&hub.games, &hub.weekend, game).await,
            None => std::future::pending().await,
        }
    };
    let checks = async {
        stop_if_damaged(&hub.computer.folder, store).await?;
        snapshots.map(tokio::spawn);
        hub.games.check_closed().await;
        std::future::pending().await
    };
    let background_tasks = async {
        let reports = supervisor::report_while(|| hub.games.ping_store());
        tokio::join!(reports, hub.network.keep_watch(), hub.computer.power.keep_watch(), claim.keep_showing(hub))
    };
    let shortcut = http::feed::hub_shortcut(hub.clone());
    // Whatever has been acknowledged is on the disk, so there is nothing to wait for.
    tokio::select! {
        served = listener::serve(ports, http::router(hub.clone()), Some(shortcut), hub.broadcast.connections.clone()) => served,
        played = bots => played.context("the demo stopped"),
        damaged = checks => damaged,
        _ = background_tasks => Ok(()),
        asked = stop_signal() => asked.context("cannot listen for signals"),
        () = stop_request(&hub.computer.asked_to_stop) => Ok(()),
    }
}

fn announce(name: &str, listening: SocketAddr) -> Option<Announcement> {
    if name.is_empty() || listening.ip().is_loopback() {
        return None;
    }
    let started = Announcement::start(name, listening);
    started.inspect_err(|error| tracing::warn!("{name}.local cannot be announced: {error}")).ok()
}

async fn welcome(hub: &Hub, demo: Option<(&LiveGame, &Demo)>) -> anyhow::Result<String> {
    let origin = hub.network.address.origin();
    let mut text = format!("\nAdjudicator is at {origin}\n\n{}\n", qr::text(&origin, stdout().is_terminal())?);
    if hub.network.address.public_url.is_some() {
        text += &format!("On this network it is at {}\n\n", origin_of(hub.network.address.own()));
    }
    if let Some((LiveGame { id, .. }, demo)) = demo {
        text += "Bots are playing. Open the address above to take a seat, or to rehearse as the Adjudicator.\n\n";
        text += &match demo.is_an_event {
            true => format!(
                "  Big screen  {origin}/screen\n  Spectators  {origin}/watch/now\n  Programme   {origin}/event\n"
            ),
            false => format!("  Big screen  {origin}/kiosk/{id}\n  Spectators  {origin}/watch/{id}\n"),
        };
    }
    match hub.access.spare_organiser_code().await {
        Ok(code) => {
            let link = code.link(&hub.network.address.secure(&origin));
            text += &format!("  Organiser   {link}  (for one device)\n\n{CERTIFICATE_WARNING}\n");
        }
        Err(problem) => tracing::error!("No organiser's code could be made. {problem}"),
    }
    if hub.devices.is_simulated {
        text +=
            &format!("\nThis is not a Raspberry Pi, so the buttons, pads and board are on a page: {origin}/bench\n");
    }
    Ok(text + "\n")
}
