//! What a participant may do now. Each move is tried on a copy of the game, so no rule is written twice.

use adjudicator_engine::{Actor, Circumstances, Context, Game, GameCommand, Role, SeatId, Secret};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::benny::Boon;
use super::episode::Phase;
use super::hand::Token;
use super::scene::{Fee, Mode};
use super::{Command, Lakkar};

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct LakkarOffers {
    /// Commands that would be accepted as they stand.
    pub moves: Vec<Command>,
    pub call: bool,
    /// The kinds of scene that they could call without being in it.
    pub call_from_outside: Vec<Mode>,
    pub recast: bool,
    /// The characters on whose behalf they may name a petition.
    pub petitioners: Vec<SeatId>,
    /// Whom they are to rank.
    pub ballot: Vec<SeatId>,
    /// The characters from whom they have no want as yet.
    pub wants_nothing_from: Vec<SeatId>,
}

impl Lakkar {
    pub fn actor_for(&self, participant: &SeatId) -> Actor {
        self.player(participant).map_or_else(|| Actor::new(Role::Adjudicator), |it| Actor::player(it.id.clone()))
    }

    fn accepts(&self, actor: &Actor, command: &Command) -> bool {
        let world = Circumstances::default();
        command.is_permitted_to(actor.role)
            && self.decide(command, &mut Context::live(actor, actor.seat.as_ref(), false, &world)).is_ok()
    }

    pub fn offers(&self, who: &SeatId) -> LakkarOffers {
        let (actor, hand, phase) = (self.actor_for(who), self.hand(who), self.phase());
        let is_moderator = actor.seat.is_none();
        let cast = self.scene.as_ref().map(|scene| &scene.cast[..]).unwrap_or_default();
        let may_petition = |petitioner: &&SeatId| {
            let petition =
                |granter: &SeatId| Command::Petition { petitioner: (*petitioner).clone(), granter: granter.clone() };
            cast.iter().any(|granter| self.accepts(&actor, &petition(granter)))
        };
        let affordable = [(Mode::Dramatic, hand.drama > 0), (Mode::Procedural, hand.has(Token::Green))];
        let is_voter = phase == Phase::Vote && !self.cannot_go_on() && self.voters().any(|voter| voter == *who);
        let characters = self.players.iter().map(|player| &player.id).chain(self.cell.recurring.keys());
        LakkarOffers {
            moves: self.conceivable_moves(who).into_iter().filter(|it| self.accepts(&actor, it)).collect(),
            call: self.accepts(&actor, &Command::Pass {}),
            call_from_outside: affordable
                .into_iter()
                .filter(|(_, can)| *can || is_moderator)
                .map(|(it, _)| it)
                .collect(),
            recast: self.accepts(&actor, &Command::Recast { cast: cast.into() }),
            petitioners: cast.iter().filter(may_petition).cloned().collect(),
            ballot: if is_voter { self.candidates(who) } else { vec![] },
            wants_nothing_from: characters
                .filter(|it| *it != who && self.cell.want(who, it).is_none())
                .cloned()
                .collect(),
        }
    }

    fn conceivable_moves(&self, who: &SeatId) -> Vec<Command> {
        use Command::*;
        let mut moves = vec![Resume {}, Pass {}, OpenVote {}, Count {}];
        if let Some(scene) = &self.scene {
            let fees = [Fee::Drama, Fee::Benny];
            match scene.mode {
                Mode::Dramatic => {
                    moves.extend([true, false].map(|granted| Settle { granted, go_on: false }));
                    moves.extend([Force {}, Block {}]);
                }
                Mode::Procedural => {
                    moves.extend(Token::ALL.map(|token| Oppose { difficulty: Secret(token), real_deck: false }));
                    moves.extend(Token::ALL.map(|token| Spend { token }));
                    moves.extend([None, Some(true), Some(false)].map(|success| Reveal { success }));
                }
            }
            moves.extend(fees.map(|fee| Crash { fee }));
            moves
                .extend(scene.crashers.iter().flat_map(|(it, _)| fees.map(|fee| KeepOut { crasher: it.clone(), fee })));
            moves.extend([Duck {}, EndScene {}]);
        }
        if self.hand(who).bennies > 0 {
            let mut boons = vec![Boon::Drama, Boon::Card, Boon::NextCall];
            boons.extend(Token::ALL.map(|token| Boon::Procedural { token }));
            for whose in self.candidates(who) {
                boons.push(Boon::BurnDrama { whose: whose.clone() });
                boons.extend(Token::ALL.map(|token| Boon::BurnProcedural { whose: whose.clone(), token }));
            }
            moves.extend(boons.into_iter().map(|boon| Benny { boon }));
        }
        moves
    }
}
