//! What a viewer is shown. Nothing here reads the deck's words, so no far side can be in it.

use std::collections::BTreeMap;
use std::sync::Arc;

use adjudicator_engine::{Millis, Name, Prose, SeatId, Status, Viewer};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::bid::Bid;
use super::caprice::{FORSWEARING_WAIT, Wait};
use super::cards::{Ending, RhymeCard};
use super::claim_veto::Vote;
use super::deck::CARDS_EACH;
use super::exile::Fate;
use super::figure::{Column, Figure, Sheet};
use super::offers::Offers;
use super::options::CourtOptions;
use super::purse::Coins;
use super::queen::{Styling, Temper};
use super::square::{Outcome, Square};
use super::state::{Courtier, LastRoll, Laurel, Phase, Rhetoric};
use super::writing::{CLAIMS_LIMIT, Draft, PoemLine};

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct RhetoricView {
    pub status: Status,
    /// The Consort, once there is one.
    pub winners: Vec<SeatId>,
    pub options: CourtOptions,
    pub queen: Styling,
    pub temper: Temper,
    pub scene: u8,
    /// How many lines each scene takes. The last is the endgame.
    pub verses: Vec<usize>,
    /// Null before the start and after the end.
    pub phase: Option<Phase>,
    pub setter: Option<SeatId>,
    pub matter: Option<Prose>,
    pub turn: Option<SeatId>,
    /// Whom the game is waiting for, in any phase.
    pub awaited: Vec<SeatId>,
    pub players: BTreeMap<SeatId, CourtierView>,
    /// Latecomers who become `players` with the next scene.
    pub wings: BTreeMap<SeatId, Latecomer>,
    pub board: BTreeMap<Square, StandingBid>,
    /// The eleven totals of two dice, in order.
    pub outcomes: Vec<Outcome>,
    pub last_roll: Option<LastRoll>,
    pub caprice: Option<CapriceView>,
    /// The cards on the table.
    pub spread: Vec<RhymeCard>,
    pub dispute: Option<DisputeView>,
    pub stall: Option<StallView>,
    pub moved_on: bool,
    pub laurels: Vec<Laurel>,
    /// It came from an export without its written cards, and cannot go on.
    pub lacks_secrets: bool,
    /// For a seat, its own; for an official, everybody's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub desk: Option<WritingDesk>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Latecomer {
    pub seat: usize,
    pub name: Name,
}

