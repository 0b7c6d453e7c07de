//! Mornington Azad: ten people, a taped floor, a great deal of fruit, and rules made up on the spot.

mod apply;
mod bank;
mod battle;
mod bot;
mod census;
mod chronicle;
mod clock;
mod command;
mod commentary;
mod comparison;
mod decision;
mod description;
mod dice;
mod double;
mod effect;
mod ending;
mod event;
mod house_rule;
mod interest;
mod invention;
mod legal;
mod movement;
mod narration;
mod options;
mod permission;
mod placard;
mod planning;
mod plant;
mod reinforcement;
mod rulebook;
mod sanction;
mod seating;
mod setup;
mod state;
mod stationery;
mod strength;
mod terrain;
mod trade;
mod units;
mod veto;
mod view;
mod window;

use adjudicator_engine::chronicle::{Chronicle, Deed, Holdings};
use adjudicator_engine::pad::PadCue;
use adjudicator_engine::placard::Placard;
use adjudicator_engine::show::{Commentary, Commission, Forecast, Memory, Scoreboard, TalkingPoint};
use adjudicator_engine::stationery::Stationery;
use adjudicator_engine::{
    Attendance, Context, Die, Game, Improvisation, Millis, Name, Planner, PrizeKind, Refusal, Rehearsal, Role, Ruleset,
    Seat, SeatId, Sentence, Seq, Stamp, TextKeys, Timer, Viewer, reading,
};

use serde_json::Value;

pub use self::battle::Battle;
pub use self::command::Command;
use self::decision::Decision;
pub use self::event::Event;
pub use self::setup::{Opening, Setup};
pub use self::state::Mornington;
use self::state::Status;
pub use self::view::View;

pub static RULESET: Ruleset = Ruleset::of::<Mornington>("mornington");

impl Game for Mornington {
    type Setup = Setup;
    type Opening = Opening;
    type Command = Command;
    type Event = Event;
    type View = View;

    const TEXT_KEYS: TextKeys =
        TextKeys { texts: &["name", "label", "manager", "reason", "author", "origin"], carried: Some("house_rules") };
    const COMMENTARY: Commentary = commentary::COMMENTARY;
    const PRIZES: &[PrizeKind] = &[
        PrizeKind { key: "grapes", also: &[] },
        PrizeKind { key: "peppers", also: &[] },
        PrizeKind { key: "infantry", also: &["apples"] },
        PrizeKind { key: "cavalry", also: &["oranges"] },
        PrizeKind { key: "artillery", also: &["bananas"] },
    ];
    const PLANNER: Option<Planner> = Some(Planner::of::<Self>());

    fn prepare(setup: Setup, seed: u32) -> Result<Opening, Refusal> {
        setup.settle(seed)
    }

    fn open(opening: Opening) -> Self {
        opening.lay_out().with_common_start()
    }

    fn permits(role: Role, command: &Command) -> bool {
        command.is_permitted_to(role)
    }

    fn player_may_undo(command: &Command) -> bool {
        use Command::*;
        matches!(command, Move { .. } | Amend { .. } | Claim { .. } | Reinforce { .. } | Transform { .. })
    }

    fn amends(command: &Command, earlier: &Command) -> bool {
        matches!((command, earlier), (Command::Amend { .. }, Command::Move { .. } | Command::Amend { .. }))
    }

    fn describe(command: &Command, who: &str) -> String {
        command.described(who)
    }

    fn is_timekeeping(command: &Command) -> bool {
        matches!(command, Command::Release {} | Command::Proclaim {} | Command::Expire { .. } | Command::Chime {})
    }

    fn decide(&self, command: &Command, context: &mut Context) -> Result<Vec<Event>, Refusal> {
        Decision::new(self, context).decide(command)
    }

    fn apply(&mut self, event: &Event, stamp: Stamp) {
        self.take(event, stamp);
    }

    fn narrate(&self, event: &Event) -> Option<Sentence> {
        self.sentence_for(event)
    }

