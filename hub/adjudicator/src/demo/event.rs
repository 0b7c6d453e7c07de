//! A demo's event: a pre-game without the hub, three short heats and a final.

use adjudicator_engine::Ruleset;
use adjudicator_live::access::Grant;
use adjudicator_live::calendar;
use adjudicator_live::games::Games;
use adjudicator_types::{Actor, GameId, Problem, Role, reading};
use adjudicator_weekend::Weekend;
use adjudicator_weekend::view::BookingStage;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{Demo, play_one};

const TITLES: [&str; 10] =
    ["Empress", "Baron", "Admiral", "Dame", "Marshal", "Prince", "Abbess", "Captain", "Duke", "Sultana"];
const FRUITS: [&str; 30] = [
    "Clementine",
    "Russet",
    "Quince",
    "Medlar",
    "Damson",
    "Pomelo",
    "Sloe",
    "Kumquat",
    "Greengage",
    "Lychee",
    "Tamarind",
    "Bramble",
    "Papaya",
    "Yuzu",
    "Fig",
    "Guava",
    "Mulberry",
    "Citron",
    "Loquat",
    "Pippin",
    "Bergamot",
    "Persimmon",
    "Cherimoya",
    "Durian",
    "Elderberry",
    "Satsuma",
    "Mirabelle",
    "Rambutan",
    "Sapodilla",
    "Tayberry",
];
const PRONOUNS: [&str; 4] = ["she/her", "he/him", "they/them", ""];
const HEATS: usize = 3;
/// How long each part lasts, in the bots' beats.
const WALK_ONS: u32 = 25;
const PLAY: u32 = 150;
const INTERVAL: u32 = 45;
const AWARDS: u32 = 150;

async fn change(weekend: &Weekend, change: Value) -> Result<(), Problem> {
    weekend.change(reading::read(&change).map_err(Problem::malformed)?).await
}

/// Plans the event, and calls its first game.
pub async fn begin(weekend: &Weekend, ruleset: &Ruleset) -> Result<GameId, Problem> {
    let count = FRUITS.len().min(HEATS * ruleset.seats.end());
    let person = |place: usize| json!({"name": format!("{} {}", TITLES[place % TITLES.len()], FRUITS[place]), "pronouns": PRONOUNS[place % PRONOUNS.len()]});
    change(weekend, json!({"type": "configure", "title": "The Grand Orchard Weekend", "takes_sign_ups": true})).await?;
    change(weekend, json!({"type": "add-people", "people": Vec::from_iter((0..count).map(person))})).await?;
    change(weekend, json!({"type": "check-in-all"})).await?;

    let prizes = json!([{"grapes": 3, "peppers": 1}, {"grapes": 2}, {"grapes": 1}]);
    let quiz = json!({"kind": "pre-game", "title": "The Fruit Quiz", "room": "The bar", "prizes": prizes});
    let winners: Vec<_> = weekend.plan().iter().flat_map(|plan| &plan.people).map(|person| person.id).take(3).collect();
    change(weekend, json!({"type": "book", "booking": 0, "fields": quiz})).await?;
    change(weekend, json!({"type": "results", "booking": 0, "placings": winners})).await?;

    change(weekend, json!({"type": "draw", "ruleset": ruleset.name})).await?;
    let bookings = weekend.plan().map(|plan| plan.bookings.clone()).unwrap_or_default();
    for (place, booking) in (0..).zip(bookings.iter().filter(|booking| booking.ruleset.is_some())) {
        let time = calendar::in_the_hall(calendar::now() + std::time::Duration::from_mins(5 * place));
        let fields = json!({"time": time.strftime("%Y-%m-%dT%H:%M").to_string(), "private": false});
        change(weekend, json!({"type": "book", "booking": booking.id, "fields": fields})).await?;
    }
    call_next(weekend).await?.ok_or_else(|| Problem::internal("no-demo", "The demo's event has no game."))
}

/// The game that is on in the hall, or else the next one. None once they are all over.
async fn call_next(weekend: &Weekend) -> Result<Option<GameId>, Problem> {
    let bookings = weekend.view(Some(&Grant::ORGANISER)).into_iter().flat_map(|event| event.bookings);
    let mut to_come = bookings.filter(|it| it.in_hall && it.ruleset.is_some() && it.stage != BookingStage::Done);
    match to_come.next() {
        Some(next) => weekend.call(next.id).await.map(Some),
        None => Ok(None),
    }
}

impl Demo {
    pub(super) async fn keep_running_events(&self, games: &Games, weekend: &Weekend) -> Result<(), Problem> {
        loop {
            // A visitor may have changed the programme so that it cannot go on. Then it starts afresh too.
            while let Ok(Some(id)) = call_next(weekend).await
                && let Ok(game) = games.open(&id).await
            {
                sleep(self.pace * WALK_ONS).await;
                for beat in 0.. {
                    if game.saved().is_finished() || game.is_stopped() {
                        break;
                    }
                    if beat >= PLAY && game.presence.borrow().consoles == 0 {
                        let leader = game.saved().audience().scoreboard().rows.into_iter().next().map(|row| row.seat);
                        let finish = json!({"type": "finish", "player": leader});
                        game.submit(game.request(Actor::new(Role::Adjudicator), finish)).await.ok();
                    }
                    play_one(&game).await;
                    sleep(self.pace).await;
                }
                sleep(self.pace * INTERVAL).await;
            }
            sleep((self.pace * AWARDS).max(super::INTERVAL_BETWEEN_GAMES)).await;
            change(weekend, json!({"type": "end"})).await.ok();
            begin(weekend, self.ruleset).await?;
        }
    }
}
