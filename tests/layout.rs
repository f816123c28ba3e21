//! What docs/architecture.md says of the source's shape.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The program's modules. Each may use only those before it.
const LAYERS: [&str; 14] = [
    "parse", "setup", "reason", "coach", "net", "modes", "settings", "stats", "store", "session",
    "text", "terminal", "tui", "cli",
];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The source files at or under a path, without those that hold only tests.
fn files(path: &Path) -> Vec<PathBuf> {
    if path.file_stem().unwrap().to_str().unwrap().ends_with("tests") {
        return Vec::new();
    }
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|entry| files(&entry.unwrap().path())).collect();
    }
    if path.extension().unwrap() != "rs" {
        return Vec::new();
    }
    vec![path.into()]
}

/// A file's text, up to its own tests.
fn code(file: &Path) -> String {
    let text = std::fs::read_to_string(file).unwrap();
    text.split("\nmod tests {").next().unwrap().into()
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let root = source_folder();
    for file in files(&root) {
        let inside = file.strip_prefix(&root).unwrap().to_str().unwrap();
        let module = first_word(inside);
        if ["game", "solver", "lib", "main"].contains(&module) {
            continue;
        }
        let layer = LAYERS.iter().position(|name| *name == module);
        let allowed = &LAYERS[..=layer.unwrap_or_else(|| panic!("{module} is in no layer"))];
        for used in code(&file).split("crate::").skip(1).map(first_word) {
            assert!(allowed.contains(&used), "{inside} uses {used}");
        }
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::new();
    for file in files(&source_folder()) {
        for line in code(&file).lines().filter(|line| !line.starts_with([' ', '/'])) {
            let mut words = line.split(' ').skip_while(|word| word.starts_with("pub"));
            let Some("struct" | "enum" | "trait" | "type") = words.next() else { continue };
            let name = first_word(words.next().unwrap()).to_owned();
            if let Some(other) = homes.insert(name.clone(), file.clone()) {
                panic!("{name} is in {} and {}", other.display(), file.display());
            }
        }
    }
    assert!(homes.contains_key("Board"));
}
