//! Ruby's names and layout.

use crate::Model;
use crate::model::{Class, Family, Member, Type};

const KEYWORDS: &str = "alias and begin break case class def do else elsif end ensure false for if in module next nil \
    not or redo rescue retry return self super then true undef unless until when while yield";

/// A name that can be a parameter's.
pub fn variable(name: &str) -> String {
    if KEYWORDS.split(' ').any(|word| word == name) { format!("{name}_") } else { name.into() }
}

pub fn symbol(member: &Member) -> String {
    format!(":{}", member.shouted().to_lowercase())
}

/// The name of a class inside its module. `Array` would hide Ruby's own.
pub fn class_name(class: &Class) -> &str {
    match &*class.name {
        "Array" => "Image",
        "Umat" => "UMat",
        "Image2d" => "Image2D",
        name => name,
    }
}

/// The full name of the class of a handle type.
pub fn handle_class(model: &Model, handle: &str) -> String {
    let class = model.classes.iter().find(|class| class.handle == handle && class.base.is_none());
    let class = class.expect("every handle type has a class");
    format!("{}::{}", if class.family == Family::Ocl { "OpenCV::Cv::Ocl" } else { "GpuCV" }, class_name(class))
}

/// Structs for which Ruby's own arrays and ranges stand.
pub fn is_builtin(name: &str) -> bool {
    matches!(name, "Scalar" | "Range")
}

/// What the marshaller calls a type.
pub fn token(model: &Model, ty: &Type) -> String {
    match ty {
        Type::Number(number) => format!(":{number:?}").to_lowercase(),
        Type::Bool => ":bool".into(),
        Type::Text => ":text".into(),
        Type::Pointer => ":pointer".into(),
        Type::Struct(name) if is_builtin(name) => format!(":{}", name.to_lowercase()),
        Type::Enum(name) | Type::Struct(name) => format!("GpuCV::{name}"),
        Type::Handle(name) => handle_class(model, name),
    }
}

/// `head` and the items in parentheses: on one line if that fits, or else each on its own.
pub fn call(indent: &str, head: &str, items: &[String]) -> String {
    let line = format!("{indent}{head}({})\n", items.join(", "));
    if items.is_empty() {
        format!("{indent}{head}\n")
    } else if line.len() <= 121 {
        line
    } else {
        let items: Vec<_> = items.iter().map(|item| format!("{indent}  {item}")).collect();
        format!("{indent}{head}(\n{}\n{indent})\n", items.join(",\n"))
    }
}
