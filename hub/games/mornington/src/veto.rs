//! Peppers, presses and challenges.

use adjudicator_engine::{Lamp, Millis, Refusal, Ruled, SeatId, Status};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::invention::{Rule, RuleNumber, RuleStatus};
use super::{Decision, Event, Mornington};

/// Presses this soon after a veto or a challenge are part of the same outcry.
const OUTCRY: Millis = Millis::seconds(2);

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct LastVeto {
    pub rule: RuleNumber,
    pub player: SeatId,
    pub at: Millis,
    #[serde(skip)]
    pressed_at: Millis,
}

/// A press with no window open, waiting for the Adjudicator.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Challenge {
    pub player: SeatId,
    /// The adopted rule that the player named, if any.
    pub rule: Option<RuleNumber>,
    pub at: Millis,
}

impl Mornington {
    /// What a veto that names no rule is aimed at, newest first.
    pub fn open_to<'a>(&'a self, player: &'a SeatId) -> impl Iterator<Item = &'a Rule> {
        self.rules.open().rev().filter(move |rule| rule.player != *player)
    }

    /// Who made the veto that a press belongs to. One that names another rule does not belong to the latest.
    fn same_veto_by(&self, named: Option<RuleNumber>, pressed_at: Millis) -> Option<&SeatId> {
        let latest = self.last_veto.as_ref().filter(|veto| pressed_at < veto.pressed_at + OUTCRY)?;
        match named {
            Some(rule) => self.rule(rule)?.vetoed_by.as_ref(),
            None => Some(&latest.player),
        }
    }

    pub fn has_pepper(&self, player: &SeatId) -> bool {
        self.players.get(player).is_some_and(|player| player.purse.peppers > 0)
    }

    pub fn lamp(&self, player: &SeatId) -> Lamp {
        let ready = self.has_pepper(player) && self.status != Status::Finished;
        match &self.last_veto {
            _ if ready && self.open_to(player).next().is_some() => Lamp::Open,
            Some(veto) if veto.player == *player => Lamp::Won { at: veto.at, ready },
            _ if ready => Lamp::Ready,
            _ => Lamp::Dark,
        }
    }

    pub fn take_veto(&mut self, rule: RuleNumber, player: &SeatId, pressed_at: Millis, now: Millis) {
        self.close_rule(rule, RuleStatus::Vetoed, now);
        self.with_rule(rule, |rule| rule.vetoed_by = Some(player.clone()));
        self.challenges.retain(|challenge| challenge.player != *player && challenge.rule != Some(rule));
        self.last_veto = Some(LastVeto { rule, player: player.clone(), at: now, pressed_at });
    }

    pub fn take_challenge(&mut self, player: &SeatId, rule: Option<RuleNumber>, at: Millis) {
        self.challenges.retain(|challenge| challenge.player != *player);
        self.challenges.push(Challenge { player: player.clone(), rule, at });
    }
}

fn nothing_to_veto() -> Refusal {
    Refusal::new("nothing-to-veto", "There is no such rule left to veto.")
}

impl Decision<'_, '_> {
    /// A pepper handed to the Adjudicator, who thereby confirms a late veto too.
    pub fn veto(&mut self, rule: Option<RuleNumber>) -> Ruled {
        let player = self.active_player()?;
        match rule.or_else(|| self.game.open_to(&player).next().map(|rule| rule.number)) {
            Some(rule) => self.spend_pepper(player, rule, self.context.now),
            None => self.context.object(nothing_to_veto()),
        }
    }

