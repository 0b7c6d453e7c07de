//! What is worth remarking on, the scoreboard, and what the crowd can predict. A pause is never remarked on.

use std::cmp::Reverse;

use adjudicator_engine::show::{Choice, Feat, Forecast, Memory, Scoreboard, Standing, TalkingPoint, Topic, ordinal};
use adjudicator_engine::{Audience, Commentary, SeatId, Status};

use super::episode::Episode;
use super::event::Event;
use super::petition::Verdict;
use super::state::{Lakkar, Player};

impl Commentary for Lakkar {
    const GRAMMAR: &str = include_str!("grammar.txt");
    const TOPICS: &[Topic] = &[
        Topic::new("cell.want", 1, "{player} wants something from {other}."),
        Topic::new("cell.episode", 3, "Episode {episode} opens: {theme}."),
        Topic::new("cell.scene", 1, "{player} calls a scene: {place}."),
        Topic::new("cell.granted", 2, "{player} gives way to {other}."),
        Topic::new("cell.refused", 2, "{player} refuses {other}."),
        Topic::new("cell.rift", 2, "{player} refuses {other} for the {nth} time."),
        Topic::new("cell.forced", 3, "{player} is forced to give way to {other}."),
        Topic::new("cell.blocked", 3, "{player} blocks a force by {other}."),
        Topic::new("cell.duck", 2, "{player} ducks a scene."),
        Topic::new("cell.crash", 2, "{player} crashes a scene."),
        Topic::new("cell.success", 2, "Against a {token} token, it works for {cast}."),
        Topic::new("cell.failure", 2, "Against a {token} token, it fails for {cast}."),
        Topic::new("cell.benny", 1, "{player} spends a benny."),
        Topic::new("cell.complication", 2, "A complication: {complication}."),
        Topic::new("cell.bennies", 3, "The bennies of episode {episode} go to {cast}."),
        Topic::new("cell.finale", 3, "The series ends."),
    ];

    fn notice(&self, event: &Event, memory: &mut Memory) -> impl IntoIterator<Item = TalkingPoint> {
        let on = |topic, who: &SeatId| TalkingPoint {
            seat: self.player(who).map(|player| player.id.clone()),
            ..TalkingPoint::on(topic).with("player", self.name(who))
        };
        Some(match event {
            Event::Wanted { player, from, want, .. } if !want.is_blank() => {
                on("cell.want", player).with("other", self.name(from))
            }
            Event::EpisodeOpened { theme, .. } => {
                TalkingPoint::on("cell.episode").with("episode", self.episodes.len() + 1).with("theme", theme)
            }
            Event::Called { caller, place, .. } => on("cell.scene", caller).with("place", place),
            Event::Settled { verdict, .. } => {
                let petition = self.scene.as_ref()?.petition.as_ref()?;
                let (asker, asked) = (&petition.petitioner, &petition.granter);
                let point = match verdict {
                    Verdict::Granted => on("cell.granted", asked),
                    Verdict::Forced => on("cell.forced", asked),
                    Verdict::Blocked => on("cell.blocked", asked),
                    Verdict::Refused => match memory.count(&["refusals", asked.as_str(), asker.as_str()]) {
                        1 => on("cell.refused", asked),
                        times => on("cell.rift", asked).with("nth", ordinal(times)),
                    },
                };
                point.with("other", self.name(asker))
            }
            Event::Ducked { who } => on("cell.duck", who),
            Event::Crashed { player, .. } => on("cell.crash", player),
            Event::Revealed { opposition, success } => {
                TalkingPoint::on(if *success { "cell.success" } else { "cell.failure" })
                    .with("token", opposition)
                    .with("cast", self.names(self.scene.as_ref()?.cast.iter().filter(|it| self.player(it).is_some())))
            }
            Event::BennySpent { player, .. } => on("cell.benny", player),
            Event::Complicated { about: None, advantage: false, name, .. } => {
                TalkingPoint::on("cell.complication").with("complication", name)
            }
            Event::Counted { winners, .. } => {
                TalkingPoint::on("cell.bennies").with("episode", self.episodes.len()).with("cast", self.names(winners))
            }
            Event::Finished => TalkingPoint::on("cell.finale"),
            _ => return None,
        })
    }
}

impl Audience for Lakkar {
    /// Nobody wins a series.
    fn scoreboard(&self) -> Scoreboard {
        let row = |player: &Player| {
            let scenes = self.episodes.iter().flat_map(|it| &it.scenes).filter(|it| it.cast.contains(&player.id));
            Standing {
                seat: player.id.clone(),
                name: player.name.clone(),
                score: self.bennies_earned(&player.id) as u32,
                fate: if self.status == Status::Finished { "played" } else { "playing" }.into(),
                won: false,
                figures: vec![("scenes", scenes.count() as i64), ("unspent", player.hand.bennies.into())],
            }
        };
        let mut rows: Vec<_> = self.players.iter().map(row).collect();
        rows.sort_by_key(|row| Reverse(row.score));
        Scoreboard { measure: "bennies", rows }
    }

    fn feats(&self) -> Vec<Feat> {
        let earned = |id| [("The table’s favourite", ["benny", "bennies"], self.bennies_earned(id))];
        self.players.iter().flat_map(|player| Feat::of(&player.id, earned(&player.id))).collect()
    }

    fn forecasts(&self) -> Vec<Forecast> {
        let question = |(number, episode): (usize, &Episode)| {
            let is_open = !episode.is_voting && self.status == Status::Playing;
            Forecast {
                id: format!("bennies-{}", episode.opened),
                question: format!("Who will earn a benny in episode {number}?"),
                choices: self
                    .present()
                    .filter(|_| is_open)
                    .map(|it| Choice::player(&it.id, &adjudicator_engine::Name::known(self.name(&it.id))))
                    .collect(),
                outcome: episode
                    .tallies
                    .iter()
                    .flatten()
                    .filter(|it| it.benny)
                    .map(|it| it.player.to_string())
                    .collect(),
            }
        };
        (1..).zip(&self.episodes).map(question).collect()
    }
}
