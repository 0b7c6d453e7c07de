//! What a card could act on. It follows from the table alone, and is the one statement of each card's reach: offers,
//! refusals and stashed cards all go by it.

use adjudicator_engine::{Refusal, Ruled};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::card::{Card, Effect, Face, Suit};
use super::combat::Step;
use super::decision::check_choice;
use super::map::Province;
use super::piece::{Colour, Size, Unit, UnitId};
use super::resource::Works;
use super::side::Side;
use super::state::{OneNight, ids};

const QUEEN_OF_HEARTS_REACH: u32 = 3;

/// The choices within one province. A card that needs no choice has one aim, which is empty.
#[derive(Clone, Debug, Serialize, Default, TS, ToSchema)]
#[ts(optional_fields)]
#[schema(as = NightAim)]
#[ts(rename = "NightAim")]
pub struct Aim {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub province: Option<Province>,
    /// Choose one; or with a `budget`, any whose weights come to no more.
    pub units: Vec<UnitId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<u32>,
    /// Choose one, as the `resource`.
    pub resources: Vec<Works>,
    /// Choose one, as the `refuge`.
    pub refuges: Vec<Province>,
}

/// The choice that was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Default, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[schema(as = NightTarget)]
#[ts(rename = "NightTarget")]
pub struct Target {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub province: Option<Province>,
    #[serde(default)]
    #[ts(as = "Option<Vec<UnitId>>", optional)]
    pub units: Vec<UnitId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resource: Option<Works>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refuge: Option<Province>,
}

fn by_province<'a>(units: impl Iterator<Item = &'a Unit>) -> Vec<Aim> {
    let mut units: Vec<_> = units.collect();
    units.sort_by_key(|unit| unit.province);
    let aim =
        |here: &[&Unit]| Aim { province: Some(here[0].province), units: ids(here.iter().copied()), ..Aim::default() };
    units.chunk_by(|a, b| a.province == b.province).map(aim).collect()
}

fn only_if(is_possible: bool) -> Vec<Aim> {
    is_possible.then(Aim::default).into_iter().collect()
}

impl OneNight {
    pub fn aims(&self, side: Side, card: Card, effect: Effect) -> Vec<Aim> {
        use Effect::*;
        let power = card.power(effect);
        let combat_at = |step| self.combat.as_ref().filter(|combat| combat.step == step);
        let has_stash = |side| !self.players[side].stash.is_empty();
        let spies = || self.coloured(!side, Colour::Yellow).any(|it| self.is_near(it, side, &[Colour::Blue]));
        let on_resources = |provinces: Vec<Province>, kinds: &dyn Fn(Province) -> Vec<Works>| {
            let aim = |province| Aim { province: Some(province), resources: kinds(province), ..Aim::default() };
            provinces.into_iter().map(aim).filter(|aim| !aim.resources.is_empty()).collect()
        };
        match effect {
            Recruit | Cancel => only_if(true),
            Demoralise | Blind | TurnOver | Destroy => self.aims_on_units(side, effect, power),
            Add => only_if(combat_at(Step::Muster).is_some_and(|combat| combat.cards[side].is_none())),
            Ignore => only_if(combat_at(Step::Losses).is_some_and(|it| it.loser() == Some(side) && it.owed > 0)),
            Build => on_resources(self.held(side), &|province| self.buildable(side, province, power)),
            Seize => on_resources(self.held(side), &|province| self.seizable(side, province, power)),
            Annex => {
                let philosophers = self.coloured(side, Colour::Yellow).map(|unit| unit.province);
                on_resources(self.map.within(QUEEN_OF_HEARTS_REACH, philosophers), &|it| {
                    self.seizable(side, it, u32::MAX)
                })
            }
            Transform => {
                by_province(self.units.iter().filter(|it| it.can_transform() && self.transforms(side, card, it)))
            }
            Spy => only_if(self.players[!side].cards_in_hand > 0 && spies()),
            Uncover => only_if(self.players[!side].stash.iter().any(|slot| slot.shown.is_none()) && spies()),
            Raid => only_if(has_stash(!side)),
            Sacrifice => only_if(has_stash(side)),
            Assassinate => {
                let is_exposed = |unit: &&Unit| self.is_near(unit, side, &[Colour::Red, Colour::Black]);
                by_province(self.coloured(!side, Colour::Blue).filter(is_exposed))
            }
            Capture => self.aims_on_the_doomed(!side),
            Rescue => self.aims_on_the_doomed(side),
        }
    }

