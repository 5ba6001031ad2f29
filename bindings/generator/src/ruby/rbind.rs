//! What ropencv has of `cv::ocl`: Device and a few functions, with their C++ names as aliases, over `OpenCV::Rbind`.

use super::classes::constants;
use super::methods::yard_type;
use super::syntax::{call, variable};
use crate::Model;
use crate::model::{Class, Export, Family, Passing, Role, Type, comment};

pub fn wraps(class: &Class) -> bool {
    class.family == Family::Ocl && class.name == "Device"
}

/// Whether the export goes through Rbind: it is Device's, or a free function of numbers and truth values.
pub fn has(export: &Export) -> bool {
    let is_plain =
        export.params.iter().all(|param| matches!(param.ty, Type::Number(_) | Type::Bool) && !param.is_list());
    match export.class.as_deref() {
        _ if export.family != Family::Ocl || export.role == Role::Release => false,
        Some(class) => class == "Device" && export.params.iter().all(|param| !param.is_list()),
        None => is_plain,
    }
}

pub fn emit(model: &Model) -> String {
    let exports: Vec<_> = model.exports.iter().filter(|export| has(export)).collect();
    let functions: Vec<_> = exports.iter().map(|export| function(export)).collect();
    let methods = |of_device: bool, indent: &str| {
        let chosen = exports.iter().filter(|export| export.class.is_some() == of_device);
        // This one is Device.new.
        let chosen = chosen.filter(|export| export.short_name != "device");
        chosen.map(|export| method(model, export, indent)).collect::<Vec<_>>().join("\n")
    };
    let constants: String =
        model.classes.iter().filter(|class| wraps(class)).map(|class| constants(model, class, "        ")).collect();
    format!(
        "module OpenCV\n  module Rbind\n{}  end\n\n  module Cv\n    module Ocl\n{}\n      \
         class Device\n{constants}\n{}      end\n    end\n  end\nend\n",
        functions.join("\n"),
        methods(false, "      "),
        methods(true, "        "),
    )
}

fn function(export: &Export) -> String {
    let inputs: Vec<_> = export.params.iter().filter(|param| param.passing != Passing::Out).collect();
    let names: Vec<_> = inputs.iter().map(|param| variable(&param.name)).collect();
    let checked = inputs.iter().zip(&names).map(|(param, name)| match param.ty {
        Type::Handle(_) => format!("Cv::Ocl::Device.checked({name})"),
        Type::Text => format!("Std::String.checked({name})"),
        _ => name.clone(),
    });
    let mut body = call("      ", &format!("GpuCV::Native.{}", export.name), &checked.collect::<Vec<_>>());
    if export.result().is_some_and(|result| result.ty == Type::Text) {
        body = format!("      Std::String.returned({})\n", body.trim());
    }
    format!("{}{body}    end\n", call("    ", &format!("def self.{}", export.name), &names))
}

/// OpenCV keeps the capital of the methods that start with `OpenCL`.
fn cpp_name(export: &Export) -> String {
    let (first, rest) = export.method.split_at(1);
    if export.method.starts_with("OpenCL") { export.method.clone() } else { first.to_lowercase() + rest }
}

fn method(model: &Model, export: &Export, indent: &str) -> String {
    let (name, alias, is_own) = (&export.short_name, cpp_name(export), export.role == Role::Method);
    let declared: Vec<_> = export.arguments().map(|param| variable(&param.name)).collect();
    let arguments: Vec<_> = is_own.then(|| "self".into()).into_iter().chain(declared.iter().cloned()).collect();
    let mut text = comment(&export.doc.readable(), &format!("{indent}# "));
    text.extend(export.result().map(|result| format!("{indent}# @return [{}]\n", yard_type(model, result, true))));
    text += &call(indent, &format!("def {}{name}", if is_own { "" } else { "self." }), &declared);
    text += &call(&format!("{indent}  "), &format!("Rbind.{}", export.name), &arguments);
    text += &format!("{indent}end\n");
    match (alias == *name, is_own) {
        (true, _) => text,
        (_, true) => text + &format!("{indent}alias {alias} {name}\n"),
        _ => text + &format!("{indent}singleton_class.alias_method :{alias}, :{name}\n"),
    }
}
