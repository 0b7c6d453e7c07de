use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, OnceLock};

use adjudicator_engine::Line;
use adjudicator_sockets::text::Text;
use adjudicator_types::{Name, Seq, Viewer};
use bytes::Bytes;
use parking_lot::Mutex;
use serde_json::json;

use super::{Change, GameView, Message, Recipient, patch};
use crate::archive::SavedGame;
use crate::gzip;

const LINES_IN_VIEW: usize = 40;
/// A reader further behind than this many changes gets a fresh view.
const CHANGES_KEPT: usize = 256;

/// One recipient's view at one moment, with the changes that led to it. Each text is made once, for all its readers.
pub struct Frame {
    pub seq: Seq,
    source: Source,
    changes: VecDeque<Arc<Change>>,
    view_text: OnceLock<Text>,
    view_gzipped: OnceLock<Bytes>,
    gap_texts: Mutex<BTreeMap<Seq, Text>>,
}

enum Source {
    /// The whole view is made only if somebody asks for it.
    Game(Arc<SavedGame>, Viewer, OnceLock<GameView>),
    /// A view that came through the uplink, or the empty view of a blanked game.
    Given(GameView),
}

/// The lines that some entries added to the feed or retracted from it.
#[derive(Default)]
pub struct News {
    retracted: Vec<Seq>,
    lines: Vec<Line>,
}

impl News {
    pub fn add(&mut self, retracted: &[Seq], lines: &[Line]) {
        if !retracted.is_empty() {
            self.lines.retain(|line| !retracted.contains(&line.seq));
        }
        self.retracted.extend(retracted);
        self.lines.extend_from_slice(lines);
    }
}

impl Frame {
    pub fn first(saved: &Arc<SavedGame>, recipient: &Recipient) -> Self {
        let seq = saved.seq();
        if recipient.is_denied(saved) {
            let (ruleset, state) = (saved.heading.ruleset.clone(), json!({"blanked": true}));
            return Self::of(GameView { seq, ruleset, title: Name::default(), state, feed: vec![] });
        }
        Self::new(seq, Source::Game(saved.clone(), recipient.viewer().clone(), OnceLock::new()))
    }

    pub fn of(view: GameView) -> Self {
        Self::new(view.seq, Source::Given(view))
    }

    fn new(seq: Seq, source: Source) -> Self {
        let (changes, view_text, view_gzipped, gap_texts) = Default::default();
        Self { seq, source, changes, view_text, view_gzipped, gap_texts }
    }

    /// No change is recorded to or from a withheld view, so a reader who resumes across a blanking gets a whole view.
    pub fn next(&self, saved: &Arc<SavedGame>, recipient: &Recipient, news: &News) -> Self {
        let next = Self::first(saved, recipient);
        let (Source::Game(before, viewer, _), Source::Game(..)) = (&self.source, &next.source) else { return next };
        let [old, new] = saved.views_to_compare(&*before.state, viewer);
        let change = Change {
            from: self.seq,
            seq: next.seq,
            patch: patch::diff(&old, &new).unwrap_or_else(|| json!({})),
            retracted: news.retracted.clone(),
            lines: news.lines.iter().filter(|line| line.is_for(viewer)).cloned().collect(),
        };
        self.followed_by(next, change)
    }

    /// Applies a change in the same way as a screen does.
    pub fn changed_by(&self, change: Change) -> Self {
        let mut view = GameView { seq: change.seq, ..self.view().clone() };
        patch::apply(&mut view.state, &change.patch);
        view.feed.retain(|line| !change.retracted.contains(&line.seq));
        view.feed.extend_from_slice(&change.lines);
        view.feed.sort_by_key(|line| line.seq);
        view.feed.drain(..view.feed.len().saturating_sub(LINES_IN_VIEW));
        self.followed_by(Self::of(view), change)
    }

    /// `change` leads from this frame to the `next`.
    pub fn followed_by(&self, next: Self, change: Change) -> Self {
        let kept = self.changes.iter().skip((self.changes.len() + 1).saturating_sub(CHANGES_KEPT)).cloned();
        Self { changes: kept.chain([Arc::new(change)]).collect(), ..next }
    }

