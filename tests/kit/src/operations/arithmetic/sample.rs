use crate::{Args, Depth, Picture, PixelType, Sampler, Size, Value, args};

const FLOATS: [Depth; 2] = [Depth::F32, Depth::F64];

pub fn source(s: &mut Sampler) -> Args {
    let (size, pixel) = (s.size(), s.pixel());
    args! { src: s.picture(size, pixel) }
}

pub fn small_source(s: &mut Sampler) -> Args {
    let (size, pixel) = (s.size(), s.pixel());
    args! { src: s.picture_within(size, pixel, -12.0..12.0) }
}

/// Operands `a` and `b`, of which one may be a scalar, and a third picture like them.
pub fn pair(s: &mut Sampler) -> (Args, Picture) {
    let (size, pixel, scalar_side) = (s.size(), s.pixel(), s.pick(&[0, 1, 2, 2]));
    let mut side = |side| -> Value {
        if side == scalar_side { s.scalar(-300.0..300.0).into() } else { s.picture(size, pixel).into() }
    };
    (args! { a: side(0), b: side(1) }, s.picture(size, pixel))
}

/// Operands with so few values that they are often equal, and now and then NaN.
pub fn close_pair(s: &mut Sampler) -> Args {
    let (size, pixel, scalar_side, given) = (s.size(), s.pixel(), s.pick(&[0, 1, 2]), s.pick(&[1, 4]));
    let mut value = || [-1e10, -1.5, -1.0, 0.0, 0.1, 1.0, 1.5, 2.0, 1e10, f64::NAN][s.data.usize(..10)];
    let mut side = |side| -> Value {
        if side == scalar_side {
            [0, 1, 2, 3].map(|channel| if channel < given { value() } else { 0.0 }).into()
        } else {
            Picture::from_fn(size, pixel, |_, _, _| value()).into()
        }
    };
    args! { a: side(0), b: side(1) }
}

pub fn masked_pair(s: &mut Sampler) -> Args {
    let (args, like) = pair(s);
    args.with_some("mask", s.mask(like.size)).with_some("dst", s.data.bool().then_some(like))
}

fn with_depth(s: &mut Sampler, args: Args) -> Args {
    args.with_some("depth", s.one_in(3).then(|| s.pick(&crate::DEPTHS)))
}

pub fn sum(s: &mut Sampler) -> Args {
    let args = masked_pair(s);
    with_depth(s, args)
}

pub fn weighted(s: &mut Sampler) -> Args {
    let (size, pixel) = (s.size(), s.pixel());
    let other = if s.one_in(2) { s.pick(&crate::DEPTHS).channels(pixel.channels) } else { pixel };
    let [alpha, beta, gamma, _] = s.scalar(-1.0..2.0).values;
    let args = args! { a: s.picture(size, pixel), b: s.picture(size, other), alpha: alpha, beta: beta, gamma: gamma };
    with_depth(s, args)
}

pub fn product(s: &mut Sampler) -> Args {
    if s.one_in(6) {
        let (size, pixel) = (s.size(), s.pixel_of(&[Depth::U8, Depth::S16], &[4]));
        return args! { a: s.picture(size, pixel), b: s.picture_within(size, Depth::F32.channels(1), -1.0..3.0) };
    }
    let args = pair(s).0.with("scale", if s.one_in(2) { 1.0 } else { s.number(-2.0..4.0) });
    with_depth(s, args)
}

pub fn shift(s: &mut Sampler) -> Args {
    let (size, pixel) = (s.size(), s.pixel_of(&crate::DEPTHS[..5], &[1, 2, 3, 4]));
    let most = (8 * pixel.depth.bytes()).min(31) as f64;
    args! { src: s.picture(size, pixel), shift: s.scalar(0.0..most) }
}

pub fn vectors(s: &mut Sampler) -> Args {
    let (size, pixel) = (s.size(), s.pixel_of(&FLOATS, &[1, 2, 3, 4]));
    args! { x: s.picture(size, pixel), y: s.picture(size, pixel), degrees: s.data.bool() }
}

pub fn polar(s: &mut Sampler) -> Args {
    let (size, pixel, degrees) = (s.size(), s.pixel_of(&FLOATS, &[1, 2, 3, 4]), s.data.bool());
    let turn = if degrees { 360.0 } else { 7.0 };
    let args = args! { angle: s.picture_within(size, pixel, -turn..turn), degrees: degrees };
    args.with_some("magnitude", (!s.one_in(3)).then(|| s.picture_within(size, pixel, -4.0..4.0)))
}

/// Bytes whose histogram has a peak at one end of some range.
pub fn skewed(s: &mut Sampler, size: Size, pixel: PixelType) -> Picture {
    let (from, to) = (s.number(-20.0..275.0), s.number(-20.0..275.0));
    Picture::from_fn(size, pixel, |_, _, _| from + (to - from) * s.number(0.0..1.0).powi(2))
}
