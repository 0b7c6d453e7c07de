//! Draws what is not on a web page: PDFs, the e-ink board's pictures and QR codes. It is given what to draw, and reads no
//! running game.

pub mod bitmap;
pub mod board;
pub mod paper;
pub mod qr;
pub mod typeface;
pub mod typeset;
