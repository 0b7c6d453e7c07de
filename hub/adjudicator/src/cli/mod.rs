mod certificate;
#[cfg(windows)]
mod console;
mod doctor;
#[cfg(windows)]
mod double_click;
mod flags;
mod mirror;
mod model;
mod rescue;
mod running;
mod serve;
mod stopping;
mod transfer;
mod verify;
mod welcome;

use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use adjudicator_engine::Ruleset;
use adjudicator_live::folder::Folder;
use adjudicator_live::registry::Registry;
use anyhow::Context;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use self::flags::{HubFlags, Mirroring, Service, Speech, usual_data_folder};
use self::running::RunningHub;
use self::stopping::carry_out;
use crate::demo::Demo;

/// A companion for live convention games.
#[derive(Parser)]
#[command(name = "adjudicator", version)]
struct Cli {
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
        flags: HubFlags,
        #[command(flatten)]
        service: Service,
    },
    /// Run a hub with a game played by bots, in which you can take a seat or be the Adjudicator; nothing is kept
    Demo {
        #[command(flatten)]
        flags: HubFlags,
        /// The game to show
        #[arg(long, value_name = "RULESET", required = false)]
        game: String,
        /// Show a whole event of that game: a pre-game, three heats and a final
        #[arg(long)]
        event: bool,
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
    /// Look after the speech model
    #[command(subcommand)]
    Model(Model),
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
    /// Print the licences of this program and of all that is built into it
    #[cfg(feature = "notices")]
    Notices,
}

#[derive(Args)]
struct Data {
    /// The folder that keeps the games
    #[arg(long = "data", default_value_os_t = usual_data_folder(), value_name = "DIR")]
    folder: PathBuf,
}

#[derive(Args)]
struct HubData {
    /// The running hub's data folder [default: the same as for serve, or else /var/lib/adjudicator]
    #[arg(long = "data", value_name = "DIR", global = true)]
    folder: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Model {
    /// Download it and check it; safe while the hub runs
    Fetch {
        #[command(flatten)]
        data: Data,
        #[command(flatten)]
        speech: Speech,
    },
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

pub fn run(rulesets: &'static [&'static Ruleset]) -> ExitCode {
    let names = || rulesets.iter().map(|ruleset| ruleset.name);
    let offer_games = |arg: Arg| match arg.get_long() {
        Some("game") => arg.default_value(names().next()).value_parser(PossibleValuesParser::new(names())),
        _ => arg,
    };
    let usage = Cli::command().mut_subcommands(|command| command.mut_args(offer_games));

    let log = tracing_subscriber::fmt().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    // The NATS library's log is off, since the uplink reports the same failures more briefly.
    let quiet = Targets::new().with_default(Level::INFO).with_target("async_nats", LevelFilter::OFF);
    log.with_target(false).log_internal_errors(false).finish().with(quiet).init();

    let registry = Registry {
        rulesets,
        redact_stored: adjudicator_audience::crowd::redact_stored,
        forget_stored: adjudicator_weekend::forget_stored,
        load_attachment: adjudicator_audience::show::load_state,
    };
    #[cfg(windows)]
    {
        console::enable_colours();
        if std::env::args_os().len() == 1 {
            return double_click::run(registry);
        }
    }
    let cli = Cli::from_arg_matches(&usage.clone().get_matches()).unwrap_or_else(|error| error.exit());
    carry_out(cli.command.run(usage, registry))
}

impl Command {
    async fn run(self, mut usage: clap::Command, registry: Registry) -> anyhow::Result<()> {
        match self {
            Self::Serve { data, flags, service } => {
                serve::serve(Folder::claim(&data.folder)?, registry, flags, service, None).await
            }
            Self::Demo { flags, game, event, pace } => {
                let folder = tempfile::Builder::new().prefix("adjudicator-demo-").tempdir()?;
                let demo =
                    Demo { ruleset: registry.ruleset(&game)?, is_an_event: event, pace: Duration::from_millis(pace) };
                serve::serve(Folder::claim(folder.path())?, registry, flags, Service::of_a_demo(), Some(demo)).await
            }
            Self::Mirror(flags) => mirror::mirror(flags).await,
            Self::Games { data } => transfer::list(&data.folder),
            Self::Export { data, game, out } => {
                transfer::export(&data.folder, game.as_deref(), out.as_deref(), registry)
            }
            Self::Import { data, file } => transfer::import(&data.folder, &file, registry).await,
            Self::Restore { data, file } => transfer::restore(&data.folder, file.as_deref(), registry).await,
            Self::Model(Model::Fetch { data, speech }) => {
                model::fetch(&speech.model_site, &speech.folder(&data.folder))
            }
            Self::Verify { file } => verify::verify(&file, registry),
            Self::Doctor { data, buttons: false } => doctor::examine(&RunningHub::find(data.folder)?),
            Self::Doctor { data, buttons: true } => doctor::try_buttons(&RunningHub::find(data.folder)?),
            Self::Claim { data } => welcome::claim(&RunningHub::find(data.folder)?),
            Self::Hotspot { data, switch: Hotspot::On { name, password } } => {
                welcome::start_hotspot(&RunningHub::find(data.folder)?, name, password)
            }
            Self::Hotspot { data, switch: Hotspot::Off } => welcome::stop_hotspot(&RunningHub::find(data.folder)?),
            Self::Completions { shell } => {
                let mut script = vec![];
                clap_complete::generate(shell, &mut usage, "adjudicator", &mut script);
                Ok(std::io::stdout().write_all(&script)?)
            }
            Self::Manual { folder } => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(usage, &folder))
                .with_context(|| format!("cannot write in {}", folder.display())),
            #[cfg(feature = "notices")]
            Self::Notices => Ok(std::io::stdout().write_all(include_bytes!(env!("NOTICES")))?),
        }
    }
}
