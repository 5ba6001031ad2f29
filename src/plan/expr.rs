//! What an output pixel is made of: a function of other pixels and of numbers.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Define, Defines, kernel_file};
use crate::error::Result;
use crate::mat::GpuMat;
use crate::types::{Depth, PixelType, Size};

/// How a function's `APPLY` is called. Operand n has the element type `Sn` and `Sn_CN` channels; the result `D`, `D_CN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `D APPLY(S0 a, S1 b)`, once for each channel. An operand with one channel serves them all.
    Element,
    /// `void APPLY(const S0* a, const S1* b, D* result)`, once for each pixel.
    Pixel,
    /// The same after `int x, int y`, the output pixel's place. Only a gather can have a sampled operand.
    Gather,
}

/// Device code that makes one pixel. Declare each as a `static`: its address is its identity.
#[derive(Debug)]
pub struct Function {
    /// What a pipeline's description calls it.
    pub name: &'static str,
    /// How it is called.
    pub kind: Kind,
    /// Compiled once for each use. They define `APPLY`, and wrap their other names in `OWN(name)`.
    pub sources: &'static [&'static str],
    /// Compiled once for the kernel, before all sources. They see no operand's macros.
    pub libraries: &'static [&'static str],
    /// It computes nothing with its pixels, so it takes 64F on a device without doubles.
    pub moves_only: bool,
    /// Its code is long, so a work-item takes few pixels.
    pub heavy: bool,
    /// It is a gather so cheap that a pipeline may compute it at each tap of the next one.
    pub folds: bool,
}

impl Function {
    /// A function that computes, and needs no library.
    pub const fn new(name: &'static str, kind: Kind, sources: &'static [&'static str]) -> Self {
        Self {
            name,
            kind,
            sources,
            libraries: &[],
            moves_only: false,
            heavy: matches!(kind, Kind::Gather),
            folds: false,
        }
    }

    /// See [`Self::libraries`].
    pub const fn with_libraries(self, libraries: &'static [&'static str]) -> Self {
        Self { libraries, ..self }
    }

    /// See [`Self::moves_only`].
    pub const fn moving_only(self) -> Self {
        Self { moves_only: true, ..self }
    }

    /// See [`Self::folds`].
    pub const fn folding(self) -> Self {
        Self { folds: true, ..self }
    }

    /// See [`Self::heavy`].
    pub const fn with_weight(self, heavy: bool) -> Self {
        Self { heavy, ..self }
    }
}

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
        let bytes = values.iter().flat_map(|&value| depth.encode(value)).collect();
        Self { type_name: depth.kernel_type(), element_bytes: depth.bytes(), bytes }
    }

    /// 64-bit integers, the kernels' `s64`.
    pub fn wide(values: &[i64]) -> Self {
        Self { type_name: "s64", element_bytes: 8, bytes: SmallVec::from_slice(bytemuck::cast_slice(values)) }
    }

    pub(super) fn count(&self) -> usize {
        self.bytes.len() / self.element_bytes
    }
}

/// Gives an operand's numbers as they are now.
pub type Refresh = Arc<dyn Fn() -> Result<Numbers> + Send + Sync>;

/// One argument of a function.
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
    /// The same, made from the sizes of the gather's source and of its output. Nothing else in the gather may depend on
    /// the source's size, so a pipeline takes a source of any.
    OfSizes(Numbers, fn(Size, Size) -> Numbers),
    /// The same, which a pipeline asks for again at each run.
    Current(Numbers, Refresh),
    /// A continuous image, passed as `GLOBAL const Sn*`.
    Table(GpuMat),
    /// An image or expression of any size, passed as a `Source` with `rows` and `cols`. It must be operand 0.
    ///
    /// `TAP(src, x, y, pixel)` reads a pixel, and `TAPS(src, x, y, count, reals)` a constant count of at most 8 along a
    /// row, as `REAL(S0)`. All must be inside it.
    Sampled(Box<Operand>, Size),
}

impl Operand {
    /// A constant pixel of `depth`, saturated.
    pub fn constant(depth: Depth, values: &[f64]) -> Self {
        Self::Constant(Numbers::of(depth, values))
    }

    /// One number of `depth`, saturated.
    pub fn value(depth: Depth, value: f64) -> Self {
        Self::Value(Numbers::of(depth, &[value]))
    }

    /// Numbers of `depth`, saturated.
    pub fn values(depth: Depth, values: &[f64]) -> Self {
        Self::Values(Numbers::of(depth, values))
    }

    /// The source of a gather.
    pub fn sampled(image: &GpuMat) -> Self {
        Self::Sampled(Box::new(image.into()), image.size)
    }
}

impl From<&GpuMat> for Operand {
    fn from(image: &GpuMat) -> Self {
        Self::Image(image.clone())
    }
}

impl From<Expr> for Operand {
    fn from(expr: Expr) -> Self {
        Self::Expr(expr)
    }
}

#[derive(Clone)]
pub(super) struct Application {
    pub function: &'static Function,
    pub pixel: PixelType,
    pub defines: Defines,
    pub operands: Vec<Operand>,
}

