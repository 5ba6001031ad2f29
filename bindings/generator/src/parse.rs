//! Reads the model from the library's source. Whatever the bindings could not express is an error.

mod class_exports;
mod classes;
mod exports;
mod parameters;
mod syntax;
mod tags;
mod types;

use std::fs;
use std::path::{Path, PathBuf};

use crate::model::Model;

type Result<T> = std::result::Result<T, String>;

/// A Rust file. Only those of `src/ffi`, and those that define a type of theirs, are parsed.
struct Source {
    path: PathBuf,
    text: String,
}

impl Source {
    fn parse(&self) -> Result<syn::File> {
        syn::parse_file(&self.text).map_err(|error| format!("{}: {error}", self.path.display()))
    }
}

fn read_sources(folder: &Path) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry.map_err(|error| error.to_string())?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            sources.push(Source { path, text });
        }
    }
    Ok(sources)
}

impl Model {
    /// Reads the project at `root`. The error has a line for each item that is at fault.
    pub fn read(root: &Path, scratch: &Path) -> Result<Self> {
        let ffi = root.join("src/ffi");
        let (exporting, others): (Vec<_>, Vec<_>) =
            read_sources(&root.join("src"))?.into_iter().partition(|source| source.path.starts_with(&ffi));
        let mut model =
            Model { version: env!("CARGO_PKG_VERSION").into(), scratch: scratch.into(), ..Model::default() };
        let mut items = Vec::new();
        for source in &exporting {
            let module = source.path.strip_prefix(&ffi).unwrap_or(&source.path).with_extension("");
            let module = module.to_string_lossy().replace('\\', "/").replace("/mod", "");
            let file = source.parse()?;
            model.export_files.push(source.path.clone());
            for item in file.items {
                let expanded = class_exports::expand(item, &others, &mut model);
                let expanded = expanded.map_err(|fault| format!("src/ffi/{module}: {fault}"))?;
                items.extend(expanded.into_iter().map(|item| (module.clone(), item)));
            }
            model.module_docs.insert(module, syntax::doc(&file.attrs));
        }

        let mut reader = types::Reader::new(model, &items, &others);
        let faults: Vec<_> = items.iter().filter_map(|(module, item)| reader.read(module, item).err()).collect();
        if !faults.is_empty() {
            return Err(faults.join("\n"));
        }
        classes::assign(&mut reader.model)?;
        Ok(reader.model)
    }
}
