//! Notifies systemd, if it is running the hub.

/// Reports that the hub is ready, and then feeds the watchdog each time `is_alive` returns. It never returns.
#[cfg(target_os = "linux")]
pub async fn report_while<F: Future>(is_alive: impl Fn() -> F) {
    use sd_notify::{NotifyState, notify, watchdog_enabled};

    notify(&[NotifyState::Ready]).ok();
    let Some(patience) = watchdog_enabled() else { return std::future::pending().await };
    loop {
        is_alive().await;
        notify(&[NotifyState::Watchdog]).ok();
        tokio::time::sleep(patience / 4).await;
    }
}

#[cfg(not(target_os = "linux"))]
pub async fn report_while<F: Future>(_: impl Fn() -> F) {
    std::future::pending().await
}
