//! The public classes. Each is partial, and each of its members forwards to the checked layer.

use heck::ToUpperCamelCase;

use super::api;
use super::names::{
    INTERFACES, READ_AND_WRITTEN, class_namespace, identifier, is_array, is_by_hand, public_struct, respelled,
    value_type,
};
use super::text::{USINGS, documentation, wrapped};
use crate::model::{Class, Constant, Doc, Export, Family, Model, Param, Passing, Role, Type, Value};

/// The static classes: a namespace, a name, and what the class is for.
const STATICS: [(&str, &str, &str); 4] = [
    ("Emgu.CV.Cuda", "CudaInvoke", "Operations on images. Without a stream, a call has finished when it returns."),
    ("Emgu.CV.Ocl", "OclInvoke", "The free functions of the OpenCL layer."),
    ("GpuCV", "Library", "The native library as a whole."),
    ("Emgu.CV", "CvInvoke", "Image files, and the few host calls that programs for a device need."),
];

pub fn emit(model: &Model) -> Vec<(String, String)> {
    let statics = STATICS.into_iter().map(|(namespace, name, summary)| {
        let free = model.exports.iter().filter(|export| export.class.is_none() && static_class(export) == name);
        let members = free.filter_map(|export| Member::new(model, None, export)).map(|member| member.text());
        let head = format!("/// <summary>{summary}</summary>\npublic static partial class {name}");
        (name.to_string(), file(namespace, &head, members.collect()))
    });
    // The arrays' classes are handwritten: they are many views of one handle type.
    let classes = model.classes.iter().filter(|class| class.handle != "Array");
    statics.chain(classes.map(|class| (respelled(&class.name), object_class(model, class)))).collect()
}

fn static_class(export: &Export) -> &'static str {
    match export.family {
        Family::CudaInvoke => "CudaInvoke",
        Family::Ocl => "OclInvoke",
        Family::Gpucv if ["device", "library"].contains(&export.module.as_str()) => "Library",
        Family::Gpucv => "CvInvoke",
    }
}

fn file(namespace: &str, head: &str, members: Vec<String>) -> String {
    format!("{USINGS}\nnamespace {namespace};\n\n{head}\n{{\n{}}}\n", members.join("\n"))
}

/// The class that releases a handle type.
fn owner<'a>(model: &'a Model, handle: &str) -> &'a Class {
    let owner = model.classes.iter().find(|class| class.handle == handle && class.base.is_none());
    owner.expect("each handle type has a release")
}

fn qualified(class: &Class) -> String {
    let name = respelled(&class.name);
    if class.family == Family::Ocl { format!("Emgu.CV.Ocl.{name}") } else { name }
}

/// An owner for the new handle that `call` gives.
fn owned(model: &Model, handle: &str, call: &str) -> String {
    let release = model.export(&model.handle(handle).release).expect("the model names a release that it has");
    format!("new NativeHandle({call}, Api.{})", api::name(release))
}

fn object_class(model: &Model, class: &Class) -> String {
    let (name, namespace) = (respelled(&class.name), class_namespace(class));
    let constructor = model.members(class).find(|export| export.role == Role::Constructor);
    let is_algorithm = namespace == "Emgu.CV.Cuda" && class.handle != "Stream";
    let has_heirs = model.classes.iter().any(|other| other.handle == class.handle && other.base.is_some());
    let is_abstract = class.base.is_none() && has_heirs && constructor.is_none();

    let mut bases = vec![match &class.base {
        Some(_) => qualified(owner(model, &class.handle)),
        None => if is_algorithm { "SharedPtrObject" } else { "UnmanagedObject" }.into(),
    }];
    let start = if class.base.is_some() { ": base(handle) { }" } else { "=> Own(handle);" };
    let mut members = vec![format!("    internal {name}(NativeHandle handle) {start}\n")];
    for (param_name, interface, property) in INTERFACES.iter().filter(|_| class.base.is_none()) {
        let takes_it = |param: &Param| param.name == *param_name && param.ty == Type::Handle(class.handle.clone());
        if model.exports.iter().flat_map(|export| &export.params).any(takes_it) {
            bases.push(interface.to_string());
            let pointer = |name| format!("    /// <inheritdoc/>\n    public IntPtr {name} => Ptr;\n");
            members.extend([property, &"AlgorithmPtr"].map(pointer));
        }
    }
    members.extend(model.constants.iter().filter_map(|item| constant(model, class, item)));
    members.extend(model.members(class).filter_map(|export| Member::new(model, Some(class), export)).map(|m| m.text()));

    let doc = constructor.filter(|_| class.base.is_some()).map_or(&model.handle(&class.handle).doc, |new| &new.doc);
    let summary = Doc { paragraphs: vec![doc.summary().into()], tags: Vec::new() };
    let kind = if is_abstract { "abstract partial" } else { "partial" };
    file(
        namespace,
        &format!("{}public {kind} class {name} : {}", documentation(&summary, ""), bases.join(", ")),
        members,
    )
}

fn constant(model: &Model, class: &Class, item: &Constant) -> Option<String> {
    let name = item.name.to_lowercase().strip_prefix(&class.prefix)?.to_upper_camel_case();
    let ty = value_type(model, &Type::Number(item.ty));
    Some(format!("{}    public const {ty} {name} = {};\n", documentation(&item.doc, "    "), item.value))
}

/// An export as a constructor, a property or a method.
struct Member<'a> {
    model: &'a Model,
    class: Option<&'a Class>,
    export: &'a Export,
}

