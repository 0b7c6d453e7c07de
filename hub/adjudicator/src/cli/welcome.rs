//! The commands that connect the first phone to a running hub: its organiser's code and its hotspot.

use std::io::{IsTerminal, Write, stdout};

use adjudicator_live::access::Grant;
use adjudicator_print::qr;
use adjudicator_types::{Wifi, random_letters};
use serde::Deserialize;
use serde_json::json;

use super::running::RunningHub;
use crate::http::appliance::HubStatus;

const HOTSPOT_NAME: &str = "Adjudicator";

#[derive(Deserialize)]
pub struct Card {
    pub code: String,
    link: String,
    taken: bool,
}

fn drawn(text: &str) -> anyhow::Result<String> {
    qr::text(text, stdout().is_terminal())
}

/// An organiser's code that no device has used, after the first `skipped` of them. If there is none, one is made.
pub fn spare_card(hub: &RunningHub, skipped: usize) -> anyhow::Result<Card> {
    let spare = hub.get::<Vec<Card>>("/passes")?.into_iter().filter(|card| !card.taken).nth(skipped);
    spare.map_or_else(|| hub.call("POST", "/passes", Some(json!(Grant::ORGANISER))), Ok)
}

pub fn claim(hub: &RunningHub) -> anyhow::Result<()> {
    let Card { code, link, .. } = spare_card(hub, 0)?;
    Ok(writeln!(
        stdout(),
        "\n{}\nScan this to become an organiser, or open {link}\nThe code, {code}, is for one device.",
        drawn(&link)?
    )?)
}

pub fn start_hotspot(hub: &RunningHub, name: Option<String>, password: Option<String>) -> anyhow::Result<()> {
    let known = hub.get::<HubStatus>("/hub")?;
    anyhow::ensure!(known.appliance, "only a hub that was started with --appliance may change its computer's network");
    let known = known.wifi.unwrap_or(Wifi { name: HOTSPOT_NAME.into(), password: random_letters(10).to_lowercase() });
    let wifi = Wifi { name: name.unwrap_or(known.name), password: password.unwrap_or(known.password) };
    hub.call::<()>("PUT", "/network/wifi", Some(json!(wifi)))?;
    // This is printed first, since the terminal may be on the Wi-Fi that the hub is about to leave.
    writeln!(stdout(), "\n{}\nWi-Fi: {}\nPassword: {}", drawn(&wifi.code())?, wifi.name, wifi.password)?;
    hub.call::<()>("PUT", "/network/hotspot", Some(json!({"on": true})))?;
    Ok(writeln!(stdout(), "The hotspot is on, and will be at each boot.")?)
}

pub fn stop_hotspot(hub: &RunningHub) -> anyhow::Result<()> {
    hub.call("PUT", "/network/hotspot", Some(json!({"on": false})))
}
