//! Spectators who join in, and what stands between them and a public screen.

use std::io::Cursor;

use image::{GenericImageView, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::hub::*;
use crate::photos::progressive_jpeg;
use crate::pictures::file;

/// A started game, as its spectators reach it.
pub struct Crowd {
    pub hub: Hub,
    pub game: String,
}

impl Crowd {
    fn open() -> Self {
        let hub = Hub::start();
        Self { game: hub.started_game(setup(3)), hub }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/games/{}/{rest}", self.game)
    }

    fn tap(&self, fan: usize, tap: Value) -> Answer {
        self.hub.as_fan(fan, &self.path("crowd"), tap.to_string().as_bytes())
    }

    fn offer(&self, fan: usize, kind: &str, text: &str) -> Answer {
        self.tap(fan, json!({"type": "offer", "gift": {"kind": kind, "text": text}}))
    }

    fn show(&self) -> Value {
        self.hub.with_token(None).get(&self.path("show")).ok()
    }

    /// Gives a plant to p1, and its id.
    fn plant(&self) -> String {
        let state = self.hub.state(&self.game);
        let (at, _) = state["territories"].as_object().unwrap().iter().find(|(_, it)| it["plant"].is_object()).unwrap();
        self.hub
            .send(&self.game, &json!({"type": "correct", "territory": at, "holder": "p1", "units": {"infantry": 1}}))
            .ok();
        at.clone()
    }

    fn call_up(&self, fan: usize) -> String {
        let at = self.plant();
        self.tap(fan, json!({"type": "volunteer", "willing": true})).ok();
        self.hub.post(&self.path("summons"), &json!({"commission": at})).ok();
        at
    }

    /// Puts a photo of noise on show, and gives its address. It has about 0.65 bytes a pixel.
    pub fn show_photo(&self, side: u32) -> String {
        let mut file = Cursor::new(vec![]);
        let mut chance = StdRng::seed_from_u64(1);
        RgbImage::from_fn(side, side, |_, _| Rgb([chance.random(); 3])).write_to(&mut file, ImageFormat::Png).unwrap();
        self.call_up(1);
        let number =
            self.hub.as_fan(1, &self.path("crowd/photo"), file.get_ref()).ok()["offerings"][0]["number"].take();
        self.hub.call("PUT", &self.path(&format!("offerings/{number}")), b"").ok();
        self.path(&format!("photos/{number}"))
    }
}

/// Wider than it is tall, with EXIF that says to turn it, and where it was taken.
fn holiday_snap() -> Vec<u8> {
    let mut plain = Cursor::new(vec![]);
    RgbImage::from_pixel(64, 32, Rgb([200, 40, 40])).write_to(&mut plain, ImageFormat::Jpeg).unwrap();
    let exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0Orchard Lane";
    let segment = |marker: u8, body: &[u8]| [&[0xff, marker, 0, body.len() as u8 + 2], body].concat();
    let plain = plain.into_inner();
    [&plain[..2], &segment(0xe1, exif), &segment(0xfe, b"Orchard Lane"), &plain[2..], b"Orchard Lane"].concat()
}

#[test]
fn a_photo_is_turned_upright_loses_its_metadata_and_is_public_only_while_approved() {
    let crowd = Crowd::open();
    let send = |fan, photo: &[u8]| crowd.hub.as_fan(fan, &crowd.path("crowd/photo"), photo);
    let at = crowd.call_up(1);
    assert_eq!(send(2, &holiday_snap()).code(), (422, "no-commission"));
    assert!(send(1, b"<svg onload=alert(1)>").body["detail"].as_str().unwrap().contains("JPEG or a PNG"));
    let number = send(1, &holiday_snap()).ok()["offerings"][0]["number"].take();
    let (path, offering) = (crowd.path(&format!("photos/{number}")), crowd.path(&format!("offerings/{number}")));
    let (public, player) = (crowd.hub.with_token(None), crowd.hub.join(&crowd.game, "p1"));
    assert_eq!(
        [public.get(&path).status, player.get(&path).status, player.call("PUT", &offering, b"").status],
        [404, 404, 403]
    );
    assert_eq!(crowd.hub.put(&crowd.path("cue"), &json!({"kind": "photo", "photo": number})).code().1, "unknown-cue");

    let kept = file(&crowd.hub, &path);
    assert!(!String::from_utf8_lossy(&kept).contains("Orchard") && !String::from_utf8_lossy(&kept).contains("Exif"));
    assert_eq!(image::load_from_memory(&kept).unwrap().dimensions(), (32, 64));
    crowd.hub.call("PUT", &offering, b"").ok();
    assert_eq!((public.get(&path).status, &crowd.show()["commissions"][&at]["photo"]), (200, &number));
    crowd.hub.call("DELETE", &offering, b"").ok();
    assert_eq!((public.get(&path).status, &crowd.show()["commissions"][&at]["photo"]), (404, &json!(null)));
}

#[test]
fn the_longest_waiting_volunteer_is_called_up_by_an_approved_name_only_and_an_undo_ends_it() {
    let crowd = Crowd::open();
    let at = crowd.plant();
    let summon = |client: &Client| client.post(&crowd.path("summons"), &json!({"commission": at}));
    assert_eq!(summon(&crowd.hub).code().1, "no-volunteer");
    crowd.offer(7, "name", "Unapproved").ok();
    for fan in [7, 3] {
        crowd.tap(fan, json!({"type": "volunteer", "willing": true})).ok();
    }
    assert_eq!(summon(&crowd.hub.join(&crowd.game, "p2")).status, 403);
    assert_eq!(summon(&crowd.hub.join(&crowd.game, "p1")).ok(), "Solemn Damson");
    assert_eq!((&crowd.show()["commissions"][&at]["fan"], &crowd.show()["volunteers"]), (&json!(1), &json!(1)));
    crowd.hub.send(&crowd.game, &json!({"type": "undo"})).ok();
    assert_eq!(crowd.offer(7, "work", "Too Late").code().1, "no-commission");
}

#[test]
fn rates_are_each_devices_own_though_all_share_an_address() {
    let crowd = Crowd::open();
    let follow = |fan| crowd.tap(fan, json!({"type": "follow", "seat": "p1"})).status;
    assert!((0..200).any(|_| follow(1) == 429));
    assert!((2..80).all(|fan| follow(fan) == 200));
    assert!((0..20).any(|question| crowd.offer(2, "question", &format!("Why {question}?")).status != 200));
    eventually("another is heard", || crowd.offer(3, "question", "Why not?").status == 200);
    assert_eq!(crowd.offer(4, "question", &"?".repeat(301)).status, 400);
    assert_eq!(crowd.hub.try_call("GET", &crowd.path("crowd"), &[("Fan", "short")], b"").unwrap().status, 400);
}

#[test]
fn the_crowd_outlasts_a_restart_and_a_redaction_reaches_what_it_wrote() {
    let mut crowd = Crowd::open();
    crowd.tap(1, json!({"type": "predict", "forecast": "winner", "choice": "p2"})).ok();
    crowd.offer(1, "name", "Lord Codswallop").ok();
    crowd.hub.call("PUT", &crowd.path("offerings/1"), b"").ok();
    crowd.call_up(1);
    crowd.hub.send(&crowd.game, &json!({"type": "finish", "winners": ["p2"]})).ok();
    assert_eq!(crowd.tap(2, json!({"type": "predict", "forecast": "winner", "choice": "p2"})).code().1, "closed");
    crowd.hub.send(&crowd.game, &json!({"type": "redact", "text": "Codswallop"})).ok();
    for _ in 0..2 {
        assert_eq!(crowd.show()["prophets"], json!([{"fan": 1, "name": "Lord ███", "points": 2}]));
        assert!(!crowd.show().to_string().contains("Codswallop"));
        crowd.hub.restart();
    }
}

#[test]
fn each_choice_that_was_acknowledged_outlasts_a_kill_in_the_next_instant() {
    let mut crowd = Crowd::open();
    let taps = [
        json!({"type": "predict", "forecast": "winner", "choice": "p2"}),
        json!({"type": "follow", "seat": "p3"}),
        json!({"type": "volunteer", "willing": true}),
        json!({"type": "offer", "gift": {"kind": "question", "text": "Why?"}}),
    ];
    for (fan, tap) in taps.into_iter().enumerate() {
        let told = crowd.tap(fan, tap).ok();
        crowd.hub.restart();
        assert_eq!(crowd.hub.as_fan(fan, &crowd.path("crowd"), b"").ok(), told);
    }
}

#[test]
fn a_decision_that_another_moderator_has_overtaken_is_refused() {
    let crowd = Crowd::open();
    let decide = |method, rest: &str| crowd.hub.call(method, &crowd.path(&format!("offerings/{rest}")), b"");
    for (kind, text) in [("question", "Rude?"), ("question", "Kind?"), ("name", "Lady Loquat")] {
        crowd.offer(1, kind, text).ok();
    }
    decide("DELETE", "1?saw=waiting").ok();
    assert_eq!(decide("POST", "3/air").code().1, "no-question");
    decide("PUT", "3?saw=waiting").ok();
    let airings = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| decide("POST", "2/air").status)).map(|airing| airing.join().unwrap())
    });
    assert_eq!(airings.iter().filter(|status| **status == 200).count(), 1);
    for (method, late) in
        [("POST", "1/air"), ("PUT", "1?saw=waiting"), ("DELETE", "2?saw=waiting"), ("DELETE", "3?saw=waiting")]
    {
        assert_eq!(decide(method, late).code(), (422, "changed"), "{late}");
    }
    assert_eq!(crowd.hub.state(&crowd.game)["comments"], json!(["Lady Loquat asks: “Kind?”"]));
    assert_eq!(crowd.show()["cue"]["card"]["text"], "Lady Loquat asks: “Kind?”");

    crowd.hub.call("POST", &crowd.path("premises"), b"The Ship: onward").ok();
    crowd.hub.call("POST", &crowd.path("deal"), b"").ok();
    assert_eq!(decide("DELETE", "4?saw=undealt").code().1, "changed");
    assert_eq!([decide("DELETE", "3").status, decide("DELETE", "3").status], [204, 404]);
}

