use std::sync::Arc;

use adjudicator_live::blocking::blocking;
use adjudicator_types::Problem;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Runs jobs one at a time on a blocking thread, so that a crowd's requests use at most one core.
pub struct WorkQueue {
    permits: Semaphore,
    worker: Arc<Semaphore>,
}

pub struct Turn(OwnedSemaphorePermit);

impl WorkQueue {
    pub fn new(waiting: usize) -> Self {
        Self { permits: Semaphore::new(waiting), worker: Arc::new(Semaphore::new(1)) }
    }

    /// Refuses at once if the queue is full.
    pub async fn turn(&self) -> Result<Turn, Problem> {
        let busy = || Problem::too_fast("Too many people are looking back at once. Try again in a moment.");
        let _permit = self.permits.try_acquire().map_err(|_| busy())?;
        self.worker.clone().acquire_owned().await.map(Turn).map_err(|_| busy())
    }
}

impl Turn {
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> T {
        self.run_and_keep(work).await.0
    }

    /// The permit moves into the job, so that a client who disconnects does not free the queue early.
    pub async fn run_and_keep<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> (T, Self) {
        let Self(permit) = self;
        blocking(move || (work(), Self(permit))).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn one_works_a_few_wait_and_the_next_is_refused() {
        let queue = WorkQueue::new(1);
        let first = queue.turn().await.unwrap();
        let (second, third) = tokio::join!(biased; queue.turn(), async {
            let third = queue.turn().await;
            first.run(|| ()).await;
            third
        });
        assert!(second.is_ok());
        assert_eq!(third.err().unwrap().code, "too-fast");
    }
}
