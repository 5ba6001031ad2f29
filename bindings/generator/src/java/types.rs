//! Enums, structs as records, and the code that lays structs out as bytes.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use super::syntax::{html, identifier, javadoc, listed, literal, primitive, value_type};
use super::{INTERNAL, PUBLIC, file};
use crate::model::{Enum, Field, Struct, Type};
use crate::{GeneratedFile, Model};

pub fn emit(model: &Model) -> Vec<GeneratedFile> {
    let codecs: String = model.structs.iter().map(|structure| codec(model, structure)).collect();
    let codecs =
        format!("/** Structs as bytes. */\nfinal class Structs {{\n    private Structs() {{\n    }}\n{codecs}}}\n");
    let enums = model.enums.iter().map(|item| file(PUBLIC, &item.name, &enumeration(item)));
    let records = model.structs.iter().map(|item| file(PUBLIC, &item.name, &record(model, item)));
    enums.chain(records).chain([file(INTERNAL, "Structs", &codecs)]).collect()
}

fn enumeration(item: &Enum) -> String {
    let name = &item.name;
    let mut constants = String::new();
    for member in &item.members {
        let first = item.members.iter().find(|first| first.value == member.value).unwrap_or(member);
        let (shouted, value) = (member.shouted(), member.value);
        let made =
            if first.name == member.name { format!("new {name}(\"{shouted}\", {value})") } else { first.shouted() };
        constants += &javadoc(&member.doc.readable(), &[], "    ");
        constants +=
            &listed(&format!("    public static final {name} {shouted} = "), &[made], ";").replace(" \n", "\n");
    }
    let all: Vec<_> = item.members.iter().map(|member| member.shouted()).collect();
    let all = listed(&format!("    private static final {name}[] ALL_NAMED = {{"), &all, "};");
    let doc = javadoc(&item.doc.readable(), &[], "");
    format!(
        "{doc}public final class {name} extends Enumeration {{
{constants}
{all}    private static final long serialVersionUID = 1;

    private {name}(String name, int value) {{
        super(name, value);
    }}

    /** The one with this number. */
    public static {name} of(int value) {{
        return named(ALL_NAMED, new {name}(null, value));
    }}

    /** This with a flag added. */
    public {name} or({name} flag) {{
        return of(value() | flag.value());
    }}
}}
"
    )
}

/// A record's component: a field, or one element of a field that is an array.
pub struct Component<'a> {
    pub field: &'a Field,
    name: String,
    offset: usize,
}

pub fn components<'a>(model: &Model, structure: &'a Struct) -> Vec<Component<'a>> {
    let of_field = |field: &'a Field| {
        let (name, size) = (field.name.to_lower_camel_case(), model.layout(&field.ty).0);
        (0..field.length.unwrap_or(1)).map(move |index| {
            let numbered = format!("{}{index}", name.strip_suffix('s').unwrap_or(&name));
            let name = if field.length.is_some() { numbered } else { identifier(&name) };
            Component { field, name, offset: field.offset + index * size }
        })
    };
    structure.fields.iter().flat_map(of_field).collect()
}

fn record(model: &Model, structure: &Struct) -> String {
    let (name, parts) = (&structure.name, components(model, structure));
    let described = parts.iter().filter(|part| !part.field.doc.summary().is_empty());
    let tags: Vec<_> =
        described.map(|part| format!("@param {} {}", part.name, html(part.field.doc.summary()))).collect();
    let declared: Vec<_> = parts.iter().map(|part| format!("{} {}", value_type(&part.field.ty), part.name)).collect();

    let mut members = Vec::new();
    if let [Field { ty: ty @ Type::Number(_), length: Some(length), .. }] = &structure.fields[..] {
        for given in 1..*length {
            let value =
                |(index, part): (usize, &Component)| if index < given { part.name.clone() } else { literal(ty, 0.0) };
            let values: Vec<_> = parts.iter().enumerate().map(value).collect();
            let head = listed(&format!("    public {name}("), &declared[..given], ") {");
            members
                .push(format!("    /** The rest are 0. */\n{head}{}    }}\n", listed("        this(", &values, ");")));
        }
        let body = listed(&format!("        return new {name}("), &vec!["value".into(); *length], ");");
        let head = format!("    public static {name} all({} value) {{", primitive(ty));
        members.push(format!("    /** The same number in each place. */\n{head}\n{body}    }}\n"));
    }
    let head = listed(&format!("public record {name}("), &declared, ") {");
    format!("{}{head}{}}}\n", javadoc(&structure.doc.readable(), &tags, ""), members.join("\n"))
}

/// A value as its primitive.
pub fn lowered(ty: &Type, value: &str) -> String {
    match ty {
        Type::Bool => format!("{value} ? 1 : 0"),
        Type::Enum(_) => format!("Objects.requireNonNull({value}, \"{value}\").value()"),
        _ => value.into(),
    }
}

/// The value of a primitive.
pub fn raised(ty: &Type, raw: &str) -> String {
    match ty {
        Type::Bool => format!("{raw} != 0"),
        Type::Enum(name) => format!("{name}.of({raw})"),
        _ => raw.into(),
    }
}

fn codec(model: &Model, structure: &Struct) -> String {
    let (name, mut puts, mut gets) = (&structure.name, String::new(), Vec::new());
    for Component { field: Field { ty, .. }, name: part, offset } in components(model, structure) {
        let (value, width) = (format!("value.{part}()"), primitive(ty).replace("byte", "").to_upper_camel_case());
        if let Type::Struct(inner) = ty {
            puts += &format!("        put{inner}(bytes, at + {offset}, {value});\n");
            gets.push(format!("get{inner}(bytes, at + {offset})"));
        } else {
            puts += &format!("        bytes.put{width}(at + {offset}, {});\n", lowered(ty, &value));
            gets.push(raised(ty, &format!("bytes.get{width}(at + {offset})")));
        }
    }
    let gets = listed(&format!("        return new {name}("), &gets, ");");
    format!(
        "
    static void put{name}(ByteBuffer bytes, int at, {name} value) {{
{puts}    }}

    static {name} get{name}(ByteBuffer bytes, int at) {{
{gets}    }}
"
    )
}
