//! Manufacturing plants, and the Lego units that they build.

use adjudicator_engine::{Name, Prose, Refusal, Ruled, SeatId, TerritoryId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::invention::RuleNumber;
use super::options::Tracking;
use super::units::{Force, Kind, Piece};
use super::{Decision, Event, Mornington};

const USUAL_STRENGTH: u16 = 3;

/// A plant's work belongs to its territory, whoever holds that.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Plant {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manager: Option<Name>,
    /// The rule that designs its unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<RuleNumber>,
    pub built: bool,
}

/// An invented unit. Its name is its rule's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub at: TerritoryId,
    pub strength: u16,
    /// What it is if its rule falls.
    pub fallback: Kind,
}

impl Mornington {
    pub fn plant(&self, at: &TerritoryId) -> Option<&Plant> {
        self.territories.get(at)?.plant.as_ref()
    }

    pub fn with_plant(&mut self, at: &TerritoryId, change: impl FnOnce(&mut Plant)) {
        self.with_territory(at, |territory| territory.plant.iter_mut().next().map_or((), change));
    }

    pub fn design(&self, rule: RuleNumber) -> Option<&Design> {
        self.rule(rule)?.design.as_ref()
    }

    /// Turns a fallen rule's unit, wherever it has got to, into a standard one.
    pub fn fall_back(&mut self, rule: RuleNumber) {
        let Some(fallback) = self.design(rule).map(|design| design.fallback) else { return };
        let (invented, standard) = (Piece::Invented(rule), Piece::Standard(fallback));
        if let Some(at) = self.whereabouts(rule) {
            let holder = self.holder(&at).cloned();
            self.put(&at, holder.as_ref(), self.force(&at).minus(&Force::of(invented)).plus(&Force::of(standard)));
        }
        for territory in self.territories.values_mut().filter(|territory| territory.casualty == Some(invented)) {
            territory.casualty = Some(standard);
        }
    }

    pub fn whereabouts(&self, unit: RuleNumber) -> Option<TerritoryId> {
        self.territories
            .iter()
            .find(|(_, territory)| territory.units.invented.contains(&unit))
            .map(|(id, _)| id.clone())
    }
}

impl Decision<'_, '_> {
    pub fn known_units(&self, units: &Force) -> Ruled {
        let is_invented =
            |rule: RuleNumber| self.game.rule(rule).is_some_and(|rule| rule.stands() && rule.design.is_some());
        match units.invented.iter().find(|&&rule| !is_invented(rule)) {
            Some(rule) => Err(Refusal::new("unknown-unit", format!("Rule {rule} is no invented unit."))),
            None => Ok(()),
        }
    }

    /// The acting player, and the plant that they hold.
    fn held_plant(&mut self, at: &TerritoryId) -> Result<(SeatId, Plant), Refusal> {
        let player = self.active_player()?;
        self.known_territory(at)?;
        let no_plant = || Refusal::new("no-plant", format!("{} has no plant.", self.game.label(at)));
        let plant = self.game.plant(at).cloned().ok_or_else(no_plant)?;
        if self.game.options.tracking > Tracking::Rules {
            self.must_hold(&player, at)?;
        }
        if plant.built {
            self.object("already-built", format!("The plant in {} has built its unit.", self.game.label(at)))?;
        }
        Ok((player, plant))
    }

    pub fn appoint(&mut self, at: &TerritoryId, manager: &Name) -> Ruled {
        let (player, _) = self.held_plant(at)?;
        if manager.is_blank() {
            return Err(Refusal::new("blank-text", "A Plant Manager needs a name."));
        }
        self.emit(Event::Appointed { player, at: at.clone(), manager: manager.clone() })
    }

    pub fn design(
        &mut self,
        at: &TerritoryId,
        name: &Name,
        text: &Option<Prose>,
        strength: Option<u16>,
        fallback: Kind,
    ) -> Ruled {
        let (player, plant) = self.held_plant(at)?;
        if name.is_blank() {
            return Err(Refusal::new("blank-text", "An invented unit needs a name."));
        }
        if plant.rule.is_some() {
            self.object("already-designed", format!("The plant in {} already has its design.", self.game.label(at)))?;
        }
        self.check_none_open(&player)?;
        let design = Design { at: at.clone(), strength: strength.unwrap_or(USUAL_STRENGTH), fallback };
        let rule = self.open_rule(player, false, Some(design))?;
        self.write_down(rule, &Some(name.clone()), text)
    }

    pub fn build(&mut self, at: &TerritoryId) -> Ruled {
        let (player, plant) = self.held_plant(at)?;
        let rule = plant.rule.and_then(|rule| self.game.rule(rule));
        let unit = match rule.and_then(|rule| Some((rule, rule.design.as_ref()?))) {
            Some((rule, _)) if rule.stands() => Piece::Invented(rule.number),
            Some((_, design)) => Piece::Standard(design.fallback),
            None => {
                self.object("no-design", format!("The plant in {} has no design to build.", self.game.label(at)))?;
                return self.doubt_if_overruled([at]);
            }
        };
        self.emit(Event::Built { player, at: at.clone(), unit })
    }
}
