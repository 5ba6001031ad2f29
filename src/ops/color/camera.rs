//! The YUV 4:2:0 and 4:2:2 formats of cameras and video.

use crate::error::{Result, require};
use crate::mat::GpuMat;
use crate::plan::kernels::color::{camera, channel, from_camera, from_planes, to_camera, to_planes};
use crate::plan::{Expr, Grid, Tuned};
use crate::types::{Depth, Rect, Size};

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

    fn macros(self, blue: usize) -> camera::Macros {
        let (format, luma, v_first) = match self {
            Self::Pairs { v_first } => (camera::Format::Pairs, 0, v_first),
            Self::Planes { v_first } => (camera::Format::Planes, 0, v_first),
            Self::Packed { luma, v_first } => (camera::Format::Packed, luma, v_first),
        };
        camera::Macros { format, luma, v_first, blue }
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

    /// Checks `size` and converts it between frame and picture. In 4:2:0, every `from` rows become `to` rows.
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
        let frame = to_camera::Function { src: picture, camera_macros: self.macros(blue) }
            .expr(Depth::U8.channels(self.channels()));
        let Self::Planes { v_first } = self else { return frame };
        frame.with_tuner(move |operands, dst| {
            let src = to_camera::Operands::from(operands).src.image()?;
            let grid = Grid::row_items(src.cols().div_ceil(to_planes::PIXELS), src.rows() / 2);
            let kernel = to_planes::Kernel { channels: src.channels(), blue, v_first, grid, src, dst };
            Some(Tuned { launch: kernel.launch(), speedup: 1.8 })
        })
    }

    /// The picture of `size` in a frame.
    pub fn decode(self, frame: &GpuMat, size: Size, blue: usize, channels: usize) -> Expr {
        let decoded = from_camera::Function { src: frame, height: size.height, camera_macros: self.macros(blue) };
        let picture = decoded.expr(Depth::U8.channels(channels));
        let (Self::Pairs { v_first } | Self::Planes { v_first }) = self else { return picture };
        let in_pairs = matches!(self, Self::Pairs { .. });
        picture.with_tuner(move |operands, dst| {
            use from_planes::{TILE_COLS, TILE_ROWS};
            let src = from_camera::Operands::from(operands).src.image()?;
            let grid = Grid::tiles(dst.cols().div_ceil(TILE_COLS), dst.rows().div_ceil(TILE_ROWS));
            let kernel = from_planes::Kernel { d_cn: channels, blue, v_first, in_pairs, grid, src, dst };
            Some(Tuned { launch: kernel.launch(), speedup: 1.2 })
        })
    }

    /// The luma of that picture, as it is stored.
    pub fn luma(self, frame: &GpuMat, size: Size) -> Result<Expr> {
        let gray = Depth::U8.channels(1);
        Ok(match self {
            Self::Packed { luma, .. } => channel::Function { channel: luma, src: frame.into() }.expr(gray),
            _ => Expr::copy(gray, frame.region(Rect::new(0, 0, size.width, size.height))?),
        })
    }
}