#[test]
fn the_desk_pages_back_to_every_approval_comment_and_undealt_card() {
    let crowd = Crowd::open();
    for fan in 1..=25 {
        eventually("it is heard", || crowd.offer(fan, "name", &format!("Fan {fan}")).status == 200);
        crowd.hub.call("PUT", &crowd.path(&format!("offerings/{fan}")), b"").ok();
        crowd.hub.send(&crowd.game, &comment(&format!("Comment {fan}"))).ok();
    }
    let cards: String = (0..62).map(|card| format!("Card {card}: ripen\n")).collect();
    crowd.hub.call("POST", &crowd.path("premises"), cards.as_bytes()).ok();
    for (list, field, count) in [("approved", "offerings", 25), ("postings", "postings", 25), ("pile", "pile", 62)] {
        let (mut seen, mut query) = (std::collections::HashSet::new(), Some(String::new()));
        while let Some(asked) = query {
            let desk = crowd.hub.get(&crowd.path(&format!("desk?{asked}"))).ok();
            let page = desk[field].as_array().unwrap();
            assert!(page.len() <= 12 && page.iter().all(|item| seen.insert(item.to_string())));
            query = desk["older"][list].as_u64().map(|start| format!("{list}={start}"));
        }
        assert_eq!(seen.len(), count, "{list}");
    }
}

