//! What the snapshots show.

use adjudicator_engine::placard::{Body, Cue, Notice, Placard, Square, Stake, Standing, Standings};
use adjudicator_types::Name;

use crate::board::BoardContent;

pub const ORIGIN: &str = "http://192.168.8.2:8080";
pub const LINK: &str = "http://192.168.8.2:8080/watch/k7m2";

const LABELS: [&str; 11] =
    ["Caprice", "Treason", "Scandal", "Crime", "War", "Caprice", "Money", "Religion", "Nature", "Legacy", "Caprice"];
const NAMES: [&str; 16] = [
    "Empress Clementine",
    "Zoë",
    "Łukasz Dvořák",
    "The Dowager Marchioness of Quince-upon-Medlar",
    "Дмитрий",
    "李明",
    "Émile",
    "Nguyễn Thị Ánh",
    "Baron Russet",
    "Hubertwolfeschlegelsteinhausenberger",
    "ليلى",
    "Πηνελόπη",
    "Satrap Satsuma",
    "Old King Medlar",
    "Lady Muscat",
    "Jo",
];

fn game(title: &str, placard: Placard) -> BoardContent {
    BoardContent::Game { link: LINK.into(), title: title.parse().unwrap(), placard: Box::new(placard) }
}

fn cue(label: &str, text: &str) -> Option<Cue> {
    Some(Cue { label: label.into(), text: text.into() })
}

/// A stake is its square, owner, amount and currency.
fn bidding(heading: &str, turn: &str, dice: &[u8], stakes: &[(u8, &str, u32, &str)]) -> Placard {
    let square = |(number, label): (u8, &str)| Square {
        number,
        label: label.into(),
        odds: (6 - number.abs_diff(7), 36),
        is_hazard: label == "Caprice",
        was_rolled: dice.iter().sum::<u8>() == number,
        stake: stakes.iter().find(|stake| stake.0 == number).map(|&(_, owner, amount, currency)| Stake {
            owner: owner.parse().unwrap(),
            amount,
            currency: currency.into(),
            is_dear: currency == "High",
        }),
    };
    let body = Body::Squares((2..).zip(LABELS).map(square).collect());
    Placard { heading: heading.into(), cue: cue("To play", turn), dice: dice.into(), body, notice: None }
}

fn standings(heading: &str, players: usize, columns: [&str; 2]) -> Placard {
    let row = |(place, name): (usize, &&str)| {
        let is_out = place + players / 4 >= players;
        let figures = if is_out { vec![0, 0] } else { vec![(players - place) as u32, (place as u32 + 1) % 3] };
        Standing { name: name.parse().unwrap(), figures, is_out }
    };
    let rows = NAMES[..players].iter().enumerate().map(row).collect();
    let body = Body::Standings(Standings { columns: columns.map(String::from).into(), rows });
    Placard { heading: heading.into(), body, ..Placard::default() }
}

fn with_rule(players: usize, label: &str, text: &str) -> Placard {
    let notice = Some(Notice { label: label.into(), text: text.into() });
    Placard { notice, ..standings("Standings", players, ["Land", "Peppers"]) }
}

fn in_other_scripts() -> Placard {
    let names = ["王伟", "王薇", "ليلى حسن", "דוד לוי", "प्रिया", "さくら"].map(|name| name.parse::<Name>().unwrap());
    let label = format!("{} 3, {} 2", names[2], names[3]);
    let notice = Some(Notice { label, text: "拿香蕉的人必须用第三人称说话。".repeat(4) });
    let rows = names.into_iter().map(|name| Standing { name, figures: vec![2, 1], is_out: false }).collect();
    let body = Body::Standings(Standings { columns: vec!["Land".into(), "Peppers".into()], rows });
    Placard { heading: "Standings".into(), body, notice, ..Placard::default() }
}

pub fn all() -> Vec<(&'static str, BoardContent)> {
    let few = [(4, "The Monk", 1, "Low"), (6, "The Fool", 2, "High"), (8, "The Spy", 3, "High"), (9, "Zoë", 1, "Low")];
    let squares = [3, 4, 5, 6, 8, 9, 10, 11].into_iter().zip(&NAMES[2..]);
    let many: Vec<_> =
        squares.map(|(at, &owner)| (at, owner, u32::from(at) * 4, ["High", "Low"][usize::from(at % 2)])).collect();
    let (rhetoric, mornington) = ("Blood, Love, and Rhetoric", "The Saturday Azad");
    let long_rule = "Whoever holds a banana must speak in the third person until the next battle is over. ".repeat(9);
    vec![
        ("welcome", BoardContent::Welcome { link: ORIGIN.into() }),
        ("blanked", BoardContent::Interval { link: LINK.into() }),
        ("bids", game(rhetoric, bidding("Scene 2", "The Monk", &[5, 3], &few))),
        ("bids-crowded", game(&[rhetoric; 3].join(" "), bidding("Scene 1: Caprice!", NAMES[3], &[6, 1], &many))),
        (
            "winner",
            game(
                rhetoric,
                Placard { cue: cue("The Consort", NAMES[0]), ..standings("The end", 4, ["Nature", "Artifice"]) },
            ),
        ),
        (
            "standings",
            game(mornington, with_rule(10, "Newest rule: The Seville Gambit", "Oranges attack at double strength.")),
        ),
        ("scripts", game("王薇’s Azad", in_other_scripts())),
        ("standings-crowded", game(mornington, with_rule(16, "Open to veto: number 12", &long_rule))),
    ]
}
