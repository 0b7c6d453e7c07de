//! Who may do what. There are no accounts: a code binds to the first device that uses it, and gives it a token.

mod code;
mod event;
pub mod rows;
mod spare_key;
mod takeover;

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use adjudicator_types::{Actor, DeviceId, GameId, Problem, ProblemKind, Role, SeatId, new_token};
use serde::{Deserialize, Serialize};
use tokio::sync::{Mutex, MutexGuard, watch};
use ts_rs::TS;
use utoipa::ToSchema;

use self::code::token_from;
pub use self::code::{Code, hash};
pub use self::takeover::Takeover;
use self::takeover::Takeovers;
use crate::rate::Rate;
use crate::store::Store;

const WRONG_CODES_PER_ADDRESS: u32 = 10;
const WRONG_CODES_IN_ALL: u32 = 120;
const COMMANDS_PER_SECOND: u32 = 50;
const PASSES_PER_GAME: usize = 500;

/// A role in a game, where only a player or a scribe has a seat. With no game it is an organiser's or else a role at the
/// event, where a player's `seat` is their number among its people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Grant {
    pub role: Role,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatId>,
}

impl Grant {
    pub const ORGANISER: Self = Self { role: Role::Organiser, game: None, seat: None };

    pub fn is_for_the_event(&self) -> bool {
        self.game.is_none() && self.role != Role::Organiser
    }
}

#[derive(Clone, Debug)]
pub struct Pass {
    pub number: DeviceId,
    pub grant: Grant,
    pub code: Code,
    pub device_hash: Option<String>,
    pub token_hash: Option<String>,
}

impl Pass {
    fn is_a_scribes(&self) -> bool {
        self.grant.role == Role::Scribe
    }

    pub fn is_held_by(&self, device: &str) -> bool {
        self.device_hash == Some(hash(device))
    }

    fn is_open_to(&self, device: &str) -> bool {
        self.device_hash.is_none() || self.is_held_by(device)
    }
}

#[derive(Clone, Debug)]
pub struct Bearer {
    /// None for the organiser's token file.
    pub pass: Option<DeviceId>,
    pub grant: Grant,
}

impl Bearer {
    pub fn actor_in(&self, game: &GameId) -> Result<Actor, Problem> {
        match &self.grant.game {
            Some(own) if own != game => Err(Problem::forbidden("That code is for another game.")),
            None if self.grant.is_for_the_event() => {
                Err(Problem::forbidden("That code is for the event. Its own page leads into each game."))
            }
            _ => Ok(Actor { role: self.grant.role, seat: self.grant.seat.clone(), device: self.pass }),
        }
    }
}

pub struct Access {
    store: Store,
    /// Keyed by the hash of the token. Sockets watch it, and close when their token is revoked.
    bearers: watch::Sender<HashMap<String, Bearer>>,
    /// Keeps `bearers` in step with the store.
    changing: Mutex<()>,
    /// Mixed into every token, so that a device's weak secret does not make a weak token.
    salt: String,
    takeovers: Takeovers,
    guesses_by_address: Rate<IpAddr>,
    guesses: Rate<()>,
    commands: Rate<DeviceId>,
}

impl Access {
    pub async fn load(store: Store, organiser_token: &str) -> Result<Self, Problem> {
        let in_use = store.read(rows::in_use).await?.into_iter();
        let mut bearers: HashMap<_, _> = in_use
            .filter_map(|pass| Some((pass.token_hash?, Bearer { pass: Some(pass.number), grant: pass.grant })))
            .collect();
        bearers.insert(hash(organiser_token), Bearer { pass: None, grant: Grant::ORGANISER });
        let minute = Duration::from_secs(60);
        Ok(Self {
            store,
            bearers: watch::Sender::new(bearers),
            changing: Mutex::default(),
            salt: organiser_token.into(),
            takeovers: Takeovers::default(),
            guesses_by_address: Rate::new(WRONG_CODES_PER_ADDRESS, minute),
            guesses: Rate::new(WRONG_CODES_IN_ALL, minute),
            commands: Rate::new(COMMANDS_PER_SECOND, Duration::from_secs(1)),
        })
    }

    pub fn bearer(&self, token: &str) -> Result<Bearer, Problem> {
        let bearer = self.bearers.borrow().get(&hash(token)).cloned();
        bearer.ok_or_else(Self::bad_token)
    }

