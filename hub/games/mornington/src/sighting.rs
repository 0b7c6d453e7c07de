//! What follows when a camera sees a flag laid or lifted.

use adjudicator_engine::{Label, Refusal, Ruled, SeatId, Status, TerritoryId};
use serde_json::{Value, json};

use super::options::Tracking;
use super::state::Territory;
use super::{Command, Decision, Event, Mornington};

impl Territory {
    /// Whether it is marked for a census. A camera's mark goes by itself, when the clerk catches up.
    pub fn is_doubtful(&self) -> bool {
        self.in_doubt || self.sighted.is_some()
    }
}

impl Mornington {
    pub fn floor_labels(&self) -> Vec<Label> {
        let regions = self.chart.floor.territories.iter().filter(|_| self.options.tracking > Tracking::Rules);
        let label = |region: &adjudicator_floor::Region| {
            let Territory { holder, former, .. } = self.territories.get(&region.id)?;
            let (territory, name) = (region.id.clone(), region.label.clone());
            Some(Label { territory, name, holder: holder.clone(), former: former.clone() })
        };
        regions.filter_map(label).collect()
    }

    /// Once the hall has been told of the end, people clear the flags away.
    pub fn is_floor_in_use(&self) -> bool {
        self.status == Status::Playing || self.unproclaimed_ending().is_some()
    }

    pub fn command_on_sighting(&self, label: &Label, flag: Option<&SeatId>) -> Option<Value> {
        let (territory, flag) = (label.territory.clone(), flag.cloned());
        let (differs, is_marked) = (flag != label.holder, self.territories.get(&territory)?.sighted.is_some());
        let mut command = json!(match self.options.tracking {
            Tracking::Holders if differs => Command::Sight { territory, flag },
            Tracking::Units if differs || is_marked => Command::Doubt { territory, flag },
            _ => return None,
        });
        command["saw"] = json!({"territories": {label.territory.as_str(): {"holder": label.holder}}});
        Some(command)
    }
}

impl Decision<'_, '_> {
    /// The flag is what happened on the floor, so no rule refuses it.
    pub fn sight(&mut self, territory: &TerritoryId, flag: Option<&SeatId>) -> Ruled {
        self.known_territory(territory)?;
        let (in_force, territory) = (self.game.in_force(), territory.clone());
        let (consequences, event) = match (flag, self.game.holder(&territory)) {
            (Some(player), holder)
                if holder != flag && self.game.players.get(player).is_some_and(|it| !it.excluded) =>
            {
                (
                    in_force.on_claim(player, &territory).unwrap_or_else(|| in_force.on_arrival(player, &territory)),
                    Event::Claimed { player: player.clone(), territory },
                )
            }
            (None, Some(holder)) => (in_force.on_giving_up(holder, &territory), Event::Left { territory }),
            _ => return Err(Refusal::new("bad-amount", "That flag changes nothing.")),
        };
        if self.game.options.tracking != Tracking::Holders {
            return Err(Refusal::new("not-tracked", "A camera makes entries only while the hub follows holders."));
        }
        self.emit(event)?;
        self.carry_out(consequences)
    }

    pub fn doubt(&mut self, territory: &TerritoryId, flag: Option<&SeatId>) -> Ruled {
        self.known_territory(territory)?;
        self.emit(Event::Sighted { territory: territory.clone(), flag: flag.cloned() })
    }
}
