/// Declares a game's `Decision`: one command as it is being decided. The game adds each of its rules as a method.
///
/// This is a macro because a crate can add methods only to its own types.
#[macro_export]
macro_rules! decision {
    ($game:ty) => {
        pub(crate) struct Decision<'a, 'b> {
            /// A scratch copy, with the events so far applied.
            pub game: $game,
            pub context: &'a mut $crate::Context<'b>,
            events: Vec<<$game as $crate::Game>::Event>,
        }

        impl<'a, 'b> Decision<'a, 'b> {
            pub fn new(game: &$game, context: &'a mut $crate::Context<'b>) -> Self {
                Self { game: game.clone(), context, events: vec![] }
            }

            pub fn emit(&mut self, event: <$game as $crate::Game>::Event) -> $crate::Ruled {
                let stamp = $crate::Stamp { at: self.context.now, ..Default::default() };
                $crate::Game::apply(&mut self.game, &event, stamp);
                self.events.push(event);
                Ok(())
            }

            /// Refuses, unless the command overrules.
            pub fn object(&mut self, code: &'static str, detail: impl Into<String>) -> $crate::Ruled {
                self.context.object($crate::Refusal::new(code, detail))
            }

            /// From the player, or their scribe.
            pub fn is_from_player(&self) -> bool {
                matches!(self.context.actor.role, $crate::Role::Player | $crate::Role::Scribe)
            }
        }
    };
}
