//! The game on paper, with this court's own monarch, form and options.

use std::collections::BTreeMap;

use adjudicator_engine::placard::Square;
use adjudicator_engine::stationery::{Blanks, Board, Emblem, Flags, Form, FormRow, Passage, Stationery, Topic};
use adjudicator_engine::{Paper, Role};

use super::deck::CARDS_EACH;
use super::devices;
use super::figure::{Column, Figure};
use super::form::{PoemForm, sestina_words};
use super::options::CardSource;
use super::queen::Styling;
use super::square::Outcome;
use super::state::Rhetoric;

/// One for every square, and one to lose.
const MARKERS_EACH: usize = 9;
const LADDER: &str = "1 Low, 1 High, 2 Low, 2 High";

const PENNY: Emblem = Emblem(&[
    ("M1.5 12a10.5 10.5 0 1 0 21 0 10.5 10.5 0 1 0-21 0z", 0xe58c55),
    ("M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0z", 0xf3b48c),
    ("M11 7h2v4h4v2h-4v4h-2v-4H7v-2h4z", 0xe58c55),
]);
const CROWN: Emblem = Emblem(&[("m1 5 6 6 5-9 5 9 6-6-2.5 13h-17z", 0xf8dc8e), ("M3.5 18h17v3.5h-17z", 0xeec464)]);
const JEWEL: Emblem = Emblem(&[("M6 2.5h12L23 9 12 22.5 1 9z", 0x8fd3ff), ("M12 2.5 16 9 12 22.5 8 9z", 0xe6f6ff)]);

impl Paper for Rhetoric {
    fn stationery(&self) -> Stationery {
        let queen = self.options.queen.styling();
        let suitor = format!("A suitor to {}", queen.name);
        Stationery {
            game: "Blood, Love, and Rhetoric".into(),
            slogan: format!("Courtiers are scheming, in verse, for the hand of {}.", queen.name),
            emblems: vec![PENNY, CROWN, JEWEL],
            crib: self.crib(&queen),
            places: self.courtiers.iter().map(|courtier| (courtier.id.clone(), suitor.clone())).collect(),
            duties: duties(),
            briefing: self.briefing(&queen),
            flags: Some(Flags {
                each: MARKERS_EACH,
                directions: "Fold each to stand by itself, and put it beside your coins when you bid on paper.".into(),
            }),
            blanks: Some(Blanks {
                title: "Rhyme cards".into(),
                directions: format!("Everybody writes {CARDS_EACH}: a word on the face, and its rhyme on the back."),
                count: CARDS_EACH * self.courtiers.len(),
                prompts: ["Face: a word".into(), "Back: its rhyme".into()],
                are_large: false,
            }),
            forms: self.forms(),
            board: Some(self.paper_board(&queen)),
            ..Stationery::default()
        }
    }
}

