//! One export as a Python function. As in cv2, its outputs are optional, follow the required arguments, and are returned.

use heck::ToSnakeCase;

use super::classes::owner;
use super::extension::{arguments, is_array, results};
use super::names::{class_name, handle_class, keyword, listed_keyword};
use super::syntax::{call, docstring};
use crate::c::constants::cpp_name;
use crate::model::{Accessor, Export, Family, Model, Number, Param, Passing, Records, Role, Type, Value};

/// The methods that cv2 also has with every input required, the stream too, and the output last.
const STREAM_FIRST: &[&str] = &[
    "gpucv_cuda_background_subtractor_apply",
    "gpucv_cuda_background_subtractor_apply_with_mask",
    "gpucv_cuda_background_subtractor_get_background_image",
    "gpucv_cuda_clahe_apply",
    "gpucv_cuda_stereo_matcher_compute",
];

/// The overloads that only their images tell from another, each with the test in `_overloads.py` that does.
const TESTS: &[(&str, &str)] = &[
    ("cudainvoke_calc_hist_masked", "second_is_mask"),
    ("cudainvoke_cart_to_polar_from_interleaved", "first_is_pairs"),
    ("cudainvoke_magnitude_interleaved", "first_is_pairs"),
    ("cudainvoke_magnitude_sqr_interleaved", "first_is_pairs"),
    ("cudainvoke_mean_std_dev_masked_into", "second_is_mask"),
    ("cudainvoke_phase_interleaved", "first_is_pairs"),
    ("cudainvoke_polar_to_cart_interleaved", "first_is_pairs"),
    ("gpucv_cuda_canny_edge_detector_detect_from_derivatives", "second_is_derivative"),
    ("gpucv_cuda_generalized_hough_detect_edges", "second_is_derivative"),
];

/// The overloads that cv2 tries after the others.
const TRIED_LAST: &[&str] = &["cudainvoke_mean_std_dev", "cudainvoke_mean_std_dev_masked"];

/// The parameters that have no default in cv2, and so come before the outputs.
const REQUIRED: &[(&str, &str)] = &[("cudainvoke_calc_norm", "norm_type")];

/// The structs that are tuples, and have a type of the same name in `_types.py`. Others come as dicts.
pub const TUPLES: &[&str] = &["Size", "Point", "Rect", "Range", "Scalar", "TermCriteria"];

pub fn named_items() -> Vec<&'static str> {
    TESTS.iter().chain(REQUIRED).map(|row| row.0).chain([STREAM_FIRST, TRIED_LAST, TUPLES].concat()).collect()
}

pub struct Form<'a> {
    model: &'a Model,
    export: &'a Export,
    is_stream_first: bool,
}

pub fn forms<'a>(model: &'a Model, export: &'a Export) -> Vec<Form<'a>> {
    let kinds: &[bool] = if STREAM_FIRST.contains(&export.name.as_str()) { &[true, false] } else { &[false] };
    kinds.iter().map(|&is_stream_first| Form { model, export, is_stream_first }).collect()
}

/// The type of a result.
pub fn result_type(model: &Model, ty: &Type) -> String {
    match ty {
        Type::Number(number) if number.is_float() => "float".into(),
        Type::Number(_) | Type::Enum(_) | Type::Pointer => "int".into(),
        Type::Bool => "bool".into(),
        Type::Text => "str".into(),
        Type::Struct(name) if name == "Scalar" => "tuple[float, ...]".into(),
        Type::Struct(name) if TUPLES.contains(&name.as_str()) => "tuple[int, ...]".into(),
        Type::Struct(_) => "dict[str, Any]".into(),
        Type::Handle(handle) => handle_class(model, handle),
    }
}

/// The type of several results, or of one or none.
pub fn tuple_type(types: &[String]) -> String {
    match types {
        [] => "None".into(),
        [only] => only.clone(),
        _ => format!("tuple[{}]", types.join(", ")),
    }
}

fn records_type(records: Records) -> &'static str {
    match records {
        Records::KeyPoint => "Sequence[_lists.KeyPoint]",
        Records::DMatch => "Sequence[_lists.DMatch]",
        Records::DMatchLists => "Sequence[Sequence[_lists.DMatch]]",
        _ => "_lists.Numbers",
    }
}

/// A parameter of the Python function.
struct Declared {
    text: String,
    default: Option<String>,
    is_output: bool,
}

