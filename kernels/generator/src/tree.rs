//! All the kernel files, and what each includes.

use crate::file::{File, Part};
use crate::signature::{Signature, Struct};
use crate::{Enums, Result};

/// With what it includes, this comes before every kernel.
pub const PRELUDE: &str = "prelude/image.cl";
/// One of these comes before that. The backends hold them.
pub const BACKEND_PRELUDES: [&str; 2] = ["prelude/cuda.cl", "prelude/opencl.cl"];

pub struct Tree {
    pub files: Vec<File>,
}

/// A file with its includes resolved. Each file is included once, and the prelude not at all.
pub struct Expansion<'a> {
    /// The file itself comes first.
    pub files: Vec<&'a File>,
    /// The code in order: a file, and the index of one of its texts.
    pub texts: Vec<(&'a File, usize)>,
}

impl<'a> Expansion<'a> {
    /// The entry point, and the file that holds it.
    pub fn signature(&self) -> Option<(&'a File, &'a Signature)> {
        self.files.iter().find_map(|&file| Some((file, file.signature.as_ref()?)))
    }
}

impl Tree {
    pub fn new(sources: &[(String, String)], enums: &Enums) -> Result<Self> {
        let parse = |(path, text): &(String, String)| File::parse(path, text, enums).map_err(|why| blame(path, &why));
        let tree = Self { files: sources.iter().map(parse).collect::<Result<_>>()? };
        for file in &tree.files {
            if let Some(missing) = file.includes().find(|path| !tree.files.iter().any(|other| other.path == *path)) {
                return Err(blame(&file.path, &format!("there is no file {missing} to include")));
            }
        }
        Ok(tree)
    }

    pub fn file(&self, path: &str) -> &File {
        self.files.iter().find(|file| file.path == path).unwrap_or_else(|| panic!("there is no kernels/{path}"))
    }

    fn add<'a>(&'a self, file: &'a File, skipped: &[&File], expansion: &mut Expansion<'a>) {
        if skipped.iter().chain(&expansion.files).any(|known| known.path == file.path) {
            return;
        }
        expansion.files.push(file);
        let mut texts = 0..;
        for part in &file.parts {
            match part {
                Part::Text(_) => expansion.texts.extend(texts.next().map(|index| (file, index))),
                Part::Include(path) => self.add(self.file(path), skipped, expansion),
            }
        }
    }

    fn expand_without<'a>(&'a self, file: &'a File, skipped: &[&File]) -> Expansion<'a> {
        let mut expansion = Expansion { files: Vec::new(), texts: Vec::new() };
        self.add(file, skipped, &mut expansion);
        expansion
    }

    pub fn prelude(&self) -> Expansion<'_> {
        self.expand_without(self.file(PRELUDE), &[])
    }

    pub fn expand<'a>(&'a self, file: &'a File) -> Expansion<'a> {
        self.expand_without(file, &self.prelude().files)
    }

    /// Whether the file is compiled as a kernel or a function: no other includes it, and it is no prelude.
    pub fn is_entry(&self, file: &File) -> bool {
        let is_included = self.files.iter().any(|other| other.includes().any(|path| path == file.path));
        !is_included && file.folder_and_stem().0 != "prelude"
    }

    /// The struct that a type's name means in `file`, and the file that defines it.
    pub fn struct_named<'a>(&'a self, file: &'a File, name: &str) -> Option<(&'a File, &'a Struct)> {
        let mut visible = self.expand(file).files.into_iter().chain(self.prelude().files);
        visible.find_map(|owner| Some((owner, owner.structs.iter().find(|it| it.name == name)?)))
    }
}

/// A message that names the file at fault.
pub fn blame(path: &str, why: &str) -> String {
    format!("kernels/{path}: {why}")
}
