//! Keeps each public game up to date in the stream: its latest whole view, and the changes since.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_audience::crowd;
use adjudicator_audience::show::ShowView;
use adjudicator_live::feed::{Listing, Recipient};
use adjudicator_live::game::LiveGame;
use adjudicator_types::{GameId, Seq};
use base64::prelude::*;
use serde_json::{Value, json};

use super::Uplink;
use super::publisher::Publisher;
use crate::messages::{Extras, Part};

const GAME_LIMIT: usize = 8;
/// Changes that come within this time travel as one.
const TICK: Duration = Duration::from_millis(100);
const PULSE: Duration = Duration::from_secs(1);
const BETWEEN_STORIES: Duration = Duration::from_secs(10);
/// Bounds what a new mirror must read.
const CHANGES_BETWEEN_VIEWS: u32 = 200;
/// The bytes in a piece of a photo. One piece delays a change by a quarter of a second at 256 kbit/s.
const PIECE: usize = 8000;

/// What the stream holds of one game.
#[derive(Default)]
pub(super) struct Sent {
    /// This is kept across reconnections, so that a mirror can still be sent only the changes.
    seq: Option<Seq>,
    changes_since_view: Option<u32>,
    extras: Extras,
    story: Option<(Instant, Value)>,
    /// The photos that are still being sent, and how many bytes of each have gone.
    uploads: BTreeMap<u32, (Vec<u8>, usize)>,
}

pub(super) struct Dispatcher<'a> {
    pub uplink: &'a Uplink,
    pub publisher: Publisher<'a>,
}

