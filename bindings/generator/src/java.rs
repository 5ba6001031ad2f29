//! The Java binding.

use crate::{GeneratedFile, Model};

pub fn emit(_model: &Model) -> Vec<GeneratedFile> {
    Vec::new()
}
