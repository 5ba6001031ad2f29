//! Mean shift, one pixel and one tap at a time.

use gpucv::types::TermCriteria;

use crate::{Args, Depth, Picture, Sampler, args};

pub fn criteria(args: &Args) -> TermCriteria {
    let given = args.numbers("criteria");
    TermCriteria { kind: given[0] as i32, max_iter: given[1] as i32, epsilon: given[2] }
}

/// Noisy blocks, so that pixels have modes to walk to.
pub fn sample(s: &mut Sampler) -> Args {
    let (size, pixel) = (s.size(), s.pixel_of(&[Depth::U8], &[1, 2, 3, 4, 4]));
    let level = |x: i32, y: i32, c: usize| f64::from((x / 9 * 5 + y / 7 * 3 + c as i32) % 8 * 36);
    let src = Picture::from_fn(size, pixel, |x, y, c| level(x, y, c) + s.number(-15.0..15.0));
    let criteria = [s.int(0..=3).into(), s.int(-1..=8).into(), s.number(-1.0..4.0)];
    args! { src: src, sp: s.int(0..=7), sr: s.int(0..=70), criteria: criteria }
}

fn squared_distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).take(3).map(|(a, b)| (a - b) * (a - b)).sum()
}

/// The colour and the place at which each pixel's walk ends.
pub fn modes(args: &Args) -> (Picture, Picture) {
    let (src, sp, sr, criteria) = (args.picture("src"), args.int("sp"), args.number("sr"), criteria(args));
    let steps = if criteria.kind & 1 != 0 { criteria.max_iter.clamp(1, 100) } else { 5 };
    let epsilon = if criteria.kind & 2 != 0 { criteria.epsilon.max(0.0) } else { 1.0 };
    let modes = crate::for_each_place(src.size, |mut x, mut y| {
        let mut color: [f64; 4] = std::array::from_fn(|c| src.at(x, y).get(c).copied().unwrap_or(0.0));
        for _ in 0..steps {
            let (mut count, mut sums) = (0.0, [0.0; 5]);
            for row in y - sp..=y + sp {
                for column in x - sp..=x + sp {
                    let tap = src.at(column.clamp(0, src.size.width - 1), row.clamp(0, src.size.height - 1));
                    if squared_distance(tap, &color) <= sr * sr {
                        (count, sums[0], sums[1]) =
                            (count + 1.0, sums[0] + f64::from(column), sums[1] + f64::from(row));
                        sums[2..].iter_mut().zip(tap).for_each(|(sum, value)| *sum += value);
                    }
                }
            }
            if count == 0.0 {
                break;
            }
            let [new_x, new_y, mean @ ..] = sums.map(|sum| f64::from((sum as f32 * f32::recip(count)).trunc()));
            let moved = (new_x - f64::from(x)).abs() + (new_y - f64::from(y)).abs();
            let is_last = moved == 0.0 || moved + squared_distance(&mean, &color) <= epsilon;
            (x, y) = (new_x as i32, new_y as i32);
            color[..3].copy_from_slice(&mean);
            if is_last {
                break;
            }
        }
        (color, [x, y].map(f64::from))
    });
    let colors = Picture::new(src.size, src.pixel, modes.iter().flat_map(|mode| mode.0[..src.channels()].to_vec()));
    (colors, Picture::new(src.size, Depth::S32.channels(2), modes.iter().flat_map(|mode| mode.1)))
}

/// Each region is a list of its pixels, and the shorter of two is moved into the longer.
pub fn segments(args: &Args) -> Picture {
    let (src, (colors, places)) = (args.picture("src"), modes(args));
    let (sp, sr, min_size) = (args.number("sp"), args.number("sr"), args.int("min_size") as usize);
    let (width, height) = (src.size.width, src.size.height);
    let index = |x: i32, y: i32| (y * width + x) as usize;
    let mut links = Vec::new();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        for (u, v) in [(x + 1, y), (x - 1, y + 1), (x, y + 1), (x + 1, y + 1)] {
            if (0..width).contains(&u) && v < height {
                let [dr, ds] = [&colors, &places].map(|modes| squared_distance(modes.at(x, y), modes.at(u, v)));
                links.push((dr >= sr || ds >= sp, (dr + ds) as u64, index(x, y), index(u, v)));
            }
        }
    }
    links.sort_unstable();
    let mut labels: Vec<usize> = (0..src.size.area()).collect();
    let mut members: Vec<Vec<usize>> = labels.iter().map(|&pixel| vec![pixel]).collect();
    for (is_weak, _, a, b) in links {
        let mut pair = [labels[a], labels[b]];
        pair.sort_by_key(|&label| members[label].len());
        let [short, long] = pair;
        if short != long && (!is_weak || members[short].len() < min_size) {
            for pixel in std::mem::take(&mut members[short]) {
                labels[pixel] = long;
                members[long].push(pixel);
            }
        }
    }
    let mean = |pixels: &[usize], c: usize| {
        let sum: f64 = pixels.iter().map(|pixel| src.data[pixel * src.channels() + c]).sum();
        if c == 3 { 255.0 } else { (sum / pixels.len() as f64).floor() }
    };
    let means: Vec<Vec<f64>> =
        members.iter().map(|pixels| (0..src.channels()).map(|c| mean(pixels, c)).collect()).collect();
    Picture::from_fn(src.size, src.pixel, |x, y, c| means[labels[index(x, y)]][c])
}
