//! The values of a kernel's parameters: what a KernelArg expands to, and which parameter takes which value.

use std::fmt;

use bytemuck::bytes_of;

use super::{Image2D, umat};
use crate::backend::opencl::user::{UserKernel, is_image_type};
use crate::error::{Error, Result, require};
use crate::mat::{Array, Axis, GpuMat};

const LOCAL: i32 = 1;
const READ_ONLY: i32 = 2;
const WRITE_ONLY: i32 = 4;
const CONSTANT: i32 = 8;
const PTR_ONLY: i32 = 16;
const NO_SIZE: i32 = 256;
const ALL_FLAGS: i32 = 0x11f;

/// What a kernel was told of a matrix.
#[derive(Clone, Copy)]
pub struct Passed {
    /// Its flags say that the kernel does not write it.
    pub is_read_only: bool,
    /// The next two parameters are its step and its offset.
    pub with_place: bool,
}

/// The value of one parameter.
#[derive(Clone)]
pub enum Value {
    /// The whole buffer of an image; a null pointer if that is empty.
    Buffer(GpuMat, Passed),
    /// An image object.
    Image(Image2D),
    /// This many bytes of local memory.
    Local(usize),
    /// An `int`, and what it is, such as "the matrix's step".
    Int(i32, &'static str),
    /// A `float`.
    Float(f32),
    /// A `double`.
    Double(f64),
    /// Anything of this size.
    Bytes(Vec<u8>),
}

/// Bytes in a scalar or vector type of OpenCL C.
fn size_of_type(name: &str) -> Option<usize> {
    let (element, count) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
    let bytes = match element {
        "char" | "uchar" => 1,
        "short" | "ushort" | "half" => 2,
        "int" | "uint" | "float" => 4,
        "long" | "ulong" | "double" => 8,
        _ => return None,
    };
    [("", 1), ("2", 2), ("3", 4), ("4", 4), ("8", 8), ("16", 16)].iter().find(|n| n.0 == count).map(|n| bytes * n.1)
}

impl Value {
    /// Sets a parameter of a driver's kernel to it.
    ///
    /// # Safety
    /// Where it is bytes for a pointer or a sampler, they must be a live handle.
    pub(super) unsafe fn set_in(&self, kernel: &mut UserKernel, index: usize) -> Result<()> {
        let mut set = |bytes: &[u8]| unsafe { kernel.set(index, bytes) };
        match self {
            Self::Buffer(image, _) if image.is_empty() => set(bytes_of(&0usize)),
            Self::Buffer(image, _) => set(bytes_of(&image.buffer().memory().raw())),
            Self::Image(image) => set(bytes_of(&image.raw())),
            Self::Int(number, _) => set(bytes_of(number)),
            Self::Float(number) => set(bytes_of(number)),
            Self::Double(number) => set(bytes_of(number)),
            Self::Bytes(bytes) => set(bytes),
            Self::Local(bytes) => kernel.set_local(index, *bytes),
        }
    }

    /// Whether a parameter so declared can take it. What the declaration does not tell is left to the driver.
    pub(super) fn fits(&self, declaration: &str) -> bool {
        let Some((first_word, _)) = declaration.split_once(' ') else { return true };
        let (size, is_image) = (size_of_type(first_word), is_image_type(first_word));
        let is_one_of = |types: &[&str]| types.contains(&first_word) || (size.is_none() && first_word != "sampler_t");
        match self {
            Self::Buffer(..) => matches!(first_word, "__global" | "__constant"),
            Self::Local(_) => first_word == "__local",
            Self::Image(_) => first_word == "image2d_t",
            _ if is_image || matches!(first_word, "__global" | "__constant" | "__local") => false,
            Self::Int(..) => is_one_of(&["int", "uint"]),
            Self::Float(_) => is_one_of(&["float"]),
            Self::Double(_) => is_one_of(&["double"]),
            Self::Bytes(bytes) => size.is_none_or(|size| size == bytes.len()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Buffer(..) => write!(f, "a matrix's buffer"),
            Self::Image(_) => write!(f, "an Image2D"),
            Self::Local(bytes) => write!(f, "{bytes} bytes of local memory"),
            Self::Int(_, what) => write!(f, "{what}"),
            Self::Float(_) => write!(f, "a float"),
            Self::Double(_) => write!(f, "a double"),
            Self::Bytes(bytes) => write!(f, "a value of {} bytes", bytes.len()),
        }
    }
}

/// OpenCV's description of one argument, which sets one parameter or several.
#[derive(Clone, Copy)]
pub struct KernelArg<'a> {
    /// OpenCV's flags.
    pub flags: i32,
    /// The matrix, if it is one.
    pub m: Option<&'a Array>,
    /// The columns are multiplied by this.
    pub wscale: i32,
    /// Then they are divided by this.
    pub iwscale: i32,
    /// Without a matrix, the value; none for local memory.
    pub obj: Option<&'a [u8]>,
    /// Bytes of local memory.
    pub sz: usize,
}

impl KernelArg<'_> {
    /// Fails unless these flags can go with a matrix, or without one.
    pub fn check(flags: i32, has_matrix: bool) -> Result<()> {
        require!(flags & !ALL_FLAGS == 0, "flags", "KernelArg's flags", flags);
        require!(has_matrix || matches!(flags, LOCAL | CONSTANT), "m", "a matrix, unless LOCAL or CONSTANT", "none");
        Ok(())
    }

