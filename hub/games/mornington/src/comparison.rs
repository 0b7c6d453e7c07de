//! Two views with their bulk left out where it is the same, so that a change costs no more in a long game.

use std::collections::BTreeMap;
use std::sync::Arc;

use adjudicator_engine::reading::json;
use adjudicator_engine::{SeatId, Viewer};
use serde_json::Value;

use super::state::Mornington;
use super::view::{MorningtonView, RuleView};

pub fn views_to_compare(games: [&Mornington; 2], viewer: &Viewer) -> [Value; 2] {
    let [before, after] = games;
    // An effect's sentence may name a player.
    let has_same_names = before.players.values().map(|it| &it.name).eq(after.players.values().map(|it| &it.name));
    let is_same_book = has_same_names && before.rules.is_shared_with(&after.rules);
    let [mut old, mut new] = games.map(|game| MorningtonView::without_rules(game, viewer));
    if Arc::ptr_eq(&old.floor, &new.floor) {
        (old.floor, new.floor) = Default::default();
    }
    drop_equal(&mut old.players, &mut new.players);
    drop_equal(&mut old.territories, &mut new.territories);
    if let (Some(old), Some(new)) = (&mut old.legal, &mut new.legal) {
        let may_differ = |id: &SeatId| !is_same_book || before.may_veto(id) != after.may_veto(id);
        for (legal, game) in [(&mut *old, before), (&mut *new, after)] {
            legal
                .iter_mut()
                .filter(|(id, _)| may_differ(id))
                .for_each(|(id, it)| it.late_vetoes = game.late_vetoes(id));
        }
        drop_equal(old, new);
        for (id, old) in old {
            if let Some(new) = new.get_mut(id).filter(|new| new.late_vetoes == old.late_vetoes) {
                (old.late_vetoes, new.late_vetoes) = Default::default();
            }
        }
    }
    let mut views = [json(&old), json(&new)];
    if !is_same_book {
        let is_same = Vec::from_iter(
            before
                .rules
                .iter()
                .zip(after.rules.iter())
                .map(|(old, new)| has_same_names && (std::ptr::eq(old, new) || old == new)),
        );
        for (view, game) in views.iter_mut().zip(games) {
            let rule = |(place, rule)| match is_same.get(place) {
                Some(true) => Value::Null,
                _ => json(&RuleView::of(rule, game)),
            };
            view["rules"] = game.rules.iter().enumerate().map(rule).collect();
        }
    }
    views
}

fn drop_equal<Key: Ord, Part: PartialEq>(old: &mut BTreeMap<Key, Part>, new: &mut BTreeMap<Key, Part>) {
    old.retain(|key, part| new.get(key) != Some(part) || new.remove(key).is_none());
}
