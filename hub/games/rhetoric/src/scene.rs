//! How a scene opens and how it ends.

use adjudicator_engine::{Prose, Refusal, Ruled, SeatId};

use super::figure::Column;
use super::options::CardSource;
use super::purse::Coins;
use super::state::{Courtier, Phase};
use super::{Decision, Event};

impl Decision<'_, '_> {
    pub fn start(&mut self) -> Ruled {
        self.emit(Event::Started)?;
        if self.game.options.cards != CardSource::Paper {
            self.deal_up_to(2 * self.game.courtiers.len())?;
        }
        self.open_scene(1)
    }

    fn open_scene(&mut self, scene: u8) -> Ruled {
        let setter = self.game.exiles.first().or(self.game.oldest().map(|oldest| &oldest.id)).cloned();
        let setter = setter.ok_or_else(|| Refusal::new("no-player", "This game has no players."))?;
        self.admit_the_wings()?;
        self.emit(Event::SceneOpened { scene, setter })?;

        let courtiers = self.game.courtiers.clone();
        courtiers.iter().try_for_each(|courtier| self.endow(courtier))?;
        for courtier in courtiers {
            courtier.early_line.map_or(Ok(()), |line| self.play_line(&courtier.id, line))?;
        }
        Ok(())
    }

    pub fn endow(&mut self, Courtier { id, sheet, .. }: &Courtier) -> Ruled {
        let pays_artifice = self.game.is_endgame() || self.game.options.artifice_income;
        let coins = Coins { low: sheet.nature, high: if pays_artifice { sheet.artifice } else { 0 } };
        if coins.is_empty() { Ok(()) } else { self.emit(Event::Endowed { player: id.clone(), coins }) }
    }

    pub fn set_scene(&mut self, text: &Prose) -> Ruled {
        if self.is_from_player() {
            self.wait_for(self.game.setter.clone().as_ref(), &self.named_courtier()?.id, "scene to set")?;
        }
        if text.is_blank() {
            return Err(Refusal::new("blank-text", "A scene needs some words."));
        }
        self.emit(Event::SceneSet { text: text.clone() })
    }

    pub fn open_debate_when_ready(&mut self) -> Ruled {
        let game = &self.game;
        let is_ready = game.is_in(Phase::Opening)
            && game.courtiers.iter().all(|courtier| courtier.lines_in(game.scene) > 0)
            && game.next_to_pick().is_none();
        match game.courtiers.first().filter(|_| is_ready) {
            Some(head) => self.emit(Event::DebateOpened { player: head.id.clone() }),
            None => Ok(()),
        }
    }

    pub fn win_scene(&mut self, player: SeatId) -> Ruled {
        self.emit(if self.game.is_endgame() {
            Event::Ended { consort: Some(player) }
        } else {
            Event::SceneWon { player }
        })
    }

    pub fn reward(&mut self, point: Column) -> Ruled {
        let player = self.named_courtier()?.id;
        self.in_phase(Phase::Reward)?;
        let winner = self.game.laurels.last().map(|laurel| laurel.player.clone());
        self.wait_for(winner.as_ref(), &player, "point to choose")?;
        self.emit(Event::Rewarded { player, point })?;
        self.open_scene(self.game.scene.saturating_add(1))
    }

    pub fn finish(&mut self) -> Ruled {
        let consort = self.context.player.map(|id| self.courtier(id)).transpose()?;
        self.emit(Event::Ended { consort: consort.map(|consort| consort.id) })
    }
}
