//! What the organiser has set up, and their changes to it.

use adjudicator_types::Problem;
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::moment::check_kind;
use super::peer::{Peer, TEXT_LIMIT};

const CUE_LIMIT: usize = 64;
const SECONDS_LIMIT: u16 = 3600;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub mqtt: MqttSettings,
    pub obs: ObsSettings,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MqttSettings {
    pub on: bool,
    pub broker: Option<Peer>,
    pub commands: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ObsSettings {
    pub on: bool,
    pub server: Option<Peer>,
    pub cues: Vec<SceneCue>,
    pub usual: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SceneCue {
    /// A moment's, such as `veto`.
    pub kind: String,
    pub scene: String,
    /// How long until OBS goes back. Null stays on the scene.
    pub seconds: Option<u16>,
}

/// What is left out stays as it is. A new address forgets the password, and turns commands off.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MqttChange {
    on: Option<bool>,
    /// An empty one forgets the broker.
    address: Option<String>,
    user: Option<String>,
    password: Option<String>,
    /// Whether anybody who can publish on the broker may give the Adjudicator's commands.
    commands: Option<bool>,
}

/// What is left out stays as it is. A new address forgets the password.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ObsChange {
    on: Option<bool>,
    /// An empty one forgets OBS.
    address: Option<String>,
    password: Option<String>,
    /// Replaces any cue for the same moment.
    tie: Option<SceneCue>,
    /// The moment whose cue is dropped.
    untie: Option<String>,
    /// The scene to go back to. Null is whichever was showing.
    #[serde(default, deserialize_with = "given")]
    usual: Option<Option<String>>,
}

/// Tells a null from a field that is left out.
fn given<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(field).map(Some)
}

fn address_of(peer: Option<&Peer>) -> Option<String> {
    peer.map(Peer::address)
}

impl MqttSettings {
    /// The settings in force when `--mqtt` may name a broker. Leave to give commands belongs to one address.
    pub fn under(&self, fixed: Option<&Peer>) -> Self {
        match fixed.cloned() {
            None => self.clone(),
            broker if address_of(fixed) != address_of(self.broker.as_ref()) => {
                Self { on: true, broker, commands: false }
            }
            Some(broker) if broker.has_login() => Self { broker: Some(broker), ..self.clone() },
            Some(_) => self.clone(),
        }
    }

    /// The reverse of `under`. The flag's password stays out of the database and its backups.
    pub fn to_store_under(&self, fixed: Option<&Peer>) -> Result<Self, Problem> {
        match fixed {
            None => Ok(self.clone()),
            Some(fixed) if self.under(Some(fixed)) != *self => {
                Err(Problem::refused("fixed", "The hub was started with --mqtt, so change the broker there."))
            }
            Some(fixed) if fixed.has_login() => {
                let broker = Some(Peer { user: String::new(), password: String::new(), ..fixed.clone() });
                Ok(Self { broker, ..self.clone() })
            }
            Some(_) => Ok(self.clone()),
        }
    }

    pub fn changed(self, change: MqttChange) -> Result<Self, Problem> {
        let broker = changed_peer(self.broker.as_ref(), Peer::broker, change.address, change.user, change.password)?;
        if broker.as_ref().is_some_and(|it| it.user.is_empty() && !it.password.is_empty()) {
            return Err(Problem::malformed("A broker's password goes with a user name."));
        }
        let is_same = address_of(broker.as_ref()) == address_of(self.broker.as_ref());
        Ok(Self {
            on: broker.is_some() && change.on.unwrap_or(self.on || !is_same),
            commands: broker.is_some() && change.commands.unwrap_or(self.commands && is_same),
            broker,
        })
    }
}

impl ObsSettings {
    pub fn cue(&self, kind: &str) -> Option<&SceneCue> {
        self.cues.iter().find(|cue| cue.kind == kind)
    }

    pub fn changed(mut self, change: ObsChange) -> Result<Self, Problem> {
        let server = changed_peer(self.server.as_ref(), Peer::obs, change.address, None, change.password)?;
        let is_same = address_of(server.as_ref()) == address_of(self.server.as_ref());
        (self.on, self.server) = (server.is_some() && change.on.unwrap_or(self.on || !is_same), server);
        self.usual = change.usual.unwrap_or(self.usual);
        self.usual.iter().try_for_each(|scene| check_scene(scene))?;
        self.cues.retain(|cue| Some(&cue.kind) != change.untie.as_ref());
        if let Some(cue) = change.tie {
            check_kind(&cue.kind)?;
            check_scene(&cue.scene)?;
            if cue.seconds.is_some_and(|seconds| !(1..=SECONDS_LIMIT).contains(&seconds)) {
                return Err(Problem::malformed(format!("A scene is held for 1 to {SECONDS_LIMIT} seconds.")));
            }
            match self.cues.iter().position(|old| old.kind == cue.kind) {
                Some(place) => self.cues[place] = cue,
                None if self.cues.len() < CUE_LIMIT => self.cues.push(cue),
                None => return Err(Problem::refused("too-many-cues", format!("The limit is {CUE_LIMIT} cues."))),
            }
        }
        Ok(self)
    }
}

fn check_scene(name: &str) -> Result<(), Problem> {
    let fault = || Problem::malformed(format!("A scene's name is 1 to {TEXT_LIMIT} characters."));
    (1..=TEXT_LIMIT).contains(&name.chars().count()).then_some(()).ok_or_else(fault)
}

/// A stored password is never sent to another address.
fn changed_peer(
    old: Option<&Peer>,
    read: fn(&str) -> Result<Peer, String>,
    address: Option<String>,
    user: Option<String>,
    password: Option<String>,
) -> Result<Option<Peer>, Problem> {
    if user.iter().chain(&password).any(|text| text.len() > TEXT_LIMIT || text.contains(char::is_control)) {
        return Err(Problem::malformed(format!("A user name or password is one line of up to {TEXT_LIMIT} bytes.")));
    }
    let address = address.or(address_of(old)).unwrap_or_default();
    if address.trim().is_empty() {
        return Ok(None);
    }
    let new = read(&address).map_err(|fault| Problem::malformed(format!("The address {fault}.")))?;
    if new.has_login() {
        return Ok(Some(new));
    }
    let kept = old.filter(|old| old.address() == new.address()).cloned().unwrap_or(new);
    // The page never has the password, so it cannot clear it along with the user name.
    let password = password.or(user.clone().filter(|user| user.is_empty()));
    Ok(Some(Peer { user: user.unwrap_or(kept.user), password: password.unwrap_or(kept.password), ..kept }))
}
