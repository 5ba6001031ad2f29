//! What the tests need to know of the interface. These files stay in the scratch folder.

use crate::c::{constants, type_name};
use crate::model::{Export, Number, Param, Passing, Role, Type, Value};
use crate::{GeneratedFile, Model};

pub fn emit(model: &Model) -> Vec<GeneratedFile> {
    let rows: String = model.exports.iter().filter_map(|export| sweep_row(model, export)).collect();
    vec![GeneratedFile::new("interface.txt", listing(model)), GeneratedFile::new("exports.rs", format!("&[\n{rows}]"))]
}

fn declaration(param: &Param) -> String {
    let (ty, name) = (type_name(&param.ty, param.changed), &param.name);
    match param.passing {
        Passing::Value => format!("{ty} {name}"),
        Passing::Reference => format!("{ty} const* {name}"),
        Passing::Out => format!("{ty}* {name}"),
        Passing::List => format!("{ty} const* {name}, size_t {name}_len"),
        Passing::OutList => format!("{ty}* {name}, size_t {name}_len"),
    }
}

/// One line for each fact that a compiled program relies on, so that a compatible change only adds lines.
fn listing(model: &Model) -> String {
    let mut lines = Vec::new();
    for export in &model.exports {
        let params: Vec<_> = export.params.iter().map(declaration).collect();
        let returned = export.infallible.as_ref().map_or("GpucvStatus".into(), |ty| type_name(ty, false));
        lines.push(format!("function {}({}) -> {returned}\n", export.name, params.join(", ")));
    }
    for it in &model.structs {
        lines.push(format!("struct Gpucv{}: {} bytes, aligned to {}\n", it.name, it.size, it.align));
        lines.extend(it.fields.iter().map(|field| {
            let (ty, length) = (type_name(&field.ty, true), field.length.map(|n| format!("[{n}]")).unwrap_or_default());
            format!("struct Gpucv{}.{}: {ty}{length} at {}\n", it.name, field.name, field.offset)
        }));
    }
    for it in &model.enums {
        lines.extend(
            it.members.iter().map(|member| format!("value {} = {}\n", constants::c_name(it, member), member.value)),
        );
    }
    lines.extend(model.constants.iter().map(|it| format!("value {} = {}\n", it.name, it.value)));
    lines.sort();
    lines.dedup();
    lines.concat()
}

/// The `Kind` of `tests/sweep/exports.rs`.
fn sweep_kind(model: &Model, param: &Param) -> String {
    let changed = param.changed;
    match (&param.ty, param.passing) {
        (Type::Handle(name), Passing::Value) => format!("Handle {{ ty: {name:?}, changed: {changed} }}"),
        (Type::Handle(name), Passing::Out) => format!("NewHandle({name:?})"),
        (Type::Handle(name), Passing::List) if name == "Array" => "Arrays".into(),
        (_, Passing::Out) => "Out".into(),
        (Type::Number(number), Passing::List) => format!("Numbers(Number::{number:?})"),
        (ty, Passing::List | Passing::OutList) => format!("List {{ element_bytes: {} }}", model.layout(ty).0),
        (Type::Struct(name), passing) => {
            let fields = model.structure(name).fields.iter().flat_map(|field| {
                let number = if let Type::Number(number) = field.ty { number } else { Number::I32 };
                vec![format!("Number::{number:?}"); field.length.unwrap_or(1)]
            });
            let (fields, by_value) = (fields.collect::<Vec<_>>().join(", "), passing == Passing::Value);
            format!("Struct {{ fields: &[{fields}], by_value: {by_value} }}")
        }
        (Type::Number(number), _) => format!("Number(Number::{number:?})"),
        (Type::Enum(name), _) => {
            format!("Enum(&{:?})", model.enumeration(name).members.iter().map(|it| it.value).collect::<Vec<_>>())
        }
        (ty @ (Type::Bool | Type::Text | Type::Pointer), _) => format!("{ty:?}"),
        (Type::Handle(_), Passing::Reference) => unreachable!("only structs come by reference"),
    }
}

/// The `Export` of `tests/sweep/exports.rs`, if it has parameters.
fn sweep_row(model: &Model, export: &Export) -> Option<String> {
    let params = export.params.iter().map(|param| {
        let default = match (&param.default, &param.ty) {
            _ if param.nullable => Some(0.0),
            (Some(Value::Number(number)), _) => Some(*number),
            (Some(Value::Member(member)), Type::Enum(name)) => {
                model.enumeration(name).member(member).map(|member| member.value.into())
            }
            _ => None,
        };
        // Where classes share a handle type, a method takes only an object of its own class.
        let class = model.class_of(export).filter(|class| class.base.is_some() && export.role == Role::Method);
        let class = class.filter(|class| param.ty == Type::Handle(class.handle.clone()) && class.handle != "Array");
        let constructor = class.and_then(|class| model.members(class).find(|it| it.role == Role::Constructor));
        let (name, kind, made_by) = (&param.name, sweep_kind(model, param), constructor.map(|it| &it.name));
        format!("Param {{ name: {name:?}, kind: Kind::{kind}, default: {default:?}, made_by: {made_by:?} }}")
    });
    let slots = export.params.len() + export.params.iter().filter(|param| param.is_list()).count();
    let arguments: Vec<_> = (0..slots).map(|slot| format!("cast(slots[{slot}])")).collect();
    let (name, module) = (&export.name, export.module.replace('/', "::"));
    let call = format!("|slots| unsafe {{ gpucv::ffi::{module}::{name}({}) }}", arguments.join(", "));
    let params = params.collect::<Vec<_>>().join(", ");
    (slots > 0).then(|| format!("Export {{ name: {name:?}, params: &[{params}], call: {call} }},\n"))
}
