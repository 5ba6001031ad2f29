//! Sizes and places in an image.

use std::fmt;

use crate::error::{Result, require};

/// The most rows or columns that an image can have.
pub const MAX_SIDE: i32 = 1 << 30;

/// A width and a height, in pixels.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Size {
    /// A size of `width` columns and `height` rows.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Whether there are no pixels.
    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// The number of pixels.
    pub fn area(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }

    /// This size, if an image can have it. `name` is the argument that it came from.
    pub fn checked(self, name: &'static str) -> Result<Self> {
        let sides = 0..=MAX_SIDE;
        let fits = sides.contains(&self.width) && sides.contains(&self.height);
        require!(fits, name, format_args!("a width and a height from 0 to {MAX_SIDE}"), self);
        Ok(self)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A pixel's place.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

/// A rectangle of pixels.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Rect {
    /// The rectangle of `width` by `height` pixels whose top left pixel is (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Its width and height.
    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at ({}, {})", self.size(), self.x, self.y)
    }
}

/// Rows or columns from `start` up to, but without, `end`. (INT32_MIN, INT32_MAX) means all.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    /// The first index.
    pub start: i32,
    /// One past the last index.
    pub end: i32,
}

impl Range {
    /// Every row, or every column.
    pub const ALL: Self = Self { start: i32::MIN, end: i32::MAX };
}
