//! The address at which a phone in the hall finds the hub.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::Uri;
use axum::http::uri::Authority;

/// Interfaces that lead to containers and tunnels, not to the hall. `veth` also matches Windows's `vEthernet (WSL)`.
const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "tun", "utun", "wg", "tailscale", "vmware"];
/// VirtualBox's own network, whose interface has an ordinary name on Windows.
const VIRTUALBOX: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);
const HOST_LIMIT: usize = 100;
const HTTP_PORT: u16 = 80;
pub const HTTPS_PORT: u16 = 443;
/// The hub's address on its own hotspot.
pub const HOTSPOT: Ipv4Addr = Ipv4Addr::new(10, 42, 0, 1);

/// An origin that begins with `https://`. A link that carries a role's code requires one.
#[derive(Clone)]
pub struct SecureOrigin(String);

impl fmt::Display for SecureOrigin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reached {
    ByHttp,
    ByHttps,
    ThroughHttpsProxy,
}

#[derive(Clone)]
pub struct Address {
    pub listening: SocketAddr,
    /// Whether it answers on port 443 as well.
    pub has_https_port: bool,
    /// The origin for QR codes and links, which overrides the detected address.
    pub public_url: Option<String>,
    /// The origin for the spectators' QR codes, when there is a mirror.
    pub mirror_url: Option<String>,
}

impl Address {
    /// The hub's address. It is looked up on each call, since the network may come up after the hub does.
    pub fn own(&self) -> SocketAddr {
        let ip = self.listening.ip();
        SocketAddr::new(if ip.is_unspecified() { on_the_network() } else { ip }, self.listening.port())
    }

    pub fn origin(&self) -> String {
        self.public_url.clone().unwrap_or_else(|| origin_of(self.own()))
    }

    /// The mirror's origin, unless the game is private: private games are never mirrored.
    pub fn mirror_for(&self, is_private: bool) -> Option<&str> {
        self.mirror_url.as_deref().filter(|_| !is_private)
    }

    /// The origin for spectators' links: the request's host, unless a phone could not use it. It is http unless a proxy
    /// provides https, since the hub's own certificate causes a browser warning.
    pub fn origin_for(&self, host: Option<&str>, reached: Reached) -> String {
        let host = host.filter(|host| self.public_url.is_none() && host.len() <= HOST_LIMIT && !host.contains('@'));
        let host = host.and_then(|host| host.parse::<Authority>().ok());
        let Some(authority) = host.filter(|it| serves_phones(it.host())) else { return self.origin() };
        let port = match reached {
            Reached::ThroughHttpsProxy => return format!("https://{authority}"),
            Reached::ByHttp => authority.port_u16().unwrap_or(HTTP_PORT),
            Reached::ByHttps => authority.port_u16().unwrap_or(self.listening.port()),
        };
        origin_of(format_args!("{}:{port}", authority.host()))
    }

    pub fn secure(&self, origin: &str) -> SecureOrigin {
        let Some(host) = origin.strip_prefix("http://") else { return SecureOrigin(origin.into()) };
        let names_port = host.parse::<Authority>().is_ok_and(|authority| authority.port().is_some());
        SecureOrigin(match names_port || self.has_https_port {
            true => format!("https://{host}"),
            false => format!("https://{host}:{HTTP_PORT}"),
        })
    }

    pub fn hosts(&self, name: &str) -> Vec<String> {
        let public = self.public_url.iter().filter_map(|url| Some(url.parse::<Uri>().ok()?.host()?.to_owned()));
        let public = public.map(|host| host.trim_matches(['[', ']']).to_owned());
        let numbers = [self.own().ip(), HOTSPOT.into(), Ipv4Addr::LOCALHOST.into()].map(|ip| ip.to_string());
        let local = (!name.is_empty()).then(|| format!("{name}.local"));
        public.chain(numbers).chain(local).chain(["localhost".into()]).collect()
    }

    /// Whether `origin` is known not to lead to this hub. Only numeric addresses can be checked.
    pub fn is_missed_by(&self, origin: &str) -> bool {
        let Some(target) = numeric(origin) else { return false };
        let is_mine = match self.listening.ip() {
            any if any.is_unspecified() => interfaces().iter().any(|interface| interface.ip() == target.ip()),
            one => one == target.ip(),
        };
        !is_mine || target.port() != self.listening.port()
    }
}

pub fn origin_of(socket: impl fmt::Display) -> String {
    let origin = format!("http://{socket}");
    origin.strip_suffix(&format!(":{HTTP_PORT}")).map_or(origin.clone(), str::to_owned)
}

