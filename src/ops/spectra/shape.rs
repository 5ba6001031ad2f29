//! The extent of a transform, and the layouts that the spectrum of real data has.

use crate::mat::GpuMat;
use crate::plan::kernels::spectra::{extend, pack, unpack};
use crate::plan::{Expr, List, Numbers};
use crate::types::Size;

#[derive(Clone, Copy)]
pub struct Shape {
    pub size: Size,
    /// Each row is transformed by itself.
    pub by_rows: bool,
}

impl Shape {
    /// Whether it is one transform down a single column.
    pub fn is_column(self) -> bool {
        self.size.width == 1 && !self.by_rows
    }

    /// Whether it runs along the rows and then down the columns.
    pub fn is_planar(self) -> bool {
        self.size.width > 1 && self.size.height > 1 && !self.by_rows
    }

    /// The points in one transform.
    pub fn points(self) -> usize {
        if self.by_rows { self.size.width as usize } else { self.size.area() }
    }

    /// The part of the spectrum of real data from which the rest follows.
    pub fn half(self) -> Size {
        let Size { width, height } = self.size;
        if self.is_column() { Size::new(1, height / 2 + 1) } else { Size::new(width / 2 + 1, height) }
    }

    fn list(self) -> List<i32, 3> {
        [self.size.width, self.size.height, self.by_rows.into()].into()
    }

    /// `scale` times an image, with `channels` channels. Past the image's edge, values follow by conjugate symmetry.
    pub fn extended(self, image: &GpuMat, channels: usize, scale: f64) -> Expr {
        let scale = Numbers::one(image.depth(), scale);
        extend::Function { src: image, shape: self.list(), scale }.expr(image.depth().channels(channels))
    }

    /// Packs a half spectrum in OpenCV's CCS format: one channel of the transform's size.
    pub fn packed(self, half: &GpuMat) -> Expr {
        pack::Function { src: half, shape: self.list() }.expr(half.depth().channels(1))
    }

    /// Unpacks CCS into a half spectrum.
    pub fn unpacked(self, packed: &GpuMat) -> Expr {
        unpack::Function { src: packed, shape: self.list() }.expr(packed.depth().channels(2))
    }
}
