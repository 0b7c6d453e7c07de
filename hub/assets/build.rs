//! Copies the fonts out of their npm packages, so that reinstalling those neither breaks nor repeats a build.

mod npm;

use std::path::Path;
use std::{env, fs};

const FONTS: [(&str, &str); 7] = [
    ("REGULAR", "@expo-google-fonts/alegreya-sans/400Regular/AlegreyaSans_400Regular.ttf"),
    ("ITALIC", "@expo-google-fonts/alegreya-sans/400Regular_Italic/AlegreyaSans_400Regular_Italic.ttf"),
    ("BOLD", "@expo-google-fonts/alegreya-sans/700Bold/AlegreyaSans_700Bold.ttf"),
    ("DISPLAY", "@expo-google-fonts/cinzel/700Bold/Cinzel_700Bold.ttf"),
    ("WEB_TEXT", "@fontsource/alegreya/files/alegreya-latin-500-normal.woff2"),
    ("WEB_ITALIC", "@fontsource/alegreya/files/alegreya-latin-500-italic.woff2"),
    ("WEB_DISPLAY", "@fontsource/cinzel/files/cinzel-latin-700-normal.woff2"),
];

fn main() {
    npm::after_installing("../..", || {
        let (out, mut source) = (env::var("OUT_DIR")?, String::new());
        for (name, file) in FONTS {
            fs::copy(Path::new("../../node_modules").join(file), Path::new(&out).join(name))?;
            source += &format!("pub static {name}: &[u8] = include_bytes!({name:?});\n");
        }
        Ok(fs::write(Path::new(&out).join("fonts.rs"), source)?)
    });
}
