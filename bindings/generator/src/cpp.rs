//! The generated part of the C++ layer: the constants, and the operations and algorithms over the handwritten classes.

mod function;
mod spellings;

use self::function::Function;
use self::spellings::{class_name, is_handwritten};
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

/// The handle type whose class has the export as a method. CudaInvoke's Calc is a method of its first argument.
fn receiver<'a>(model: &'a Model, export: &'a Export) -> Option<&'a str> {
    let Type::Handle(handle) = &export.params.first()?.ty else { return None };
    let is_algorithm = || algorithms(model).any(|class| &class.handle == handle);
    (export.role == Role::Method || export.family == Family::CudaInvoke && is_algorithm()).then_some(handle)
}

/// The classes that own a handle type and are not written by hand.
fn algorithms(model: &Model) -> impl Iterator<Item = &Class> {
    model.classes.iter().filter(|class| class.base.is_none() && !spellings::is_handwritten_class(class))
}

fn algorithm(model: &Model, class: &Class, exports: &[&Export]) -> String {
    let (handle, name) = (model.handle(&class.handle), class_name(&class.handle));
    let methods = exports.iter().filter(|export| receiver(model, export) == Some(&class.handle));
    let methods = methods.map(|export| textwrap::indent(&Function::method(model, export).text(), "    "));
    format!(
        "{}class {name} : public detail::Object<Gpucv{}, {}> {{\npublic:\n{}}};\n",
        comment(&handle.doc.paragraphs, "/// "),
        handle.name,
        handle.release,
        join(["    using Object::Object;\n".into()].into_iter().chain(methods))
    )
}

/// A free function, or the class around a static `create`.
fn function(model: &Model, export: &Export) -> String {
    let function = Function::free(model, export);
    match (function.owner(), export.result().map(|result| &result.ty)) {
        (Some(owner), Some(Type::Handle(handle))) => {
            let (base, create) = (class_name(handle), textwrap::indent(&function.text(), "    "));
            format!("class {owner} : public {base} {{\npublic:\n    using {base}::{base};\n\n{create}}};\n")
        }
        _ => function.text(),
    }
}

fn operations(model: &Model) -> String {
    let exports: Vec<_> = model.exports.iter().filter(|export| !is_handwritten(model, export)).collect();
    let functions = exports.iter().filter(|export| export.role != Role::Release && receiver(model, export).is_none());
    let (on_device, on_host): (Vec<&Export>, _) =
        functions.partition(|export| export.family == Family::CudaInvoke || export.class.is_some());
    let classes = algorithms(model).map(|class| algorithm(model, class, &exports));
    let cuda = join(classes.chain(on_device.iter().map(|export| function(model, export))));
    join(on_host.iter().map(|export| function(model, export)).chain([namespace("cuda", &cuda)]))
}
