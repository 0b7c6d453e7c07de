//! Where a broker or OBS is, and how to log in to it.

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use url::{Host, Url};

pub const TEXT_LIMIT: usize = 256;

/// It has no `Debug`, so that its password cannot reach a log.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Peer {
    pub host: String,
    pub port: u16,
    pub user: String,
    pub password: String,
}

impl Peer {
    pub fn broker(address: &str) -> Result<Self, String> {
        Self::read(address, "mqtt", 1883)
    }

    pub(super) fn obs(address: &str) -> Result<Self, String> {
        Self::read(address, "ws", 4455)
    }

    /// No error repeats the address, which may hold a password.
    fn read(address: &str, scheme: &str, usual_port: u16) -> Result<Self, String> {
        let advice = || format!("should be like 192.168.8.5 or {scheme}://stage.local:{usual_port}");
        let (given, rest) = address.trim().split_once("://").unwrap_or((scheme, address.trim()));
        if !given.eq_ignore_ascii_case(scheme) {
            return Err(format!("{}: the hub speaks only plain {scheme}://, without TLS", advice()));
        }
        // Under a scheme that the parser knows, it would drop port 80.
        let url = Url::parse(&format!("tcp://{rest}")).map_err(|_| advice())?;
        let host = url.host_str().and_then(|host| Host::parse(host).ok()).ok_or_else(advice)?;
        let has_more = !matches!(url.path(), "" | "/") || url.query().or(url.fragment()).is_some();
        if has_more || url.port() == Some(0) || rest.len() > 3 * TEXT_LIMIT {
            return Err(advice());
        }
        let plain = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        Ok(Self {
            host: host.to_string(),
            port: url.port().unwrap_or(usual_port),
            user: plain(url.username()),
            password: plain(url.password().unwrap_or_default()),
        })
    }

    pub fn address(&self) -> String {
        if self.host.is_empty() { String::new() } else { format!("{}:{}", self.host, self.port) }
    }

    pub(super) fn has_login(&self) -> bool {
        !self.user.is_empty() || !self.password.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_leave_out_its_scheme_and_port() {
        let read = [" Stage.local ", "MQTT://10.0.0.5:80/", "[::1]"].map(|text| Peer::broker(text).unwrap().address());
        assert_eq!(read, ["stage.local:1883", "10.0.0.5:80", "[::1]:1883"]);
        let Peer { user, password, .. } = Peer::broker("mqtt://hub:a%2Fb%40@stage.local").unwrap();
        assert_eq!([user, password], ["hub", "a/b@"]);
    }

    #[test]
    fn a_bad_address_is_refused_without_its_password() {
        for bad in ["mqtts://a:xyzzy@b", "a:xyzzy@", "a:xyzzy@b:0", "a:xyzzy@b:99999", "a:xyzzy@b/c", "b c", ""] {
            assert!(!Peer::broker(bad).err().expect(bad).contains("xyzzy"));
        }
    }
}
