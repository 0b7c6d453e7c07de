//! The part of an invented rule that the hub can apply: what happens, on what conditions, how often and until when.
//!
//! No effect sets off another, and a rule repeals only earlier ones, so nothing can loop.

mod battle;
mod choices;
mod condition;
mod consequence;
mod in_force;
mod movement;
mod payment;
mod progress;
mod purchase;
mod sentence;
mod suggestion;

use adjudicator_engine::{Refusal, Ruled, SeatId, TerritoryId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::battle::{BattlePreview, Favour};
pub use self::choices::EffectPreview;
use self::condition::OneOrMoreConditions;
pub use self::condition::{Condition, Conditions, Party, Situation, Test};
pub use self::consequence::{BANNED, Consequence};
pub use self::in_force::InForce;
pub use self::progress::{EffectState, Progress};
use super::invention::RuleNumber;
use super::units::Kind;
use super::{Decision, dice};

const CONDITION_LIMIT: usize = 8;
const DISTANCE_LIMIT: u8 = 9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Effect {
    #[serde(flatten)]
    pub action: Action,
    #[serde(default, skip_serializing_if = "Conditions::is_empty")]
    #[ts(as = "Option<OneOrMoreConditions>", optional)]
    #[schema(value_type = OneOrMoreConditions, required = false)]
    pub when: Conditions,
    /// In minutes: how often the clock pays, or else how long a player waits between uses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Until>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(optional_fields, rename = "EffectAction")]
#[schema(as = EffectAction)]
pub enum Action {
    Bonus {
        amount: i16,
        /// Left out, it is given once.
        #[serde(skip_serializing_if = "Option::is_none")]
        each: Option<Each>,
    },
    Die {
        /// Left out, one.
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<u8>,
        sides: u16,
    },
    Outcome {
        result: Outcome,
    },
    /// Without `unit`, of every kind.
    Price {
        #[serde(skip_serializing_if = "Option::is_none")]
        unit: Option<Kind>,
        grapes: u16,
    },
    Surcharge {
        #[serde(skip_serializing_if = "Option::is_none")]
        unit: Option<Kind>,
        grapes: i16,
    },
    /// The player takes a positive `amount`, and pays a negative one.
    Payment {
        on: Occasion,
        amount: i16,
        goods: Goods,
        with: Counterpart,
    },
    Ban {
        on: Occasion,
    },
    Peace {
        between: [SeatId; 2],
    },
    Reach {
        of: Reach,
        distance: u8,
    },
    /// Makes two territories adjacent, for moves, battles and support.
    Passage {
        from: TerritoryId,
        to: TerritoryId,
    },
    /// Lets a player turn one unit into another.
    Transform {
        from: Kind,
        to: Kind,
        #[serde(skip_serializing_if = "Option::is_none")]
        grapes: Option<u16>,
    },
    Repeal {
        rule: RuleNumber,
    },
}

macro_rules! choice {
    ($($(#[$note:meta])* $name:ident as $public:ident $quoted:literal { $($variant:ident),* })*) => {$(
        $(#[$note])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
        #[serde(rename_all = "kebab-case")]
        #[ts(rename = $quoted)]
        #[schema(as = $public)]
        pub enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    )*};
}

choice! {
    Each as EffectEach "EffectEach" { Infantry, Cavalry, Artillery, Unit }
    Outcome as EffectOutcome "EffectOutcome" { WinsDraws, Wins, NoCasualty }
    /// `now` is once, as the rule comes into force; or with the condition `invoked`, whenever it is.
    Occasion as EffectOccasion "EffectOccasion" { Attack, Win, Lose, Draw, Enter, Leave, Buy, Trade, Clock, Now }
    Goods as EffectGoods "EffectGoods" { Grapes, Peppers }
    Counterpart as EffectCounterpart "EffectCounterpart" { Bank, Enemy, Everybody, Leader }
    Reach as EffectReach "EffectReach" { Move, Attack, Support }
}

/// When an effect is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Battle,
    Move,
    Purchase,
    Change,
    Trade,
    Clock,
    Now,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Until {
    /// Of the game clock, from when the effect came into force.
    Minutes(u16),
    Uses(u16),
    Veto,
}

impl Each {
    pub fn kind(self) -> Option<Kind> {
        Kind::ALL.get(self as usize).copied()
    }
}

impl Goods {
    pub fn noun(self) -> &'static str {
        if self == Self::Grapes { "grape" } else { "pepper" }
    }
}

impl Occasion {
    /// Whether a player chooses it, so that it can be forbidden, or refused for want of a toll.
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Attack | Self::Enter | Self::Leave | Self::Buy | Self::Trade)
    }
}

impl Action {
    pub fn when(self, test: Test) -> Effect {
        Effect { when: Conditions(vec![test.into()]), ..self.into() }
    }
}

impl From<Action> for Effect {
    fn from(action: Action) -> Self {
        Self { action, when: Conditions::default(), every: None, until: None }
    }
}

impl Effect {
    pub fn occasion(&self) -> Option<Occasion> {
        match self.action {
            Action::Payment { on, .. } | Action::Ban { on } => Some(on),
            _ => None,
        }
    }

    pub fn moment(&self) -> Moment {
        match self.action {
            Action::Payment { on, .. } | Action::Ban { on } => match on {
                Occasion::Attack | Occasion::Win | Occasion::Lose | Occasion::Draw => Moment::Battle,
                Occasion::Enter | Occasion::Leave => Moment::Move,
                Occasion::Buy => Moment::Purchase,
                Occasion::Trade => Moment::Trade,
                Occasion::Clock => Moment::Clock,
                Occasion::Now => Moment::Now,
            },
            Action::Reach { of: Reach::Move, .. } => Moment::Move,
            Action::Bonus { .. } | Action::Die { .. } | Action::Outcome { .. } | Action::Reach { .. } => Moment::Battle,
            Action::Price { .. } | Action::Surcharge { .. } => Moment::Purchase,
            Action::Transform { .. } => Moment::Change,
            Action::Peace { .. } | Action::Passage { .. } | Action::Repeal { .. } => Moment::Always,
        }
    }

    pub fn is_ban(&self) -> bool {
        matches!(self.action, Action::Ban { .. } | Action::Peace { .. })
    }

    pub fn is_the_attackers(&self) -> bool {
        self.occasion() == Some(Occasion::Attack) || self.action.reach(Reach::Attack).is_some()
    }

    /// Whether people must judge it, and say so.
    pub fn is_invoked(&self) -> bool {
        self.when.iter().any(|condition| condition.test == Test::Invoked {})
    }

    /// Whether it happens once, as it comes into force.
    pub fn is_at_once(&self) -> bool {
        self.moment() == Moment::Now && !self.is_invoked()
    }

    /// Whether there are times at which it is used, which can be counted.
    pub fn has_uses(&self) -> bool {
        let only_stands = self.is_ban() || self.action.reach(Reach::Support).is_some();
        !only_stands && self.moment() != Moment::Always && !self.is_at_once()
    }

    /// Whether there is anything for a condition to be true of, when this effect is looked at.
    pub fn can_test(&self, condition: &Condition) -> bool {
        match (&condition.test, self.moment()) {
            (Test::Always {}, _) => true,
            (_, Moment::Always) => false,
            (Test::Attacking {} | Test::Defending {}, _) if self.is_the_attackers() => false,
            (Test::Anywhere {}, moment) => matches!(moment, Moment::Clock | Moment::Now) && !condition.enemy,
            (_, Moment::Battle) => true,
            _ if condition.enemy => false,
            (Test::Attacking {} | Test::Defending {} | Test::Outnumbered {}, _) => false,
            (Test::Invoked {}, Moment::Now) => !condition.not,
            (Test::Invoked {}, Moment::Clock) | (Test::AtLeast { .. }, Moment::Purchase) => false,
            (test, Moment::Trade) => !test.is_of_a_territory(),
            _ => true,
        }
    }

    /// What is wrong with it on any floor. Whatever could never apply is wrong.
    pub fn fault(&self) -> Option<String> {
        let fault = match &self.action {
            Action::Die { count, sides } if let Some(fault) = dice::fault_in(count.unwrap_or(1), *sides) => {
                return Some(fault);
            }
            Action::Bonus { amount: 0, .. } => "A bonus of nothing is no effect.",
            Action::Payment { amount: 0, .. } | Action::Surcharge { grapes: 0, .. } => {
                "An amount of nothing is no effect."
            }
            Action::Transform { from, to, .. } if from == to => "A unit must turn into another kind.",
            Action::Passage { from, to } if from == to => "A passage joins two different territories.",
            Action::Peace { between: [a, b] } if a == b => "A peace is between two different players.",
            Action::Reach { distance, .. } if !(2..=DISTANCE_LIMIT).contains(distance) => {
                &format!("A reach is from 2 to {DISTANCE_LIMIT} territories.")
            }
            Action::Ban { on } if !on.is_chosen() => "A ban is on attacking, entering, leaving, buying or trading.",
            Action::Payment { with: Counterpart::Enemy, .. } if self.moment() != Moment::Battle => {
                "Only a battle has an enemy to pay."
            }
            _ if self.when.len() > CONDITION_LIMIT => &format!("An effect has {CONDITION_LIMIT} conditions at most."),
            _ if let Some(fault) = self.when.fault() => fault,
            _ if !self.when.iter().all(|condition| self.can_test(condition)) => {
                "One of those conditions means nothing at the moment that this effect applies."
            }
            _ if self.every == Some(0) || matches!(self.until, Some(Until::Minutes(0) | Until::Uses(0))) => {
                "A time or a count of uses is at least 1."
            }
            _ if self.moment() == Moment::Clock && self.every.is_none() => "A payment by the clock needs `every`.",
            _ if self.moment() == Moment::Clock
                && matches!(self.until, Some(Until::Minutes(end)) if Some(end) < self.every) =>
            {
                "It would end before its first payment."
            }
            _ if self.is_at_once() && self.until.is_some() => "What happens at once has no end.",
            _ if !self.has_uses() && (self.every.is_some() || matches!(self.until, Some(Until::Uses(_)))) => {
                "Nothing uses this effect up, so it takes no rate and no count of uses."
            }
            _ => return None,
        };
        Some(fault.into())
    }

    pub fn territories_mut(&mut self) -> Vec<&mut TerritoryId> {
        let named = self.when.0.iter_mut().filter_map(|condition| match &mut condition.test {
            Test::In { territory } => Some(territory),
            _ => None,
        });
        match &mut self.action {
            Action::Passage { from, to } => vec![from, to],
            _ => named.collect(),
        }
    }

    pub fn players(&self) -> Vec<&SeatId> {
        let named = self.when.iter().filter_map(|condition| match &condition.test {
            Test::Player { player } => Some(player),
            _ => None,
        });
        match &self.action {
            Action::Peace { between } => between.iter().collect(),
            _ => named.collect(),
        }
    }
}

impl Decision<'_, '_> {
    /// `rule` is the one that would have it, if that has been proposed.
    pub fn check_effect(&self, effect: &Effect, rule: Option<RuleNumber>) -> Ruled {
        let bad = |fault: String| Err(Refusal::new("bad-effect", fault));
        effect.fault().map_or(Ok(()), bad)?;
        effect.clone().territories_mut().into_iter().try_for_each(|territory| self.known_territory(territory))?;
        effect.players().into_iter().try_for_each(|player| self.known_player(player).map(drop))?;
        match effect.action {
            Action::Repeal { rule: target } if !self.game.can_repeal(target, rule) => {
                bad(format!("Rule {target} cannot be repealed: that takes an earlier rule that is not a plant's unit."))
            }
            _ => Ok(()),
        }
    }
}
