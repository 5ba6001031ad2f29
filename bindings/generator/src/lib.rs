//! Writes the C header and the language bindings from the exports.
//!
//! [`Model::read`] makes one description of the interface from `src/ffi`. Each language's `emit` turns it into files.

mod c;
mod checks;
mod cpp;
mod csharp;
mod java;
mod manual;
pub mod model;
mod parse;
mod python;
mod ruby;

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use model::Model;

/// The first line of every generated file, inside the language's comment marks.
pub const NOTICE: &str = "Generated from src/ffi by scripts/generate. Do not edit.";

/// One output of an emitter.
pub struct GeneratedFile {
    /// Where it is committed, relative to the project's root.
    pub path: PathBuf,
    pub text: String,
}

impl GeneratedFile {
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into() }
    }
}

/// Fails if a language's tables name an export, a class or a type that the library does not have.
fn require_named_items(model: &Model) -> Result<(), String> {
    let tables = [
        ("C", c::constants::named_items()),
        ("C++", cpp::named_items()),
        ("C#", csharp::named_items()),
        ("Java", java::named_items()),
        ("Python", python::named_items()),
        ("Ruby", ruby::named_items()),
    ];
    for (language, names) in tables {
        if let Some(name) = names.into_iter().find(|name| !model.has(name)) {
            return Err(format!("the {language} generator names {name}, which the library does not have"));
        }
    }
    Ok(())
}

/// Replaces `folder` with a tree of all the generated files, laid out as in the project.
pub fn generate(model: &Model, folder: &Path) -> io::Result<()> {
    require_named_items(model).map_err(io::Error::other)?;
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    let emitters = [c::emit, cpp::emit, csharp::emit, java::emit, python::emit, ruby::emit, manual::emit];
    for file in emitters.iter().flat_map(|emit| emit(model)) {
        let path = folder.join(file.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, file.text)?;
    }
    checks::emit(model).into_iter().try_for_each(|file| fs::write(model.scratch.join(file.path), file.text))
}
