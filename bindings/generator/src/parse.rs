//! Reads the model from the library's source. Whatever the bindings could not express is an error.

mod classes;
mod exports;
mod syntax;
mod types;

use std::collections::BTreeMap;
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
        let (mut items, mut module_docs) = (Vec::new(), BTreeMap::new());
        for source in &exporting {
            let module = source.path.strip_prefix(&ffi).unwrap_or(&source.path).with_extension("");
            let module = module.to_string_lossy().replace('\\', "/").replace("/mod", "");
            let file = source.parse()?;
            items.extend(file.items.into_iter().map(|item| (module.clone(), item)));
            module_docs.insert(module, syntax::doc(&file.attrs));
        }

        let model = Model {
            version: env!("CARGO_PKG_VERSION").into(),
            export_files: exporting.into_iter().map(|source| source.path).collect(),
            module_docs,
            scratch: scratch.into(),
            ..Model::default()
        };
        let mut reader = types::Reader::new(model, &items, &others);
        let faults: Vec<_> = items.iter().filter_map(|(module, item)| reader.read(module, item).err()).collect();
        if !faults.is_empty() {
            return Err(faults.join("\n"));
        }
        classes::assign(&mut reader.model)?;
        Ok(reader.model)
    }
}
