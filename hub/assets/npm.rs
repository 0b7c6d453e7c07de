//! Runs npm for this build script and the screens'. All that it writes in the checkout is `node_modules`.

use std::error::Error;
use std::fs::{self, File};
use std::process::Command;

pub type Outcome = Result<(), Box<dyn Error>>;

/// Installs the packages of the repository at `root` if they are missing or old, builds, and tells Cargo of any error.
pub fn after_installing(root: &str, build: impl FnOnce() -> Outcome) {
    let lock_file = format!("{root}/package-lock.json");
    println!("cargo::rerun-if-changed={lock_file}");
    let install = || {
        // The two build scripts may run at once, so they take turns by locking a file that npm does not read.
        let turn = File::open(format!("{root}/LICENSE"))?;
        turn.lock()?;
        let modified = |file: &str| fs::metadata(file).and_then(|file| file.modified()).ok();
        // npm writes this file at the end of an install.
        if modified(&format!("{root}/node_modules/.package-lock.json")) < modified(&lock_file) {
            run(root, &["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"])?;
        }
        Outcome::Ok(())
    };
    if let Err(error) = install().and_then(|()| build()) {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

pub fn run(root: &str, arguments: &[&str]) -> Outcome {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let output = Command::new(program).args(arguments).current_dir(root).env("NODE_ENV", "production").output();
    let output =
        output.map_err(|_| "Building the screens needs Node.js 20.19 or later with npm, and npm was not found.")?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    Err(format!("`npm {}` failed. The screens need Node.js 20.19 or later.\n{said}", arguments.join(" ")).into())
}
