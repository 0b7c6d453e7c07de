//! A second device asks for a code that is in use, and an authorised person approves it. None of this is stored.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use adjudicator_types::{DeviceId, Problem, Role, random_letters};
use parking_lot::Mutex;

use super::{Access, Bearer, Code, Grant};

/// A request expires this long after it was last repeated. A refusal blocks new requests for the same time.
const LIFETIME: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Takeover {
    pub pass: DeviceId,
    pub grant: Grant,
    /// Shown on both devices, so that the approver can check which device is asking.
    pub mark: String,
    device: String,
    is_refused: bool,
    since: Instant,
}

/// At most one for each code.
#[derive(Default)]
pub(super) struct Takeovers(Mutex<HashMap<DeviceId, Takeover>>);

impl Takeovers {
    fn current(&self) -> parking_lot::MutexGuard<'_, HashMap<DeviceId, Takeover>> {
        let mut takeovers = self.0.lock();
        takeovers.retain(|_, takeover| takeover.since.elapsed() < LIFETIME);
        takeovers
    }
}

impl Takeover {
    /// Whether the bearer may answer. A clerk may not, since a seat has secrets and players may share a clerk's tablet.
    fn is_for(&self, bearer: &Bearer) -> bool {
        let presides = bearer.grant.role == Role::Organiser
            || bearer.grant.role == Role::Adjudicator
                && bearer.grant.game == self.grant.game
                && self.grant.role != Role::Organiser;
        !self.is_refused && (presides || bearer.pass == Some(self.pass))
    }
}

impl Access {
    /// Returns the request's mark, or `None` once this device can join.
    pub async fn ask_to_take_over(&self, code: Code, device: String, from: IpAddr) -> Result<Option<String>, Problem> {
        let _changing = self.changing.lock().await;
        let pass = self.counting_guesses(from, self.pass_with(code)).await?;
        if pass.is_open_to(&device) {
            return Ok(None);
        }
        let mut takeovers = self.takeovers.current();
        let takeover = takeovers.entry(pass.number).or_insert_with(|| Takeover {
            pass: pass.number,
            grant: pass.grant,
            mark: random_letters(3),
            device: device.clone(),
            is_refused: false,
            since: Instant::now(),
        });
        let conflict = |code, detail| Err(Problem::conflict(code, detail));
        if takeover.is_refused {
            return conflict("takeover-refused", "The answer was no. The organiser can give you a new code.");
        }
        if takeover.device != device {
            return conflict("takeover-waiting", "Another device is asking for that code. Try again in a minute.");
        }
        takeover.since = Instant::now();
        Ok(Some(takeover.mark.clone()))
    }

    pub fn takeovers_for(&self, bearer: &Bearer) -> Vec<Takeover> {
        let mut theirs: Vec<_> = self.takeovers.current().values().filter(|it| it.is_for(bearer)).cloned().collect();
        theirs.sort_by_key(|takeover| takeover.pass.0);
        theirs
    }

    /// Approving the new device revokes the first device's token.
    pub async fn answer_takeover(
        &self,
        bearer: &Bearer,
        pass: DeviceId,
        mark: &str,
        allow: bool,
    ) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        let takeover = self.takeovers_for(bearer).into_iter().find(|it| it.pass == pass && it.mark == mark);
        let takeover = takeover.ok_or_else(|| Problem::not_found("That request has lapsed, or has been answered."))?;
        if allow {
            self.bind(self.pass(pass).await?, &takeover.device).await?;
            self.takeovers.current().remove(&pass);
        } else {
            self.takeovers.current().insert(pass, Takeover { is_refused: true, since: Instant::now(), ..takeover });
        }
        Ok(())
    }
}
