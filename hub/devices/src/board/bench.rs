//! The simulated panel's state, for the bench page.

use adjudicator_hardware::panel::Refresh;
use adjudicator_hardware::simulated::{Activity, Condition, Refreshed, SimulatedPanel};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Serialize, TS, ToSchema)]
pub struct BenchPanel {
    pub condition: PanelCondition,
    pub activity: PanelActivity,
    pub full: u32,
    pub fast: u32,
    pub partial: u32,
    /// The latest hundred, oldest first.
    pub refreshes: Vec<PanelRefresh>,
    /// Whatever the driver has done that would harm or confuse a real panel.
    pub violations: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PanelCondition {
    Working,
    Unplugged,
    Hung,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PanelActivity {
    Unpowered,
    Asleep,
    Awake,
    Refreshing,
}

/// Timed from the hub's start.
#[derive(Serialize, TS, ToSchema)]
pub struct PanelRefresh {
    pub mode: RefreshMode,
    #[ts(type = "number")]
    pub began_ms: u64,
    #[ts(type = "number")]
    pub ended_ms: u64,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RefreshMode {
    Full,
    Fast,
    Partial,
}

impl BenchPanel {
    pub fn of(panel: &SimulatedPanel) -> Self {
        let record = panel.record();
        Self {
            condition: match panel.condition() {
                Condition::Working => PanelCondition::Working,
                Condition::Unplugged => PanelCondition::Unplugged,
                Condition::Hung => PanelCondition::Hung,
            },
            activity: match panel.activity() {
                Activity::Unpowered => PanelActivity::Unpowered,
                Activity::Asleep => PanelActivity::Asleep,
                Activity::Awake => PanelActivity::Awake,
                Activity::Refreshing => PanelActivity::Refreshing,
            },
            full: record.full,
            fast: record.fast,
            partial: record.partial,
            refreshes: record.refreshes.into_iter().map(PanelRefresh::from).collect(),
            violations: record.violations,
        }
    }
}

impl From<Refreshed> for PanelRefresh {
    fn from(Refreshed { refresh, began, ended }: Refreshed) -> Self {
        let mode = match refresh {
            Refresh::Full => RefreshMode::Full,
            Refresh::Fast => RefreshMode::Fast,
            Refresh::Partial => RefreshMode::Partial,
        };
        Self { mode, began_ms: began.as_millis() as u64, ended_ms: ended.as_millis() as u64 }
    }
}

impl From<PanelCondition> for Condition {
    fn from(condition: PanelCondition) -> Self {
        match condition {
            PanelCondition::Working => Self::Working,
            PanelCondition::Unplugged => Self::Unplugged,
            PanelCondition::Hung => Self::Hung,
        }
    }
}
