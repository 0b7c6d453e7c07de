//! Simulates the pins, the supply and the display around either controller.

use std::time::{Duration, Instant};

use super::controller::{Controller, Effect, Violation, require};
use super::ssd1680::Ssd1680;
use super::uc8179::Uc8179;
use super::wires::Line;
use super::{Activity, Condition, Record, Refreshed};
use crate::panel::{PanelKind, Picture, Refresh};

const REFRESHES_KEPT: usize = 100;

pub struct Circuit {
    pub made: Instant,
    pub stopped_at: Option<Duration>,
    pub condition: Condition,
    pub hangs_in_refresh: bool,
    pub display: Picture,
    pub record: Record,
    kind: PanelKind,
    is_data: bool,
    is_powered: bool,
    is_held_in_reset: bool,
    /// `None` before a reset and in deep sleep.
    controller: Option<Box<dyn Controller>>,
    /// The latest command, and its data so far.
    received: Option<(u8, Vec<u8>)>,
    busy_until: Duration,
    /// BUSY is seen at least once after a refresh is ordered, however long a loaded computer keeps the driver waiting.
    owes_busy: bool,
    /// The condition changed part way through the driver's sequence, so violations are ignored until the next reset.
    is_excused: bool,
}

impl Circuit {
    pub fn new(kind: PanelKind) -> Self {
        Self {
            made: Instant::now(),
            stopped_at: None,
            condition: Condition::Working,
            hangs_in_refresh: false,
            display: Picture::white(kind.size()),
            record: Record::default(),
            kind,
            is_data: false,
            is_powered: false,
            is_held_in_reset: true,
            controller: None,
            received: None,
            busy_until: Duration::ZERO,
            owes_busy: false,
            is_excused: false,
        }
    }

    pub fn age(&self) -> Duration {
        self.stopped_at.unwrap_or_else(|| self.made.elapsed())
    }

    pub fn activity(&self) -> Activity {
        match &self.controller {
            _ if !self.is_powered || self.condition == Condition::Unplugged => Activity::Unpowered,
            None if self.condition == Condition::Working => Activity::Asleep,
            Some(_) if self.is_refreshing() => Activity::Refreshing,
            _ => Activity::Awake,
        }
    }

    fn is_refreshing(&self) -> bool {
        self.age() < self.busy_until && self.record.refreshes.back().is_some_and(|last| self.age() < last.ended)
    }

    pub fn set_condition(&mut self, condition: Condition) {
        if std::mem::replace(&mut self.condition, condition) != condition {
            self.forget();
            self.is_excused = true;
        }
    }

    fn forget(&mut self) {
        (self.controller, self.received, self.busy_until, self.owes_busy) = (None, None, Duration::ZERO, false);
    }

    pub fn note(&mut self, violation: Violation) {
        if !self.is_excused && !self.record.violations.contains(&violation) {
            self.record.violations.push(violation);
        }
    }

    pub fn set(&mut self, line: Line, is_high: bool) {
        match line {
            Line::DataOrCommand => return self.is_data = is_high,
            Line::Power => self.is_powered = is_high,
            Line::Reset => {
                let was_held = std::mem::replace(&mut self.is_held_in_reset, !is_high);
                if was_held && is_high && self.is_powered && self.condition == Condition::Working {
                    self.is_excused = false;
                    self.controller = Some(match self.kind {
                        PanelKind::Small => Box::new(Ssd1680::new()),
                        kind => Box::new(Uc8179::new(kind)),
                    });
                }
            }
        }
        if !is_high {
            if self.is_refreshing() || self.controller.as_ref().is_some_and(|it| it.has_high_voltage_on()) {
                self.note("a reset or a cut in the supply with high voltage on the glass".into());
            }
            self.forget();
        }
    }

    /// The level of the pin.
    pub fn read_busy(&mut self) -> bool {
        let is_ssd1680 = self.kind == PanelKind::Small;
        let is_busy = match self.condition {
            Condition::Unplugged => false,
            Condition::Hung => true,
            // The SSD1680 also holds BUSY while it sleeps.
            Condition::Working if self.controller.is_none() => is_ssd1680 && self.is_powered,
            Condition::Working => std::mem::take(&mut self.owes_busy) || self.age() < self.busy_until,
        };
        is_busy == is_ssd1680
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        let outcome = match self.is_data {
            true => self.take_data(bytes),
            false => bytes.iter().try_for_each(|&command| self.take_command(command)),
        };
        outcome.unwrap_or_else(|violation| self.note(violation));
    }

    fn data_length(&self, command: u8) -> Result<(usize, usize), Violation> {
        require(self.is_powered, "a command with the supply off")?;
        let controller = self.controller.as_ref().ok_or("a command while asleep")?;
        require(self.age() >= self.busy_until, "a command while busy")?;
        controller.data_length(command).ok_or_else(|| format!("the unknown command {command:#04x}"))
    }

    fn take_command(&mut self, command: u8) -> Result<(), Violation> {
        let before = self.received.take();
        self.data_length(command)?;
        if let Some((before, data)) = before
            && data.len() < self.data_length(before)?.0
        {
            self.note(format!("too little data for command {before:#04x}"));
        }
        self.received = Some((command, vec![]));
        self.take_data(&[])
    }

    fn take_data(&mut self, bytes: &[u8]) -> Result<(), Violation> {
        let (command, mut data) = self.received.take().ok_or("data with no command")?;
        let (least, most) = self.data_length(command)?;
        data.extend_from_slice(bytes);
        require(data.len() <= most, &format!("too much data for command {command:#04x}"))?;
        let effect = match self.controller.as_mut().filter(|_| data.len() >= least) {
            Some(controller) => controller.execute(command, &data, &mut self.display)?,
            None => Effect::Nothing,
        };
        self.received = Some((command, data));
        match effect {
            Effect::Nothing => {}
            Effect::Busy(lasts) => self.busy_until = self.age() + lasts,
            Effect::Refresh(refresh, lasts) => self.begin(refresh, lasts),
            Effect::Sleep => self.forget(),
        }
        Ok(())
    }

    fn begin(&mut self, refresh: Refresh, lasts: Duration) {
        let (began, record) = (self.age(), &mut self.record);
        (self.busy_until, self.owes_busy) = (began + lasts, true);
        *match refresh {
            Refresh::Full => &mut record.full,
            Refresh::Fast => &mut record.fast,
            Refresh::Partial => &mut record.partial,
        } += 1;
        if record.refreshes.len() == REFRESHES_KEPT {
            record.refreshes.pop_front();
        }
        record.refreshes.push_back(Refreshed { refresh, began, ended: began + lasts });
        if std::mem::take(&mut self.hangs_in_refresh) {
            self.set_condition(Condition::Hung);
        }
    }
}
