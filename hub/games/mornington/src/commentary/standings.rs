//! How things stand: the lead, each empire's ups and downs, and what there is to say in a silence.

use adjudicator_engine::show::{Memory, TalkingPoint, ordinal, tally};
use adjudicator_engine::{Millis, SeatId, Status};

use super::land;
use crate::Mornington;
use crate::options::Tracking;

/// In the opening scramble the lead changes with every step.
const BETWEEN_LEADS: Millis = Millis::seconds(20);
const LEAD_WORTH_HAVING: u64 = 3;
const LAND_MILESTONE: u64 = 5;
const RICHES: u16 = 15;
/// An empire of at least this size slumps when it is halved.
const EMPIRE: u64 = 5;
/// It comes back when it has doubled from its least, and gained at least this much.
const RECOVERY: u64 = 3;
const BATTLES_WORTH_COUNTING: u64 = 4;

/// A player who is still in, and how many territories they hold.
type Holding<'a> = (&'a SeatId, u64);

impl Mornington {
    pub(super) fn points_in_standings(&self, now: Millis, memory: &mut Memory) -> Vec<TalkingPoint> {
        if self.status != Status::Playing {
            return vec![];
        }
        let standing = self.standings().into_iter().filter(|(_, fortune)| fortune.is_in);
        let standing: Vec<Holding> = standing.map(|(id, fortune)| (id, fortune.territories.into())).collect();
        let mut points = vec![];
        for &(id, held) in &standing {
            points.extend(self.turn_of_fortune(id, held, memory));
            points.extend(self.milestones(id, held, memory));
        }
        points.extend(self.new_lead(&standing, now, memory));
        // Counting those who are left would tell of a fall before the Adjudicator has.
        if self.unproclaimed_falls().next().is_some() {
            return points;
        }
        if let [(one, _), (other, _)] = standing[..]
            && self.players.len() > 2
            && memory.is_first(&["duel"])
        {
            points.push(self.point_on("azad.duel", one).with("rival", self.name(other)));
        }
        // Nobody talks over a rule that is being heard.
        if self.rules.open().next().is_none() && !self.clock.paused {
            points.extend(self.fillers(&standing, now, memory).into_iter().flatten());
        }
        points
    }

    fn new_lead(&self, standing: &[Holding], now: Millis, memory: &mut Memory) -> Option<TalkingPoint> {
        let [(leader, held), (_, next), ..] = *standing else { return None };
        if held == next || held < LEAD_WORTH_HAVING {
            return None;
        }
        let former = memory.succeed(&["leader"], leader);
        if former.as_ref() == Some(leader) {
            return None;
        }
        let nth = ordinal(memory.count(&["leads", leader.as_str()]));
        let comeback = self.comeback_point("azad.comeback-lead", leader, memory);
        let point = match comeback.filter(|_| memory.is_first(&["led after a comeback", leader.as_str()])) {
            Some(comeback) => comeback,
            None if memory.has_rested("lead", BETWEEN_LEADS, now) => self.point_on("azad.lead", leader),
            None => return None,
        };
        Some(point.with("land", land(held)).with("nth", nth).perhaps("rival", former.as_ref().map(|it| self.name(it))))
    }

    /// Follows a player from their peak into a slump, and out of it.
    fn turn_of_fortune(&self, id: &SeatId, held: u64, memory: &mut Memory) -> Option<TalkingPoint> {
        let [peak, trough, came_from] = ["peak", "trough", "came back from"].map(|key| [key, id.as_str()]);
        let now = |point: TalkingPoint| point.with("land", land(held)).with("count", held);
        match (memory.counted(&peak), memory.counted(&trough)) {
            _ if held == 0 => {}
            (most, 0) if most >= EMPIRE && held * 2 <= most => {
                memory.note(&trough, held);
                return Some(now(self.point_on("azad.slump", id).with("most", land(most))));
            }
            (most, 0) => memory.note(&peak, most.max(held)),
            (_, least) if held >= (2 * least).max(least + RECOVERY) => {
                for (key, count) in [(peak, held), (trough, 0), (came_from, least)] {
                    memory.note(&key, count);
                }
                return self.comeback_point("azad.comeback", id, memory).map(now);
            }
            (_, least) => memory.note(&trough, least.min(held)),
        }
        None
    }

