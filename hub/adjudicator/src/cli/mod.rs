mod doctor;
mod flags;
mod mirror;
mod rescue;
mod running;
mod serve;
mod transfer;
mod verify;
mod welcome;

use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use crate::rulesets::RULESETS;
use adjudicator_engine::Ruleset;
use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use self::flags::{Hall, Mirroring, Service};
use self::running::RunningHub;

const DATA: &str = "adjudicator-data";

/// A companion for live convention games.
#[derive(Parser)]
#[command(name = "adjudicator", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the hub
    Serve {
        #[command(flatten)]
        data: Data,
        #[command(flatten)]
        hall: Hall,
        #[command(flatten)]
        service: Service,
    },
    /// Run a hub with a game played by bots, in which you can take a seat or be the Adjudicator; nothing is kept
    Demo {
        #[command(flatten)]
        hall: Hall,
        /// The game to show
        #[arg(long, default_value = RULESETS[0].name, value_name = "RULESET", value_parser = ruleset())]
        game: &'static Ruleset,
        /// Milliseconds between the bots' commands
        #[arg(long, default_value_t = 1200, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..))]
        pace: u64,
    },
    /// Show a hub's public games to the world, as its uplink publishes them
    Mirror(Mirroring),
    /// List the games in a data folder
    Games {
        #[command(flatten)]
        data: Data,
    },
    /// Write a game's log as JSON; safe while the hub runs
    Export {
        #[command(flatten)]
        data: Data,
        /// The game's id; may be left out if there is only one
        game: Option<String>,
        /// Write to this file instead of standard output
        #[arg(short, long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Bring an exported game into a data folder, and print its id
    Import {
        #[command(flatten)]
        data: Data,
        file: PathBuf,
    },
    /// Put a backup in a data folder, setting aside the database that is there
    Restore {
        #[command(flatten)]
        data: Data,
        /// A snapshot or a downloaded backup [default: the newest good snapshot in the data folder]
        file: Option<PathBuf>,
    },
    /// Recheck every roll of an exported game; fails if one has been altered
    Verify { file: PathBuf },
    /// Check that the running hub is fit for a show, and say what to do about each fault; fails if there is one
    Doctor {
        #[command(flatten)]
        data: HubData,
        /// Instead, light each lamp, and name each button as it is pressed
        #[arg(long)]
        buttons: bool,
    },
    /// Show a code that makes a phone an organiser of the running hub
    Claim {
        #[command(flatten)]
        data: HubData,
    },
    /// Make the running hub its own Wi-Fi, for a small table
    Hotspot {
        #[command(flatten)]
        data: HubData,
        #[command(subcommand)]
        switch: Hotspot,
    },
    /// Write a shell's completions
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder
    Manual { folder: PathBuf },
}

#[derive(Args)]
struct Data {
    /// The folder that keeps the games
    #[arg(long = "data", default_value = DATA, value_name = "DIR")]
    folder: PathBuf,
}

#[derive(Args)]
struct HubData {
    /// The running hub's data folder [default: adjudicator-data, or else /var/lib/adjudicator]
    #[arg(long = "data", value_name = "DIR", global = true)]
    folder: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Hotspot {
    /// Start it, now and at each boot; the hub leaves any Wi-Fi that it is on
    On {
        /// [default: the hub's Wi-Fi setting, or else Adjudicator]
        #[arg(long)]
        name: Option<String>,
        /// [default: the hub's Wi-Fi setting, or else a random one]
        #[arg(long)]
        password: Option<String>,
    },
    /// End it
    Off,
}

fn ruleset() -> impl TypedValueParser<Value = &'static Ruleset> {
    PossibleValuesParser::new(RULESETS.iter().map(|ruleset| ruleset.name))
        .try_map(|name| crate::rulesets::named(&name).ok_or("there is no such ruleset"))
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        let log = tracing_subscriber::fmt().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
        // The uplink says in its own words what the library would say at length.
        let quiet = Targets::new().with_default(Level::INFO).with_target("async_nats", LevelFilter::OFF);
        log.with_target(false).log_internal_errors(false).finish().with(quiet).init();
        tokio::runtime::Runtime::new()?.block_on(async {
            match self.command {
                Command::Serve { data, hall, service } => serve::serve(&data.folder, hall, service, None).await,
                Command::Demo { hall, game, pace } => {
                    let folder = tempfile::Builder::new().prefix("adjudicator-demo-").tempdir()?;
                    serve::serve(folder.path(), hall, Service::of_a_demo(), Some((game, Duration::from_millis(pace))))
                        .await
                }
                Command::Mirror(flags) => mirror::mirror(flags).await,
                Command::Games { data } => transfer::list(&data.folder),
                Command::Export { data, game, out } => transfer::export(&data.folder, game.as_deref(), out.as_deref()),
                Command::Import { data, file } => transfer::import(&data.folder, &file).await,
                Command::Restore { data, file } => transfer::restore(&data.folder, file.as_deref()).await,
                Command::Verify { file } => verify::verify(&file),
                Command::Doctor { data, buttons: false } => doctor::examine(&RunningHub::find(data.folder)?),
                Command::Doctor { data, buttons: true } => doctor::try_buttons(&RunningHub::find(data.folder)?),
                Command::Claim { data } => welcome::claim(&RunningHub::find(data.folder)?),
                Command::Hotspot { data, switch: Hotspot::On { name, password } } => {
                    welcome::start_hotspot(&RunningHub::find(data.folder)?, name, password)
                }
                Command::Hotspot { data, switch: Hotspot::Off } => {
                    welcome::stop_hotspot(&RunningHub::find(data.folder)?)
                }
                Command::Completions { shell } => {
                    let mut script = vec![];
                    clap_complete::generate(shell, &mut Self::command(), "adjudicator", &mut script);
                    Ok(std::io::stdout().write_all(&script)?)
                }
                Command::Manual { folder } => std::fs::create_dir_all(&folder)
                    .and_then(|()| clap_mangen::generate_to(Self::command(), &folder))
                    .with_context(|| format!("cannot write in {}", folder.display())),
            }
        })
    }
}
