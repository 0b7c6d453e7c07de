//! Dice from two shares of randomness. The hub, the pad and `adjudicator verify` all work them out with this.
#![no_std]

use sha2::{Digest, Sha256};

/// One end's randomness for one roll.
pub type Share = [u8; 16];
pub type Commitment = [u8; 32];

/// The most dice in one roll of a pad.
pub const DICE_LIMIT: usize = 12;

/// The hub sends this first, so that it cannot choose its share after seeing the pad's.
pub fn commit(hub: &Share) -> Commitment {
    Sha256::digest(hub).into()
}

/// The dice of one roll, in order. Their results are stored in logs, so this algorithm must never change.
#[derive(Clone)]
pub struct Cup {
    shares: Sha256,
    words_drawn: u32,
}

impl Cup {
    /// With no `pad`, the hub rolls alone.
    pub fn new(hub: &Share, pad: Option<&Share>) -> Self {
        let shares = Sha256::new_with_prefix(b"adjudicator dice 1").chain_update(hub);
        Self { shares: shares.chain_update(pad.map_or(&[][..], |pad| pad)), words_drawn: 0 }
    }

    /// The next die, from 1 to `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        loop {
            if let Some(face) = face_of(self.next_word(), sides.max(1)) {
                return face;
            }
        }
    }

    fn next_word(&mut self) -> u32 {
        let digest = self.shares.clone().chain_update(self.words_drawn.to_be_bytes()).finalize();
        self.words_drawn = self.words_drawn.wrapping_add(1);
        u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
    }
}

/// Rejects words past the last whole multiple of `sides`, which would favour low faces.
fn face_of(word: u32, sides: u32) -> Option<u32> {
    let place = word % sides;
    (word - place).checked_add(sides - 1).map(|_| place + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_runs_of_faces_are_used() {
        // 2³² is four more than a multiple of six.
        assert_eq!(face_of(u32::MAX - 4, 6), Some(6));
        assert!((0..4).all(|spare| face_of(u32::MAX - spare, 6).is_none()));
        assert_eq!((face_of(0, 6), face_of(u32::MAX, 8), face_of(u32::MAX, 1)), (Some(1), Some(8), Some(1)));
    }
}
