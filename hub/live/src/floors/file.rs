//! A floor as it is stored and shared.

use adjudicator_types::{Name, Problem, reading, text_file, to_json};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::planner_of;
use crate::registry::Registry;

pub const SIZE_LIMIT: usize = 1 << 20;
const FORMAT: &str = "adjudicator-floor";
const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SavedFloor {
    pub ruleset: String,
    pub name: Name,
    /// The ruleset's `Layout`.
    #[ts(type = "unknown")]
    pub layout: Value,
}

impl SavedFloor {
    pub fn read(bytes: &[u8], registry: Registry) -> Result<Self, Problem> {
        let floor = Self::parse(bytes).map_err(Problem::malformed).and_then(|floor| floor.checked(registry));
        floor.map_err(|fault| Problem { detail: format!("The floor cannot be read. {fault}"), ..fault })
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        let text = text_file::decode(bytes).map_err(|fault| format!("As a file, {fault}."))?;
        let mut file: Value = serde_json::from_str(&text).map_err(|error| match error.is_eof() {
            true => "The file is empty or cut short.".to_owned(),
            false => format!("The file is not JSON: {error}."),
        })?;
        normalise_integers(&mut file);
        let mut take = |key| file.as_object_mut().and_then(|fields| fields.shift_remove(key)).unwrap_or_default();
        if take("format") != FORMAT {
            return Err(format!("The file is not a floor saved by Adjudicator, whose `format` is {FORMAT}."));
        }
        match take("version").as_f64() {
            Some(version) if version == f64::from(VERSION) => {
                reading::read(&file).map_err(|fault| format!("In the file, {fault}"))
            }
            Some(version) => {
                Err(format!("The file is in version {version}, and this release reads version {VERSION}."))
            }
            None => Err("The file has no number as its `version`.".into()),
        }
    }

    pub fn checked(self, registry: Registry) -> Result<Self, Problem> {
        if self.name.is_blank() {
            return Err(Problem::refused("blank-text", "A floor needs a name."));
        }
        Ok(Self { layout: (planner_of(registry, &self.ruleset)?.tidy)(&self.layout)?, ..self })
    }

    /// It changes whenever the floor does, and is quoted as an ETag is.
    pub fn version(&self) -> String {
        format!("\"{}\"", &crate::access::hash(&self.write())[..16])
    }

    /// Puts each list item on its own line, so that the file is easy to read and diff.
    pub fn write(&self) -> String {
        let field = |(key, value): (&String, &Value)| match value.as_array().filter(|items| !items.is_empty()) {
            Some(items) => {
                format!("{}:[\n{}\n]", to_json(key), items.iter().map(to_json).collect::<Vec<_>>().join(",\n"))
            }
            None => format!("{}:{value}", to_json(key)),
        };
        let layout = self.layout.as_object().map_or_else(
            || self.layout.to_string(),
            |fields| format!("{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(",\n")),
        );
        let (ruleset, name) = (to_json(&self.ruleset), to_json(&self.name));
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"ruleset\":{ruleset},\"name\":{name},\n\"layout\":{layout}}}\n"
        )
    }
}

/// Other programs write 2 as 2.0.
fn normalise_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(normalise_integers),
        Value::Object(fields) => fields.values_mut().for_each(normalise_integers),
        _ => {
            if let Some(number) = value.as_f64().filter(|&number| f64::from(number as i32) == number) {
                *value = (number as i32).into();
            }
        }
    }
}
