//! An entropy pool. Weak sources cannot weaken it, and the shares drawn from it reveal nothing of its state.

use adjudicator_dice::Share;
use sha2::{Digest, Sha256};

#[derive(Clone, Default)]
pub(crate) struct Pool([u8; 32]);

impl Pool {
    pub fn stir(&mut self, entropy: &[u8]) {
        self.0 = Sha256::new_with_prefix(b"stir").chain_update(self.0).chain_update(entropy).finalize().into();
    }

    pub fn draw(&mut self) -> Share {
        let digest = Sha256::new_with_prefix(b"draw").chain_update(self.0).finalize();
        self.stir(&[]);
        core::array::from_fn(|place| digest[place])
    }
}
