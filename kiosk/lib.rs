//! The screens, as the build script made them.

pub struct Asset {
    path: &'static str,
    pub bytes: &'static [u8],
    /// Absent for what is compressed already.
    pub gzipped: Option<&'static [u8]>,
}

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Each seat's `colour` and `shape`, as JSON, so that paper shows the same shields as the screens.
pub const ARMS: &str = include_str!("src/ui/arms.json");

/// Whole TrueType files for the hub's own typesetting, and Latin WOFF2 ones for a page to embed. Their
/// licence is `public/font-licence.txt`.
pub mod fonts {
    macro_rules! font {
        ($path:literal) => {
            include_bytes!(concat!(env!("OUT_DIR"), "/node_modules/", $path))
        };
    }

    pub static REGULAR: &[u8] = font!("@expo-google-fonts/alegreya-sans/400Regular/AlegreyaSans_400Regular.ttf");
    pub static ITALIC: &[u8] =
        font!("@expo-google-fonts/alegreya-sans/400Regular_Italic/AlegreyaSans_400Regular_Italic.ttf");
    pub static BOLD: &[u8] = font!("@expo-google-fonts/alegreya-sans/700Bold/AlegreyaSans_700Bold.ttf");
    pub static DISPLAY: &[u8] = font!("@expo-google-fonts/cinzel/700Bold/Cinzel_700Bold.ttf");

    pub static WEB_TEXT: &[u8] = font!("@fontsource/alegreya/files/alegreya-latin-500-normal.woff2");
    pub static WEB_ITALIC: &[u8] = font!("@fontsource/alegreya/files/alegreya-latin-500-italic.woff2");
    pub static WEB_DISPLAY: &[u8] = font!("@fontsource/cinzel/files/cinzel-latin-700-normal.woff2");
}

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
