//! The date, for headings and file names only: no rule depends on it. A Pi boots without one.

use std::sync::OnceLock;
use std::time::{Instant, SystemTime};

use adjudicator_types::Problem;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use parking_lot::Mutex;

use crate::store::Store;
use crate::store::settings::Setting;

const ZONES_SETTING: &str = "time-zones";
const ZONES_KEPT: usize = 100;

/// The date that the organiser set, and when. Keeping it here needs no privilege, and ignores system clock jumps.
static GIVEN: Mutex<Option<(SystemTime, Instant)>> = Mutex::new(None);
/// Each time zone that the organiser has set, and from which second. The computer's zone may not be the hall's, and an
/// old game must keep its local date after the hub has moved to another zone.
static ZONES: OnceLock<Setting<Vec<(i64, String)>>> = OnceLock::new();

pub fn now() -> SystemTime {
    GIVEN.lock().map_or_else(SystemTime::now, |(date, at)| date + at.elapsed()).max(SystemTime::UNIX_EPOCH)
}

/// The current date, in the log's format.
pub fn date() -> String {
    humantime::format_rfc3339_seconds(now()).to_string()
}

pub fn set(date: SystemTime) {
    *GIVEN.lock() = Some((date, Instant::now()));
}

/// Reads a date such as 2026-08-16T14:00:00Z.
pub fn read(text: &str) -> Result<SystemTime, String> {
    let date = humantime::parse_rfc3339(text).map_err(|fault| fault.to_string())?;
    // A date that ran past the year 9999 could not be written.
    if text < "9999" { Ok(date) } else { Err("the year is too late".into()) }
}

fn timestamp(date: SystemTime) -> Timestamp {
    Timestamp::try_from(date).unwrap_or_default()
}

/// Converts to local time: in `TZ` if it is set, or else the organiser's zone at that date, or else the computer's.
pub fn in_the_hall(date: SystemTime) -> ZonedDateTime {
    let (zones, date) = (ZONES.get().map(Setting::get).unwrap_or_default(), timestamp(date));
    let given = zones.iter().rfind(|(since, _)| *since <= date.as_second()).or(zones.first());
    let given = given.filter(|_| std::env::var_os("TZ").is_none()).and_then(|(_, name)| TimeZone::get(name).ok());
    date.to_zoned_datetime(given.unwrap_or_else(TimeZone::system))
}

/// A game's local creation date. It is `None` if the hub did not know the date then.
pub fn made_on(created: &str) -> Option<ZonedDateTime> {
    read(created).ok().map(in_the_hall).filter(|date| date.year() >= 2000)
}

pub async fn load_zones(store: &Store) -> Result<(), Problem> {
    ZONES.set(Setting::load(store, ZONES_SETTING).await?).ok();
    Ok(())
}

/// Records that the hall is in this time zone from `at` on.
pub async fn set_zone(name: String, at: SystemTime) -> Result<(), Problem> {
    TimeZone::get(&name).map_err(|_| Problem::malformed("`zone` names a time zone, such as Europe/Dublin."))?;
    let add = |zones: &mut Vec<(i64, String)>| {
        if zones.last().is_none_or(|(_, latest)| *latest != name) {
            zones.drain(..zones.len().saturating_sub(ZONES_KEPT - 1));
            zones.push((timestamp(at).as_second(), name));
        }
    };
    ZONES.get().expect("the hub loads the zones before it serves").change(add).await
}
