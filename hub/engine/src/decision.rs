//! Deciding one command of any game. Each game adds its own rules as methods.

use crate::{Context, Game, Refusal, Role, Stamp};

pub(crate) struct Decision<'a, 'b, G: Game> {
    /// A scratch copy, with the events so far applied.
    pub game: G,
    pub context: &'a mut Context<'b>,
    events: Vec<G::Event>,
}

impl<'a, 'b, G: Game> Decision<'a, 'b, G> {
    pub fn new(game: &G, context: &'a mut Context<'b>) -> Self {
        Self { game: game.clone(), context, events: vec![] }
    }

    pub fn emit(&mut self, event: G::Event) -> Result<(), Refusal> {
        self.game.apply(&event, Stamp { at: self.context.now, ..Stamp::default() });
        self.events.push(event);
        Ok(())
    }

    /// Refuses, unless the command overrules.
    pub fn object(&mut self, code: &'static str, detail: impl Into<String>) -> Result<(), Refusal> {
        self.context.object(Refusal::new(code, detail))
    }

    pub fn is_from_player(&self) -> bool {
        self.context.actor.role == Role::Player
    }

    pub fn into_events(self) -> Vec<G::Event> {
        self.events
    }
}