#[test]
fn a_manager_keeps_the_job_when_their_name_is_withdrawn_or_redacted_and_a_late_summons_replaces_nobody() {
    let crowd = Crowd::open();
    crowd.offer(1, "name", "Lord Codswallop").ok();
    crowd.hub.call("PUT", &crowd.path("offerings/1"), b"").ok();
    let at = crowd.call_up(1);
    crowd.hub.call("DELETE", &crowd.path("offerings/1"), b"").ok();
    assert_eq!(crowd.show()["commissions"][&at]["fan"], 1);
    crowd.hub.send(&crowd.game, &json!({"type": "redact", "text": "Codswallop"})).ok();
    crowd.tap(2, json!({"type": "volunteer", "willing": true})).ok();
    let late = json!({"commission": at, "saw": {"territories": {&at: {"plant": {"manager": null}}}}});
    assert_eq!(crowd.hub.post(&crowd.path("summons"), &late).code().1, "changed");
    crowd.offer(1, "work", "The Siege Teapot").ok();
}

#[test]
fn a_photos_transparent_ground_is_white() {
    let crowd = Crowd::open();
    let mut cutout = Cursor::new(vec![]);
    let pixel = |x, _| if x < 32 { Rgba([0, 0, 0, 0]) } else { Rgba([0, 0, 0, 255]) };
    RgbaImage::from_fn(64, 16, pixel).write_to(&mut cutout, ImageFormat::Png).unwrap();
    crowd.call_up(1);
    crowd.hub.as_fan(1, &crowd.path("crowd/photo"), cutout.get_ref()).ok();
    let kept = image::load_from_memory(&file(&crowd.hub, &crowd.path("photos/1"))).unwrap().to_luma8();
    assert!(kept[(4, 4)].0[0] > 250 && kept[(60, 4)].0[0] < 5);
}

