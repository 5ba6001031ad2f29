//! The Rust modules. `src/plan/kernels.rs` includes them, and brings the names that they use into scope.

mod entry;
mod values;

use std::collections::BTreeMap;

use crate::Result;
use crate::file::File;
use crate::tree::{BACKEND_PRELUDES, Tree, blame};

/// A field of a generated struct.
struct Field {
    name: String,
    type_name: String,
    doc: String,
}

impl Field {
    fn new(name: &str, type_name: impl Into<String>) -> Self {
        Self { name: identifier(name), type_name: type_name.into(), doc: String::new() }
    }
}

/// A C name as a Rust one.
fn identifier(name: &str) -> String {
    let name = name.to_lowercase();
    if name == "box" { "r#box".into() } else { name }
}

/// `<'a>` if one of the fields borrows.
fn lifetime(fields: &[Field]) -> &'static str {
    if fields.iter().any(|field| field.type_name.contains("'a")) { "<'a>" } else { "" }
}

fn struct_of(attributes: &str, name: &str, fields: &[Field]) -> String {
    let line = |field: &Field| format!("#[doc = {:?}] pub {}: {},\n", field.doc, field.name, field.type_name);
    format!("{attributes} pub struct {name}{} {{\n{}}}\n", lifetime(fields), String::from_iter(fields.iter().map(line)))
}

/// The path of a file's module.
fn module(file: &File) -> String {
    let (folder, stem) = file.folder_and_stem();
    format!("kernels::{folder}::{stem}")
}

/// A slice of the given texts.
fn texts<'a>(texts: impl IntoIterator<Item = &'a (&'a File, usize)>) -> String {
    format!(
        "&[{}]",
        String::from_iter(texts.into_iter().map(|(file, index)| format!("{}::TEXTS[{index}], ", module(file))))
    )
}

fn items(tree: &Tree, file: &File) -> Result<String> {
    let own: Vec<&str> = file.texts().collect();
    let mut items = format!("pub(in crate::plan) const TEXTS: [&str; {}] = {own:?};\n", own.len());
    items += &values::items(tree, file)?;
    Ok(items + &entry::items(tree, file)?)
}

pub fn modules(tree: &Tree) -> Result<String> {
    let mut folders = BTreeMap::<&str, String>::new();
    for file in tree.files.iter().filter(|file| !BACKEND_PRELUDES.contains(&file.path.as_str())) {
        let ((folder, stem), items) =
            (file.folder_and_stem(), items(tree, file).map_err(|why| blame(&file.path, &why))?);
        *folders.entry(folder).or_default() +=
            &format!("/// `kernels/{}`.\npub mod {stem} {{\nuse super::super::*;\n{items}}}\n", file.path);
    }
    let prelude = format!("pub(in crate::plan) const PRELUDE: &[&str] = {};\n", texts(&tree.prelude().texts));
    Ok(folders.iter().fold(prelude, |all, (folder, modules)| all + &format!("pub mod {folder} {{\n{modules}}}\n")))
}
