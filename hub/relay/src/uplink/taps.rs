//! Saves the choices that spectators make on mirrors, and answers once they are on the disk.

use std::convert::Infallible;
use std::sync::Arc;

use async_nats::{Client, Message, Subscriber};
use futures_util::StreamExt;
use futures_util::future::join_all;

use super::BETWEEN_REPORTS;
use super::bulletin::{self, RelayedTap, TAPS_IN_A_BATCH, TapAnswer, TapBatch};
use super::dispatch::{is_public, is_withheld};
use crate::crowd::FanKey;
use crate::game::GameId;
use crate::hub::{Hub, aside};
use crate::problem::Problem;

const BATCH_LIMIT: u64 = 64 << 10;
const BATCHES_AT_ONCE: usize = 16;

pub(super) async fn answer_mirrors(hub: &Hub, client: Client, requests: Subscriber) -> anyhow::Result<Infallible> {
    let paced = requests.then(|request| async {
        tokio::time::sleep(BETWEEN_REPORTS).await;
        request
    });
    paced.for_each_concurrent(BATCHES_AT_ONCE, |request| answer_batch(hub, &client, request)).await;
    anyhow::bail!("the connection was lost")
}

async fn answer_batch(hub: &Hub, client: &Client, request: Message) {
    // Otherwise a mirror could have the hub publish where only a hub may.
    let Some(inbox) = request.reply.filter(|subject| subject.starts_with("_INBOX.")) else { return };
    let Ok(TapBatch { game, taps }) = bulletin::unpack(&request.payload, BATCH_LIMIT) else { return };
    let taps = taps.into_iter().take(TAPS_IN_A_BATCH);
    let answers = join_all(taps.map(|(hash, tap)| answer(hub, &game, FanKey::on_a_mirror(&hash), tap))).await;
    // If this is lost, the mirror tells its spectators that no answer came.
    client.publish(inbox, aside(move || bulletin::pack(&answers)).await.into()).await.ok();
}

async fn answer(hub: &Hub, id: &GameId, key: FanKey, tap: RelayedTap) -> TapAnswer {
    let game = hub.game(id).ok().filter(|game| is_public(game) && !is_withheld(game));
    let game = game.ok_or_else(|| Problem::refused("not-shown", "The hall is not showing this game just now."))?;
    let (crowd, table) = (&game.show.crowd, &game.feed.edition().table);
    let fan = match tap {
        RelayedTap::Read => crowd.fan(&key),
        RelayedTap::Follow(seat) => Some(crowd.follow(&key, &**table, seat).await?),
        RelayedTap::Predict { forecast, choice } => {
            Some(crowd.predict(&key, &table.forecasts(), forecast, choice).await?)
        }
    };
    Ok(fan.map(Arc::unwrap_or_clone))
}
