//! The screens, as the build script made them.

pub struct Asset {
    path: &'static str,
    pub bytes: &'static [u8],
    /// Absent for what is compressed already.
    pub gzipped: Option<&'static [u8]>,
}

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn asset(path: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.path == path)
}

/// A ruleset's own light page for spectators.
pub fn spectator_page(ruleset: &str) -> Option<&'static Asset> {
    asset(&format!("/watch/{ruleset}.html"))
}

/// The HTML page behind every other screen.
pub fn page() -> &'static Asset {
    asset("/index.html").expect("the build fails without an index.html")
}

impl Asset {
    pub fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("txt") => "text/plain; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("woff2") => "font/woff2",
            _ => "application/octet-stream",
        }
    }
}