    /// A button, a pad or a player's phone.
    pub fn press(&mut self, named: Option<RuleNumber>) -> Ruled {
        let player = self.named_player()?;
        self.in_play()?;
        self.still_in(&player)?;
        let pressed_at = self.context.pressed_at();
        if let Some(first) = self.game.same_veto_by(named, pressed_at) {
            let detail = format!("{} has made that veto. This press costs nothing.", self.game.name(first));
            return Err(Refusal::new("same-veto", detail));
        }
        self.check_pepper(&player)?;

        let in_time = self.game.open_to(&player).find(|rule| rule.opened_at <= pressed_at).map(|rule| rule.number);
        match named.or(in_time) {
            Some(rule) if self.game.rule(rule).is_some_and(|rule| rule.status == RuleStatus::Adopted) => {
                self.check_not_own(&player, rule)?;
                self.challenge(player, Some(rule), pressed_at)
            }
            Some(rule) => self.spend_pepper(player, rule, pressed_at),
            None if self.game.open_to(&player).next().is_some() => {
                Err(Refusal::new("pressed-early", "That button was already down when the window opened."))
            }
            None => {
                let own = self.game.open_rule_of(&player).map(|rule| rule.number);
                own.map(|own| self.check_not_own(&player, own)).transpose()?;
                self.challenge(player, None, pressed_at)
            }
        }
    }

    fn challenge(&mut self, player: SeatId, rule: Option<RuleNumber>, pressed_at: Millis) -> Ruled {
        let is_same = |challenge: &&Challenge| {
            challenge.rule == rule && (challenge.player == player || pressed_at < challenge.at + OUTCRY)
        };
        if let Some(first) = self.game.challenges.iter().find(is_same) {
            let detail = format!("The Adjudicator already has a challenge from {}.", self.game.name(&first.player));
            return Err(Refusal::new("same-veto", detail));
        }
        self.emit(Event::Challenged { player, rule, pressed_at })
    }

    fn check_pepper(&mut self, player: &SeatId) -> Ruled {
        match self.game.has_pepper(player) {
            true => Ok(()),
            false => self.object("no-pepper", format!("{} has no pepper.", self.game.name(player))),
        }
    }

    fn check_not_own(&mut self, player: &SeatId, rule: RuleNumber) -> Ruled {
        match self.known_rule(rule)?.player == *player {
            true => self.object("own-rule", "Nobody vetoes their own rule."),
            false => Ok(()),
        }
    }

    fn spend_pepper(&mut self, player: SeatId, rule: RuleNumber, pressed_at: Millis) -> Ruled {
        self.check_not_house_rule(rule)?;
        let Some(proposer) = self.game.rule(rule).filter(|rule| rule.stands()).map(|rule| rule.player.clone()) else {
            return self.context.object(nothing_to_veto());
        };
        self.check_not_own(&player, rule)?;
        self.check_pepper(&player)?;
        let pepper = self.game.has_pepper(&player);
        // A fallen proposer's fruit goes to the bank, and so does this.
        let is_in = self.game.players.get(&proposer).is_some_and(|proposer| !proposer.is_out());
        let pepper_to = (pepper && is_in && self.game.options.pepper_to_proposer).then_some(proposer);
        self.emit(Event::Vetoed { rule, player, pepper, pepper_to, pressed_at })?;
        self.lapse_at_veto()
    }

    fn pending_challenge(&mut self, player: &SeatId) -> Result<Option<Challenge>, Refusal> {
        let challenge = self.game.challenges.iter().find(|challenge| challenge.player == *player).cloned();
        if challenge.is_none() {
            self.object("no-challenge", format!("{} has no challenge waiting.", self.game.name(player)))?;
        }
        Ok(challenge)
    }

    pub fn uphold(&mut self, rule: Option<RuleNumber>, proposer: Option<&SeatId>) -> Ruled {
        let player = self.active_player()?;
        let challenge = self.pending_challenge(&player)?;
        let rule = match (rule, proposer, challenge.and_then(|challenge| challenge.rule)) {
            (None, Some(proposer), _) => self.open_rule(self.known_player(proposer)?, false, None)?,
            (Some(rule), None, _) | (None, None, Some(rule)) => rule,
            _ => {
                return Err(Refusal::new(
                    "nothing-to-veto",
                    "Name either the `rule`, or the `proposer` of one only spoken.",
                ));
            }
        };
        self.spend_pepper(player, rule, self.context.now)
    }

    pub fn dismiss(&mut self) -> Ruled {
        let player = self.named_player()?;
        match self.pending_challenge(&player)? {
            Some(_) => self.emit(Event::ChallengeDismissed { player }),
            None => Ok(()),
        }
    }
}
