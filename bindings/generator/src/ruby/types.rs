//! Enums as modules of constants, and structs.

use super::syntax::{call, is_builtin};
use crate::Model;
use crate::model::{Enum, Struct, comment};

pub fn emit(model: &Model) -> String {
    let structs = model.structs.iter().filter(|item| !is_builtin(&item.name)).map(structure);
    let items: Vec<_> = model.enums.iter().map(enumeration).chain(structs).collect();
    format!("module GpuCV\n{}end\n", items.join("\n"))
}

fn enumeration(item: &Enum) -> String {
    let mut text = format!("{}  module {}\n    extend Enum\n\n", comment(&item.doc.readable(), "  # "), item.name);
    for member in &item.members {
        text += &format!("{}    {} = {}\n", comment(&member.doc.readable(), "    # "), member.shouted(), member.value);
    }
    text + "  end\n"
}

fn structure(item: &Struct) -> String {
    let mut text = comment(&item.doc.readable(), "  # ");
    for field in &item.fields {
        text += &format!("  # @!attribute {}\n{}", field.name, comment(&field.doc.readable(), "  #   "));
    }
    let fields: Vec<_> = item.fields.iter().map(|field| format!(":{}", field.name)).collect();
    text + &call("  ", &format!("{} = Struct.new", item.name), &fields)
}
