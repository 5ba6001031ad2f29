//! Changes of depth, channels, size and orientation between a file's pixels and a Mat's.

use bytemuck::Pod;

use super::raster::Raster;
use super::refused;
use crate::error::Result;
use crate::types::{Depth, Size};

trait Element: Pod + Into<f64> {
    fn nearest(value: f64) -> Self;
    fn luma(red: Self, green: Self, blue: Self) -> Self;
}

macro_rules! elements {
    (integers $($integer:ty)*; floats $($float:ty)*) => {
        $(impl Element for $integer {
            fn nearest(value: f64) -> Self {
                (value + 0.5).floor() as Self
            }
            fn luma(red: Self, green: Self, blue: Self) -> Self {
                // The weights below, in 14 bits.
                ((4899 * i64::from(red) + 9617 * i64::from(green) + 1868 * i64::from(blue) + (1 << 13)) >> 14) as Self
            }
        })*
        $(impl Element for $float {
            fn nearest(value: f64) -> Self {
                value as Self
            }
            fn luma(red: Self, green: Self, blue: Self) -> Self {
                0.299 * red + 0.587 * green + 0.114 * blue
            }
        })*
    };
}
elements!(integers u8 i8 u16 i16 i32; floats f32 f64);

/// Calls a generic function with the type of a depth's elements.
macro_rules! for_depth {
    ($depth:expr, $function:ident($($argument:expr),*)) => {
        match $depth {
            Depth::U8 => $function::<u8>($($argument),*),
            Depth::S8 => $function::<i8>($($argument),*),
            Depth::U16 => $function::<u16>($($argument),*),
            Depth::S16 => $function::<i16>($($argument),*),
            Depth::S32 => $function::<i32>($($argument),*),
            Depth::F32 => $function::<f32>($($argument),*),
            Depth::F64 => $function::<f64>($($argument),*),
            Depth::F16 => unreachable!("a raster holds 32F in place of 16F"),
        }
    };
}

fn to_bytes<T: Pod>(source: &Raster, byte_of: impl Fn(T) -> u8) -> Result<Raster> {
    let mut result = Raster::zeros(source.size, Depth::U8.channels(source.channels()))?;
    result.elements_mut().iter_mut().zip(source.elements()).for_each(|(to, &from)| *to = byte_of(from));
    Ok(result)
}

/// As 8U, with white staying white.
pub fn scaled_to_bytes(source: Raster) -> Result<Raster> {
    match source.depth() {
        Depth::U8 => Ok(source),
        Depth::U16 => to_bytes(&source, |word: u16| (word >> 8) as u8),
        Depth::F32 if source.channels() >= 3 => to_bytes(&source, |float: f32| u8::nearest(f64::from(float) * 255.0)),
        _ => Err(refused(format_args!(
            "its {} numbers have no range to scale to 8 bits; read it as Unchanged or AnyDepth",
            source.pixel
        ))),
    }
}

/// As 8U, with values kept as far as they fit.
pub fn saturated_to_bytes(source: Raster) -> Result<Raster> {
    fn saturated<T: Element>(source: &Raster) -> Result<Raster> {
        to_bytes(source, |element: T| element.into().round_ties_even() as u8)
    }
    if source.depth() == Depth::U8 { Ok(source) } else { for_depth!(source.depth(), saturated(&source)) }
}

/// With this many channels. Grey is the luma of RGB, or is repeated. Alpha is the last channel, and is never invented.
pub fn with_channels(source: Raster, channels: usize) -> Result<Raster> {
    fn copy<T: Element>(source: &Raster, result: &mut Raster) {
        let (from, to) = (source.channels(), result.channels());
        let pixels = result.elements_mut::<T>().chunks_exact_mut(to).zip(source.elements::<T>().chunks_exact(from));
        match (from, to) {
            (..3, 1) => pixels.for_each(|(new, old)| new[0] = old[0]),
            (..3, 3) => pixels.for_each(|(new, old)| new.copy_from_slice(&[old[0]; 3])),
            (..3, _) => pixels.for_each(|(new, old)| new.copy_from_slice(&[old[0], old[0], old[0], old[1]])),
            (_, 1) => pixels.for_each(|(new, old)| new[0] = T::luma(old[0], old[1], old[2])),
            _ => pixels.for_each(|(new, old)| new[..3].copy_from_slice(&old[..3])),
        }
    }
    if source.channels() == channels {
        return Ok(source);
    }
    let mut result = Raster::zeros(source.size, source.depth().channels(channels))?;
    for_depth!(source.depth(), copy(&source, &mut result));
    Ok(result)
}

