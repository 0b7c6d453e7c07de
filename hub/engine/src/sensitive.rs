//! Which fields of a stored game hold users' words, and which hold secrets.
//!
//! The fields' keys are read off the game's types, once. Stored JSON is then searched by key and never read as those
//! types, so an old command, an export or a damaged log is cleaned as well as a sound one. The keys come from the
//! types' TypeScript declarations, so `#[ts(as)]`, `#[ts(type)]` and `#[ts(skip)]` hide a field's real type.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use ts_rs::{Config, TS, TypeVisitor};

use crate::api_types::TypeScript;
use crate::ledger::{DeskCommand, HouseCommand};
use crate::{Ruleset, Secrets};

/// These stand before a secret's type in a declaration: one for a [`Secret`], and one for a [`LastingSecret`].
pub(crate) const SECRET_MARKS: [&str; 2] = ["$secret", "$lasting-secret"];
const TEXT_TYPES: [&str; 3] = ["Name", "Prose", "Verse"];

/// A field of a command or an event that an export leaves out until the game is over.
///
/// The log must replay without it. So in an event it is optional, and an event that reveals it uses another key.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret<T, const IS_LASTING: bool = false>(pub T);

/// A secret that no export ever holds.
pub type LastingSecret<T> = Secret<T, true>;

impl<T: TS, const IS_LASTING: bool> TS for Secret<T, IS_LASTING> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &Config) -> String {
        format!("{} {}", SECRET_MARKS[usize::from(IS_LASTING)], T::name(config))
    }

    fn inline(config: &Config) -> String {
        Self::name(config)
    }

    fn visit_generics(visitor: &mut impl TypeVisitor)
    where
        Self: 'static,
    {
        T::visit_generics(visitor);
        visitor.visit::<T>();
    }
}

pub type Keys = BTreeSet<String>;

#[derive(Debug, Default)]
pub struct SensitiveFields {
    /// The fields of type `Name`, `Prose` or `Verse` in commands and events.
    pub entry_texts: Keys,
    /// Those, and any others of the opening. An event may use one of the others for words that are the game's own.
    pub opening_texts: Keys,
    /// Every secret. `draws` stands for an entry's draws too.
    pub secrets: Keys,
    pub lasting_secrets: Keys,
    pub carried_list: Option<&'static str>,
}

/// The fields of the commands that every game has.
pub(crate) static SHARED: LazyLock<SensitiveFields> = LazyLock::new(|| {
    let mut types = TypeScript::default();
    types.visit::<HouseCommand>();
    types.visit::<DeskCommand>();
    let texts = types.keys_holding(&TEXT_TYPES);
    SensitiveFields { entry_texts: texts.clone(), opening_texts: texts, ..SensitiveFields::default() }
});

impl SensitiveFields {
    /// For a ruleset that this release lacks, only the fields that every game has are known.
    pub fn of(ruleset: Option<&Ruleset>) -> &'static Self {
        ruleset.map_or(&SHARED, |ruleset| (ruleset.sensitive_fields)())
    }

    pub(crate) fn of_game<G: Secrets>() -> &'static Self {
        static KNOWN: Mutex<BTreeMap<TypeId, &SensitiveFields>> = Mutex::new(BTreeMap::new());
        KNOWN.lock().unwrap_or_else(PoisonError::into_inner).entry(TypeId::of::<G>()).or_insert_with(|| {
            let (mut opening, mut types) = (TypeScript::default(), TypeScript::default());
            opening.visit::<G::Opening>();
            assert!(opening.keys_holding(&SECRET_MARKS).is_empty(), "an export holds the whole opening");
            types.visit::<G::Command>();
            types.visit::<G::Event>();
            let entry_texts = &types.keys_holding(&TEXT_TYPES) | &SHARED.entry_texts;
            let draws = G::TURNS_ON_SECRETS.then(|| "draws".into());
            Box::leak(Box::new(Self {
                opening_texts: &opening.keys_holding(&TEXT_TYPES) | &entry_texts,
                entry_texts,
                secrets: types.keys_holding(&SECRET_MARKS).into_iter().chain(draws).collect(),
                lasting_secrets: types.keys_holding(&SECRET_MARKS[1..]),
                carried_list: G::CARRIED_LIST,
            }))
        })
    }
}
