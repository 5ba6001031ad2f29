//! The constants, choices and structs that the host shares with a kernel file.

use heck::ToUpperCamelCase;

use super::{Field, identifier, lifetime, module, struct_of};
use crate::file::{File, MacroType};
use crate::signature::{Parameter, Signature, Struct, Variable};
use crate::tree::Tree;
use crate::{Result, regex};

/// Rust's name for a kernel's type of number.
pub fn number_type(name: &str) -> Option<&'static str> {
    Some(match name {
        "int" | "s32" => "i32",
        "uint" | "u32" => "u32",
        "float" | "f32" => "f32",
        "f64" => "f64",
        "u8" => "u8",
        "u64" => "u64",
        "s64" => "i64",
        _ => return None,
    })
}

/// Whether a type's name is a macro, so that its width is known only at run time.
pub fn is_macro(type_name: &str) -> bool {
    regex!(r"^[A-Z][A-Z0-9_]*$").is_match(type_name)
}

fn fields(it: &Struct) -> Result<&[Variable]> {
    it.fields.as_deref().ok_or_else(|| format!("the host cannot have the struct {}, which is not all numbers", it.name))
}

/// The macro that is the type of all of a struct's fields, or none if they have fixed types.
pub fn element_macro(it: &Struct) -> Result<Option<&str>> {
    let fields = fields(it)?;
    let Some(first) = fields.iter().find(|field| is_macro(&field.type_name)) else { return Ok(None) };
    if fields.iter().any(|field| field.type_name != first.type_name) {
        return Err(format!("the struct {} mixes the type {} with others", it.name, first.type_name));
    }
    Ok(Some(&first.type_name))
}

/// The Rust type of a parameter or a field in `file`. The host gives a macro's type as `f64`, and encodes it later.
pub fn rust_type(tree: &Tree, file: &File, variable: &Variable) -> Result<String> {
    let name = &variable.type_name;
    let element = match (number_type(name), tree.struct_named(file, name)) {
        (Some(number), _) => number.into(),
        (None, Some((owner, it))) => format!("{}::{name}{}", module(owner), lifetime(&struct_fields(tree, owner, it)?)),
        (None, None) if is_macro(name) => "f64".into(),
        (None, None) => return Err(format!("{} has the unknown type {name}", variable.name)),
    };
    Ok(match &variable.length {
        None => element,
        Some(length) if is_macro(length) => format!("&'a [{element}]"),
        Some(length) => format!("[{element}; {length}]"),
    })
}

fn struct_fields(tree: &Tree, file: &File, it: &Struct) -> Result<Vec<Field>> {
    fields(it)?.iter().map(|field| Ok(Field::new(&field.name, rust_type(tree, file, field)?))).collect()
}

fn struct_item(tree: &Tree, file: &File, it: &Struct) -> Result<String> {
    let own = struct_fields(tree, file, it)?;
    if element_macro(it)?.is_none() {
        // `Pod` refuses padding, where the two compilers could disagree.
        let derives = "#[repr(C)] #[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]";
        return Ok(struct_of(derives, &it.name, &own));
    }
    let slice = |field: &Variable| match field.length {
        Some(_) => format!("&self.{}[..], ", identifier(&field.name)),
        None => format!("std::slice::from_ref(&self.{}), ", identifier(&field.name)),
    };
    let (slices, lifetime) = (String::from_iter(fields(it)?.iter().map(slice)), lifetime(&own));
    Ok(struct_of("#[derive(Clone, Copy)]", &it.name, &own)
        + &format!(
            "impl{lifetime} {}{lifetime} {{\n\
             pub(in crate::plan) fn numbers(&self, depth: Depth) -> Numbers {{ Numbers::joined(depth, &[{slices}]) }}\n}}\n",
            it.name
        ))
}

/// Whether some kernel takes the struct as a parameter.
fn is_parameter(tree: &Tree, it: &Struct) -> bool {
    fn takes(tree: &Tree, file: &File, parameters: &[Parameter], it: &Struct) -> bool {
        parameters.iter().any(|parameter| match parameter {
            Parameter::Value(value) if value.type_name == it.name => {
                tree.struct_named(file, &it.name).is_some_and(|(_, found)| std::ptr::eq(found, it))
            }
            Parameter::Optional(_, group) => takes(tree, file, group, it),
            _ => false,
        })
    }
    tree.files.iter().any(|file| matches!(&file.signature, Some(Signature::Kernel(all)) if takes(tree, file, all, it)))
}

fn choice(file: &File, prefix: &str) -> String {
    let members =
        file.choices(prefix).into_iter().map(|(name, value)| format!("{} = {value}, ", name.to_upper_camel_case()));
    let derives = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]";
    format!("{derives} pub enum {} {{ {} }}\n", prefix.to_upper_camel_case(), String::from_iter(members))
}

pub fn items(tree: &Tree, file: &File) -> Result<String> {
    let mut items = Vec::new();
    for name in file.shared.iter().filter(|name| !file.structs.iter().any(|it| it.name == **name)) {
        let found = file.defines.iter().find(|(defined, _)| defined == name);
        let (_, body) = found.ok_or_else(|| format!("it has no constant or struct {name} to share"))?;
        items.push(format!("pub const {name}: usize = {body};\n"));
    }
    for declared in &file.macros {
        if let MacroType::Choice(prefix) = &declared.kind {
            items.push(choice(file, prefix));
        }
    }
    items.dedup();
    for it in file.structs.iter().filter(|it| file.shared.contains(&it.name) || is_parameter(tree, it)) {
        items.push(struct_item(tree, file, it)?);
    }
    Ok(items.concat())
}
