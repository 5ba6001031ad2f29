use crate::{Args, Depth, Picture, Tolerance, args};

/// A few roundings in 32F of values up to `largest`, and then one to an integer depth.
fn tolerance(depth: Depth, largest: f64) -> Tolerance {
    let computed = largest * if depth == Depth::F64 { 1e-12 } else { 5e-7 };
    Tolerance::within(if depth.is_float() { computed } else { computed.ceil() }, 0.0)
}

pub fn alpha_comp(args: &Args) -> (Args, Tolerance) {
    let (first, second, op) = (args.picture("a"), args.picture("b"), args.int("op"));
    let opaque = first.depth().opaque();
    let dst = Picture::from_fn(first.size, first.pixel, |x, y, c| {
        let (a, b) = (first.at(x, y), second.at(x, y));
        let (alpha, beta) = (a[3] / opaque, b[3] / opaque);
        let (a, b) = if c == 3 || (6..12).contains(&op) { (a[c], b[c]) } else { (a[c] * alpha, b[c] * beta) };
        match op {
            0 | 6 => a + (1.0 - alpha) * b,
            1 | 7 => beta * a,
            2 | 8 => (1.0 - beta) * a,
            3 | 9 => beta * a + (1.0 - alpha) * b,
            4 | 10 => (1.0 - beta) * a + (1.0 - alpha) * b,
            5 | 11 if c == 3 => opaque.min(a + b),
            5 | 11 => a + b,
            _ => a,
        }
    });
    (args! { dst: dst }, tolerance(first.depth(), opaque))
}

pub fn blend_linear(args: &Args) -> (Args, Tolerance) {
    let [a, b, weights_a, weights_b] = ["a", "b", "weights_a", "weights_b"].map(|name| args.picture(name));
    let dst = Picture::from_fn(a.size, a.pixel, |x, y, c| {
        let (wa, wb) = (weights_a.at(x, y)[0], weights_b.at(x, y)[0]);
        (a.at(x, y)[c] * wa + b.at(x, y)[c] * wb) / (wa + wb + f64::from(1e-5f32))
    });
    (args! { dst: dst }, tolerance(a.depth(), a.depth().opaque().max(1000.0)))
}
