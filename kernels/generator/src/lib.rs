//! Reads the files of `kernels/`, checks what they declare, and writes a Rust type for each entry point.
//!
//! `docs/contributing.md` describes the headers and the types.

mod checks;
mod emit;
mod file;
mod signature;
mod tree;

use std::collections::BTreeMap;
use std::path::Path;

use tree::Tree;

/// What is wrong with a kernel file, after the file's name.
pub type Result<T> = std::result::Result<T, String>;

/// The public enums by name, with each member's name in capitals and its value.
pub type Enums = BTreeMap<String, Vec<(String, i32)>>;

/// Each `.cl` file under `folder`: its path from there, and its text.
pub fn read_folder(folder: &Path) -> std::io::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "cl") {
            let name = path.strip_prefix(folder).expect("it was found there").to_string_lossy().replace('\\', "/");
            files.push((name, std::fs::read_to_string(&path)?));
        }
    }
    Ok(files)
}

/// The Rust source for these files: a module for each folder, and in it one for each file.
pub fn generate(files: &[(String, String)], enums: &Enums) -> Result<String> {
    let tree = Tree::new(files, enums)?;
    checks::check(&tree)?;
    emit::modules(&tree)
}

/// A regular expression that is compiled once.
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("the pattern is valid"));
        &*REGEX
    }};
}
pub(crate) use regex;
