//! The hub's own Wi-Fi, as a connection of NetworkManager's that comes up again at each boot.

use adjudicator_sockets::address::HOTSPOT;
use adjudicator_types::{Problem, Wifi};

use super::run;

const CONNECTION: &str = "adjudicator-hotspot";

pub async fn is_on() -> bool {
    let active = run("nmcli", &["--terse", "--fields", "NAME", "connection", "show", "--active"]).await;
    active.is_ok_and(|names| names.lines().any(|name| name == CONNECTION))
}

pub async fn start(wifi: &Wifi) -> Result<(), Problem> {
    stop().await?;
    let address = format!("{HOTSPOT}/24");
    let mut settings = vec![
        ["connection.id", CONNECTION],
        ["connection.autoconnect-priority", "100"],
        ["wifi.ssid", &wifi.name],
        ["wifi.mode", "ap"],
        ["wifi.band", "bg"],
        ["ipv4.method", "shared"],
        ["ipv4.addresses", &address],
        ["ipv6.method", "disabled"],
    ];
    if !wifi.password.is_empty() {
        // Plain WPA2, which both a Pi's radio and every phone can do.
        settings.extend([
            ["wifi-sec.key-mgmt", "wpa-psk"],
            ["wifi-sec.proto", "rsn"],
            ["wifi-sec.pairwise", "ccmp"],
            ["wifi-sec.group", "ccmp"],
            ["wifi-sec.pmf", "disable"],
            ["wifi-sec.psk", &wifi.password],
        ]);
    }
    run("nmcli", &[&["connection", "add", "type", "wifi"], settings.as_flattened()].concat()).await?;
    let up = run("nmcli", &["--wait", "30", "connection", "up", "id", CONNECTION]).await;
    if up.is_err() {
        // A failed connection is deleted, or it would keep the hub off its former Wi-Fi at the next boot.
        stop().await.ok();
    }
    up.map(drop)
}

pub async fn stop() -> Result<(), Problem> {
    let known = run("nmcli", &["--terse", "--fields", "NAME", "connection", "show"]).await?;
    if known.lines().any(|name| name == CONNECTION) {
        run("nmcli", &["connection", "delete", "id", CONNECTION]).await?;
    }
    Ok(())
}
