//! The console on Windows. Errors are ignored, since there may be no console.

use crossterm_winapi::{ConsoleMode, Handle};

const VIRTUAL_TERMINAL: u32 = 0x04;
const QUICK_EDIT: u32 = 0x40;
const EXTENDED_FLAGS: u32 = 0x80;

/// Without this, the older console prints the codes for colours as text.
pub fn enable_colours() {
    change_mode(Handle::current_out_handle(), |mode| mode | VIRTUAL_TERMINAL).ok();
}

/// A click in the older console starts a selection, which blocks every thread that logs until a key is pressed.
pub fn disable_selection() {
    change_mode(Handle::current_in_handle(), |mode| mode & !QUICK_EDIT | EXTENDED_FLAGS).ok();
}

fn change_mode(handle: std::io::Result<Handle>, change: impl FnOnce(u32) -> u32) -> std::io::Result<()> {
    let console = ConsoleMode::from(handle?);
    console.set_mode(change(console.mode()?))
}
