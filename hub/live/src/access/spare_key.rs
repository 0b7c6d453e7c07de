//! A key that replaces an organiser's lost phone. Only its hash is stored, and it is too long to guess from that, so it
//! survives a restore and no snapshot reveals it.

use adjudicator_types::Problem;

use super::{Access, Code, hash};
use crate::access::rows;

const LENGTH: usize = 16;

impl Access {
    /// Replaces any earlier key.
    pub async fn make_spare_key(&self) -> Result<Code, Problem> {
        let key = Code::of_length(LENGTH);
        let hashed = hash(key.as_str());
        self.store.write(move |db| rows::set_spare_key(db, &hashed)).await?;
        Ok(key)
    }

    pub async fn has_spare_key(&self) -> Result<bool, Problem> {
        Ok(self.store.read(rows::spare_key).await?.is_some())
    }

    pub(super) async fn is_spare_key(&self, code: &Code) -> Result<bool, Problem> {
        Ok(self.store.read(rows::spare_key).await? == Some(hash(code.as_str())))
    }
}