impl Rhetoric {
    fn endings(&self) -> &'static str {
        match self.options.form {
            PoemForm::Sonnet => "A verse’s lines end on one card’s face, then another’s, then their two backs.",
            PoemForm::Sestina => "Every stanza’s lines end on the same six words, in a new order.",
        }
    }

    fn crib(&self, Styling { name, .. }: &Styling) -> Vec<Topic> {
        let figures = |column| {
            let named = Figure::CHART.into_iter().filter(|figure| figure.is_named() && figure.column() == column);
            named.map(|figure| figure.to_string()).collect::<Vec<_>>().join(", ")
        };
        vec![
            Topic::new("Your turn", "Write a line, bid, or beseek."),
            Topic::new(
                "Write",
                format!("{} A line earns 1 Low and 1 High. Claim up to two figures in it.", self.endings()),
            ),
            Topic::new("Low figures", format!("1 Nature and 1 Low each: {}.", figures(Column::Nature))),
            Topic::new("High figures", format!("1 Artifice and 1 High each: {}.", figures(Column::Artifice))),
            Topic::new(
                "Bid",
                format!(
                    "Argue from a square’s subject. An empty one costs a coin. To oust a bid, climb one or two steps (four \
                     in the endgame): {LADDER}…"
                ),
            ),
            Topic::new(
                "Beseek",
                format!(
                    "Roll, and speak as {name}. The square’s holder earns a coin. On 2, 7 or 12, Caprice: each may \
                     forswear a bid, then the next square rolled is lost."
                ),
            ),
            Topic::new(
                "Winning",
                "With no coins, bids or lines left, you are exiled. Once somebody is, and all verses are done, a beseeker \
                 may ask for the final decision: the square rolled wins.",
            ),
        ]
    }

    fn briefing(&self, Styling { name, them, their }: &Styling) -> Vec<Passage> {
        let scenes = self.options.form.endgame() - 1;
        let poem = if self.options.form == PoemForm::Sonnet { "sonnet" } else { "sestina" };
        let cards = match self.options.cards {
            CardSource::Written => format!("First, write {CARDS_EACH} pairs of rhymes on your screen."),
            CardSource::Paper => format!("First, write {CARDS_EACH} cards, with a rhyme across the two sides of each."),
            CardSource::Deck => "The rhymes are dealt to you.".into(),
        };
        vec![
            Passage::new(
                "Welcome",
                "Stand, and bow to an empty chair.",
                format!(
                    "My lords, my ladies, and other ornaments of the court: {name} means to marry, and one of you will have \
                     {their} hand. You have {scenes} scenes and an endgame in which to deserve it."
                ),
            ),
            Passage::new(
                "Your poem",
                "Hold up a card, and turn it over.",
                format!(
                    "Each of you will write a {poem}, and it is all that you are. {cards} {} Ten syllables are the \
                     fashion, but nobody hangs for eleven.",
                    self.endings()
                ),
            ),
            Passage::new(
                "Your purse",
                "Show a coin of each kind.",
                "Every line earns one Low coin and one High. Point out a pun or another low trick in it, and you gain Nature \
                 and more Low. Point out a metaphor or another high one, and you gain Artifice and more High.",
            ),
            Passage::new(
                "The debate",
                "Point at the board.",
                format!(
                    "In each scene something troubles the realm. On your turn, write a line; or argue from one of these \
                     subjects, and put coins on it; or roll the dice and beseek {them}. Whoever holds the square is paid."
                ),
            ),
            Passage::new(
                "Caprice",
                "Lower your voice.",
                "On a two, a seven or a twelve, the royal temper turns. You may each take back one bid. Then the dice fall \
                 again, and whatever they land on is lost. Run out of coins, bids and lines, and you are exiled.",
            ),
            Passage::new(
                "The decision",
                "Then press Start.",
                "When the verses are done and somebody is in exile, ask for the final decision, and one roll settles the \
                 scene. Win the endgame and you are Consort. The rest may keep their heads, or may not. Let us begin.",
            ),
        ]
    }

    fn forms(&self) -> Vec<Form> {
        let form = self.options.form;
        let scenes: Vec<_> = (1..=form.endgame()).map(|scene| self.scene_name(scene)).collect();
        let totals = [("Nature", 2), ("Artifice", 2), ("Fate", 3)];
        let columns = [("Courtier", 5)].into_iter().chain(scenes.iter().map(|scene| (scene.as_str(), 2))).chain(totals);
        let courtiers = self.courtiers.iter().map(|it| FormRow { seat: Some(it.id.clone()), cells: vec![] });
        let scores = Form::new(
            "Score sheet",
            "In each scene, mark who was exiled first, and who won. The first exile sets the next scene.",
            &columns.collect::<Vec<_>>(),
            courtiers,
        );
        let poems = self.courtiers.iter().map(|courtier| {
            let lines = (1..=form.endgame()).flat_map(|scene| (0..form.lines_in(scene)).map(move |line| (scene, line)));
            let row = |(scene, line): (u8, usize)| {
                let name = if line == 0 { self.scene_name(scene) } else { String::new() };
                FormRow { seat: None, cells: vec![name, String::new(), ending(form, scene, line)] }
            };
            Form::new(
                &format!("The poem of {}", courtier.name),
                "Write each line, and tally the figures that you claim in it.",
                &[("Scene", 3), ("Line", 16), ("Ends on", 3), ("Nature", 2), ("Artifice", 2)],
                lines.map(row),
            )
        });
        [scores].into_iter().chain(poems).collect()
    }

    fn paper_board(&self, Styling { name, .. }: &Styling) -> Board {
        let bare = |outcome| Square { was_rolled: false, stake: None, ..devices::square(self, outcome) };
        Board {
            title: format!("The board of {name}"),
            squares: Outcome::all().map(bare).collect(),
            hazard: "Each may forswear one bid. Then roll until a square comes up: its bid is lost, and its owner must write."
                .into(),
            note: format!("Bids climb {LADDER}, and so on: one or two steps at a time, or up to four in the endgame."),
        }
    }
}

/// Lines count from 0.
fn ending(form: PoemForm, scene: u8, line: usize) -> String {
    match (form, sestina_words(scene, line)) {
        (PoemForm::Sestina, (Some(within), last)) => format!("words {}, {}", within + 1, last + 1),
        (PoemForm::Sestina, (None, last)) => format!("word {}", last + 1),
        _ if scene == form.endgame() => ["face", "back"][line % 2].into(),
        _ => ["first face", "second face", "first back", "second back"][line % 4].into(),
    }
}

fn duties() -> BTreeMap<Role, Vec<Topic>> {
    let adjudicator = vec![
        Topic::new("To begin", "Read the briefing aloud, see that everybody has their cards, and press Start."),
        Topic::new("Figures", "Be generous. A claim that makes the table laugh is a good claim."),
        Topic::new("A stall", "After two rounds with no bid and no line, Move on makes everybody finish their verse."),
        Topic::new("Mistakes", "Any purse can be corrected, and any entry undone that showed no written card."),
        Topic::new("Trouble", "Blank hides the public screens. Redact removes a word for good."),
    ];
    let clerk = vec![
        Topic::new("The table", "This code is for one tablet in the middle. It acts for whoever is awaited."),
        Topic::new("Out of turn", "Tap a name to act for that courtier."),
        Topic::new("Phones", "Players with phones can use them at the same time."),
        Topic::new("Mistakes", "The tablet has undo, the log and corrections."),
    ];
    let commentator = vec![
        Topic::new("Your task", "Be the court gossip. Say who is rising, who is ruined, and whose rhyme was a crime."),
        Topic::new("Your screen", "What you type goes to the big screen and to every spectator’s phone."),
    ];
    [(Role::Adjudicator, adjudicator), (Role::Clerk, clerk), (Role::Commentator, commentator)].into()
}
