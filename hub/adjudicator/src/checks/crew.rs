use adjudicator_relay::crew::{LinkState, LinkStatus, MqttReport, ObsReport};

use super::Finding;

const REMEDY: &str = "Play on: no game waits for it. See Stage crew, on the organiser's page.";

fn trouble(what: &str, link: &LinkStatus) -> Option<Finding> {
    match (link.state, &link.why) {
        (LinkState::Connecting, _) => Some(Finding::warning("The hub is connecting.", "Check again in a moment.")),
        (_, Some(why)) => Some(Finding::warning(format!("{what}: {why}."), REMEDY)),
        _ => None,
    }
}

pub fn mqtt(mqtt: &MqttReport) -> Finding {
    let commands = if mqtt.commands { ", and commands are taken from it" } else { "" };
    trouble("Moments are not reaching the broker", &mqtt.moments_link)
        .or_else(|| trouble("Commands are not reaching the hub", &mqtt.commands_link))
        .unwrap_or_else(|| match mqtt.on {
            true => Finding::good(format!("Moments go to {}{commands}.", mqtt.address)),
            false => Finding::absent("No broker is in use."),
        })
}

pub fn obs(obs: &ObsReport) -> Finding {
    let mut named = obs.cues.iter().map(|cue| &cue.scene).chain(&obs.usual);
    trouble("The hub cannot change scenes", &obs.link).unwrap_or_else(|| {
        match named.find(|scene| !obs.scenes.contains(scene)) {
            _ if !obs.on => Finding::absent("The hub changes no scenes."),
            Some(scene) => Finding::warning(format!("OBS has no scene “{scene}”."), REMEDY),
            None => Finding::good(format!("Connected. Moments with a scene: {}.", obs.cues.len())),
        }
    })
}
