//! Names for people of the Culture, for the Lakkar and for ships. The word lists are our own.

use adjudicator_engine::Context;
use serde::Serialize;
use ts_rs::TS;

const EACH: usize = 4;

const STARS: &str =
    "Aumery Belisk Corvane Dessuin Ephrel Ghaune Iskander Loomis Murrave Oshtel Quillon Tessaly Vaudry Yorrin";
const HOMES: &str = "Anhar Brevi Calloun Dremmel Essary Hollin Jurra Kethel Maruen Novail Pellam Sorrow Tavish Ulmar";
const GIVEN: &str = "Aderin Bexley Cothra Davesh Elquin Fennec Halloth Ilvane Joreth Kessary Lirrow Maudra Nevvit Orsolo \
    Pashen Rhyvel Sabeth Tolliver Umbrey Vashti Wennow Yevrel";
const CHOSEN: &str =
    "Ember Harrow Lantern Meridian Nettle Osprey Parallax Quibble Rook Sonder Tangent Umber Vesper Wick";
const FAMILIES: &str = "Aske Brael Corrow Dhune Eskry Fau Ghent Hoyl Ixen Jessamy Kuor Lemmery Mirsk Noake Oum Prade Shoal \
    Tsen Urquel Vey";
const ESTATES: &str =
    "Ambrel Carrowmere Dunlis Ferrowyn Highlathe Issop Kelmarsh Lowen Mistrey Ondine Sarn Thessel Windle";

const LAKKAR_HEADS: &str = "Azh Brak Dov Ghar Hask Ikth Kor Mol Nakh Orr Rhaz Skel Thul Ush Vor Zekk";
const LAKKAR_TAILS: &str = "adra ak ann ekh essa ith okar oth ukka un urra yx";
const LAKKAR_RANKS: &str = "Archon Assessor Castellan General Inquisitor Legate Magistrate Margrave Prefect Spymaster";
const LAKKAR_HOUSES: &str = "Ashkar Drukh Gorrath Khessim Morvak Ossuk Szarn Tarkhul Vexxar Zhurr";

/// Any beginning goes with any ending.
const SHIP_BEGINNINGS: [&str; 12] = [
    "A Modest Surplus Of",
    "Ask Me Again About",
    "Conspicuous Absence Of",
    "I Was Promised",
    "Largely Decorative",
    "No Further Need For",
    "Now With Added",
    "Politely Declining",
    "Some Assembly Of",
    "Terms And Conditions Of",
    "Unscheduled",
    "We Can Discuss",
];
const SHIP_ENDINGS: &str = "Candour Closure Consequences Decorum Enthusiasm Hindsight Mercy Nuance Proportion Restraint \
    Scruples Subtext Tact";

#[derive(Debug, Serialize, TS)]
#[ts(rename = "InventedNames")]
pub struct Inventions {
    pub culture: Vec<InventedName>,
    pub lakkar: Vec<InventedName>,
    pub ships: Vec<InventedName>,
}

#[derive(Debug, Serialize, TS)]
pub struct InventedName {
    pub short: String,
    pub full: String,
}

pub fn invent(context: &mut Context) -> Inventions {
    let mut several = |make: fn(&mut Context) -> InventedName| (0..EACH).map(|_| make(context)).collect();
    Inventions { culture: several(of_the_culture), lakkar: several(of_the_lakkar), ships: several(of_a_ship) }
}

fn one_of<'a>(words: &[&'a str], context: &mut Context) -> &'a str {
    words[context.lot(words.len() as u32) as usize % words.len()]
}

fn word(list: &'static str, context: &mut Context) -> &'static str {
    one_of(&list.split_whitespace().collect::<Vec<_>>(), context)
}

/// Star, home with -sa, given name, chosen name, family, and "dam" with the estate.
fn of_the_culture(context: &mut Context) -> InventedName {
    let [star, home, given, chosen, family, estate] =
        [STARS, HOMES, GIVEN, CHOSEN, FAMILIES, ESTATES].map(|list| word(list, context));
    InventedName {
        short: format!("{given} {family}"),
        full: format!("{star}-{home}sa {given} {chosen} {family} dam {estate}"),
    }
}

fn of_the_lakkar(context: &mut Context) -> InventedName {
    let [rank, head, tail, house] =
        [LAKKAR_RANKS, LAKKAR_HEADS, LAKKAR_TAILS, LAKKAR_HOUSES].map(|list| word(list, context));
    InventedName { short: format!("{head}{tail} {house}"), full: format!("{rank} {head}{tail} of House {house}") }
}

fn of_a_ship(context: &mut Context) -> InventedName {
    let name = format!("{} {}", one_of(&SHIP_BEGINNINGS, context), word(SHIP_ENDINGS, context));
    InventedName { full: format!("GCU {name}"), short: name }
}
