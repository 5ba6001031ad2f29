//! Seeded arguments for the property test.

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;
use gpucv::types::{Depth, PixelType, Scalar, Size};

use crate::Picture;

/// Sides that cross vector and work-group boundaries.
const SIDES: [i32; 16] = [2, 3, 4, 5, 7, 8, 13, 16, 17, 31, 32, 33, 47, 64, 67, 131];
const LONG_SIDES: [i32; 4] = [257, 1031, 4099, 4112];

/// Two sources of chance. Choices that make another kernel repeat over a variant's rounds; sizes and data do not.
pub struct Sampler {
    variant: Rng,
    pub data: Rng,
    round: u64,
}

impl Sampler {
    /// The round whose images are larger than the tiles of the schedule for CPUs.
    pub const LARGE_ROUND: u64 = 1 << 20;

    pub fn new(variant: u64, round: u64) -> Self {
        let scrambled = |seed: u64| Rng::with_seed(Rng::with_seed(seed).u64(..));
        Self { variant: scrambled(variant), data: scrambled(!variant ^ (round << 32)), round }
    }

    /// A choice of type or mode.
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.variant.usize(..choices.len())].clone()
    }

    /// A choice of mode that holds about once in `times`.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.variant.usize(..times) == 0
    }

    pub fn pixel_of(&mut self, depths: &[Depth], channels: &[usize]) -> PixelType {
        self.pick(depths).channels(self.pick(channels))
    }

    /// Any depth but 16F, with 1 to 4 channels.
    pub fn pixel(&mut self) -> PixelType {
        self.pixel_of(&crate::DEPTHS, &[1, 2, 3, 4])
    }

    /// Over a variant's rounds: a rectangle, one pixel, one row, one column, a wide strip, and more rectangles.
    pub fn size(&mut self) -> Size {
        let (short, other) = (SIDES[self.data.usize(..SIDES.len())], SIDES[self.data.usize(..SIDES.len())]);
        let long = LONG_SIDES[self.data.usize(..LONG_SIDES.len())];
        match self.round {
            1 => Size::new(1, 1),
            2 => Size::new(long, 1),
            3 => Size::new(1, long.min(1031)),
            4 => Size::new(long, self.data.i32(2..6)),
            Self::LARGE_ROUND => Size::new(4200 + short, 260 + other),
            _ => Size::new(short, other),
        }
    }

    /// Whether [`Self::size`] gives a rectangle in this round, and not one of the thin shapes.
    pub fn is_rectangle(&self) -> bool {
        !(1..=4).contains(&self.round)
    }

    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.data.i32(range)
    }

    pub fn number(&mut self, range: Range<f64>) -> f64 {
        range.start + (range.end - range.start) * self.data.f64()
    }

    pub fn scalar(&mut self, range: Range<f64>) -> Scalar {
        std::array::from_fn(|_| self.number(range.clone())).into()
    }

    /// Noise over an integer depth's whole range with its extremes and 0 among it, or floats within 1000.
    pub fn picture(&mut self, size: Size, pixel: PixelType) -> Picture {
        let high = if pixel.depth.is_float() { 1000.0 } else { pixel.depth.opaque() };
        let low = if matches!(pixel.depth, Depth::U8 | Depth::U16) { 0.0 } else { -high - 1.0 };
        Picture::from_fn(size, pixel, |_, _, _| match self.data.u8(..32) {
            0 => low,
            1 => high,
            2 => 0.0,
            _ => self.number(low..high),
        })
    }

    pub fn picture_within(&mut self, size: Size, pixel: PixelType, range: Range<f64>) -> Picture {
        Picture::from_fn(size, pixel, |_, _, _| self.number(range.clone()))
    }

    /// An 8UC1 mask for about one variant in three.
    pub fn mask(&mut self, size: Size) -> Option<Picture> {
        let wanted = self.one_in(3);
        wanted.then(|| {
            Picture::from_fn(size, Depth::U8.channels(1), |_, _, _| [0.0, 0.0, 1.0, 128.0, 255.0][self.data.usize(..5)])
        })
    }
}
