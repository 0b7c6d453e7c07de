#![allow(dead_code, reason = "these types are only declared")]

use std::collections::BTreeMap;

use serde_json::json;
use ts_rs::{TS, TypeVisitor};

use crate::api_types::TypeScript;
use crate::sensitive::SECRET_MARKS;
use crate::{LastingSecret, Name, Prose, Redaction, SeatId, Secret};

#[derive(TS)]
struct Motto(Name);

#[derive(TS)]
struct Card {
    /// Not a field: Name. Nor is this: Prose.
    owner: SeatId,
    caption: Option<Name>,
}

#[derive(TS)]
#[ts(tag = "type", rename_all = "kebab-case")]
enum Event {
    Listed { aliases: Vec<Name>, count: u8, remarks: BTreeMap<SeatId, Prose> },
    Sworn { motto: Motto, r#final: bool },
    Dealt { hand: Option<Secret<Vec<Card>>>, ballot: LastingSecret<SeatId>, diary: Secret<Prose> },
}

fn declared() -> TypeScript {
    let mut types = TypeScript::default();
    types.visit::<Event>();
    types
}

#[test]
fn words_are_found_in_a_list_a_map_a_newtype_and_a_secret() {
    let keys = declared().keys_holding(&["Name", "Prose"]);
    assert_eq!(Vec::from_iter(keys), ["aliases", "caption", "diary", "motto", "remarks"]);
}

#[test]
fn secrets_are_found_by_their_types_which_the_screens_never_see() {
    assert_eq!(Vec::from_iter(declared().keys_holding(&SECRET_MARKS)), ["ballot", "diary", "hand"]);
    assert_eq!(Vec::from_iter(declared().keys_holding(&SECRET_MARKS[1..])), ["ballot"]);
    assert!(declared().into_source().contains("hand: Array<Card> | null, ballot: SeatId, diary: Prose"));
}

#[test]
fn a_redaction_reaches_every_text_of_a_field_and_no_id_even_in_an_event_that_cannot_be_read() {
    let keys = declared().keys_holding(&["Name", "Prose"]);
    let mut event = json!({"type": 7, "aliases": ["Ada", 1], "remarks": {"p1": "Hi, Ada"}, "owner": "Ada"});
    Redaction::of(vec!["ada".into()], [0; 32]).apply_to(&mut event, &keys);
    assert_eq!(event, json!({"type": 7, "aliases": ["███", 1], "remarks": {"p1": "Hi, ███"}, "owner": "Ada"}));
}
