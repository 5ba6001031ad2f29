//! The values that a parameter is given: those that may be valid, and those that are meant to hurt.

use std::sync::LazyLock;

use gpucv::types::{ArrayKind, Depth};

use crate::call::call;
use crate::exports::{Export, Kind, Number, Param};

#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub kind: ArrayKind,
    pub rows: u64,
    pub cols: u64,
    pub depth: Depth,
    pub channels: u64,
}

impl Image {
    pub const PLAIN: Self = Self { kind: ArrayKind::GpuMat, rows: 8, cols: 8, depth: Depth::U8, channels: 1 };
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Number(Number, f64),
    Struct {
        fields: Vec<(Number, f64)>,
        by_value: bool,
    },
    Image(Image),
    Scalar,
    Object(&'static str),
    /// An object from the constructor of this name.
    MadeBy(&'static str),
    Released,
    Text(String),
    Out,
    Handles(Vec<Value>),
    Numbers(Number, Vec<f64>),
    Bytes {
        bytes: Vec<u8>,
        elements: usize,
    },
    /// A null pointer with a length of 1.
    NullList,
}

impl Value {
    /// The `_len` that follows a list.
    pub fn length(&self) -> Option<u64> {
        Some(match self {
            Self::Handles(values) => values.len(),
            Self::Numbers(_, values) => values.len(),
            Self::Bytes { elements, .. } => *elements,
            Self::NullList => 1,
            _ => return None,
        } as u64)
    }
}

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

/// A small image file, which may be overwritten.
fn picture() -> std::path::PathBuf {
    let path = FOLDER.path().join("picture.png");
    let encoder = png::Encoder::new(std::fs::File::create(&path).unwrap(), 8, 8);
    encoder.write_header().unwrap().write_image_data(&[0; 64]).unwrap();
    path
}

pub fn remove_files() {
    std::fs::remove_dir_all(FOLDER.path()).unwrap();
}

fn images() -> Vec<Value> {
    use Depth::{F32, F64, S16, S32, U8};
    let shapes = [(8, 8, U8, 1), (8, 8, U8, 3), (8, 8, U8, 4), (8, 8, F32, 1), (8, 8, F32, 2), (2, 3, F32, 1)];
    let more = [(3, 3, F32, 1), (3, 3, U8, 1), (1, 3, F32, 1), (1, 3, S32, 1), (1, 3, F32, 2), (1, 256, U8, 1)];
    let lists = [(2, 3, S32, 1), (2, 3, S32, 2), (1, 3, S32, 4), (2, 3, F32, 2), (6, 3, F32, 1), (1, 10, F64, 1)];
    let rare = [(3, 7, F32, 1), (4, 4, F32, 1), (8, 8, S16, 1), (8, 8, S32, 1), (8, 8, F64, 1), (128, 64, U8, 1)];
    let shaped = |(rows, cols, depth, channels)| Image { rows, cols, depth, channels, ..Image::PLAIN };
    let others = [ArrayKind::Mat, ArrayKind::UMat].map(|kind| Image { kind, ..Image::PLAIN });
    shapes.into_iter().chain(more).chain(lists).chain(rare).map(shaped).chain(others).map(Value::Image).collect()
}

fn text(name: &str) -> String {
    match name {
        "filename" => picture().to_string_lossy().into(),
        "file_name" => "tests/data/detection/bright_spot.xml".into(),
        "xml" => include_str!("../data/detection/bright_spot.xml").into(),
        "extension" => ".png".into(),
        "code" => "__kernel void k(void) {}".into(),
        "name" => "k".into(),
        _ => String::new(),
    }
}

fn structure(fields: &[Number], by_value: bool, value: f64) -> Value {
    Value::Struct { fields: fields.iter().map(|&number| (number, value)).collect(), by_value }
}

/// The likeliest first. A caller's memory or a driver's handle is always null, since nothing can check a false one.
fn candidates(param: &Param) -> Vec<Value> {
    let numbers = |number, values: &[f64]| values.iter().map(|&value| Value::Number(number, value)).collect();
    let default = param.default.as_slice();
    match param.kind {
        Kind::Handle { ty: "Array", .. } => default.iter().map(|_| Value::Null).chain(images()).collect(),
        Kind::Handle { ty: "Stream", .. } if param.default.is_some() => vec![Value::Null],
        Kind::Handle { ty, .. } => vec![param.made_by.map_or(Value::Object(ty), Value::MadeBy)],
        Kind::Arrays => {
            let levels = Image { rows: 1, cols: 3, depth: Depth::S32, ..Image::PLAIN };
            let frame = Image { rows: 6, cols: 8, ..Image::PLAIN };
            let [plain, levels, frame] = [Image::PLAIN, levels, frame].map(|image| vec![Value::Image(image)]);
            [plain, vec![], levels, frame].map(Value::Handles).into()
        }
        Kind::NewHandle(_) | Kind::Out => vec![Value::Out],
        Kind::Number(number) if number.is_float() => numbers(number, &[default, &[0.5, 1.0, 3.0]].concat()),
        // An algorithm that is made for 8UC1 takes the plain image.
        Kind::Number(number) if param.name.ends_with("channels") => numbers(number, &[1.0, 3.0, 0.0]),
        Kind::Number(number) => numbers(number, &[&[3.0], default, &[1.0, 0.0, 2.0, 5.0, 8.0, 16.0]].concat()),
        Kind::Numbers(Number::U8) => [std::fs::read(picture()).unwrap(), vec![1; 64]]
            .map(|bytes| Value::Bytes { elements: bytes.len(), bytes })
            .into(),
        Kind::Numbers(number) => {
            let square = [0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0];
            let lists: [&[f64]; 7] = [&[1.0, 1.0], &[3.0], &[3.0, 2.0, 1.0, 0.0], &square[..6], &square, &[1.0], &[]];
            lists.map(|list| Value::Numbers(number, list.into())).into()
        }
        Kind::List { element_bytes } => {
            [64, 2, 3].map(|elements| Value::Bytes { bytes: vec![0; elements * element_bytes], elements }).into()
        }
        Kind::Struct { fields, by_value } => {
            let rising = Value::Struct { fields: fields.iter().copied().zip((1..).map(f64::from)).collect(), by_value };
            [3.0, 8.0, 1.0].map(|value| structure(fields, by_value, value)).into_iter().chain([rising]).collect()
        }
        Kind::Enum(values) => {
            let members = values.iter().filter(|value| !value.is_negative()).map(|&value| value.into());
            numbers(Number::I32, &default.iter().copied().chain(members).collect::<Vec<_>>())
        }
        Kind::Bool => numbers(Number::I32, &[0.0, 1.0]),
        Kind::Text => vec![Value::Text(text(param.name))],
        Kind::Pointer => vec![Value::Null],
    }
}

/// The arguments that are tried first.
pub fn likeliest_call(export: &Export) -> Vec<Value> {
    export.params.iter().map(|param| candidates(param).swap_remove(0)).collect()
}

/// Finds arguments that the export accepts, by changing whichever one its error names. It fails with the last error.
pub fn valid_call(export: &Export) -> Result<Vec<Value>, String> {
    let candidates: Vec<_> = export.params.iter().map(candidates).collect();
    let (mut values, mut random, mut message) = (likeliest_call(export), fastrand::Rng::with_seed(1), String::new());
    for _ in 0..3000 {
        let outcome = call(export, &values);
        if outcome.status == 0 {
            return Ok(values);
        }
        // The argument that is named may be right, and another one wrong.
        let blamed = export.params.iter().position(|param| Some(param.name) == outcome.blamed());
        let index = blamed.filter(|_| random.usize(..8) > 0).unwrap_or_else(|| random.usize(..values.len()));
        values[index] = random.choice(&candidates[index]).unwrap().clone();
        message = outcome.message;
    }
    Err(message)
}

/// What a call must do with a value.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    /// Fail, and name this parameter.
    Refusal,
    /// Work, or fail in the ordinary way.
    Composure,
}

fn extremes(number: Number) -> &'static [f64] {
    match number {
        Number::F32 | Number::F64 => &[0.0, -1.0, 1e30, -1e300, f64::INFINITY, f64::NAN],
        Number::I32 | Number::I64 => &[0.0, -1.0, f64::MAX, f64::MIN],
        _ => &[0.0, -1.0],
    }
}

