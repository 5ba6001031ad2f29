//! Sorts the exports into Ruby's modules and classes. Handwritten files open some of them again.

use super::methods::method;
use super::rbind;
use super::syntax::{class_name, handle_class};
use crate::Model;
use crate::model::{Class, Export, Family, Role, comment};

/// Exports that have a handwritten method, or none.
const HANDWRITTEN: &str = "gpucv_last_error gpucv_imread gpucv_imdecode gpucv_imwrite gpucv_imencode gpucv_array_read \
    gpucv_mat_wrap cv_ocl_umat_create cv_ocl_umat_from_array cv_ocl_kernel_new cv_ocl_kernel_from_source \
    cv_ocl_kernel_to_str cv_ocl_kernel_arg_check cv_ocl_program_new cv_ocl_program_get_binary";

/// What the tables here name. The build fails if the library lacks one.
pub fn named_items() -> Vec<&'static str> {
    HANDWRITTEN.split(' ').collect()
}

fn methods<'a>(model: &Model, exports: impl Iterator<Item = &'a Export>, indent: &str) -> Vec<String> {
    let generated =
        |export: &&Export| export.role != Role::Release && HANDWRITTEN.split(' ').all(|name| name != export.name);
    exports.filter(generated).map(|export| method(model, export, indent)).collect()
}

pub fn functions(model: &Model) -> String {
    let free = model.exports.iter().filter(|export| export.family != Family::Ocl && export.class.is_none());
    format!("module GpuCV\n{}end\n", methods(model, free, "  ").join("\n"))
}

/// The classes of some family, each after its base.
fn classes(model: &Model, ocl: bool, indent: &str) -> Vec<String> {
    let mut classes: Vec<_> = model.classes.iter().filter(|class| (class.family == Family::Ocl) == ocl).collect();
    classes.retain(|class| !rbind::wraps(class));
    classes.sort_by_key(|class| class.base.is_some());
    classes.into_iter().map(|item| class(model, item, indent)).collect()
}

pub fn emit(model: &Model) -> String {
    format!("module GpuCV\n{}end\n", classes(model, false, "  ").join("\n"))
}

pub fn ocl(model: &Model) -> String {
    let free = model.exports.iter().filter(|export| export.family == Family::Ocl && export.class.is_none());
    let items = [methods(model, free.filter(|export| !rbind::has(export)), "      "), classes(model, true, "      ")];
    format!("module OpenCV\n  module Cv\n    module Ocl\n{}    end\n  end\nend\n", items.concat().join("\n"))
}

/// The constants whose names start as the class's exports do.
pub fn constants(model: &Model, class: &Class, indent: &str) -> String {
    let prefix = class.prefix.to_uppercase();
    let own = model.constants.iter().filter_map(|constant| Some((constant.name.strip_prefix(&prefix)?, constant)));
    let doc = |paragraphs: &[String]| comment(paragraphs, &format!("{indent}# "));
    own.map(|(name, constant)| format!("{}{indent}{name} = {}\n", doc(&constant.doc.readable()), constant.value))
        .collect()
}

fn class(model: &Model, class: &Class, indent: &str) -> String {
    let (inner, handle) = (format!("{indent}  "), model.handle(&class.handle));
    let constructor = model.members(class).find(|export| export.role == Role::Constructor);
    let (doc, base, release) = match (&class.base, constructor) {
        (Some(_), Some(constructor)) => (&constructor.doc, handle_class(model, &class.handle), None),
        _ => (&handle.doc, "GpuCV::Resource".into(), Some(format!("{inner}released_by :{}\n", handle.release))),
    };
    let constants = Some(constants(model, class, &inner)).filter(|text| !text.is_empty());
    let items: Vec<_> =
        release.into_iter().chain(constants).chain(methods(model, model.members(class), &inner)).collect();
    let doc = comment(&[doc.summary().into()], &format!("{indent}# "));
    format!("{doc}{indent}class {} < {base}\n{}{indent}end\n", class_name(class), items.join("\n"))
}
