//! How a game's types reach the OpenAPI description and the screens, so that none is written twice.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};

use ts_rs::{Config, TS, TypeVisitor};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use crate::Ruleset;
use crate::sensitive::SECRET_MARKS;

pub trait ApiType: ToSchema + TS + 'static {}

impl<T: ToSchema + TS + 'static> ApiType for T {}

#[derive(Default)]
pub struct ApiTypes {
    pub schemas: Vec<(String, RefOr<Schema>)>,
    pub typescript: TypeScript,
}

impl ApiTypes {
    /// Those of some games and their planners.
    pub fn of(rulesets: &[&Ruleset]) -> Self {
        let mut types = Self::default();
        for ruleset in rulesets {
            (ruleset.api_types)(&mut types);
            ruleset.planner.iter().for_each(|planner| (planner.api_types)(&mut types));
        }
        types
    }

    pub(crate) fn add<T: ApiType>(&mut self) {
        self.schemas.push((<T as ToSchema>::name().into_owned(), T::schema()));
        T::schemas(&mut self.schemas);
        self.typescript.visit::<T>();
    }
}

/// The declarations of the types visited, and of all that they hold.
#[derive(Default)]
pub struct TypeScript(BTreeMap<TypeId, Declaration>);

struct Declaration {
    name: String,
    docs: String,
    source: String,
}

impl TypeVisitor for TypeScript {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only the project's own types have an output path.
        if T::output_path().is_some() && !self.0.contains_key(&TypeId::of::<T>()) {
            let config = Config::new().with_large_int("number");
            let (name, docs, source) = (T::ident(&config), T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(TypeId::of::<T>(), Declaration { name, docs, source });
            T::visit_dependencies(self);
        }
    }
}

impl TypeScript {
    pub fn into_source(self) -> String {
        let mut by_name = BTreeMap::new();
        for Declaration { name, docs, source } in self.0.into_values() {
            let text = SECRET_MARKS.iter().fold(source, |source, mark| source.replace(&format!("{mark} "), ""));
            let text = format!("{docs}export {text}\n");
            assert_eq!(*by_name.entry(name).or_insert(text.clone()), text, "two types share a name: rename one");
        }
        by_name.into_values().collect::<Vec<_>>().join("\n")
    }

    /// The keys of all fields whose types mention one of these names: alone, as a list, or through a newtype.
    pub(crate) fn keys_holding(&self, names: &[&str]) -> BTreeSet<String> {
        let is_break = |c: char| !c.is_alphanumeric() && !"_-$".contains(c);
        let mut keys = BTreeSet::new();
        for Declaration { name, source, .. } in self.0.values().filter(|it| !names.contains(&it.name.as_str())) {
            let code: String = source.split("/**").map(|part| part.split_once("*/").map_or(part, |it| it.1)).collect();
            let mut key: Option<&str> = None;
            // Each piece holds the type of one field, and ends with the key of the next.
            for piece in code.split(':') {
                if piece.split(is_break).any(|word| names.contains(&word)) {
                    let through_newtype = || self.keys_holding(&[names, &[name]].concat());
                    keys.extend(key.map_or_else(through_newtype, |key| [key.into()].into()));
                }
                // A map's `[key in …]` gives no word here, so its values count as the field's own.
                key = piece.trim_end_matches(['?', '"']).rsplit(is_break).next().filter(|it| !it.is_empty()).or(key);
            }
        }
        keys
    }
}
