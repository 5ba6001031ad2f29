//! An image as plain numbers, for references to compute with.

use gpucv::types::{Depth, PixelType, Size};

/// The value of `depth` nearest to `value`: ties go to even, integers saturate, and NaN is 0 in them.
pub fn saturate(depth: Depth, value: f64) -> f64 {
    let whole = value.round_ties_even();
    match depth {
        Depth::U8 => (whole as u8).into(),
        Depth::S8 => (whole as i8).into(),
        Depth::U16 => (whole as u16).into(),
        Depth::S16 => (whole as i16).into(),
        Depth::S32 => (whole as i32).into(),
        Depth::F32 => (value as f32).into(),
        Depth::F64 => value,
        Depth::F16 => depth.decode(&depth.encode(value)),
    }
}

/// The index that stands for `index` under a `BorderType`; none where the constant does.
pub fn border_index(index: i64, length: i32, border: i32) -> Option<i32> {
    let length = i64::from(length);
    let mirrored = |period: i64, turn: i64| {
        let phase = index.rem_euclid(period.max(1));
        phase.min(turn - phase)
    };
    let inside = match border {
        0 => (0..length).contains(&index).then_some(index)?,
        1 => index.clamp(0, length - 1),
        2 => mirrored(2 * length, 2 * length - 1),
        3 => index.rem_euclid(length),
        4 => mirrored(2 * length - 2, 2 * length - 2),
        _ => panic!("{border} is no border"),
    };
    Some(inside as i32)
}

/// `make(x, y)` for each place in row order. A large image's rows are shared among the cores.
pub fn for_each_place<T: Send>(size: Size, make: impl Fn(i32, i32) -> T + Sync) -> Vec<T> {
    let cores = std::thread::available_parallelism().unwrap().get();
    let band = (size.height as usize).div_ceil(cores).max(100_000 / size.width.max(1) as usize).max(1);
    let rows = |first: i32| (first..size.height).take(band).flat_map(|y| (0..size.width).map(move |x| (x, y)));
    let make_band = |first| rows(first).map(|(x, y)| make(x, y)).collect::<Vec<T>>();
    std::thread::scope(|scope| {
        let bands: Vec<_> = (0..size.height).step_by(band).map(|first| scope.spawn(move || make_band(first))).collect();
        bands.into_iter().flat_map(|band| band.join().unwrap()).collect()
    })
}

/// Elements in row order. Every one is a value of the depth.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub size: Size,
    pub pixel: PixelType,
    pub data: Vec<f64>,
}

impl Picture {
    /// Saturates `data`.
    pub fn new(size: Size, pixel: PixelType, data: impl IntoIterator<Item = f64>) -> Self {
        let data: Vec<f64> = data.into_iter().map(|value| saturate(pixel.depth, value)).collect();
        assert_eq!(data.len(), size.area() * pixel.channels, "elements of a {size} {pixel} picture");
        Self { size, pixel, data }
    }

    /// Each element is `element(x, y, channel)`, saturated.
    pub fn from_fn(size: Size, pixel: PixelType, mut element: impl FnMut(i32, i32, usize) -> f64) -> Self {
        let mut data = Vec::with_capacity(size.area() * pixel.channels);
        for y in 0..size.height {
            for x in 0..size.width {
                data.extend((0..pixel.channels).map(|c| saturate(pixel.depth, element(x, y, c))));
            }
        }
        Self { size, pixel, data }
    }

    /// Each pixel is the first channels of `make(x, y)`, saturated.
    pub fn from_pixels(size: Size, pixel: PixelType, mut make: impl FnMut(i32, i32) -> [f64; 4]) -> Self {
        let mut made = [0.0; 4];
        Self::from_fn(size, pixel, |x, y, c| {
            if c == 0 {
                made = make(x, y);
            }
            made[c]
        })
    }

    /// The same for a reference that is slow.
    pub fn on_all_cores(size: Size, pixel: PixelType, make: impl Fn(i32, i32) -> [f64; 4] + Sync) -> Self {
        Self::new(
            size,
            pixel,
            for_each_place(size, make).into_iter().flat_map(|made| made.into_iter().take(pixel.channels)),
        )
    }

    pub fn from_bytes(size: Size, pixel: PixelType, bytes: &[u8]) -> Self {
        Self {
            size,
            pixel,
            data: bytes.chunks_exact(pixel.depth.bytes()).map(|each| pixel.depth.decode(each)).collect(),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        match self.depth() {
            Depth::U8 => self.data.iter().map(|&value| value as u8).collect(),
            Depth::U16 => self.data.iter().flat_map(|&value| (value as u16).to_ne_bytes()).collect(),
            Depth::F32 => self.data.iter().flat_map(|&value| (value as f32).to_ne_bytes()).collect(),
            depth => self.data.iter().flat_map(|&value| depth.encode(value)).collect(),
        }
    }

    pub fn depth(&self) -> Depth {
        self.pixel.depth
    }

    pub fn channels(&self) -> usize {
        self.pixel.channels
    }

    /// The channels of one pixel.
    pub fn at(&self, x: i32, y: i32) -> &[f64] {
        assert!((0..self.size.width).contains(&x), "column {x} of {}", self.size);
        &self.data[(y as usize * self.size.width as usize + x as usize) * self.channels()..][..self.channels()]
    }

    /// The pixel at any place under a `BorderType`; none where the constant stands.
    pub fn bordered(&self, x: i64, y: i64, border: i32) -> Option<&[f64]> {
        Some(self.at(border_index(x, self.size.width, border)?, border_index(y, self.size.height, border)?))
    }

    /// `change` of each element, saturated to `depth`.
    pub fn map(&self, depth: Depth, change: impl Fn(f64) -> f64) -> Self {
        Self::new(self.size, depth.channels(self.channels()), self.data.iter().map(|&value| change(value)))
    }

    /// This where `mask` selects. Elsewhere `before` if it has this shape, or else 0.
    pub fn masked(self, mask: Option<&Self>, before: Option<&Self>) -> Self {
        let Some(mask) = mask else { return self };
        let before = before.filter(|before| (before.size, before.pixel) == (self.size, self.pixel));
        Self::from_fn(self.size, self.pixel, |x, y, c| match mask.at(x, y)[c % mask.channels()] {
            0.0 => before.map_or(0.0, |before| before.at(x, y)[c]),
            _ => self.at(x, y)[c],
        })
    }
}