    fn view(&self, viewer: &Viewer) -> View {
        View::of(self, viewer)
    }

    fn views_to_compare(&self, before: &Self, viewer: &Viewer) -> [Value; 2] {
        comparison::views_to_compare([before, self], viewer)
    }

    fn preview(&self, command: &Command, context: &mut Context) -> Result<Value, Refusal> {
        if let Command::Join { .. } = command {
            return Ok(reading::json(&self.berth()));
        }
        let battle = Decision::new(self, context).foresee_battle(battle::Declaration::of(command)?)?;
        Ok(reading::json(&battle))
    }

    fn next_timer(&self, attendance: Attendance) -> Option<Timer<Command>> {
        let timers = [
            self.window_timer(),
            self.clock_timer(),
            self.request_timer(attendance),
            self.herald_timer(attendance),
            self.dice_timer(attendance),
        ];
        timers.into_iter().flatten().min_by_key(|timer| timer.due)
    }

    fn restore_timers(&self, before: &Self, undone_at: Millis, now: Millis) -> Vec<Event> {
        self.restore_windows(before, undone_at, now)
            .chain(self.restore_clock(before, undone_at, now))
            .chain(self.restore_calls(before))
            .collect()
    }

    fn after_restart(&self) -> Option<Command> {
        self.has_window_to_interrupt().then_some(Command::Interrupt {})
    }

    fn button() -> Command {
        Command::Press {}
    }

    fn is_press(role: Role, command: &Command) -> bool {
        matches!((role, command), (_, Command::Press {}) | (Role::Player, Command::Veto { .. }))
    }

    fn seats(&self) -> Vec<Seat> {
        let seat = |(id, player): (&SeatId, &state::Player)| Seat {
            id: id.clone(),
            name: player.name.clone(),
            out: player.is_out(),
            lamp: self.lamp(id),
        };
        self.in_seat_order().into_iter().map(seat).collect()
    }

    fn held_since(&self, seat: &SeatId) -> Option<Seq> {
        self.players.get(seat).map(|player| player.since)
    }

    fn is_finished(&self) -> bool {
        self.status == Status::Finished
    }

    fn placard(&self) -> Placard {
        self.write_placard()
    }

    fn stationery(&self) -> Stationery {
        self.write_stationery()
    }

    fn has_begun(&self) -> bool {
        self.status != Status::Setup
    }

    fn recount(&self, event: &Event) -> Option<Deed> {
        self.battle_in(event)
    }

    fn holdings(&self) -> Holdings {
        self.who_holds_what()
    }

    fn chronicle(&self, deeds: Vec<Deed>) -> Chronicle {
        self.write_chronicle(deeds)
    }

    fn pad(&self, seat: &SeatId) -> PadCue {
        let window = || self.window_timer().map(|timer| timer.due);
        PadCue {
            peppers: self.players.get(seat).map(|player| player.purse.peppers),
            deadline: self.owed_by(seat).map(|(call, _)| call.until).or_else(window),
            call: self.pad_call(seat),
        }
    }

    fn dice_in(&self, event: &Event) -> Vec<Die> {
        self.fresh_dice(event)
    }

    fn notice(&self, event: &Event, memory: &mut Memory) -> Vec<TalkingPoint> {
        self.points_in(event, memory)
    }

    fn survey(&self, now: Millis, memory: &mut Memory) -> Vec<TalkingPoint> {
        self.points_in_standings(now, memory)
    }

    fn scoreboard(&self) -> Scoreboard {
        self.score()
    }

    fn forecasts(&self) -> Vec<Forecast> {
        self.questions()
    }

    fn commissions(&self) -> Vec<Commission> {
        self.plant_commissions()
    }

    fn appointment(commission: &str, manager: Name) -> Option<Command> {
        Some(Command::Appoint { at: commission.parse().ok()?, manager })
    }

    fn demo() -> (&'static str, Value) {
        bot::demo()
    }

    fn improvise(&self, rehearsal: &Rehearsal) -> Option<Improvisation> {
        bot::improvise(self, rehearsal)
    }
}
