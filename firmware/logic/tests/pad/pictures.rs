//! `UPDATE_PICTURES=1 cargo test -p adjudicator-pad-logic` draws `docs/pictures/pad.png` again.

use std::fs::File;
use std::io::BufReader;

use adjudicator_pad_logic::{ANSWER_TIMEOUT, Input, LEAST_TUMBLE, Screen};
use adjudicator_protocol::message::{Lamp, Role, Standing, Ticket, ToPad};
use adjudicator_protocol::{Packet, frame};

use crate::desk::{Desk, text};

const SHEET: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/pictures/pad.png");
const COLUMNS: usize = 4;
const SCALE: usize = 2;
const BEZEL: usize = 3;
const MARGIN: usize = 6;
/// The paper, the glass and a lit pixel.
const PALETTE: [u8; 9] = [0xF4, 0xF0, 0xE6, 0x0B, 0x0E, 0x14, 0xD8, 0xF0, 0xFF];

fn standing(peppers: u8, countdown: Option<u32>) -> ToPad {
    ToPad::Standing(Standing { peppers: Some(peppers), lamp: Lamp::Blinking, countdown })
}

fn after(mut desk: Desk, scene: impl FnOnce(&mut Desk)) -> Screen {
    scene(&mut desk);
    desk.screen()
}

fn thrown(dice: &[u16]) -> Desk {
    let mut desk = Desk::paired();
    desk.tell(standing(2, None));
    desk.call(1, dice, None);
    desk.slap();
    desk
}

fn landed(dice: &[u16]) -> Screen {
    after(thrown(dice), |desk| {
        desk.land(1);
        desk.wait(LEAST_TUMBLE);
    })
}

fn scenes() -> Vec<Screen> {
    let unwelcome = frame::encode(&Packet::<ToPad>::Unwelcome { version: 2 }).unwrap();
    vec![
        Desk::unpaired().screen(),
        after(Desk::unpaired(), |desk| desk.tell(ToPad::Role(Role::Pairing(text("Rosencrantz"))))),
        after(Desk::paired(), |desk| desk.tell(standing(3, Some(9500)))),
        after(Desk::paired(), |desk| {
            desk.tell(standing(5, None));
            desk.call(1, &[6, 6], Some("Final"));
        }),
        after(Desk::paired(), |desk| {
            desk.call(1, &[6, 6], Some("Final"));
            desk.bounce(Input::Roll, true);
            desk.wait(600);
        }),
        thrown(&[6, 6]).screen(),
        landed(&[6, 6]),
        landed(&[20]),
        landed(&[6, 6, 100]),
        landed(&[6; 5]),
        landed(&[6; 12]),
        landed(&[4, 8, 10, 12, 20, 100, 1000]),
        after(Desk::paired(), |desk| desk.tell(ToPad::Refused { ticket: None, reason: text("Not your turn") })),
        after(thrown(&[6]), |desk| desk.wait(ANSWER_TIMEOUT)),
        after(thrown(&[6]), |desk| desk.tell(ToPad::Landed { ticket: Ticket(1), hub_share: [0; 16] })),
        after(Desk::alone(), |desk| desk.pad.receive(&unwelcome, desk.now)),
        Desk::alone().screen(),
        after(Desk::alone(), |desk| {
            desk.slap();
            desk.wait(LEAST_TUMBLE);
        }),
        after(Desk::alone(), |desk| {
            (0..3).for_each(|_| desk.press_for(Input::Veto, 50));
            desk.slap();
        }),
        after(Desk::paired(), |desk| desk.wait(125_000)),
    ]
}

#[test]
fn the_screens_are_those_in_the_manual() {
    let screens = scenes();
    let (across, down) = (Screen::WIDTH + 2 * MARGIN, Screen::HEIGHT + 2 * MARGIN);
    let (width, height) = (COLUMNS * across * SCALE, screens.len() / COLUMNS * down * SCALE);
    let colour = |x: usize, y: usize| {
        let is_glass = |place: usize, span: usize| (MARGIN - BEZEL..span - MARGIN + BEZEL).contains(&(place % span));
        let screen = &screens[y / down * COLUMNS + x / across];
        let is_lit = screen.pixel((x % across).wrapping_sub(MARGIN), (y % down).wrapping_sub(MARGIN));
        u8::from(is_glass(x, across) && is_glass(y, down)) + u8::from(is_lit)
    };
    let drawn: Vec<u8> = (0..width * height).map(|at| colour(at % width / SCALE, at / width / SCALE)).collect();
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        let mut encoder = png::Encoder::new(File::create(SHEET).unwrap(), width as u32, height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(&PALETTE);
        encoder.write_header().unwrap().write_image_data(&drawn).unwrap();
    }
    let mut reader = png::Decoder::new(BufReader::new(File::open(SHEET).unwrap())).read_info().unwrap();
    let mut kept = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut kept).unwrap();
    assert!(drawn == kept, "The screens differ from {SHEET}");
}

#[test]
fn a_pad_left_alone_keeps_no_pixel_lit_and_a_press_both_wakes_it_and_counts() {
    let mut desk = Desk::called();
    desk.wait(120_000);
    let screens = [(); 4].map(|()| {
        desk.wait(4000);
        desk.screen()
    });
    assert!((0..1024).all(|at| screens.iter().fold(0xFF, |lit, screen| lit & screen.bytes()[at]) == 0));
    desk.slap();
    assert_eq!(desk.thrown().0, 1);
    assert_eq!(desk.screen().0[0], Desk::called().screen().0[0]);
}

#[test]
fn a_countdown_is_less_the_time_that_it_waited_to_be_sent() {
    let mut delayed = Desk { is_plugged: false, ..Desk::paired() };
    delayed.tell(standing(1, Some(9900)));
    delayed.wait(2000);
    delayed.is_plugged = true;
    delayed.wait(100);
    let prompt = |millis| after(Desk::paired(), |desk| desk.tell(standing(1, Some(millis))));
    assert!(delayed.screen() == prompt(7500) && delayed.screen() != prompt(9500));
}

#[test]
fn the_lamp_blinks_while_a_press_would_count() {
    let mut desk = Desk::paired();
    desk.tell(standing(1, None));
    assert_eq!([500, 750, 1000].map(|now| desk.pad.lamp(now)), [true, false, true]);
}