/// Null on an empty square.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct StandingBid(pub Option<Bid>);

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct CourtierView {
    pub seat: usize,
    pub name: Name,
    #[serde(flatten)]
    pub purse: Coins,
    #[serde(flatten)]
    pub sheet: Sheet,
    pub exiled: bool,
    pub must_write: bool,
    pub fate: Option<Fate>,
    /// How many cards they have handed in, until the start.
    pub penned: usize,
    pub poem: Arc<Vec<PoemLine>>,
    /// One for each line that they have left in this verse; for an exile, in the next.
    pub endings: Vec<Ending>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct CapriceView {
    pub asker: SeatId,
    #[serde(rename = "final")]
    pub is_final: bool,
    /// Whether bids may still be forsworn.
    pub open: bool,
    pub held: Vec<SeatId>,
    pub forsworn: Vec<SeatId>,
    /// The game time until which a player's roll waits for the bidders.
    pub until: Option<Millis>,
    pub length: Millis,
    pub paused: bool,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct DisputeView {
    pub author: SeatId,
    /// From 1, through the whole poem.
    pub line: usize,
    /// The claims of that line that may be vetoed, from 0.
    pub open: Vec<usize>,
    pub votes: Vec<Vote>,
    pub needed: usize,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct StallView {
    pub votes: Vec<SeatId>,
    pub needed: usize,
}

/// What only those who act need.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct WritingDesk {
    pub offers: BTreeMap<SeatId, Offers>,
    /// First lines written in exile, which the table hears when the next scene opens.
    pub early_lines: BTreeMap<SeatId, Draft>,
    pub figures: Vec<(Figure, Column)>,
    pub claims_limit: usize,
    pub cards_each: usize,
}

impl RhetoricView {
    pub fn of(game: &Rhetoric, viewer: &Viewer) -> Self {
        let form = game.options.form;
        let players = game.courtiers.iter().enumerate();
        Self {
            status: game.status,
            winners: game.consort.iter().cloned().collect(),
            options: game.options.clone(),
            queen: game.options.queen.styling(),
            temper: game.temper(),
            scene: game.scene,
            verses: (1..=form.endgame()).map(|scene| form.lines_in(scene)).collect(),
            phase: (game.status == Status::Playing).then_some(game.phase),
            setter: game.setter.clone(),
            matter: game.matter.clone(),
            turn: game.turn.clone(),
            awaited: game.awaited().into_iter().map(|courtier| courtier.id.clone()).collect(),
            players: players
                .map(|(seat, courtier)| (courtier.id.clone(), game.courtier_view(seat, courtier)))
                .collect(),
            wings: (game.courtiers.len()..)
                .zip(&game.wings)
                .map(|(seat, waiting)| (waiting.id.clone(), Latecomer { seat, name: waiting.name.clone() }))
                .collect(),
            board: Square::ALL
                .into_iter()
                .map(|square| (square, StandingBid(game.board.get(&square).cloned())))
                .collect(),
            outcomes: Outcome::all().collect(),
            last_roll: game.last_roll.clone(),
            caprice: game.caprice.as_ref().map(|caprice| CapriceView {
                asker: caprice.asker.clone(),
                is_final: caprice.is_final,
                open: caprice.is_chance_open,
                held: caprice.held.iter().cloned().collect(),
                forsworn: caprice.forsworn.iter().cloned().collect(),
                until: game.roll_waits_until(),
                length: FORSWEARING_WAIT,
                paused: caprice.wait == Wait::Paused && game.awaited_bidders().next().is_some(),
            }),
            spread: game.spread.clone(),
            dispute: game.open_dispute().map(|(dispute, claims)| DisputeView {
                author: dispute.author.clone(),
                line: dispute.line,
                open: (0..claims.len()).filter(|index| claims[*index].stands_as_made()).collect(),
                votes: dispute.votes.clone(),
                needed: game.votes_needed(),
            }),
            stall: game
                .is_stalled()
                .then(|| StallView { votes: game.impatient.iter().cloned().collect(), needed: game.majority() }),
            moved_on: game.is_moved_on,
            laurels: game.laurels.clone(),
            lacks_secrets: game.lacks_cards && game.status != Status::Finished,
            desk: (*viewer != Viewer::Public).then(|| game.desk_for(viewer)),
        }
    }
}

impl Rhetoric {
    fn courtier_view(&self, seat: usize, courtier: &Courtier) -> CourtierView {
        let is_ahead = courtier.early_line.is_some() || self.may_write_ahead(courtier).is_some();
        let (scene, written) = match is_ahead {
            true => (self.scene.saturating_add(1), usize::from(courtier.early_line.is_some())),
            false => (self.scene, courtier.lines_in(self.scene)),
        };
        let lines = if self.status == Status::Playing { written..self.options.form.lines_in(scene) } else { 0..0 };
        CourtierView {
            seat,
            name: courtier.name.clone(),
            purse: courtier.purse,
            sheet: courtier.sheet,
            exiled: courtier.is_exiled(),
            must_write: self.must_write(courtier),
            fate: self.fate_of(courtier),
            penned: if self.status == Status::Setup { self.deck.written_by(seat) } else { 0 },
            poem: courtier.poem.clone(),
            endings: lines.map(|line| self.ending(courtier, scene, line)).collect(),
        }
    }

    fn desk_for(&self, viewer: &Viewer) -> WritingDesk {
        let is_theirs = |courtier: &&Courtier| !matches!(viewer, Viewer::Seat(seat) if *seat != courtier.id);
        let theirs = || self.courtiers.iter().filter(is_theirs);
        WritingDesk {
            offers: theirs().map(|courtier| (courtier.id.clone(), self.offers(courtier))).collect(),
            early_lines: theirs().filter_map(|own| Some((own.id.clone(), own.early_line.clone()?))).collect(),
            figures: Figure::CHART.into_iter().map(|figure| (figure, figure.column())).collect(),
            claims_limit: CLAIMS_LIMIT,
            cards_each: CARDS_EACH,
        }
    }
}
