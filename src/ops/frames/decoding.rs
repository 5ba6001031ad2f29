//! The colours of a frame, from its planes.

use strum::FromRepr;

use crate::error::{Error, Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::kernels::color::{chroma_plane, from_video};
use crate::plan::{Expr, Input};
use crate::types::{Depth, DepthType, Rect, Size};

/// How a frame holds its colours.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum FrameFormat {
    /// Blue, green, red and perhaps alpha, or one channel of grey.
    Bgr = 0,
    /// The same with red first.
    Rgb = 1,
    /// 8-bit luma, and a plane of half its width and height with pairs of U and V.
    Nv12 = 2,
    /// Nv12 with V before U.
    Nv21 = 3,
    /// Nv12 with 16-bit samples, whose high 10 bits are used.
    P010 = 4,
    /// 8-bit luma, and planes of U and of V with half its width and height.
    I420 = 5,
}

/// The ITU-R recommendation whose weights make luma and chroma of red, green and blue.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum YuvStandard {
    /// Standard-definition video, and JPEG.
    Bt601 = 0,
    /// High-definition video.
    Bt709 = 1,
    /// Ultra-high-definition video, with non-constant luminance.
    Bt2020 = 2,
}

/// What the samples of a frame mean.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Encoding {
    pub format: FrameFormat,
    pub standard: YuvStandard,
    /// Luma and chroma use all levels, and not 16 to 235 and 240.
    pub full_range: bool,
}

/// The chroma of each pixel of a picture, from a plane that starts at row `first`.
fn spread(plane: &GpuMat, first: i32, paired_rows: bool) -> Expr {
    chroma_plane::Function { paired_rows, src: plane, first }.expr(plane.pixel)
}

impl Encoding {
    pub(super) fn is_yuv(self) -> bool {
        !matches!(self.format, FrameFormat::Bgr | FrameFormat::Rgb)
    }

    /// The depth of a YUV frame's samples.
    pub(super) fn depth(self) -> Depth {
        if self.format == FrameFormat::P010 { Depth::U16 } else { Depth::U8 }
    }

    /// Fails unless a frame can come as `count` images.
    pub(super) fn require_planes(self, name: &'static str, count: usize) -> Result<()> {
        let (separate, expected) = match self.format {
            FrameFormat::Bgr | FrameFormat::Rgb => (1, "1 plane"),
            FrameFormat::I420 => (3, "1 or 3 planes"),
            _ => (2, "1 or 2 planes"),
        };
        require!(count == 1 || count == separate, name, format_args!("{expected} for {:?}", self.format), count);
        Ok(())
    }

    /// A chroma plane for a picture of `size`. Pairs may come as one channel of twice the width.
    fn chroma(self, name: &'static str, plane: &GpuMat, size: Size) -> Result<Expr> {
        let half = Size::new((size.width + 1) / 2, (size.height + 1) / 2);
        let pixel = self.depth().channels(if self.format == FrameFormat::I420 { 1 } else { 2 });
        let fits = plane.depth() == pixel.depth
            && plane.channels() <= pixel.channels
            && (plane.row_bytes(), plane.size.height) == (half.width as usize * pixel.bytes(), half.height);
        require!(fits, name, format_args!("a {half} {pixel} chroma plane for {size} luma"), plane.layout());
        Ok(spread(&plane.reshape(pixel.channels as i32, 0)?, 0, false))
    }

    /// The luma of a YUV frame, and its two chromas.
    fn samples(self, name: &'static str, planes: &[GpuMat]) -> Result<(GpuMat, [Expr; 2])> {
        let (first, Size { width, height }) = (&planes[0], planes[0].size);
        first.require(name, &[self.depth()], &[1])?;
        let twice = |pairs: Expr| [pairs.clone(), pairs];
        match planes {
            [luma, pairs] => return Ok((luma.clone(), twice(self.chroma(name, pairs, luma.size)?))),
            [luma, u, v] => {
                return Ok((luma.clone(), [self.chroma(name, u, luma.size)?, self.chroma(name, v, luma.size)?]));
            }
            _ => {}
        }
        let expected = "an even width and a height divisible by 3, for a frame in one image";
        require!(width % 2 == 0 && height % 3 == 0, name, expected, first.size);
        let (luma, below) = (Rect::new(0, 0, width, height / 3 * 2), Rect::new(0, height / 3 * 2, width, height / 3));
        let (luma, below) = (first.region(luma)?, first.region(below)?);
        let chromas = match self.format {
            FrameFormat::I420 => [0, height / 3].map(|first| spread(&below, first, true)),
            _ => twice(self.chroma(name, &below, luma.size)?),
        };
        Ok((luma, chromas))
    }

    /// The colours of a YUV frame as three channels of `depth`, with red first if `rgb`.
    pub(super) fn decoded(
        self,
        name: &'static str,
        planes: &[GpuMat],
        depth: Depth,
        rgb: bool,
    ) -> Result<(Expr, Size)> {
        let (luma, [first, second]) = self.samples(name, planes)?;
        let (red, blue) = [(0.299, 0.114), (0.2126, 0.0722), (0.2627, 0.0593)][self.standard as usize];
        // What one 8-bit level is in a sample, and the largest sample.
        let (level, largest) = if self.depth() == Depth::U8 { (1.0, 255.0) } else { (256.0, 1023.0 * 64.0) };
        let [black, luma_span, chroma_span] =
            if self.full_range { [0.0, largest, largest] } else { [16.0, 219.0, 224.0].map(|it| it * level) };
        let (of_u, of_v, green) = (2.0 * (1.0 - blue), 2.0 * (1.0 - red), 1.0 - red - blue);
        let mut weights = [[of_u, 0.0], [-of_u * blue / green, -of_v * red / green], [0.0, of_v]];
        if rgb {
            weights.reverse();
        }
        if self.format == FrameFormat::Nv21 {
            weights.iter_mut().for_each(|both| both.reverse());
        }
        let white = depth.opaque();
        let colours = from_video::Function {
            luma: Input::from(&luma),
            first: first.into(),
            second: second.into(),
            levels: [black, 128.0 * level, white / luma_span, white].map(|it| it as f32).into(),
            weights: std::array::from_fn(|k| (weights[k / 2][k % 2] * white / chroma_span) as f32).into(),
        };
        Ok((colours.expr(depth.channels(3)), luma.size))
    }
}

pub(super) fn inputs(call: &mut Call<'_>, name: &'static str, arrays: &[Array]) -> Result<Vec<GpuMat>> {
    arrays.iter().map(|array| call.input(name, array)).collect()
}

/// The colours of a YUV frame.
pub fn convert_frame(
    planes: &[Array],
    dst: &Array,
    encoding: Encoding,
    rgb: bool,
    depth: DepthType,
    stream: Option<&Stream>,
) -> Result<()> {
    if !encoding.is_yuv() {
        return Err(Error::argument("format", "Nv12, Nv21, P010 or I420", format_args!("{:?}", encoding.format)));
    }
    encoding.require_planes("planes", planes.len())?;
    let depth = depth.depth().unwrap_or(encoding.depth());
    require!([Depth::U8, Depth::U16, Depth::F16, Depth::F32].contains(&depth), "depth", "8U, 16U, 16F or 32F", depth);
    exec::call_with_halves(stream, &Vec::from_iter(planes.iter().chain([dst]).map(Some)), |call| {
        let (colours, size) = encoding.decoded("planes", &inputs(call, "planes", planes)?, depth, rgb)?;
        call.store("dst", dst, size, colours)
    })
}
