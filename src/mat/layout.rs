//! Where the pixels of an image lie in its storage.

use std::fmt;

use crate::error::{Error, Result, require};
use crate::types::{Depth, MAX_SIDE, PixelType, Rect, Size};

/// No image is larger, so sums of offsets cannot overflow.
const MAX_BYTES: usize = 1 << 48;

/// The shape of an image, and its place in its storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Columns and rows.
    pub size: Size,
    /// Depth and channels.
    pub pixel: PixelType,
    /// Bytes from the start of the storage to the first pixel.
    pub offset: usize,
    /// Bytes from one row to the next.
    pub step: usize,
}

impl Layout {
    /// Rows `step` bytes apart; 0 means no padding.
    pub fn new(size: Size, pixel: PixelType, step: usize) -> Result<Self> {
        if size.checked("size")?.is_empty() {
            return Ok(Self { pixel, ..Self::default() });
        }
        let row_bytes = size.width as usize * pixel.bytes();
        let step = if step == 0 || size.height == 1 { row_bytes } else { step };
        require!(step >= row_bytes, "step", format_args!("at least a row's {row_bytes} bytes"), step);
        let element = pixel.depth.bytes();
        require!(step.is_multiple_of(element), "step", format_args!("a multiple of {element}"), step);
        if step.saturating_mul(size.height as usize) > MAX_BYTES {
            return Err(Error::OutOfMemory(format!("no machine holds a {size} {pixel} image with step {step}")));
        }
        Self { size, pixel, offset: 0, step }.with_short_step("size")
    }

    /// Fails if the step does not fit the 32 bits in which kernels take it.
    fn with_short_step(self, name: &'static str) -> Result<Self> {
        let fits = self.rows() == 1 || u32::try_from(self.step).is_ok();
        require!(fits, name, "rows less than 4 GiB apart", format_args!("a {self} image with step {}", self.step));
        Ok(self)
    }

    /// Rows padded so that each starts on a boundary that suits vector access. One row or column is not padded.
    pub fn pitched(size: Size, pixel: PixelType) -> Result<Self> {
        let row_bytes = Self::new(size, pixel, 0)?.step;
        let boundary = if row_bytes < 512 { 16 } else { 128 };
        Self::new(size, pixel, if size.width == 1 { 0 } else { row_bytes.next_multiple_of(boundary) })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.height as usize
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.size.width as usize
    }

    /// The type of each channel.
    pub fn depth(&self) -> Depth {
        self.pixel.depth
    }

    /// The number of channels.
    pub fn channels(&self) -> usize {
        self.pixel.channels
    }

    /// Whether there are no pixels.
    pub fn is_empty(&self) -> bool {
        self.size.is_empty()
    }

    /// Whether the image has this size and type.
    pub fn has_shape(&self, size: Size, pixel: PixelType) -> bool {
        self.size == size && self.pixel == pixel
    }

    /// Bytes of pixels in one row.
    pub fn row_bytes(&self) -> usize {
        self.cols() * self.pixel.bytes()
    }

    /// Whether no padding lies between the rows.
    pub fn is_continuous(&self) -> bool {
        self.rows() <= 1 || self.step == self.row_bytes()
    }

    /// Whether every row starts on a multiple of 16 bytes.
    pub fn has_aligned_rows(&self) -> bool {
        self.offset.is_multiple_of(16) && (self.rows() <= 1 || self.step.is_multiple_of(16))
    }

    /// The row and the byte in it at which another layout of the same storage starts, if it is a rectangle in this one.
    pub fn place_of(&self, other: &Self) -> Option<(usize, usize)> {
        let distance = other.offset.checked_sub(self.offset)?;
        let (row, byte) = (distance / self.step, distance % self.step);
        let fits = row + other.rows() <= self.rows() && byte + other.row_bytes() <= self.row_bytes();
        (fits && (other.rows() == 1 || other.step == self.step)).then_some((row, byte))
    }

    /// The offset just past the last pixel.
    pub fn end(&self) -> usize {
        self.offset + self.rows().saturating_sub(1) * self.step + self.row_bytes()
    }

