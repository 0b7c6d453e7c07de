use std::time::Duration;

use adjudicator_audience::readers::Broadcast;
use adjudicator_live::games::Games;
use adjudicator_live::network::Network;
use adjudicator_relay::uplink::{Link, Uplink};
use adjudicator_sockets::address::origin_of;
use adjudicator_types::GameId;
use adjudicator_weekend::Weekend;

use super::Finding;

/// An older visit by a phone may have been at another venue.
const RECENT: Duration = Duration::from_secs(3600);

const FLOOD_REMEMBERED: Duration = Duration::from_secs(120);

pub fn address(network: &Network) -> Finding {
    let address = &network.address;
    let (own, origin) = (origin_of(address.own()), address.origin());
    let fix = "In the router's DHCP settings, reserve one address for the hub.";
    if address.listening.ip().is_loopback() && address.public_url.is_none() {
        let remedy = "Start it with --listen 0.0.0.0:8080.";
        Finding::fault(format!("The hub listens at {own} only, which no phone can reach."), remedy)
    } else if address.own().ip().is_loopback() && !address.listening.ip().is_loopback() {
        let remedy = "Plug it into the router's LAN socket, join a Wi-Fi, or start its hotspot.";
        Finding::fault("The hub is on no network.", remedy)
    } else if address.is_missed_by(&origin) {
        let remedy = format!("{fix} It must be the one in --public-url, unless the router forwards that to the hub.");
        Finding::warning(format!("The codes say {origin}, but the hub is at {own}."), remedy)
    } else if let Some(former) = network.former_origin().filter(|former| address.is_missed_by(former)) {
        let remedy = format!("Phones that joined before must scan again, and players' codes be reissued. {fix}");
        Finding::warning(format!("The hub has moved from {former} to {own}."), remedy)
    } else {
        Finding::good(format!("The codes lead to {origin}"))
    }
}

pub fn printed(network: &Network, games: &Games, weekend: &Weekend) -> Finding {
    let to_come = games.newest_first().into_iter().filter(|game| !game.is_finished());
    let to_come = to_come.map(|game| (game.heading.id.clone(), game.heading.title.clone()));
    let to_come = to_come.chain(weekend.plan().map(|plan| (GameId::now(), plan.title.clone())));
    let printed: Vec<_> =
        to_come.flat_map(|(id, title)| network.printed(&id).into_iter().map(move |at| (title.clone(), at))).collect();
    match printed.iter().find(|(_, origin)| network.address.is_missed_by(origin)) {
        Some((title, origin)) => Finding::fault(
            format!(
                "Codes for “{title}” were printed with {origin}, but the hub is at {}.",
                origin_of(network.address.own())
            ),
            "Give the hub the printed address, in the router's DHCP settings and with --listen, or print them again.",
        ),
        None if printed.is_empty() => Finding::absent("None has been printed for a game still to be played."),
        None => Finding::good("None carries an address that the hub has lost."),
    }
}

pub fn wifi(network: &Network) -> Finding {
    match network.wifi() {
        Some(wifi) => Finding::good(format!("The big screen and the poster invite the crowd to “{}”.", wifi.name)),
        None => Finding::warning(
            "The big screen and the poster have no code to join the Wi-Fi.",
            "Give its name and password under This hub, on the organiser's page.",
        ),
    }
}

pub fn phone(network: &Network) -> Finding {
    match network.since_a_phone_came().filter(|since| *since < RECENT).map(|since| since.as_secs() / 60) {
        Some(0) => Finding::good("One has just reached the hub."),
        Some(minutes) => Finding::good(format!("One reached the hub {minutes} min ago.")),
        None => Finding::warning(
            "None has reached the hub in the past hour.",
            format!(
                "On a phone, join the Wi-Fi, turn mobile data off, and open {}. If it fails, turn off the router's client isolation.",
                network.address.origin()
            ),
        ),
    }
}

pub fn crowd(broadcast: &Broadcast) -> Finding {
    let (spectators, limit) = (broadcast.spectators(), broadcast.limit);
    if broadcast.connections.since_warning().is_some_and(|since| since < FLOOD_REMEMBERED) {
        let remedy =
            "Players and officials still get through. If it goes on, look for the device in the router's list.";
        Finding::warning("Something is flooding the hub with connections.", remedy)
    } else if spectators >= limit {
        let remedy = "Start the hub with a higher --spectators, or send the crowd to a mirror.";
        Finding::warning(format!("All {limit} places for spectators are taken, so no more can watch."), remedy)
    } else {
        Finding::good(format!("{spectators} of {limit} places for spectators are taken."))
    }
}

pub fn uplink(uplink: &Uplink) -> Finding {
    match (uplink.link(), uplink.spectators()) {
        (Link::Unwanted, _) => Finding::absent("The games stay in the hall."),
        (Link::Connecting, _) => Finding::warning("The hub is calling the NATS server.", "Check again in a moment."),
        (Link::Down(why), _) => Finding::warning(
            format!("The games are not reaching the mirrors: {why}."),
            "Play on: they will catch up. Check the hub's internet, its date, and the address and password in --uplink.",
        ),
        (Link::Up, spectators) if spectators.is_empty() => Finding::warning(
            "The games are going out, but no mirror has answered.",
            "Start `adjudicator mirror` with the same server and event in its --uplink.",
        ),
        (Link::Up, spectators) => {
            let (mirrors, watching) = (spectators.len(), spectators.into_iter().map(u64::from).sum::<u64>());
            Finding::good(format!("The games are going out. Mirrors: {mirrors}. Their spectators: {watching}."))
        }
    }
}
