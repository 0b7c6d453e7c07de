use std::path::Path;
use std::time::{Duration, SystemTime};

use adjudicator_live::backup::BackupReport;
use adjudicator_live::calendar;

use super::Finding;

const MEGABYTE: u64 = 1_000_000;
const TOO_LITTLE: u64 = 50 * MEGABYTE;
const LITTLE: u64 = 500 * MEGABYTE;
/// A phone's own clock may be minutes out.
const DRIFT: Duration = Duration::from_secs(600);

#[cfg(target_os = "linux")]
pub fn disk(data: &Path) -> Finding {
    use rustix::fs::{StatVfsMountFlags, statvfs};
    let remedy = "Download a backup now, and move to another card or computer.";
    match statvfs(data) {
        Ok(disk) if disk.f_flag.contains(StatVfsMountFlags::RDONLY) => Finding::fault("It is read-only.", remedy),
        Ok(disk) => room(disk.f_bavail.saturating_mul(disk.f_frsize)),
        Err(error) => Finding::fault(format!("{} cannot be read: {error}.", data.display()), remedy),
    }
}

#[cfg(not(target_os = "linux"))]
pub fn disk(_: &Path) -> Finding {
    Finding::absent("Free space is checked on Linux only.")
}

#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
fn room(free: u64) -> Finding {
    let remedy = "Delete something; `sudo apt clean` is a start. With a full disk the hub refuses every move.";
    let scant = format!("Only {} MB are free.", free / MEGABYTE);
    match free {
        ..TOO_LITTLE => Finding::fault(scant, remedy),
        TOO_LITTLE..LITTLE => Finding::warning(scant, remedy),
        _ => Finding::good(format!("{:.1} GB are free.", free as f64 / 1e9)),
    }
}

pub fn clock(now: SystemTime, theirs: Option<SystemTime>, newest_game: Option<&str>) -> Finding {
    let says = format!("The hub takes it to be {}", calendar::in_the_hall(now).strftime("%F at %R %Z"));
    let remedy =
        "Set it from a phone, under Checks on the organiser's page. Only the dates of games and backups depend on it.";
    let is_after = |one: SystemTime, other| one.duration_since(other).is_ok_and(|gap| gap > DRIFT);
    match (theirs, newest_game.and_then(|date| calendar::read(date).ok())) {
        (Some(theirs), _) if is_after(theirs, now) || is_after(now, theirs) => {
            Finding::warning(format!("{says}, and this device disagrees."), remedy)
        }
        (None, Some(made)) if is_after(made, now) => {
            Finding::warning(format!("{says}, which is before its newest game was made."), remedy)
        }
        _ => Finding::good(format!("{says}.")),
    }
}

pub fn backups(report: &BackupReport, places_elsewhere: usize) -> Finding {
    if let Some(place) = report.uncleaned.first() {
        return Finding::fault(
            format!("Redacted words remain in {}: {}.", place.folder, place.fault.as_deref().unwrap_or_default()),
            "Make room there, or let the hub write to it. The hub keeps trying.",
        );
    }
    let unchosen = report.sticks.iter().find(|stick| stick.id.is_none());
    match report.places.iter().find_map(|place| Some((&place.folder, place.fault.as_ref()?))) {
        Some((folder, fault)) => Finding::fault(
            format!("The latest snapshot was not saved in {folder}: {fault}."),
            "Make room there, or plug in another stick. Then take a snapshot, under This hub.",
        ),
        None if unchosen.is_some() => Finding::warning(
            format!(
                "The stick {} is plugged in but not chosen, so it gets no snapshots.",
                unchosen.map_or("", |it| &it.name)
            ),
            "If it is yours, choose it under This hub. If not, take it out.",
        ),
        None if places_elsewhere == 0 => Finding::warning(
            "Snapshots go only to the disk that holds the games.",
            "Plug a USB stick into the Pi and choose it under This hub, or start the hub with --backup-to DIR.",
        ),
        None => Finding::good("Snapshots go to a second place too."),
    }
}

#[cfg(test)]
mod tests {
    use super::super::Fitness::{Fault, Good, Warning};
    use super::*;

    #[test]
    fn a_filling_disk_is_a_warning_and_then_a_fault() {
        assert_eq!([500, 499, 49].map(|megabytes| room(megabytes * MEGABYTE).verdict), [Good, Warning, Fault]);
    }

    #[test]
    fn a_clock_is_wrong_if_a_device_disagrees_or_else_if_it_has_run_backwards() {
        let at = |time: &str| calendar::read(&format!("2026-08-16T{time}:00Z")).unwrap();
        let verdict = |theirs: Option<&str>, game| clock(at("14:00"), theirs.map(at), game).verdict;
        assert_eq!(["13:49", "14:05", "14:11"].map(|theirs| verdict(Some(theirs), None)), [Warning, Good, Warning]);
        let tomorrow = Some("2026-08-17T14:00:00Z");
        assert_eq!([verdict(None, tomorrow), verdict(Some("14:00"), tomorrow)], [Warning, Good]);
    }
}
