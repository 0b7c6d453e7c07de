//! Refreshes the panel with the latest picture, as soon as the policy allows.

use std::time::Instant;

use embedded_graphics::geometry::Size;

use super::policy::Policy;
use super::{Limits, Link, Pace, PanelFault, PanelKind, Picture, Refresh, ssd1680, uc8179};

/// The maker leaves this long between deep sleep and cutting the supply.
const DISCHARGE_MS: u32 = 2000;

/// Draws a picture. It is never called if a newer picture is requested first.
pub(super) type Draw = Box<dyn FnOnce(Size) -> Picture + Send>;

/// Every refresh wakes the controller and ends in deep sleep, so a hub that is killed leaves no high voltage on.
pub struct Panel {
    kind: PanelKind,
    policy: Policy,
    connect: Box<dyn FnMut() -> Result<Link, PanelFault> + Send>,
    link: Option<Link>,
    draw: Option<Draw>,
    wanted: Option<Picture>,
    shown: Option<Picture>,
    pace: Pace,
    /// The pace of the pending change. The change that ends a game also uses `Pace::Game`.
    urgency: Pace,
    health: Option<Result<(), PanelFault>>,
}

impl Panel {
    /// `connect` is tried at every refresh until it succeeds.
    pub fn new(
        kind: PanelKind,
        limits: Limits,
        connect: impl FnMut() -> Result<Link, PanelFault> + Send + 'static,
    ) -> Self {
        Self {
            kind,
            policy: Policy::new(kind, limits),
            connect: Box::new(connect),
            link: None,
            draw: None,
            wanted: None,
            shown: None,
            pace: Pace::Idle,
            urgency: Pace::Idle,
            health: None,
        }
    }

    pub fn want(&mut self, pace: Pace, draw: impl FnOnce(Size) -> Picture + Send + 'static) {
        if pace == Pace::Game || self.pace == Pace::Game {
            self.urgency = Pace::Game;
        }
        self.pace = pace;
        self.draw = Some(Box::new(draw));
    }

    /// Requests a full refresh, whatever the panel is thought to show.
    pub fn redraw(&mut self) {
        (self.shown, self.urgency) = (None, Pace::Game);
    }

    pub fn health(&self) -> Option<&Result<(), PanelFault>> {
        self.health.as_ref()
    }

    /// When `refresh_if_due` next has something to do, unless another picture is requested first.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        let is_behind = self.draw.is_some() || (self.wanted.is_some() && self.shown.is_none());
        if is_behind { Some(self.policy.free_at(self.urgency).unwrap_or(now)) } else { self.policy.stale_at() }
    }

    /// Makes one refresh if one is due, and returns when it has ended.
    pub fn refresh_if_due(&mut self, clock: impl Fn() -> Instant) {
        let now = clock();
        if self.due(now).is_none_or(|due| now < due) {
            return;
        }
        let drawn = self.draw.take().map(|draw| draw(self.kind.size()));
        let Some(wanted) = drawn.or(self.wanted.take()) else { return };
        if let Some(refresh) = self.policy.choose(self.shown.as_ref(), &wanted, self.pace, now) {
            let outcome = self.refresh(refresh, &wanted);
            match &outcome {
                Ok(()) => self.policy.note_refresh(refresh, clock()),
                Err(fault) => self.policy.note_fault(fault, clock()),
            }
            self.health = Some(outcome);
        }
        if self.shown.is_some() {
            self.urgency = Pace::Idle;
        }
        self.wanted = Some(wanted);
    }

    /// Leaves the panel white, as the maker asks for storage, and cuts its supply.
    pub fn shut_down(mut self) -> Result<(), PanelFault> {
        self.refresh(Refresh::Full, &Picture::white(self.kind.size()))?;
        self.link.map_or(Ok(()), |mut link| link.cut_power(DISCHARGE_MS))
    }

    fn refresh(&mut self, refresh: Refresh, new: &Picture) -> Result<(), PanelFault> {
        let old = self.shown.take();
        let link = match &mut self.link {
            Some(link) => link,
            unopened => unopened.insert((self.connect)()?),
        };
        let outcome = match (self.kind, refresh, &old) {
            (PanelKind::Small, Refresh::Partial, Some(old)) => ssd1680::show_partial(link, old, new),
            (PanelKind::Small, ..) => ssd1680::show_full(link, new),
            (_, Refresh::Partial, Some(old)) => uc8179::show_partial(link, old, new),
            (_, Refresh::Fast, _) => uc8179::show_fast(link, new),
            _ => uc8179::show_full(link, new),
        };
        match outcome {
            Ok(()) => self.shown = Some(new.clone()),
            // A hung controller may be holding high voltage on the panel. Only the first fault is reported.
            Err(_) => drop(link.cut_power(0)),
        }
        outcome
    }
}
