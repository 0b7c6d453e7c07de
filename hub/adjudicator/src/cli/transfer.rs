//! Games out of a data folder, and into one.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use adjudicator_live::archive::{self, Archive, Heading, SavedGame};
use adjudicator_live::folder::Folder;
use adjudicator_live::registry::Registry;
use adjudicator_live::store::Store;
use adjudicator_live::{backup, stored_games};
use anyhow::{Context, anyhow, bail, ensure};

fn listing(headings: &[Heading]) -> String {
    headings.iter().map(|game| format!("{}  {}  {}  {}\n", game.id, game.created, game.ruleset, game.title)).collect()
}

pub fn list(folder: &Path) -> anyhow::Result<()> {
    let headings = stored_games::headings(&Store::peek(&Folder::database_in(folder))?)?;
    Ok(std::io::stdout().write_all(listing(&headings).as_bytes())?)
}

pub fn export(folder: &Path, id: Option<&str>, out: Option<&Path>, registry: Registry) -> anyhow::Result<()> {
    let mut db = Store::peek(&Folder::database_in(folder))?;
    // A transaction gives a consistent read while the hub is writing.
    let db = db.transaction()?;
    let headings = stored_games::headings(&db)?;
    ensure!(!headings.is_empty(), "there is no game in {}", folder.display());
    let heading = match (id, headings.as_slice()) {
        (None, [only]) => only,
        (None, _) => bail!("name the game to export:\n{}", listing(&headings)),
        (Some(id), _) => {
            let named = headings.iter().find(|heading| heading.id.as_str().eq_ignore_ascii_case(id));
            named.ok_or_else(|| anyhow!("there is no game {id}. These are here:\n{}", listing(&headings)))?
        }
    };
    // A log that will not replay is still written out, so that it can be mended.
    let is_over = stored_games::load(&db, heading.clone())?.replay(registry).is_ok_and(|saved| saved.is_finished());
    let game = stored_games::load(&db, heading.clone())?;
    let write = |out: &mut dyn Write| {
        archive::write(&mut BufWriter::new(out), registry, &game.game, &game.opening, game.entries.iter(), is_over)
    };
    match out {
        Some(path) => File::create(path)
            .and_then(|mut file| write(&mut file))
            .with_context(|| format!("cannot write {}", path.display())),
        None => Ok(write(&mut std::io::stdout())?),
    }
}

/// `used` is the verb for the error message, such as "imported".
pub fn open_export(file: &Path, used: &str, registry: Registry) -> anyhow::Result<SavedGame> {
    let opened = File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
    let limit = archive::SIZE_LIMIT as u64;
    ensure!(
        opened.metadata()?.len() <= limit,
        "cannot read {}: it is larger than the limit of {limit} bytes",
        file.display()
    );
    let replayed = Archive::read(opened).and_then(|archive| archive.replay(registry));
    replayed.map_err(|fault| anyhow!("{} cannot be {used}: {fault}", file.display()))
}

pub async fn import(folder: &Path, file: &Path, registry: Registry) -> anyhow::Result<()> {
    let saved = open_export(file, "imported", registry)?;
    let claimed = Folder::claim(folder).context("cannot import (a running hub imports on its organiser's page)")?;
    let id = saved.heading.id.clone();
    let save = move |db: &_| match stored_games::exists(db, &saved.heading.id)? {
        true => Ok(false),
        false => stored_games::insert(db, &saved).map(|()| true),
    };
    ensure!(Store::open(&claimed.database())?.write(save).await?, "{} already has game {id}", folder.display());
    Ok(writeln!(std::io::stdout(), "{id}")?)
}

pub async fn restore(folder: &Path, file: Option<&Path>, registry: Registry) -> anyhow::Result<()> {
    let restored = backup::restore(&Folder::claim(folder).context("cannot restore")?, file, registry).await?;
    let mut out = std::io::stdout();
    writeln!(out, "Restored {}. Games in it: {}", restored.from.display(), restored.games)?;
    writeln!(out, "A code that was revoked since may work again. The organiser's page will ask about each.")?;
    for (game, fault) in restored.damaged {
        writeln!(out, "Game {game} is damaged, and will not open ({fault}). An older backup may have it whole.")?;
    }
    if let Some(set_aside) = restored.set_aside {
        writeln!(out, "The database that was there is now in {}", set_aside.display())?;
    }
    Ok(())
}
