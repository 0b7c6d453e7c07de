use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;
use utoipa::ToSchema;

use super::desk::DeskCommand;
use super::house::HouseCommand;
use crate::{Actor, Denial, Game, Role, SeatId, reading};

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

impl Envelope {
    pub(super) fn overrules(&self) -> bool {
        self.overrule == Some(true)
    }
}

pub(super) enum Body<G: Game> {
    House(HouseCommand),
    Desk(DeskCommand),
    Game(G::Command),
}

/// A command, read.
pub(super) struct Order<G: Game> {
    pub envelope: Envelope,
    pub body: Body<G>,
}

impl<G: Game> Order<G> {
    pub fn read(command: &Value) -> Result<Self, Denial> {
        let malformed = |fault: String| Denial::Malformed(format!("In the command, {fault}"));
        let Some((fields, kind)) = command.as_object().zip(command["type"].as_str()) else {
            return Err(Denial::Malformed("A command is a JSON object whose `type` is a string.".into()));
        };
        let mut own = fields.clone();
        own.retain(|key, _| !["player", "overrule", "saw"].contains(&key.as_str()));
        let own = Value::Object(own);
        let body = match kind {
            _ if HouseCommand::TYPES.contains(&kind) => reading::read(&own).map(Body::House),
            _ if DeskCommand::TYPES.contains(&kind) => reading::read(&own).map(Body::Desk),
            _ => reading::read(&own).map(Body::Game),
        };
        Ok(Self { body: body.map_err(malformed)?, envelope: reading::read(command).map_err(malformed)? })
    }

    /// Reads a command and checks that its sender may give it.
    pub fn from_sender(actor: &Actor, command: &Value) -> Result<Self, Denial> {
        let mut order = Self::read(command)?;
        if let Some(seat) = &actor.seat
            && order.envelope.player.get_or_insert_with(|| seat.clone()) != seat
        {
            return Err(Denial::Forbidden("A player acts only as their own seat.".into()));
        }
        if !order.is_permitted_to(actor.role) {
            return Err(Denial::role_may_not(actor.role, "do"));
        }
        if order.envelope.overrules() && !actor.role.is_official() {
            return Err(Denial::role_may_not(actor.role, "overrule"));
        }
        Ok(order)
    }

    pub fn command(&self) -> Option<&G::Command> {
        if let Body::Game(command) = &self.body { Some(command) } else { None }
    }

    pub fn amends(&self, earlier: &Self) -> bool {
        self.envelope.player == earlier.envelope.player
            && self.command().zip(earlier.command()).is_some_and(|(command, earlier)| G::amends(command, earlier))
    }

    pub fn is_anonymous(&self) -> bool {
        self.command().is_some_and(G::is_anonymous)
    }

    pub fn is_permitted_to(&self, role: Role) -> bool {
        match &self.body {
            Body::House(command) => command.is_permitted_to(role),
            Body::Desk(_) => role.directs(),
            Body::Game(command) => G::permits(role, command),
        }
    }

    /// The command as the log keeps it: its words cleaned, and nothing that was left out.
    pub fn for_log(&self) -> Map<String, Value> {
        let body = match &self.body {
            // The log must not keep the words that it was told to forget.
            Body::House(HouseCommand::Redact { .. }) => serde_json::json!({"type": "redact"}),
            Body::House(command) => reading::json(command),
            Body::Desk(command) => reading::json(command),
            Body::Game(command) => reading::json(command),
        };
        let parts = [body, reading::json(&Envelope { saw: None, ..self.envelope.clone() })];
        let fields = parts.iter().filter_map(Value::as_object).flatten();
        fields.filter(|(_, value)| !value.is_null()).map(|(key, value)| (key.clone(), value.clone())).collect()
    }

    /// A logged command, if this release still understands it.
    pub fn of(entry: &super::Entry) -> Option<Self> {
        Self::read(&serde_json::from_str(entry.command.get()).ok()?).ok()
    }
}
