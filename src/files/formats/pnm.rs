//! PBM, PGM and PPM. P1 to P3 hold their samples as text, and P4 to P6 as bytes.
//!
//! The image crate's decoder stretches every file's samples to the full range, which OpenCV does not.

use std::io::Write;

use gpucv_codecs::Output;

use super::{Decoded, packed_bits};
use crate::error::Result;
use crate::files::damaged;
use crate::files::options::{ImwriteFlags, Options};
use crate::files::raster::{Raster, checked_size};
use crate::types::Depth;

/// What is left of a file.
struct Rest<'a>(&'a [u8]);

impl<'a> Rest<'a> {
    fn take_while(&mut self, most: usize, test: impl Fn(&u8) -> bool) -> &'a [u8] {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.iter().take(most).take_while(|byte| test(byte)).count());
        taken
    }

    /// The next number after spaces and comments, of at most `digits` digits.
    fn number(&mut self, digits: usize) -> Result<u32> {
        self.take_while(usize::MAX, u8::is_ascii_whitespace);
        while self.0.starts_with(b"#") {
            self.take_while(usize::MAX, |byte| !b"\r\n".contains(byte));
            self.take_while(usize::MAX, u8::is_ascii_whitespace);
        }
        let number = str::from_utf8(self.take_while(digits, u8::is_ascii_digit)).ok().and_then(|it| it.parse().ok());
        number.ok_or_else(|| damaged("a number is missing or too large"))
    }
}

pub fn decode(file: &[u8]) -> Result<Decoded> {
    let (kind, mut rest) = (file[1] - b'0', Rest(&file[2..]));
    let size = checked_size(rest.number(usize::MAX)?, rest.number(usize::MAX)?)?;
    let white = if kind % 3 == 1 { 1 } else { rest.number(usize::MAX)? };
    let depth = match white {
        1..=255 => Depth::U8,
        256..=65535 => Depth::U16,
        _ => return Err(damaged(format_args!("its largest value, {white}, is not from 1 to 65535"))),
    };
    let mut raster = Raster::zeros(size, depth.channels(if kind % 3 == 0 { 3 } else { 1 }))?;
    // One space parts the header from binary samples.
    let binary = rest.0.get(1..).unwrap_or_default();
    let rows_of = |bytes: usize| binary.get(..bytes * size.height as usize).ok_or_else(|| damaged("rows are missing"));
    // In a PBM, 1 is black.
    let shade = |is_set: bool| if is_set { 0u8 } else { 255 };
    match (kind, depth) {
        (1, _) => fill(&mut raster, || Ok(shade(rest.number(1)? != 0)))?,
        // As in OpenCV, only text of up to 8 bits is stretched to the full range.
        (2 | 3, Depth::U8) => fill(&mut raster, || Ok((rest.number(usize::MAX)?.min(white) * 255 / white) as u8))?,
        (2 | 3, _) => fill(&mut raster, || Ok(rest.number(usize::MAX)?.min(white) as u16))?,
        (4, _) => {
            let (cols, packed) = (raster.cols(), raster.cols().div_ceil(8));
            for (row, bits) in raster.elements_mut().chunks_exact_mut(cols).zip(rows_of(packed)?.chunks_exact(packed)) {
                row.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = shade(bits[x / 8] << (x % 8) >= 128));
            }
        }
        _ => {
            let rows = rows_of(raster.row_bytes())?;
            raster.elements_mut().copy_from_slice(rows);
            raster.swap_big_endian();
        }
    }
    Ok(Decoded::new(raster, &[]))
}

fn fill<T: bytemuck::Pod>(raster: &mut Raster, mut next: impl FnMut() -> Result<T>) -> Result<()> {
    raster.elements_mut().iter_mut().try_for_each(|element| next().map(|value| *element = value))
}

/// A bitmap is black where the raster is 0.
pub fn encode(mut raster: Raster, is_bitmap: bool, options: Options, output: &mut Output) {
    let is_binary = options.get(ImwriteFlags::PxmBinary) != Some(0);
    let text_kind = if is_bitmap { 1 } else { 2 + raster.channels() / 3 };
    let kind = if is_binary { text_kind + 3 } else { text_kind };
    output.push(format!("P{kind}\n{} {}\n", raster.cols(), raster.rows()).as_bytes());
    if is_bitmap {
        raster.elements_mut::<u8>().iter_mut().for_each(|pixel| *pixel = u8::from(*pixel == 0));
    } else {
        output.push(format!("{}\n", raster.depth().opaque()).as_bytes());
    }
    if !is_binary {
        // A line of ten numbers is within the format's limit of 70 characters.
        for (index, element) in raster.elements::<u8>().chunks_exact(raster.depth().bytes()).enumerate() {
            let space = if index % 10 == 9 { '\n' } else { ' ' };
            write!(output, "{}{space}", raster.depth().decode(element) as u16).expect("an Output takes every write");
        }
    } else if is_bitmap {
        let groups = raster.elements::<u8>().chunks_exact(raster.cols()).flat_map(|row| row.chunks(8));
        groups.for_each(|pixels| output.push(&[packed_bits(pixels)]));
    } else {
        raster.swap_big_endian();
        output.push(raster.elements());
    }
}
