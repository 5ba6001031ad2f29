//! PyrDown and PyrUp, as a list of weighted source pixels for each output column and row.

use crate::{Args, Depth, Picture, Sampler, Size, Tolerance, args, border_index};

pub fn sample(s: &mut Sampler) -> Args {
    // 8U has arithmetic of its own.
    let pixel = if s.one_in(3) { s.pixel_of(&[Depth::U8], &[1, 2, 3, 4]) } else { s.pixel() };
    let size = s.size();
    args! { src: s.picture(size, pixel) }
}

fn separable(src: &Picture, axis: impl Fn(i32) -> Vec<Vec<(i32, f64)>>) -> (Args, Tolerance) {
    let (columns, rows) = (axis(src.size.width), axis(src.size.height));
    let dst = Picture::from_fn(Size::new(columns.len() as i32, rows.len() as i32), src.pixel, |x, y, c| {
        let along = |row| columns[x as usize].iter().map(|&(at, weight)| weight * src.at(at, row)[c]).sum::<f64>();
        rows[y as usize].iter().map(|&(row, weight)| weight * along(row)).sum()
    });
    let near = match src.depth() {
        // Ten roundings of a float as large as 2^31.
        Depth::S32 => 1280.0,
        Depth::F32 => 1e-3,
        Depth::F64 => 1e-11,
        _ => 0.0,
    };
    (args! { dst: dst }, Tolerance::within(near, 0.0))
}

pub fn down(args: &Args) -> (Args, Tolerance) {
    separable(args.picture("src"), |length| {
        let tap = |(at, weight): (i64, f64)| (border_index(at, length, 4).unwrap(), weight / 16.0);
        let window = |i: i32| (2 * i64::from(i) - 2..).zip([1.0, 4.0, 6.0, 4.0, 1.0]).map(tap).collect();
        (0..(length + 1) / 2).map(window).collect()
    })
}

pub fn up(args: &Args) -> (Args, Tolerance) {
    separable(args.picture("src"), |length| {
        let pair = |i: i32| {
            let [before, after] = [(i - 1).abs(), i + 1].map(|at| at.min(length - 1));
            [vec![(before, 0.125), (i, 0.75), (after, 0.125)], vec![(i, 0.5), (after, 0.5)]]
        };
        (0..length).flat_map(pair).collect()
    })
}
