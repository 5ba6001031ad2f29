//! The pieces that kernel source is put together from. All of them are fixed text or integers.

use std::fmt::Write;

use smallvec::SmallVec;

use crate::types::{Depth, PixelType};

/// The text of a file in `kernels/`.
macro_rules! kernel_file {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/", $path))
    };
}
pub(crate) use kernel_file;

/// What every kernel starts with, after its backend's prelude.
pub(super) const COMMON: &str =
    concat!(kernel_file!("prelude/hardware.cl"), kernel_file!("prelude/types.cl"), kernel_file!("prelude/image.cl"));

/// The libraries of a function that computes in 32F or 64F on any device.
pub const REALS: &[&str] = &[kernel_file!("prelude/precise.cl"), kernel_file!("prelude/reals.cl")];

/// The value of a macro. Each value makes another kernel, so sizes and users' numbers are arguments instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Define {
    /// A mode or a small count.
    Int(i32),
    /// A type or a function.
    Name(&'static str),
    /// The element type, and the channel count under the macro's name plus `_CN`.
    Pixel(PixelType),
}

macro_rules! define_from {
    ($($type:ty => |$value:ident| $define:expr,)*) => {$(
        impl From<$type> for Define {
            fn from($value: $type) -> Self {
                $define
            }
        }
    )*};
}
define_from! {
    i32 => |number| Self::Int(number),
    usize => |count| Self::Int(count as i32),
    bool => |flag| Self::Int(flag.into()),
    &'static str => |name| Self::Name(name),
    Depth => |depth| Self::Name(depth.kernel_type()),
    PixelType => |pixel| Self::Pixel(pixel),
}

/// Named macros.
pub type Defines = SmallVec<[(&'static str, Define); 4]>;

/// Appends the `#define` lines of one macro.
pub(super) fn write_define(text: &mut String, name: &str, value: Define) {
    match value {
        Define::Int(number) => writeln!(text, "#define {name} {number}"),
        Define::Name(word) => writeln!(text, "#define {name} {word}"),
        Define::Pixel(PixelType { depth, channels }) => {
            writeln!(text, "#define {name} {}\n#define {name}_CN {channels}", depth.kernel_type())
        }
    }
    .ok();
}

/// An `#undef` for each macro that `text` defines.
pub(super) fn undefines(text: &str) -> String {
    let definitions = text.lines().filter_map(|line| line.strip_prefix("#define "));
    definitions.filter_map(|rest| rest.split([' ', '(']).next()).map(|name| format!("#undef {name}\n")).collect()
}
