//! The memory that codecs work in. Where there is no room it is refused; `vec!` would end the process.

use bytemuck::Pod;

use super::{MAX_FILE_PIXELS, no_room, refused};
use crate::error::Result;
use crate::mat::Mat;
use crate::runtime::Access;
use crate::types::{PixelType, Size};

/// Room for the small buffers and messages that any codec makes.
const SPARE_BYTES: usize = 1 << 20;

/// Checks that there is room for `bytes`, before a codec in Rust takes them in a way that cannot fail.
pub fn require_room(bytes: usize) -> Result<()> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes + SPARE_BYTES).map_err(|_| no_room())?;
    std::hint::black_box(trial);
    Ok(())
}

/// The size that a file states, if it is within the limit.
pub fn checked_size(width: u32, height: u32) -> Result<Size> {
    match u64::from(width) * u64::from(height) {
        0 => Err(refused("it has no pixels")),
        1..=MAX_FILE_PIXELS => Ok(Size::new(width as i32, height as i32)),
        _ => Err(refused(format_args!("it has {width}x{height} pixels, and the limit is {MAX_FILE_PIXELS}"))),
    }
}

/// A Mat that has pixels, no padding and no other owner, so that its elements can be lent as a slice.
pub struct Raster {
    mat: Mat,
    first: *mut u8,
}

impl Raster {
    pub fn zeros(size: Size, pixel: PixelType) -> Result<Self> {
        let mat = Mat::allocate(size, pixel, false)?;
        assert!(!mat.is_empty());
        require_room(0)?;
        Ok(Self { first: mat.data(Access::Write)?, mat })
    }

    /// 16F becomes 32F, which more programs can read.
    pub fn copy_of(image: &Mat) -> Result<Self> {
        let mut raster = Self::zeros(image.size, image.depth().computed().channels(image.channels()))?;
        if raster.pixel == image.pixel {
            image.read(raster.elements_mut())?;
        } else {
            raster.elements_mut().iter_mut().zip(image.to_numbers()?).for_each(|(to, from)| *to = from as f32);
        }
        Ok(raster)
    }

    pub fn elements<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(unsafe { std::slice::from_raw_parts(self.first, self.mat.byte_count()) })
    }

    pub fn elements_mut<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(unsafe { std::slice::from_raw_parts_mut(self.first, self.mat.byte_count()) })
    }

    /// Turns 16-bit elements from big-endian to the machine's order, or back.
    pub fn swap_big_endian(&mut self) {
        if self.depth().bytes() == 2 {
            self.elements_mut().iter_mut().for_each(|word| *word = u16::from_be(*word));
        }
    }

    pub fn into_mat(self) -> Mat {
        self.mat
    }
}

impl std::ops::Deref for Raster {
    type Target = crate::mat::Layout;

    fn deref(&self) -> &Self::Target {
        &self.mat
    }
}