    /// Whether a device has an organiser's token. The token file does not count.
    pub fn has_an_organiser(&self) -> bool {
        self.bearers.borrow().values().any(|bearer| bearer.pass.is_some() && bearer.grant == Grant::ORGANISER)
    }

    pub fn bad_token() -> Problem {
        Problem::unauthorised(
            "That token is not known here. Its code may have been revoked or moved to another device, or its seat handed over. The organiser has new codes.",
        )
    }

    /// Blocks the use of codes until the guard is dropped. Hold it from the write that revokes codes to `end_tokens`.
    pub(crate) async fn hold_codes(&self) -> MutexGuard<'_, ()> {
        self.changing.lock().await
    }

    pub(crate) fn end_tokens(&self, ended: &[DeviceId]) {
        let stays = |bearer: &Bearer| bearer.pass.is_none_or(|pass| !ended.contains(&pass));
        self.bearers.send_modify(|bearers| bearers.retain(|_, bearer| stays(bearer)));
    }

    pub(crate) fn has_token(&self, device: DeviceId) -> bool {
        self.bearers.borrow().values().any(|bearer| bearer.pass == Some(device))
    }

    pub async fn until_revoked(&self, token: &str) {
        let token_hash = hash(token);
        drop(self.bearers.subscribe().wait_for(|bearers| !bearers.contains_key(&token_hash)).await);
    }

    /// The token file is for scripts, and has no limit.
    pub fn check_pace(&self, bearer: &Bearer) -> Result<(), Problem> {
        match bearer.pass.is_none_or(|pass| self.commands.take(pass, Instant::now())) {
            true => Ok(()),
            false => Err(Problem::too_fast(format!("A device may send {COMMANDS_PER_SECOND} commands a second."))),
        }
    }

    /// The codes that the organiser hands out.
    pub async fn passes(&self, game: Option<GameId>) -> Result<Vec<Pass>, Problem> {
        let passes =
            self.store.read(move |db| game.map_or_else(|| rows::of_organisers(db), |id| rows::of(db, &id))).await?;
        Ok(passes.into_iter().filter(|pass| !pass.is_a_scribes()).collect())
    }

    /// The codes that go straight to volunteers' phones.
    pub async fn scribes(&self, game: &GameId) -> Result<Vec<Pass>, Problem> {
        let game = game.clone();
        let passes = self.store.read(move |db| rows::of(db, &game)).await?;
        Ok(passes.into_iter().filter(Pass::is_a_scribes).collect())
    }

    /// Gives a device a second token, which is not stored, and which ends with its first.
    pub fn lend(&self, device: Option<DeviceId>, grant: Grant) -> String {
        let token = new_token();
        self.bearers.send_modify(|bearers| _ = bearers.insert(hash(&token), Bearer { pass: device, grant }));
        token
    }

    pub fn end_loan(&self, token: &str) {
        self.bearers.send_modify(|bearers| _ = bearers.remove(&hash(token)));
    }

    pub async fn pass(&self, number: DeviceId) -> Result<Pass, Problem> {
        let pass = self.store.read(move |db| rows::numbered(db, number)).await?;
        pass.ok_or_else(|| Problem::not_found(format!("There is no code number {}.", number.0)))
    }

    pub async fn issue(&self, grant: Grant) -> Result<Pass, Problem> {
        let others = match grant.is_for_the_event() {
            true => self.event_passes().await?.iter().filter(|pass| pass.grant.seat.is_none()).count(),
            false => self.passes(grant.game.clone()).await?.len(),
        };
        if others >= PASSES_PER_GAME {
            return Err(Problem::refused("too-many-codes", format!("A game has {PASSES_PER_GAME} codes at most.")));
        }
        self.store.write(|db| rows::issue(db, grant)).await
    }

    /// An organiser's code that no device has used, for the terminal to print.
    pub async fn spare_organiser_code(&self) -> Result<Code, Problem> {
        match self.passes(None).await?.into_iter().find(|pass| pass.token_hash.is_none()) {
            Some(pass) => Ok(pass.code),
            None => Ok(self.issue(Grant::ORGANISER).await?.code),
        }
    }

    /// Revokes a code and its token. With `replace`, it issues another for the same role.
    pub async fn revoke(&self, number: DeviceId, replace: bool) -> Result<Option<Pass>, Problem> {
        let _changing = self.changing.lock().await;
        let grant = self.pass(number).await?.grant;
        let revoke =
            move |db: &_| Ok((rows::revoke(db, number)?, replace.then(|| rows::issue(db, grant)).transpose()?));
        let (ended, replacement) = self.store.write(revoke).await?;
        self.end_tokens(&ended);
        Ok(replacement)
    }

    /// Revokes every code of a game, and issues a replacement for each but the scribes'.
    pub async fn reissue_all(&self, game: GameId) -> Result<Vec<Pass>, Problem> {
        let _changing = self.changing.lock().await;
        let id = game.clone();
        let reissue = move |db: &_| {
            let passes = rows::of(db, &id)?;
            passes.iter().try_for_each(|old| rows::revoke(db, old.number).map(drop))?;
            passes.into_iter().filter(|old| !old.is_a_scribes()).map(|old| rows::issue(db, old.grant)).collect()
        };
        let replacements = self.store.write(reissue).await?;
        self.bearers.send_modify(|bearers| bearers.retain(|_, bearer| bearer.grant.game.as_ref() != Some(&game)));
        Ok(replacements)
    }

    /// The codes that a restore brought back. It is empty once the organiser has reviewed them.
    pub async fn restored_passes(&self) -> Result<Vec<Pass>, Problem> {
        self.store.read(rows::restored).await
    }

    pub async fn accept_restored_passes(&self) -> Result<(), Problem> {
        self.store.write(rows::accept_restored).await
    }

    /// The same `device` may join again and gets the same token, since a response may be lost or a second tab opened.
    pub async fn join(&self, code: Code, device: &str, from: IpAddr) -> Result<(String, Grant), Problem> {
        let _changing = self.changing.lock().await;
        let look_up = async {
            match self.is_spare_key(&code).await? {
                true => self.issue(Grant::ORGANISER).await,
                false => self.pass_with(code).await,
            }
        };
        let pass = self.counting_guesses(from, look_up).await?;
        if !pass.is_open_to(device) {
            let detail = "Another device has already used that code. Ask to take it over, or have it reissued.";
            return Err(Problem::conflict("code-taken", detail));
        }
        let grant = pass.grant.clone();
        Ok((self.bind(pass, device).await?, grant))
    }

    /// A look-up that fails counts against the limits on guessing.
    async fn counting_guesses(
        &self,
        from: IpAddr,
        look_up: impl Future<Output = Result<Pass, Problem>>,
    ) -> Result<Pass, Problem> {
        if !self.guesses_by_address.take(from, Instant::now()) || !self.guesses.take((), Instant::now()) {
            return Err(Problem::too_fast("Too many wrong codes. Wait a minute, then try again."));
        }
        let pass = look_up.await?;
        self.guesses_by_address.give_back(&from);
        self.guesses.give_back(&());
        Ok(pass)
    }

    async fn pass_with(&self, code: Code) -> Result<Pass, Problem> {
        let pass = self.store.read(move |db| rows::with_code(db, &code)).await?;
        pass.ok_or_else(|| Problem::new(ProblemKind::NotFound, "unknown-code", "That is not a code of this hub."))
    }

    /// Returns the device's token, and revokes any other token for this code. The caller holds `changing`.
    async fn bind(&self, pass: Pass, device: &str) -> Result<String, Problem> {
        let token = token_from([&self.salt, pass.code.as_str(), device]);
        let bearer = Bearer { pass: Some(pass.number), grant: pass.grant.clone() };
        let (is_moving, number) = (!pass.is_open_to(device), pass.number);
        let bound = Pass { device_hash: Some(hash(device)), token_hash: Some(hash(&token)), ..pass };
        let bind = move |db: &_| {
            rows::bind(db, &bound)?;
            if is_moving { rows::revoke_derived(db, number) } else { Ok(vec![]) }
        };
        self.end_tokens(&self.store.write(bind).await?);
        self.bearers.send_modify(|bearers| {
            bearers.retain(|_, other| other.pass != bearer.pass);
            bearers.insert(hash(&token), bearer);
        });
        Ok(token)
    }
}
