use super::{epsilon, float_pixel, largest};
use crate::{Args, Picture, Sampler, Size, Tolerance, args};

/// Rows of the right factor that stay in the cache while every row of the left one meets them.
const BLOCK: usize = 32;

fn turned(picture: &Picture, transposed: bool) -> Picture {
    if !transposed {
        return picture.clone();
    }
    Picture::from_fn(Size::new(picture.size.height, picture.size.width), picture.pixel, |x, y, c| picture.at(y, x)[c])
}

pub fn sample(s: &mut Sampler) -> Args {
    let (pixel, size, flags) = (float_pixel(s), s.size(), s.int(0..=7));
    let mut sides = [size.width, size.height, s.int(1..=40)];
    s.data.shuffle(&mut sides);
    let [rows, cols, terms] = sides;
    let [a, b, c] = [(terms, rows, 1), (cols, terms, 2), (cols, rows, 4)]
        .map(|(width, height, flag)| turned(&s.picture(Size::new(width, height), pixel), flags & flag != 0));
    args! { a: a, b: b, alpha: s.number(-2.0..2.0), beta: s.number(-2000.0..2000.0), flags: flags }
        .with_some("c", (s.int(0..=2) > 0).then_some(c))
}

pub fn reference(args: &Args) -> (Args, Tolerance) {
    let matrix = |name, flag| args.optional(name).map(|picture| turned(picture, args.int("flags") & flag != 0));
    let (a, b, c) = (matrix("a", 1).unwrap(), matrix("b", 2).unwrap(), matrix("c", 4));
    let (size, parts) = (Size::new(b.size.width, a.size.height), a.channels());
    let (terms, row) = (a.size.width as usize * parts, size.width as usize * parts);
    // A complex factor is a real one with two rows for each: itself, and itself times i.
    let times_i = |row: &[f64]| row.chunks(2).flat_map(|z| [-z[1], z[0]]).collect();
    let right: Vec<Vec<f64>> = b
        .data
        .chunks(row)
        .flat_map(|row| [row.to_vec()].into_iter().chain((parts == 2).then(|| times_i(row))))
        .collect();
    let mut sums = vec![0.0; size.area() * parts];
    for (block, right) in right.chunks(BLOCK).enumerate() {
        for (sums, left) in sums.chunks_mut(row).zip(a.data.chunks(terms)) {
            for (factor, right) in left[block * BLOCK..].iter().zip(right) {
                sums.iter_mut().zip(right).for_each(|(sum, value)| *sum += factor * value);
            }
        }
    }
    let (alpha, beta) = (args.number("alpha"), args.number("beta"));
    let added = |index: usize| c.as_ref().map_or(0.0, |c| beta * c.data[index]);
    let dst = Picture::new(size, a.pixel, sums.iter().enumerate().map(|(index, sum)| alpha * sum + added(index)));

    // No partial sum exceeds the product of the longest row and column, and the roundings add up as a random walk.
    let longest_row = largest(a.data.chunks(terms).map(|row| row.iter().map(|v| v * v).sum())).sqrt();
    let longest_column = largest((0..row).map(|x| right.iter().map(|row| row[x] * row[x]).sum())).sqrt();
    let bound = alpha.abs() * longest_row * longest_column + largest((0..sums.len()).map(added));
    (args! { dst: dst }, Tolerance::within(((terms as f64).sqrt() + 3.0) * epsilon(a.depth()) * bound, 0.0))
}
