//! The resize modes of CPU OpenCV whose positions need doubles or 64-bit integers, listed on the host.

use crate::error::Result;
use crate::exec::Call;
use crate::mat::{GpuMat, Mat};
use crate::types::Depth;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Listing {
    Nearest,
    NearestExact,
    LinearExact,
    /// Area, where an axis grows.
    AreaEnlarging,
}

impl Listing {
    /// The source pixel of output pixel `i`, and the weight of the pixel after it.
    fn position(self, i: i32, from: i32, to: i32, factor: f64) -> (f64, f64) {
        let (x, scale) = (f64::from(i), 1.0 / factor);
        match self {
            Self::Nearest => ((x * scale).floor(), 0.0),
            Self::NearestExact => {
                let (from, to) = (i64::from(from), i64::from(to));
                let step = ((from << 16) + to / 2) / to;
                (((step * i64::from(i) + step / 2 - from % 2) >> 16) as f64, 0.0)
            }
            Self::LinearExact => {
                let at = (x + 0.5) * scale - 0.5;
                (at.floor(), ((at - at.floor()) * 256.0).round_ties_even() / 256.0)
            }
            Self::AreaEnlarging => {
                let pixel = (x * scale).floor();
                (pixel, f64::from(((x + 1.0 - (pixel + 1.0) * factor) as f32).max(0.0).fract()))
            }
        }
    }

    /// The list for one axis, on which `from` pixels become `to` by `factor`.
    pub fn table(self, call: &Call<'_>, from: i32, to: i32, factor: f64) -> Result<GpuMat> {
        call.table(&("resize", self, from, to, factor.to_bits()), || {
            Mat::row_of(to, Depth::S32.channels(2), |i| {
                let (pixel, weight) = self.position(i, from, to, factor);
                [pixel as i32 as u32, (weight as f32).to_bits()]
            })
        })
    }
}
