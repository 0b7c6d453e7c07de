//! Which sticks the organiser has chosen for snapshots.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use adjudicator_types::Problem;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::sticks::{self, Stick};
use crate::blocking::blocking;
use crate::store::Store;
use crate::store::settings::Setting;

const SETTING: &str = "backup-sticks";
/// An environment variable that names a folder to use in place of `/` when looking for sticks.
const STAND_IN_ROOT: &str = "ADJUDICATOR_STICKS_ROOT";

#[derive(Serialize, TS, ToSchema)]
pub struct BackupStick {
    /// Its label, or else its device's.
    pub name: String,
    /// Where it is mounted. Null for a chosen one that is not plugged in.
    pub folder: Option<String>,
    /// Null unless it is chosen.
    pub id: Option<String>,
}

pub struct StickChoice {
    /// `None` on a computer whose sticks are not used.
    root: Option<PathBuf>,
    /// The chosen sticks' names, by id.
    chosen: Setting<BTreeMap<String, String>>,
}

impl StickChoice {
    pub async fn load(store: &Store, uses_sticks: bool) -> Result<Self, Problem> {
        let root = std::env::var_os(STAND_IN_ROOT).map(PathBuf::from).or_else(|| uses_sticks.then(|| "/".into()));
        Ok(Self { root, chosen: Setting::load(store, SETTING).await? })
    }

    pub fn mounted(&self) -> Vec<Stick> {
        self.root.as_deref().map(sticks::mounted).unwrap_or_default()
    }

    /// The stick's id, if it is chosen. It reads the stick each time, in case it has been swapped.
    pub fn chosen_id(&self, stick: &Stick) -> Option<String> {
        stick.id().filter(|id| self.chosen.read(|chosen| chosen.contains_key(id)))
    }

    /// The sticks that are plugged in, and then the chosen ones that are not.
    pub fn list(&self) -> Vec<BackupStick> {
        let mut absent = self.chosen.get();
        let present = |stick: Stick| BackupStick {
            id: self.chosen_id(&stick).inspect(|id| drop(absent.remove(id))),
            folder: Some(stick.folder.display().to_string()),
            name: stick.name,
        };
        let mut sticks: Vec<_> = self.mounted().into_iter().map(present).collect();
        sticks.extend(absent.into_iter().map(|(id, name)| BackupStick { name, folder: None, id: Some(id) }));
        sticks
    }

    pub async fn choose(&self, folder: String) -> Result<(), Problem> {
        let root = self.root.clone();
        let mark = move || {
            let mut mounted = root.iter().flat_map(|root| sticks::mounted(root));
            let stick = mounted.find(|stick| stick.folder == Path::new(&folder));
            let stick = stick.ok_or_else(|| Problem::not_found(format!("No stick is plugged in at {folder}.")))?;
            let id = stick.mark().map_err(|error| {
                let detail = format!("The stick {} cannot be written to: {}.", stick.name, error.root_cause());
                Problem::unavailable("bad-stick", detail)
            })?;
            Ok::<_, Problem>((id, stick.name))
        };
        let (id, name) = blocking(mark).await?;
        self.chosen.change(|chosen| drop(chosen.insert(id, name))).await
    }

    pub async fn forget(&self, id: &str) -> Result<(), Problem> {
        self.chosen.change(|chosen| drop(chosen.remove(id))).await
    }
}
