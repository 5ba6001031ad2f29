//! The YUV 4:2:0 and 4:2:2 formats of cameras and video.

use super::function;
use crate::error::{Result, require};
use crate::mat::GpuMat;
use crate::plan::{Expr, Function, Kind, Operand, kernel_file};
use crate::types::{Depth, Rect, Size};

const CAMERA: &str = kernel_file!("color/camera.cl");

static TO_CAMERA: Function = function("to yuv", Kind::Gather, &[CAMERA, kernel_file!("color/to_camera.cl")]);
static FROM_CAMERA: Function =
    function("from yuv", Kind::Gather, &[CAMERA, kernel_file!("color/from_camera.cl")]).folding();
static LUMA: Function = Function::new("luma", Kind::Pixel, &[kernel_file!("color/channel.cl")]);

/// Where a frame keeps its chroma. With `v_first`, V comes before U.
#[derive(Clone, Copy)]
pub enum Format {
    /// NV12 and NV21, which are only decoded.
    Pairs { v_first: bool },
    /// I420 and YV12.
    Planes { v_first: bool },
    /// 4:2:2 in two channels, of which `luma` is the luma.
    Packed { luma: usize, v_first: bool },
}

impl Format {
    fn channels(self) -> usize {
        if matches!(self, Self::Packed { .. }) { 2 } else { 1 }
    }

    fn describe(self, expr: Expr, blue: usize) -> Expr {
        let (format, luma, v_first) = match self {
            Self::Pairs { v_first } => ("PAIRS", 0, v_first),
            Self::Planes { v_first } => ("PLANES", 0, v_first),
            Self::Packed { luma, v_first } => ("PACKED", luma, v_first),
        };
        expr.define("FORMAT", format).define("LUMA", luma).define("V_FIRST", v_first).define("BLUE", blue)
    }

    /// Checks a frame, and gives the size of the picture in it.
    pub fn picture_size(self, frame: &GpuMat) -> Result<Size> {
        frame.require("src", &[Depth::U8], &[self.channels()])?;
        self.rescaled(frame.size, 3, 2)
    }

    /// Checks a picture, and gives the size of its frame.
    pub fn frame_size(self, picture: &GpuMat) -> Result<Size> {
        picture.require("src", &[Depth::U8], &[3, 4])?;
        self.rescaled(picture.size, 2, 3)
    }

    /// In 4:2:0, each `from` rows become `to`.
    fn rescaled(self, size: Size, from: i32, to: i32) -> Result<Size> {
        require!(size.width % 2 == 0, "src", "an even width", format_args!("size {size}"));
        if let Self::Packed { .. } = self {
            return Ok(size);
        }
        require!(size.height % from == 0, "src", format_args!("a height divisible by {from}"), size.height);
        Ok(Size::new(size.width, size.height / from * to))
    }

    /// The frame of a picture whose blue is channel `blue`.
    pub fn encode(self, picture: &GpuMat, blue: usize) -> Expr {
        self.describe(Expr::new(&TO_CAMERA, Depth::U8.channels(self.channels()), [Operand::sampled(picture)]), blue)
    }

    /// The picture of `size` in a frame.
    pub fn decode(self, frame: &GpuMat, size: Size, blue: usize, channels: usize) -> Expr {
        let operands = [Operand::sampled(frame), Operand::value(Depth::S32, size.height.into())];
        self.describe(Expr::new(&FROM_CAMERA, Depth::U8.channels(channels), operands), blue)
    }

    /// The luma of that picture, as it is stored.
    pub fn luma(self, frame: &GpuMat, size: Size) -> Result<Expr> {
        let gray = Depth::U8.channels(1);
        Ok(match self {
            Self::Packed { luma, .. } => Expr::new(&LUMA, gray, [frame.into()]).define("CHANNEL", luma),
            _ => Expr::copy(gray, &frame.region(Rect::new(0, 0, size.width, size.height))?),
        })
    }
}