    pub fn view(&self) -> &GameView {
        match &self.source {
            Source::Given(view) => view,
            Source::Game(saved, viewer, view) => view.get_or_init(|| GameView {
                seq: self.seq,
                ruleset: saved.heading.ruleset.clone(),
                title: saved.heading.title.clone(),
                state: saved.view(viewer),
                feed: saved.feed(viewer, LINES_IN_VIEW),
            }),
        }
    }

    pub fn is_withheld(&self) -> bool {
        matches!(&self.source, Source::Given(view) if view.state["blanked"] == true)
    }

    pub fn view_text(&self) -> Text {
        self.view_text.get_or_init(|| Message::View(self.view()).text()).clone()
    }

    pub fn view_gzipped(&self) -> Bytes {
        self.view_gzipped.get_or_init(|| gzip::pack(&self.view_text().json()).into()).clone()
    }

    /// The message that brings a reader from `seen` to this frame: the combined changes, or else the whole view.
    pub fn text_from(&self, seen: Option<Seq>) -> Option<Text> {
        let Some(seen) = seen else { return Some(self.view_text()) };
        if seen == self.seq {
            return None;
        }
        let mut texts = self.gap_texts.lock();
        if !texts.contains_key(&seen) {
            texts.extend(self.change_from(seen).map(|change| (seen, Message::Change(&change).text())));
        }
        Some(texts.get(&seen).cloned().unwrap_or_else(|| self.view_text()))
    }

    /// The combined change since `from`, unless that is too long ago or the log has been rewritten.
    pub fn change_from(&self, from: Seq) -> Option<Change> {
        let first = self.changes.binary_search_by_key(&from, |change| change.from).ok()?;
        if first + 1 == self.changes.len() {
            return Some(Change::clone(&self.changes[first]));
        }
        let mut news = News::default();
        self.changes.range(first..).for_each(|change| news.add(&change.retracted, &change.lines));
        let patches: Vec<_> = self.changes.range(first..).map(|change| &change.patch).collect();
        let patch = patch::combine(&patches, &self.view().state);
        Some(Change { from, seq: self.seq, patch, retracted: news.retracted, lines: news.lines })
    }
}

#[cfg(test)]
mod tests {
    use adjudicator_engine::{BotContext, Circumstances};
    use adjudicator_types::{Actor, Attendance, Millis, Role};

    use super::*;

    #[test]
    fn views_that_are_cut_down_for_comparing_differ_just_as_the_whole_ones_do() {
        let (ruleset, mut kinds) = (&adjudicator_mornington::RULESET, std::collections::BTreeSet::new());
        let mut state = (ruleset.create)(&(ruleset.demo)().1, 1).unwrap();
        for seed in 0..400 {
            let (now, attendance, before) = (Millis(seed * 1500), Attendance::default(), state.fork());
            let timer = state.timers().next_timer(attendance).filter(|timer| timer.due <= now);
            let idea = state.bots().next_move(&BotContext { seed, now, attendance, taken: vec![] });
            let (actor, command) = match (timer, idea) {
                _ if seed % 7 == 6 => (Actor::new(Role::Adjudicator), json!({"type": "undo"})),
                (Some(timer), _) => (Actor::new(Role::Hub), timer.command),
                (None, Some(idea)) => (idea.actor, idea.command),
                (None, None) => continue,
            };
            let world = Circumstances {
                now,
                date: String::new(),
                lag: Millis::ZERO,
                attendance,
                seed: [seed as u8; 32],
                ..Circumstances::default()
            };
            state.submit(&actor, &command, &world).ok();
            let seat = state.seats().swap_remove(seed as usize % 3).id;
            let viewer = &[Viewer::Public, Viewer::Official, Viewer::Seat(seat)][seed as usize / 3 % 3];
            let [old, new] = state.views_to_compare(&*before, viewer);
            let whole = patch::diff(&before.view(viewer), &state.view(viewer));
            assert_eq!(patch::diff(&old, &new), whole, "{command}");
            kinds.extend(whole.iter().flat_map(|patch| patch.as_object().unwrap().keys().cloned()));
        }
        assert!(["rules", "legal", "players", "territories"].iter().all(|key| kinds.contains(*key)), "{kinds:?}");
    }
}
