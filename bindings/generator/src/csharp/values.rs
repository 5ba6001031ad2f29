//! Enums, and the structs that have no handwritten type.

use heck::ToUpperCamelCase;

use super::Tree;
use super::names::{FLAG_ENUMS, enum_namespace, enum_tree, is_generated_struct, type_name, value_type};
use super::text::documentation;
use crate::model::{Enum, Field, Member, Model, Struct};

pub fn emit(model: &Model, tree: Tree) -> String {
    let enums = model.enums.iter().filter(|item| enum_tree(&item.name) == tree).map(enumeration);
    let structs = model.structs.iter().filter(|item| tree == Tree::Shared && is_generated_struct(model, &item.name));
    let items: Vec<_> = enums.chain(structs.map(|item| structure(model, item))).collect();
    let head = "// Aliases, and codes whose names say all, have no comment.\n#pragma warning disable CS1591\n";
    format!("{head}\n{}", items.join("\n"))
}

fn enumeration(item: &Enum) -> String {
    let namespace = enum_namespace(&item.name);
    let name = type_name(&item.name);
    let class = name.split_once('.').map(|(class, _)| class);
    let indent = if class.is_some() { "        " } else { "    " };
    let inner = format!("{indent}    ");
    let flags = if FLAG_ENUMS.contains(&item.name.as_str()) { format!("{indent}[System.Flags]\n") } else { "".into() };
    let access = if ["ArrayKind", "Status"].contains(&item.name.as_str()) { "internal" } else { "public" };
    let member =
        |member: &Member| format!("{}{inner}{} = {},\n", documentation(&member.doc, &inner), member.name, member.value);
    let (doc, members) = (documentation(&item.doc, indent), item.members.iter().map(member).collect::<String>());
    let mut text = format!("{doc}{flags}{indent}{access} enum {}\n{indent}{{\n{members}{indent}}}\n", item.name);
    if let Some(class) = class {
        text = format!("    public partial class {class}\n    {{\n{text}    }}\n");
    }
    format!("namespace {namespace}\n{{\n{text}}}\n")
}

fn structure(model: &Model, item: &Struct) -> String {
    let field = |field: &Field| {
        let (ty, name) = (value_type(model, &field.ty), field.name.to_upper_camel_case());
        format!("{}        public {ty} {name};\n", documentation(&field.doc, "        "))
    };
    let (doc, fields) = (documentation(&item.doc, "    "), item.fields.iter().map(field).collect::<String>());
    format!("namespace GpuCV\n{{\n{doc}    public record struct {}\n    {{\n{fields}    }}\n}}\n", item.name)
}
