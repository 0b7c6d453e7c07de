//! A large database is checked while the hub runs, so that starting takes no longer as games pile up.

use std::fs;
use std::sync::Arc;

use super::restore::{Damage, damage_in};
use crate::background::Worker;
use crate::folder::Folder;
use crate::store::{Store, is_up_to_date, missing_column};

/// A smaller database is checked before it is opened.
const LARGE: u64 = 16 << 20;

/// If not, the database must be checked before it is opened.
pub fn may_check_behind(folder: &Folder) -> bool {
    let looks_sound = || {
        let db = Store::peek(&folder.database())?;
        anyhow::Ok(is_up_to_date(&db)? && missing_column(&db)?.is_none())
    };
    let is_large = fs::metadata(folder.database()).is_ok_and(|file| file.len() > LARGE);
    is_large && !folder.damage_mark().exists() && looks_sound().unwrap_or(false)
}

/// Lets the store write to its file, unless that is damaged. Then the hub must stop, and its next start checks first.
pub async fn check_behind(folder: &Arc<Folder>, store: &Store) -> anyhow::Result<Option<Damage>> {
    if store.is_checked() {
        return Ok(None);
    }
    let checked = folder.clone();
    let damage = Worker::new().run(move || damage_in(&checked)).await?;
    match damage {
        Some(_) => _ = fs::write(folder.damage_mark(), ""),
        None => store.mark_checked().await?,
    }
    Ok(damage)
}
