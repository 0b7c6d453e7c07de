//! What bots say. Every person here is made up.

use adjudicator_engine::{Name, Prose, SeatId};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::any;
use crate::effect::{Action, Counterpart, Goods, Occasion, Test};
use crate::units::Kind;
use crate::{Command, Mornington};

pub(super) const PLAYERS: [&str; 10] = [
    "Empress Clementine",
    "Baron Russet",
    "Admiral Plantain",
    "The Dowager Quince",
    "Marshal Bramley",
    "Lady Muscat",
    "Vizier Kumquat",
    "Count Damson",
    "Satrap Satsuma",
    "Old King Medlar",
];

const MANAGERS: &[&str] = &["A Passing Drone", "The Ghost of Row F", "A Small Wizard", "Two Owls in a Coat"];
const MACHINES: &[&str] =
    &["The Iron Marrow", "The Siege Teapot", "The Juice Extractor", "The Walking Pagoda", "The Pip Cannon"];
const AUTHORITIES: &[&str] =
    &["Lesser Orchard", "Third Pippin", "Seville", "Cavendish", "Windfall", "Marmalade", "Old Vine"];
const INSTRUMENTS: &[&str] = &["Convention", "Gambit", "Protocol", "Variation", "Precedent", "Concordat", "Heresy"];

pub(super) fn proposal(game: &Mornington, player: &SeatId, rng: &mut ChaCha8Rng) -> Option<Command> {
    if !rng.random_ratio(1, 18) || game.open_rule_of(player).is_some() {
        return None;
    }
    let mut somewhere = || game.territories.keys().choose(rng).cloned();
    let (from, to) = (somewhere()?, somewhere()?);
    let bonus = |amount, test| Some(Action::Bonus { amount, each: None }.when(test));
    let pension = Action::Payment { on: Occasion::Lose, amount: 1, goods: Goods::Grapes, with: Counterpart::Bank };
    let rules = [
        ("An army at home knows where the furniture is.", bonus(3, Test::AtHome {})),
        ("The outnumbered fight with the courage of the bruised.", bonus(2, Test::Outnumbered {})),
        ("Oranges that ride alone ride faster.", bonus(2, Test::Only { unit: Kind::Cavalry })),
        ("The din of industry steadies the nerves.", bonus(1, Test::AtPlant {})),
        (
            "Fortune attends whoever strikes first.",
            Some(Action::Die { count: None, sides: 4 }.when(Test::Attacking {})),
        ),
        ("Bananas are in season.", Some(Action::Price { unit: Some(Kind::Artillery), grapes: 4 }.into())),
        (
            "An apple that has seen the world may call itself an orange.",
            Some(Action::Transform { from: Kind::Infantry, to: Kind::Cavalry, grapes: None }.into()),
        ),
        (
            "There has always been a tunnel. One simply did not mention it.",
            (from != to).then(|| Action::Passage { from, to }.into()),
        ),
        ("The defeated shall have a pension.", Some(pension.into())),
        ("No treaty binds unless it was whispered.", None),
        ("A player who steps on the tape must apologise to both territories.", None),
        ("Any retreat shall be described as a pilgrimage.", None),
        ("Grapes eaten in secret are deemed to have been invested.", None),
        ("Whoever is winning must look faintly bored.", None),
        ("A banana points at its next victim, and may not be turned.", None),
    ];
    let is_new = |text: &str| game.rules.iter().all(|rule| rule.text.as_ref().is_none_or(|said| said.as_str() != text));
    let (text, effect) = rules.into_iter().filter(|(text, _)| is_new(text)).choose(rng)?;
    let name = Name::known(format!("The {} {}", any(AUTHORITIES, rng), any(INSTRUMENTS, rng)));
    Some(Command::Propose { name: Some(name), text: Some(Prose::known(text)), effect, held: None })
}

pub(super) fn manufacture(game: &Mornington, player: &SeatId, rng: &mut ChaCha8Rng) -> Option<Command> {
    let plants = game.held_by(player).filter_map(|(at, territory)| Some((at.clone(), territory.plant.as_ref()?)));
    let (at, plant) = plants.filter(|(_, plant)| !plant.built).choose(rng).filter(|_| rng.random_ratio(1, 5))?;
    match (&plant.manager, plant.rule) {
        (None, _) => Some(Command::Appoint { at, manager: Name::known(any(MANAGERS, rng)) }),
        (_, None) if game.open_rule_of(player).is_some() => None,
        (_, None) => Some(Command::Design {
            at,
            name: Name::known(any(MACHINES, rng)),
            text: None,
            strength: Some(rng.random_range(3..=5)),
            fallback: *Kind::ALL.choose(rng)?,
        }),
        (_, Some(_)) => Some(Command::Build { at }),
    }
}