impl Form<'_> {
    /// Overloads are tried in this order.
    pub fn rank(&self) -> (bool, bool, bool) {
        (self.test().is_none(), !self.is_stream_first, TRIED_LAST.contains(&self.export.name.as_str()))
    }

    fn test(&self) -> Option<&'static str> {
        TESTS.iter().find(|row| row.0 == self.export.name).map(|row| row.1)
    }

    fn is_method(&self) -> bool {
        let is_static = self.export.cpp.name.as_ref().is_some_and(|name| name.contains("::"));
        let is_calc = self.export.family == Family::CudaInvoke && owner(self.model, self.export).is_some();
        !is_static && (self.export.role == Role::Method || is_calc)
    }

    fn is_new(&self) -> bool {
        self.export.family == Family::Ocl && self.export.role == Role::Constructor
    }

    /// Whether the function makes a Mat for this output, and returns what that holds.
    fn is_unpacked(&self, param: &Param) -> bool {
        param.changed && param.records.is_some() || self.export.cpp.returned_array.as_ref() == Some(&param.name)
    }

    /// The class of a new handle.
    fn class_of(&self, handle: &str) -> String {
        match self.model.class_of(self.export).filter(|_| self.export.role == Role::Constructor) {
            Some(class) => class_name(self.model, class),
            None => handle_class(self.model, handle),
        }
    }

    fn argument_type(&self, param: &Param) -> String {
        let element = match &param.ty {
            Type::Handle(handle) if handle == "Array" && self.export.module == "arithmetic" && !param.changed => {
                "_types.Operand".into()
            }
            Type::Handle(handle) if handle == "Array" => "_types.Image".into(),
            Type::Handle(handle) if handle == "Stream" => "_types.StreamLike".into(),
            Type::Struct(name) if TUPLES.contains(&name.as_str()) => format!("_types.{name}"),
            Type::Struct(_) => "Sequence[float]".into(),
            Type::Text if param.name.starts_with("file") => "_types.Path".into(),
            ty => result_type(self.model, ty),
        };
        let is_optional = param.nullable || is_array(param) && param.changed;
        let optional = |ty: String| if is_optional { ty + " | None" } else { ty };
        match (&param.ty, param.passing) {
            _ if param.records.is_some() => optional(param.records.map(records_type).unwrap_or_default().into()),
            (_, Passing::OutList) => "int".into(),
            (Type::Number(Number::U8), Passing::List) => "bytes".into(),
            (_, Passing::List) if param.changed => format!("Sequence[{}]", optional(element)),
            (_, Passing::List) => optional(format!("Sequence[{element}]")),
            (Type::Struct(_), _) if param.cpp_default == Some(Value::Zero) => element + " | None",
            (Type::Struct(name), _) if name == "Size" && param.cpp_default.is_none() => element + " | None",
            _ => optional(element),
        }
    }

    fn default(&self, param: &Param) -> Option<String> {
        let is_required = REQUIRED.contains(&(&self.export.name, &param.name));
        Some(match (param.cpp_default.as_ref().filter(|_| !is_required)?, &param.ty) {
            (Value::Null | Value::Zero, _) => "None".into(),
            (Value::Bool(truth), _) => if *truth { "True" } else { "False" }.into(),
            (Value::Number(number), _) => number.to_string(),
            (Value::Fields(numbers), _) => {
                format!("({})", numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(", "))
            }
            (Value::Member(member), Type::Enum(name)) => {
                let enumeration = self.model.enumeration(name);
                let member = enumeration.member(member)?;
                match name.as_str() {
                    "DepthType" => member.value.to_string(),
                    _ => format!("constants.{}", cpp_name(enumeration, member)),
                }
            }
            (Value::Member(_), _) => return None,
        })
    }

    /// The function's parameters, and what it gives the extension.
    fn parameters(&self) -> (Vec<Declared>, Vec<String>) {
        let (export, mut declared, mut passed) = (self.export, Vec::new(), Vec::new());
        let mut params = arguments(export).into_iter();
        if self.is_method() {
            passed.extend(params.next().map(|_| "self".to_owned()));
        }
        while let Some(param) = params.next() {
            let name = keyword(export, param);
            if let Some(code) = export.cpp.types.iter().find(|code| code.depth == param.name) {
                let name = listed_keyword(export, &code.name).unwrap_or(&code.name);
                declared.push(Declared { text: format!("{name}: int"), default: None, is_output: false });
                let like = code.like.as_deref().unwrap_or(name);
                let depth = if like == name { name.into() } else { format!("{like} if {name} < 0 else {name}") };
                passed.extend([depth, format!("_types.channels_of({like})")]);
                // The code stands for the channel count too.
                params.next();
            } else if let (Type::Handle(handle), Passing::Out) = (&param.ty, param.passing) {
                passed.push(if self.is_new() { "cls".into() } else { self.class_of(handle) });
            } else if self.is_unpacked(param) {
                passed.push("Mat()".into());
            } else {
                // OpenCV declares keypoints as outputs, even where it reads them.
                let is_output =
                    is_array(param) && !param.is_list() && (!param.is_read() || param.changed && name == "keypoints");
                let default = if is_output { Some("None".into()) } else { self.default(param) };
                declared.push(Declared { text: format!("{name}: {}", self.argument_type(param)), default, is_output });
                passed.push(if param.records.is_some() { format!("_lists.packed({name})") } else { name.into() });
            }
        }
        (declared, passed)
    }

    fn signature(&self, declared: Vec<Declared>) -> Vec<String> {
        let (outputs, mut required): (Vec<_>, Vec<_>) = declared.into_iter().partition(|it| it.is_output);
        let is_required = |it: &Declared| it.default.is_none() || self.is_stream_first;
        let optional = required.split_off(required.iter().rposition(is_required).map_or(0, |last| last + 1));
        let with_default = |it: Declared| format!("{} = {}", it.text, it.default.unwrap_or_default());
        let own = [(self.is_method(), "self"), (self.is_new(), "cls")].into_iter().filter(|it| it.0);
        let is_setter = matches!(self.export.accessor, Some(Accessor::Sets(_)));
        own.map(|it| it.1.into())
            .chain(required.into_iter().map(|it| it.text))
            .chain(outputs.into_iter().chain(optional).map(with_default))
            .chain(is_setter.then(|| "/".into()))
            .collect()
    }

    fn returned_type(&self, param: &Param) -> String {
        let element = match (&param.ty, param.records) {
            (_, Some(records)) => records_type(records).into(),
            _ if self.is_unpacked(param) => "_types.Array".into(),
            _ if self.is_new() => "Self".into(),
            (Type::Handle(handle), _) if param.passing == Passing::Out => self.class_of(handle),
            (ty, _) => result_type(self.model, ty),
        };
        if param.is_list() { format!("tuple[{element}, ...]") } else { element }
    }

    /// The statements that call the extension and return its results.
    fn body(&self, passed: &[String]) -> String {
        let (head, results) = (format!("_native.{}", self.export.name), results(self.export));
        if results.is_empty() && self.export.infallible.is_none() {
            return call("    ", &head, passed, "");
        }
        if !results.iter().any(|param| self.is_unpacked(param)) {
            return call("    ", &format!("return {head}"), passed, "");
        }
        let unpack = |param: &&Param| match param.records {
            Some(records) => format!("_lists.{}_of({})", format!("{records:?}").to_snake_case(), param.name),
            None if self.is_unpacked(param) => format!("{}.pixels()", param.name),
            None => param.name.clone(),
        };
        let names: Vec<_> = results.iter().map(|param| param.name.as_str()).collect();
        let values: Vec<_> = results.iter().map(unpack).collect();
        call("    ", &format!("{} = {head}", names.join(", ")), passed, "")
            + &format!("    return {}\n", values.join(", "))
    }

    /// The export's comment, with Python's names for the arguments.
    fn doc(&self) -> String {
        let rename = |text: String| {
            self.export.params.iter().fold(text, |text, param| {
                text.replace(&format!("`{}`", param.name), &format!("`{}`", keyword(self.export, param)))
            })
        };
        docstring(&self.export.doc.readable().into_iter().map(rename).collect::<Vec<_>>())
    }

    pub fn text(&self, name: &str, is_overload: bool) -> String {
        let (declared, passed) = self.parameters();
        let types: Vec<_> = match &self.export.infallible {
            Some(ty) => vec![result_type(self.model, ty)],
            None => results(self.export).into_iter().map(|param| self.returned_type(param)).collect(),
        };
        let is_static = owner(self.model, self.export).is_some() && !self.is_method() && !self.is_new();
        let decorators = [
            is_overload.then(|| "@overload\n".into()),
            self.test().map(|test| format!("@_overloads.when(_overloads.{test})\n")),
            is_static.then(|| "@staticmethod\n".into()),
        ];
        let tail = format!(" -> {}:", tuple_type(&types));
        decorators.into_iter().flatten().collect::<String>()
            + &call("", &format!("def {name}"), &self.signature(declared), &tail)
            + &self.doc()
            + &self.body(&passed)
    }
}
