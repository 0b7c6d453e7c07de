//! No name breaks a page. The codes are scanned, through the real binary, in `tests/hub/paper.rs`.

use adjudicator_types::Role;
use serde_json::{Value, json};

use super::*;
use crate::typeset::{Area, Drawing, Mark, Page};

static RULESETS: [&adjudicator_engine::Ruleset; 4] = [
    &adjudicator_mornington::RULESET,
    &adjudicator_rhetoric::RULESET,
    &adjudicator_one_night::RULESET,
    &adjudicator_lakkar::RULESET,
];

fn awkward_names() -> Vec<String> {
    let repeated = ["W", "Щ ", "👑", "\u{fdfd}", "李", "e\u{301}\u{302}"].map(|it| it.repeat(120 / it.chars().count()));
    let others = ["ليلى", "a\u{7}b\u{202e}c\nd", "\u{e000}", ") Tj (\\", "i"].map(String::from);
    [repeated.to_vec(), others.to_vec()].concat()
}

fn job(ruleset: &adjudicator_engine::Ruleset, setup: &Value, title: &str) -> PrintJob {
    let table = (ruleset.create)(setup, 1).unwrap();
    let seats = table.seats();
    let origin = format!("http://{}.example", "w".repeat(90));
    let code = |(number, seat): (u32, &Seat)| RoleCode {
        number,
        role: Role::Player,
        seat: Some(seat.id.clone()),
        code: "WWW-WWW".into(),
        link: format!("{origin}:80/join#WWW-WWW"),
        is_taken: false,
    };
    PrintJob {
        people: None,
        size: PaperSize::A4,
        mirror: None,
        origin: origin.clone(),
        wifi: Some(Wifi { name: "W".repeat(32), password: "W".repeat(63) }),
        codes: (1..).zip(&seats).map(code).collect(),
        only: None,
        game: GameId::random(),
        title: title.parse().unwrap(),
        is_private: false,
        seats,
        stationery: table.paper().stationery(),
    }
}

/// Each line of type and each code, with the room that it takes.
fn footprints(drawing: &Drawing, (x, y): (f32, f32)) -> Vec<(String, Area)> {
    let footprint = |mark: &Mark| match mark {
        Mark::Shape { .. } => vec![],
        Mark::Group { drawing, by } => footprints(drawing, (x + by.0, y + by.1)),
        Mark::Code { area, .. } => {
            vec![(
                "a code".into(),
                Area::around((x + area.centre().0, y + area.centre().1), area.width(), area.height()),
            )]
        }
        Mark::Text { line, start, size, .. } => {
            assert!(line.glyphs.iter().all(|glyph| glyph.id != 0), "{} has a missing glyph", line.text);
            let (left, baseline) = (x + start.0, y + start.1);
            let (right, top, bottom) = (left + line.width() * size, baseline - 0.8 * size, baseline + 0.2 * size);
            vec![(line.text.clone(), Area { left, top, right, bottom })]
        }
    };
    drawing.marks.iter().flat_map(footprint).collect()
}

fn check(page: &Page, sheet: &str) {
    let (marks, within) = (footprints(&page.drawing, (0.0, 0.0)), page.within_margins().inset(-0.1, -0.1));
    for (index, (text, area)) in marks.iter().enumerate() {
        let is_within = within.left <= area.left
            && area.right <= within.right
            && within.top <= area.top
            && area.bottom <= within.bottom;
        assert!(is_within, "{sheet}: {text} is in the margin");
        let clash = marks[..index].iter().find(|(_, other)| other.overlaps(area.inset(0.05, 0.05)));
        assert!(clash.is_none(), "{sheet}: {text} runs into {clash:?}");
    }
}

#[test]
fn no_name_reaches_a_margin_a_code_or_other_words_or_adds_a_page() {
    for ruleset in RULESETS {
        let seats = (ruleset.demo)().1["players"].as_array().unwrap().len();
        for (names, size) in awkward_names().chunks(seats).zip([PaperSize::Letter, PaperSize::A4].into_iter().cycle()) {
            let players = |name: &dyn Fn(usize) -> String| json!({"players": (0..seats).map(|seat| json!({"name": name(seat)})).collect::<Vec<_>>()});
            let plain = |seat| format!("Player {seat}");
            let awkward = players(&|seat| names.get(seat).cloned().unwrap_or_else(|| plain(seat)));
            let awkward = PrintJob { size, ..job(ruleset, &awkward, &names[0]) };
            let plain = PrintJob { size, ..job(ruleset, &players(&plain), "A game") };
            for offer in awkward.on_offer() {
                let pages = sheets::lay_out(&awkward, &offer).unwrap();
                assert_eq!(pages.len(), sheets::lay_out(&plain, &offer).unwrap().len(), "{}", offer.title);
                pages.iter().for_each(|page| check(page, &offer.title));
            }
        }
    }
}

#[test]
fn a_card_holds_the_whole_of_its_crib() {
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    for (ruleset, size) in RULESETS.iter().flat_map(|it| [(it, PaperSize::A4), (it, PaperSize::Letter)]) {
        let job = PrintJob { size, ..job(ruleset, &(ruleset.demo)().1, "A game") };
        let Stationery { crib, duties, .. } = &job.stationery;
        for (sheet, topics) in
            [(Sheet::Cards, crib.clone()), (Sheet::Officials, duties.values().flatten().cloned().collect())]
        {
            let pages = sheets::lay_out(&job, &job.offer(sheet).unwrap()).unwrap();
            let lines = pages.iter().flat_map(|page| footprints(&page.drawing, (0.0, 0.0)));
            let printed: String = lines.map(|(text, _)| letters(&text)).collect();
            assert!(!topics.is_empty());
            for topic in topics {
                assert!(printed.contains(&letters(&topic.text)), "{}: {} in {size:?}", ruleset.name, topic.title);
            }
        }
    }
}

#[test]
fn a_play_map_is_one_sheet_of_a3_whatever_size_is_asked_for() {
    let ruleset = RULESETS.iter().find(|ruleset| ruleset.planner.is_some()).unwrap();
    for size in [PaperSize::A4, PaperSize::Letter] {
        let mut job = PrintJob { size, ..job(ruleset, &(ruleset.demo)().1, "A game") };
        let plan = job.stationery.plan.clone().unwrap();
        job.stationery.play_map = Some(plan.clone());
        let [page] = &sheets::lay_out(&job, &job.offer(Sheet::PlayMap).unwrap()).unwrap()[..] else { panic!() };
        assert_eq!((page.width.max(page.height), page.width.min(page.height)), (420.0, 297.0));
        check(page, "Play map");
        let printed = footprints(&page.drawing, (0.0, 0.0));
        for region in &plan.floor.territories {
            assert!(printed.iter().any(|(text, _)| text == region.label.as_str()), "{}", region.label);
        }
    }
}
