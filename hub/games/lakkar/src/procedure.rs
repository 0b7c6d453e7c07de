//! Procedural scenes: the cast draw cards to match a target, not knowing how close a match the moderator's token asks for.

use std::collections::BTreeMap;

use adjudicator_engine::{Name, Refusal, Ruled, SeatId, Secret, wrong_phase};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::cards::Card;
use super::hand::Token;
use super::scene::{Mode, Scene};
use super::state::{Lakkar, moderator};
use super::{Decision, Event};

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Procedure {
    /// Null with a real deck.
    pub target: Option<Card>,
    pub spent: BTreeMap<SeatId, Token>,
    pub draws: Vec<DrawnCard>,
    /// The moderator's token, once it is shown.
    pub opposition: Option<Token>,
    pub success: Option<bool>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct DrawnCard {
    pub player: SeatId,
    pub card: Card,
    /// The moderator's tokens that it would overcome, hardest first.
    pub beats: Vec<Token>,
    /// Whether a red token has knocked it out.
    pub out: bool,
    #[serde(skip)]
    pub token: Option<Token>,
}

impl Procedure {
    pub fn against(target: Option<Card>) -> Self {
        Self { target, spent: BTreeMap::new(), draws: vec![], opposition: None, success: None }
    }

    fn standing(&self) -> impl Iterator<Item = &DrawnCard> {
        self.draws.iter().filter(|drawn| !drawn.out)
    }

    /// By value, then suit, then colour, so that the choice says nothing of the moderator's token.
    fn best_match(&self) -> Option<Card> {
        let matches = self.standing().filter_map(|drawn| Some((*drawn.beats.first()?, drawn)));
        matches.min_by_key(|(hardest, drawn)| (*hardest, std::cmp::Reverse(drawn.beats.len()))).map(|(_, it)| it.card)
    }

    fn has_face_card(&self, player: &SeatId) -> bool {
        self.draws.iter().any(|drawn| drawn.player == *player && drawn.token.is_some() && drawn.card.is_face())
    }
}

impl Lakkar {
    /// The players in the scene who have yet to spend a token.
    pub fn yet_to_spend<'a>(&'a self, scene: &'a Scene) -> impl Iterator<Item = &'a SeatId> {
        let has_spent = |id: &SeatId| scene.procedure.as_ref().is_none_or(|it| it.spent.contains_key(id));
        scene.cast.iter().filter(move |id| self.player(id).is_some_and(|it| !it.is_away) && !has_spent(id))
    }
}

impl Decision<'_, '_> {
    fn procedural_scene(&self) -> Result<Scene, Refusal> {
        Some(self.scene()?)
            .filter(|it| it.mode == Mode::Procedural)
            .ok_or_else(|| wrong_phase("This scene is dramatic."))
    }

    fn procedure(&self) -> Result<Procedure, Refusal> {
        self.procedural_scene()?.procedure.ok_or_else(|| wrong_phase("The moderator spends a token first."))
    }

    pub fn oppose(&mut self, difficulty: Token, real_deck: bool) -> Ruled {
        if self.procedural_scene()?.procedure.is_some() {
            return Err(Refusal::new("too-late", "The moderator has spent a token on this scene."));
        }
        let target = (!real_deck).then(|| Card::deal(&[], self.context));
        // Kept, or undoing a correction of the moderator's tokens would be refused only for the one that was spent.
        let is_spent = self.context.keep((!self.game.hand(&moderator()).has(difficulty)).into()) != 0;
        // Not open to overruling: the log would say so to clerks, and so give the token away.
        if is_spent {
            return Err(Refusal::new("bad-tokens", format!("The moderator has spent the {difficulty} token.")));
        }
        self.emit(Event::Opposed { difficulty: Some(Secret(difficulty)), target })
    }

    pub fn needs_part_in_procedure(&self, player: &SeatId) -> Ruled {
        self.procedure()?;
        match self.scene()?.cast.contains(player) {
            true => Ok(()),
            false => Err(Refusal::new("cannot-draw", format!("{} is not in this scene.", self.game.name(player)))),
        }
    }

    pub fn spend(&mut self, token: Token) -> Ruled {
        let player = self.named_player()?;
        self.needs_part_in_procedure(&player)?;
        if self.procedure()?.spent.contains_key(&player) {
            return Err(Refusal::new("too-late", format!("{} has spent a token on this.", self.game.name(&player))));
        }
        self.needs_token(&player, token)?;
        self.emit(Event::Spent { player: player.clone(), token })?;
        self.draw(&player, Some(token))?;
        match token {
            Token::Green => self.draw(&player, Some(token)),
            Token::Yellow => Ok(()),
            Token::Red => self.procedure()?.best_match().map_or(Ok(()), |card| self.emit(Event::KnockedOut { card })),
        }
    }

    /// With a real deck, the table does this.
    pub fn draw(&mut self, player: &SeatId, token: Option<Token>) -> Ruled {
        let Procedure { target: Some(target), draws, .. } = self.procedure()? else { return Ok(()) };
        let dealt: Vec<_> = draws.iter().map(|drawn| drawn.card).chain([target]).collect();
        let card = Card::deal(&dealt, self.context);
        self.emit(Event::Drew { player: player.clone(), card, token })
    }

    pub fn reveal(&mut self, success: Option<bool>) -> Ruled {
        let (scene, procedure) = (self.scene()?, self.procedure()?);
        let opposition =
            self.game.secrets.difficulty.ok_or_else(|| wrong_phase("The moderator spends a token first."))?;
        let awaited: Vec<_> = self.game.yet_to_spend(&scene).cloned().collect();
        if !awaited.is_empty() {
            self.object("waiting", format!("A token is still to come from {}.", self.game.names(&awaited)))?;
        }
        let success = match (procedure.target, success) {
            (None, Some(success)) => success,
            (Some(_), None) => procedure.standing().any(|drawn| drawn.beats.contains(&opposition)),
            _ => return Err(Refusal::new("bad-outcome", "`success` is given with a real deck, and only then.")),
        };
        self.emit(Event::Revealed { opposition, success })?;
        for (player, token) in procedure.spent.iter().filter(|(player, _)| procedure.has_face_card(player)) {
            let name = match token {
                Token::Green => "An edge",
                Token::Yellow => continue,
                Token::Red => "A price to pay",
            };
            let name = Name::known(format!("{name} from episode {}, scene {}", self.game.episodes.len(), scene.number));
            self.add_thread(Some(player.clone()), *token == Token::Green, name, None)?;
        }
        self.emit(Event::SceneEnded)
    }
}
