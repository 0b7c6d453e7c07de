//! A sentence for each event. The Queen's pronoun is never a subject, so that no verb has to agree with it.

use adjudicator_engine::{Narration, SeatId, Sentence, listed};

use super::claim_veto::Remedy;
use super::exile::Downfall;
use super::figure::Figure;
use super::purse::Coins;
use super::queen::Styling;
use super::square::Dice;
use super::{Event, Rhetoric};

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Narration for Rhetoric {
    fn narrate(&self, event: &Event) -> Option<Sentence> {
        let Styling { name: queen, their, .. } = self.options.queen.styling();
        let about = |kind, player: &SeatId, deed: String| {
            Sentence::new(kind, format!("{} {deed}", self.name(player))).about(player)
        };
        let by_queen = |kind, deed: String| Sentence::new(kind, format!("{} {deed}", capitalised(&queen)));
        Some(match event {
            Event::Configured { .. } => Sentence::new("options", "The options are changed.").for_officials(),
            Event::Renamed { .. } => return None,
            Event::Joined { player, name } => {
                Sentence::new("seat", format!("{name} arrives at the palace.")).about(player)
            }
            Event::Entered { player, .. } => about("seat", player, format!("is presented to {queen}.")),
            Event::HandedOver { player, name } => about("seat", player, format!("hands their seat to {name}.")),
            Event::Corrected { player, purse, sheet } => {
                let deed =
                    format!("is put right: {purse}, with {} Nature and {} Artifice.", sheet.nature, sheet.artifice);
                about("record", player, deed)
            }

            Event::Penned { player, .. } => about("cards", player, "hands in rhyme cards.".into()),
            Event::Started => by_queen("start", format!("takes {their} throne.")),
            Event::Picked { player, card, .. } => {
                let card = self.spread.iter().find(|on_table| on_table.id == *card)?;
                about("move", player, format!("takes the card “{}”.", card.face))
            }
            Event::SceneOpened { scene, setter } => {
                let text = format!("{} opens, and {} sets it.", self.scene_name(*scene), self.name(setter));
                Sentence::new("scene", text).about(setter)
            }
            Event::SceneSet { text } => Sentence::new("matter", format!("The matter before {queen}: {text}")),
            Event::Endowed { player, coins } => about("move", player, format!("begins with {coins}.")),
            Event::Wrote { player, text, claims, .. } => {
                let line = text.as_ref().map_or("a line on paper.".into(), |text| format!("“{text}”"));
                let claims = match listed(claims.iter().map(|claim| claim.figure.to_string()), "").as_str() {
                    "" => String::new(),
                    figures => format!(" Claimed: {figures}."),
                };
                about("line", player, format!("writes {line}{claims}"))
            }
            Event::WroteEarly { player, .. } => about("move", player, "begins the next verse in exile.".into()),
            Event::Reworded { player, line, text } => about("record", player, format!("mends line {line}: “{text}”")),
            Event::DebateOpened { player } => about("move", player, "opens the debate.".into()),

            Event::Bid { player, square, currency, amount } => {
                let beaten = self.board.get(square).filter(|bid| bid.player != *player);
                let beaten = beaten.map(|bid| format!(", and ousts {}", self.name(&bid.player))).unwrap_or_default();
                about("bid", player, format!("bids {} on {square}{beaten}.", Coins::of(*currency, *amount)))
            }
            Event::Rolled { player, dice, is_final } => {
                let deed = match (self.caprice.is_some(), is_final) {
                    (true, _) => "rolls again".into(),
                    (false, true) => format!("asks {queen} for the final decision"),
                    (false, false) => format!("beseeks {queen}"),
                };
                let kind = if dice.square().is_some() { "roll" } else { "caprice" };
                about(kind, player, format!("{deed}: {}", self.reading_of(*dice)))
            }
            Event::Favoured { player, coins } => {
                by_queen("favour", format!("favours {} with {coins}.", self.name(player))).about(player)
            }
            Event::Held { player } => about("move", player, "holds firm.".into()),
            Event::Forswore { player, square } => about("forswear", player, format!("forswears {square}.")),
            Event::WaitExpired => by_queen("move", "will wait no longer.".into()),
            Event::WaitInterrupted => Sentence::new("record", "The hub has restarted, so the countdown is paused."),
            Event::Spurned { player, square, must_write } => {
                let penance = if *must_write { ", and must write next turn" } else { "" };
                about("struck", player, format!("loses {square} to {their} displeasure{penance}."))
            }
            Event::Exiled { player, cause } => {
                let deed = match (self.is_endgame(), cause) {
                    (false, Downfall::Want) => "has nothing left, and goes into exile.".into(),
                    (false, Downfall::Caprice) => format!("is exiled by {queen}."),
                    (true, Downfall::Want) => "has nothing left, and flees the realm for ever.".into(),
                    (true, Downfall::Caprice) => "is executed for treason.".into(),
                };
                about("fall", player, deed)
            }

            Event::Objected { player, claim, remedy } => {
                let dispute = self.dispute.as_ref()?;
                let figure = self.figure_claimed(&dispute.author, dispute.line, *claim)?;
                let verb = if *remedy == Remedy::Strike { "strike" } else { "move" };
                about(
                    "objection",
                    player,
                    format!("votes to {verb} {}’s claim to {figure}.", self.name(&dispute.author)),
                )
            }
            Event::ClaimVetoed { player, line, claim, column, .. } => {
                let figure = self.figure_claimed(player, *line, *claim)?;
                let fate = column.map_or("is struck".into(), |column| format!("is moved to {column}"));
                Sentence::new("veto", format!("{}’s claim to {figure} {fate}.", self.name(player))).about(player)
            }
            Event::Urged { player } => about("move", player, "asks to move things on.".into()),
            Event::MovedOn => by_queen(
                "scene",
                "tires of talk. Verses must be finished, and then anybody may ask for a decision.".into(),
            ),

            Event::SceneWon { player } => about("adopted", player, format!("wins scene {}.", self.scene)),
            Event::Rewarded { player, point } => about("reward", player, format!("takes a point of {point}.")),
            Event::Ended { consort: Some(player) } => {
                about("victory", player, format!("wins {their} hand, and is Consort."))
            }
            Event::Ended { consort: None } => {
                by_queen("victory", format!("dismisses {their} court, and marries nobody."))
            }

            Event::Dealt { .. }
            | Event::Turned { .. }
            | Event::TurnPassed { .. }
            | Event::Angered { .. }
            | Event::WaitResumed { .. }
            | Event::Calmed => return None,
        })
    }
}

impl Rhetoric {
    pub fn scene_name(&self, scene: u8) -> String {
        if scene >= self.options.form.endgame() { "The endgame".into() } else { format!("Scene {scene}") }
    }

    fn reading_of(&self, dice: Dice) -> String {
        match dice.square() {
            None => format!("{}, Caprice!", dice.total()),
            Some(square) if self.board.contains_key(&square) => format!("{}, {square}.", dice.total()),
            Some(square) => format!("{}, {square}, where nobody has bid.", dice.total()),
        }
    }

    fn figure_claimed(&self, author: &SeatId, line: usize, claim: usize) -> Option<Figure> {
        Some(self.courtier(author)?.poem.get(line.checked_sub(1)?)?.claims.get(claim)?.figure)
    }
}
