//! Other views of an image's pixels.

use crate::error::{Result, require};
use crate::mat::Array;
use crate::types::{Range, Rect};

/// The start and the length of a range within `side`.
fn extent(name: &'static str, range: Range, side: i32) -> Result<(i32, i32)> {
    let Range { start, end } = if range == Range::ALL { Range { start: 0, end: side } } else { range };
    let inside = 0 <= start && start <= end && end <= side;
    require!(inside, name, format_args!("a range within 0..{side}"), format_args!("{start}..{end}"));
    Ok((start, end - start))
}

/// A view of some rows and columns.
pub fn get_region(array: &Array, rows: Range, cols: Range) -> Result<Array> {
    array.image("gpu_mat")?.view(|layout| {
        let (y, height) = extent("row_range", rows, layout.size.height)?;
        let (x, width) = extent("col_range", cols, layout.size.width)?;
        layout.region(Rect::new(x, y, width, height))
    })
}

/// Makes `dst` a view of `src` with another channel or row count; 0 keeps either.
pub fn reshape_into(src: &Array, dst: &Array, channels: i32, rows: i32) -> Result<()> {
    require!((0..=4).contains(&channels), "cn", "0 to 4", channels);
    let view = src.image("src")?.reshape(channels, rows)?.content();
    let (wanted, kind) = (view.kind(), dst.content().kind());
    require!(kind == wanted, "dst", format_args!("a {wanted:?}, as src is"), format_args!("a {kind:?}"));
    dst.replace(view);
    Ok(())
}
