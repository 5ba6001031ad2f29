//! The arguments of a function in an expression.

use std::marker::PhantomData;
use std::sync::Arc;

use smallvec::SmallVec;

use super::Expr;
use crate::error::Result;
use crate::mat::{GpuMat, Layout};
use crate::types::{BorderType, Depth, Size};

/// Numbers of one type, as a kernel takes them.
#[derive(Clone, Debug)]
pub struct Numbers {
    pub(super) type_name: &'static str,
    pub(super) element_bytes: usize,
    pub(super) bytes: SmallVec<[u8; 32]>,
}

impl Numbers {
    /// `values` as elements of `depth`, rounded and saturated.
    pub fn of(depth: Depth, values: &[f64]) -> Self {
        Self::joined(depth, &[values])
    }

    /// Like `of`, for one value.
    pub fn one(depth: Depth, value: f64) -> Self {
        Self::of(depth, &[value])
    }

    pub(super) fn joined(depth: Depth, lists: &[&[f64]]) -> Self {
        let bytes = lists.iter().copied().flatten().flat_map(|&value| depth.encode(value)).collect();
        Self { type_name: depth.kernel_type(), element_bytes: depth.bytes(), bytes }
    }

    /// `values` without conversion, for a type that also exists in kernels.
    pub fn exact<T: Element>(values: &[T]) -> Self {
        let bytes = SmallVec::from_slice(bytemuck::cast_slice(values));
        Self { type_name: T::KERNEL_TYPE, element_bytes: size_of::<T>(), bytes }
    }

    pub(super) fn count(&self) -> usize {
        self.bytes.len() / self.element_bytes
    }
}

/// A Rust number type that also exists in kernels.
pub trait Element: bytemuck::Pod {
    /// The type's name in kernel source.
    const KERNEL_TYPE: &'static str;
}

impl Element for i32 {
    const KERNEL_TYPE: &'static str = "s32";
}

impl Element for i64 {
    const KERNEL_TYPE: &'static str = "s64";
}

impl Element for f32 {
    const KERNEL_TYPE: &'static str = "f32";
}

impl<T: Element> From<T> for Numbers {
    fn from(value: T) -> Self {
        Self::exact(&[value])
    }
}

/// Gives an operand's numbers as they are now.
pub(super) type Refresh = Arc<dyn Fn() -> Result<Numbers> + Send + Sync>;
/// Gives an operand's numbers for the sizes of a gather's source and of its output.
pub(super) type OfSizes = fn(Size, Size) -> Numbers;

/// One argument of a function. A generated `Function` turns its fields into operands.
#[derive(Clone)]
pub enum Operand {
    /// The pixel at the same place in an image of the output's size.
    Image(GpuMat),
    /// The pixel that another function makes for the same place.
    Expr(Expr),
    /// A constant pixel: one number for each channel, or one for all.
    Constant(Numbers),
    /// One number, passed by value.
    Value(Numbers),
    /// Numbers, passed as `const Sn*`. Index them with constants only.
    Values(Numbers),
    /// Like `Values`, but recomputed from image sizes: see [`List::of_sizes`].
    OfSizes(Numbers, OfSizes),
    /// Like `Values`, but read again at each run: see [`List::current`].
    Current(Numbers, Refresh),
    /// A continuous image, passed as `GLOBAL const Sn*`.
    Table(GpuMat),
    /// An image or expression of any size, passed as a `Source` with `rows` and `cols`. It must be operand 0.
    ///
    /// `TAP(src, x, y, pixel)` reads one pixel. `TAPS(src, x, y, count, reals)` reads `count` pixels along a row as
    /// `REAL(S0)`, where `count` is a constant of at most 8; `TAP_ROW` reads them as `S0`. Every pixel read must be
    /// inside the source.
    Sampled(Box<Operand>, Size),
    /// An image or expression of the output's size, which a function reads around each place. It must be operand 0.
    Window(Box<Operand>, Box<(Window, Numbers)>),
}

/// A centred window, and about what its function costs for each element.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Window {
    /// How far it extends from its centre, across and down.
    pub reach: [u8; 2],
    /// The rules past the ends of the rows, and of the columns. Neither is Wrap.
    pub borders: [BorderType; 2],
    /// The instructions for a row of the source, and for a row of results.
    pub steps: [u8; 2],
    /// The bytes of its `Past`.
    pub past_bytes: u16,
}

impl Operand {
    pub(super) fn sampled(image: &GpuMat) -> Self {
        Self::Sampled(Box::new(Self::Image(image.clone())), image.size)
    }

    /// What it reads at other places, if it is the source of a gather or of a window.
    pub(super) fn source(&self) -> Option<&Self> {
        if let Self::Sampled(source, _) | Self::Window(source, _) = self { Some(source) } else { None }
    }

