//! The pieces that kernel source is put together from. All of them are fixed text or integers.

use std::fmt::Write;

use smallvec::SmallVec;

use crate::types::PixelType;

/// The value of a macro. Each value compiles a separate kernel, so sizes and users' numbers are passed as arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Define {
    /// A mode or a small count.
    Int(i32),
    /// An element type.
    Type(&'static str),
    /// The element type, and the channel count under the macro's name plus `_CN`.
    Pixel(PixelType),
}

/// A `#line` directive, so that compiler errors in the code after it are reported as "generated".
pub(super) const GENERATED: &str = "#line 1 \"generated\"\n";

/// Appends a formatted line.
macro_rules! write_line {
    ($text:expr, $($format:tt)*) => {{
        $text.push_str(&format!($($format)*));
        $text.push('\n');
    }};
}
pub(super) use write_line as line;

/// Named macros.
pub type Defines = SmallVec<[(&'static str, Define); 4]>;

/// Appends the `#define` lines of one macro.
pub(super) fn write_define(text: &mut String, name: &str, value: Define) {
    match value {
        Define::Int(number) => writeln!(text, "#define {name} {number}"),
        Define::Type(word) => writeln!(text, "#define {name} {word}"),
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
