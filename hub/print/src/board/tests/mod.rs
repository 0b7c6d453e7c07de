//! Every picture here has been through the real driver, and is read back from the simulated controller.

mod scenes;

use std::time::Duration;

use crate::board;
use adjudicator_engine::placard::{Body, Cue, Notice, Placard, Standing, Standings};
use adjudicator_hardware::Wiring;
use adjudicator_hardware::panel::{Pace, Panel, PanelKind, Picture};
use adjudicator_hardware::simulated::SimulatedPanel;
use embedded_graphics::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/snapshots/board");
const COMMAND: &str = "UPDATE_SNAPSHOTS=1 cargo test --lib board";

/// Draws the scenes in turn on one panel, so that full, fast and partial refreshes are all tested.
fn decoded_scenes(kind: PanelKind) -> impl Iterator<Item = (&'static str, Picture)> {
    let simulated = SimulatedPanel::new(kind);
    simulated.stop_clock();
    let wires = simulated.clone();
    let mut panel = Panel::new(kind, Wiring::default().panel_limits(), move || Ok(wires.link()));
    scenes::all().into_iter().map(move |(name, subject)| {
        simulated.jump(Duration::from_secs(2));
        panel.want(Pace::Game, move |size| subject.draw(size));
        panel.refresh_if_due(|| simulated.now());
        assert_eq!((panel.health(), simulated.record().violations), (Some(&Ok(())), vec![]));
        (name, simulated.picture())
    })
}

fn pixels(file: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut rows = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut rows).unwrap();
    rows
}

/// Scales the picture up before scanning it, as a camera would.
fn scan(picture: &Picture) -> Vec<String> {
    let zoom = 900 / picture.size().width as usize;
    let (width, height) = (picture.size().width as usize * zoom, picture.size().height as usize * zoom);
    let is_black = |x, y| picture.is_black(Point::new((x / zoom) as i32, (y / zoom) as i32));
    let mut image = rqrr::PreparedImage::prepare_from_bitmap(width, height, is_black);
    image.detect_grids().iter().filter_map(|grid| grid.decode().ok()).map(|(_, text)| text).collect()
}

#[test]
fn the_decoded_pictures_match_the_snapshots() {
    for kind in [PanelKind::Large, PanelKind::Small] {
        for (name, picture) in decoded_scenes(kind) {
            let path = format!("{FOLDER}/{}-{name}.png", kind.name());
            if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
                std::fs::write(&path, board::png(&picture).unwrap()).unwrap();
            }
            let is_same = pixels(&std::fs::read(&path).unwrap()) == picture.inverted_bytes();
            assert!(is_same, "{name} has changed on the {kind}. Run this, and look at the result: {COMMAND}");
        }
    }
}

#[test]
fn the_code_in_every_decoded_picture_scans() {
    for kind in [PanelKind::Large, PanelKind::Small] {
        for (name, picture) in decoded_scenes(kind) {
            let link = if name == "welcome" { scenes::ORIGIN } else { scenes::LINK };
            assert_eq!(scan(&picture), [link], "{name} on the {kind}");
        }
    }
}

#[test]
fn the_code_scans_with_the_longest_numeric_address() {
    let link = "http://192.168.100.200:65535/watch/k7m2";
    let placard = Placard { heading: "Scene 1".into(), ..Placard::default() };
    for kind in [PanelKind::Large, PanelKind::Small] {
        assert_eq!(scan(&super::placard(kind.size(), "A game", &placard, link)), [link]);
    }
}

#[test]
fn names_keep_their_letters_and_those_that_no_font_has_can_be_told_apart() {
    let drawn = |name: &str| {
        let cue = Some(Cue { label: "To play".into(), text: name.into() });
        super::placard(PanelKind::Small.size(), "", &Placard { cue, ..Placard::default() }, scenes::LINK)
    };
    let european = [("Иван", "Ivan"), ("Σοφία", "Sofia"), ("Ánh Nguyễn", "Ánh Nguyen")];
    for (name, in_latin) in european.into_iter().chain([("李明", "LiMing"), ("ليلى", "lyl"), ("דוד", "dvd")]) {
        assert!(drawn(name) != drawn(in_latin) && drawn(name) != drawn(""), "{name}");
    }
    assert_ne!(drawn("王伟"), drawn("王薇"));
    assert_ne!(drawn("\u{e000}"), drawn("\u{e001}"));
    assert_ne!(drawn("Zoë"), drawn("Zoe"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_and_no_number_of_players_strays_onto_the_code(text in "\\PC{0,100}|[ЖЩΨa-z\u{301}👑 \\x00-\\x1f]{0,100}", players in 0..40usize, figure: u32) {
        let name = text.parse().unwrap_or_else(|_| "A".parse().unwrap());
        let rows = vec![Standing { name, figures: vec![figure; 2], is_out: true }; players];
        let placard = Placard {
            heading: text.clone(),
            cue: Some(Cue { label: text.clone(), text: text.clone() }),
            dice: vec![figure as u8; 2],
            body: Body::Standings(Standings { columns: vec!["Land".into(); 2], rows }),
            notice: Some(Notice { label: text.clone(), text: text.repeat(20) }),
        };
        for (kind, side) in [(PanelKind::Large, 148), (PanelKind::Small, 74)] {
            let corner = |placard: &Placard| {
                let picture = super::placard(kind.size(), &placard.heading, placard, scenes::LINK);
                let code = super::Area::of(kind.size()).cut_top(side).cut_right(side);
                code.rectangle().points().map(|point| picture.is_black(point)).collect::<Vec<_>>()
            };
            prop_assert!(corner(&placard) == corner(&Placard::default()));
        }
    }
}