/// Exchanges the first and the third channel, if there are such.
pub fn swap_red_and_blue(raster: &mut Raster) {
    fn swap<T: Pod>(raster: &mut Raster) {
        let channels = raster.channels();
        raster.elements_mut::<T>().chunks_exact_mut(channels).for_each(|pixel| pixel.swap(0, 2));
    }
    if raster.channels() >= 3 {
        for_depth!(raster.depth(), swap(raster));
    }
}

/// With each side divided by `factor`, by linear interpolation.
pub fn reduced(source: Raster, factor: u32) -> Result<Raster> {
    /// The two old places around the centre of a new one, and their weights.
    fn neighbours(place: usize, new_side: usize, old_side: usize) -> [(usize, f64); 2] {
        let centre = (place as f64 + 0.5) * old_side as f64 / new_side as f64 - 0.5;
        [(centre as usize, 1.0 - centre.fract()), ((centre as usize + 1).min(old_side - 1), centre.fract())]
    }
    fn interpolate<T: Element>(source: &Raster, result: &mut Raster) {
        let (old, channels, cols, rows) = (source.elements::<T>(), source.channels(), result.cols(), result.rows());
        for (index, pixel) in result.elements_mut::<T>().chunks_exact_mut(channels).enumerate() {
            let (xs, ys) =
                (neighbours(index % cols, cols, source.cols()), neighbours(index / cols, rows, source.rows()));
            for (channel, element) in pixel.iter_mut().enumerate() {
                let at = |x: usize, y: usize| -> f64 { old[(y * source.cols() + x) * channels + channel].into() };
                let along_row = |y| xs.iter().map(|&(x, weight)| weight * at(x, y)).sum::<f64>();
                *element = T::nearest(ys.iter().map(|&(y, weight)| weight * along_row(y)).sum());
            }
        }
    }
    if factor == 1 {
        return Ok(source);
    }
    let [width, height] = [source.size.width, source.size.height].map(|side| (side / factor as i32).max(1));
    let mut result = Raster::zeros(Size::new(width, height), source.pixel)?;
    for_depth!(source.depth(), interpolate(&source, &mut result));
    Ok(result)
}

/// Turned upright. EXIF and TIFF number the orientations 1 to 8, where 1 is upright already.
pub fn upright(source: Raster, orientation: u16) -> Result<Raster> {
    if !(2..=8).contains(&orientation) {
        return Ok(source);
    }
    let transposes = orientation >= 5;
    let (mirrors_x, mirrors_y) = (matches!(orientation, 2 | 3 | 7 | 8), matches!(orientation, 3 | 4 | 6 | 7));
    let size = if transposes { Size::new(source.size.height, source.size.width) } else { source.size };
    let mut result = Raster::zeros(size, source.pixel)?;
    let (old, bytes, row_bytes) = (source.elements::<u8>(), source.pixel.bytes(), result.row_bytes());
    for (new_y, row) in result.elements_mut::<u8>().chunks_exact_mut(row_bytes).enumerate() {
        for (new_x, pixel) in row.chunks_exact_mut(bytes).enumerate() {
            let (x, y) = if transposes { (new_y, new_x) } else { (new_x, new_y) };
            let x = if mirrors_x { source.cols() - 1 - x } else { x };
            let y = if mirrors_y { source.rows() - 1 - y } else { y };
            pixel.copy_from_slice(&old[(y * source.cols() + x) * bytes..][..bytes]);
        }
    }
    Ok(result)
}
