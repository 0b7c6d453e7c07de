//! How a game's types reach the OpenAPI description and the screens, so that none is written twice.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use crate::Game;

pub trait Published: ToSchema + TS + 'static {}

impl<T: ToSchema + TS + 'static> Published for T {}

pub type Schemas = Vec<(String, RefOr<Schema>)>;

pub(crate) fn add<T: ToSchema>(schemas: &mut Schemas) {
    schemas.push((T::name().into_owned(), T::schema()));
    T::schemas(schemas);
}

pub(crate) fn schemas<G: Game>() -> Schemas {
    let mut schemas = vec![];
    add::<G::Setup>(&mut schemas);
    add::<G::Command>(&mut schemas);
    add::<G::View>(&mut schemas);
    if let Some(planner) = G::PLANNER {
        (planner.describe)(&mut schemas);
    }
    schemas
}

pub(crate) fn declare<G: Game>(types: &mut TypeScript) {
    types.visit::<G::Setup>();
    types.visit::<G::Command>();
    types.visit::<G::View>();
    G::declare_previews(types);
    if let Some(planner) = G::PLANNER {
        (planner.declare)(types);
    }
}

/// The declarations of the types visited, and of all that they hold.
#[derive(Default)]
pub struct TypeScript(BTreeMap<String, String>);

impl TypeVisitor for TypeScript {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type of our own has a place to be written to.
        if T::output_path().is_some() {
            let config = Config::new().with_large_int("number");
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            match self.0.insert(T::ident(&config), declaration.clone()) {
                Some(other) => assert_eq!(other, declaration, "two types share a name: rename one"),
                None => T::visit_dependencies(self),
            }
        }
    }
}

impl TypeScript {
    pub fn into_source(self) -> String {
        self.0.into_values().collect::<Vec<_>>().join("\n")
    }
}
