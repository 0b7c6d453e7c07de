//! What the uplink must share: a slow link with photos, and a NATS server with other hubs and events.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tempfile::TempDir;

use crate::crowd::Crowd;
use crate::hub::*;
use crate::relay::{Mirror, Relay, password};

/// A proxy whose upward side carries 256 kbit/s.
#[derive(Default)]
struct SlowLink {
    connections: AtomicUsize,
    bytes: AtomicUsize,
}

impl SlowLink {
    const BYTES_A_SECOND: u32 = 32_000;

    fn to(port: u16) -> (Arc<Self>, u16) {
        let (link, listener) = (Arc::new(Self::default()), TcpListener::bind("127.0.0.1:0").unwrap());
        let answer = (link.clone(), listener.local_addr().unwrap().port());
        std::thread::spawn(move || {
            for mut near in listener.incoming().flatten() {
                let Ok(mut far) = TcpStream::connect(("127.0.0.1", port)) else { return };
                link.connections.fetch_add(1, Ordering::Relaxed);
                let (link, from, to) = (link.clone(), near.try_clone().unwrap(), far.try_clone().unwrap());
                std::thread::spawn(move || link.carry(from, to));
                std::thread::spawn(move || std::io::copy(&mut far, &mut near));
            }
        });
        answer
    }

    fn carry(&self, mut from: TcpStream, mut to: TcpStream) {
        let mut packet = [0; 1400];
        to.set_nodelay(true).unwrap();
        while let Ok(length @ 1..) = from.read(&mut packet) {
            std::thread::sleep(Duration::from_secs(length as u64) / Self::BYTES_A_SECOND);
            self.bytes.fetch_add(length, Ordering::Relaxed);
            to.write_all(&packet[..length]).ok();
        }
        to.shutdown(Shutdown::Both).ok();
    }

    fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }
}

fn listed(mirror: &Mirror) -> Vec<String> {
    let games = mirror.get("/api/games").ok()["games"].take();
    let mut ids: Vec<_> = games.as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap().into()).collect();
    ids.sort();
    ids
}

#[track_caller]
fn await_listed<const N: usize>(mirror: &Mirror, mut games: [&str; N]) {
    games.sort();
    eventually("the mirror lists the games", || listed(mirror) == games);
}

fn is_on_show(mirror: &Mirror, crowd: &Crowd) -> bool {
    mirror.get(&crowd.path("show")).body.to_string().contains("\"photo\"")
}

#[test]
fn on_a_slow_link_a_move_overtakes_a_large_photo_and_both_arrive() {
    let relay = Relay::start();
    let ((link, port), mirror) = (SlowLink::to(relay.port), relay.start_mirror());
    let hub = Hub::start_with(TempDir::new().unwrap(), relay.flags_for("hub", port, "test"));
    let crowd = Crowd { game: hub.started_game(setup(3)), hub };
    mirror.catch_up(&crowd.hub, &crowd.game);
    let path = crowd.show_photo(850);
    let (before, photo) = (link.bytes(), crowd.hub.download(&path, &[]));
    assert!(photo.len() > 467_000, "{}", photo.len());

    eventually("the photo is on its way", || link.bytes() > before + 30_000);
    crowd.hub.send(&crowd.game, &propose("p2")).ok();
    mirror.catch_up(&crowd.hub, &crowd.game);
    assert!(!is_on_show(&mirror, &crowd), "the show names a photo that has not come");
    assert_eq!(mirror.get(&path).status, 404);

    (1..=4).for_each(|part| eventually("it goes on", || link.bytes() > photo.len() * part / 4));
    eventually("it is on show", || is_on_show(&mirror, &crowd));
    assert!(mirror.download(&path, &[]) == photo);
    assert_eq!(link.connections.load(Ordering::Relaxed), 1);
}

