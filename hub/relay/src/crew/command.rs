//! Turns a message from the broker into the Adjudicator's command. Anybody on the broker can read the result, so
//! neither it nor the choice of commands may give away what the public cannot see.

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_live::answers::Key;
use adjudicator_live::archive::SavedGame;
use adjudicator_live::game::{CommandResult, LiveGame};
use adjudicator_live::games::Games;
use adjudicator_live::rate::Rate;
use adjudicator_types::{Actor, GameId, Problem, ProblemKind, Role, Seq, Viewer, to_json};
use bytes::Bytes;
use serde::Serialize;
use serde_json::{Map, Value, json};

const PER_SECOND: u32 = 20;
const DOUBLE_TAP: Duration = Duration::from_millis(500);
const FRESH_FOR: Duration = Duration::from_secs(3);
/// These rewrite what is stored, and cannot be undone.
const BARRED: [&str; 4] = ["redact", "anonymise", "retitle", "set-up"];

#[derive(Clone)]
pub struct Received {
    /// From the topic: a game's id, or `now`.
    pub game: String,
    pub payload: Bytes,
    /// Whether it is retained, or is marked as sent before.
    pub is_kept: bool,
    pub at: Instant,
}

impl Received {
    fn is_double_tap_of(&self, earlier: &Self) -> bool {
        (&self.game, &self.payload) == (&earlier.game, &earlier.payload) && self.at - earlier.at < DOUBLE_TAP
    }
}

/// Every field is always there, since a template that names a missing one fails.
#[derive(Serialize)]
pub struct Outcome {
    ok: bool,
    #[serde(rename = "type")]
    kind: Option<String>,
    id: Option<Value>,
    seq: Option<Seq>,
    code: String,
    detail: String,
}

impl Outcome {
    pub fn in_words(&self) -> String {
        let kind: String = self.kind.as_deref().unwrap_or("?").chars().take(32).collect();
        if self.ok { format!("Took “{kind}”") } else { format!("Refused “{kind}” as {}", self.code) }
    }
}

pub struct Commands {
    games: Arc<Games>,
    rate: Rate<()>,
    last_accepted: Option<Received>,
}

impl Commands {
    pub fn new(games: Arc<Games>) -> Self {
        Self { games, rate: Rate::new(PER_SECOND, Duration::from_secs(1)), last_accepted: None }
    }

    pub async fn give(&mut self, received: &Received) -> Outcome {
        let command = read(&received.payload);
        let field = |name| command.as_ref().ok()?.get(name).cloned();
        let (kind, id) = (field("type").and_then(|it| it.as_str().map(str::to_owned)), field("id"));
        match async { self.submit(received, command?).await }.await {
            Ok(accepted) => {
                self.last_accepted = Some(received.clone());
                Outcome { ok: true, kind, id, seq: Some(accepted.seq), code: "ok".into(), detail: "Done.".into() }
            }
            Err(Problem { code, detail, .. }) => Outcome { ok: false, kind, id, seq: None, code, detail },
        }
    }

    async fn submit(&self, received: &Received, mut command: Map<String, Value>) -> CommandResult {
        let id = command.remove("id").filter(|id| !id.is_null());
        self.admit(received, id.is_some())?;
        let game = self.public_game(&received.game).await?;
        let saved = game.saved();
        let ruleset = self.games.registry().ruleset(&saved.heading.ruleset)?;
        let has_secrets = !(ruleset.sensitive_fields)().secrets.is_empty();
        let mut command = Value::Object(command);
        check_allowed(&command, has_secrets)?;
        let key = id.map(|id| Key::new(Some(&game.id), None, format!("mqtt {}", to_json(&id)), &command));

        let actor = Actor::new(Role::Adjudicator);
        let result = async {
            fill_in(&mut command, &saved, &actor, key.is_some())?;
            let mut request = game.request(actor, command);
            request.key = key;
            self.games.submit(&game, request).await
        };
        result.await.map_err(|problem| match problem.kind {
            ProblemKind::Refused if has_secrets || game.saved().is_blanked() || game.is_private() => {
                Problem::refused("refused", "The rules refuse that now.")
            }
            _ => problem,
        })
    }