    /// The values of the parameters that it sets, in order.
    pub fn expand(&self) -> Result<Vec<Value>> {
        let Some(m) = self.m else {
            return Ok(vec![self.obj.map_or(Value::Local(self.sz), |bytes| Value::Bytes(bytes.into()))]);
        };
        Self::check(self.flags, true)?;
        let now = m.shared();
        let image = umat::on_opencl("m", &now)?;
        let is_read_only = self.flags & (READ_ONLY | WRITE_ONLY) == READ_ONLY;
        if self.flags & PTR_ONLY != 0 {
            return Ok(vec![Value::Buffer(image, Passed { is_read_only, with_place: false })]);
        }
        require!(!image.is_empty(), "m", "a matrix with pixels, unless it is PTR_ONLY", "an empty one");
        let integers = self.integers(&now.axes(), image.offset)?;
        let passed = Passed { is_read_only, with_place: now.axes().len() == 2 };
        Ok([Value::Buffer(image, passed)].into_iter().chain(integers).collect())
    }

    fn integers(&self, axes: &[Axis], offset: usize) -> Result<Vec<Value>> {
        let (slices, [rows, cols]) = match axes {
            [rows, cols] => (None, [rows, cols]),
            _ => (Some(axes[0]), [&axes[1], &axes[2]]),
        };
        let mut numbers = Vec::from_iter(slices.map(|slices| (slices.step, "the matrix's slice step, an int")));
        numbers.extend([(rows.step, "the matrix's step, an int"), (offset, "the matrix's offset, an int")]);
        if self.flags & NO_SIZE == 0 {
            require!(self.wscale >= 0, "wscale", "0 or more", self.wscale);
            require!(self.iwscale > 0, "iwscale", "1 or more", self.iwscale);
            let width = cols.size * self.wscale as usize / self.iwscale as usize;
            numbers.extend(slices.map(|slices| (slices.size, "the matrix's slices, an int")));
            numbers.extend([(rows.size, "the matrix's rows, an int"), (width, "the matrix's cols, an int")]);
        }
        let narrow = |(number, what): (usize, &'static str)| match i32::try_from(number) {
            Ok(narrowed) => Ok(Value::Int(narrowed, what)),
            Err(_) => Err(Error::argument("m", format_args!("{what}, to fit 32 bits"), number)),
        };
        numbers.into_iter().map(narrow).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_offset_or_a_step_beyond_32_bits_is_refused() {
        let argument = KernelArg { flags: 2, m: None, wscale: 1, iwscale: 1, obj: None, sz: 0 };
        let refusal = |step, offset| {
            let axes = [Axis { size: 2, step }, Axis { size: 1, step: 1 }];
            argument.integers(&axes, offset).err().map(|error| error.to_string())
        };
        assert_eq!(refusal((1 << 31) - 1, (1 << 31) - 1), None);
        assert!(refusal(1, 1 << 31).unwrap().contains("offset, an int, to fit 32 bits, got 2147483648"));
        assert!(refusal(1 << 32, 0).unwrap().contains("step, an int, to fit 32 bits, got 4294967296"));
    }
}