    /// Nothing, unless the player has made a comeback and is not in another slump.
    pub(super) fn comeback_point(&self, topic: &'static str, id: &SeatId, memory: &Memory) -> Option<TalkingPoint> {
        let least = memory.counted(&["came back from", id.as_str()]);
        (least > 0 && memory.counted(&["trough", id.as_str()]) == 0)
            .then(|| self.point_on(topic, id).with("least", land(least)))
    }

    fn milestones(&self, id: &SeatId, held: u64, memory: &mut Memory) -> Vec<TalkingPoint> {
        let (mut points, purse) = (vec![], &self.players[id].purse);
        if held > 0 && held.is_multiple_of(LAND_MILESTONE) && memory.is_first(&["land", id.as_str(), &held.to_string()])
        {
            points.push(self.point_on("azad.expansion", id).with("land", land(held)));
        }
        if self.options.tracking == Tracking::Units && purse.grapes >= RICHES && memory.is_first(&["rich", id.as_str()])
        {
            points.push(self.point_on("azad.riches", id).with("grapes", tally(purse.grapes, "grape", "grapes")));
        }
        if purse.peppers > 0 && memory.counted(&["vetoes", id.as_str()]) + memory.counted(&["hoard", id.as_str()]) == 0
        {
            let passed = self.rules.count_adopted(Some(id));
            // Each further hoarder must have been more patient, so that they are not all named at once.
            if passed >= 4 + 3 * memory.counted(&["hoarders"]) {
                memory.count(&["hoarders"]);
                memory.count(&["hoard", id.as_str()]);
                points.push(self.point_on("azad.hoard", id).with("rules", tally(passed, "rule", "rules")));
            }
        }
        points
    }

    fn fillers(&self, standing: &[Holding], now: Millis, memory: &Memory) -> [Option<TalkingPoint>; 7] {
        let several = |count: u64, many: &str| (count > 1).then(|| format!("{count} {many}"));
        let minutes = several(self.clock.reading(now).0 / Millis::minutes(1).0, "minutes");
        let players = tally(standing.len() as u64, "player", "players");
        let adopted = self.rules.count_adopted(None);
        let ahead = match *standing {
            [(leader, held), (rival, next), ..] if held > next => Some(
                self.point_on("azad.ahead", leader).with("rival", self.name(rival)).with("margin", land(held - next)),
            ),
            _ => None,
        };
        let behind = match *standing {
            [_, .., (_, next), (last, held)] if held < next => {
                Some(self.point_on("azad.behind", last).with("land", land(held)))
            }
            _ => None,
        };
        let victories = |id: &SeatId| self.players[id].victories as u64;
        let warlord = standing.iter().map(|(id, _)| *id).find(|id| {
            victories(id) >= BATTLES_WORTH_COUNTING
                && self.players.keys().all(|other| other == *id || victories(other) < victories(id))
        });
        let is_war = memory.counted(&["battles"]) >= BATTLES_WORTH_COUNTING;
        let pacifist = standing.iter().find(|(id, _)| is_war && memory.counted(&["battles", id.as_str()]) == 0);
        let peppers = tally(self.peppers_held(), "pepper", "peppers");
        [
            ahead,
            minutes.map(|minutes| TalkingPoint::on("azad.clock").with("minutes", minutes).with("players", players)),
            behind,
            several(adopted, "rules").map(|rules| TalkingPoint::on("azad.lawbook").with("rules", rules)),
            warlord.map(|id| self.point_on("azad.warlord", id).with("battles", format!("{} battles", victories(id)))),
            pacifist.map(|(id, _)| self.point_on("azad.pacifist", id)),
            (self.peppers_held() > 0).then(|| TalkingPoint::on("azad.peppers").with("peppers", peppers)),
        ]
    }
}
