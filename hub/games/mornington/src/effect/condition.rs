//! What an effect depends on, and whether that holds.

use std::ops::Deref;

use adjudicator_engine::{Name, SeatId, TerritoryId};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{InForce, Moment};
use crate::Mornington;
use crate::invention::RuleNumber;
use crate::options::Tracking;
use crate::strength::Stance;
use crate::units::{Force, Kind};

/// They must all hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(into = "OneOrMoreConditions")]
pub struct Conditions(pub Vec<Condition>);

#[derive(Serialize, TS, ToSchema)]
#[serde(untagged)]
pub enum OneOrMoreConditions {
    One(Condition),
    More(Vec<Condition>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Condition {
    #[serde(flatten)]
    pub test: Test,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub not: bool,
    /// It is asked of the other side of the battle.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub enemy: bool,
    /// It is asked of the neighbouring territories, and holds if it does of any.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub near: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "is", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(rename = "EffectTest")]
#[schema(as = EffectTest)]
pub enum Test {
    Always {},
    Attacking {},
    Defending {},
    /// It has fewer units than its enemy.
    Outnumbered {},
    Player {
        player: SeatId,
    },
    /// First in the standings, alone or jointly. While all are level, nobody is first or last.
    Leader {},
    Last {},
    With {
        unit: Kind,
    },
    Only {
        unit: Kind,
    },
    AtLeast {
        units: u16,
    },
    AtHome {},
    AnyHome {},
    AtPlant {},
    In {
        territory: TerritoryId,
    },
    /// The terrain's name or description holds these words.
    Terrain {
        name: Name,
    },
    /// It makes a payment one for each territory held.
    Anywhere {},
    /// People have judged that it holds, and said so with `invoke`.
    Invoked {},
}

/// What the hub does not follow, it does not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    No,
    Unknown,
    Yes,
}

/// A player as they act. What is left out is unknown.
#[derive(Clone, Copy)]
pub struct Party<'a> {
    pub player: &'a SeatId,
    pub at: Option<&'a TerritoryId>,
    pub units: Option<&'a Force>,
}

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub own: Party<'a>,
    /// In a battle, the player's stance and their enemy.
    pub battle: Option<(Stance, Party<'a>)>,
}

impl<'a> Situation<'a> {
    pub fn of(player: &'a SeatId, at: Option<&'a TerritoryId>, units: Option<&'a Force>) -> Self {
        Self { own: Party { player, at, units }, battle: None }
    }
}

impl From<Conditions> for OneOrMoreConditions {
    fn from(Conditions(all): Conditions) -> Self {
        <[Condition; 1]>::try_from(all).map_or_else(Self::More, |[one]| Self::One(one))
    }
}

/// An untagged enum would not say what is wrong with a condition.
impl<'de> Deserialize<'de> for Conditions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = Value::deserialize(deserializer)?;
        let list = if given.is_array() { given } else { Value::Array(vec![given]) };
        Vec::deserialize(list).map(Self).map_err(D::Error::custom)
    }
}

impl Deref for Conditions {
    type Target = [Condition];

    fn deref(&self) -> &[Condition] {
        &self.0
    }
}

impl Conditions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn fault(&self) -> Option<&'static str> {
        let pairs = || self.iter().enumerate().flat_map(|(at, a)| self[..at].iter().map(move |b| (a, b)));
        self.iter().find_map(Condition::fault).or_else(|| {
            pairs().any(|(a, b)| a.excludes(b) || b.excludes(a)).then_some("Two of those conditions cannot both hold.")
        })
    }
}

impl From<Test> for Condition {
    fn from(test: Test) -> Self {
        Self { test, not: false, enemy: false, near: false }
    }
}

impl Condition {
    fn fault(&self) -> Option<&'static str> {
        match &self.test {
            test if self.near && !test.is_of_a_place() => Some("Only a place can be near."),
            Test::Always {} | Test::Anywhere {} if self.not || self.near || self.enemy => Some("That always holds."),
            Test::AtLeast { units: 0 | 1 } => Some("Every force has at least one unit."),
            Test::Attacking {} | Test::Defending {} | Test::Invoked {} if self.enemy => {
                Some("That is asked of the player, not of their enemy.")
            }
            Test::Terrain { name } if words(name.as_str()).is_empty() => Some("A terrain needs a name."),
            _ => None,
        }
    }

    fn excludes(&self, other: &Self) -> bool {
        let are_alike = (self.enemy, self.near) == (other.enemy, other.near);
        let are_plain = are_alike && !self.not && !other.not && !self.near;
        match (&self.test, &other.test) {
            (a, b) if a == b && are_alike => self.not != other.not,
            (Test::Attacking {}, Test::Defending {}) => self.not == other.not,
            (Test::Only { unit: a }, Test::With { unit: b } | Test::Only { unit: b }) => are_plain && a != b,
            (Test::Player { .. }, Test::Player { .. }) | (Test::In { .. }, Test::In { .. }) => are_plain,
            (Test::Leader {}, Test::Last {}) => are_plain,
            _ => false,
        }
    }
}

