use std::process::ExitCode;
use std::time::Duration;

/// Time for the answer to the request that ends a server to be sent.
const LAST_ANSWER: Duration = Duration::from_millis(300);

/// Runs a command until it ends, and prints its error.
pub fn carry_out(command: impl Future<Output = anyhow::Result<()>>) -> ExitCode {
    let run = || tokio::runtime::Runtime::new()?.block_on(command);
    run().inspect_err(|error| eprintln!("adjudicator: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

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
    #[cfg(windows)]
    {
        // Windows allows five seconds to finish after the window is closed.
        let mut closed = tokio::signal::windows::ctrl_close()?;
        tokio::select! {
            _ = closed.recv() => Ok(()),
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    }
}
