use super::{bayer, camera, luma, spaces, swapped};
use crate::{Args, Depth, Picture, Sampler, Size, Tolerance, args};

const DEPTHS: [Depth; 3] = [Depth::U8, Depth::U16, Depth::F32];

pub fn sample(s: &mut Sampler) -> Args {
    let (size, dcn) = (s.size(), s.pick(&[0, 0, 4]));
    let (to, back) = s.pick(&spaces::CODES);
    let (to, back) = (to + s.pick(&[0, 1]), back + s.pick(&[0, 1]));
    let frames = [Vec::from_iter(90..=108), vec![111, 112], Vec::from_iter(115..=124)].concat();
    let families = [
        Vec::from_iter(0..=11),
        Vec::from_iter(12..=31),
        vec![to],
        vec![to, back],
        vec![back],
        frames,
        Vec::from_iter((127..=134).chain(143..=154)),
        Vec::from_iter([46..=49, 86..=89, 135..=138].into_iter().flatten()),
        vec![125, 126],
    ];
    let family = s.pick(&families);
    let code = s.pick(&family);
    let mut bytes = |width: i32, height: i32, channels: &[usize]| {
        let pixel = s.pixel_of(&[Depth::U8], channels);
        s.picture(Size::new(width, height), pixel)
    };
    let (even, halves) = (size.width + size.width % 2, (size.height + 1) / 2);
    let src = match code {
        14 | 15 | 18 | 19 | 21 | 24 | 25 | 28 | 29 | 31 => bytes(size.width, size.height, &[2]),
        20 | 30 => bytes(size.width, size.height, &[1]),
        12..=31 => bytes(size.width, size.height, &[3, 4]),
        90..=106 => bytes(even, 3 * halves, &[1]),
        107..=124 => bytes(even, size.height, &[2]),
        127..=134 => bytes(even, 2 * halves, &[3, 4]),
        143..=154 => bytes(even, size.height, &[3, 4]),
        46..=49 | 86..=89 | 135..=138 => bayer::sample(s),
        _ => {
            let pixel = match code {
                8 | 9 => s.pixel_of(&DEPTHS, &[1]),
                125 | 126 => s.pixel_of(&DEPTHS, &[4]),
                40..=81 => s.pixel_of(&[Depth::U8, Depth::F32], &[3, 4]),
                _ => s.pixel_of(&DEPTHS, &[3, 4]),
            };
            let colors = || s.picture_within(size, pixel, 0.0..1.0);
            match pixel.depth.is_float().then(colors) {
                Some(colors) if code == back => spaces::convert(&args! { src: colors, code: to }).0,
                Some(colors) => colors,
                None => s.picture(size, pixel),
            }
        }
    };
    args! { src: src, code: code, dcn: dcn }
}

pub fn reference(args: &Args) -> (Args, Tolerance) {
    let (src, code) = (args.picture("src"), args.int("code"));
    let mosaic = |first: i32| bayer::develop(args, ["RGGB", "GRBG", "BGGR", "GBRG"][(code - first) as usize % 4]);
    let rounding = if src.depth().is_float() { Tolerance::within(0.0, 1e-6) } else { Tolerance::EXACT };
    // Only a tie can go the other way.
    let ties = Tolerance::within(1.0, 0.0);
    let (dst, tolerance) = match code {
        0..=5 | 8 | 9 => (reorder(src, code), Tolerance::EXACT),
        6 | 7 | 10 | 11 => (reorder(src, code), rounding),
        12..=31 => (sixteen_bits(src, code), Tolerance::EXACT),
        46..=49 | 86..=89 => (mosaic(46), Tolerance::EXACT),
        135..=138 => (mosaic(135), Tolerance::EXACT),
        106 | 123 | 124 => (camera::decode(args), Tolerance::EXACT),
        90..=124 => (camera::decode(args), ties),
        125 | 126 => (premultiply(src, code == 126), rounding),
        127.. => (camera::encode(args), ties),
        _ => spaces::convert(args),
    };
    (args! { dst: dst }, tolerance)
}

fn reorder(src: &Picture, code: i32) -> Picture {
    let channels = [4, 3, 4, 3, 3, 4, 1, 1, 3, 4, 1, 1][code as usize];
    Picture::from_pixels(src.size, src.depth().channels(channels), |x, y| {
        let [b, g, r] = swapped(matches!(code, 2..=5 | 7 | 11), src.at(x, y));
        let alpha = src.at(x, y).get(3).copied().unwrap_or(src.depth().opaque());
        if channels == 1 { [luma(src.depth(), [b, g, r]); 4] } else { [b, g, r, alpha] }
    })
}

fn sixteen_bits(src: &Picture, code: i32) -> Picture {
    let (is_565, member) = (code < 22, (code - 12) as usize % 10);
    let (channels, swap) = ([2, 2, 3, 3, 2, 2, 4, 4, 2, 1][member], member % 2 == 1 && member < 8);
    let (steps, places) = if is_565 { ([8, 4, 8], [1, 32, 2048]) } else { ([8, 8, 8], [1, 32, 1024]) };
    Picture::from_pixels(src.size, Depth::U8.channels(channels), |x, y| {
        let pixel = src.at(x, y);
        if channels == 2 {
            let top = if !is_565 && pixel.get(3).is_some_and(|&alpha| alpha > 0.0) { 32768 } else { 0 };
            let word = top + (0..3).map(|c| swapped(swap, pixel)[c] as u32 / steps[c] * places[c]).sum::<u32>();
            return [word % 256, word / 256, 0, 0].map(f64::from);
        }
        let word = (pixel[0] + 256.0 * pixel[1]) as u32;
        let [b, g, r] = swapped(swap, &[0, 1, 2].map(|c| f64::from(word / places[c] * steps[c] % 256)));
        let alpha = if is_565 || word >= 32768 { 255.0 } else { 0.0 };
        if channels == 1 { [luma(Depth::U8, [b, g, r]); 4] } else { [b, g, r, alpha] }
    })
}

fn premultiply(src: &Picture, undo: bool) -> Picture {
    let (white, is_float) = (src.depth().opaque(), src.depth().is_float());
    Picture::from_fn(src.size, src.pixel, |x, y, c| match (src.at(x, y)[c], src.at(x, y)[3]) {
        (_, alpha) if c == 3 || alpha == 0.0 => alpha,
        (color, alpha) if is_float => color * if undo { 1.0 / alpha } else { alpha },
        (color, alpha) if undo => (color * white / alpha).round(),
        (color, alpha) => ((color * alpha + (white + 1.0) / 2.0) / white).floor(),
    })
}
