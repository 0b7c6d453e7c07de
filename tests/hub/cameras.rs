//! Pictures of labels, made from `marker.png`.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};

use crate::hub::*;

fn label(hub: &Hub, game: &str, territory: &str, holder: &str) -> RgbImage {
    let png = hub.download(&format!("/api/games/{game}/marker.png?territory={territory}&holder={holder}"), &[]);
    image::load_from_memory(&png).unwrap().into_rgb8()
}

fn jpeg(picture: &RgbImage) -> Vec<u8> {
    let mut file = vec![];
    JpegEncoder::new(&mut file).encode_image(picture).unwrap();
    file
}

fn small(label: &RgbImage) -> Vec<u8> {
    jpeg(&imageops::thumbnail(label, 297, 210))
}

fn show(client: &Client, game: &str, jpeg: &[u8]) -> Answer {
    client.call("POST", &format!("/api/games/{game}/sighting"), jpeg)
}

fn holder(hub: &Hub, game: &str, territory: &str) -> Value {
    hub.state(game)["territories"][territory]["holder"].take()
}

/// Shows a picture over and over until a second camera's new flag on e has been entered, by when this one is steady too.
fn show_steadily(hub: &Hub, game: &str, picture: &[u8]) {
    let next = if holder(hub, game, "e") == "p1" { "p2" } else { "p1" };
    let other = small(&label(hub, game, "e", next));
    eventually("the other flag is entered", || {
        [picture, &other, picture].iter().for_each(|picture| _ = show(hub, game, picture).ok());
        holder(hub, game, "e") == next
    });
}

#[test]
fn a_label_is_read_any_way_up_and_one_picture_enters_nothing() {
    let hub = Hub::start();
    let game = hub.started_game(row("holders"));
    let (flagged, bare) = (label(&hub, &game, "b", "p2"), label(&hub, &game, "a", ""));
    assert_eq!(flagged.dimensions(), (594, 420));
    let mut floor = RgbImage::from_pixel(1100, 600, Rgb([90, 70, 60]));
    imageops::overlay(&mut floor, &imageops::rotate90(&flagged), 0, 0);
    imageops::overlay(&mut floor, &imageops::rotate180(&bare), 480, 100);
    assert_eq!(show(&hub.join(&game, "clerk"), &game, &jpeg(&floor)).ok()["seen"], json!({"a": null, "b": "p2"}));
    assert_eq!(hub.view(&game)["seq"], 1);

    let mut stood_on = flagged;
    imageops::overlay(&mut stood_on, &RgbImage::new(90, 300), 400, 0);
    assert_eq!(show(&hub, &game, &jpeg(&stood_on)).ok()["seen"], json!({}));
}

#[test]
fn a_steady_flag_is_entered_once_and_a_persons_entry_wins_even_after_a_restart() {
    let mut hub = Hub::start();
    let game = hub.started_game(row("holders"));
    let flagged = small(&label(&hub, &game, "b", "p1"));
    show_steadily(&hub, &game, &flagged);
    let log = hub.get(&format!("/api/games/{game}/log")).ok();
    let entry = log.as_array().unwrap().iter().find(|row| row["text"] == "Player 1 takes B.").unwrap();
    assert_eq!(entry["by"]["role"], "camera");
    let check = hub.check("cameras");
    assert!(check["verdict"] == "warning" && check.to_string().contains("none reads A, "), "{check}");

    hub.join(&game, "clerk").send(&game, &json!({"type": "undo", "seq": entry["seq"]})).ok();
    show_steadily(&hub, &game, &flagged);
    hub.restart();
    show_steadily(&hub, &game, &flagged);
    assert_eq!(holder(&hub, &game, "b"), Value::Null);
    show_steadily(&hub, &game, &small(&label(&hub, &game, "b", "p2")));
    assert_eq!(holder(&hub, &game, "b"), "p2");
}

#[test]
fn a_still_picture_never_counts_and_no_picture_is_stored() {
    let hub = Hub::start();
    let game = hub.started_game(row("holders"));
    let picture = small(&label(&hub, &game, "b", "p1"));
    for _ in 0..2 {
        hub.call("POST", &format!("/api/games/{game}/sighting?still=true"), &picture).ok();
        show_steadily(&hub, &game, &small(&label(&hub, &game, "c", "")));
    }
    assert_eq!(holder(&hub, &game, "b"), Value::Null);
    for file in std::fs::read_dir(hub.data()).unwrap().filter_map(|file| std::fs::read(file.unwrap().path()).ok()) {
        assert!(!file.windows(4).any(|bytes| bytes == b"JFIF"));
    }
}

#[test]
fn pictures_are_for_officials_and_a_bad_one_is_explained() {
    let hub = Hub::start();
    let (game, other) = (hub.started_game(row("holders")), hub.started_game(row("rules")));
    let good = small(&label(&hub, &game, "b", ""));
    let strangers =
        [hub.with_token(None), hub.join(&game, "p1"), hub.join(&game, "commentator"), hub.join(&other, "clerk")];
    assert_eq!(strangers.map(|client| show(&client, &game, &good).status), [401, 403, 403, 403]);
    assert_eq!(show(&hub, &other, &good).code(), (422, "not-tracked"));

    let mut vast = good.clone();
    let sizes = vast.windows(2).position(|bytes| bytes == [0xff, 0xc0]).unwrap() + 5;
    vast[sizes..sizes + 4].copy_from_slice(&[0x30, 0, 0x30, 0]);
    for (file, status, cause) in [
        (b"GIF89a".to_vec(), 400, "not a JPEG"),
        (vec![], 400, "not a JPEG"),
        (vast, 400, "12288 by 12288"),
        (jpeg(&RgbImage::new(4, 900)), 400, "sides of 32"),
        (vec![0; 13 << 20], 413, "12582912 bytes"),
    ] {
        let answer = show(&hub, &game, &file);
        assert!(answer.status == status && answer.body["detail"].as_str().unwrap().contains(cause), "{answer:?}");
    }
    for place in (0..good.len()).step_by(scale(good.len() / 40, 3)) {
        let mut damaged = good.clone();
        damaged[place] ^= 0x5a;
        for file in [&damaged, &good[..place]] {
            assert!(
                [200, 400].contains(&hub.call("POST", &format!("/api/games/{game}/sighting?still=true"), file).status)
            );
        }
    }
    for (query, cause) in [("territory=z", "label for z"), ("territory=a&holder=p9", "seat p9")] {
        let answer = hub.get(&format!("/api/games/{game}/marker.png?{query}"));
        assert!(answer.status == 404 && answer.body["detail"].as_str().unwrap().contains(cause), "{answer:?}");
    }
}