    /// Whether two layouts in one storage may share a byte. It is exact where their steps are equal.
    pub fn overlaps(&self, other: &Self) -> bool {
        if self.offset >= other.end() || other.offset >= self.end() {
            return false;
        }
        let (first, second) = if self.offset <= other.offset { (self, other) } else { (other, self) };
        let column = (second.offset - first.offset) % first.step;
        first.step != second.step || column < first.row_bytes() || column + second.row_bytes() > first.step
    }

    /// The layout of a rectangle inside this one.
    pub fn region(&self, rect: Rect) -> Result<Self> {
        let fits = |start: i32, length: i32, side: i32| start >= 0 && length >= 0 && length <= side - start;
        let inside = fits(rect.x, rect.width, self.size.width) && fits(rect.y, rect.height, self.size.height);
        require!(inside, "rect", format_args!("a rectangle inside the {} image", self.size), rect);
        let offset = self.offset + rect.y as usize * self.step + rect.x as usize * self.pixel.bytes();
        Ok(Self { size: rect.size(), offset, ..*self })
    }

    /// The same elements with another channel or row count; 0 keeps either.
    ///
    /// With `rows` 0, a row that does not divide into the new pixels makes the image one column.
    pub fn reshape(&self, channels: i32, rows: i32) -> Result<Self> {
        let pixel = if channels == 0 { self.pixel } else { PixelType::new(self.depth(), channels)? };
        require!(rows >= 0, "rows", "0 or more", rows);
        let row_elements = self.cols() * self.channels();
        let elements = row_elements * self.rows();
        let new_rows = match rows {
            0 if row_elements.is_multiple_of(pixel.channels) => self.rows(),
            0 => (elements / pixel.channels).max(1),
            _ => rows as usize,
        };
        if elements == 0 {
            return Ok(Self { pixel, ..*self });
        }
        let cols = elements / (new_rows * pixel.channels);
        require!(
            cols * new_rows * pixel.channels == elements && cols.max(new_rows) <= MAX_SIDE as usize,
            if rows == 0 { "channels" } else { "rows" },
            format_args!("counts that divide the {elements} elements of the {self} image"),
            format_args!("{new_rows} rows of {} channels", pixel.channels),
        );
        let same_rows = new_rows == self.rows();
        require!(same_rows || self.is_continuous(), "rows", "a continuous image, to change its rows", "padded rows");
        let step = if same_rows { self.step } else { cols * pixel.bytes() };
        Self { size: Size::new(cols as i32, new_rows as i32), pixel, offset: self.offset, step }.with_short_step("rows")
    }

    /// Fails unless the depth is one of `depths` and the channel count one of `channels`.
    pub fn require(&self, name: &'static str, depths: &[Depth], channels: &[usize]) -> Result<()> {
        let fits = depths.contains(&self.depth()) && channels.contains(&self.channels());
        require!(fits, name, format_args!("depth {} with {} channel(s)", any_of(depths), any_of(channels)), self.pixel);
        Ok(())
    }

    /// Fails unless the size is `size`.
    pub fn require_size(&self, name: &'static str, size: Size) -> Result<()> {
        require!(self.size == size, name, format_args!("size {size}"), self.size);
        Ok(())
    }

    /// Fails unless the size and the type are those of `other`.
    pub fn require_like(&self, name: &'static str, other: &Self) -> Result<()> {
        require!(self.has_shape(other.size, other.pixel), name, other, self);
        Ok(())
    }
}

fn any_of(choices: &[impl fmt::Display]) -> String {
    choices.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or ")
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.size, self.pixel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn views_of_one_image_overlap_exactly_when_their_rectangles_do() {
        let image = Layout::pitched(Size::new(9, 7), Depth::U8.channels(3)).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let mut rect = || {
            let (x, y) = (random.i32(0..9), random.i32(0..7));
            Rect::new(x, y, random.i32(1..=9 - x), random.i32(1..=7 - y))
        };
        for _ in 0..5000 {
            let (a, b) = (rect(), rect());
            let meet = a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
            assert_eq!(image.region(a).unwrap().overlaps(&image.region(b).unwrap()), meet, "{a} and {b}");
        }
    }
}