#[test]
fn a_mirror_started_after_a_redaction_or_more_changes_has_the_listing_show_story_and_photos() {
    let relay = Relay::start();
    let (hub, early) = (relay.start_hub(), relay.start_mirror());
    let crowd = Crowd { game: hub.started_game(setup(3)), hub };
    let (hub, game, photo) = (&crowd.hub, &crowd.game, crowd.show_photo(200));
    let send = |command: Value| {
        hub.send(game, &command).ok();
        early.catch_up(hub, game);
    };
    let start_late = || {
        let late = relay.start_mirror();
        late.catch_up(hub, game);
        assert_eq!(listed(&late), [game.as_str()]);
        assert!(is_on_show(&late, &crowd) && late.download(&photo, &[]) == hub.download(&photo, &[]));
        late.get(&crowd.path("story")).ok();
    };
    send(comment("Xyzzy is rude."));
    eventually("the photo is on show", || is_on_show(&early, &crowd));
    send(json!({"type": "redact", "text": "Xyzzy"}));
    start_late();
    // After 200 changes, the hub sends a whole view in their place.
    (0..=scale(5, 200)).for_each(|count| send(comment(&count.to_string())));
    start_late();
}

#[test]
fn two_hubs_share_an_event_and_neither_disturbs_the_other() {
    let relay = Relay::start();
    let (first, mirror) = (relay.start_hub(), relay.start_mirror());
    let kept = first.started_game(setup(2));
    mirror.catch_up(&first, &kept);
    let mut phone = mirror.listen(&kept, "");
    let mut second = relay.start_hub();
    let [open, closed] = [3, 4].map(|players| second.started_game(setup(players)));
    await_listed(&mirror, [&kept, &open, &closed]);

    second.put(&format!("/api/games/{closed}/privacy"), &json!({"private": true})).ok();
    second.restart();
    second.send(&open, &comment("Back again.")).ok();
    for mirror in [&mirror, &relay.start_mirror()] {
        mirror.catch_up(&second, &open);
        await_listed(mirror, [&kept, &open]);
    }
    let seq = first.send(&kept, &comment("Still here.")).ok()["seq"].take();
    assert_eq!(phone.until(|message| message["seq"] == seq || message["type"] == "refused")["type"], "change");
    for (hub, watching) in [(&first, 1), (&second, 0)] {
        let wanted = format!("Their spectators: {watching}.");
        eventually(&wanted, || hub.check("uplink")["finding"].as_str().unwrap().contains(&wanted));
    }

    second.kill();
    await_listed(&mirror, [&kept]);
    assert!(mirror.listen(&open, "").beat()["stale"].is_u64() && phone.beat()["stale"].is_null());
}

#[test]
fn a_hub_whose_data_is_a_copy_of_anothers_shares_the_event_too() {
    let relay = Relay::start();
    let (mut first, copy) = (relay.start_hub(), TempDir::new().unwrap());
    eventually("it has published", || first.check("uplink")["finding"].as_str().unwrap().contains("are going out"));
    first.kill();
    for file in std::fs::read_dir(first.data()).unwrap().flatten().filter(|file| file.path().is_file()) {
        std::fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    first.restart();
    let (game, mirror) = (first.started_game(setup(2)), relay.start_mirror());
    mirror.catch_up(&first, &game);

    let second = Hub::start_with(copy, relay.flags("hub"));
    let other = second.started_game(setup(3));
    mirror.catch_up(&second, &other);
    [mirror, relay.start_mirror()].iter().for_each(|mirror| await_listed(mirror, [&game, &other]));
}

#[test]
fn a_server_takes_one_event_after_another() {
    let relay = Relay::start();
    for event in ["one", "two", "three", "four", "five", "six"] {
        let hub = Hub::start_with(TempDir::new().unwrap(), relay.flags_for("hub", relay.port, event));
        eventually(event, || hub.check("uplink")["finding"].as_str().unwrap().contains("are going out"));
    }
}

#[test]
fn the_manuals_settings_take_a_password_whole() {
    let (relay, runtime) = (Relay::start(), tokio::runtime::Runtime::new().unwrap());
    for user in ["hub", "mirror"] {
        let whole = password(user);
        let tries = [whole.split(';').next().unwrap(), &whole];
        assert_eq!(tries.map(|it| runtime.block_on(relay.connect(user, it.into())).is_ok()), [false, true]);
    }
}
