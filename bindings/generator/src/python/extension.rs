//! The C extension's function for each export, over the helpers of `bindings/python/native/call.h`.
//!
//! It takes the export's inputs by position, and a class for each new handle. It returns the result and the outputs.

use super::forms::{TUPLES, result_type, tuple_type};
use super::names::{function_name, handle_class, is_handwritten, keyword};
use super::syntax::call;
use crate::NOTICE;
use crate::c::type_name;
use crate::model::{Export, Model, Number, Param, Passing, Role, Struct, Type};

pub fn is_array(param: &Param) -> bool {
    matches!(&param.ty, Type::Handle(handle) if handle == "Array") && param.passing != Passing::Out
}

/// The parameters for which the extension's function takes an argument.
pub fn arguments(export: &Export) -> Vec<&Param> {
    let takes_one = |param: &&Param| param.passing != Passing::Out || matches!(param.ty, Type::Handle(_));
    export.params.iter().filter(takes_one).collect()
}

/// The parameters that it returns.
pub fn results(export: &Export) -> Vec<&Param> {
    let is_written =
        |param: &&Param| matches!(param.passing, Passing::Out | Passing::OutList) || is_array(param) && param.changed;
    let mut written: Vec<_> = export.params.iter().filter(is_written).collect();
    written.sort_by_key(|param| !param.is_result());
    written
}

/// A handle is released when its Python object goes, so no function does that.
fn callable(model: &Model) -> impl Iterator<Item = &Export> {
    model.exports.iter().filter(|export| export.role != Role::Release)
}

/// The C value of the Python object `object`, which is called `name` in errors.
fn taken(ty: &Type, object: &str, name: &str) -> String {
    let function = match ty {
        Type::Number(Number::F32) => "(float)take_real".into(),
        Type::Number(Number::F64) => "take_real".into(),
        Type::Enum(name) if name == "DepthType" => "take_depth".into(),
        Type::Number(Number::I32) | Type::Enum(_) => "take_int".into(),
        Type::Number(number) => {
            let (bits, is_signed) = (number.bytes() * 8, format!("{number:?}").starts_with('I'));
            let limits = match (is_signed, bits) {
                (true, _) => format!("INT{bits}_MIN, INT{bits}_MAX"),
                (false, 64) => "0, INT64_MAX".into(),
                (false, _) => format!("0, UINT{bits}_MAX"),
            };
            return format!("({})take_integer(call, {object}, {name}, {limits})", type_name(ty, true));
        }
        Type::Bool => "take_bool".into(),
        Type::Text => "take_text".into(),
        Type::Pointer => "take_pointer".into(),
        Type::Struct(name) if name == "Scalar" => "take_scalar".into(),
        Type::Struct(name) => format!("take_{name}"),
        Type::Handle(handle) => return format!("take_handle(call, {object}, {name}, &KIND_{handle})"),
    };
    format!("{function}(call, {object}, {name})")
}

/// A new Python object for the C value `value`.
fn given(ty: &Type, value: &str) -> String {
    match ty {
        Type::Number(number) if number.is_float() => format!("PyFloat_FromDouble({value})"),
        Type::Number(Number::U64 | Number::Usize) => format!("PyLong_FromUnsignedLongLong({value})"),
        Type::Number(_) | Type::Enum(_) => format!("PyLong_FromLongLong({value})"),
        Type::Bool => format!("PyBool_FromLong({value})"),
        Type::Text => format!("text_object({value})"),
        Type::Pointer => format!("PyLong_FromVoidPtr((void *){value})"),
        Type::Struct(name) => format!("object_of_{name}(&{value})"),
        Type::Handle(_) => unreachable!("a new handle needs a class"),
    }
}

/// Each number of a struct, with its type and the way to it.
fn elements(structure: &Struct) -> Vec<(&Type, String)> {
    let paths = structure.fields.iter().flat_map(|field| match field.length {
        Some(length) => (0..length).map(|index| (&field.ty, format!("{}[{index}]", field.name))).collect(),
        None => vec![(&field.ty, field.name.clone())],
    });
    paths.collect()
}

/// Reads a struct from a sequence of its numbers.
fn struct_taker(structure: &Struct) -> String {
    let (name, elements) = (&structure.name, elements(structure));
    let lines = elements.iter().enumerate().map(|(index, (ty, path))| {
        format!("    value.{path} = {};\n", taken(ty, &format!("PyTuple_GetItem(items, {index})"), "name"))
    });
    // cv2 takes None for a size of zero.
    let none = if name == "Size" { "    if (object == Py_None) return value;\n" } else { "" };
    format!(
        "static Gpucv{name} take_{name}(Call *call, PyObject *object, const char *name) {{\n    \
         Gpucv{name} value;\n    memset(&value, 0, sizeof value);\n{none}    \
         PyObject *items = take_fields(call, object, name, {});\n    if (!items) return value;\n{}    return value;\n}}\n",
        elements.len(),
        lines.collect::<String>()
    )
}

