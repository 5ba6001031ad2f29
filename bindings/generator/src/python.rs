//! The generated part of the Python binding: the extension's functions, and over them cv2.cuda's names.

mod classes;
mod extension;
mod forms;
mod names;
mod syntax;

use self::classes::{class_definition, definitions, flat_names, owner};
use self::names::{is_handwritten, is_handwritten_class};
use crate::c::constants::{cpp_name, distinct};
use crate::model::{Enum, Export, Family};
use crate::{GeneratedFile, Model, NOTICE};

/// The enums that OpenCV has in `cv2.cuda`.
const CUDA_ENUMS: &[&str] = &["AlphaCompTypes", "ConnectedComponentsAlgorithmsTypes", "DemosaicTypes", "MomentsOrder"];

/// The enums that Python has in another form, or does not need.
const OMITTED_ENUMS: &[&str] = &["ArrayKind", "DepthType", "DescrFormat"];

/// What a generated module may use, each with the line that imports it.
const IMPORTS: &[(&str, &str)] = &[
    ("Sequence[", "from collections.abc import Sequence"),
    ("Any", "from typing import Any"),
    ("Self", "from typing import Self"),
    ("_algorithms.", "from .. import _algorithms"),
    ("_kernels.", "from .. import _kernels"),
    ("_lists.", "from .. import _lists"),
    ("_native.", "from .. import _native"),
    ("_overloads.", "from .. import _overloads"),
    ("_types.", "from .. import _types"),
    ("GpuMat", "from .._gpu_mat import GpuMat"),
    ("Mat()", "from .._mat import Mat"),
    ("@overload", "from .._overloads import overload"),
    ("-> Stream", "from .._streams import Stream"),
    ("constants.", "from . import constants"),
];

/// What the tables here name. The build fails if the library lacks one.
pub fn named_items() -> Vec<&'static str> {
    [CUDA_ENUMS, OMITTED_ENUMS, &classes::named_items(), &forms::named_items(), &names::named_items()].concat()
}

pub fn emit(model: &Model) -> Vec<GeneratedFile> {
    let file = |name: &str, text: String| {
        GeneratedFile::new(format!("bindings/python/gpucv/_generated/{name}"), format!("# {NOTICE}\n{text}"))
    };
    let is_ocl = |export: &Export| export.family == Family::Ocl;
    let is_cuda = |export: &Export| !is_ocl(export) && (export.family == Family::CudaInvoke || export.class.is_some());
    let cuda_constants = model.enums.iter().filter(|it| CUDA_ENUMS.contains(&it.name.as_str())).flat_map(|it| {
        it.members.iter().map(|member| (cpp_name(it, member), format!("constants.{}", cpp_name(it, member))))
    });
    // A mask of all 32 bits is passed as the signed number with those bits.
    let ocl_constants = model.constants.iter().filter_map(|constant| {
        Some((constant.name.strip_prefix("CV_OCL_")?.to_owned(), (constant.value as i32).to_string()))
    });
    vec![
        GeneratedFile::new("bindings/python/native/exports.c", extension::source(model)),
        file("__init__.py", String::new()),
        file("exports.pyi", extension::stub(model)),
        file("constants.py", constants(model)),
        file("cuda.py", module(model, &is_cuda, cuda_constants.collect())),
        file("library.py", module(model, &|export| !is_cuda(export) && !is_ocl(export), Vec::new())),
        file("ocl.py", module(model, &is_ocl, ocl_constants.collect())),
    ]
}

fn constants(model: &Model) -> String {
    let is_wanted = |it: &Enum| !OMITTED_ENUMS.contains(&it.name.as_str());
    let enums = distinct(&model.enums).filter(|(it, _)| is_wanted(it)).map(|(it, members)| {
        let lines = members.iter().map(|member| format!("{} = {}\n", cpp_name(it, member), member.value));
        format!("\n{}{}", crate::model::comment(&it.doc.paragraphs[..1], "# "), lines.collect::<String>())
    });
    enums.collect()
}

/// The classes and the functions of the exports that `is_here`, and further names with their values.
fn module(model: &Model, is_here: &dyn Fn(&Export) -> bool, mut values: Vec<(String, String)>) -> String {
    let exports: Vec<_> = model.exports.iter().filter(|it| is_here(it) && !is_handwritten(model, it)).collect();
    let is_wanted = |class: &&_| !is_handwritten_class(class) && model.members(class).any(is_here);
    let classes = model.classes.iter().filter(is_wanted);
    let functions: Vec<_> = exports.iter().copied().filter(|export| owner(model, export).is_none()).collect();
    let parts: Vec<_> = classes
        .filter_map(|class| class_definition(model, class, &exports))
        .chain(definitions(model, &functions, "\n\n"))
        .collect();
    values.extend(flat_names(model, &exports));

    let mut body: String = parts.iter().map(|(_, text)| format!("\n\n{text}")).collect();
    body += if values.is_empty() { "" } else { "\n\n" };
    body.extend(values.iter().map(|(name, value)| format!("{name} = {value}\n")));
    let public: String = parts.iter().chain(&values).map(|(name, _)| format!("    \"{name}\",\n")).collect();
    let code: String = body.split("\"\"\"").step_by(2).collect();
    let imports: String = IMPORTS.iter().filter(|it| code.contains(it.0)).map(|it| format!("{}\n", it.1)).collect();
    format!("\nfrom __future__ import annotations\n\n{imports}\n__all__ = [\n{public}]\n{body}")
}
