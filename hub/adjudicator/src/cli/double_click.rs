//! What the program does on Windows when it is given no arguments: it runs the hub and opens the organiser's page.

use std::io::{Write, stdin, stdout};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use adjudicator_live::folder::Folder;
use adjudicator_live::registry::Registry;
use anyhow::Context;
use clap::Parser;

use super::flags::{HubFlags, Service, usual_data_folder};
use super::running::RunningHub;
use super::stopping::carry_out;
use super::{console, serve, welcome};

const PORTS_TRIED: usize = 20;
/// How long a hub that has locked its folder may take to write its address and token there.
const STARTING: Duration = Duration::from_secs(5);
const SLOWEST_START: Duration = Duration::from_secs(300);

/// The defaults of `serve`, or what the environment sets.
#[derive(Parser)]
struct Settings {
    #[command(flatten)]
    flags: HubFlags,
    #[command(flatten)]
    service: Service,
}

/// The window closes with the program, so after a failure it waits until its message has been read.
pub fn run(registry: Registry) -> ExitCode {
    console::disable_selection();
    let ended = catch_unwind(AssertUnwindSafe(|| carry_out(start(registry)))).unwrap_or(ExitCode::FAILURE);
    if ended != ExitCode::SUCCESS {
        eprintln!("\nPress Enter to close this window.");
        stdin().read_line(&mut String::new()).ok();
    }
    ended
}

async fn start(registry: Registry) -> anyhow::Result<()> {
    let Settings { mut flags, service } = Settings::try_parse()?;
    let data = usual_data_folder();
    let folder = match Folder::claim(&data) {
        Ok(folder) => folder,
        Err(refusal) => return open(&link_to(&wait_for_hub(&data, STARTING).ok_or(refusal)?)?),
    };
    flags.listen.set_port(free_port(flags.listen));
    // The last run's address may now be another program's, which must not be sent the organiser's token.
    folder.write_address(flags.listen);
    std::thread::spawn(move || {
        // If the hub fails to start, its own error must stay the last thing in the window.
        let Some(link) = wait_for_hub(&data, SLOWEST_START).and_then(|hub| link_to(&hub).ok()) else { return };
        write!(stdout(), "{}", advice(&data)).ok();
        open(&link).unwrap_or_else(|error| tracing::warn!("{error:#}"));
    });
    serve::serve(folder, registry, flags, service, None).await
}

/// The first free port from the wanted one. Windows lets the hub listen on every address while another program has the
/// same port on 127.0.0.1, where the browser goes, so that is tried too.
fn free_port(wanted: SocketAddr) -> u16 {
    let addresses = [wanted.ip(), Ipv4Addr::LOCALHOST.into()];
    let is_free = |port: &u16| addresses.iter().all(|ip| TcpListener::bind((*ip, *port)).is_ok());
    (wanted.port()..=u16::MAX).take(PORTS_TRIED).find(is_free).unwrap_or(wanted.port())
}

fn wait_for_hub(data: &Path, patience: Duration) -> Option<RunningHub> {
    let deadline = Instant::now() + patience;
    while Instant::now() < deadline {
        match RunningHub::find(Some(data.to_owned())) {
            Ok(hub) if TcpStream::connect(&hub.address).is_ok() => return Some(hub),
            _ => std::thread::sleep(Duration::from_millis(50)),
        }
    }
    None
}

/// A browser trusts plain http on this computer's own address, so there is no certificate's warning.
fn link_to(hub: &RunningHub) -> anyhow::Result<String> {
    // The first spare code is printed in the window, for a phone.
    Ok(format!("http://{}/join?at-once#{}", hub.address, welcome::spare_card(hub, 1)?.code))
}

fn open(link: &str) -> anyhow::Result<()> {
    opener::open(link).with_context(|| format!("no browser could be opened, so go to {link}"))
}

fn advice(data: &Path) -> String {
    format!(
        "Keep this window open: closing it stops the hub. Double-click the program again for the organiser's page.\n\
         If Windows asks about its firewall, allow both private and public networks, or phones cannot connect.\n\
         The games are kept in {}\n\
         For the licences of what is built in, run the program as `adjudicator notices`.\n",
        data.display()
    )
}
