use adjudicator_engine::{Refusal, Ruled};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::decision::{Decision, check_choice};
use super::event::Event;
use super::map::Province;
use super::piece::UnitId;
use super::side::Side;
use super::state::{OneNight, ids};
use super::turn::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightGait)]
#[ts(rename = "NightGait")]
pub enum Gait {
    /// Into an empty province next door.
    March,
    Free,
    /// Of a blind unit.
    Wander,
    /// Out of a combat, by a King.
    Flight,
}

/// Who can leave a province, and for where.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[schema(as = NightRoute)]
#[ts(rename = "NightRoute")]
pub struct Route {
    pub from: Province,
    pub to: Vec<Province>,
    pub units: Vec<UnitId>,
    /// How many of them may go at once.
    pub most: usize,
}

impl OneNight {
    pub fn routes(&self, side: Side, gait: Gait) -> Vec<Route> {
        let (own, enemys, held) = (self.occupied(side), self.occupied(!side), self.held(side));
        let route = |&from: &Province| {
            let is_spent = |id: &UnitId| gait == Gait::March && self.turn.have_marched.contains(id);
            let units = ids(self.garrison(side, from).filter(|unit| !unit.is_demoralised && !is_spent(&unit.id)));
            let (to, must_stay): (Vec<_>, _) = match gait {
                Gait::Free => (held.iter().copied().filter(|to| *to != from && held.contains(&from)).collect(), 0),
                _ => {
                    let is_empty = |to: &Province| !own.contains(to) && !enemys.contains(to);
                    (self.map.around(from).iter().copied().filter(is_empty).collect(), held.contains(&from).into())
                }
            };
            let most = units.len().min(self.garrison(side, from).count() - must_stay);
            (most > 0 && !to.is_empty()).then_some(Route { from, to, units, most })
        };
        own.iter().filter_map(route).collect()
    }
}

impl Decision<'_, '_> {
    pub fn travel(&mut self, side: Side, units: &[UnitId], to: Province, gait: Gait) -> Ruled {
        self.enter(side, if gait == Gait::Free { Phase::Build } else { Phase::Move })?;
        self.must_know(to)?;
        let game = &self.game;
        check_choice(units, &ids(game.army(side)), "Choose units of your own to move.")?;
        let from = game.those(units).map(|unit| unit.province).next().unwrap_or(to);
        check_choice(units, &ids(game.garrison(side, from)), "Units that move together start from one province.")?;
        if game.those(units).any(|unit| unit.is_demoralised) {
            return Err(Refusal::new("demoralised", "A demoralised unit cannot move."));
        }
        if gait == Gait::March && units.iter().any(|id| game.turn.have_marched.contains(id)) {
            return Err(Refusal::new("has-moved", "A unit enters one empty province in a turn."));
        }
        let route = game.routes(side, gait).into_iter().find(|route| route.from == from && route.to.contains(&to));
        if route.is_some_and(|route| units.len() <= route.most) {
            self.emit(Event::Moved { side, units: units.to_vec(), to, gait })?;
            return if gait == Gait::Free { self.enter(side, Phase::Draw) } else { Ok(()) };
        }
        let (start, end) = (game.map.name(from), game.map.name(to));
        Err(match gait {
            Gait::Free => Refusal::new("not-yours", "The free move goes from one province that you hold to another."),
            _ if !game.map.are_adjacent(from, to) => {
                Refusal::new("not-adjacent", format!("{start} has no border with {end}."))
            }
            _ if game.units.iter().any(|unit| unit.province == to) => {
                Refusal::new("not-empty", format!("{end} is not empty."))
            }
            _ => Refusal::new("must-stay", format!("Somebody has to stay in {start}.")),
        })
    }
}
