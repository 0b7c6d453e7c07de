use std::sync::Arc;

use crate::access::hash;
use crate::appliance::supervisor;
use crate::backup::Damage;
use crate::folder::Folder;
use crate::gate::{self, Limits, Lobby, Ports};
use crate::http::rescue::{self, Rescue};
use crate::network::Address;
use crate::store::{Store, passes};

/// Offers the newest good snapshot on the hub's own address, and returns once an organiser has taken it.
pub async fn offer(
    folder: Arc<Folder>,
    damage: Damage,
    address: Address,
    ports: &Ports,
    limits: Limits,
) -> anyhow::Result<()> {
    let mut token_hashes = vec![hash(&folder.organiser_token()?)];
    if let Some(snapshot) = &damage.snapshot {
        token_hashes.extend(passes::of(&Store::peek(snapshot)?, None)?.into_iter().filter_map(|pass| pass.token_hash));
    }
    let rescue =
        Arc::new(Rescue { folder, damage, address, token_hashes, is_restored: false.into(), done: Default::default() });
    let server = gate::serve(ports, rescue::router(rescue.clone()), Lobby::new(limits));
    tokio::select! {
        () = supervisor::report_while(async || {}) => Ok(()),
        served = server => served,
        () = super::serve::dismissal(&rescue.done) => Ok(()),
    }
}