    /// Whether a side has a unit of one of those colours in this unit's province, or next to it.
    fn is_near(&self, unit: &Unit, side: Side, colours: &[Colour]) -> bool {
        self.army(side).any(|own| colours.contains(&own.form.colour) && self.map.are_near(own.province, unit.province))
    }

    fn transforms(&self, side: Side, card: Card, unit: &Unit) -> bool {
        use {Colour::*, Face::*, Suit::*};
        let is_own = |colours: &[Colour]| unit.side == side && colours.contains(&unit.form.colour);
        match card.face() {
            Jack(Hearts) => unit.is(!side, Black) && self.is_near(unit, side, &Colour::ALL),
            Jack(_) => is_own(&[Black]),
            Ace(Hearts) => unit.side != side && self.is_near(unit, side, &[Yellow]),
            Ace(Spades) => is_own(&[Black, Green]),
            Ace(Clubs) => is_own(&[Black, Red]),
            Ace(Diamonds) => is_own(&[Blue, Yellow]),
            _ => true,
        }
    }

    fn aims_on_units(&self, side: Side, effect: Effect, budget: u32) -> Vec<Aim> {
        let reach = self.map.within(1, self.occupied(side));
        let is_open = |unit: &&Unit| {
            let is_so_already = match effect {
                Effect::Blind => unit.is_blind,
                Effect::Demoralise => unit.is_demoralised,
                _ => false,
            };
            !is_so_already && reach.contains(&unit.province) && self.weight(unit) <= budget
        };
        let mut aims = by_province(self.army(!side).filter(is_open));
        for aim in &mut aims {
            aim.budget = Some(budget);
            if effect == Effect::TurnOver {
                // A grunt is turned by putting one of one's own in its place.
                let mut spare = 0..self.spare_grunts(side);
                aim.units.retain(|id| {
                    self.unit(*id).is_some_and(|it| it.form.size != Size::Grunt || spare.next().is_some())
                });
            }
        }
        aims.retain(|aim| !aim.units.is_empty());
        aims
    }

    pub fn aims_on_the_doomed(&self, owner: Side) -> Vec<Aim> {
        let doomed = self.combat.as_ref().map_or(&[][..], |combat| &combat.doomed);
        let mut aims = by_province(self.those(doomed).filter(|unit| unit.side == owner && unit.can_transform()));
        for aim in &mut aims {
            aim.refuges = aim.province.iter().flat_map(|it| self.map.around(*it)).copied().collect();
        }
        aims
    }

    /// Gives the target with its province filled in.
    pub fn check_target(&self, aims: &[Aim], target: &Target) -> Result<Target, Refusal> {
        let bad_target = |detail: &str| Refusal::new("bad-target", detail);
        if aims.is_empty() {
            return Err(Refusal::new("no-target", "That card has nothing to act on."));
        }
        let province = target.province.or_else(|| Some(self.those(&target.units).next()?.province));
        let aim = aims.iter().find(|aim| aim.province == province).ok_or_else(|| match province {
            Some(province) => bad_target(&format!("That card can do nothing in {}.", self.map.name(province))),
            None => bad_target("Say what that card acts on."),
        })?;
        self.check_units(aim, &target.units)?;
        if !target.resource.map_or(aim.resources.is_empty(), |kind| aim.resources.contains(&kind)) {
            return Err(bad_target("Choose a resource that this card can build or turn over there."));
        }
        if !target.refuge.map_or(aim.refuges.is_empty(), |refuge| aim.refuges.contains(&refuge)) {
            return Err(bad_target("A King moves the piece to a province next to its own. No other card moves one."));
        }
        Ok(Target { province, ..target.clone() })
    }

    fn check_units(&self, aim: &Aim, units: &[UnitId]) -> Ruled {
        if aim.units.is_empty() && units.is_empty() {
            return Ok(());
        }
        check_choice(units, &aim.units, "Choose units that this card can act on, all in one province.")?;
        let weight: u32 = self.those(units).map(|unit| self.weight(unit)).sum();
        match aim.budget {
            Some(budget) if weight > budget => {
                Err(Refusal::new("too-strong", format!("Those come to {weight}, and the card reaches {budget}.")))
            }
            None if units.len() > 1 => Err(Refusal::new("bad-units", "That card acts on one piece.")),
            _ => Ok(()),
        }
    }
}
