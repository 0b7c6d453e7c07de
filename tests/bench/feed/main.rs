//! The feed's benchmark: `tests/run bench [crowd] [mirror] [veto] [hall] [long]`. `SPECTATORS` and `ROUNDS` change its size.
#![allow(dead_code, clippy::unwrap_used)]

mod bare;
mod figures;
mod hall;
#[path = "../../hub/hub.rs"]
mod hub;
#[path = "../../hub/keep_alive.rs"]
mod keep_alive;
mod load;
mod long;
mod mirror;
mod race;
#[path = "../../hub/relay.rs"]
mod relay;
#[path = "../../hub/screen.rs"]
mod screen;
mod script;
mod servers;
#[path = "../../hub/tls.rs"]
mod tls;
mod veto;

fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} is a number")))
}

fn main() {
    let parts: Vec<_> = std::env::args().skip(1).filter(|part| !part.starts_with("--")).collect();
    hub::allow_many_files();
    if let [bare, port] = &parts[..]
        && bare == "bare"
    {
        return bare::serve(port);
    }
    let (spectators, rounds) = (setting("SPECTATORS", 5000), setting("ROUNDS", 9));
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|named| named == part);
    if is_wanted("crowd") {
        race::run(spectators, rounds);
    }
    if is_wanted("mirror") {
        mirror::run(2 * spectators, rounds);
    }
    if is_wanted("veto") {
        veto::run(spectators, rounds);
    }
    if is_wanted("hall") {
        hall::run(spectators, rounds);
    }
    if is_wanted("long") {
        long::run(rounds);
    }
}
