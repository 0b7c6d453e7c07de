//! The fonts and shields that screens and paper share. The fonts' licence is `kiosk/public/font-licence.txt`.

/// Each seat's `colour` and `shape`, as JSON.
pub const SHIELDS: &str = include_str!("../shields.json");

/// Whole TrueType files for typesetting, and Latin WOFF2 ones for a page to embed. The build script lists them.
pub mod fonts {
    include!(concat!(env!("OUT_DIR"), "/fonts.rs"));
}
