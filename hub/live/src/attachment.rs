use std::any::Any;
use std::sync::Arc;

use adjudicator_engine::Redaction;
use adjudicator_types::Problem;
use futures_util::future::BoxFuture;

/// What a higher crate holds in memory for a game, for as long as the game is open.
pub trait Attachment: Any + Send + Sync {
    /// Its users' texts, which a redaction must reach too.
    fn texts(&self) -> Vec<String>;

    /// Called after the store has been redacted, and before readers are told.
    fn redact(&self, redaction: &Redaction);

    /// Roughly how many bytes it takes.
    fn memory(&self) -> usize;
}

pub type Loading = BoxFuture<'static, Result<Arc<dyn Attachment>, Problem>>;
