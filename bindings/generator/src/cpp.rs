//! The generated part of the C++ layer: the constants, and the operations and algorithms over the handwritten classes.

mod function;
mod names;

use self::function::Function;
pub use self::names::named_items;
use self::names::{class_name, handle_class, is_handwritten, is_handwritten_class};
use crate::c::constants::{c_name, cpp_name, distinct};
use crate::model::{Class, Enum, Export, Family, Member, Role, Type, comment};
use crate::{GeneratedFile, Model, NOTICE};

pub fn emit(model: &Model) -> Vec<GeneratedFile> {
    let file = |name: &str, include: &str, body: String| {
        let text = format!("// {NOTICE}\n#pragma once\n\n#include \"{include}\"\n\n{}", namespace("gpucv", &body));
        GeneratedFile::new(format!("include/gpucv/{name}"), text)
    };
    let enums = distinct(&model.enums).filter(|(it, _)| !it.module.starts_with("ocl")).map(enumeration);
    vec![file("constants.hpp", "../gpucv.h", join(enums)), file("operations.hpp", "mat.hpp", operations(model))]
}

fn join(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn namespace(name: &str, body: &str) -> String {
    format!("namespace {name} {{\n\n{body}\n}}  // namespace {name}\n")
}

/// Plain integers, as the parameters are, so that flags of two enums can be added without a warning.
fn enumeration((it, members): (&Enum, Vec<&Member>)) -> String {
    let members = members.iter().map(|member| {
        let definition = format!("inline constexpr int {} = {};\n", cpp_name(it, member), c_name(it, member));
        comment(&member.doc.paragraphs, "/// ") + &definition
    });
    comment(&it.doc.paragraphs, "// ") + "\n" + &members.collect::<String>()
}

/// The classes that are not written by hand, each after its base.
fn algorithms(model: &Model) -> impl Iterator<Item = &Class> {
    model.classes.iter().filter(|class| !is_handwritten_class(class))
}

/// The class that has the export as a member. CudaInvoke's Calc is a method of its first argument.
fn owner<'a>(model: &'a Model, export: &Export) -> Option<&'a Class> {
    let is_static = export.cpp.name.as_ref().is_some_and(|name| name.contains("::"));
    match export.params.first().map(|param| &param.ty) {
        _ if export.role == Role::Method || is_static => model.class_of(export),
        Some(Type::Handle(handle)) if export.family == Family::CudaInvoke => {
            algorithms(model).find(|class| class.handle == *handle && class.base.is_none())
        }
        _ => None,
    }
}

/// A class's definition, or nothing if it would add nothing to its base.
fn algorithm(model: &Model, class: &Class, exports: &[&Export]) -> String {
    let (handle, name) = (model.handle(&class.handle), class_name(model, class));
    let own = exports.iter().filter(|export| owner(model, export).is_some_and(|owner| owner.prefix == class.prefix));
    let members = join(own.map(|export| textwrap::indent(&Function::member(model, export).text(), "    ")));
    let (doc, base, constructor) = match class.base {
        Some(_) if members.is_empty() => return String::new(),
        Some(_) => (String::new(), handle_class(model, &class.handle).into(), handle_class(model, &class.handle)),
        None => {
            let base = format!("detail::Object<Gpucv{}, {}>", handle.name, handle.release);
            (comment(&handle.doc.paragraphs, "/// "), base, "Object")
        }
    };
    let members = join([format!("    using {constructor}::{constructor};\n"), members]);
    format!("{doc}class {name} : public {base} {{\npublic:\n{members}}};\n")
}

fn operations(model: &Model) -> String {
    let exports: Vec<_> = model.exports.iter().filter(|export| !is_handwritten(model, export)).collect();
    let functions = exports.iter().filter(|export| export.role != Role::Release && owner(model, export).is_none());
    let (on_device, on_host): (Vec<&Export>, _) =
        functions.partition(|export| export.family == Family::CudaInvoke || export.class.is_some());
    let function = |export: &&Export| Function::free(model, export).text();
    let classes = algorithms(model).map(|class| algorithm(model, class, &exports));
    let cuda = join(classes.chain(on_device.iter().map(function)));
    join(on_host.iter().map(function).chain([namespace("cuda", &cuda)]))
}