#[test]
fn a_private_games_show_takes_a_code() {
    let hub = Hub::start();
    let game =
        hub.post("/api/games", &json!({"ruleset": "mornington", "private": true, "setup": setup(2)})).ok()["id"].take();
    for route in ["show", "story", "crowd", "photos/1", "desk", "rule-names"] {
        assert_eq!(
            hub.as_fan(1, &format!("/api/games/{}/{route}", game.as_str().unwrap()), b"").status,
            401,
            "{route}"
        );
    }
}

#[test]
fn a_crowds_cheers_are_all_counted_and_none_goes_through_the_log_or_the_game_task() {
    let crowd = Crowd::open();
    let seq = crowd.hub.send(&crowd.game, &propose("p1")).ok()["seq"].as_u64().unwrap();
    let size = scale(200, 1000);
    let mut sockets = crowd.hub.crowd(&crowd.game, size);
    sockets.iter_mut().enumerate().for_each(|(fan, socket)| socket.cheer(fan, "p2"));
    assert_eq!(crowd.hub.send(&crowd.game, &json!({"type": "veto", "player": "p2"})).ok()["seq"], seq + 1);
    sockets[0].cheer(0, "nobody");
    eventually("all are counted", || crowd.show()["cheers"] == json!({"p2": size}));
    sockets[size - 1]
        .until(|message| message["type"] == "show" && message.to_string().contains(&format!("\"p2\":{size}")));
}

#[test]
fn a_progressive_photo_is_shrunk_and_one_that_would_fill_the_memory_is_refused_unread() {
    let crowd = Crowd::open();
    crowd.call_up(1);
    let send = |photo: Vec<u8>| crowd.hub.as_fan(1, &crowd.path("crowd/photo"), &photo);
    for (number, components) in [(1, 3), (2, 1)] {
        send(progressive_jpeg(2600, 130, components)).ok();
        let kept = image::load_from_memory(&file(&crowd.hub, &crowd.path(&format!("photos/{number}")))).unwrap();
        assert_eq!((kept.dimensions(), kept.get_pixel(600, 30).0), ((1200, 60), [128, 128, 128, 255]));
    }
    for photo in [progressive_jpeg(8800, 6000, 3), progressive_jpeg(8000, 6000, 4)] {
        assert_eq!(send(photo).code(), (422, "too-large"));
    }
}
