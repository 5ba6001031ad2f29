//! How template matching sums the products of the windows with the template.

use crate::backend::GROUP_SIZE;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::ops::spectra::correlate::Tiling;
use crate::plan::kernels::filter::match_bytes::{PIECE_COLS, TILE_COLS, TILE_ROWS};
use crate::types::{Depth, Rect, Size};

/// A large image is scored in blocks, which bounds the memory for its sums. A block has at most this many places, or
/// points of tiles, and at most this many places on a side.
const BLOCK_POINTS: usize = 1 << 24;
const BLOCK_SIDE: usize = 1 << 13;
/// The products of an 8U template of this many elements fit 32 bits.
const MOST_PACKED_ELEMENTS: usize = 1 << 16;

/// What a place's running sums and a point of a tile cost, in products that are summed window by window.
const RUNNING_SUMS_COST: usize = 40;
const POINT_COST: usize = 120;
/// How many packed products cost as much as one of those.
const PACKED_SPEEDUP: usize = 9;
/// A device has room for about this many work-items, so fewer take no less time.
const FEWEST_ITEMS: usize = 1 << 15;

/// All ways give the same bits for 8U. The last two take the windows' own sums from running sums.
#[derive(Clone, Copy)]
pub enum Way {
    /// The template is laid on each window in turn.
    ByWindow,
    /// Tiles of 8U go through local memory, and are multiplied four bytes at a time.
    Packed,
    /// By FFTs in 64F.
    Transformed(Tiling),
}

impl Way {
    pub fn cheapest(call: &Call<'_>, places: Size, templ: &GpuMat) -> Self {
        let (channels, elements) = (templ.channels(), templ.size.area() * templ.channels());
        let padded = |cols: usize, rows: usize| {
            let count =
                (places.width as usize).next_multiple_of(cols) * (places.height as usize).next_multiple_of(rows);
            count.max(FEWEST_ITEMS)
        };
        let running_sums = padded(GROUP_SIZE, 1) * RUNNING_SUMS_COST;
        let cost = |way: &Self| match way {
            Self::ByWindow => padded(1, 1).saturating_mul(elements),
            Self::Packed => {
                let products = templ.cols().next_multiple_of(PIECE_COLS) * templ.rows() * channels;
                running_sums + padded(TILE_COLS, TILE_ROWS) * products / PACKED_SPEEDUP
            }
            Self::Transformed(tiling) => running_sums + tiling.cost().max(FEWEST_ITEMS) * channels * POINT_COST,
        };
        let packed = (templ.depth() == Depth::U8 && elements <= MOST_PACKED_ELEMENTS).then_some(Self::Packed);
        let tiling = Tiling::new(places, templ.size).filter(|_| call.device().description().doubles);
        let ways = [Some(Self::ByWindow), packed, tiling.map(Self::Transformed)];
        ways.into_iter().flatten().min_by_key(cost).unwrap_or(Self::ByWindow)
    }

    /// Cuts the places into the blocks that are scored one after another.
    pub fn blocks(self, places: Size) -> impl Iterator<Item = Rect> {
        let of_tiles = |step: Size, tile_points: usize| {
            let (cols, rows, tiles) = (step.width as usize, step.height as usize, BLOCK_POINTS / tile_points);
            let across = (places.width as usize).div_ceil(cols).min(BLOCK_SIDE / cols).min(tiles);
            (across * cols, (tiles / across).min(BLOCK_SIDE / rows) * rows)
        };
        let (cols, rows) = match self {
            Self::ByWindow => (places.width as usize, places.height as usize),
            Self::Packed => of_tiles(Size::new(TILE_COLS as i32, TILE_ROWS as i32), TILE_COLS * TILE_ROWS),
            Self::Transformed(tiling) => of_tiles(tiling.step(), tiling.tile_points()),
        };
        let cuts =
            |length: i32, most: usize| (0..length).step_by(most).map(move |at| (at, (length - at).min(most as i32)));
        cuts(places.height, rows)
            .flat_map(move |(y, height)| cuts(places.width, cols).map(move |(x, width)| Rect::new(x, y, width, height)))
    }
}
