//! Builds the screens with Vite into `OUT_DIR`, and lists the result for `lib.rs`.

#[path = "../hub/assets/npm.rs"]
mod npm;

use std::fmt::Write as _;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::{env, fs};

use npm::Outcome;
use walkdir::WalkDir;

const SOURCES: &[&str] =
    &["index.html", "svelte.config.js", "vite.config.ts", "public", "src", "../hub/assets/shields.json"];

fn main() {
    SOURCES.iter().for_each(|source| println!("cargo::rerun-if-changed={source}"));
    npm::after_installing("..", || {
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let dist = out.join("dist");
        npm::run("..", &["run", "build", "--", "--emptyOutDir", "--outDir", &dist.to_string_lossy()])?;
        list_assets(&dist, &out.join("assets.rs"))
    });
}

fn list_assets(dist: &Path, list: &Path) -> Outcome {
    let mut source = String::from("&[\n");
    for file in files(dist)? {
        let path = format!("/{}", file.strip_prefix(dist)?.display()).replace('\\', "/");
        let mut gzipped = "None".to_owned();
        if !path.ends_with(".woff2") {
            let packed = file.with_added_extension("gz");
            // One pass is 3% smaller than zlib's best, and more gain almost nothing.
            let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
            zopfli::compress(options, zopfli::Format::Gzip, fs::File::open(&file)?, fs::File::create(&packed)?)?;
            gzipped = format!("Some(include_bytes!({packed:?}))");
        }
        writeln!(source, "Asset {{ path: {path:?}, bytes: include_bytes!({file:?}), gzipped: {gzipped} }},")?;
    }
    Ok(fs::write(list, source + "]")?)
}

fn files(root: &Path) -> Result<Vec<PathBuf>, walkdir::Error> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(entries.into_iter().filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect())
}