/// What to put in the place of `valid`.
pub fn hostile(param: &Param, valid: &Value) -> Vec<(Value, Demand)> {
    let null = (param.default != Some(0.0)).then_some(Value::Null);
    let (refused, odd): (Vec<Value>, Vec<Value>) = match (param.kind, valid) {
        (Kind::Handle { ty: "Array", .. }, _) => {
            let like = if let Value::Image(image) = valid { *image } else { Image::PLAIN };
            let unlike = [
                Image { rows: 0, cols: 0, ..like },
                Image { rows: 5, cols: 3, ..like },
                Image { depth: Depth::S16, channels: 2, ..like },
            ];
            let odd = unlike.map(Value::Image).into_iter().chain([Value::Scalar]);
            (null.into_iter().chain([Value::Released, Value::Object("Stream")]).collect(), odd.collect())
        }
        (Kind::Handle { .. }, _) => (null.into_iter().chain([Value::Released, Value::Scalar]).collect(), vec![]),
        (Kind::Arrays, _) => {
            let list = |value| Value::Handles(vec![value]);
            let empty = Value::Image(Image { rows: 0, ..Image::PLAIN });
            let odd = vec![Value::Handles(vec![]), list(empty), list(Value::Scalar), Value::Handles(images())];
            (vec![Value::NullList, list(Value::Null), list(Value::Released)], odd)
        }
        (Kind::NewHandle(_) | Kind::Out, _) => (vec![Value::Null], vec![]),
        (Kind::Number(number), _) => (vec![], extremes(number).iter().map(|&it| Value::Number(number, it)).collect()),
        (_, Value::Numbers(number, values)) => {
            let lists = extremes(*number).iter().map(|&it| vec![it; values.len()]).chain([vec![], vec![1.0; 100]]);
            (vec![Value::NullList], lists.map(|list| Value::Numbers(*number, list)).collect())
        }
        (Kind::Numbers(_) | Kind::List { .. }, _) => {
            (vec![Value::NullList], [0, 1].map(|elements| Value::Bytes { bytes: vec![255; 8192], elements }).into())
        }
        (_, Value::Struct { fields, by_value }) => {
            let changed = fields.iter().enumerate().flat_map(|(index, &(number, _))| {
                extremes(number).iter().map(move |&extreme| {
                    let mut fields = fields.clone();
                    fields[index].1 = extreme;
                    Value::Struct { fields, by_value: *by_value }
                })
            });
            ((!by_value).then_some(Value::Null).into_iter().collect(), changed.collect())
        }
        (Kind::Enum(_), _) => ([f64::MAX, -1e6].map(|unknown| Value::Number(Number::I32, unknown)).into(), vec![]),
        (Kind::Bool, _) => (vec![], vec![Value::Number(Number::I32, -1.0)]),
        (Kind::Text, _) => (null.into_iter().collect(), vec![Value::Text(String::new())]),
        _ => (vec![], vec![]),
    };
    let refused = refused.into_iter().map(|value| (value, Demand::Refusal));
    refused.chain(odd.into_iter().map(|value| (value, Demand::Composure))).collect()
}
