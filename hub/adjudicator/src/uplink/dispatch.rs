//! Keeps the stream holding each public game as it stands: its latest whole view, and the changes since.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_types::Seq;
use base64::prelude::*;
use serde_json::{Value, json};

use super::bulletin::{Part, Sideshow};
use super::publisher::Publisher;
use crate::crowd;
use crate::feed::Audience;
use crate::game::{Game, GameId};
use crate::http::games::Listing;
use crate::http::show::StoryView;
use crate::hub::Hub;
use crate::show::ShowView;

const GAME_LIMIT: usize = 8;
/// Changes that come within this time travel as one.
const GLANCE: Duration = Duration::from_millis(100);
const PULSE: Duration = Duration::from_secs(1);
const BETWEEN_STORIES: Duration = Duration::from_secs(10);
/// Bounds what a new mirror must read.
const CHANGES_BETWEEN_VIEWS: u32 = 200;
/// A change waits behind one piece of a photo at most: a quarter of a second, at 256 kbit/s.
const PIECE: usize = 8000;

/// What the stream holds of one game.
#[derive(Default)]
pub(super) struct Sent {
    /// It outlasts a connection, so that a mirror can still be given the gap.
    seq: Option<Seq>,
    changes_since_view: Option<u32>,
    sideshow: Sideshow,
    story: Option<(Instant, Value)>,
    /// The photos of the sideshow that are not yet whole, and how many bytes of each have gone.
    uploads: BTreeMap<u32, (Vec<u8>, usize)>,
}

pub(super) struct Dispatcher<'a> {
    pub hub: &'a Hub,
    pub publisher: Publisher<'a>,
}

impl Dispatcher<'_> {
    pub async fn keep_sending(
        &mut self,
        sent: &mut HashMap<GameId, Sent>,
        on_pulse: impl Fn(),
    ) -> anyhow::Result<Infallible> {
        sent.values_mut().for_each(|sent| *sent = Sent { seq: sent.seq, ..Sent::default() });
        let mut pulse_due = Instant::now();
        loop {
            let (games, glance_due) = (self.games(), Instant::now() + GLANCE);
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
            while self.send_piece(&games, sent).await? && Instant::now() < glance_due {}
            tokio::time::sleep_until(glance_due.into()).await;
        }
    }

    /// The one that has the buttons, and the newest.
    fn games(&self) -> Vec<Arc<Game>> {
        let bound = self.hub.buttons.game();
        let others = self.hub.games_newest_first().into_iter();
        let others = others.filter(|game| bound.as_ref().is_none_or(|bound| bound.id != game.id));
        bound.clone().into_iter().chain(others).filter(|game| is_public(game)).take(GAME_LIMIT).collect()
    }

    async fn send_view(&self, game: &Game, sent: &mut Sent) -> anyhow::Result<()> {
        let frame = game.feed.subscribe(&Audience::Spectators).borrow().clone();
        if sent.seq == Some(frame.seq) && sent.changes_since_view.is_some() {
            return Ok(());
        }
        let change = sent.seq.and_then(|seq| frame.change_from(seq));
        // The game is new, redacted, blanked or unblanked. The rest goes first, so that none of it is older than the view.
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

    async fn send_show(&self, game: &Game, sent: &mut Sent) -> anyhow::Result<()> {
        let (show, edition) = (game.show.view(game.clock.now(), None).await, game.feed.edition());
        let (mut show, outcomes) = match Audience::Spectators.is_denied(&edition) {
            true => (ShowView::default(), Default::default()),
            false => (show, crowd::outcomes(&edition.table.forecasts())),
        };
        let mut photos = vec![];
        for number in show.photos() {
            if !sent.sideshow.photos.contains(&number) {
                let Ok(file) = game.show.crowd.photo(number, true).await else { continue };
                sent.uploads.insert(number, (file, 0));
            }
            photos.push(number);
        }
        sent.uploads.retain(|number, _| photos.contains(number));
        for &number in sent.sideshow.photos.iter().filter(|number| !photos.contains(number)) {
            self.publisher.withdraw_photo(&game.id, number).await?;
        }
        show.retain_photos(|number| photos.contains(&number) && !sent.uploads.contains_key(&number));

        let choices = |id: &String| show.forecasts[id].choices.iter().map(|it| it.choice.id.clone()).collect();
        let sideshow = Sideshow {
            listing: json!(Listing::of(&edition, &Audience::Spectators)),
            open: show.forecasts.keys().map(|id| (id.clone(), choices(id))).collect(),
            outcomes,
            photos,
            show: json!(show),
        };
        if sideshow != sent.sideshow && self.send(game, Part::Show(sideshow.clone())).await? {
            sent.sideshow = sideshow;
        }
        Ok(())
    }

    async fn send_story(&self, game: &Game, sent: &mut Sent) -> anyhow::Result<()> {
        if sent.story.as_ref().is_some_and(|(at, _)| at.elapsed() < BETWEEN_STORIES) {
            return Ok(());
        }
        let story = json!(Some(StoryView::of(game).await).filter(|_| !is_withheld(game)));
        let is_known = sent.story.as_ref().is_some_and(|(_, old)| *old == story);
        if is_known || self.send(game, Part::Story(story.clone())).await? {
            sent.story = Some((Instant::now(), story));
        }
        Ok(())
    }

    /// Sends the next piece of a photo, and says whether there was one.
    async fn send_piece(&self, games: &[Arc<Game>], sent: &mut HashMap<GameId, Sent>) -> anyhow::Result<bool> {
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

    /// Says whether it went. The game is looked at after the part was made, so nothing from after its closing does.
    async fn send(&self, game: &Game, part: Part) -> anyhow::Result<bool> {
        if !is_public(game) {
            return Ok(false);
        }
        self.publisher.send(&game.id, part).await.map(|()| true)
    }
}

pub(super) fn is_public(game: &Game) -> bool {
    !game.feed.edition().heading.private
}

pub(super) fn is_withheld(game: &Game) -> bool {
    Audience::Spectators.is_denied(&game.feed.edition())
}
