//! Snapshots of the whole database: at intervals, at the end of a game, and on request.

mod checking;
mod choice;
mod cleaning;
mod restore;
mod snapshot;
mod snapshot_folder;
mod sticks;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_types::Problem;
use anyhow::{Context, ensure};
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::checking::{check_behind, may_check_behind};
use self::choice::{BackupStick, StickChoice};
use self::cleaning::Cleaner;
pub use self::restore::{Damage, damage_in, restore};
use self::snapshot_folder::SnapshotFolder;
use self::sticks::Stick;
use crate::blocking::blocking;
use crate::folder::Folder;
use crate::redactions;
use crate::registry::Registry;
use crate::store::{Store, settings};

/// The setting that names this hub's folder on a stick, so that one hub never deletes another's snapshots.
const HUB_NAME: &str = "backup-name";

/// When snapshots are taken, and where they go besides the data folder.
pub struct Schedule {
    pub every: Duration,
    pub folders: Vec<PathBuf>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct BackupReport {
    pub every_seconds: u64,
    /// How long ago this run of the hub last tried. A Pi's calendar may be wrong.
    pub age_seconds: Option<u64>,
    /// Where that snapshot went, the data folder first.
    pub places: Vec<BackupPlace>,
    /// Where older copies still hold redacted words, because they could not be rewritten.
    pub uncleaned: Vec<BackupPlace>,
    pub sticks: Vec<BackupStick>,
}

#[derive(Clone, Serialize, TS, ToSchema)]
pub struct BackupPlace {
    pub folder: String,
    /// What went wrong there.
    pub fault: Option<String>,
}

pub struct Backups {
    data: PathBuf,
    schedule: Schedule,
    sticks: StickChoice,
    store: Store,
    latest: Mutex<Option<(Instant, Vec<BackupPlace>)>>,
    cleaner: Mutex<Cleaner>,
    uncleaned: Mutex<Vec<BackupPlace>>,
    /// One snapshot, cleaning or choice of a stick at a time.
    taking: tokio::sync::Mutex<()>,
}

impl Backups {
    pub async fn load(
        data: &Path,
        schedule: Schedule,
        uses_sticks: bool,
        store: Store,
        registry: Registry,
    ) -> Result<Self, Problem> {
        Ok(Self {
            data: data.to_owned(),
            schedule,
            sticks: StickChoice::load(&store, uses_sticks).await?,
            store,
            latest: Mutex::default(),
            cleaner: Mutex::new(Cleaner::new(registry)),
            uncleaned: Mutex::default(),
            taking: Default::default(),
        })
    }

    /// This blocks while it reads the sticks.
    pub fn report(&self) -> BackupReport {
        let latest = self.latest.lock().clone();
        BackupReport {
            every_seconds: self.schedule.every.as_secs(),
            age_seconds: latest.as_ref().map(|(at, _)| at.elapsed().as_secs()),
            places: latest.map(|(_, places)| places).unwrap_or_default(),
            uncleaned: self.uncleaned.lock().clone(),
            sticks: self.sticks.list(),
        }
    }

    /// Takes snapshots for as long as the hub runs. One that failed anywhere is tried again at the next interval.
    pub fn keep_taking(self: Arc<Self>) -> impl Future<Output = ()> + use<> {
        let mut milestones = self.store.milestones();
        let mut clean = (self.store.writes(), self.elsewhere());
        async move {
            let mut at_milestone = true;
            loop {
                self.clean(at_milestone).await;
                at_milestone = tokio::time::timeout(self.schedule.every, milestones.changed()).await.is_ok();
                let now = (self.store.writes(), self.elsewhere());
                if (at_milestone || now != clean) && self.take().await {
                    clean = now;
                }
            }
        }
    }

    /// Takes a snapshot, and returns whether it was saved in every folder.
    pub async fn take(self: &Arc<Self>) -> bool {
        let _taking = self.taking.lock().await;
        let (backups, name) = (self.clone(), self.hub_name().await);
        let places = blocking(move || backups.write_snapshots(&name)).await;
        let faults: Vec<_> = places.iter().filter_map(|place| Some((&place.folder, place.fault.as_ref()?))).collect();
        faults.iter().for_each(|(folder, fault)| tracing::warn!("No backup could be put in {folder}: {fault}"));
        let is_everywhere = faults.is_empty();
        *self.latest.lock() = Some((Instant::now(), places));
        is_everywhere
    }

