//! The antialiased resize of Pillow and PyTorch: a filter that widens as the image shrinks, and is cut at its edges.
//! It runs along the rows, and then down the columns.

use std::f64::consts::PI;

use crate::error::{Error, Result, require};
use crate::exec::Call;
use crate::mat::{GpuMat, Mat};
use crate::plan::kernels::geometry::antialias_rows::{self, HELD_BYTES, LINES, TILE_COLS};
use crate::plan::kernels::geometry::{antialias, antialias_sums};
use crate::plan::{Expr, Grid, Picture, Tuned};
use crate::types::{Depth, Inter, Size};

/// The taps that a kernel loads at once, at least.
const RUN: usize = 4;
/// The longest side. The host computes some taps for each of its pixels.
const MAX_SIDE: i32 = 1 << 20;

#[derive(Clone, Copy, Hash)]
enum Curve {
    Triangle = 1,
    /// Keys' cubic with a = -0.5.
    Cubic = 2,
    Lanczos3 = 3,
}

impl Curve {
    /// It is 0 from here on.
    fn radius(self) -> f64 {
        f64::from(self as u8)
    }

    fn at(self, x: f64) -> f64 {
        let sinc = |x: f64| if x == 0.0 { 1.0 } else { (PI * x).sin() / (PI * x) };
        match (self, x.abs()) {
            (_, x) if x >= self.radius() => 0.0,
            (Self::Triangle, x) => 1.0 - x,
            (Self::Cubic, x @ ..1.0) => (1.5 * x - 2.5) * x * x + 1.0,
            (Self::Cubic, x) => -0.5 * (x - 1.0) * (x - 2.0) * (x - 2.0),
            (Self::Lanczos3, x) => sinc(x) * sinc(x / 3.0),
        }
    }
}

/// One pass, in which `from` pixels become `to`.
#[derive(Clone, Copy)]
struct Axis {
    curve: Curve,
    from: i32,
    to: i32,
    /// Source pixels per output pixel.
    scale: f64,
    /// That of the image before both passes.
    depth: Depth,
}

impl Axis {
    fn width(self) -> f64 {
        self.scale.max(1.0)
    }

    /// How many taps each output pixel gets: enough for the longest window.
    fn taps(self) -> usize {
        ((2.0 * self.curve.radius() * self.width() + 0.25).ceil() as usize)
            .next_multiple_of(RUN)
            .min(self.from as usize)
    }

    /// Where output pixel `i` lies in the source. For floats it is rounded to 32F, as it is in PyTorch.
    fn centre(self, i: i32) -> f64 {
        let rounded = |v: f64| if self.depth.computed() == Depth::F32 { f64::from(v as f32) } else { v };
        rounded(rounded(self.scale) * (f64::from(i) + 0.5)).min(self.from.into())
    }

    fn table(self, call: &Call<'_>) -> Result<GpuMat> {
        let Self { curve, from, to, scale, depth } = self;
        call.table(&("antialias", curve, from, to, scale.to_bits(), depth), || {
            let (taps, length) = (self.taps(), to as usize);
            let mut table = vec![0; (1 + taps) * length];
            for i in 0..length {
                let centre = self.centre(i as i32);
                let first = ((centre - curve.radius() * self.width() + 0.5) as i32).clamp(0, from - taps as i32);
                let weight = |k: i32| curve.at((f64::from(first + k) + 0.5 - centre) / self.width());
                let weights = Vec::from_iter((0..taps as i32).map(weight));
                let total: f64 = weights.iter().sum();
                table[i] = first;
                for (k, weight) in weights.iter().map(|weight| weight / total).enumerate() {
                    table[(1 + k) * length + i] = match depth {
                        Depth::U8 => (weight * f64::from(1 << antialias_sums::WEIGHT_BITS)).round() as i32,
                        _ => (weight as f32 + 0.0).to_bits() as i32,
                    };
                }
            }
            Mat::from_bytes(Size::new(table.len() as i32, 1), Depth::S32.channels(1), bytemuck::cast_slice(&table))
        })
    }

    /// The pass over `src`, whose result has `depth`.
    fn pass(self, call: &Call<'_>, src: &Picture, downwards: bool, depth: Depth) -> Result<Expr> {
        let (table, taps) = (&self.table(call)?, self.taps());
        // Down the columns, more loads at once hide their wait.
        let runs = if downwards { &[3 * RUN, 2 * RUN, RUN][..] } else { &[RUN] };
        let run = runs.iter().copied().find(|&run| taps.is_multiple_of(run)).unwrap_or(1);
        src.gathered(|src| {
            let gather = antialias::Function { downwards, run, src, table, length: self.to, taps: taps as i32 };
            Ok(gather.expr(depth.channels(src.channels())))
        })
    }

    /// The kernel that holds the source of a pass along the rows in local memory, if that fits.
    fn in_tiles(self, operands: antialias::Operands<'_>, dst: &GpuMat) -> Option<Tuned> {
        let (src, table, taps) = (operands.src.image()?, operands.table.image()?, self.taps());
        // The 30 and the 20 are the padding of `held_layout`, and the word that is read past the last tap.
        let pitch = ((TILE_COLS as f64 * self.scale) as usize + 2 + taps).min(src.cols()) * src.pixel.bytes() + 30;
        let rows = [2, 1].into_iter().find(|rows| 4 * TILE_COLS * taps + rows * LINES * pitch + 20 <= HELD_BYTES)?;
        let grid = Grid::over(dst, TILE_COLS, rows * LINES);
        let kernel =
            antialias_rows::Kernel { s0: src.pixel, d: dst.depth(), rows, grid, src, dst, table, taps: taps as i32 };
        let suits = taps.is_multiple_of(RUN) && self.scale > 1.0 && src.depth() != Depth::F64;
        suits.then(|| Tuned { launch: kernel.launch(), speedup: 2.0 })
    }
}

/// Submits the first pass, and gives the second. `scales` are the source pixels per output pixel, across and down.
pub fn antialiased(call: &mut Call<'_>, src: &Picture, size: Size, scales: [f64; 2], inter: Inter) -> Result<Expr> {
    let curve = match inter {
        Inter::Linear => Curve::Triangle,
        Inter::Cubic => Curve::Cubic,
        Inter::Lanczos4 => Curve::Lanczos3,
        _ => return Err(Error::argument("interpolation", "Linear, Cubic or Lanczos4 with Antialias", inter as i32)),
    };
    let (from, depth) = (src.layout().size, src.layout().depth());
    for (name, size) in [("src", from), ("dsize", size)] {
        require!(
            size.width.max(size.height) <= MAX_SIDE,
            name,
            format_args!("sides up to {MAX_SIDE}, to antialias"),
            size
        );
    }
    let across = Axis { curve, from: from.width, to: size.width, scale: scales[0], depth };
    let down = Axis { from: from.height, to: size.height, scale: scales[1], ..across };
    let between = if depth == Depth::U8 { depth } else { call.real_depth(&[depth]) };
    let first = across.pass(call, src, false, between)?;
    let first = first.with_tuner(move |operands, dst| across.in_tiles(operands.into(), dst));
    let narrowed = call.evaluate(Size::new(size.width, from.height), first)?;
    down.pass(call, &Picture::Stored(narrowed), true, depth)
}
