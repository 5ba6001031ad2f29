//! The host's part of MeanShiftSegmentation: from each pixel's mode to painted regions.

use crate::error::Result;
use crate::types::lists;

/// The host needs up to about 80 bytes for each pixel.
pub const MAX_PIXELS: usize = 1 << 27;

/// The colour and position of each pixel's mode, row by row.
pub struct Modes {
    pub cols: usize,
    pub channels: usize,
    pub colors: Vec<u8>,
    pub positions: Vec<[i32; 2]>,
}

impl Modes {
    /// Each pair of 8-neighbours, once.
    fn links(&self) -> impl Iterator<Item = (usize, usize)> {
        let (cols, count) = (self.cols, self.positions.len());
        (0..count).flat_map(move |pixel| {
            let (has_left, has_right) = (pixel % cols > 0, pixel % cols + 1 < cols);
            let steps = [(has_right, 1), (has_left, cols - 1), (true, cols), (has_right, cols + 1)];
            let inside = steps.into_iter().filter(move |&(exists, step)| exists && pixel + step < count);
            inside.map(move |(_, step)| (pixel, pixel + step))
        })
    }

    /// The squared distances between two pixels' modes, in colour and in position.
    fn apart(&self, a: usize, b: usize) -> (i64, i64) {
        let squared = |a: i32, b: i32| i64::from(a - b).pow(2);
        let color = |pixel: usize, c: usize| self.colors[pixel * self.channels + c].into();
        let in_color = (0..self.channels.min(3)).map(|c| squared(color(a, c), color(b, c))).sum();
        (in_color, (0..2).map(|axis| squared(self.positions[a][axis], self.positions[b][axis])).sum())
    }

    /// Joins neighbours with near modes, and then small regions to their neighbours, nearest first.
    pub fn regions(&self, sp: i32, sr: i32, min_size: u32) -> Result<Regions> {
        let count = self.positions.len();
        let (parents, sizes) = (lists::collect(0..count as u32)?, lists::collect(std::iter::repeat_n(1, count))?);
        let mut regions = Regions { parents, sizes };
        for (a, b) in self.links() {
            let (in_color, in_place) = self.apart(a, b);
            if in_color < sr.into() && in_place < sp.into() {
                regions.join(a, b);
            }
        }
        // Regions only grow, so a link between two large ones need not be sorted.
        let weak = self.links().filter(|&(a, b)| regions.either_is_below(a, b, min_size)).map(|(a, b)| {
            let (in_color, in_place) = self.apart(a, b);
            ((in_color + in_place) as u32, a as u32, b as u32)
        });
        let mut weak = lists::collect(weak)?;
        weak.sort_unstable();
        for (_, a, b) in weak {
            if regions.either_is_below(a as usize, b as usize, min_size) {
                regions.join(a as usize, b as usize);
            }
        }
        Ok(regions)
    }
}

/// Disjoint sets of pixels.
pub struct Regions {
    parents: Vec<u32>,
    /// The number of pixels in each region, valid only at the region's root.
    sizes: Vec<u32>,
}

impl Regions {
    fn root(&mut self, mut pixel: usize) -> usize {
        while self.parents[pixel] as usize != pixel {
            self.parents[pixel] = self.parents[self.parents[pixel] as usize];
            pixel = self.parents[pixel] as usize;
        }
        pixel
    }

    /// Whether two pixels are in different regions, of which one has fewer pixels than `size`.
    fn either_is_below(&mut self, a: usize, b: usize, size: u32) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        a != b && self.sizes[a].min(self.sizes[b]) < size
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[small] = large as u32;
            self.sizes[large] += self.sizes[small];
        }
    }

    /// Replaces each pixel with the mean of its region, rounded down and opaque.
    pub fn paint(mut self, pixels: &mut [u8], channels: usize) -> Result<()> {
        let mut sums = lists::zeros::<[u64; 3]>(self.parents.len())?;
        for (index, pixel) in pixels.chunks_exact(channels).enumerate() {
            sums[self.root(index)].iter_mut().zip(pixel).for_each(|(sum, &value)| *sum += u64::from(value));
        }
        for (index, pixel) in pixels.chunks_exact_mut(channels).enumerate() {
            let root = self.root(index);
            let [b, g, r] = sums[root].map(|sum| (sum / u64::from(self.sizes[root])) as u8);
            pixel.copy_from_slice(&[b, g, r, u8::MAX][..channels]);
        }
        Ok(())
    }
}