    /// Takes a snapshot and opens it. It is gone once it is closed.
    pub async fn download(&self) -> Result<File, Problem> {
        let _taking = self.taking.lock().await;
        let data = self.data.clone();
        let file = blocking(move || {
            anyhow::Ok(File::open(snapshot::take(
                &Folder::database_in(&data),
                SnapshotFolder::in_data_folder(&data).prepare()?,
            )?)?)
        })
        .await;
        file.map_err(|error| Problem::unavailable("no-backup", format!("No backup could be made: {error:#}.")))
    }

    /// The stick gets a snapshot at once, so that the organiser sees whether it works.
    pub async fn choose_stick(self: &Arc<Self>, folder: String) -> Result<(), Problem> {
        let taking = self.taking.lock().await;
        self.sticks.choose(folder).await?;
        drop(taking);
        self.take().await;
        Ok(())
    }

    pub async fn forget_stick(&self, id: &str) -> Result<(), Problem> {
        let _taking = self.taking.lock().await;
        self.sticks.forget(id).await
    }

    /// The folders and the chosen sticks that snapshots go to.
    pub fn elsewhere(&self) -> Vec<PathBuf> {
        self.folders_and_sticks(|stick| self.sticks.chosen_id(stick).is_some())
    }

    /// Like `elsewhere`, but includes the sticks that are not chosen.
    pub fn within_reach(&self) -> Vec<PathBuf> {
        self.folders_and_sticks(|_| true)
    }

    fn folders_and_sticks(&self, wanted: impl Fn(&Stick) -> bool) -> Vec<PathBuf> {
        let sticks = self.sticks.mounted().into_iter().filter(wanted).map(|stick| stick.folder);
        self.schedule.folders.iter().cloned().chain(sticks.filter(|it| !self.schedule.folders.contains(it))).collect()
    }

    /// Applies every redaction to each older copy, including those on sticks that are not chosen.
    async fn clean(self: &Arc<Self>, at_milestone: bool) {
        let _taking = self.taking.lock().await;
        let Some(all) = self.store.read(redactions::all).await.ok().filter(|all| !all.is_empty()) else { return };
        // The redaction does this too, but a running snapshot or a power cut may have prevented it.
        if at_milestone {
            self.store.forget_old_pages().await.ok();
        }
        let (backups, name) = (self.clone(), self.hub_name().await);
        let clean = move || {
            let others = backups.within_reach().into_iter().map(|folder| SnapshotFolder::under(&folder, &name));
            let targets = others.chain([SnapshotFolder::in_data_folder(&backups.data)]).map(|target| {
                (target.folder().to_owned(), target.newest_first().into_iter().map(|(_, path)| path).collect())
            });
            let set_aside = cleaning::set_aside_in(&backups.data).into_iter();
            let set_aside = set_aside.map(|folder| (folder.clone(), vec![Folder::database_in(&folder)]));
            let fault = |(folder, databases): (PathBuf, Vec<_>)| {
                let fault = format!("{:#}", backups.cleaner.lock().clean(&folder, &databases, &all).err()?);
                tracing::warn!("Redacted words cannot be taken out of the copies in {}: {fault}", folder.display());
                Some(BackupPlace { folder: folder.display().to_string(), fault: Some(fault) })
            };
            targets.chain(set_aside).filter_map(fault).collect()
        };
        let uncleaned = blocking(clean).await;
        *self.uncleaned.lock() = uncleaned;
    }

    async fn hub_name(&self) -> String {
        settings::lasting_id(&self.store, HUB_NAME, 6).await
    }

    fn write_snapshots(&self, hub_name: &str) -> Vec<BackupPlace> {
        let others =
            self.elsewhere().into_iter().map(|folder| (SnapshotFolder::under(&folder, hub_name), Some(folder)));
        let targets: Vec<_> = [(SnapshotFolder::in_data_folder(&self.data), None)].into_iter().chain(others).collect();
        let number = 1 + targets.iter().filter_map(|(target, _)| target.highest_number()).max().unwrap_or(0);
        // Each folder gets its own copy of the database, so that a full SD card does not stop the stick's snapshot.
        let put = |(target, root): &(SnapshotFolder, Option<PathBuf>)| {
            // The stick may have been swapped while the earlier snapshots were written.
            ensure!(root.as_ref().is_none_or(|root| self.elsewhere().contains(root)), "the stick has been pulled out");
            let snapshot = snapshot::take(&Folder::database_in(&self.data), target.prepare()?)?;
            target.put(snapshot, number).context("it cannot be put in place")
        };
        let place = |place: &(SnapshotFolder, _)| BackupPlace {
            folder: place.0.to_string(),
            fault: put(place).err().map(|error| format!("{error:#}")),
        };
        targets.iter().map(place).collect()
    }
}
