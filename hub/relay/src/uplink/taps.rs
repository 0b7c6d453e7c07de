//! Saves the choices that spectators make on mirrors, and answers once they are on the disk.

use std::convert::Infallible;
use std::sync::Arc;

use adjudicator_audience::crowd::FanKey;
use adjudicator_live::blocking::blocking;
use adjudicator_types::{GameId, Problem};
use async_nats::{Client, Message, Subscriber};
use futures_util::StreamExt;
use futures_util::future::join_all;

use super::dispatch::is_withheld;
use super::{BETWEEN_REPORTS, Uplink};
use crate::messages::{self, RelayedTap, TAPS_IN_A_BATCH, TapAnswer, TapBatch};

const BATCH_LIMIT: u64 = 64 << 10;
const BATCHES_AT_ONCE: usize = 16;

pub(super) async fn answer_mirrors(
    uplink: &Uplink,
    client: Client,
    requests: Subscriber,
) -> anyhow::Result<Infallible> {
    let paced = requests.then(|request| async {
        tokio::time::sleep(BETWEEN_REPORTS).await;
        request
    });
    paced.for_each_concurrent(BATCHES_AT_ONCE, |request| answer_batch(uplink, &client, request)).await;
    anyhow::bail!("the connection was lost")
}

async fn answer_batch(uplink: &Uplink, client: &Client, request: Message) {
    // Otherwise a mirror could have the hub publish where only a hub may.
    let Some(inbox) = request.reply.filter(|subject| subject.starts_with("_INBOX.")) else { return };
    let Ok(TapBatch { game, taps }) = messages::unpack(&request.payload, BATCH_LIMIT) else { return };
    let taps = taps.into_iter().take(TAPS_IN_A_BATCH);
    let answers = join_all(taps.map(|(hash, tap)| answer(uplink, &game, FanKey::on_a_mirror(&hash), tap))).await;
    // If this is lost, the mirror tells its spectators that no answer came.
    client.publish(inbox, blocking(move || messages::pack(&answers)).await.into()).await.ok();
}

async fn answer(uplink: &Uplink, id: &GameId, key: FanKey, tap: RelayedTap) -> TapAnswer {
    let game = uplink.games.open_for_spectators(id).await.ok().filter(|game| !game.is_private() && !is_withheld(game));
    let game = game.ok_or_else(|| Problem::refused("not-shown", "The hall is not showing this game just now."))?;
    let (crowd, state) = (&uplink.shows.of(&game).crowd, &game.saved().state);
    let fan = match tap {
        RelayedTap::Read => crowd.fan(&key),
        RelayedTap::Follow(seat) => Some(crowd.follow(&key, &**state, seat).await?),
        RelayedTap::Predict { forecast, choice } => {
            Some(crowd.predict(&key, &state.audience().forecasts(), forecast, choice).await?)
        }
    };
    Ok(fan.map(Arc::unwrap_or_clone))
}
