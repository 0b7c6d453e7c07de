//! Refuses a command that was given from a screen which has since changed.

use serde_json::Value;

use crate::Refusal;
use adjudicator_types::ISOLATE_MARKS;

pub(super) fn check(state: &Value, saw: &Value) -> Result<(), Refusal> {
    match holds(state, saw) {
        true => Ok(()),
        false => Err(Refusal::new("changed", "That has changed since you saw it, so nothing was done. Look again.")),
    }
}

/// An object names only the fields that matter, or a list's items by their places. A list names items that must be
/// somewhere in it, and an empty one means empty. What is absent counts as null.
fn holds(state: &Value, part: &Value) -> bool {
    match (state, part) {
        (Value::Array(items), Value::Object(places)) => places.iter().all(|(place, part)| {
            holds(place.parse().ok().and_then(|place: usize| items.get(place)).unwrap_or(&Value::Null), part)
        }),
        (Value::Object(_), Value::Object(fields)) => fields.iter().all(|(key, part)| holds(&state[key], part)),
        (Value::Array(items), Value::Array(parts)) if !parts.is_empty() => {
            parts.len() <= items.len() && parts.iter().all(|part| items.iter().any(|item| holds(item, part)))
        }
        // A screen adds these marks to right-to-left names.
        (Value::String(text), Value::String(seen)) => {
            text.replace(ISOLATE_MARKS, "") == seen.replace(ISOLATE_MARKS, "")
        }
        _ => state == part,
    }
}
