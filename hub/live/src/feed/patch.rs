//! The difference between two JSON values, small enough to send to a crowd. `docs/api.md` gives the format.
//!
//! JSON Patch repeats whole paths, and JSON Merge Patch can neither set a null nor change one item of a list.

use serde_json::{Map, Value};

/// The key under which a patch to a list gives its new length, if that is shorter.
const LENGTH: &str = "length";

/// The patch from `old` to `new`, or `None` if they are equal.
pub fn diff(old: &Value, new: &Value) -> Option<Value> {
    let changed = |old: Option<&Value>, new| old.map_or_else(|| Some(set(new)), |old| diff(old, new));
    let changes: Map<_, _> = match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let removed =
                old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), Value::Array(vec![])));
            new.iter()
                .filter_map(|(key, new)| changed(old.get(key), new).map(|patch| (key.clone(), patch)))
                .chain(removed)
                .collect()
        }
        (Value::Array(old), Value::Array(new)) => {
            let cut = (new.len() < old.len()).then(|| (LENGTH.to_owned(), new.len().into()));
            let items = new
                .iter()
                .enumerate()
                .filter_map(|(index, new)| changed(old.get(index), new).map(|patch| (index.to_string(), patch)));
            items.chain(cut).collect()
        }
        _ => return (old != new).then(|| set(new)),
    };
    (!changes.is_empty()).then_some(Value::Object(changes))
}

fn set(value: &Value) -> Value {
    if value.is_object() || value.is_array() { Value::Array(vec![value.clone()]) } else { value.clone() }
}

/// One patch that does the work of several in turn. `result` is the value after the last of them.
pub fn combine(patches: &[&Value], result: &Value) -> Value {
    let Some(nested) = patches.iter().map(|patch| patch.as_object()).collect::<Option<Vec<_>>>() else {
        return set(result);
    };
    let mut changes = Map::new();
    for key in nested.iter().flat_map(|patch| patch.keys()) {
        if changes.contains_key(key) {
            continue;
        }
        let under_key: Vec<_> = nested.iter().filter_map(|patch| patch.get(key)).collect();
        let change = match result {
            Value::Array(items) if key == LENGTH => Some(items.len().into()),
            // An item past the list's final end is taken care of by the length.
            Value::Array(items) => {
                key.parse().ok().and_then(|index: usize| items.get(index)).map(|item| combine(&under_key, item))
            }
            _ => Some(result.get(key).map_or(Value::Array(vec![]), |field| combine(&under_key, field))),
        };
        changes.extend(change.map(|change| (key.clone(), change)));
    }
    Value::Object(changes)
}

pub fn apply(target: &mut Value, patch: &Value) {
    match (target, patch) {
        (Value::Object(fields), Value::Object(changes)) => {
            for (key, change) in changes {
                match change.as_array().is_some_and(Vec::is_empty) {
                    true => drop(fields.shift_remove(key)),
                    false => apply(fields.entry(key).or_insert(Value::Null), change),
                }
            }
        }
        (Value::Array(items), Value::Object(changes)) => {
            // No list grows by more items than the patch brings.
            let most = items.len() + changes.len();
            for (index, change) in changes.iter().filter_map(|(key, change)| Some((key.parse::<usize>().ok()?, change)))
            {
                if index < most {
                    items.resize(items.len().max(index + 1), Value::Null);
                    apply(&mut items[index], change);
                }
            }
            items.truncate(changes.get(LENGTH).and_then(Value::as_u64).map_or(most, |length| length as usize));
        }
        (target, Value::Array(wrapped)) => *target = wrapped.first().cloned().unwrap_or_default(),
        (target, plain) => *target = plain.clone(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::json;

    use super::*;

    fn applied(mut target: Value, patch: &Value) -> Value {
        apply(&mut target, patch);
        target
    }

    fn any_json() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![Just(Value::Null), (0..3).prop_map(Value::from)];
        let field = leaf.prop_recursive(3, 20, 4, |inner| {
            let key = prop::sample::select(vec!["a", "0", LENGTH]).prop_map(str::to_owned);
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
                prop::collection::vec((key, inner), 0..4).prop_map(Value::from_iter),
            ]
        });
        prop::collection::vec(field, 0..4).prop_map(|list| json!({"list": list}))
    }

    #[test]
    fn a_patch_holds_only_what_changed() {
        let old = json!({"same": [1], "holder": "red", "gone": 1, "rules": [{"status": "open"}], "order": [1, 2]});
        let new = json!({"same": [1], "holder": null, "rules": [{"status": "vetoed"}, {"n": 2}], "order": [1]});
        let patch = json!({"holder": null, "rules": {"0": {"status": "vetoed"}, "1": [{"n": 2}]}, "order": {"length": 1}, "gone": []});
        assert_eq!(diff(&old, &new), Some(patch));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn patches_lead_to_the_new_value_singly_and_combined(values in prop::collection::vec(any_json(), 2..6)) {
            let patches: Vec<_> = values.windows(2).map(|pair| diff(&pair[0], &pair[1]).unwrap_or(json!({}))).collect();
            for (pair, patch) in values.windows(2).zip(&patches) {
                prop_assert_eq!(&applied(pair[0].clone(), patch), &pair[1]);
            }
            let last = values.last().unwrap();
            prop_assert_eq!(&applied(values[0].clone(), &combine(&Vec::from_iter(&patches), last)), last);
        }
    }
}
