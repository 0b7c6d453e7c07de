//! JSON into typed values, with errors that name the field at fault.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// An error may quote its input, which may be long.
const ERROR_LIMIT: usize = 600;
/// No command has more fields than this.
const FIELDS_TRIED: usize = 12;

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let cause = error.inner().to_string();
        let field = match error.path().iter().len() {
            0 => field_at_fault::<T>(value, &cause),
            _ => Some(error.path().to_string()),
        };
        let fault = field.map_or(cause.clone(), |field| format!("`{field}`: {cause}"));
        fault.chars().take(ERROR_LIMIT).collect()
    })
}

/// The same for a part of a request, such as its `setup`.
pub fn read_part<T: DeserializeOwned>(part: &str, value: &Value) -> Result<T, crate::Denial> {
    read(value).map_err(|fault| crate::Denial::Malformed(format!("In the {part}, {fault}")))
}

/// Serde loses the path inside a tagged enum, so find the field without which the error changes.
fn field_at_fault<T: DeserializeOwned>(value: &Value, cause: &str) -> Option<String> {
    if cause.starts_with("missing field") || cause.starts_with("unknown field") {
        return None;
    }
    let fields = value.as_object()?;
    let at_fault = |key: &&String| {
        let mut without = fields.clone();
        without.shift_remove(*key);
        T::deserialize(&Value::Object(without)).err().is_none_or(|error| error.to_string() != cause)
    };
    fields.keys().filter(|key| *key != "type").take(FIELDS_TRIED).find(at_fault).cloned()
}

/// The project's own types always serialise: their maps have string keys.
pub fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("a type with string keys serialises")
}
