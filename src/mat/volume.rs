//! A device matrix of three dimensions or more.

use super::{GpuMat, Layout, Mat};
use crate::error::{Result, require};
use crate::runtime::Device;
use crate::types::{MAX_SIDE, PixelType, Range, Size};

/// The most dimensions that a matrix can have.
const MAX_DIMS: usize = 32;

/// One dimension of a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    /// How many indices it has.
    pub size: usize,
    /// Bytes from one index to the next.
    pub step: usize,
}

impl Axis {
    /// An image's rows and columns.
    pub fn of(layout: &Layout) -> [Self; 2] {
        [Self { size: layout.rows(), step: layout.step }, Self { size: layout.cols(), step: layout.pixel.bytes() }]
    }

    /// The first index and the length of a range of it.
    pub fn cut(self, range: Range) -> Result<(usize, usize)> {
        let Range { start, end } = if range == Range::ALL { Range { start: 0, end: self.size as i32 } } else { range };
        let inside = 0 <= start && start <= end && end as usize <= self.size;
        require!(inside, "ranges", format_args!("a range inside 0 to {}", self.size), format_args!("{start} to {end}"));
        Ok((start as usize, (end - start) as usize))
    }
}

/// Planes of one size, each an image. Stacked one below the other, they are the image that other calls see.
#[derive(Clone)]
pub struct Volume {
    first_plane: GpuMat,
    /// The dimensions before the rows and the columns.
    outer: Vec<Axis>,
}

impl Volume {
    /// The size of the stacked planes of a matrix with these sizes. A matrix of one dimension is a single column.
    pub fn stacked_size(sizes: &[i32]) -> Result<Size> {
        let got = || format!("{sizes:?}");
        require!((1..=MAX_DIMS).contains(&sizes.len()), "sizes", format_args!("1 to {MAX_DIMS} sizes"), sizes.len());
        require!(sizes.iter().all(|&size| size >= 0), "sizes", "sizes of 0 or more", got());
        let (rows, cols) = sizes.split_at((sizes.len() - 1).max(1));
        let rows = rows.iter().fold(1, |product: i32, &size| product.saturating_mul(size));
        require!(rows <= MAX_SIDE, "sizes", format_args!("at most {MAX_SIDE} rows in all"), got());
        Size::new(cols.first().copied().unwrap_or(1), rows).checked("sizes")
    }

    /// The matrix with these sizes, three or more, whose stacked planes are `stacked`.
    pub fn over(stacked: &GpuMat, sizes: &[i32]) -> Self {
        let (outer, rows) = (&sizes[..sizes.len() - 2], sizes[sizes.len() - 2]);
        let mut step = stacked.step * rows as usize;
        let axis = |&size: &i32| {
            let size = size as usize;
            step *= size;
            Axis { size, step: step / size }
        };
        let mut outer: Vec<Axis> = outer.iter().rev().map(axis).collect();
        outer.reverse();
        let size = Size::new(stacked.size.width, rows);
        Self { first_plane: stacked.with_layout(Layout { size, ..stacked.layout() }), outer }
    }

    /// Its first plane, which has its buffer, offset and type.
    pub fn first_plane(&self) -> &GpuMat {
        &self.first_plane
    }

    /// Its dimensions, outermost first.
    pub fn axes(&self) -> Vec<Axis> {
        self.outer.iter().copied().chain(Axis::of(&self.first_plane)).collect()
    }

    fn plane_count(&self) -> usize {
        self.outer.iter().map(|axis| axis.size).product()
    }

    fn plane(&self, mut index: usize) -> GpuMat {
        let mut layout = self.first_plane.layout();
        for axis in self.outer.iter().rev() {
            layout.offset += index % axis.size * axis.step;
            index /= axis.size;
        }
        self.first_plane.with_layout(layout)
    }

    /// The layout that its stacked planes have if no gap lies between them.
    pub fn layout(&self) -> Layout {
        let layout = self.first_plane.layout();
        Layout { size: Size::new(layout.size.width, (layout.rows() * self.plane_count()) as i32), ..layout }
    }

    /// Its stacked planes, unless gaps lie between them.
    pub fn stacked(&self) -> Option<GpuMat> {
        let stacked = self.first_plane.with_layout(self.layout());
        (self.plane(self.plane_count() - 1).end() == stacked.end()).then_some(stacked)
    }

    /// A view of one range of each dimension; none if it has no elements.
    pub fn view(&self, ranges: &[Range]) -> Result<Option<Self>> {
        let (mut axes, mut layout) = (self.axes(), self.first_plane.layout());
        require!(ranges.len() == axes.len(), "ranges", format_args!("{} ranges", axes.len()), ranges.len());
        for (axis, &range) in axes.iter_mut().zip(ranges) {
            let (start, size) = axis.cut(range)?;
            (axis.size, layout.offset) = (size, layout.offset + start * axis.step);
        }
        let (outer, plane) = axes.split_at(self.outer.len());
        layout.size = Size::new(plane[1].size as i32, plane[0].size as i32);
        let view = Self { first_plane: self.first_plane.with_layout(layout), outer: outer.to_vec() };
        Ok(axes.iter().all(|axis| axis.size > 0).then_some(view))
    }

    /// The type of its elements.
    pub fn pixel(&self) -> PixelType {
        self.first_plane.pixel
    }

    /// The device that holds it.
    pub fn device(&self) -> &'static Device {
        self.first_plane.buffer().device()
    }

    /// Each plane, with its place in an image of the stacked planes.
    fn planes_in<'a>(&'a self, stacked: &'a GpuMat) -> impl Iterator<Item = (GpuMat, GpuMat)> + 'a {
        (0..self.plane_count()).map(|index| {
            let offset = stacked.offset + index * self.first_plane.rows() * stacked.step;
            (self.plane(index), stacked.with_layout(Layout { size: self.first_plane.size, offset, ..stacked.layout() }))
        })
    }

    /// A new image with a copy of its planes, stacked.
    pub fn gather(&self) -> Result<GpuMat> {
        self.device().synchronously(|queue| {
            let layout = Layout::new(self.layout().size, self.pixel(), 0)?;
            let stacked = GpuMat::allocate(self.device(), layout, Some(queue))?;
            self.planes_in(&stacked).try_for_each(|(plane, place)| plane.copy_to(&place, queue))?;
            Ok(stacked)
        })
    }

    /// Copies what [`Self::gather`] gave back into its planes.
    pub fn scatter(&self, stacked: &GpuMat) -> Result<()> {
        self.device()
            .synchronously(|queue| self.planes_in(stacked).try_for_each(|(plane, place)| place.copy_to(&plane, queue)))
    }

    /// A host copy of its planes, stacked.
    pub fn to_host(&self) -> Result<Mat> {
        self.gather()?.to_host()
    }
}