impl Dispatcher<'_> {
    pub async fn keep_sending(
        &mut self,
        sent: &mut HashMap<GameId, Sent>,
        on_pulse: impl Fn(),
    ) -> anyhow::Result<Infallible> {
        sent.values_mut().for_each(|sent| *sent = Sent { seq: sent.seq, ..Sent::default() });
        let (mut pulse_due, mut games) = (Instant::now(), vec![]);
        loop {
            let tick_due = Instant::now() + TICK;
            // The last ones are held meanwhile, so that none is closed between ticks.
            drop(std::mem::replace(&mut games, self.games().await));
            let gone: Vec<_> = sent.extract_if(|id, _| games.iter().all(|game| game.id != *id)).collect();
            for (id, _) in &gone {
                self.publisher.withdraw_game(id).await?;
            }
            let is_pulse_due = pulse_due <= Instant::now() || !gone.is_empty();
            for game in &games {
                let sent = sent.entry(game.id.clone()).or_default();
                self.send_view(game, sent).await?;
                if is_pulse_due {
                    self.send_show(game, sent).await?;
                    self.send_story(game, sent).await?;
                }
            }
            if is_pulse_due {
                self.publisher.pulse(games.iter().map(|game| (game.id.clone(), game.clock.now())).collect()).await?;
                pulse_due = Instant::now() + PULSE;
                on_pulse();
            }
            // One piece at least, or a busy game on a slow link would keep its photos back for ever.
            while self.send_piece(&games, sent).await? && Instant::now() < tick_due {}
            tokio::time::sleep_until(tick_due.into()).await;
        }
    }

    async fn games(&self) -> Vec<Arc<LiveGame>> {
        let mut games = vec![];
        for id in self.uplink.games.public().take(GAME_LIMIT) {
            games.extend(self.uplink.games.open_for_spectators(&id).await);
        }
        games
    }

    async fn send_view(&self, game: &Arc<LiveGame>, sent: &mut Sent) -> anyhow::Result<()> {
        let frame = game.feed.subscribe(&Recipient::Spectators).borrow().clone();
        if sent.seq == Some(frame.seq) && sent.changes_since_view.is_some() {
            return Ok(());
        }
        let change = sent.seq.and_then(|seq| frame.change_from(seq));
        // The game is new, redacted, blanked or unblanked. The rest is sent first, so none is older than the view.
        if change.is_none() || sent.changes_since_view.is_none() {
            sent.story = None;
            self.send_show(game, sent).await?;
            self.send_story(game, sent).await?;
        }
        let (part, count) = match (change, sent.changes_since_view) {
            (Some(change), Some(count)) if count < CHANGES_BETWEEN_VIEWS => (Part::Change(change), count + 1),
            (change, _) => (Part::View { view: frame.view().clone(), change }, 0),
        };
        if self.send(game, part).await? {
            (sent.seq, sent.changes_since_view) = (Some(frame.seq), Some(count));
        }
        Ok(())
    }

    async fn send_show(&self, game: &Arc<LiveGame>, sent: &mut Sent) -> anyhow::Result<()> {
        let (show, saved) = (self.uplink.shows.of(game).view(None).await, game.saved());
        let (mut show, outcomes) = match Recipient::Spectators.is_denied(&saved) {
            true => (ShowView::default(), Default::default()),
            false => (show, crowd::outcomes(&saved.audience().forecasts())),
        };
        let mut photos = vec![];
        for number in show.photos() {
            if !sent.extras.photos.contains(&number) {
                let Ok(file) = self.uplink.shows.of(game).crowd.photo(number, true).await else { continue };
                sent.uploads.insert(number, (file, 0));
            }
            photos.push(number);
        }
        sent.uploads.retain(|number, _| photos.contains(number));
        for &number in sent.extras.photos.iter().filter(|number| !photos.contains(number)) {
            self.publisher.withdraw_photo(&game.id, number).await?;
        }
        show.retain_photos(|number| photos.contains(&number) && !sent.uploads.contains_key(&number));

        let choices = |id: &String| show.forecasts[id].choices.iter().map(|it| it.choice.id.clone()).collect();
        let extras = Extras {
            listing: json!(Listing::of(&game.summary(), &Recipient::Spectators)),
            open: show.forecasts.keys().map(|id| (id.clone(), choices(id))).collect(),
            outcomes,
            photos,
            on: self.uplink.games.bound().on_now_for(game),
            show: json!(show),
        };
        if extras != sent.extras && self.send(game, Part::Show(extras.clone())).await? {
            sent.extras = extras;
        }
        Ok(())
    }

    async fn send_story(&self, game: &Arc<LiveGame>, sent: &mut Sent) -> anyhow::Result<()> {
        if sent.story.as_ref().is_some_and(|(at, _)| at.elapsed() < BETWEEN_STORIES) {
            return Ok(());
        }
        let story = json!(Some(self.uplink.shows.of(game).story_view().await).filter(|_| !is_withheld(game)));
        let is_known = sent.story.as_ref().is_some_and(|(_, old)| *old == story);
        if is_known || self.send(game, Part::Story(story.clone())).await? {
            sent.story = Some((Instant::now(), story));
        }
        Ok(())
    }

    /// Sends the next piece of a photo, and says whether there was one.
    async fn send_piece(&self, games: &[Arc<LiveGame>], sent: &mut HashMap<GameId, Sent>) -> anyhow::Result<bool> {
        for game in games.iter().filter(|game| !is_withheld(game)) {
            let Some(mut upload) = sent.get_mut(&game.id).and_then(|sent| sent.uploads.first_entry()) else { continue };
            let (number, (file, offset)) = (*upload.key(), upload.get_mut());
            let end = file.len().min(*offset + PIECE);
            let piece = BASE64_STANDARD.encode(&file[*offset..end]);
            if self.send(game, Part::Photo { number, length: file.len(), offset: *offset, piece }).await? {
                *offset = end;
                if end == file.len() {
                    upload.remove();
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns whether it was sent. Privacy is checked after the part was made, so nothing private is published.
    async fn send(&self, game: &LiveGame, part: Part) -> anyhow::Result<bool> {
        if game.is_private() {
            return Ok(false);
        }
        self.publisher.send(&game.id, part).await.map(|()| true)
    }
}

pub(super) fn is_withheld(game: &LiveGame) -> bool {
    Recipient::Spectators.is_denied(&game.saved())
}
