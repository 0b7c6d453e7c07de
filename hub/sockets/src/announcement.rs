//! Announces the hub as `NAME.local` by multicast DNS.

use std::net::SocketAddr;
use std::time::Duration;

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};

const SERVICE: &str = "_http._tcp.local.";
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(500);
const LABEL_LIMIT: usize = 63;

/// Follows the computer's addresses as they change, until it is dropped.
pub struct Announcement(ServiceDaemon);

impl Announcement {
    pub fn start(name: &str, listening: SocketAddr) -> mdns_sd::Result<Self> {
        let announcement = Self(ServiceDaemon::new()?);
        // An address that the hub does not listen on would be tried first, and fail.
        announcement.0.disable_interface(IfKind::All)?;
        announcement.0.enable_interface(match listening.ip() {
            ip if !ip.is_unspecified() => IfKind::Addr(ip),
            ip if ip.is_ipv4() => IfKind::IPv4,
            _ => IfKind::All,
        })?;
        let host = format!("{name}.local.");
        let service = ServiceInfo::new(SERVICE, name, &host, (), listening.port(), &[("path", "/")][..])?;
        announcement.0.register(service.enable_addr_auto())?;
        Ok(announcement)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        drop(self.0.shutdown().map(|done| done.recv_timeout(SHUTDOWN_TIMEOUT)));
    }
}

pub fn local_name(text: &str) -> Result<String, String> {
    let name = text.trim().trim_end_matches(".local").to_ascii_lowercase();
    let is_label = name.len() <= LABEL_LIMIT && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    if is_label { Ok(name) } else { Err(format!("a name has up to {LABEL_LIMIT} letters, digits and hyphens")) }
}
