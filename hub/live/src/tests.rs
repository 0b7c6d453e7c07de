//! A game's task, with a real game and a real store.

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_types::{Actor, Role, Seq};
use serde_json::{Value, json};

use crate::access::Access;
use crate::answers::Key;
use crate::attachment::Attachment;
use crate::game::{Accepted, LiveGame, Request};
use crate::games::Games;
use crate::registry::Registry;
use crate::store::Store;
use crate::stored_games;

struct Nothing;

impl Attachment for Nothing {
    fn texts(&self) -> Vec<String> {
        vec![]
    }

    fn redact(&self, _: &adjudicator_engine::Redaction) {}

    fn memory(&self) -> usize {
        0
    }
}

struct Hub {
    store: Store,
    game: Arc<LiveGame>,
}

impl Hub {
    /// Three players have started a game of Azad, whose veto window lasts that long.
    async fn with_veto_seconds(seconds: u32) -> Self {
        let store = Store::open(":memory:".as_ref()).unwrap();
        static RULESETS: [&adjudicator_engine::Ruleset; 1] = [&adjudicator_mornington::RULESET];
        let registry = Registry {
            rulesets: &RULESETS,
            redact_stored: |_, _, _| Ok(()),
            forget_stored: |_, _| Ok(()),
            load_attachment: |_, _| Box::pin(async { Ok(Arc::new(Nothing) as _) }),
        };
        let access = Arc::new(Access::load(store.clone(), "token").await.unwrap());
        let games = Games::load(&store, access, registry).await.unwrap();
        let players = ["Quince", "Medlar", "Damson"].map(|name| json!({"name": name}));
        let setup = json!({"players": players, "floor": {"seed": 1}, "options": {"veto_seconds": seconds}});
        let id = games.create("mornington".into(), "Heat".parse().unwrap(), false, setup, None).await.unwrap();
        let hub = Self { store, game: games.open(&id).await.unwrap() };
        hub.game.submit(hub.official(json!({"type": "start"}))).await.unwrap();
        hub
    }

    async fn propose(&self) -> Seq {
        self.game.submit(self.official(json!({"type": "propose", "player": "p1"}))).await.unwrap().seq
    }

    /// The commands that are on the disk.
    async fn stored(&self) -> Vec<Value> {
        let heading = self.game.saved().heading.clone();
        let entries = self.store.read(|db| stored_games::load(db, heading)).await.unwrap().entries;
        entries.iter().map(|entry| serde_json::from_str(entry.command.get()).unwrap()).collect()
    }

    async fn set_read_only(&self, is_read_only: bool) {
        self.store.read(move |db| db.pragma_update(None, "query_only", is_read_only)).await.unwrap();
    }

    fn official(&self, command: Value) -> Request {
        self.game.request(Actor::new(Role::Adjudicator), command)
    }

    fn comment(&self, text: &str) -> Request {
        self.official(json!({"type": "comment", "text": text}))
    }
}

#[tokio::test]
async fn commands_that_wait_together_keep_their_order_and_share_one_write() {
    let hub = Hub::with_veto_seconds(600).await;
    let writes = hub.store.writes();
    let waiting = ["one", "two", "three"].map(|text| hub.game.submit(hub.comment(text)));
    for (verdict, seq) in waiting.into_iter().zip(2..) {
        assert_eq!(verdict.await, Ok(Accepted { seq: Seq(seq) }));
    }
    let texts: Vec<_> = hub.stored().await[1..].iter().map(|command| command["text"].clone()).collect();
    assert_eq!((texts, hub.store.writes() - writes), (vec![json!("one"), json!("two"), json!("three")], 1));
}

#[tokio::test]
async fn a_repeated_key_acts_once_in_the_same_write_or_a_later_one() {
    let hub = Hub::with_veto_seconds(600).await;
    let keyed =
        || Request { key: Some(Key::new(Some(&hub.game.id), None, "key".into(), &json!(1))), ..hub.comment("once") };
    let (first, second) = (hub.game.submit(keyed()), hub.game.submit(keyed()));
    let verdicts = [first.await, second.await, hub.game.submit(keyed()).await];
    assert!(verdicts.iter().all(|verdict| *verdict == Ok(Accepted { seq: Seq(2) })), "{verdicts:?}");
    assert_eq!(hub.stored().await.len(), 2);
}

#[tokio::test]
async fn the_press_that_was_made_first_wins_though_it_arrives_second() {
    let hub = Hub::with_veto_seconds(600).await;
    hub.propose().await;
    let now = Instant::now();
    let later = hub.game.press("p2".parse().unwrap(), now + Duration::from_micros(1));
    let earlier = hub.game.press("p3".parse().unwrap(), now);
    assert!(earlier.await.is_ok());
    later.await.ok();
    assert_eq!(hub.stored().await[2]["player"], "p3");
}

#[tokio::test]
async fn a_timer_ends_by_a_stored_command_of_the_hubs() {
    let hub = Hub::with_veto_seconds(1).await;
    let proposed = hub.propose().await;
    let saved = hub.game.feed.saves().wait_for(|saved| saved.seq() > proposed).await.unwrap().clone();
    assert_eq!(saved.entries().last().unwrap().by.role, Role::Hub);
    assert_eq!(hub.stored().await.len(), 3);
}

#[tokio::test]
async fn a_failed_write_changes_nothing_and_officials_are_told_until_one_works() {
    let hub = Hub::with_veto_seconds(600).await;
    hub.set_read_only(true).await;
    assert_eq!(hub.game.submit(hub.comment("lost")).await.unwrap_err().code, "not-saved");
    assert_eq!(hub.game.set_private(true).await.unwrap_err().code, "not-saved");
    assert_eq!((hub.game.saved().seq(), hub.game.is_private()), (Seq(1), false));
    assert!(hub.game.presence.borrow().disk_fault.is_some());

    hub.set_read_only(false).await;
    assert_eq!(hub.game.submit(hub.comment("kept")).await, Ok(Accepted { seq: Seq(2) }));
    assert_eq!(hub.game.presence.borrow().disk_fault, None);
}

#[tokio::test]
async fn making_a_game_private_loses_no_command_that_is_sent_beside_it() {
    let hub = Hub::with_veto_seconds(600).await;
    let (before, private, after) = tokio::join!(
        hub.game.submit(hub.comment("before")),
        hub.game.set_private(true),
        hub.game.submit(hub.comment("after"))
    );
    assert!(before.is_ok() && private.is_ok() && after.is_ok());
    assert_eq!((hub.game.saved().seq(), hub.game.is_private()), (Seq(3), true));
}

#[tokio::test]
async fn a_move_goes_ahead_of_a_slow_command_and_an_undo_that_waits_still_takes_back_what_it_meant() {
    let hub = Hub::with_veto_seconds(600).await;
    futures_util::future::join_all((0..40).map(|number| hub.game.submit(hub.comment(&format!("Swede {number}")))))
        .await;
    let meant = hub.propose().await;
    let (redaction, undo, proposal) = tokio::join!(
        hub.game.submit(hub.official(json!({"type": "redact", "text": "swede"}))),
        hub.game.submit(hub.official(json!({"type": "undo"}))),
        hub.game.submit(hub.official(json!({"type": "propose", "player": "p2", "name": "The Swede Act"}))),
    );
    assert_eq!([proposal, redaction, undo].map(|it| it.unwrap().seq.0 - meant.0), [1, 2, 3]);
    assert_eq!(hub.game.saved().entries().last().unwrap().undoes, [meant]);
    let stored = json!(hub.stored().await).to_string();
    assert!(!stored.contains("Swede") && stored.contains("The ███ Act"), "{stored}");
}
