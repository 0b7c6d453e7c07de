use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;
use utoipa::ToSchema;

use super::desk::DeskCommand;
use super::house::HouseCommand;
use crate::reading::{json, read_part};
use crate::{Actor, Circumstances, Context, Denial, Game, GameCommand, Role, SeatId};

/// The fields that any command may carry beside its own.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Envelope {
    /// Who acts, or is acted on. A player's own token supplies it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<SeatId>,
    /// Lets the command stand whatever the rules say. Officials only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overrule: Option<bool>,
    /// The part of `state` that the command relies on. If the sender's view no longer holds it, the command is refused
    /// as `changed`. It is not logged.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "unknown")]
    pub saw: Option<Value>,
}

pub(super) enum Body<G: Game> {
    House(HouseCommand),
    Desk(DeskCommand),
    Game(G::Command),
}

pub(super) struct ParsedCommand<G: Game> {
    /// The command's `type`.
    pub kind: String,
    pub envelope: Envelope,
    pub body: Body<G>,
}

impl<G: Game> ParsedCommand<G> {
    pub fn read(command: &Value) -> Result<Self, Denial> {
        let Some((fields, kind)) = command.as_object().zip(command["type"].as_str()) else {
            return Err(Denial::Malformed("A command is a JSON object whose `type` is a string.".into()));
        };
        let mut own = fields.clone();
        own.retain(|key, _| !["player", "overrule", "saw"].contains(&key.as_str()));
        let own = Value::Object(own);
        let body = match kind {
            _ if HouseCommand::TYPES.contains(&kind) => Body::House(read_part("command", &own)?),
            _ if DeskCommand::TYPES.contains(&kind) => Body::Desk(read_part("command", &own)?),
            _ => Body::Game(read_part("command", &own)?),
        };
        Ok(Self { kind: kind.into(), body, envelope: read_part("command", command)? })
    }

    /// Reads a command and checks that its sender may give it.
    pub fn from_sender(actor: &Actor, command: &Value) -> Result<Self, Denial> {
        let mut parsed = Self::read(command)?;
        if let Some(seat) = &actor.seat
            && parsed.envelope.player.get_or_insert_with(|| seat.clone()) != seat
        {
            return Err(Denial::Forbidden("A player acts only as their own seat.".into()));
        }
        if !parsed.is_permitted_to(actor.role) {
            return Err(Denial::role_may_not(actor.role, "do"));
        }
        if parsed.envelope.overrule == Some(true) && !actor.role.is_official() {
            return Err(Denial::role_may_not(actor.role, "overrule"));
        }
        Ok(parsed)
    }

    pub fn context<'a>(&'a self, actor: &'a Actor, world: &'a Circumstances) -> Context<'a> {
        Context::live(actor, self.envelope.player.as_ref(), self.envelope.overrule == Some(true), world)
    }

    pub fn command(&self) -> Option<&G::Command> {
        if let Body::Game(command) = &self.body { Some(command) } else { None }
    }

    pub fn amends(&self, earlier: &Self) -> bool {
        self.envelope.player == earlier.envelope.player
            && self.command().zip(earlier.command()).is_some_and(|(command, earlier)| command.amends(earlier))
    }

    pub fn is_anonymous(&self) -> bool {
        self.command().is_some_and(G::Command::is_anonymous)
    }

    pub fn is_permitted_to(&self, role: Role) -> bool {
        match &self.body {
            // Which entries a role may undo is settled once the entry is known.
            Body::House(HouseCommand::Undo { .. }) => true,
            Body::House(HouseCommand::Caption { .. }) => role.directs() || role.is_official(),
            Body::House(HouseCommand::Anonymise { .. } | HouseCommand::Retitle { .. } | HouseCommand::SetUp { .. }) => {
                role.presides()
            }
            Body::House(_) | Body::Desk(_) => role.directs(),
            Body::Game(command) => command.is_permitted_to(role),
        }
    }

    /// The command as the log keeps it: its words cleaned, and nothing that was left out.
    pub fn for_log(&self) -> Map<String, Value> {
        let body = match &self.body {
            Body::House(command) => json(command),
            Body::Desk(command) => json(command),
            Body::Game(command) => json(command),
        };
        // The log must not keep the words that it was told to forget.
        let is_rewriting = HouseCommand::REWRITING.contains(&self.kind.as_str());
        let body = if is_rewriting { serde_json::json!({"type": body["type"]}) } else { body };
        let parts = [body, json(&Envelope { saw: None, ..self.envelope.clone() })];
        let fields = parts.iter().filter_map(Value::as_object).flatten();
        fields.filter(|(_, value)| !value.is_null()).map(|(key, value)| (key.clone(), value.clone())).collect()
    }

    /// A logged command, if this release still understands it.
    pub fn of(entry: &super::Entry) -> Option<Self> {
        Self::read(&serde_json::from_str(entry.command.get()).ok()?).ok()
    }
}
