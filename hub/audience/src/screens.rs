//! The hall's big screens: which have announced themselves, and what the organiser has chosen for each.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use adjudicator_live::store::Store;
use adjudicator_live::store::settings::Setting;
use adjudicator_types::{GameId, Name, Problem};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

const SETTING: &str = "screens";
const SCREEN_LIMIT: usize = 64;
const GAME_LIMIT: usize = 32;
const NAME_LENGTH: RangeInclusive<usize> = 1..=40;
const SECONDS_EACH: RangeInclusive<u32> = 10..=3600;
/// A screen announces itself every two seconds.
const GONE_AFTER: Duration = Duration::from_secs(10);

/// In lower case, since it is typed with a television's remote.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(try_from = "Name")]
#[schema(value_type = String)]
pub struct ScreenName(String);

impl TryFrom<Name> for ScreenName {
    type Error = String;

    fn try_from(name: Name) -> Result<Self, String> {
        let name = name.as_str().to_lowercase();
        match NAME_LENGTH.contains(&name.chars().count()) {
            true => Ok(Self(name)),
            false => Err(format!("a screen's name has 1 to {} characters", NAME_LENGTH.end())),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ScreenView {
    /// The kiosk directs itself.
    #[default]
    Show,
    /// The floor or the board, with no cuts.
    Floor,
    Race,
    Rules,
    Premises,
    Prophets,
    Primer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ScreenChoice {
    /// Shown in turn. With none, the screen follows the hub's current game.
    pub games: Vec<GameId>,
    /// Every unfinished game joins the rotation.
    pub all_in_play: bool,
    pub seconds_each: u32,
    pub view: ScreenView,
    pub sound: bool,
    /// Whether it reads the commentary aloud.
    pub voice: bool,
}

impl Default for ScreenChoice {
    fn default() -> Self {
        Self { games: vec![], all_in_play: false, seconds_each: 45, view: ScreenView::Show, sound: false, voice: false }
    }
}

impl ScreenChoice {
    pub fn check(&self) -> Result<(), Problem> {
        let fault = match () {
            () if self.games.len() > GAME_LIMIT => format!("A screen rotates between {GAME_LIMIT} games at most."),
            () if !SECONDS_EACH.contains(&self.seconds_each) => {
                format!("A game stays on a screen for {} to {} seconds.", SECONDS_EACH.start(), SECONDS_EACH.end())
            }
            () => return Ok(()),
        };
        Err(Problem::refused("bad-screen", fault))
    }

    /// The games to show now, of those that are in play and the hub's current one.
    pub fn rotation(&self, in_play: impl Iterator<Item = GameId>, current: Option<GameId>) -> Vec<GameId> {
        let mut games = vec![];
        for game in self.games.iter().cloned().chain(in_play.take(if self.all_in_play { GAME_LIMIT } else { 0 })) {
            if games.len() < GAME_LIMIT && !games.contains(&game) {
                games.push(game);
            }
        }
        if games.is_empty() { current.into_iter().collect() } else { games }
    }
}

#[derive(Serialize, TS, ToSchema)]
pub struct ScreenListing {
    pub name: ScreenName,
    /// Whether it has announced itself in the last ten seconds.
    pub on: bool,
    pub choice: ScreenChoice,
}

pub struct Screens {
    choices: Setting<BTreeMap<ScreenName, ScreenChoice>>,
    last_seen: Mutex<BTreeMap<ScreenName, Instant>>,
}

impl Screens {
    pub async fn load(store: &Store) -> Result<Self, Problem> {
        Ok(Self { choices: Setting::load(store, SETTING).await?, last_seen: Mutex::default() })
    }

    /// Anybody may announce a screen, so unknown screens past the limit are answered but not listed.
    pub fn announce(&self, name: ScreenName, now: Instant) -> ScreenChoice {
        let choice = self.choices.read(|choices| choices.get(&name).cloned());
        let mut last_seen = self.last_seen.lock();
        last_seen.retain(|_, at| now - *at < GONE_AFTER);
        if choice.is_some() || last_seen.len() < SCREEN_LIMIT || last_seen.contains_key(&name) {
            last_seen.insert(name, now);
        }
        choice.unwrap_or_default()
    }

    pub fn list(&self, now: Instant) -> Vec<ScreenListing> {
        let mut on = self.last_seen.lock().clone();
        on.retain(|_, at| now - *at < GONE_AFTER);
        let choices = self.choices.get();
        let listing = |name: &ScreenName| ScreenListing {
            name: name.clone(),
            on: on.contains_key(name),
            choice: choices.get(name).cloned().unwrap_or_default(),
        };
        choices.keys().chain(on.keys()).collect::<BTreeSet<_>>().into_iter().map(listing).collect()
    }

    pub async fn choose(&self, name: ScreenName, choice: ScreenChoice) -> Result<(), Problem> {
        let insert = |choices: &mut BTreeMap<_, _>| {
            if choices.len() >= SCREEN_LIMIT && !choices.contains_key(&name) {
                let detail = format!("A hub keeps the choices of {SCREEN_LIMIT} screens at most. Forget one first.");
                return Err(Problem::refused("too-many-screens", detail));
            }
            choices.insert(name, choice);
            Ok(())
        };
        self.choices.change(insert).await?
    }

    pub async fn forget(&self, name: &ScreenName) -> Result<(), Problem> {
        self.choices.change(|choices| drop(choices.remove(name))).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(name: impl ToString) -> ScreenName {
        ScreenName(name.to_string())
    }

    #[tokio::test]
    async fn strangers_cannot_crowd_out_a_chosen_screen_and_the_silent_are_dropped() {
        let screens = Screens::load(&Store::open(":memory:".as_ref()).unwrap()).await.unwrap();
        screens.choose(named("foyer"), ScreenChoice::default()).await.unwrap();
        let now = Instant::now();
        for name in (0..500).map(named).chain([named("foyer")]) {
            screens.announce(name, now);
        }
        assert_eq!(screens.list(now).iter().filter(|screen| screen.on).count(), SCREEN_LIMIT + 1);
        let later: Vec<_> = screens.list(now + GONE_AFTER).into_iter().map(|screen| (screen.name, screen.on)).collect();
        assert_eq!(later, [(named("foyer"), false)]);
    }
}
