//! Mornington Azad: ten people, a taped floor, a great deal of fruit, and rules made up on the spot.

mod apply;
mod audience;
mod bank;
mod battle;
mod bot;
mod census;
mod chronicle;
mod clash;
mod clock;
mod command;
mod commentary;
mod comparison;
mod decision;
mod description;
mod devices;
mod dice;
mod double;
mod effect;
mod ending;
mod event;
mod house_rule;
mod invention;
mod legal;
mod movement;
mod narration;
mod options;
mod permission;
mod planning;
mod plant;
mod reinforcement;
mod rulebook;
mod sanction;
mod seating;
mod setup;
mod sighting;
mod sortie;
mod state;
mod stationery;
mod strength;
mod terrain;
mod trade;
mod units;
mod veto;
mod view;
mod window;

use adjudicator_engine::api_types::TypeScript;
use adjudicator_engine::reading::json;
use adjudicator_engine::{
    Attendance, Context, Game, Millis, Planner, PrizeKind, Refusal, Ruleset, Seat, SeatId, Secrets, Stamp, Status,
    Timer, Timers, Viewer,
};
use serde_json::Value;
use ts_rs::TypeVisitor;

use self::command::Command;
use self::decision::Decision;
use self::event::Event;
use self::setup::{MorningtonSetup, Opening};
use self::state::Mornington;
use self::state::Player;
use self::view::MorningtonView;

pub static RULESET: Ruleset = Ruleset {
    seats: 2..=setup::PLAYER_LIMIT,
    prizes: PRIZES,
    planner: Some(Planner::of::<Mornington>()),
    ..Ruleset::of::<Mornington>("mornington")
};

const PRIZES: &[PrizeKind] = &[
    PrizeKind { key: "grapes", also: &[] },
    PrizeKind { key: "peppers", also: &[] },
    PrizeKind { key: "infantry", also: &["apples"] },
    PrizeKind { key: "cavalry", also: &["oranges"] },
    PrizeKind { key: "artillery", also: &["bananas"] },
];

impl Game for Mornington {
    type Setup = MorningtonSetup;
    type Opening = Opening;
    type Command = Command;
    type Event = Event;
    type View = MorningtonView;

    fn prepare(setup: MorningtonSetup, seed: u32) -> Result<Opening, Refusal> {
        setup.settle(seed)
    }

    fn decide(&self, command: &Command, context: &mut Context) -> Result<Vec<Event>, Refusal> {
        Decision::new(self, context).decide(command)
    }

    fn apply(&mut self, event: &Event, stamp: Stamp) {
        self.take(event, stamp);
    }

    fn view(&self, viewer: &Viewer) -> MorningtonView {
        MorningtonView::of(self, viewer)
    }

    fn views_to_compare(&self, before: &Self, viewer: &Viewer) -> [Value; 2] {
        comparison::views_to_compare([before, self], viewer)
    }

    fn preview(&self, command: &Command, context: &mut Context) -> Result<Value, Refusal> {
        let (speaker, mut decision) = (context.player, Decision::new(self, context));
        Ok(match command {
            Command::Join { .. } => json(&self.latecomer_start()),
            Command::Propose { text, effect, .. } => {
                json(&decision.read_back(None, speaker, text.as_ref(), effect.as_ref())?)
            }
            Command::Word { rule, text, effect, .. } => {
                let speaker = &decision.known_rule(*rule)?.player;
                json(&decision.read_back(Some(*rule), Some(speaker), text.as_ref(), effect.as_ref())?)
            }
            Command::Battle { result: Some(_), .. } => return Err(Refusal::no_preview()),
            _ => {
                let battle = decision.foresee_battle(battle::Declaration::of(command)?)?;
                json(&battle.map(|battle| decision.game.in_force().preview(battle)))
            }
        })
    }

    fn declare_previews(types: &mut TypeScript) {
        types.visit::<effect::BattlePreview>();
        types.visit::<effect::EffectPreview>();
    }

    fn seats(&self) -> Vec<Seat> {
        let seat = |(id, player): (&SeatId, &Player)| Seat {
            out: player.is_out(),
            ..Seat::new(id, &player.name, player.since, self.lamp(id))
        };
        self.in_seat_order().into_iter().map(seat).collect()
    }

    fn setup(&self, at_start: &Self) -> Value {
        self.as_setup(at_start)
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl Timers for Mornington {
    fn next_timer(&self, attendance: Attendance) -> Option<Timer> {
        let timers = [
            self.window_timer(),
            self.clock_timer(),
            self.effect_timer(),
            self.request_timer(attendance),
            self.herald_timer(attendance),
            self.dice_timer(attendance),
        ];
        timers.into_iter().flatten().min_by_key(|timer| timer.due)
    }

    fn after_restart(&self) -> Option<Value> {
        self.has_window_to_interrupt().then(|| json(&Command::Interrupt {}))
    }

    fn restore_timers(&self, before: &Self, undone_at: Millis, now: Millis) -> Vec<Event> {
        self.restore_windows(before, undone_at, now)
            .chain(self.restore_clock(before, undone_at, now))
            .chain(self.restore_calls(before))
            .collect()
    }
}

impl Secrets for Mornington {
    const CARRIED_LIST: Option<&str> = Some("house_rules");
}