fn struct_giver(structure: &Struct) -> String {
    let tuple = |items: Vec<String>| format!("Py_BuildValue(\"({})\", {})", "N".repeat(items.len()), items.join(", "));
    let name = &structure.name;
    let object = if TUPLES.contains(&name.as_str()) {
        tuple(elements(structure).iter().map(|(ty, path)| given(ty, &format!("value->{path}"))).collect())
    } else {
        let entries = structure.fields.iter().map(|field| {
            let at = |index: &str| given(&field.ty, &format!("value->{}{index}", field.name));
            let all = |length| tuple((0..length).map(|index| at(&format!("[{index}]"))).collect());
            format!(",\n        \"{}\", {}", field.name, field.length.map_or_else(|| at(""), all))
        });
        format!("Py_BuildValue(\"{{{}}}\"{})", "sN".repeat(structure.fields.len()), entries.collect::<String>())
    };
    format!("static PyObject *object_of_{name}(const Gpucv{name} *value) {{\n    return {object};\n}}\n")
}

/// The statements that turn an argument into the local variable `name_`, and their place among the others.
///
/// The stream comes first, since borrowed arrays are ordered on it. Outputs come last, since they follow the inputs.
fn taking(export: &Export, param: &Param, index: usize) -> (u8, String) {
    let (local, object) = (format!("{}_", param.name), format!("args[{index}]"));
    let (ty, name) = (type_name(&param.ty, param.changed), format!("\"{}\"", keyword(export, param)));
    let flags = [
        (param.nullable && (!param.changed || param.records.is_some()), "NULLABLE"),
        (export.module == "arithmetic" && !param.changed && param.name != "mask", "OPERAND"),
        (param.name == "m", "MATRIX"),
        (param.changed, "OUTPUT"),
    ];
    let flags: Vec<_> = flags.iter().filter(|flag| flag.0).map(|flag| flag.1).collect();
    let flags = if flags.is_empty() { "0".into() } else { flags.join(" | ") };
    let length = format!("size_t {local}len = 0;\n    ");
    let room = format!("{ty} *{local} = take_room(call, {local}len, sizeof *{local});");
    let is_own = index == 0 && export.role == Role::Method;
    let text = match (&param.ty, param.passing) {
        (_, Passing::Out) => format!("take_class(call, {object});"),
        (Type::Handle(handle), _) if handle == "Stream" && !is_own => {
            return (0, format!("{ty} {local} = take_stream(call, {object});"));
        }
        (_, Passing::Value) if is_array(param) => {
            format!("Handle *{local} = take_array(call, {object}, {name}, {flags});")
        }
        (_, Passing::List) if is_array(param) => {
            format!("Arrays {local} = take_arrays(call, {object}, {name}, {flags});")
        }
        (Type::Number(Number::U8), Passing::List) => {
            format!("{length}const uint8_t *{local} = take_bytes(call, {object}, {name}, &{local}len);")
        }
        (element, Passing::List) => format!(
            "{length}PyObject *{local}items = take_items(call, {object}, {name}, &{local}len);\n    {room}\n    \
             for (size_t i = 0; !call->failed && i < {local}len; i++) {local}[i] = {};",
            taken(element, &format!("PyTuple_GetItem({local}items, (Py_ssize_t)i)"), &name)
        ),
        (_, Passing::OutList) => {
            format!("size_t {local}len = {};\n    {room}", taken(&Type::Number(Number::U32), &object, &name))
        }
        (Type::Handle(_) | Type::Text, _) if param.nullable => {
            format!("{ty} {local} = {object} == Py_None ? NULL : {};", taken(&param.ty, &object, &name))
        }
        (other, _) => format!("{ty} {local} = {};", taken(other, &object, &name)),
    };
    (1 + u8::from(is_array(param) && param.changed), text)
}

fn passed(param: &Param) -> String {
    let local = format!("{}_", param.name);
    match param.passing {
        Passing::Value if is_array(param) => format!("array_of({local})"),
        Passing::Value => local,
        Passing::Reference | Passing::Out => format!("&{local}"),
        Passing::List if is_array(param) => {
            format!("({} const *){local}.handles, {local}.count", type_name(&param.ty, param.changed))
        }
        Passing::List | Passing::OutList => format!("{local}, {local}len"),
    }
}

