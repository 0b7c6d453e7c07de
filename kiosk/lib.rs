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

/// What the pages of a published site share, by name: its script, its styles, and the fonts that those use.
pub fn site_files() -> Vec<(String, Vec<u8>)> {
    let own = |ending| ASSETS.iter().find(|it| it.path.starts_with("/assets/site") && it.path.ends_with(ending));
    let [script, styles] = [".js", ".css"].map(|ending| own(ending).map_or(&[][..], |asset| asset.bytes));
    // The site has one folder, and may lie anywhere.
    let styles = String::from_utf8_lossy(styles).replace("url(/assets/", "url(");
    let used = ASSETS.iter().filter_map(|it| match it.path.strip_prefix("/assets/") {
        Some(name) => styles.contains(name).then(|| (name.into(), it.bytes.into())),
        None => (it.path == "/font-licence.txt").then(|| (it.path[1..].into(), it.bytes.into())),
    });
    used.chain([("site.js".into(), script.into()), ("site.css".into(), styles.clone().into())]).collect()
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