impl<'a> Member<'a> {
    fn new(model: &'a Model, class: Option<&'a Class>, export: &'a Export) -> Option<Self> {
        // Structs that point into the library's memory are for C and C++.
        let is_raw = |param: &Param| matches!(&param.ty, Type::Struct(name) if public_struct(model, name).is_none());
        let is_hidden = export.role == Role::Release || is_by_hand(export) || export.params.iter().any(is_raw);
        (!is_hidden).then_some(Self { model, class, export })
    }

    fn text(&self) -> String {
        let export = self.export;
        let (doc, params, call) = (documentation(&export.doc, "    "), self.params(), self.call());
        if let (Role::Constructor, Some(class)) = (export.role, self.class) {
            let name = respelled(&class.name);
            let head = wrapped(&format!("    public {name}({params})"));
            let body = wrapped(&format!("        : this({})", owned(self.model, &class.handle, &call)));
            return format!("{}{doc}{head}{body}    {{\n    }}\n", self.parameterless(&name, &doc));
        }

        let (returned, value) = self.returned(call);
        let access = if export.role == Role::Method { "public" } else { "public static" };
        let line = match self.property() {
            Some(name) => format!("    {access} {returned} {name} => {value};"),
            None => format!("    {access} {returned} {}({params}) => {value};", respelled(&export.method)),
        };
        doc + &wrapped(&line)
    }

    /// `new()` constraints and reflection do not fill defaults in, so they get a constructor of their own.
    fn parameterless(&self, name: &str, doc: &str) -> String {
        match (self.export.arguments().next(), self.defaults().first()) {
            (Some(first), Some(Some(value))) => {
                format!("{doc}    public {name}() : this({}: {value})\n    {{\n    }}\n\n", identifier(first))
            }
            _ => String::new(),
        }
    }

    /// The member's name, if it is a plain question about an object.
    fn property(&self) -> Option<String> {
        let (export, class) = (self.export, self.class?);
        let result = export.result().filter(|_| export.arguments().next().is_none())?;
        match (export.role, export.short_name.as_str(), &result.ty) {
            (Role::Function, "get_default", _) => Some("Default".into()),
            (Role::Function, ..) | (.., Type::Handle(_)) => None,
            (_, "ptr", _) => Some(format!("Native{}Pointer", respelled(&class.name))),
            _ => Some(respelled(&export.method)),
        }
    }

    /// The member's type, and its value given the checked call.
    fn returned(&self, call: String) -> (String, String) {
        match self.export.result().map(|result| &result.ty).or(self.export.infallible.as_ref()) {
            None => ("void".into(), call),
            Some(ty) if is_array(ty) => {
                let class = if self.export.family == Family::CudaInvoke { "GpuMat" } else { "Mat" };
                (class.into(), format!("new({call})"))
            }
            Some(Type::Handle(handle)) => {
                let class = self.class.filter(|class| class.handle == *handle).unwrap_or(owner(self.model, handle));
                (qualified(class), format!("new({})", owned(self.model, handle, &call)))
            }
            Some(ty) => (value_type(self.model, ty), call),
        }
    }

    fn call(&self) -> String {
        let argument = |param: &Param| match param.passing {
            Passing::Out => format!("out {}", identifier(param)),
            _ if interface(param).is_some() => format!("{} as UnmanagedObject", identifier(param)),
            _ => identifier(param),
        };
        let this = (self.export.role == Role::Method).then(|| "this".to_string());
        let arguments: Vec<_> = this.into_iter().chain(self.export.arguments().map(argument)).collect();
        format!("Api.{}({})", api::name(self.export), arguments.join(", "))
    }

    fn params(&self) -> String {
        let declare = |(param, default): (&Param, Option<String>)| {
            let default = default.map(|value| format!(" = {value}")).unwrap_or_default();
            format!("{} {}{default}", self.param_type(param), identifier(param))
        };
        self.export.arguments().zip(self.defaults()).map(declare).collect::<Vec<_>>().join(", ")
    }

    fn param_type(&self, param: &Param) -> String {
        let checked = api::param_type(self.model, param);
        match (&param.ty, param.passing, interface(param)) {
            (_, Passing::Out, _) if self.export.family == Family::CudaInvoke => format!("ref {checked}"),
            (_, Passing::Out, _) => format!("out {checked}"),
            (.., Some(interface)) => format!("this {interface}"),
            _ if checked == "IOutputArray" && READ_AND_WRITTEN.contains(&param.name.as_str()) => {
                "IInputOutputArray".into()
            }
            (Type::Handle(handle), ..) => checked.replace("UnmanagedObject", &qualified(owner(self.model, handle))),
            _ => checked,
        }
    }

    /// Each argument's default. C# has them only at the end, and only for constants.
    fn defaults(&self) -> Vec<Option<String>> {
        let mut defaults: Vec<_> = self.export.arguments().map(|param| default(self.model, param)).collect();
        let required = defaults.iter().rposition(Option::is_none).unwrap_or(0);
        defaults[..required].fill(None);
        defaults
    }
}

fn interface(param: &Param) -> Option<&'static str> {
    INTERFACES.iter().find(|known| known.0 == param.name).map(|known| known.1)
}

fn default(model: &Model, param: &Param) -> Option<String> {
    let ty = value_type(model, &param.ty);
    Some(match param.csharp_default.as_ref()? {
        Value::Null if param.ty == Type::Pointer => "default".into(),
        Value::Null => "null".into(),
        Value::Zero => format!("new {ty}()"),
        Value::Bool(value) => value.to_string(),
        Value::Number(value) if matches!(param.ty, Type::Enum(_)) => format!("({ty})({value})"),
        Value::Number(value) => format!("{value}{}", if ty == "float" { "f" } else { "" }),
        Value::Member(member) => format!("{ty}.{member}"),
        Value::Fields(_) => return None,
    })
}
