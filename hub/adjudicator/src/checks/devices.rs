use adjudicator_devices::board::{BoardHealth, BoardState};
use adjudicator_devices::buttons::ButtonsHealth;
use adjudicator_devices::pads::{PadList, PadState};
use adjudicator_live::games::Games;
use adjudicator_microphones::ModelState;

use super::Finding;

const SIMULATED: &str = "Simulated on the bench page, since this is not a Raspberry Pi.";

fn listed(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

pub fn buttons(health: &ButtonsHealth) -> Finding {
    if let Some(fault) = &health.pin_fault {
        let remedy =
            "Put the hub's user in the gpio group, stop any other program that has the pins, and restart the hub.";
        Finding::fault(format!("They are offline: {fault}."), remedy)
    } else if !health.stuck.is_empty() {
        let remedy =
            "Free it. If it is not held, move its wire from the switch's NC terminal to NO, or look for a short.";
        Finding::fault(format!("Stuck down: {}.", listed(&health.stuck)), remedy)
    } else if health.is_simulated {
        Finding::absent(SIMULATED)
    } else if !health.untried.is_empty() {
        let remedy = "Press each. If one stays untried, check its two wires; its player can veto by phone meanwhile.";
        Finding::warning(format!("Given to a player, but not yet pressed: {}.", listed(&health.untried)), remedy)
    } else {
        Finding::good("None is stuck, and each that has a player has been pressed.")
    }
}

pub fn keys(health: &ButtonsHealth) -> Finding {
    match (health.keys, health.offline_keys) {
        (0, _) => Finding::absent("No player has a keypad, buzzer or gamepad for a button."),
        (keys, 0) => Finding::good(format!("Players' keys: {keys}. All are connected.")),
        (keys, offline) => Finding::warning(
            format!("Players' keys: {keys}. Not connected: {offline}."),
            "Plug each device into the socket that it was in. On the console's computer, open the console, and press a gamepad's button to wake it.",
        ),
    }
}

pub fn lamps(health: &ButtonsHealth) -> Finding {
    match &health.lamp_fault {
        _ if !health.has_lamps => Finding::absent("The wiring has none."),
        Some(fault) => Finding::fault(
            format!("They are offline: {fault}."),
            "Run `sudo raspi-config nonint do_i2c 0`, restart, and check the expander's wires. With no lamps, put `lamps = false` in wiring.toml.",
        ),
        None if health.is_simulated => Finding::absent(SIMULATED),
        None => Finding::good("Their expander answers. Light them, to see that each one works."),
    }
}

pub fn panel(health: &BoardHealth, is_simulated: bool) -> Finding {
    let (panel, cause) = (health.panel.as_deref().unwrap_or("panel"), health.cause.as_deref().unwrap_or_default());
    match health.state {
        BoardState::Off => Finding::absent(format!("None is driven: {cause}.")),
        BoardState::Absent => Finding::absent(format!("None is found. If you have fitted one: {cause}.")),
        BoardState::Faulty => Finding::fault(
            format!("The {panel} is offline: {cause}."),
            "Run `sudo raspi-config nonint do_spi 0`. Then shut down, and reseat the HAT and its ribbon.",
        ),
        _ if is_simulated => Finding::absent(SIMULATED),
        BoardState::Starting => Finding::warning("Its first refresh has not ended.", "Wait ten seconds."),
        BoardState::Showing => Finding::good(format!("The {panel} is showing.")),
    }
}

pub fn pads(list: &PadList) -> Finding {
    let remedy = |state| match state {
        PadState::Incompatible => "Hold its BOOTSEL button as you plug it in, and copy this release's pad.uf2 to it.",
        PadState::Absent => "Plug it in, or unpair it on the organiser's page.",
        _ => "Unplug it and plug it in again, through a powered USB hub.",
    };
    if let Some((pad, fault)) = list.pads.iter().find_map(|pad| Some((pad, pad.faults.first()?))) {
        let which = pad.player.as_ref().map_or_else(|| format!("Pad {}", pad.id), |name| format!("{name}’s pad"));
        Finding::fault(format!("{which} {fault}."), remedy(pad.state))
    } else if let Some(fault) = list.faults.first() {
        Finding::fault(fault, "Put the hub's user in the dialout group, and close any other program that has the port.")
    } else if list.pads.is_empty() {
        Finding::absent("None is plugged in, so the hub rolls.")
    } else {
        let paired = list.pads.iter().filter(|pad| pad.seat.is_some()).count();
        Finding::good(format!("{} plugged in, {paired} paired with a player.", list.pads.len()))
    }
}

pub fn speech(model: &ModelState) -> Finding {
    match model {
        ModelState::Ready => Finding::good("The speech model is here."),
        ModelState::Fetching { done, bytes } => {
            Finding::absent(format!("The speech model is {}% here.", done * 100 / bytes))
        }
        ModelState::Missing { .. } => Finding::absent(
            "There is no speech model, so rules must be typed. The Checks page gets it, and so does “adjudicator model fetch”.",
        ),
        ModelState::Failed { why } => Finding::warning(
            format!("The speech model cannot be used: {why}."),
            "Get it again on the Checks page, or with `adjudicator model fetch`. That needs the internet.",
        ),
    }
}

pub fn cameras(games: &Games) -> Finding {
    let (mut count, mut unseen) = (0, vec![]);
    for game in games.all_open() {
        let Some(report) = game.presence.borrow().cameras.clone() else { continue };
        let labels = game.saved().devices().labels().into_iter();
        unseen.extend(labels.filter(|label| report.unseen.contains(&label.territory)).map(|it| it.name.to_string()));
        count += report.count;
    }
    match count {
        0 => Finding::absent("None is on. A clerk's phone becomes one under Crew, on the clerk's screen."),
        _ if unseen.is_empty() => Finding::good(format!("{count} on, and every label is read.")),
        _ => Finding::warning(
            format!("{count} on, and none reads {}.", unseen.join(", ")),
            "Turn or raise a camera, add one, or clear what lies on those labels. A clerk must enter what none can see.",
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::super::Fitness;
    use super::*;

    #[test]
    fn on_a_pi_a_players_button_is_in_doubt_until_it_has_been_pressed() {
        let untried = buttons(&ButtonsHealth { untried: vec![2, 7], ..Default::default() });
        assert_eq!((untried.verdict, untried.text.ends_with(": 2, 7.")), (Fitness::Warning, true));
        assert_eq!(buttons(&ButtonsHealth::default()).verdict, Fitness::Good);
    }

    #[test]
    fn a_silent_expander_is_a_fault_only_if_the_wiring_has_lamps() {
        let silent =
            |has_lamps| ButtonsHealth { has_lamps, lamp_fault: Some("no answer".into()), ..Default::default() };
        assert_eq!([true, false].map(|has| lamps(&silent(has)).verdict), [Fitness::Fault, Fitness::Absent]);
    }
}
