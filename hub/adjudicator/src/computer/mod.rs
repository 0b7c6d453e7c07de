//! The computer that the hub runs on, and what the hub may do to it.

pub mod hotspot;
pub mod supervisor;
pub mod updates;

use std::process::{Command, Stdio};
use std::sync::Arc;

use adjudicator_live::blocking::blocking;
use adjudicator_live::folder::Folder;
use adjudicator_types::Problem;
use tokio::sync::Notify;

use self::updates::Updates;
use crate::checks::PowerWatch;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The hub is one program among others, as on a laptop.
    Ordinary,
    /// The computer is there only to be the hub, and may have no screen or keyboard.
    Appliance,
    /// The hub hands its roles to anybody who asks.
    Demo,
}

pub struct Computer {
    pub purpose: Purpose,
    pub folder: Arc<Folder>,
    pub power: PowerWatch,
    pub updates: Updates,
    pub asked_to_stop: Notify,
}

impl Computer {
    pub fn is_appliance(&self) -> bool {
        self.purpose == Purpose::Appliance
    }

    /// Stops the hub, and switches an appliance off.
    pub async fn shut_down(&self) -> Result<(), Problem> {
        match self.is_appliance() {
            true => drop(run("systemctl", &["--no-ask-password", "poweroff"]).await?),
            false => self.asked_to_stop.notify_one(),
        }
        Ok(())
    }
}

/// Runs a program without a shell, and returns its standard output.
async fn run(program: &'static str, arguments: &[&str]) -> Result<String, Problem> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null()).env_remove("NOTIFY_SOCKET");
    let fault = match blocking(move || command.output()).await {
        Ok(output) if output.status.success() => return Ok(String::from_utf8_lossy(&output.stdout).into()),
        Ok(output) => format!("`{program}` refused. {}", String::from_utf8_lossy(&output.stderr).trim()),
        Err(error) => format!("`{program}` cannot be run ({error}). Is it installed?"),
    };
    Err(Problem::unavailable("system-refused", fault))
}
