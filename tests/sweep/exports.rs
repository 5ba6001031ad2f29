//! Every export, as the generator describes it, behind one way to call it.

use std::mem;

pub struct Export {
    pub name: &'static str,
    pub params: &'static [Param],
    /// Takes each C argument in the low bytes of a slot.
    pub call: unsafe fn(slots: &[u64]) -> i32,
}

pub struct Param {
    pub name: &'static str,
    pub kind: Kind,
    /// 0 where it may be null.
    pub default: Option<f64>,
    /// The constructor that an object must come from, where several classes share its handle type.
    pub made_by: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Handle {
        ty: &'static str,
        changed: bool,
    },
    NewHandle(&'static str),
    Arrays,
    Out,
    Number(Number),
    Numbers(Number),
    /// Any other list.
    List {
        element_bytes: usize,
    },
    Struct {
        fields: &'static [Number],
        by_value: bool,
    },
    Enum(&'static [i32]),
    Bool,
    Text,
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "an export may have any of them")]
pub enum Number {
    U8,
    I8,
    U16,
    I16,
    U32,
    I32,
    U64,
    I64,
    Usize,
    F32,
    F64,
}

impl Number {
    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    /// Integers saturate, but -1 sets every bit of an unsigned one, as it does in C.
    pub fn encode(self, value: f64) -> Vec<u8> {
        let unsigned = |bytes| (if value < 0.0 { u64::MAX } else { value as u64 }).to_le_bytes()[..bytes].to_vec();
        match self {
            Self::U8 | Self::I8 => unsigned(1),
            Self::U16 | Self::I16 => unsigned(2),
            Self::U32 => unsigned(4),
            Self::U64 | Self::Usize => unsigned(8),
            Self::I32 => (value as i32).to_le_bytes().into(),
            Self::I64 => (value as i64).to_le_bytes().into(),
            Self::F32 => (value as f32).to_le_bytes().into(),
            Self::F64 => value.to_le_bytes().into(),
        }
    }
}

unsafe fn cast<T>(slot: u64) -> T {
    unsafe { mem::transmute_copy(&slot) }
}

pub static EXPORTS: &[Export] = include!(concat!(env!("OUT_DIR"), "/exports.rs"));

pub fn named(name: &str) -> &'static Export {
    EXPORTS.iter().find(|export| export.name == name).unwrap_or_else(|| panic!("there is no export {name}"))
}