impl Test {
    pub fn is_of_a_place(&self) -> bool {
        use Test::*;
        matches!(self, AtHome {} | AnyHome {} | AtPlant {} | In { .. } | Terrain { .. } | Anywhere {})
    }

    pub fn is_of_units(&self) -> bool {
        matches!(self, Self::With { .. } | Self::Only { .. } | Self::AtLeast { .. })
    }

    pub fn is_of_a_territory(&self) -> bool {
        self.is_of_a_place() || self.is_of_units()
    }
}

/// In lower case and the singular, without "the".
pub fn words(text: &str) -> Vec<String> {
    let all = text.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase);
    let singular = |word: String| word.strip_suffix('s').map_or(word.clone(), str::to_owned);
    all.filter(|word| word != "the").map(singular).filter(|word| !word.is_empty()).collect()
}

impl Mornington {
    pub fn has_terrain(&self, at: &TerritoryId, name: &Name) -> bool {
        self.territories.get(at).and_then(|territory| territory.terrain.as_ref()).is_some_and(|terrain| {
            let wanted = words(name.as_str());
            let texts = [Some(terrain.name.as_str()), terrain.text.as_ref().map(|text| text.as_str())];
            texts.into_iter().flatten().any(|text| words(text).windows(wanted.len().max(1)).any(|it| it == wanted))
        })
    }

    fn is_place(&self, at: &TerritoryId, test: &Test, player: &SeatId) -> bool {
        match test {
            Test::AtHome {} => self.players.get(player).is_some_and(|player| player.home == *at),
            Test::AnyHome {} => self.players.values().any(|player| player.home == *at),
            Test::AtPlant {} => self.plant(at).is_some(),
            Test::In { territory } => territory == at,
            Test::Terrain { name } => self.has_terrain(at, name),
            _ => true,
        }
    }
}

impl InForce<'_> {
    pub fn holds(&self, condition: &Condition, rule: RuleNumber, situation: &Situation) -> Truth {
        let (game, stance) = (self.game, situation.battle.map(|(stance, _)| stance));
        let (own, other) = match situation.battle {
            Some((_, enemy)) if condition.enemy => (enemy, Some(situation.own)),
            battle => (situation.own, battle.map(|(_, enemy)| enemy)),
        };
        let has_standings = game.options.tracking > Tracking::Rules;
        let answer = match &condition.test {
            Test::Always {} => Some(true),
            Test::Attacking {} => Some(stance == Some(Stance::Attacker)),
            Test::Defending {} => Some(stance == Some(Stance::Defender)),
            Test::Outnumbered {} => own.units.zip(other.and_then(|it| it.units)).map(|(a, b)| a.size() < b.size()),
            Test::Player { player } => Some(player == own.player),
            Test::Leader {} => has_standings.then(|| self.first().contains(own.player)),
            Test::Last {} => has_standings.then(|| self.last().contains(own.player)),
            Test::With { unit } => own.units.map(|units| units.count(*unit) > 0),
            Test::Only { unit } => own.units.map(|units| units.sole_kind() == Some(*unit)),
            Test::AtLeast { units: least } => own.units.map(|units| units.size() >= (*least).into()),
            // What is paid on being invoked is looked at only then.
            Test::Invoked {} if game.effect_of(rule).is_some_and(|it| it.moment() == Moment::Now) => Some(true),
            Test::Invoked {} => Some(game.progress.is_invoked(rule, own.player)),
            place => own.at.map(|at| match condition.near {
                true => game.neighbours(at).into_iter().any(|next| game.is_place(next, place, own.player)),
                false => game.is_place(at, place, own.player),
            }),
        };
        answer.map_or(Truth::Unknown, |answer| if answer == condition.not { Truth::No } else { Truth::Yes })
    }
}