/// The statement that adds a parameter to the results.
fn giving(export: &Export, param: &Param) -> String {
    let local = format!("{}_", param.name);
    let object = format!("args[{}]", arguments(export).iter().position(|it| it.name == param.name).unwrap_or(0));
    let name = keyword(export, param);
    match (&param.ty, param.passing) {
        (_, Passing::List) => format!("give_arrays(call, &{local}, \"{name}\");"),
        (_, Passing::Value) => format!("give_array(call, {local}, {object}, \"{name}\");"),
        (Type::Handle(handle), _) => format!("give(call, new_handle({object}, &KIND_{handle}, {local}));"),
        (Type::Number(Number::U8), Passing::OutList) => {
            format!("give(call, PyBytes_FromStringAndSize((char *){local}, (Py_ssize_t){local}len));")
        }
        (ty, Passing::OutList) => format!(
            "PyObject *{local}items = give(call, PyTuple_New((Py_ssize_t){local}len));\n    \
             for (size_t i = 0; !call->failed && i < {local}len; i++) put(call, {local}items, i, {});",
            given(ty, &format!("{local}[i]"))
        ),
        (ty, _) => format!("give(call, {});", given(ty, &local)),
    }
}

fn function(model: &Model, export: &Export) -> String {
    let (name, arguments) = (&export.name, arguments(export));
    let renamed = arguments.iter().filter(|param| keyword(export, param) != param.name);
    let renames: Vec<_> = renamed.map(|param| format!("{}={}", param.name, keyword(export, param))).collect();
    let label = if is_handwritten(model, export) { String::new() } else { function_name(model, export) };
    let mut takings: Vec<_> = arguments.iter().enumerate().map(|(index, it)| taking(export, it, index)).collect();
    takings.sort_by_key(|taking| taking.0);
    let outs = export.outputs().map(|param| format!("{} {}_;", type_name(&param.ty, true), param.name));
    let invocation = format!("{name}({})", export.params.iter().map(passed).collect::<Vec<_>>().join(", "));
    let run = match &export.infallible {
        Some(ty) => format!("give(call, {});", given(ty, &invocation)),
        None => format!("RUN({invocation});"),
    };
    let lines = [format!("BEGIN({}, \"{label}\", \"{}\");", arguments.len(), renames.join(" "))]
        .into_iter()
        .chain(takings.into_iter().map(|taking| taking.1))
        .chain(outs)
        .chain([run])
        .chain(results(export).into_iter().map(|param| giving(export, param)));
    let body: String = lines.map(|line| format!("    {line}\n")).collect();
    format!("FUNCTION({name}) {{\n{body}    return end(call);\n}}\n")
}

pub fn source(model: &Model) -> String {
    let kinds = model.handles.iter().map(|handle| {
        let (name, release, class) = (&handle.name, &handle.release, handle_class(model, &handle.name));
        format!(
            "static void release_{name}(void *handle) {{ {release}(handle); }}\n\
             const Kind KIND_{name} = {{\"{class}\", release_{name}}};\n"
        )
    });
    let is_used = |structure: &Struct, as_result: bool| {
        let mut params = model.exports.iter().flat_map(|export| &export.params);
        let is_result = |param: &Param| matches!(param.passing, Passing::Out | Passing::OutList);
        params.any(|param| param.ty == Type::Struct(structure.name.clone()) && is_result(param) == as_result)
    };
    let takers = model.structs.iter().filter(|it| it.name != "Scalar" && is_used(it, false)).map(struct_taker);
    let givers = model.structs.iter().filter(|it| is_used(it, true)).map(struct_giver);
    let functions = callable(model).map(|export| function(model, export));
    let rows: String = callable(model).map(|export| format!("    ENTRY({}),\n", export.name)).collect();
    let parts: Vec<_> = kinds.chain(takers).chain(givers).chain(functions).collect();
    format!(
        "/* {NOTICE} */\n\n#include \"call.h\"\n\n{}\nPyMethodDef EXPORTS[] = {{\n{rows}    {{NULL, NULL, 0, NULL}},\n}};\n",
        parts.join("\n")
    )
}

/// The functions' types, for the binding's own code.
pub fn stub(model: &Model) -> String {
    let declare = |export: &Export| {
        let argument = |param: &&Param| match param.passing {
            Passing::Out => format!("{}: type[_Made]", param.name),
            _ => format!("{}_: object", param.name),
        };
        let mut params: Vec<_> = arguments(export).iter().map(argument).collect();
        params.extend((!params.is_empty()).then(|| "/".into()));
        let result = |param: &Param| match (&param.ty, param.passing) {
            (Type::Handle(_), Passing::Out) => "_Made".into(),
            (ty, Passing::Out) => result_type(model, ty),
            _ => "Any".into(),
        };
        let infallible = export.infallible.iter().map(|ty| result_type(model, ty));
        let types: Vec<_> = infallible.chain(results(export).into_iter().map(result)).collect();
        call("", &format!("def {}", export.name), &params, &format!(" -> {}: ...", tuple_type(&types)))
    };
    let functions: String = callable(model).map(declare).collect();
    format!("\nfrom typing import Any, TypeVar\n\n_Made = TypeVar(\"_Made\")\n\n{functions}")
}
