use std::sync::Arc;

use adjudicator_engine::Ruleset;
use adjudicator_engine::show::Grammar;
use adjudicator_live::blocking::blocking;
use adjudicator_live::store::Store;
use adjudicator_live::store::settings::Setting;
use adjudicator_types::Problem;
use tokio::sync::{Mutex, watch};

const SETTING: &str = "commentary";

/// The automatic commentator's grammar: the hub's own, and the organiser's additions.
pub struct Phrasebook {
    pub additions: Setting<String>,
    pub built_in: Arc<Grammar>,
    grammar: watch::Sender<Arc<Grammar>>,
    /// Keeps `grammar` in step with `additions`.
    changing: Mutex<()>,
}

impl Phrasebook {
    pub async fn load(store: &Store, rulesets: &[&Ruleset]) -> Result<Self, Problem> {
        let (additions, built_in) =
            (Setting::<String>::load(store, SETTING).await?, Arc::new(Grammar::built_in(rulesets)));
        let grammar = built_in.extended(&additions.get()).map(Arc::new).unwrap_or_else(|fault| {
            tracing::warn!("The organiser's commentary is kept, but not used: {fault}.");
            built_in.clone()
        });
        Ok(Self { additions, built_in, grammar: watch::Sender::new(grammar), changing: Mutex::default() })
    }

    pub fn grammars(&self) -> watch::Receiver<Arc<Grammar>> {
        self.grammar.subscribe()
    }

    pub async fn set_additions(&self, source: String) -> Result<(), Problem> {
        let (_changing, built_in) = (self.changing.lock().await, self.built_in.clone());
        let (grammar, source) = blocking(move || (built_in.extended(&source), source)).await;
        let grammar =
            grammar.map_err(|fault| Problem::refused("bad-grammar", format!("Nothing is changed: {fault}.")))?;
        self.additions.change(|additions| *additions = source).await?;
        self.grammar.send_replace(Arc::new(grammar));
        Ok(())
    }
}
