use std::collections::HashMap;
use std::sync::Arc;

use adjudicator_types::DeviceId;
use tokio::sync::{Mutex, MutexGuard, watch};

use super::{Access, Bearer};

/// A keeper's hold on the tokens, for codes that end in the same write as a command.
#[derive(Clone)]
pub struct Door {
    bearers: watch::Sender<HashMap<String, Bearer>>,
    changing: Arc<Mutex<()>>,
}

impl Access {
    pub fn door(&self) -> Door {
        Door { bearers: self.bearers.clone(), changing: self.changing.clone() }
    }
}

impl Door {
    /// Until this is dropped no code can be used, so none slips in between its end and `shut_out`.
    pub async fn hold(&self) -> MutexGuard<'_, ()> {
        self.changing.lock().await
    }

    pub fn shut_out(&self, ended: &[DeviceId]) {
        self.bearers
            .send_modify(|bearers| bearers.retain(|_, bearer| bearer.pass.is_none_or(|pass| !ended.contains(&pass))));
    }

    pub fn admits(&self, device: DeviceId) -> bool {
        self.bearers.borrow().values().any(|bearer| bearer.pass == Some(device))
    }
}
