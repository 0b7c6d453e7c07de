//! A computer that is there only to be the hub, and may have no screen or keyboard.

pub mod claim;
pub mod hotspot;
pub mod supervisor;

use std::process::{Command, Stdio};

use axum::http::StatusCode;

use crate::hub::aside;
use crate::problem::Problem;

pub async fn power_off() -> Result<(), Problem> {
    run("systemctl", &["--no-ask-password", "poweroff"]).await.map(drop)
}

/// Gives what the program printed. No shell reads the arguments.
async fn run(program: &'static str, arguments: &[&str]) -> Result<String, Problem> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null()).env_remove("NOTIFY_SOCKET");
    let fault = match aside(move || command.output()).await {
        Ok(output) if output.status.success() => return Ok(String::from_utf8_lossy(&output.stdout).into()),
        Ok(output) => format!("`{program}` refused. {}", String::from_utf8_lossy(&output.stderr).trim()),
        Err(error) => format!("`{program}` cannot be run ({error}). Is it installed?"),
    };
    Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, "system-refused", fault))
}
