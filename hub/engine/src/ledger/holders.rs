//! Who has held each seat. The game is replayed with each holder's latest name from their first entry on, so that a
//! rename shows in the feed, the replay and the chronicle. The stored log keeps the names as they were given.

use std::collections::BTreeMap;

use imbl::OrdSet;
use serde_json::Value;

use super::Entry;
use crate::Seq;
use crate::names::{self, Holder, NAMING, Naming};

#[derive(Default)]
pub(super) struct Holders {
    pub all: Vec<Holder>,
    /// The place in `all` of whoever each entry names.
    named_by: BTreeMap<Seq, usize>,
}

impl Entry {
    pub(super) fn is_naming(&self) -> bool {
        NAMING.contains(&self.kind())
    }
}

fn holder((seat, names): Naming, since: Seq) -> Option<Holder> {
    Some(Holder { seat: seat.parse().ok()?, since, name: names.first()?.as_str()?.parse().ok()?, other_names: vec![] })
}

impl Holders {
    pub fn of<'a>(opening: &Value, entries: impl Iterator<Item = &'a Entry>, undone: &OrdSet<Seq>) -> Self {
        let all: Vec<_> = names::in_opening(&mut opening.clone()).filter_map(|it| holder(it, Seq(0))).collect();
        let mut seated: BTreeMap<_, _> = all.iter().map(|holder| holder.seat.clone()).zip(0..).collect();
        let mut holders = Self { all, ..Self::default() };
        for entry in entries.filter(|entry| entry.is_naming()) {
            let Some(named) = Self::seated_by(entry) else { continue };
            let stands = !undone.contains(&entry.seq);
            let renamed = seated.get(&named.seat).copied().filter(|_| entry.kind() == "rename");
            let place = renamed.unwrap_or(holders.all.len());
            if stands {
                seated.insert(named.seat.clone(), place);
                holders.named_by.insert(entry.seq, place);
            }
            match holders.all.get_mut(place) {
                Some(known) if stands => known.other_names.push(std::mem::replace(&mut known.name, named.name)),
                Some(known) => known.other_names.push(named.name),
                None => holders.all.push(named),
            }
        }
        holders
    }

    /// Whoever an entry names, as if they were new.
    pub fn seated_by(entry: &Entry) -> Option<Holder> {
        holder(names::in_entry(&mut entry.to_value())?, entry.seq)
    }

    pub fn opening_with_latest_names(&self, mut opening: Value) -> Value {
        for (seat, names) in names::in_opening(&mut opening) {
            let first = self.all.iter().find(|holder| holder.seat.as_str() == seat);
            first.into_iter().zip(names).for_each(|(holder, name)| *name = holder.name.as_str().into());
        }
        opening
    }

    /// None if the entry names nobody who has been renamed.
    pub fn entry_with_latest_name(&self, entry: &Entry) -> Option<Entry> {
        let holder = Some(&self.all[*self.named_by.get(&entry.seq)?]).filter(|it| !it.other_names.is_empty())?;
        let mut value = entry.to_value();
        names::in_entry(&mut value)?.1.into_iter().for_each(|name| *name = holder.name.as_str().into());
        Some(entry.rewritten_as(&value))
    }
}
