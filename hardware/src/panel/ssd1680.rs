//! The controller of the 2.9" V2. Its frame is small, so it is always sent whole.

use embedded_graphics::prelude::*;

use super::{Link, PanelFault, Picture};

const GATES: u8 = 0x01;
const GATE_VOLTAGE: u8 = 0x03;
const SOURCE_VOLTAGE: u8 = 0x04;
const DEEP_SLEEP: u8 = 0x10;
const ENTRY_MODE: u8 = 0x11;
const SOFT_RESET: u8 = 0x12;
const THERMOMETER: u8 = 0x18;
const ACTIVATE: u8 = 0x20;
const SOURCES: u8 = 0x21;
const SEQUENCE: u8 = 0x22;
const NEW_FRAME: u8 = 0x24;
const OLD_FRAME: u8 = 0x26;
const COMMON_VOLTAGE: u8 = 0x2c;
const WAVEFORM: u8 = 0x32;
const BORDER: u8 = 0x3c;
const WAVEFORM_END: u8 = 0x3f;
const COLUMNS: u8 = 0x44;
const ROWS: u8 = 0x45;
const COLUMN: u8 = 0x4e;
const ROW: u8 = 0x4f;

/// The controller's memory is in portrait orientation.
const UPRIGHT: Size = Size::new(128, 296);
const LAST_ROW: [u8; 2] = (UPRIGHT.height as u16 - 1).to_le_bytes();
const SETTLE_MS: u32 = 50;

pub fn show_full(link: &mut Link, picture: &Picture) -> Result<(), PanelFault> {
    const WITH_THE_PANELS_WAVEFORM: u8 = 0xf7;
    prepare(link)?;
    link.send(BORDER, &[0x05])?;
    link.send(THERMOMETER, &[0x80])?;
    write(link, OLD_FRAME, picture)?;
    write(link, NEW_FRAME, picture)?;
    refresh_and_sleep(link, WITH_THE_PANELS_WAVEFORM)
}

pub fn show_partial(link: &mut Link, old: &Picture, new: &Picture) -> Result<(), PanelFault> {
    const DIFFERENCES_WITH_OUR_WAVEFORM: u8 = 0xcf;
    prepare(link)?;
    link.send(WAVEFORM, &partial_waveform())?;
    link.wait()?;
    link.send(WAVEFORM_END, &[0x22])?;
    link.send(GATE_VOLTAGE, &[0x17])?;
    link.send(SOURCE_VOLTAGE, &[0x41, 0xb0, 0x32])?;
    link.send(COMMON_VOLTAGE, &[0x36])?;
    link.send(BORDER, &[0x80])?;
    write(link, OLD_FRAME, old)?;
    write(link, NEW_FRAME, new)?;
    refresh_and_sleep(link, DIFFERENCES_WITH_OUR_WAVEFORM)
}

fn prepare(link: &mut Link) -> Result<(), PanelFault> {
    const RIGHT_THEN_DOWN: u8 = 0x03;
    link.wake(SETTLE_MS)?;
    link.send(SOFT_RESET, &[])?;
    link.wait()?;
    link.send(GATES, &[LAST_ROW[0], LAST_ROW[1], 0x00])?;
    link.send(ENTRY_MODE, &[RIGHT_THEN_DOWN])?;
    link.send(COLUMNS, &[0, (UPRIGHT.width / 8 - 1) as u8])?;
    link.send(ROWS, &[0, 0, LAST_ROW[0], LAST_ROW[1]])?;
    link.send(SOURCES, &[0x00, 0x80])
}

/// This panel carries no partial waveform, so it is given one with the maker's voltages and timings.
fn partial_waveform() -> Vec<u8> {
    const GROUPS: usize = 12;
    // In the first two groups: for black that stays, black to white, white to black, white that stays, and VCOM.
    let voltages = [[0x00, 0x40], [0x80, 0x80], [0x40, 0x40], [0x00, 0x80], [0x00, 0x00]];
    let frames_and_repeats = [(10, 1), (1, 0), (1, 0)].into_iter().chain([(0, 0); GROUPS - 3]);
    let (frame_rates, gate_options) = ([0x22; GROUPS / 2], [0; 3]);
    (voltages.into_iter().flat_map(|first| first.into_iter().chain([0; GROUPS - 2])))
        .chain(frames_and_repeats.flat_map(|(frames, repeats)| [frames, 0, 0, 0, 0, 0, repeats]))
        .chain(frame_rates)
        .chain(gate_options)
        .collect()
}

fn write(link: &mut Link, frame: u8, picture: &Picture) -> Result<(), PanelFault> {
    let mut upright = Picture::white(UPRIGHT);
    for point in upright.bounding_box().points() {
        upright.set(point, picture.is_black(Point::new(UPRIGHT.height as i32 - 1 - point.y, point.x)));
    }
    link.send(COLUMN, &[0])?;
    link.send(ROW, &[0, 0])?;
    link.send(frame, &upright.inverted_bytes())
}

/// Both sequences end by turning the high voltages off.
fn refresh_and_sleep(link: &mut Link, sequence: u8) -> Result<(), PanelFault> {
    link.send(SEQUENCE, &[sequence])?;
    link.send(ACTIVATE, &[])?;
    link.wait_for_refresh()?;
    link.send(DEEP_SLEEP, &[0x01])
}
