//! Builds the screens with Vite, in `OUT_DIR` so that the checkout is left alone, and lists the result for `lib.rs`.

use std::error::Error;
use std::fmt::Write as _;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use walkdir::WalkDir;

type Outcome = Result<(), Box<dyn Error>>;

const SOURCES: &[&str] =
    &["index.html", "svelte.config.js", "package.json", "package-lock.json", "vite.config.ts", "public", "src"];

fn main() -> ExitCode {
    SOURCES.iter().for_each(|source| println!("cargo::rerun-if-changed={source}"));
    if let Err(error) = build() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
    ExitCode::SUCCESS
}

fn build() -> Outcome {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let work = out.join("screens");
    copy_sources(&work)?;
    let (lock, installed) = (fs::read("package-lock.json")?, work.join("node_modules/.installed-from"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(&work, &["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"])?;
        fs::write(installed, lock)?;
    }
    // Clippy has an `OUT_DIR` of its own, and makes nothing that runs. It needs only the fonts.
    if cfg!(clippy) {
        return Ok(fs::write(out.join("assets.rs"), "&[]")?);
    }
    npm(&work, &["run", "build"])?;
    list_assets(&work.join("dist"), &out.join("assets.rs"))
}

fn copy_sources(work: &Path) -> Outcome {
    for source in SOURCES {
        if work.join(source).is_dir() {
            fs::remove_dir_all(work.join(source))?;
        }
        for file in files(Path::new(source))? {
            let copy = work.join(&file);
            fs::create_dir_all(copy.parent().unwrap_or(work))?;
            fs::write(copy, fs::read(file)?)?;
        }
    }
    Ok(())
}

fn npm(folder: &Path, arguments: &[&str]) -> Outcome {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let output = Command::new(program).args(arguments).current_dir(folder).env("NODE_ENV", "production").output();
    let output =
        output.map_err(|_| "Building the screens needs Node.js 20.19 or later with npm, and npm was not found.")?;
    match output.status.success() {
        true => Ok(()),
        false => {
            let said = String::from_utf8_lossy(&output.stderr);
            Err(format!("`npm {}` failed. The screens need Node.js 20.19 or later.\n{said}", arguments.join(" "))
                .into())
        }
    }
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
