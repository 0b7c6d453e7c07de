//! What to buy and bring.

use adjudicator_floor::{Floor, Layout, Tape};

use super::proposal::Need;
use super::room::LengthUnit;
use crate::bank::Basket;
use crate::options::STANDARD_START;

const BRICKS_IN_A_STASH: usize = 250;
const TAPE_TO_SPARE_PERCENT: u32 = 15;
const GRAMS_IN_A_GRAPE: f64 = 6.0;
const GRAMS_IN_A_POUND: f64 = 453.6;

pub(super) fn list(players: usize, layout: &Layout, floor: &Floor, tape: &Tape, unit: LengthUnit) -> Vec<Need> {
    let (start, bank) = (STANDARD_START, Basket::standard_bank(players));
    let total = |sort: fn(Basket) -> u16| usize::from(sort(start)) * players + usize::from(sort(bank));
    let fruit = |what: &str, icon, role: &str, sort: fn(Basket) -> u16| {
        let banked = if sort(bank) > 0 { format!(", and {} in the bank", sort(bank)) } else { String::new() };
        Need::of(total(sort), what, format!("{role}: {} each{banked}", sort(start))).pictured(icon)
    };
    let grapes = format!("grapes, about {}", weight(total(|it| it.grapes), unit));
    let mut list = vec![
        fruit(&grapes, "grapes", "Money", |it| it.grapes),
        fruit("apples", "infantry", "Infantry", |it| it.infantry),
        fruit("oranges", "cavalry", "Cavalry", |it| it.cavalry),
        fruit("bananas", "artillery", "Artillery", |it| it.artillery),
        fruit("bell peppers", "peppers", "Vetoes", |it| it.peppers),
    ];
    if let plants @ 1.. = layout.plants().len() {
        let why =
            format!("One for each plant, of about {BRICKS_IN_A_STASH} bricks: {} in all", plants * BRICKS_IN_A_STASH);
        list.push(Need::of(plants, if plants == 1 { "bag of Lego" } else { "bags of Lego" }, why).pictured("lego"));
    }
    let (terrain, diagonal) = (layout.terrain(), f64::from(floor.width).hypot(floor.height.into()) as i32);
    list.extend(floor.territories.iter().filter_map(|region| {
        let name = terrain.get(&region.id)?.name.as_str();
        Some(Need::of(1, format!("piece of terrain, for {}", region.label), name).pictured("terrain"))
    }));
    list.extend([
        masking_tape(tape, unit),
        Need::of(1, "tape measure", format!("At least {} long, for the diagonals", unit.say(diagonal))),
        Need::of(1, "pair of scissors and a marker", format!("For the tape, and {} labels", floor.territories.len())),
        Need::of(1, "tall black hat", "So that the hall can find the Adjudicator").pictured("hat"),
    ]);
    list
}

/// Rounded up to a quarter.
fn weight(grapes: usize, unit: LengthUnit) -> String {
    let (grams, symbol) = match unit {
        LengthUnit::Metres => (1000.0, "kg"),
        LengthUnit::Feet => (GRAMS_IN_A_POUND, "lb"),
    };
    format!("{} {symbol}", (4.0 * grapes as f64 * GRAMS_IN_A_GRAPE / grams).ceil() / 4.0)
}

fn masking_tape(tape: &Tape, unit: LengthUnit) -> Need {
    let (roll, sold_as) = match unit {
        LengthUnit::Metres => (50.0, "50 m"),
        LengthUnit::Feet => (180.0, "60 yd"),
    };
    let length = (f64::from(tape.length) * f64::from(100 + TAPE_TO_SPARE_PERCENT) / 100.0 / unit.centimetres()).ceil();
    let rolls = (length / roll).ceil();
    let why = format!(
        "{rolls} {} of {sold_as}, with {TAPE_TO_SPARE_PERCENT}% to spare. Ask the venue which tape it allows",
        if rolls == 1.0 { "roll" } else { "rolls" }
    );
    Need::of(format!("{length} {}", unit.symbol()), "of masking tape", why).pictured("territories")
}
