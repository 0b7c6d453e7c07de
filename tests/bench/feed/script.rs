//! Ordinary moves and comments of a ten-player game, rehearsed once. The peers are given the very messages that they caused.

use crate::hub::*;

pub struct Step {
    pub command: String,
    pub message: String,
    pub seq: u64,
}

/// Into empty land if there is any, and else between two of the player's own territories.
pub fn ordinary_move(state: &Value, player: &str) -> Option<Value> {
    let sorties = state["legal"][player]["from"].as_object()?;
    let (from, sortie) = sorties.iter().max_by_key(|(_, sortie)| sortie["takes"]["artillery"].as_u64())?;
    let own = sorties.keys().find(|other| *other != from).map(|other| json!(other));
    let to = sortie["expansions"].get(0).cloned().or(own)?;
    Some(json!({"type": "move", "player": player, "from": from, "to": to}))
}

fn remark(turn: usize) -> Value {
    let text = format!(
        "That is move {turn} of a patient campaign, and the bananas on the left have yet to be noticed by anybody."
    );
    json!({"type": "post", "text": text})
}

/// Gives the view that a spectator starts from, and the steps. Those at the places in `comments` are the desk's.
pub fn rehearse(length: usize, comments: std::ops::Range<usize>) -> (String, Vec<Step>) {
    let hub = Hub::start();
    let game = hub.started_game(setup(10));
    let (mut spectator, mut steps) = (hub.listen(&game, ""), vec![]);
    let view = spectator.next().to_string();
    for turn in 0..10 * length {
        let command = match steps.len() {
            done if done == length => return (view, steps),
            done if comments.contains(&done) => Some(remark(turn)),
            _ => ordinary_move(&hub.state(&game), &format!("p{}", 1 + turn * 7 % 10)),
        };
        if let Some(command) = command
            && let Some(seq) = hub.send(&game, &command).body["seq"].as_u64()
        {
            steps.push(Step { command: command.to_string(), message: spectator.next().to_string(), seq });
        }
    }
    panic!("the players ran out of moves");
}
