//! What makes a game a show: commentary, a scoreboard, things for the crowd to predict, and jobs for it to do. All of it
//! is worked out from the public part of the log and of an event's earlier games, and none of it is stored.

mod audience;
mod background;
mod grammar;
mod point;
mod story;
mod voice;

pub use self::audience::{Choice, Commission, Feat, Forecast, Scoreboard, Standing};
pub use self::background::{Background, EarlierGame, EarlierResult, Entrant};
pub use self::grammar::{GRAMMAR_LIMIT, Grammar};
pub use self::point::{Memory, TalkingPoint, Topic, ordinal, spoken_tally, tally};
pub(crate) use self::story::Moment;
pub use self::story::{Lap, Remark, Story};
