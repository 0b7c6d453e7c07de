//! Text as editors and shells save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

pub const NOT_UTF_8: &str = "it is not Unicode (not valid UTF-8 text); save it as UTF-8";

/// UTF-8, or UTF-16 with its byte order mark. Nothing is guessed at, since a wrong guess would garble names.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    decode_as(UTF_8, bytes)
}

/// A byte order mark overrules `encoding`.
pub fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Result<Cow<'a, str>, String> {
    match encoding.decode(bytes) {
        (text, _, false) => Ok(text),
        (_, used, true) if used == UTF_8 => Err(NOT_UTF_8.into()),
        (_, used, true) => Err(format!("it is not valid {} text; save it as UTF-8", used.name())),
    }
}
