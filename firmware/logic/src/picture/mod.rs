//! From what is showing to pixels.

mod banner;
mod dice;
mod lettering;

use core::fmt::Display;

use adjudicator_protocol::message::Role;
use adjudicator_protocol::{Millis, VERSION};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};

use crate::seat::Seat;
use crate::{Die, Origin, Screen, Showing};
use banner::Banner;
use lettering::{SMALL, Words};

const INK: PrimitiveStyle<BinaryColor> = PrimitiveStyle::with_fill(BinaryColor::On);
const LINE: PrimitiveStyle<BinaryColor> = PrimitiveStyle::with_stroke(BinaryColor::On, 1);
/// The top of the bottom line of text.
const FOOT: i32 = 54;
/// A still picture burns into an OLED, so after this long without activity only a moving label is lit.
const DOZE_AFTER: Millis = 120_000;
const WANDER_EVERY: Millis = 4000;
const TUMBLE_FRAME: Millis = 80;

/// All that a screen is drawn from. Drawing is slow on the chip, so it draws only when this differs from the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    showing: Showing,
    banner: Banner,
    is_dozing: bool,
    /// The frame of whatever moves.
    step: u16,
}

impl Picture {
    /// With no `seat` there is no hub.
    pub(crate) fn new(showing: Showing, seat: Option<&Seat>, still_for: Millis, now: Millis) -> Self {
        let name = match (seat.map(|seat| &seat.role), &showing) {
            (Some(Role::Player(name)), _) => name,
            (Some(_), _) => "Adjudicator",
            (None, Showing::Mismatch { .. }) => "Wrong version",
            (None, _) => "No hub",
        };
        let banner = Banner {
            name: name.try_into().unwrap_or_default(),
            peppers: seat.and_then(|seat| seat.peppers),
            seconds_left: seat.and_then(|seat| seat.seconds_left(now)),
        };
        let is_dozing = still_for >= DOZE_AFTER && banner.seconds_left.is_none();
        let step = match showing {
            _ if is_dozing => now / WANDER_EVERY,
            Showing::Tumbling { .. } => now / TUMBLE_FRAME,
            _ => 0,
        };
        Self { showing, banner, is_dozing, step: step as u16 }
    }

    pub fn draw(&self) -> Screen {
        let mut screen = Screen::DARK;
        if self.is_dozing {
            doze(&mut screen, &self.banner.name, self.step.into());
        } else {
            self.banner.draw(&mut screen);
            body(&mut screen, self);
        }
        screen
    }
}

fn body(screen: &mut Screen, picture: &Picture) {
    match &picture.showing {
        Showing::Alone(dice) => notice(screen, dice, "Slap to roll", "Veto: other dice"),
        Showing::Mismatch { hub_version } => {
            notice(screen, "Update me", format_args!("Hub {hub_version}, pad {VERSION}"), "Ask the organiser");
        }
        Showing::Unpaired => notice(screen, "Not paired", "Ask the organiser", ""),
        Showing::Pairing(name) => {
            Words::new("Press for").fill(screen, area(0, 17, 128, 13));
            Words::new(name).fill(screen, area(0, 34, 128, 22));
        }
        Showing::Idle(name) => match picture.banner.seconds_left {
            Some(seconds) => notice(screen, banner::clock(seconds), "Nothing to roll", ""),
            None => notice(screen, name, "Nothing to roll", ""),
        },
        Showing::Called { dice, purpose, held_purpose: None } => {
            notice(screen, purpose, format_args!("Slap for {dice}"), "");
        }
        Showing::Called { dice, purpose, held_purpose: Some(held) } => {
            notice(screen, purpose, format_args!("Slap for {dice}"), format_args!("Hold: {held}"));
        }
        Showing::Holding { purpose, percent } => {
            notice(screen, purpose, "", "Keep holding");
            screen.paint(&area(12, 41, 104, 8).into_styled(LINE));
            screen.paint(&area(14, 43, (*percent).into(), 4).into_styled(INK));
        }
        Showing::Tumbling { dice, origin } => {
            dice::tumbling(screen, dice, picture.step.into());
            caption(screen, origin, dice);
        }
        Showing::Landed(roll) => {
            dice::landed(screen, roll);
            caption(screen, &roll.origin, roll.sides());
        }
        Showing::Refused(reason) => notice(screen, "Refused", reason, ""),
        Showing::NoAnswer => notice(screen, "No answer", "The hub is silent", "Look at the kiosk"),
        Showing::Disputed => notice(screen, "Disputed", "Hub changed its share", "Tell the organiser"),
    }
}

fn notice(screen: &mut Screen, headline: impl Display, first: impl Display, second: impl Display) {
    Words::new(headline).fill(screen, area(0, 17, 128, 20));
    Words::new(first).fill(screen, area(0, 40, 128, 10));
    Words::new(second).fill(screen, area(0, 52, 128, 10));
}

fn caption(screen: &mut Screen, origin: &Origin, dice: impl Display) {
    let words = match origin {
        Origin::Game(purpose) => Words::new(purpose),
        Origin::Own => Words::new(format_args!("{dice}, in no game")),
    };
    words.write(screen, Point::new(0, FOOT), SMALL);
}

fn doze(screen: &mut Screen, label: &str, step: i32) {
    const DIE: i32 = 19;
    let label = Words::new(label).cut_to(84, SMALL);
    let (x, y) = (step * 37 % (128 - DIE - 4 - label.width(SMALL)), step * 17 % (64 - DIE));
    dice::face(screen, Die { sides: 6, face: step as u32 % 6 + 1 }, area(x, y, DIE, DIE));
    label.write(screen, Point::new(x + DIE + 4, y + 5), SMALL);
}

fn area(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width as u32, height as u32))
}