/// Parses a URL as people type it: the scheme and a trailing slash are optional.
pub fn public_url(text: &str) -> Result<String, String> {
    let advice = "give a host and perhaps a port, such as http://192.168.8.2 or https://azad.example";
    let text = text.trim().to_ascii_lowercase();
    let whole = if text.contains("://") { text } else { format!("http://{text}") };
    let uri: Uri = whole.parse().map_err(|_| advice)?;
    let (Some(scheme @ ("http" | "https")), Some(authority)) = (uri.scheme_str(), uri.authority()) else {
        return Err(advice.into());
    };
    let origin = format!("{scheme}://{authority}");
    let has_bad_port = authority.as_str() != authority.host() && authority.port_u16().is_none();
    match () {
        () if authority.host().is_empty() || has_bad_port || origin.contains('@') => Err(advice.into()),
        () if authority.as_str().len() > HOST_LIMIT => Err(format!("a host has {HOST_LIMIT} characters at most")),
        () if whole.trim_end_matches('/') != origin => Err(format!("the hub cannot be under a path: {advice}")),
        () => Ok(origin),
    }
}

fn numeric(origin: &str) -> Option<SocketAddr> {
    let authority: Authority = origin.strip_prefix("http://")?.parse().ok()?;
    let ip = authority.host().trim_matches(['[', ']']).parse().ok()?;
    Some(SocketAddr::new(ip, authority.port_u16().unwrap_or(HTTP_PORT)))
}

/// A bare name or a `.local` one fails on many phones.
fn serves_phones(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => !ip.is_loopback() && !ip.is_unspecified(),
        Err(_) => host.contains('.') && !host.ends_with(".local") && !host.ends_with(".localhost"),
    }
}

fn interfaces() -> Vec<if_addrs::Interface> {
    if_addrs::get_if_addrs().unwrap_or_default()
}

fn on_the_network() -> IpAddr {
    let candidates = interfaces().into_iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() => {
            let name = interface.name.to_lowercase();
            let is_virtual = ip == VIRTUALBOX || VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
            // Windows lists an unplugged interface with the address that it last had.
            Some(((is_virtual, !interface.is_oper_up(), ip.is_link_local(), !ip.is_private(), ip != HOTSPOT), ip))
        }
        _ => None,
    });
    candidates.min_by_key(|(rank, _)| *rank).map_or(Ipv4Addr::LOCALHOST.into(), |(_, ip)| ip.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(listening: &str) -> Address {
        Address { listening: listening.parse().unwrap(), has_https_port: false, public_url: None, mirror_url: None }
    }

    #[test]
    fn a_code_never_points_at_a_name_that_only_the_kiosk_can_use() {
        let address = at("192.0.2.7:8080");
        for host in ["localhost:8080", "127.0.0.1:8080", "[::1]:8080", "pi.local:8080", "pi", "a@b.example", "a b"] {
            assert_eq!(address.origin_for(Some(host), Reached::ByHttp), "http://192.0.2.7:8080", "{host}");
        }
        assert_eq!(address.origin_for(Some("hall.example:81"), Reached::ByHttp), "http://hall.example:81");
        assert_eq!(address.origin_for(Some("192.0.2.9"), Reached::ByHttp), "http://192.0.2.9");
    }

    #[test]
    fn a_role_goes_to_a_port_that_answers_https_and_a_spectator_back_to_http() {
        let laptop = at("192.0.2.7:80");
        let appliance = Address { has_https_port: true, ..laptop.clone() };
        for (address, plain, secure) in [
            (&laptop, "http://192.0.2.7", "https://192.0.2.7:80"),
            (&laptop, "http://[2001:db8::7]", "https://[2001:db8::7]:80"),
            (&appliance, "http://192.0.2.7", "https://192.0.2.7"),
            (&appliance, "http://192.0.2.7:8080", "https://192.0.2.7:8080"),
        ] {
            assert_eq!(address.secure(plain).to_string(), secure);
            assert_eq!(address.origin_for(secure.strip_prefix("https://"), Reached::ByHttps), plain);
        }
    }

    #[test]
    fn the_usual_port_goes_unsaid() {
        assert_eq!(at("192.0.2.7:80").origin(), "http://192.0.2.7");
        assert_eq!(at("192.0.2.7:180").origin(), "http://192.0.2.7:180");
    }

    #[test]
    fn a_link_misses_the_hub_at_another_number_or_port() {
        let links = [
            "http://192.0.2.7",
            "http://192.0.2.7:80",
            "http://192.0.2.7:8080",
            "http://192.0.2.8",
            "http://a.example",
        ];
        assert_eq!(links.map(|link| at("192.0.2.7:80").is_missed_by(link)), [false, false, true, true, false]);
    }

    #[test]
    fn a_public_url_is_read_as_people_give_it() {
        for given in ["192.168.8.2", "http://192.168.8.2/", " HTTP://192.168.8.2 "] {
            assert_eq!(public_url(given).unwrap(), "http://192.168.8.2");
        }
        assert_eq!(public_url("https://Azad.example:8443").unwrap(), "https://azad.example:8443");
        for bad in [
            "",
            "ftp://a.example",
            "a.example/hub",
            "a.example?x",
            "a.example#x",
            "a b",
            "me@a.example",
            "a:99999",
            ":80",
        ] {
            assert!(public_url(bad).is_err(), "{bad}");
        }
    }
}
