//! Keeps the plan, and makes each change to it and to its games, one at a time.

mod background;
mod calling;
mod draw;
mod forgetting;
mod people;
mod programme;

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use adjudicator_live::access::{Access, Grant};
use adjudicator_live::games::Games;
use adjudicator_live::rate::Rate;
use adjudicator_live::store::Store;
use adjudicator_live::store::settings::Setting;
use adjudicator_types::{Actor, GameId, Millis, Name, Problem, Role};
use serde::Serialize;
use serde_json::Value;
use tokio::sync::Mutex;
use ts_rs::TS;
use utoipa::ToSchema;

use self::background::KeptBackground;
pub use self::forgetting::{Traces, forget_stored};
use crate::change::WeekendChange;
use crate::plan::{Arrival, Plan};
use crate::progress::{BookingStage, Progress};
use crate::view::WeekendView;

const SETTING: &str = "weekend";
const SIGN_UPS_A_MINUTE: u32 = 30;
/// How long a game's ending keeps the big screen.
const ENDING: Millis = Millis::seconds(20);

pub struct Weekend {
    plan: Setting<Arc<Plan>>,
    games: Arc<Games>,
    access: Arc<Access>,
    sign_ups: Rate<std::net::IpAddr>,
    changing: Mutex<()>,
    background: parking_lot::Mutex<Option<KeptBackground>>,
}

/// What a big screen shows in place of a game.
#[derive(Serialize, TS, ToSchema)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Interlude {
    /// What is next, the standings, and the best moments of the game that was last.
    Between {
        last: Option<GameId>,
    },
    WalkOns {
        game: GameId,
    },
    Awards,
}

impl Weekend {
    pub async fn load(store: &Store, games: Arc<Games>, access: Arc<Access>) -> Result<Self, Problem> {
        let (plan, sign_ups) =
            (Setting::load(store, SETTING).await?, Rate::new(SIGN_UPS_A_MINUTE, Duration::from_secs(60)));
        let weekend =
            Self { plan, games, access, sign_ups, changing: Mutex::default(), background: Default::default() };
        // A hub with a full disk must still start.
        if let Err(problem) = weekend.follow_plan().await {
            tracing::error!("Some of the event's codes may be missing. {problem}");
        }
        Ok(weekend)
    }

    /// None while there is no event.
    pub fn plan(&self) -> Option<Arc<Plan>> {
        Some(self.plan.get()).filter(|plan| plan.is_on())
    }

    pub fn view(&self, grant: Option<&Grant>) -> Option<WeekendView> {
        Some(WeekendView::of(&Progress::of(&*self.plan()?, &self.games), grant, self.games.registry()))
    }

    pub fn interlude(&self) -> Option<Interlude> {
        let (plan, bound) = (self.plan()?, self.games.bound().game().filter(|game| !game.is_private()));
        let progress = Progress::of(&plan, &self.games);
        let between = |last| Some(if progress.is_over() { Interlude::Awards } else { Interlude::Between { last } });
        let Some((game, saved)) = bound.map(|game| (game.clone(), game.saved())) else { return between(None) };
        let booked = progress.all.iter().find(|it| it.booking.game.as_ref() == Some(&game.id));
        let has_ended = saved.is_finished() && !saved.audience().is_result_awaited();
        match booked.map(|it| it.stage) {
            _ if saved.is_blanked() => None,
            Some(BookingStage::Called) => Some(Interlude::WalkOns { game: game.id.clone() }),
            _ if !has_ended || game.clock.now() < saved.latest_time() + ENDING => None,
            _ => between(Some(game.id.clone())),
        }
    }

    pub async fn change(&self, change: WeekendChange) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        let mut plan = Plan::clone(&self.plan.get());
        if !plan.is_on() && !matches!(change, WeekendChange::Configure { title: Some(_), .. }) {
            return Err(no_event());
        }
        match change {
            WeekendChange::Configure { title, hall, takes_sign_ups } => {
                plan.title = title.map_or(Ok(plan.title), |title| not_blank(title, "An event needs a title."))?;
                plan.hall =
                    Some(hall.unwrap_or(plan.hall)).filter(|it| !it.is_blank()).unwrap_or(Name::known("Main hall"));
                plan.takes_sign_ups = takes_sign_ups.unwrap_or(plan.takes_sign_ups);
            }
            WeekendChange::End {} => plan = Plan { last_person: plan.last_person, ..Plan::default() },
            WeekendChange::AddPeople { people } => self.add_people(&mut plan, people)?,
            WeekendChange::EditPerson { person, name, pronouns, arrival } => {
                self.edit_person(&mut plan, person, name, pronouns, arrival).await?
            }
            WeekendChange::CheckInAll {} => {
                let expected = plan.people.iter_mut().filter(|person| person.arrival == Arrival::Expected);
                expected.for_each(|person| person.arrival = Arrival::CheckedIn);
            }
            WeekendChange::RemovePerson { person } => plan.remove_people(|it| it.id == person),
            WeekendChange::Book { booking, fields } => self.book(&mut plan, booking, fields).await?,
            WeekendChange::MoveUp { booking } => programme::move_up(&mut plan, booking)?,
            WeekendChange::Unbook { booking } => plan.bookings.retain(|it| it.id != booking),
            WeekendChange::SetUp { ruleset, setup } => self.keep_setup(&mut plan, ruleset, setup).await?,
            WeekendChange::Seat { booking, leaver, newcomer } => {
                self.seat(&mut plan, booking, leaver, newcomer).await?
            }
            WeekendChange::Empty { booking } => plan.place_of(booking).map(|at| plan.bookings[at].players.clear())?,
            WeekendChange::Draw { ruleset } => self.draw(&mut plan, ruleset).await?,
            WeekendChange::Results { booking, placings } => programme::enter_results(&mut plan, booking, placings)?,
        }
        self.save(plan).await
    }

    /// The caller holds `changing`.
    async fn save(&self, plan: Plan) -> Result<(), Problem> {
        self.plan.change(|stored| *stored = Arc::new(plan)).await?;
        self.follow_plan().await
    }

    /// Gives every person and each kind of official a code, and keeps the devices for the programme.
    async fn follow_plan(&self) -> Result<(), Problem> {
        let plan = self.plan.get();
        self.games.are_devices_reserved.store(plan.is_on(), Ordering::Relaxed);
        let people = plan.people.iter().map(|person| person.id.grant());
        self.access.settle_event_passes(self.officials().into_iter().chain(people).collect()).await
    }

    /// The roles that an official's code for the event can give. None while there is no event.
    pub fn officials(&self) -> Vec<Grant> {
        let roles = [Role::Adjudicator, Role::Clerk, Role::Commentator].into_iter().filter(|_| self.plan().is_some());
        roles.map(|role| Grant { role, game: None, seat: None }).collect()
    }

    async fn command(&self, game: &GameId, command: Value) -> Result<(), Problem> {
        let game = self.games.open(game).await?;
        self.games.submit(&game, game.request(Actor::new(Role::Organiser), command)).await.map(drop)
    }
}

pub(crate) fn no_event() -> Problem {
    Problem::refused("no-event", "This hub has no event. The organiser can begin one.")
}

fn not_blank(name: Name, otherwise: &str) -> Result<Name, Problem> {
    if name.is_blank() { Err(Problem::refused("blank-text", otherwise)) } else { Ok(name) }
}