/// A function applied to operands. A kernel computes it once, however many clones of it are used.
#[derive(Clone)]
pub struct Expr(pub(super) Arc<Application>);

static COPY: Function = Function::new("copy", Kind::Element, &[kernel_file!("map/copy.cl")]).moving_only();
static SELECT: Function = Function::new("mask", Kind::Element, &[kernel_file!("map/select.cl")]).moving_only();

impl Expr {
    /// `function` of `operands`, giving pixels of type `pixel`.
    pub fn new(function: &'static Function, pixel: PixelType, operands: impl IntoIterator<Item = Operand>) -> Self {
        Self(Arc::new(Application { function, pixel, defines: Defines::new(), operands: Vec::from_iter(operands) }))
    }

    /// An image or a constant of type `pixel`, unchanged.
    pub fn copy(pixel: PixelType, operand: impl Into<Operand>) -> Self {
        Self::new(&COPY, pixel, [operand.into()])
    }

    /// Adds a macro that the function's sources see.
    pub fn define(self, name: &'static str, value: impl Into<Define>) -> Self {
        self.define_all([(name, value.into())])
    }

    /// Adds several, sooner than one by one.
    pub fn define_all(mut self, defines: impl IntoIterator<Item = (&'static str, Define)>) -> Self {
        let own = &mut Arc::make_mut(&mut self.0).defines;
        defines.into_iter().for_each(|define| own.push(define));
        self
    }

    /// This where an 8U `mask`, of one channel or as many, is not 0; elsewhere `other`, or 0.
    pub fn masked(self, mask: &GpuMat, other: Option<&GpuMat>) -> Self {
        let pixel = self.pixel();
        let other = other.map_or_else(|| Operand::constant(pixel.depth, &[0.0]), Operand::from);
        Self::new(&SELECT, pixel, [mask.into(), self.into(), other])
    }

    /// The type of its pixels.
    pub fn pixel(&self) -> PixelType {
        self.0.pixel
    }

    /// The images that it loads, each with whether that is at other places than the one being made.
    pub fn reads(&self) -> SmallVec<[(GpuMat, bool); 4]> {
        let mut reads = SmallVec::new();
        self.visit(false, &mut SmallVec::new(), &mut |operand, sampled| match operand {
            Operand::Image(image) => reads.push((image.clone(), sampled)),
            Operand::Table(image) => reads.push((image.clone(), true)),
            _ => {}
        });
        reads
    }

    /// Shows `see` every operand under it, and whether a gather samples it. Shared expressions are entered once.
    fn visit(
        &self,
        sampled: bool,
        seen: &mut SmallVec<[(*const Application, bool); 4]>,
        see: &mut impl FnMut(&Operand, bool),
    ) {
        if seen.contains(&(Arc::as_ptr(&self.0), sampled)) {
            return;
        }
        seen.push((Arc::as_ptr(&self.0), sampled));
        for operand in &self.0.operands {
            match if let Operand::Sampled(source, _) = operand { (&**source, true) } else { (operand, sampled) } {
                (Operand::Expr(expr), sampled) => expr.visit(sampled, seen, see),
                (other, sampled) => see(other, sampled),
            }
        }
    }

    /// Whether it reads pixels that overlap `image` at other places than the one being made.
    pub fn samples(&self, image: &GpuMat) -> bool {
        self.reads().iter().any(|(read, elsewhere)| *elsewhere && read.overlaps(image))
    }

    /// Whether one of its tables overlaps `image`.
    pub(super) fn has_table_in(&self, image: &GpuMat) -> bool {
        let mut found = false;
        self.visit(false, &mut SmallVec::new(), &mut |operand, _| {
            found |= matches!(operand, Operand::Table(table) if table.overlaps(image))
        });
        found
    }

    /// This with each image that `value` knows replaced by the expression that made it.
    pub(super) fn replacing(&self, value: &impl Fn(&GpuMat) -> Option<Self>) -> Self {
        fn replace(operand: &mut Operand, value: &impl Fn(&GpuMat) -> Option<Expr>) {
            match operand {
                Operand::Image(image) => *operand = value(image).map_or_else(|| Operand::from(&*image), Operand::Expr),
                Operand::Expr(expr) => *expr = expr.replacing(value),
                Operand::Sampled(source, _) => replace(source, value),
                _ => {}
            }
        }
        let mut application = (*self.0).clone();
        application.operands.iter_mut().for_each(|operand| replace(operand, value));
        Self(Arc::new(application))
    }

    /// Whether some function in it computes with a 64F image.
    pub fn needs_doubles(&self) -> bool {
        fn needs(operand: &Operand, computes: bool) -> bool {
            match operand {
                Operand::Image(image) => computes && image.depth() == Depth::F64,
                Operand::Expr(expr) => computes && expr.pixel().depth == Depth::F64 || expr.needs_doubles(),
                Operand::Sampled(source, _) => needs(source, computes),
                _ => false,
            }
        }
        self.0.operands.iter().any(|operand| needs(operand, !self.0.function.moves_only))
    }
}