    fn admit(&self, received: &Received, has_id: bool) -> Result<(), Problem> {
        if received.is_kept {
            Err(Problem::refused("retained", "A retained command is never acted on. Send it with retain off."))
        } else if !self.rate.take((), Instant::now()) {
            Err(Problem::too_fast(format!("The hub takes {PER_SECOND} commands a second from the broker.")))
        } else if received.at.elapsed() > FRESH_FOR {
            Err(Problem::refused("stale", "That waited too long, so it was not played."))
        } else if !has_id && self.last_accepted.as_ref().is_some_and(|last| received.is_double_tap_of(last)) {
            Err(Problem::refused("repeated", "That was taken for a double tap."))
        } else {
            Ok(())
        }
    }

    /// A private game is refused in the same words as one that does not exist.
    async fn public_game(&self, name: &str) -> Result<Arc<LiveGame>, Problem> {
        let id = GameId::try_from(name.to_owned()).ok();
        let id = if id == Some(GameId::now()) { self.games.bound().on_now() } else { id };
        let game = async { self.games.open(&id?).await.ok() }.await.filter(|game| !game.is_private());
        game.ok_or_else(|| Problem::not_found("That topic names no public game."))
    }
}

/// Reads a JSON object, or a fixed button's words: a command's type, and perhaps a player.
fn read(payload: &[u8]) -> Result<Map<String, Value>, Problem> {
    let fault = || Problem::malformed("A command is a JSON object, or a word and perhaps a player, such as: veto 3");
    let text = str::from_utf8(payload).map_err(|_| fault())?.trim();
    let command = match text.split_whitespace().collect::<Vec<_>>()[..] {
        _ if text.starts_with('{') => serde_json::from_str(text)
            .map_err(|error| Problem::malformed(format!("The command is not JSON: {error}.")))?,
        [word @ ("blank" | "unblank")] => json!({"type": "blank", "blanked": word == "blank"}),
        [word] => json!({"type": word}),
        [word, player] => json!({"type": word, "player": player}),
        _ => Value::Null,
    };
    if let Value::Object(fields) = command { Ok(fields) } else { Err(fault()) }
}

fn check_allowed(command: &Value, has_secrets: bool) -> Result<(), Problem> {
    if BARRED.iter().any(|kind| command["type"] == *kind) {
        Err(Problem::forbidden("That cannot be undone, so it is not taken from the broker."))
    } else if !command["saw"].is_null() {
        Err(Problem::forbidden("`saw` would test the officials' view, so it is not taken from the broker."))
    } else if has_secrets && !command["player"].is_null() {
        Err(Problem::forbidden("This game's players have secrets, so the broker cannot act for one."))
    } else {
        Ok(())
    }
}

/// Supplies what a fixed button cannot know: the id of a player who is given by place, and the newest open rule.
fn fill_in(command: &mut Value, saved: &SavedGame, actor: &Actor, may_be_repeat: bool) -> Result<(), Problem> {
    let (seats, player) = (saved.seats(), &command["player"]);
    let place = player.as_u64().or_else(|| player.as_str()?.parse().ok());
    if !seats.iter().any(|seat| *player == seat.id.as_str())
        && let Some(seat) = place.and_then(|place| seats.get(usize::try_from(place).ok()?.checked_sub(1)?))
    {
        command["player"] = seat.id.as_str().into();
    }
    let mut with_rule = command.clone();
    with_rule["rule"] = 0.into();
    if command["rule"].is_null() && saved.check(actor, command).is_err() && saved.check(actor, &with_rule).is_ok() {
        let view = saved.view(&Viewer::Public);
        match view["rules"].as_array().into_iter().flatten().rfind(|rule| rule["status"] == "open") {
            Some(rule) => command["rule"] = rule["number"].clone(),
            // A repeat must reach the game to get its first answer. No rule has this number.
            None if may_be_repeat => *command = with_rule,
            None => return Err(Problem::refused("no-open-rule", "No rule is open.")),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_words_within_half_a_second_are_a_double_tap() {
        let start = Instant::now();
        let tap = |words: &'static str, millis| Received {
            game: "now".into(),
            payload: words.into(),
            is_kept: false,
            at: start + Duration::from_millis(millis),
        };
        let later = [tap("undo", 200), tap("undo", 600), tap("pause", 200)];
        assert_eq!(later.map(|it| it.is_double_tap_of(&tap("undo", 0))), [true, false, false]);
    }
}
