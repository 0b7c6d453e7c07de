//! Dramatic scenes: one character asks something of another, and a token goes to whoever gives way.

use adjudicator_engine::{Refusal, Ruled, SeatId, wrong_phase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::decision::{Decision, within_limit};
use super::scene::Mode;
use super::{Event, Lakkar};

const PETITION_LIMIT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PetitionSide)]
#[ts(rename = "PetitionSide")]
pub enum Side {
    Force,
    Block,
}

impl Side {
    pub const fn price(self) -> u16 {
        match self {
            Self::Force => 2,
            Self::Block => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PetitionVerdict)]
#[ts(rename = "PetitionVerdict")]
pub enum Verdict {
    Granted,
    Refused,
    Forced,
    Blocked,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Petition {
    pub petitioner: SeatId,
    pub granter: SeatId,
    /// They are out of their owners' hands until it is settled.
    pub stakes: Vec<PetitionStake>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PetitionStake {
    pub who: SeatId,
    pub side: Side,
    pub count: u16,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SettledPetition {
    pub petitioner: SeatId,
    pub granter: SeatId,
    pub verdict: Verdict,
}

impl Petition {
    pub fn is_party(&self, character: &SeatId) -> bool {
        self.petitioner == *character || self.granter == *character
    }

    pub fn side_of(&self, who: &SeatId) -> Option<Side> {
        self.stakes.iter().find(|stake| stake.who == *who).map(|stake| stake.side)
    }

    /// How many more tokens a side needs.
    pub fn lacks(&self, side: Side) -> u16 {
        let stakes = self.stakes.iter().filter(|stake| stake.side == side);
        stakes.fold(side.price(), |lacking, stake| lacking.saturating_sub(stake.count))
    }

    /// Whoever earns by a verdict, and then the other.
    pub fn earner_and_payer(&self, verdict: Verdict) -> (&SeatId, &SeatId) {
        match verdict {
            Verdict::Granted | Verdict::Forced => (&self.granter, &self.petitioner),
            Verdict::Refused | Verdict::Blocked => (&self.petitioner, &self.granter),
        }
    }
}

impl Lakkar {
    /// Gives back every stake but those of the side that prevailed.
    pub fn return_stakes(&mut self, petition: &Petition, prevailed: Option<Side>) {
        for stake in petition.stakes.iter().filter(|stake| Some(stake.side) != prevailed) {
            self.hand_mut(&stake.who).earn(stake.count);
        }
    }

    pub fn take_settlement(&mut self, verdict: Verdict, from_kitty: bool) {
        let Some(scene) = &mut self.scene else { return };
        let Some(petition) = scene.petition.take() else { return };
        let (petitioner, granter) = (petition.petitioner.clone(), petition.granter.clone());
        scene.settled.push(SettledPetition { petitioner, granter, verdict });
        let prevailed = match verdict {
            Verdict::Forced => Some(Side::Force),
            Verdict::Blocked => Some(Side::Block),
            Verdict::Granted | Verdict::Refused => None,
        };
        self.return_stakes(&petition, prevailed);
        let (earner, payer) = petition.earner_and_payer(verdict);
        self.hand_mut(earner).earn(prevailed.map_or(1, Side::price));
        if prevailed.is_none() && !from_kitty {
            self.hand_mut(payer).pay(1);
        }
    }
}

impl Decision<'_, '_> {
    pub fn petition(&mut self, petitioner: &SeatId, granter: &SeatId) -> Ruled {
        let scene = self.scene()?;
        if scene.mode != Mode::Dramatic {
            return Err(wrong_phase("A procedural scene has no petition."));
        }
        self.only_for(&[&scene.caller, petitioner], "A petition is named by the caller, or by whoever is asking.")?;
        if !scene.cast.contains(petitioner) || !scene.cast.contains(granter) {
            return Err(Refusal::new("bad-petition", "The petitioner and the granter must both be in the scene."));
        }
        if self.game.holder_of(petitioner) == self.game.holder_of(granter) {
            return Err(Refusal::new("bad-petition", "One person cannot play both the petitioner and the granter."));
        }
        [petitioner, granter].into_iter().try_for_each(|party| self.needs_present(party))?;
        if scene.petition.is_some_and(|open| !open.stakes.is_empty()) {
            return Err(Refusal::new("too-late", "Tokens are down on a petition, so settle that first."));
        }
        within_limit(scene.settled.len(), PETITION_LIMIT, "petitions in a scene")?;
        self.emit(Event::Petitioned { petitioner: petitioner.clone(), granter: granter.clone() })
    }

    fn open_petition(&self) -> Result<Petition, Refusal> {
        self.scene()?.petition.ok_or_else(|| Refusal::new("nothing-asked", "Nobody is petitioning: say who asks whom."))
    }

    pub fn stake(&mut self, side: Side) -> Ruled {
        let (petition, who) = (self.open_petition()?, self.participant()?);
        let (principal, opponent) = match side {
            Side::Force => (&petition.petitioner, &petition.granter),
            Side::Block => (&petition.granter, &petition.petitioner),
        };
        if who == self.game.holder_of(opponent) || petition.side_of(&who).is_some_and(|taken| taken != side) {
            return Err(Refusal::new("bad-side", format!("{} is on the other side.", self.game.subject(&who))));
        }
        if side == Side::Block && petition.lacks(Side::Force) > 0 {
            return Err(Refusal::new("nothing-to-block", "Nothing is being forced."));
        }
        if petition.lacks(side) == 0 {
            return Err(Refusal::new("nothing-to-add", "That is paid for already."));
        }
        if !self.game.is_in(&self.scene()?.cast, &who) {
            self.object("not-in-scene", "Only somebody who is in the scene can help.")?;
        }
        self.needs_drama(&who, if side == Side::Force { "Forcing" } else { "Blocking" })?;
        let is_principal = who == self.game.holder_of(principal);
        let count = if is_principal { self.game.hand(&who).drama.clamp(1, petition.lacks(side)) } else { 1 };
        self.emit(Event::Staked { who, side, count })
    }

    pub fn settle(&mut self, granted: bool, go_on: bool) -> Ruled {
        let petition = self.open_petition()?;
        let parties = [&petition.petitioner, &petition.granter];
        self.only_for(&parties, "How it ended is for the petitioner, the granter or the moderator to say.")?;
        let verdict = match (petition.lacks(Side::Force), petition.lacks(Side::Block), granted) {
            (_, 0, false) => Verdict::Blocked,
            (0, 1.., true) => Verdict::Forced,
            (_, 0, true) => {
                self.object("blocked", "The force was blocked, so nothing is conceded.").map(|()| Verdict::Granted)?
            }
            (0, _, false) => {
                self.object("forced", "The concession is forced, unless it is blocked.").map(|()| Verdict::Refused)?
            }
            (.., true) => Verdict::Granted,
            (.., false) => Verdict::Refused,
        };
        let payer = self.game.holder_of(petition.earner_and_payer(verdict).1);
        let is_penniless = self.game.hand(&payer).drama == 0 && petition.side_of(&payer).is_none();
        let from_kitty = is_penniless && matches!(verdict, Verdict::Granted | Verdict::Refused);
        self.emit(Event::Settled { verdict, from_kitty })?;
        if go_on { Ok(()) } else { self.emit(Event::SceneEnded) }
    }
}
