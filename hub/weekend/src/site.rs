//! The event as a folder of plain files, in one zip. It is made from what the public may see.

use std::fs;
use std::io::{Seek, Write};

use adjudicator_audience::history::chronicle::ChronicleFile;
use adjudicator_audience::history::results::Results;
use adjudicator_audience::history::{History, Record, document_error};
use adjudicator_audience::show::Shows;
use adjudicator_engine::show::ordinal;
use adjudicator_live::access::Grant;
use adjudicator_live::archive::Heading;
use adjudicator_live::blocking::blocking;
use adjudicator_live::games::Games;
use adjudicator_types::{Problem, to_json};
use askama::Template;
use jiff::civil::DateTime;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::service::{Weekend, no_event};
use crate::view::{BookedPlayer, BookingStage, BookingView, WeekendView};

/// A name, and what is in the file.
pub type File = (String, Vec<u8>);
type Maker = fn(&Record) -> Result<Vec<u8>, Problem>;

const FILES_OF_A_GAME: [(&str, Maker); 4] = [
    ("chronicle.html", |record| ChronicleFile::of(record).html()),
    ("results.csv", |record| Results::of(&record.saved, &record.saved.chronicle().course).csv()),
    ("replay.js", |record| Ok(format!("const keptReplay = {};", to_json(&record.kept_replay()?)).into_bytes())),
    ("replay.html", |record| {
        ReplayPage { heading: &record.saved.heading }.render().map(String::into_bytes).map_err(document_error)
    }),
];

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    event: &'a WeekendView,
}

#[derive(Template)]
#[template(path = "replay.html")]
struct ReplayPage<'a> {
    heading: &'a Heading,
}

/// `shared` holds `site.js`, `site.css` and the fonts. The zip is written to `out`, a game at a time.
pub async fn zip(
    weekend: &Weekend,
    games: &Games,
    shows: &Shows,
    history: &History,
    shared: Vec<File>,
    out: fs::File,
) -> Result<fs::File, Problem> {
    let whole = weekend.view(Some(&Grant::ORGANISER)).ok_or_else(no_event)?;
    let mut event = weekend.view(None).ok_or_else(no_event)?;
    let is_blanked = |it: &&BookingView| !it.private && event.bookings.iter().all(|public| public.id != it.id);
    if let Some(BookingView { title, .. }) = whole.bookings.iter().find(is_blanked) {
        return Err(Problem::refused("blanked", format!("{title} is blanked. Bring it back, or make it private.")));
    }
    event.bookings.retain(|booking| matches!(booking.stage, BookingStage::Playing | BookingStage::Done));

    let mut zip = pack(ZipWriter::new(out), shared).await?;
    for id in event.bookings.iter().filter_map(|booking| booking.game.as_ref()) {
        let (show, mut files) = (shows.of(&games.open(id).await?), vec![]);
        for (name, make) in FILES_OF_A_GAME {
            files.push((format!("{id}-{name}"), history.documents.get(&show, true, name, make).await?.plain.into()));
        }
        zip = pack(zip, files).await?;
    }
    let index = Index { event: &event }.render().map_err(document_error)?;
    let mut out = pack(zip, vec![("index.html".into(), index.into_bytes())]).await?.finish().map_err(document_error)?;
    out.rewind().map(|()| out).map_err(document_error)
}

async fn pack(mut zip: ZipWriter<fs::File>, files: Vec<File>) -> Result<ZipWriter<fs::File>, Problem> {
    let add = move || {
        for (name, bytes) in files {
            zip.start_file(format!("site/{name}"), SimpleFileOptions::default())?;
            zip.write_all(&bytes)?;
        }
        zip::result::ZipResult::Ok(zip)
    };
    blocking(add).await.map_err(document_error)
}

impl BookingView {
    fn when_and_where(&self) -> String {
        let time = self.time.as_ref().and_then(|time| time.parse::<DateTime>().ok());
        time.map_or(self.place.to_string(), |time| format!("{} · {}", time.strftime("%A %-d %B %Y, %H:%M"), self.place))
    }

    fn best_first(&self) -> Vec<&BookedPlayer> {
        let mut players: Vec<_> = self.players.iter().collect();
        players.sort_by_key(|player| player.place.unwrap_or(usize::MAX));
        players
    }
}

impl Index<'_> {
    fn ordinal(&self, place: &usize) -> String {
        ordinal(*place as u64)
    }
}
