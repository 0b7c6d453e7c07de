//! The hub that is running on this computer, found and trusted through its data folder.

use std::path::{Path, PathBuf};
use std::time::Duration;

use adjudicator_live::folder::Folder;
use adjudicator_types::Problem;
use anyhow::{Context, bail};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::flags::usual_data_folder;

/// Where the package's service keeps its data.
const SERVICE_DATA: &str = "/var/lib/adjudicator";
/// Bringing a hotspot up may take half a minute.
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct RunningHub {
    pub address: String,
    token: String,
    agent: ureq::Agent,
}

impl RunningHub {
    pub fn find(named: Option<PathBuf>) -> anyhow::Result<Self> {
        let usual = usual_data_folder();
        let is_the_service = !usual.exists() && Path::new(SERVICE_DATA).exists();
        let data = named.unwrap_or(if is_the_service { SERVICE_DATA.into() } else { usual });
        let (address, token) = Folder::running_hub(&data)?;
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        Ok(Self { address, token, agent: config.timeout_global(Some(TIMEOUT)).build().new_agent() })
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> anyhow::Result<T> {
        self.call("GET", path, None)
    }

    /// An answer with no body reads as null.
    pub fn call<T: DeserializeOwned>(&self, method: &str, path: &str, body: Option<Value>) -> anyhow::Result<T> {
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("http://{}/api{path}", self.address))
            .header("Authorization", format!("Bearer {}", self.token))
            .body(body.map(|body| body.to_string()).unwrap_or_default())?;
        let mut answer =
            self.agent.run(request).with_context(|| format!("the hub at {} does not answer", self.address))?;
        let text = answer.body_mut().read_to_string()?;
        if !answer.status().is_success() {
            bail!(serde_json::from_str::<Problem>(&text).map_or(answer.status().to_string(), |problem| problem.detail));
        }
        Ok(serde_json::from_str(if text.is_empty() { "null" } else { &text })?)
    }
}
