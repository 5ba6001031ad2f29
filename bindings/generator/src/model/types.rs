//! The types that cross the interface.

use super::Doc;

/// The type of a value, without the pointer that may carry it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Number(Number),
    /// `GpucvBool`: 32 bits.
    Bool,
    /// A 32-bit integer with the values of this enum.
    Enum(String),
    Struct(String),
    /// A pointer to this opaque type.
    Handle(String),
    /// A pointer to UTF-8 text that ends with a zero.
    Text,
    /// `void *`: a driver's handle or the caller's memory.
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub fn bytes(self) -> usize {
        match self {
            Self::U8 | Self::I8 => 1,
            Self::U16 | Self::I16 => 2,
            Self::U32 | Self::I32 | Self::F32 => 4,
            Self::U64 | Self::I64 | Self::Usize | Self::F64 => 8,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }
}

/// An opaque type, such as `Array` for `GpucvArray`.
#[derive(Debug)]
pub struct Handle {
    pub name: String,
    pub doc: Doc,
    /// The file that defines it, as in [`super::Export::module`].
    pub module: String,
    /// The C name of the export that releases it.
    pub release: String,
    /// `@cpp`: the name of its C++ class.
    pub cpp_name: Option<String>,
    /// `@csharp_interface`: the interface that its C# class implements, and that one's pointer property.
    pub interface: Option<(String, String)>,
}

/// A `#[repr(C)]` struct.
#[derive(Debug)]
pub struct Struct {
    pub name: String,
    /// Its name in the source, with the `Gpucv` prefix if it has one there.
    pub rust_name: String,
    pub doc: Doc,
    pub fields: Vec<Field>,
    pub size: usize,
    pub align: usize,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    pub doc: Doc,
    pub ty: Type,
    /// The number of elements, if it is an array.
    pub length: Option<usize>,
    pub offset: usize,
}

/// A `#[repr(i32)]` enum that has a `GpucvX` alias. `Status` is one.
#[derive(Debug)]
pub struct Enum {
    pub name: String,
    pub doc: Doc,
    /// The file that defines its alias, as in [`super::Export::module`].
    pub module: String,
    /// Its variants, and then the names of `@also`, whose values may repeat.
    pub members: Vec<Member>,
}

#[derive(Debug)]
pub struct Member {
    /// In Pascal case.
    pub name: String,
    pub doc: Doc,
    pub value: i32,
    /// Whether it comes from `@also`.
    pub also: bool,
}

impl Enum {
    pub fn member(&self, name: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.name == name)
    }
}

impl Member {
    /// Its name in capitals, with OpenCV's word breaks: `TO_ZERO`, `BGR2GRAY`, `YUV2BGR_NV12`, `CV8U`.
    pub fn shouted(&self) -> String {
        let mut shouted = String::new();
        let letters: Vec<char> = self.name.chars().collect();
        for (index, &letter) in letters.iter().enumerate() {
            let starts_word = letter.is_uppercase()
                && match letters[..index] {
                    [.., last] if last.is_lowercase() => true,
                    // A lone 2 reads "to", and joins the words around it.
                    [.., _, last] if last.is_numeric() && last != '2' => {
                        letters.get(index + 1).is_some_and(|next| next.is_lowercase())
                    }
                    _ => false,
                };
            shouted.extend(starts_word.then_some('_').into_iter().chain(letter.to_uppercase()));
        }
        shouted
    }
}

/// A `pub const` integer of `src/ffi`.
#[derive(Debug)]
pub struct Constant {
    /// As in the source, and in C.
    pub name: String,
    pub doc: Doc,
    /// The file that defines it, as in [`super::Export::module`].
    pub module: String,
    pub ty: Number,
    pub value: i128,
}
