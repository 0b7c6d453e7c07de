use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use adjudicator_engine::{Name, Prose, SeatId, Seq, Status};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::bid::Bid;
use super::caprice::Caprice;
use super::cards::RhymeCard;
use super::claim_veto::Dispute;
use super::deck::Deck;
use super::exile::Downfall;
use super::figure::{Column, Sheet};
use super::options::CourtOptions;
use super::purse::Coins;
use super::queen::Temper;
use super::square::{Dice, Square};
use super::writing::{Draft, PoemLine};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Cards are picked and first lines written, in no order of turn.
    #[default]
    Opening,
    Debate,
    /// Between a roll of Caprice and the roll that settles it.
    Caprice,
    /// The scene's winner chooses a point.
    Reward,
}

#[derive(Clone, Debug)]
pub struct Courtier {
    pub id: SeatId,
    pub name: Name,
    /// The entry at which they took the seat.
    pub since: Seq,
    pub seniority: usize,
    pub purse: Coins,
    pub sheet: Sheet,
    pub poem: Arc<Vec<PoemLine>>,
    /// Every card that they have taken, in order.
    pub cards: Vec<RhymeCard>,
    /// Written in exile for the next scene, and not yet paid.
    pub early_line: Option<Draft>,
    pub must_write: bool,
    pub downfall: Option<Downfall>,
}

impl Courtier {
    pub fn new(id: SeatId, name: Name, seniority: usize) -> Self {
        Self {
            id,
            name,
            since: Seq(0),
            seniority,
            purse: Coins::default(),
            sheet: Sheet::default(),
            poem: Arc::default(),
            cards: vec![],
            early_line: None,
            must_write: false,
            downfall: None,
        }
    }

    pub fn is_exiled(&self) -> bool {
        self.downfall.is_some()
    }

    pub fn lines_in(&self, scene: u8) -> usize {
        self.poem.iter().rev().take_while(|line| line.scene >= scene).filter(|line| line.scene == scene).count()
    }
}

/// A scene that has been won.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Laurel {
    pub scene: u8,
    pub player: SeatId,
    /// Null until the winner has chosen.
    pub point: Option<Column>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct LastRoll {
    pub seq: Seq,
    /// Who asked.
    pub player: SeatId,
    pub dice: Dice,
    pub total: u8,
    /// Null is Caprice.
    pub square: Option<Square>,
    /// Whether it was for the final decision.
    #[serde(rename = "final")]
    pub is_final: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Rhetoric {
    pub options: CourtOptions,
    pub status: Status,
    /// In seat order.
    pub courtiers: Vec<Courtier>,
    /// Latecomers who enter with the next scene. No rule counts them until then.
    pub wings: Vec<Courtier>,
    pub deck: Deck,
    /// Set in a game from an export, which leaves out the cards that players wrote.
    pub lacks_cards: bool,
    /// The cards on the table.
    pub spread: Vec<RhymeCard>,

    pub scene: u8,
    pub phase: Phase,
    pub setter: Option<SeatId>,
    /// What the scene is about, if its setter has typed it.
    pub matter: Option<Prose>,
    pub turn: Option<SeatId>,
    pub board: BTreeMap<Square, Bid>,
    pub caprice: Option<Caprice>,
    pub last_roll: Option<LastRoll>,
    pub mood: Temper,
    pub dispute: Option<Dispute>,
    /// In order of their fall.
    pub exiles: Vec<SeatId>,
    pub exiles_of_last_scene: Vec<SeatId>,

    /// Turns since the last bid or line.
    pub idle_turns: usize,
    /// Who has asked to move a stalled table on.
    pub impatient: BTreeSet<SeatId>,
    pub is_moved_on: bool,

    pub laurels: Vec<Laurel>,
    pub consort: Option<SeatId>,
}

impl Rhetoric {
    pub fn seat_of(&self, id: &SeatId) -> Option<usize> {
        self.courtiers.iter().position(|courtier| courtier.id == *id)
    }

    pub fn courtier(&self, id: &SeatId) -> Option<&Courtier> {
        self.courtiers.iter().find(|courtier| courtier.id == *id)
    }

    pub fn name<'a>(&'a self, id: &'a SeatId) -> &'a str {
        self.everybody().find(|courtier| courtier.id == *id).map_or(id.as_str(), |courtier| courtier.name.in_sentence())
    }

    pub fn at_court(&self) -> impl Iterator<Item = &Courtier> {
        self.courtiers.iter().filter(|courtier| !courtier.is_exiled())
    }

    pub fn is_in(&self, phase: Phase) -> bool {
        self.status == Status::Playing && self.phase == phase
    }

    pub fn is_endgame(&self) -> bool {
        self.scene >= self.options.form.endgame()
    }

    pub fn has_lines_left(&self, courtier: &Courtier) -> bool {
        courtier.lines_in(self.scene) < self.options.form.lines_in(self.scene)
    }

    pub fn bids_of<'a>(&'a self, id: &'a SeatId) -> impl Iterator<Item = Square> + 'a {
        self.board.iter().filter(move |(_, bid)| bid.player == *id).map(|(square, _)| *square)
    }
}
