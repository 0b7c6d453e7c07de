//! The controller of the 7.5" V2.

use super::{Link, PanelFault, Picture};

const PANEL_SETTING: u8 = 0x00;
const POWER_SETTING: u8 = 0x01;
const POWER_OFF: u8 = 0x02;
const POWER_ON: u8 = 0x04;
const BOOSTER: u8 = 0x06;
const DEEP_SLEEP: u8 = 0x07;
const OLD_FRAME: u8 = 0x10;
const REFRESH: u8 = 0x12;
const NEW_FRAME: u8 = 0x13;
const DUAL_SPI: u8 = 0x15;
/// Also sets what a 1 in a frame means.
const BORDER_AND_POLARITY: u8 = 0x50;
const GATE_TIMING: u8 = 0x60;
const RESOLUTION: u8 = 0x61;
const CASCADE: u8 = 0xe0;
const FORCED_TEMPERATURE: u8 = 0xe5;

/// Black and white, with the waveforms that the panel carries.
const MONOCHROME: [u8; 1] = [0x1f];
const ONE_IS_BLACK: [u8; 2] = [0x10, 0x07];
const ONE_IS_WHITE: [u8; 2] = [0xa9, 0x07];
const SETTLE_MS: u32 = 20;

pub fn show_full(link: &mut Link, picture: &Picture) -> Result<(), PanelFault> {
    prepare(link, ONE_IS_BLACK)?;
    drive_every_pixel(link, picture)
}

fn prepare(link: &mut Link, polarity: [u8; 2]) -> Result<(), PanelFault> {
    link.wake(SETTLE_MS)?;
    link.send(BOOSTER, &[0x17, 0x17, 0x28, 0x17])?;
    link.send(POWER_SETTING, &[0x07, 0x07, 0x3f, 0x3f])?;
    power_on(link)?;
    link.send(PANEL_SETTING, &MONOCHROME)?;
    link.send(RESOLUTION, &[800u16, 480].map(u16::to_be_bytes).concat())?;
    link.send(DUAL_SPI, &[0x00])?;
    link.send(BORDER_AND_POLARITY, &polarity)?;
    link.send(GATE_TIMING, &[0x22])
}

pub fn show_fast(link: &mut Link, picture: &Picture) -> Result<(), PanelFault> {
    link.wake(SETTLE_MS)?;
    link.send(PANEL_SETTING, &MONOCHROME)?;
    link.send(BORDER_AND_POLARITY, &ONE_IS_BLACK)?;
    power_on(link)?;
    link.send(BOOSTER, &[0x27, 0x27, 0x18, 0x17])?;
    choose_waveform(link, 0x5a)?;
    drive_every_pixel(link, picture)
}

/// Deep sleep has lost both of the controller's frames, so both are sent whole. The waveform moves only the pixels that
/// differ. Like GxEPD2 and ESPHome, it always refreshes the whole panel rather than a window.
pub fn show_partial(link: &mut Link, old: &Picture, new: &Picture) -> Result<(), PanelFault> {
    prepare(link, ONE_IS_WHITE)?;
    choose_waveform(link, 0x6e)?;
    link.send(OLD_FRAME, &old.inverted_bytes())?;
    link.send(NEW_FRAME, &new.inverted_bytes())?;
    refresh_and_sleep(link)
}

fn power_on(link: &mut Link) -> Result<(), PanelFault> {
    link.send(POWER_ON, &[])?;
    link.wait()
}

/// The controller selects the quick waveforms by forced temperatures that no room reaches.
fn choose_waveform(link: &mut Link, temperature: u8) -> Result<(), PanelFault> {
    link.send(CASCADE, &[0x02])?;
    link.send(FORCED_TEMPERATURE, &[temperature])
}

fn drive_every_pixel(link: &mut Link, picture: &Picture) -> Result<(), PanelFault> {
    link.send(OLD_FRAME, &picture.inverted_bytes())?;
    link.send(NEW_FRAME, picture.bytes())?;
    refresh_and_sleep(link)
}

fn refresh_and_sleep(link: &mut Link) -> Result<(), PanelFault> {
    const FLOATING_BORDER: u8 = 0xf7;
    link.send(REFRESH, &[])?;
    link.wait_for_refresh()?;
    link.send(BORDER_AND_POLARITY, &[FLOATING_BORDER])?;
    link.send(POWER_OFF, &[])?;
    link.wait()?;
    link.send(DEEP_SLEEP, &[0xa5])
}
