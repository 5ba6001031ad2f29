//! The generated part of the C++ layer: the constants, and the operations and algorithms over the handwritten classes.
//!
//! `bridge` writes the same over OpenCV's classes.

mod bridge;
pub mod classes;
mod dialect;
mod enums;
mod function;
mod handwritten;
pub mod names;

use self::classes::{algorithm, algorithms, owner};
use self::dialect::Dialect::Standalone;
use self::function::Function;
use self::names::is_handwritten;
use crate::c::constants::distinct;
use crate::model::{Export, Family, Role};
use crate::{GeneratedFile, Model, NOTICE};

/// What the tables here name. The build fails if the library lacks one.
pub fn named_items() -> Vec<&'static str> {
    [
        names::named_items(),
        classes::named_items(),
        enums::named_items(),
        handwritten::named_items(),
        bridge::named_items(),
    ]
    .concat()
}

pub fn emit(model: &Model) -> Vec<GeneratedFile> {
    let file = |name: &str, include: &str, body: String| {
        let text = format!("// {NOTICE}\n#pragma once\n\n#include \"{include}\"\n\n{}", namespace("gpucv", &body));
        GeneratedFile::new(format!("include/gpucv/{name}"), text)
    };
    let enums = distinct(&model.enums).filter(|(it, _)| !it.module.starts_with("ocl")).map(enums::definition);
    let standalone =
        [file("constants.hpp", "../gpucv.h", join(enums)), file("operations.hpp", "algorithm.hpp", operations(model))];
    standalone.into_iter().chain(bridge::emit(model)).collect()
}

fn join(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn namespace(name: &str, body: &str) -> String {
    format!("namespace {name} {{\n\n{body}\n}}  // namespace {name}\n")
}

fn operations(model: &Model) -> String {
    let exports: Vec<_> = model.exports.iter().filter(|export| !is_handwritten(model, export)).collect();
    let functions = exports.iter().filter(|export| export.role != Role::Release && owner(model, export).is_none());
    let (on_device, on_host): (Vec<&Export>, _) = functions
        .partition(|export| export.family == Family::CudaInvoke || export.class.is_some() || export.module == "stream");
    let function = |export: &&Export| Function::free(model, Standalone, export).text(("", ""));
    let classes = algorithms(model).map(|class| algorithm(model, class, &exports));
    let by_hand = handwritten::functions(Standalone).map(|(_, text)| text);
    let cuda = join(classes.chain(on_device.iter().map(function)).chain(by_hand));
    join(on_host.iter().map(function).chain([namespace("cuda", &cuda)]))
}
