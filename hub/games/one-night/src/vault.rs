//! Every secret of a game. The deck has no order to keep: a card is drawn by lot from those that are nowhere else.

use adjudicator_engine::{Ruled, Secret, Secrets};
use imbl::OrdMap;

use super::card::Card;
use super::map::Province;
use super::opening::Workshop;
use super::piece::{Colour, UnitId};
use super::side::{Pair, Side};
use super::stash::{SlotId, Stashed};
use super::view::{OneNightView, Sight};
use super::{Decision, Event, OneNight};

#[derive(Clone, Debug, Default)]
pub struct Vault {
    pub workshops: Pair<Option<Workshop>>,
    pub places: Pair<Option<[Province; 6]>>,
    pub hands: Pair<Vec<Card>>,
    pub stashed: OrdMap<SlotId, Stashed>,
    pub cores: OrdMap<UnitId, Cores>,
    /// Set in a game that was exported before its end, which can be looked at and not played.
    pub is_incomplete: bool,
}

#[derive(Clone, Debug)]
pub struct Cores {
    /// Those not yet in play, the outermost first.
    pub colours: Vec<Colour>,
    /// Who recruited the piece. Nobody knows one that was shuffled.
    pub known_to: Option<Side>,
}

impl Vault {
    /// An event's secret, if the log still has it.
    pub fn receive<T: Clone>(&mut self, hidden: &Option<Secret<T>>) -> Option<T> {
        self.is_incomplete |= hidden.is_none();
        hidden.clone().map(|secret| secret.0)
    }
}

impl Secrets for OneNight {
    const TURNS_ON_SECRETS: bool = true;

    /// A drawn card shows one that the opponent does not hold, and a stash that does not fire shows that it has no trap
    /// for that moment.
    fn shows_secret(&self, event: &Event) -> bool {
        use Event::*;
        match event {
            Drew { .. } | Discarded { .. } | Played(_) | HandShown { .. } | Transformed { .. } | Ended(_) => true,
            StashShown { .. } | StashLost { .. } | Lulled => true,
            Attacked { .. } | Fought(_) | Doomed { .. } | CombatEnded => {
                self.players.0.iter().flat_map(|player| &player.stash).any(|slot| slot.shown.is_none())
            }
            _ => false,
        }
    }

    fn lacks_secrets(&self) -> bool {
        self.vault.is_incomplete
    }

    fn view_in_hindsight(&self) -> OneNightView {
        self.in_sight(Sight::All)
    }
}

impl OneNight {
    fn deck(&self) -> Vec<Card> {
        let mut elsewhere = [self.vault.hands.0.concat(), self.discards.clone()].concat();
        elsewhere.extend(self.vault.stashed.values().map(|stashed| stashed.card));
        elsewhere.extend(self.pile.iter().map(|played| played.card));
        elsewhere.sort_unstable();
        Card::all().filter(|card| elsewhere.binary_search(card).is_err()).collect()
    }
}

impl Decision<'_, '_> {
    pub fn by_lot<T>(&mut self, things: &mut Vec<T>) -> Option<T> {
        let lot = (!things.is_empty()).then(|| self.context.lot(things.len() as u32))?;
        Some(things.remove((lot as usize).clamp(1, things.len()) - 1))
    }

    /// Draws as many of them as there are to draw.
    pub fn draw(&mut self, side: Side, wanted: usize) -> Ruled {
        let mut deck = self.game.deck();
        let cards: Vec<_> = (0..wanted).map_while(|_| self.by_lot(&mut deck)).collect();
        let count = cards.len();
        if count > 0 {
            self.emit(Event::Drew { side, count: count as u8, hidden: Some(Secret(cards)) })?;
        }
        if count == wanted || self.game.discards.is_empty() {
            return Ok(());
        }
        self.emit(Event::Reshuffled)?;
        self.draw(side, wanted - count)
    }
}
