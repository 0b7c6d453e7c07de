use std::sync::Arc;

use adjudicator_live::access::{hash, rows};
use adjudicator_live::backup::Damage;
use adjudicator_live::folder::Folder;
use adjudicator_live::registry::Registry;
use adjudicator_live::store::Store;
use adjudicator_sockets::address::Address;
use adjudicator_sockets::connections::Connections;
use adjudicator_sockets::limits::Limits;
use adjudicator_sockets::listener::{self, Ports};

use crate::computer::supervisor;
use crate::http::rescue::{self, Rescue};

/// Serves the rescue page, and returns once an organiser has restored the newest good snapshot.
pub async fn offer(
    folder: Arc<Folder>,
    damage: Damage,
    address: Address,
    registry: Registry,
    ports: &Ports,
    limits: Limits,
) -> anyhow::Result<()> {
    let mut token_hashes = vec![hash(&folder.organiser_token()?)];
    if let Some(snapshot) = &damage.snapshot {
        token_hashes
            .extend(rows::of_organisers(&Store::peek(snapshot)?)?.into_iter().filter_map(|pass| pass.token_hash));
    }
    let rescue = Arc::new(Rescue {
        folder,
        damage,
        address,
        registry,
        token_hashes,
        is_restored: false.into(),
        done: Default::default(),
    });
    let server = listener::serve(ports, rescue::router(rescue.clone()), None, Connections::new(limits));
    tokio::select! {
        () = supervisor::report_while(async || {}) => Ok(()),
        served = server => served,
        () = super::stopping::stop_request(&rescue.done) => Ok(()),
    }
}
