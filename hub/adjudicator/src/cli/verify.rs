use std::io::Write;
use std::path::Path;

use adjudicator_engine::ledger::{Finding, RollReport};
use adjudicator_live::registry::Registry;
use anyhow::ensure;

use super::transfer::open_export;

pub fn verify(file: &Path, registry: Registry) -> anyhow::Result<()> {
    let saved = open_export(file, "verified", registry)?;
    let reports = saved.recheck_rolls();
    let mut out = std::io::stdout();
    writeln!(out, "Rolls in game {}: {}", saved.heading.id, reports.len())?;
    for (finding, meaning) in [
        (Finding::ByPad, "on a pad, and true to both shares and the hub's commitment"),
        (Finding::ByHub, "by the hub alone, and true to its share"),
        (Finding::Typed, "with real dice, and as they were typed in"),
        (Finding::Unproven, "by the hub with no share in the log, and so NOT PROVEN"),
    ] {
        match reports.iter().filter(|report| report.finding == finding).count() {
            0 => {}
            count => writeln!(out, "{count:>6} {meaning}")?,
        }
    }
    let mut altered = 0;
    for RollReport { seq, finding } in reports {
        if let Finding::Altered(fault) = finding {
            writeln!(out, "Entry {seq} has been altered: {fault}.")?;
            altered += 1;
        }
    }
    ensure!(altered == 0, "{} does not verify: {altered} of its rolls failed", file.display());
    Ok(())
}
