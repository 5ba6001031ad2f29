use super::{channels, swapped};
use crate::{Args, Depth, Picture, Size};

/// A four-character code; for 4:2:2, the order of a pair's bytes.
fn format(code: i32) -> &'static str {
    match code {
        90 | 91 | 94 | 95 | 106 => "NV12",
        92 | 93 | 96 | 97 => "NV21",
        98 | 99 | 102 | 103 | 131..=134 => "YV12",
        100 | 101 | 104 | 105 | 127..=130 => "I420",
        107..=112 | 123 | 143..=146 => "UYVY",
        117 | 118 | 121 | 122 | 149 | 150 | 153 | 154 => "YVYU",
        _ => "YUYV",
    }
}

/// Where Y, U and V of a pixel lie among the bytes of a frame.
fn places(format: &str, size: Size, x: i32, y: i32) -> [usize; 3] {
    let (x, y, width, area) = (x as usize, y as usize, size.width as usize, size.area());
    let (own, cell) = (y * width + x, y / 2 * width / 2 + x / 2);
    match format {
        "NV12" => [own, area + 2 * cell, area + 2 * cell + 1],
        "NV21" => [own, area + 2 * cell + 1, area + 2 * cell],
        "I420" => [own, area + cell, area * 5 / 4 + cell],
        "YV12" => [own, area * 5 / 4 + cell, area + cell],
        _ => [(own * 2, 'Y'), (own / 2 * 4, 'U'), (own / 2 * 4, 'V')].map(|(at, of)| at + format.find(of).unwrap()),
    }
}

pub fn decode(args: &Args) -> Picture {
    let (src, code) = (args.picture("src"), args.int("code"));
    let size = if code <= 106 { Size::new(src.size.width, src.size.height / 3 * 2) } else { src.size };
    let count = match code {
        106 | 123 | 124 => 1,
        94..=97 | 102..=105 | 111 | 112 | 119..=122 => channels(args, 4),
        _ => channels(args, 3),
    };
    Picture::from_pixels(size, Depth::U8.channels(count), |x, y| {
        let [luma, u, v] = places(format(code), size, x, y).map(|at| src.data[at]);
        let (level, u, v) = (1.164 * (luma - 16.0).max(0.0), u - 128.0, v - 128.0);
        let bgr = [level + 2.018 * u, level - 0.391 * u - 0.813 * v, level + 1.596 * v];
        let [b, g, r] = swapped((code % 2 == 0) == (code < 106), &bgr);
        if count == 1 { [luma; 4] } else { [b, g, r, 255.0] }
    })
}

pub fn encode(args: &Args) -> Picture {
    let (src, code) = (args.picture("src"), args.int("code"));
    let (Size { width, height }, is_packed) = (src.size, code >= 143);
    let (size, count) = if is_packed { (src.size, 2) } else { (Size::new(width, height / 2 * 3), 1) };
    let mut bytes = vec![0.0; size.area() * count];
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let [b, g, r] = swapped(code % 2 == 1, src.at(x, y));
        let [luma, u, v] = places(format(code), src.size, x, y);
        let share = if is_packed { 0.5 } else { f64::from(x % 2 + y % 2 == 0) };
        bytes[luma] = 16.0 + 0.257 * r + 0.504 * g + 0.098 * b;
        bytes[u] += share * (128.0 - 0.148 * r - 0.291 * g + 0.439 * b);
        bytes[v] += share * (128.0 + 0.439 * r - 0.368 * g - 0.071 * b);
    }
    Picture::new(size, Depth::U8.channels(count), bytes)
}
