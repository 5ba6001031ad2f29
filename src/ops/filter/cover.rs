//! Plans the steps of `extreme_steps.cl`: how to cover a window with few blocks of pixels.

use crate::error::Result;
use crate::plan::kernels::filter::extreme_steps::{RESULT_BYTES, STEP_GROW, STEP_LOAD, STEP_TAKE, TILE_BYTES};
use crate::types::{Point, Rect, Size, lists};

/// The bytes across a group's results, and the most that a patch reaches to their right: in general, and for one row.
const SQUARE_TILE: (i32, i32) = (256, 128);
const ROW_TILE: (i32, i32) = (2048, 1536);
/// A step that grows the tile multiplies the block's side by at most this.
const MOST_GROWTH: i32 = 4;

/// The set elements of a kernel as rectangles, placed from the anchor. Equal runs in neighbouring rows are joined.
pub fn rectangles((size, is_set): (Size, &[bool]), anchor: Point) -> Result<Vec<Rect>> {
    let runs = (-anchor.y..).zip(is_set.chunks(size.width as usize)).flat_map(|(y, row)| {
        let mut x = -anchor.x;
        row.chunk_by(|a, b| a == b).filter_map(move |run| {
            let width = run.len() as i32;
            x += width;
            run[0].then_some(Rect { x: x - width, y, width, height: 1 })
        })
    });
    let mut runs = lists::collect(runs)?;
    runs.sort_unstable_by_key(|run| (run.width, run.x, run.y));
    let stacks = runs.chunk_by(|a, b| (a.width, a.x, a.y + 1) == (b.width, b.x, b.y));
    lists::collect(stacks.map(|stack| Rect { height: stack.len() as i32, ..stack[0] }))
}

/// The smallest rectangle that holds all of `parts`, of which there is at least one.
pub fn bounds(parts: &[Rect]) -> Rect {
    parts.iter().fold(parts[0], |a, b| {
        let (x, y) = (a.x.min(b.x), a.y.min(b.y));
        let (right, bottom) = ((a.x + a.width).max(b.x + b.width), (a.y + a.height).max(b.y + b.height));
        Rect { x, y, width: right - x, height: bottom - y }
    })
}

fn overlap(a: Rect, b: Rect) -> Option<Rect> {
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    let (width, height) = ((a.x + a.width).min(b.x + b.width) - x, (a.y + a.height).min(b.y + b.height) - y);
    (width > 0 && height > 0).then_some(Rect { x, y, width, height })
}

fn count_to_cover(length: i32, block: i32) -> i32 {
    (length + block - 1) / block
}

/// Where blocks start that cover `length` exactly. The last may overlap the one before it.
fn starts(length: i32, block: i32) -> impl Iterator<Item = i32> + Clone {
    (0..count_to_cover(length, block)).map(move |index| (index * block).min(length - block))
}

/// How many blocks cover all of `parts`.
fn blocks_in(parts: &[Rect], block: Size) -> i32 {
    parts.iter().map(|part| count_to_cover(part.width, block.width) * count_to_cover(part.height, block.height)).sum()
}

/// The tile for a window. A window too large for one is cut into patches, and the tile is loaded for each in turn.
#[derive(Clone, Copy)]
pub struct Tile {
    /// The bytes across a group's results.
    pub across: i32,
    /// The bytes between its rows.
    pub pitch: i32,
    pixel_bytes: i32,
    patch: Size,
}

impl Tile {
    pub fn new(window: Rect, pixel_bytes: i32) -> Self {
        let (across, reach) = if window.height == 1 { ROW_TILE } else { SQUARE_TILE };
        let evenly = |length: i32, most: i32| count_to_cover(length, count_to_cover(length, most));
        let width = evenly(window.width, reach / pixel_bytes + 1);
        // A tile starts at a multiple of 16 bytes, which may be before the patch.
        let lead = starts(window.width, width).map(|x| ((window.x + x) * pixel_bytes) & 15).max().unwrap_or(0);
        let pitch = across + 16 * count_to_cover(lead + (width - 1) * pixel_bytes, 16);
        let height = evenly(window.height, TILE_BYTES as i32 / pitch - RESULT_BYTES as i32 / across + 1);
        Self { across, pitch, pixel_bytes, patch: Size::new(width, height) }
    }

    pub fn result_rows(self) -> i32 {
        RESULT_BYTES as i32 / self.across
    }

    /// Whether a window is a single patch.
    pub fn holds(self, window: Rect) -> bool {
        self.patch == Size::new(window.width, window.height)
    }

    /// The steps for the window that is made of `parts`.
    pub fn steps(self, parts: &[Rect]) -> Result<Vec<[i32; 4]>> {
        let (window, Size { width, height }) = (bounds(parts), self.patch);
        let mut patches = Vec::new();
        for y in starts(window.height, height) {
            for x in starts(window.width, width) {
                let patch = Rect { x: window.x + x, y: window.y + y, width, height };
                let mut inside = lists::collect(parts.iter().filter_map(|part| overlap(*part, patch)))?;
                inside.sort_unstable_by_key(|part| (part.width, part.height));
                if !inside.is_empty() {
                    patches.push(self.steps_of_patch(patch, &inside));
                }
            }
        }
        lists::collect(patches.into_iter().flatten())
    }

    /// Covers `parts` from the narrowest to the widest, and grows the block on the way wherever that pays.
    fn steps_of_patch(self, patch: Rect, mut parts: &[Rect]) -> Vec<[i32; 4]> {
        let Self { pitch, pixel_bytes, .. } = self;
        let mut steps = vec![[STEP_LOAD as i32, patch.x * pixel_bytes, patch.y, patch.height - 1]];
        let lead = (patch.x * pixel_bytes) & 15;
        let mut bytes = pitch * (self.result_rows() + patch.height - 1);
        let mut block = Size::new(1, 1);
        while let Some(first) = parts.first() {
            let lowest = parts.iter().fold(first.height, |lowest, part| lowest.min(part.height));
            let wider = Size::new(first.width.min(MOST_GROWTH * block.width), block.height);
            let taller = Size::new(block.width, lowest.min(MOST_GROWTH * block.height));
            let choices =
                [(wider, block.width, wider.width, pixel_bytes), (taller, block.height, taller.height, pitch)];
            // Growing reads and writes the whole tile, whereas taking a block only reads a word for each result.
            let pays = |&(grown, from, to, _): &(Size, i32, i32, i32)| {
                let saved = blocks_in(parts, block) - blocks_in(parts, grown);
                saved * RESULT_BYTES as i32 > (count_to_cover(to, from) + 1) * bytes
            };
            if let Some((grown, from, to, unit)) = choices.into_iter().find(pays) {
                bytes -= (to - from) * unit;
                steps.push([STEP_GROW as i32, from * unit, (to - from) * unit, bytes]);
                block = grown;
                continue;
            }
            let (done, rest) = parts.split_at(parts.partition_point(|part| part.width == first.width));
            for part in done {
                let corner = lead + (part.x - patch.x) * pixel_bytes + (part.y - patch.y) * pitch;
                for y in starts(part.height, block.height) {
                    let take = |x| [STEP_TAKE as i32, corner + y * pitch + x * pixel_bytes, 0, 0];
                    steps.extend(starts(part.width, block.width).map(take));
                }
            }
            parts = rest;
        }
        steps
    }
}
