//! Random ids and secrets. The engine and the games never call these: their randomness is given to them.

use rand::RngExt;

/// It has no character that is easily misread, and no vowel to spell a word with.
const ALPHABET: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXYZ";
pub const TOKEN_BYTES: usize = 24;

pub fn random_letters(length: usize) -> String {
    (0..length).map(|_| char::from(ALPHABET[rand::rng().random_range(..ALPHABET.len())])).collect()
}

pub fn new_token() -> String {
    hex::encode(rand::random::<[u8; TOKEN_BYTES]>())
}
