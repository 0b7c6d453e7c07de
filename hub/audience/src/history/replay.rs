//! A game as the public saw it after any entry. Once the game is over, the views also reveal its secrets.

use adjudicator_engine::chronicle::spread;
use adjudicator_engine::show::Remark;
use adjudicator_engine::{AnyGame, Line};
use adjudicator_live::archive::SavedGame;
use adjudicator_live::feed::{GameView, patch};
use adjudicator_types::{Millis, Problem, Seq, Viewer};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Record;

const STEP_LIMIT: usize = 10_000;
/// A replay that is kept in a file holds every step's view, so it has fewer.
const KEPT_STEP_LIMIT: usize = 1000;
const MARK_LIMIT: usize = 60;
const LINES_IN_VIEW: usize = 40;

#[derive(Serialize, TS, ToSchema)]
pub struct Timeline {
    /// The game's latest entry.
    pub seq: Seq,
    /// The opening, each entry that the public was told of, and the latest.
    pub steps: Vec<ReplayStep>,
    /// The big moments.
    pub marks: Vec<Remark>,
}

#[derive(Clone, Copy, Serialize, TS, ToSchema)]
pub struct ReplayStep {
    pub seq: Seq,
    pub at: Millis,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ReplayFrame {
    pub view: GameView,
    pub at: Millis,
    /// The latest of the automatic commentary.
    pub remark: Option<Remark>,
}

/// A whole replay, for a page that has no hub.
#[derive(Serialize, TS)]
pub struct KeptReplay {
    timeline: Timeline,
    lines: Vec<Line>,
    /// For each step, what turns the `ReplayFrame` before it into its own. The frames have no feed.
    #[ts(type = "unknown[]")]
    patches: Vec<Value>,
}

/// The public feed without undo lines, since undone entries are not replayed.
fn lines(state: &dyn AnyGame, limit: usize) -> impl Iterator<Item = Line> {
    state.feed(&Viewer::Public, limit).into_iter().filter(|line| line.sentence.kind != "undo")
}

impl Record {
    pub fn timeline(&self) -> Timeline {
        let state = self.saved.state.as_ref();
        let told = lines(state, usize::MAX).map(|line| ReplayStep { seq: line.seq, at: line.at });
        let mut steps: Vec<_> = [ReplayStep { seq: Seq(0), at: Millis::ZERO }].into_iter().chain(told).collect();
        steps.push(ReplayStep { seq: state.seq(), at: state.latest_time() });
        steps.dedup_by_key(|step| step.seq);
        let big = self.story.points.iter().filter(|remark| remark.weight >= 3 && remark.seq <= state.seq());
        let mut marks: Vec<_> = big.cloned().collect();
        marks.dedup_by_key(|mark| mark.seq);
        Timeline { seq: state.seq(), steps: spread(steps, STEP_LIMIT), marks: spread(marks, MARK_LIMIT) }
    }

    pub fn kept_replay(&self) -> Result<KeptReplay, Problem> {
        let mut timeline = self.timeline();
        timeline.steps = spread(timeline.steps, KEPT_STEP_LIMIT);
        let mut previous = json!({});
        let patch = |step: &ReplayStep| {
            let mut frame = self.frame(step.seq)?;
            frame.view.feed.clear();
            let before = std::mem::replace(&mut previous, json!(frame));
            Ok(patch::diff(&before, &previous).unwrap_or_else(|| json!({})))
        };
        let patches = timeline.steps.iter().map(patch).collect::<Result<_, Problem>>()?;
        Ok(KeptReplay { timeline, lines: lines(self.saved.state.as_ref(), usize::MAX).collect(), patches })
    }

    pub fn frame(&self, seq: Seq) -> Result<ReplayFrame, Problem> {
        let SavedGame { heading, state } = self.saved.as_ref();
        let unknown = || Problem::not_found(format!("There is no entry {seq}: this game has {}.", state.seq()));
        let past = state.as_of(seq).ok_or_else(unknown)?;
        let mut view = if state.is_finished() { past.view_in_hindsight() } else { past.view(&Viewer::Public) };
        // The game is not blanked now, so whatever an earlier blanking hid has been dealt with.
        view["blanked"] = false.into();
        let feed = lines(past.as_ref(), LINES_IN_VIEW).collect();
        let said = || self.story.remarks.iter().rev().skip_while(|remark| remark.seq > seq);
        let latest = said().next().map(|remark| remark.seq);
        Ok(ReplayFrame {
            view: GameView { seq, ruleset: heading.ruleset.clone(), title: heading.title.clone(), state: view, feed },
            at: past.latest_time(),
            remark: said().take_while(|remark| Some(remark.seq) == latest).max_by_key(|remark| remark.weight).cloned(),
        })
    }
}
