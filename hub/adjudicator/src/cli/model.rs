use std::io::{IsTerminal, stderr};
use std::path::Path;

use adjudicator_microphones::download::{self, BYTES, REPOSITORY};

pub fn fetch(site: &str, folder: &Path) -> anyhow::Result<()> {
    eprintln!("Getting {REPOSITORY}, which is {} MB.", BYTES.div_ceil(1_000_000));
    download::fetch(site, folder, |done| {
        if stderr().is_terminal() {
            eprint!("{:3}%\r", done * 100 / BYTES);
        }
    })?;
    println!("The speech model is in {}, and has been checked.", folder.display());
    Ok(())
}