    /// The image that it reads, unless it is numbers or an expression.
    pub fn image(&self) -> Option<&GpuMat> {
        match self {
            Self::Image(image) | Self::Table(image) => Some(image),
            Self::Sampled(source, _) => source.image(),
            _ => None,
        }
    }

    /// Its numbers, if it is a list of that length and type.
    pub fn list<T: Element, const N: usize>(&self) -> Option<[T; N]> {
        let (Self::Values(numbers) | Self::OfSizes(numbers, _) | Self::Current(numbers, _)) = self else { return None };
        let element = |k: usize| bytemuck::pod_read_unaligned(&numbers.bytes[k * size_of::<T>()..][..size_of::<T>()]);
        (numbers.type_name == T::KERNEL_TYPE && numbers.count() == N).then(|| std::array::from_fn(element))
    }
}

impl From<Numbers> for Operand {
    fn from(numbers: Numbers) -> Self {
        Self::Values(numbers)
    }
}

/// Where a function gets a pixel: from an image, from another function, or from a constant.
#[derive(Clone)]
pub struct Input(Operand);

impl Input {
    /// One number for each channel, or one for all.
    pub fn constant(numbers: Numbers) -> Self {
        Self(Operand::Constant(numbers))
    }

    /// `value` in every channel, saturated to `depth`.
    pub fn all(depth: Depth, value: f64) -> Self {
        Self::constant(Numbers::one(depth, value))
    }

    /// This as the source of a window's function. `outside` is the pixel of a constant border.
    pub fn under(self, window: Window, outside: Numbers) -> Self {
        Self(Operand::Window(Box::new(self.0), Box::new((window, outside))))
    }
}

impl From<GpuMat> for Input {
    fn from(image: GpuMat) -> Self {
        Self(Operand::Image(image))
    }
}

impl From<&GpuMat> for Input {
    fn from(image: &GpuMat) -> Self {
        image.clone().into()
    }
}

impl From<Expr> for Input {
    fn from(expr: Expr) -> Self {
        Self(Operand::Expr(expr))
    }
}

impl From<Input> for Operand {
    fn from(input: Input) -> Self {
        input.0
    }
}

/// What a gather can sample: an image, or an expression that is computed at each tap.
#[derive(Clone)]
#[allow(missing_docs)]
pub enum Picture {
    Stored(GpuMat),
    Computed(Expr, Size),
}

impl Picture {
    /// Its size and type.
    pub fn layout(&self) -> Layout {
        match self {
            Self::Stored(image) => image.layout(),
            Self::Computed(expr, size) => Layout { size: *size, pixel: expr.pixel(), ..Layout::default() },
        }
    }

    /// The gather that `make` gives for it. `make` may get an image without memory, which has only a size and a type.
    pub fn gathered(&self, make: impl FnOnce(&GpuMat) -> Result<Expr>) -> Result<Expr> {
        match self {
            Self::Stored(image) => make(image),
            Self::Computed(expr, _) => Ok(make(&GpuMat::default().with_layout(self.layout()))?.sampling(expr.clone())),
        }
    }
}

impl From<Picture> for Input {
    fn from(picture: Picture) -> Self {
        match picture {
            Picture::Stored(image) => image.into(),
            Picture::Computed(expr, _) => expr.into(),
        }
    }
}

/// `N` numbers for a function's parameter that is an array.
#[derive(Clone)]
pub struct List<T, const N: usize>(Operand, PhantomData<T>);

impl<T: Element, const N: usize> List<T, N> {
    /// Numbers that `of_sizes` computes from the sizes of the gather's source and output.
    /// `now` is their value in this call.
    ///
    /// Nothing else in the gather may depend on the source's size, because a pipeline then accepts a source of any
    /// size.
    pub fn of_sizes(now: [T; N], of_sizes: OfSizes) -> Self {
        Self(Operand::OfSizes(Numbers::exact(&now), of_sizes), PhantomData)
    }

    /// Numbers that a pipeline asks for again at each run.
    pub fn current(read: impl Fn() -> Result<[T; N]> + Send + Sync + 'static) -> Result<Self> {
        let refresh = move || read().map(|numbers| Numbers::exact(&numbers));
        Ok(Self(Operand::Current(refresh()?, Arc::new(refresh)), PhantomData))
    }
}

impl<T: Element, const N: usize> From<[T; N]> for List<T, N> {
    fn from(numbers: [T; N]) -> Self {
        Self(Operand::Values(Numbers::exact(&numbers)), PhantomData)
    }
}

impl<T, const N: usize> From<List<T, N>> for Operand {
    fn from(list: List<T, N>) -> Self {
        list.0
    }
}
