//! The layouts and signatures from which `GpuCV::Native` makes a checked function for each export.

use super::syntax::{call, is_builtin, token, variable};
use crate::Model;
use crate::model::{Export, Passing, Role, Struct, Type};

pub fn emit(model: &Model) -> String {
    let layouts = model.structs.iter().filter(|item| !is_builtin(&item.name)).map(|item| layout(model, item));
    let lines: String = layouts.chain(model.exports.iter().map(|export| signature(model, export))).collect();
    format!("module GpuCV\n  module Native\n{lines}  end\nend\n")
}

fn layout(model: &Model, item: &Struct) -> String {
    let fields = item.fields.iter().map(|field| {
        let length = field.length.map(|length| format!(", {length}")).unwrap_or_default();
        format!("[{}, {}{length}]", field.offset, token(model, &field.ty))
    });
    let items: Vec<_> = [format!("GpuCV::{}", item.name), item.size.to_string()].into_iter().chain(fields).collect();
    call("    ", "record", &items)
}

/// A call without a stream waits for its work, and one with a stream may compile a kernel.
fn may_wait(export: &Export) -> bool {
    export.waits || export.arguments().any(|param| param.ty == Type::Handle("Stream".into()))
}

fn signature(model: &Model, export: &Export) -> String {
    let mut items = vec![format!(":{}", export.name)];
    if export.role == Role::Release {
        return call("    ", "release", &items);
    } else if export.infallible.is_some() {
        return call("    ", "infallible", &items);
    }
    for param in &export.params {
        let is_made = export.role == Role::Constructor && param.is_result();
        let token = if is_made { ":u64".into() } else { token(model, &param.ty) };
        let passed = match param.passing {
            Passing::Value => token,
            Passing::Reference => format!("[:reference, {token}]"),
            Passing::Out => format!("[:out, {token}]"),
            Passing::List => format!("[:list, {token}]"),
            Passing::OutList => format!("[:out_list, {token}]"),
        };
        items.push(format!("{}: {passed}", variable(&param.name)));
    }
    call("    ", if may_wait(export) { "waiting" } else { "export" }, &items)
}
