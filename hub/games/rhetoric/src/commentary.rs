//! What is worth remarking on, the scoreboard, and what the crowd can predict. No card's far side is ever noticed.

use std::cmp::Reverse;

use adjudicator_engine::show::{Choice, Feat, Forecast, Memory, Scoreboard, Standing, TalkingPoint, Topic, ordinal};
use adjudicator_engine::{Audience, Commentary, Millis, SeatId, Status, listed};

use super::event::Event;
use super::exile::{Downfall, Fate};
use super::purse::Coins;
use super::state::{Courtier, Rhetoric};

const A_FLOURISH: usize = 3;
const FEUD: u64 = 3;
const FEUD_AGAIN: u64 = 7;

const fn topic(name: &'static str, weight: u8, note: &'static str) -> Topic {
    Topic::new(name, weight, note).also(&["queen"])
}

impl Commentary for Rhetoric {
    const GRAMMAR: &str = include_str!("grammar.txt");
    const TOPICS: &[Topic] = &[
        topic("court.start", 3, "The court assembles, with {players}."),
        topic("court.scene", 1, "{player} sets scene {scene}."),
        topic("court.endgame", 3, "The endgame opens, and {player} sets it."),
        topic("court.flourish", 2, "{player} claims {figures} in one line."),
        topic("court.outbid", 1, "{player} ousts {rival} from {square}, with {coins}."),
        topic("court.feud", 2, "{player} ousts {rival} for the {nth} time, from {square}."),
        topic("court.favour", 1, "{player} is favoured with {coins}."),
        topic("court.caprice", 2, "{player} has roused Caprice, for the {nth} time in the game."),
        topic("court.forswear", 1, "{player} forswears {square}."),
        topic("court.exile", 2, "{player} is exiled for the {nth} time."),
        topic("court.flight", 3, "{player} flees the realm."),
        topic("court.execution", 3, "{player} is executed."),
        topic("court.veto", 2, "The table vetoes a claim by {player}."),
        topic("court.laurel", 3, "{player} wins scene {scene}: their {nth}."),
        topic("court.consort", 3, "{player} is Consort."),
    ];

    fn notice(&self, event: &Event, memory: &mut Memory) -> impl IntoIterator<Item = TalkingPoint> {
        let on = |topic, player: &SeatId| TalkingPoint::on(topic).about(player).with("player", self.name(player));
        let point = match event {
            Event::Started => {
                TalkingPoint::on("court.start").with("players", format!("{} courtiers", self.courtiers.len()))
            }
            Event::SceneOpened { scene, setter } if *scene >= self.options.form.endgame() => {
                on("court.endgame", setter)
            }
            Event::SceneOpened { scene, setter } => on("court.scene", setter).with("scene", scene),
            Event::Wrote { player, claims, .. } if claims.len() >= A_FLOURISH => on("court.flourish", player)
                .with("figures", listed(claims.iter().map(|claim| claim.figure.to_string()), "")),
            Event::Bid { player, square, currency, amount } => {
                let rival = &self.board.get(square).filter(|bid| bid.player != *player)?.player;
                let times = memory.count(&["ousted", player.as_str(), rival.as_str()]);
                on(if times % FEUD_AGAIN == FEUD { "court.feud" } else { "court.outbid" }, player)
                    .with("rival", self.name(rival))
                    .with("square", square)
                    .with("coins", Coins::of(*currency, *amount))
                    .with("nth", ordinal(times))
            }
            Event::Favoured { player, coins } => on("court.favour", player).with("coins", coins),
            Event::Angered { player, .. } => {
                on("court.caprice", player).with("nth", ordinal(memory.count(&["caprice"])))
            }
            Event::Forswore { player, square } => on("court.forswear", player).with("square", square),
            Event::Exiled { player, cause } => match (self.is_endgame(), cause) {
                (false, _) => {
                    on("court.exile", player).with("nth", ordinal(memory.count(&["exiles", player.as_str()])))
                }
                (true, Downfall::Want) => on("court.flight", player),
                (true, Downfall::Caprice) => on("court.execution", player),
            },
            Event::ClaimVetoed { player, .. } => on("court.veto", player),
            Event::SceneWon { player } => on("court.laurel", player)
                .with("scene", self.scene)
                .with("nth", ordinal(self.scenes_won(player) as u64 + 1)),
            Event::Ended { consort: Some(player) } => on("court.consort", player),
            _ => return None,
        };
        Some(point.with("queen", self.options.queen.styling().name))
    }

    fn share_played(&self, _now: Millis) -> f32 {
        f32::from(self.scene) / f32::from(self.options.form.endgame())
    }
}

impl Audience for Rhetoric {
    fn scoreboard(&self) -> Scoreboard {
        let row = |courtier: &Courtier| {
            let (fate, sheet) = (self.fate_of(courtier), courtier.sheet);
            Standing {
                seat: courtier.id.clone(),
                name: courtier.name.clone(),
                score: u32::from(sheet.nature) + u32::from(sheet.artifice),
                fate: fate.map_or("playing".into(), |fate| format!("{fate:?}").to_lowercase()),
                won: fate == Some(Fate::Consort),
                figures: vec![
                    ("nature", sheet.nature.into()),
                    ("artifice", sheet.artifice.into()),
                    ("scenes", self.scenes_won(&courtier.id) as i64),
                    ("lines", courtier.poem.len() as i64),
                ],
            }
        };
        let mut rows: Vec<_> = self.everybody().map(row).collect();
        rows.sort_by_key(|row| Reverse((row.won, row.score)));
        Scoreboard { measure: "points", rows }
    }

    fn feats(&self) -> Vec<Feat> {
        let feats = |Courtier { id, poem, .. }: &Courtier| {
            Feat::of(
                id,
                [
                    ("The scene-stealer", ["scene won", "scenes won"], self.scenes_won(id)),
                    ("The laureate", ["line of verse", "lines of verse"], poem.len()),
                ],
            )
        };
        self.everybody().flat_map(feats).collect()
    }

    fn forecasts(&self) -> Vec<Forecast> {
        let is_over = self.status == Status::Finished;
        let choice = |courtier: &Courtier| Choice::player(&courtier.id, &courtier.name);
        let consort = Forecast {
            id: "winner".into(),
            question: "Who will be Consort?".into(),
            choices: self.everybody().filter(|it| !is_over && self.fate_of(it).is_none()).map(choice).collect(),
            outcome: self.consort.iter().map(SeatId::to_string).collect(),
        };
        let scenes = (1..=self.scene).filter(|scene| *scene < self.options.form.endgame()).map(|scene| {
            let winner = self.laurels.iter().find(|laurel| laurel.scene == scene);
            let is_open = scene == self.scene && winner.is_none() && self.status == Status::Playing;
            Forecast {
                id: format!("scene-{scene}"),
                question: format!("Who will win scene {scene}?"),
                choices: self.at_court().filter(|_| is_open).map(choice).collect(),
                outcome: winner.iter().map(|laurel| laurel.player.to_string()).collect(),
            }
        });
        [consort].into_iter().chain(scenes).collect()
    }
}

impl Rhetoric {
    fn scenes_won(&self, player: &SeatId) -> usize {
        self.laurels.iter().filter(|laurel| laurel.player == *player).count()
    }
}
