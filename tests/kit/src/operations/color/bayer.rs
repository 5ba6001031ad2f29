use super::{channels, luma};
use crate::{Args, Depth, Picture, Sampler, Size, saturate};

pub fn sample(s: &mut Sampler) -> Picture {
    let (size, pixel) = (s.size(), s.pixel_of(&[Depth::U8, Depth::U8, Depth::U16], &[1]));
    s.picture(Size::new(size.width + 2, size.height + 2), pixel)
}

/// `cell` spells the first two samples of the first two rows.
pub fn develop(args: &Args, cell: &str) -> Picture {
    let (src, code) = (args.picture("src"), args.int("code"));
    let (depth, Size { width, height }) = (src.depth(), src.size);
    let (is_gray, is_mht) = (matches!(code, 86..=89 | 260..), code >= 256);
    let filter = |x: i32, y: i32| cell.as_bytes()[(y % 2 * 2 + x % 2) as usize];
    Picture::from_pixels(src.size, depth.channels(if is_gray { 1 } else { channels(args, 3) }), |column, row| {
        let (x, y) = (column.clamp(1, width - 2), row.clamp(1, height - 2));
        if is_mht && (x, y) != (column, row) {
            return [0.0; 4];
        }
        let at = |dx: i32, dy: i32| src.at((x + dx).clamp(0, width - 1), (y + dy).clamp(0, height - 1))[0];
        let pair = |dx: i32, dy: i32| at(dx, dy) + at(-dx, -dy);
        let (c, h1, v1, corners) = (at(0, 0), pair(1, 0), pair(0, 1), pair(1, 1) + pair(1, -1));
        let (h2, v2) = (pair(2, 0), pair(0, 2));
        let color = b"BGR".map(|wanted| {
            let (mean, eighths) = match [(0, 0), (1, 0), (0, 1)].map(|(dx, dy)| filter(x + dx, y + dy) == wanted) {
                [true, ..] => return c,
                [_, true, true] if matches!(code, 135..=138) => {
                    let changes_across = (at(1, 0) - at(-1, 0)).abs() > (at(0, 1) - at(0, -1)).abs();
                    (if changes_across { v1 / 2.0 } else { h1 / 2.0 }, 0.0)
                }
                [_, true, true] => ((h1 + v1) / 4.0, 4.0 * c + 2.0 * (h1 + v1) - h2 - v2),
                [_, true, false] => (h1 / 2.0, 5.0 * c + 4.0 * h1 - corners - h2 + 0.5 * v2),
                [_, false, true] => (v1 / 2.0, 5.0 * c + 4.0 * v1 - corners - v2 + 0.5 * h2),
                [_, false, false] => (corners / 4.0, 6.0 * c + 2.0 * corners - 1.5 * (h2 + v2)),
            };
            if is_mht { saturate(depth, eighths / 8.0) } else { mean.round() }
        });
        if is_gray { [luma(depth, color); 4] } else { [color[0], color[1], color[2], depth.opaque()] }
    })
}
