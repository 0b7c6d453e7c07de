//! Builds the screens with Vite into `OUT_DIR`, and lists the result for `lib.rs`.
//!
//! All that it writes in the checkout is the repository's `node_modules`, if that is missing or out of date.

use std::error::Error;
use std::fmt::Write as _;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use walkdir::WalkDir;

type Outcome = Result<(), Box<dyn Error>>;

const LOCK_FILE: &str = "../package-lock.json";
const SOURCES: &[&str] = &["index.html", "svelte.config.js", "vite.config.ts", "public", "src", LOCK_FILE];
const FONT_PACKAGES: &[&str] = &["@expo-google-fonts", "@fontsource/alegreya", "@fontsource/cinzel"];

fn main() {
    SOURCES.iter().for_each(|source| println!("cargo::rerun-if-changed={source}"));
    if let Err(error) = build() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn build() -> Outcome {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let modified = |file| fs::metadata(file).and_then(|file| file.modified()).ok();
    // npm writes this file at the end of an install.
    if modified("../node_modules/.package-lock.json") < modified(LOCK_FILE) {
        npm(&["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"])?;
    }
    copy_fonts(&out)?;
    // Clippy has an `OUT_DIR` of its own, and makes nothing that runs. It needs only the fonts.
    if cfg!(clippy) {
        return Ok(fs::write(out.join("assets.rs"), "&[]")?);
    }
    let dist = out.join("dist");
    npm(&["run", "build", "--", "--emptyOutDir", "--outDir", &dist.to_string_lossy()])?;
    list_assets(&dist, &out.join("assets.rs"))
}

/// `lib.rs` includes these copies, so that deleting or reinstalling `node_modules` neither breaks nor repeats a build.
fn copy_fonts(out: &Path) -> Outcome {
    for package in FONT_PACKAGES {
        for file in files(&Path::new("../node_modules").join(package))? {
            let copy = out.join(file.strip_prefix("..")?);
            fs::create_dir_all(copy.parent().unwrap_or(out))?;
            fs::copy(file, copy)?;
        }
    }
    Ok(())
}

fn npm(arguments: &[&str]) -> Outcome {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let output = Command::new(program).args(arguments).current_dir("..").env("NODE_ENV", "production").output();
    let output =
        output.map_err(|_| "Building the screens needs Node.js 20.19 or later with npm, and npm was not found.")?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    Err(format!("`npm {}` failed. The screens need Node.js 20.19 or later.\n{said}", arguments.join(" ")).into())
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
