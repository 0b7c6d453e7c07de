use std::time::Duration;

/// Time for the answer to the request that ends a server to be sent.
const LAST_ANSWER: Duration = Duration::from_millis(300);

/// The server must outlive the request that stops it, to answer it.
pub async fn stop_request(asked: &tokio::sync::Notify) {
    asked.notified().await;
    tokio::time::sleep(LAST_ANSWER).await;
}

pub async fn stop_signal() -> std::io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        const SIGXFSZ: i32 = 25;
        // The signal is caught, so that a limit on file size makes a write fail rather than killing the hub.
        let _file_too_large = signal(SignalKind::from_raw(SIGXFSZ))?;
        let mut terminate = signal(SignalKind::terminate())?;
        tokio::select! {
            _ = terminate.recv() => Ok(()),
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    }
    #[cfg(not(unix))]
    tokio::signal::ctrl_c().await
}
