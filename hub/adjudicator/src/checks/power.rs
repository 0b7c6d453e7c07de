//! Polls a Pi's under-voltage alarm, since the kernel does not latch it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Finding;

const MONITORS: &str = "/sys/class/hwmon";
/// The kernel holds each reading for two seconds.
const LOOK_AGAIN: Duration = Duration::from_secs(1);
const REMEDY: &str = "Use the Pi's official supply, give the lamps their own, and put the pads on a powered USB hub.";

pub struct PowerWatch {
    alarm: Option<PathBuf>,
    latest_sag: Mutex<Option<Instant>>,
}

impl PowerWatch {
    pub fn find() -> Self {
        Self::among(Path::new(MONITORS))
    }

    fn among(monitors: &Path) -> Self {
        let mut monitors = fs::read_dir(monitors).into_iter().flatten().flatten().map(|monitor| monitor.path());
        let is_the_pis = |monitor: &PathBuf| holds(&monitor.join("name"), "rpi_volt");
        let alarm = monitors.find(is_the_pis).map(|monitor| monitor.join("in0_lcrit_alarm"));
        Self { alarm, latest_sag: Mutex::default() }
    }

    /// Polls the alarm, and never returns.
    pub async fn keep_watch(&self) {
        while self.alarm.is_some() {
            self.look();
            tokio::time::sleep(LOOK_AGAIN).await;
        }
        std::future::pending().await
    }

    fn look(&self) -> bool {
        let is_low = self.alarm.as_ref().is_some_and(|alarm| holds(alarm, "1"));
        if is_low && self.latest_sag.lock().replace(Instant::now()).is_none() {
            tracing::warn!("The Pi's voltage is too low. {REMEDY}");
        }
        is_low
    }

    pub fn finding(&self) -> Finding {
        let is_low = self.look();
        match *self.latest_sag.lock() {
            _ if self.alarm.is_none() => Finding::absent("This computer reports no under-voltage."),
            _ if is_low => Finding::fault("The voltage is too low, which can corrupt the card.", REMEDY),
            Some(sag) => {
                Finding::warning(format!("The voltage sagged {} min ago.", sag.elapsed().as_secs() / 60), REMEDY)
            }
            None => Finding::good("The voltage has held since the hub started."),
        }
    }
}

fn holds(file: &Path, text: &str) -> bool {
    fs::read_to_string(file).is_ok_and(|there| there.trim() == text)
}

#[cfg(test)]
mod tests {
    use super::super::Fitness;
    use super::*;

    #[test]
    fn a_sag_is_remembered_after_the_alarm_has_cleared() {
        let monitors = tempfile::tempdir().unwrap();
        assert_eq!(PowerWatch::among(monitors.path()).finding().verdict, Fitness::Absent);
        for (monitor, name) in [("hwmon0", "cpu_thermal\n"), ("hwmon1", "rpi_volt\n")] {
            fs::create_dir(monitors.path().join(monitor)).unwrap();
            fs::write(monitors.path().join(monitor).join("name"), name).unwrap();
        }
        let watch = PowerWatch::among(monitors.path());
        let verdicts = ["0\n", "1\n", "0\n"].map(|alarm| {
            fs::write(monitors.path().join("hwmon1/in0_lcrit_alarm"), alarm).unwrap();
            watch.finding().verdict
        });
        assert_eq!(verdicts, [Fitness::Good, Fitness::Fault, Fitness::Warning]);
    }
}
