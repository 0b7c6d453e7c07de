//! The code has the layers that `docs/architecture.md` says it has.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn children(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn name(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().into()
}

/// Each crate's folder and its layer, by its name.
fn documented() -> BTreeMap<String, (PathBuf, u8)> {
    let (page, mut crates) = (fs::read_to_string(format!("{ROOT}/docs/architecture.md")).unwrap(), BTreeMap::new());
    for row in page.lines().map(|line| line.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect::<Vec<_>>()) {
        let Some(Ok(layer)) = row.get(1).map(|cell| cell.parse()) else { continue };
        let folder = Path::new(ROOT).join("hub").join(row[2].trim_end_matches("/*"));
        let folders = if row[2].ends_with("/*") { children(&folder) } else { vec![folder] };
        crates.extend(folders.into_iter().map(|folder| (name(&folder), (folder, layer))));
    }
    crates
}

#[test]
fn every_crate_is_documented_and_uses_only_lower_layers() {
    let crates = documented();
    for folder in children(&Path::new(ROOT).join("hub")).iter().filter(|folder| folder.join("Cargo.toml").exists()) {
        assert!(crates.contains_key(&name(folder)), "{folder:?} is not in docs/architecture.md");
    }
    for (own, (folder, layer)) in &crates {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let needed = manifest.split("[dev-dependencies]").next().unwrap().lines();
        let used =
            needed.filter_map(|line| crates.get_key_value(line.strip_prefix("adjudicator-")?.split('.').next()?));
        for (other, (folder, its_layer)) in used {
            assert!(its_layer < layer, "{own} uses {other}");
            assert!(own == "adjudicator" || !folder.parent().unwrap().ends_with("games"), "{own} knows {other}");
        }
    }
}

/// The source of a module and all its children, but for tests.
fn source(path: &Path) -> String {
    match fs::read_to_string(path) {
        _ if name(path) == "tests" => String::new(),
        Ok(text) => text.split("#[cfg(test)]\nmod tests {").next().unwrap().into(),
        Err(_) => children(path).iter().map(|child| source(child)).collect(),
    }
}

/// The first name of each path that begins with `prefix`, or of each item in the braces that follow it.
fn names_after(prefix: &str, source: &str) -> Vec<String> {
    let first = |path: &str| path.trim().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let items = |rest: &str| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').map(first).collect(),
        None => vec![first(rest)],
    };
    source.split(prefix).skip(1).flat_map(items).collect()
}

#[test]
fn no_two_modules_of_a_crate_import_each_other() {
    for (own, (folder, _)) in documented() {
        if own == "engine" || folder.parent().unwrap().ends_with("games") {
            continue;
        }
        let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        let root = source(&folder.join("src/lib.rs")).replace("self::", "");
        for path in children(&folder.join("src")).iter().filter(|path| !["lib", "main"].contains(&&*name(path))) {
            imports.entry(name(path)).or_default().extend(names_after("crate::", &source(path)));
        }
        // A name that the root exports stands for the module that it comes from.
        let exported: Vec<_> =
            imports.keys().map(|it| (it.clone(), names_after(&format!("pub use {it}::"), &root))).collect();
        for (module, used) in &mut imports {
            let through_root = exported.iter().filter(|(_, names)| names.iter().any(|name| used.contains(name)));
            used.extend(through_root.map(|(origin, _)| origin.clone()).collect::<Vec<_>>());
            used.remove(module);
        }
        while let Some(leaf) = imports.iter().find(|(_, used)| used.iter().all(|it| !imports.contains_key(it))) {
            imports.remove(&leaf.0.clone());
        }
        assert!(imports.is_empty(), "{own} has a circle among {:?}", imports.keys());
    }
}
