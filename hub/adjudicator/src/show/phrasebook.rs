use std::sync::Arc;

use adjudicator_engine::show::Grammar;
use tokio::sync::{Mutex, watch};

use crate::hub::aside;
use crate::problem::Problem;
use crate::store::{Store, settings};

const SETTING: &str = "commentary";

/// The automatic commentator's grammar: the hub's own, and the organiser's additions.
pub struct Phrasebook {
    pub built_in: Arc<Grammar>,
    grammar: watch::Sender<Arc<Grammar>>,
    additions: Mutex<String>,
    store: Store,
}

impl Phrasebook {
    pub async fn load(store: Store) -> rusqlite::Result<Self> {
        let additions: String = store.read(|db| settings::or_default(db, SETTING)).await?;
        let built_in = Arc::new(Grammar::built_in(crate::RULESETS));
        let grammar = built_in.extended(&additions).map(Arc::new).unwrap_or_else(|fault| {
            tracing::warn!("The organiser's commentary is kept, but not used: {fault}.");
            built_in.clone()
        });
        Ok(Self { built_in, grammar: watch::Sender::new(grammar), additions: Mutex::new(additions), store })
    }

    pub fn grammars(&self) -> watch::Receiver<Arc<Grammar>> {
        self.grammar.subscribe()
    }

    pub async fn additions(&self) -> String {
        self.additions.lock().await.clone()
    }

    pub async fn set_additions(&self, source: String) -> Result<(), Problem> {
        let mut additions = self.additions.lock().await;
        let built_in = self.built_in.clone();
        let (grammar, source) = aside(move || (built_in.extended(&source), source)).await;
        let grammar =
            grammar.map_err(|fault| Problem::refused("bad-grammar", format!("Nothing is changed: {fault}.")))?;
        *additions = self.store.write(move |db| settings::set(db, SETTING, &source).map(|()| source)).await?;
        self.grammar.send_replace(Arc::new(grammar));
        Ok(())
    }
}
