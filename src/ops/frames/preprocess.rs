//! Frames to a model's tensor. Each frame is one expression, and those that are alike share a launch.

use strum::FromRepr;

use super::decoding::{Encoding, FrameFormat, inputs};
use crate::error::{Error, Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat, Mat};
use crate::ops::copy::move_to;
use crate::ops::geometry::Method;
use crate::plan::kernels::color::standardize;
use crate::plan::kernels::layout::{channel, inset};
use crate::plan::{Expr, Input, Map, Picture, Stage};
use crate::types::{Depth, DepthType, MAX_SIDE, Rect, Scalar, Size};

/// How a frame is brought to a model's size.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum FitMode {
    /// Each side is scaled to its own length.
    Stretch = 0,
    /// The frame keeps its shape, and lies whole in the middle, between two bars.
    Letterbox = 1,
    /// The frame keeps its shape and covers the result, which is its middle.
    CenterCrop = 2,
}

/// The order of a tensor's axes: frames (N), channels (C), rows (H) and columns (W).
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum TensorLayout {
    /// Each frame is a plane for each channel.
    Nchw = 0,
    /// Each frame is an image whose pixels have the channels.
    Nhwc = 1,
}

/// The settings of one call. Its export documents them.
#[allow(missing_docs)]
pub struct Preprocessing {
    pub size: Size,
    pub fit: FitMode,
    pub layout: TensorLayout,
    pub depth: DepthType,
    pub mean: Scalar,
    pub deviation: Scalar,
    pub rgb: bool,
    pub padding: f64,
    pub interpolation: i32,
    pub encoding: Encoding,
    pub planes: i32,
}

impl Preprocessing {
    /// The rectangle of the result that all of a frame of size `from` is resized to. It may stick out.
    fn place(&self, from: Size) -> Result<Rect> {
        let (to, from) = ([self.size.width, self.size.height], [from.width, from.height].map(f64::from));
        let [across, down] = [0, 1].map(|axis| f64::from(to[axis]) / from[axis]);
        let factor = match self.fit {
            FitMode::Stretch => return Ok(Rect::new(0, 0, to[0], to[1])),
            FitMode::Letterbox => across.min(down),
            FitMode::CenterCrop => across.max(down),
        };
        let [width, height] = from.map(|side| ((side * factor).round_ties_even() as i32).max(1));
        let size = Size::new(width, height).checked("size")?;
        Ok(Rect::new((to[0] - width) / 2, (to[1] - height) / 2, size.width, size.height))
    }

    /// The colours of one frame, and whether red is their first.
    fn picture(&self, planes: &[GpuMat]) -> Result<(Picture, bool)> {
        if self.encoding.is_yuv() {
            let (colours, size) = self.encoding.decoded("frames", planes, self.encoding.depth(), self.rgb)?;
            return Ok((Picture::Computed(colours, size), self.rgb));
        }
        planes[0].require("frames", &[Depth::U8, Depth::U16, Depth::F16, Depth::F32], &[1, 3, 4])?;
        Ok((Picture::Stored(planes[0].clone()), self.encoding.format == FrameFormat::Rgb))
    }

    /// The pixels of one frame's part of the tensor.
    fn pixels(&self, call: &mut Call<'_>, frame: Picture, is_rgb: bool, place: Rect, depth: Depth) -> Result<Expr> {
        let (pixel, white) = (frame.layout().pixel, frame.layout().depth().opaque());
        let resized = Method::new(self.interpolation)?.as_cpu().resized(call, frame, place.size())?;
        let src: Input = match self.fit {
            FitMode::Stretch => resized.into(),
            _ => {
                let (corner, outside) =
                    ([place.x, place.y].into(), Input::all(pixel.depth, self.padding / 255.0 * white));
                resized.gathered(|src| Ok(inset::Function { src, corner, outside }.expr(pixel)))?.into()
            }
        };
        let (mean, deviation, channels) = (self.mean.values, self.deviation.values, pixel.channels.min(3));
        let standardized = standardize::Function {
            swap: channels == 3 && is_rgb != self.rgb,
            src,
            gains: [0, 1, 2].map(|c| (1.0 / (white * deviation[c])) as f32).into(),
            offsets: [0, 1, 2].map(|c| (-mean[c] / deviation[c]) as f32).into(),
        };
        Ok(standardized.expr(depth.channels(channels)))
    }

    /// The outputs of the map that writes frame number `index`.
    fn outputs(&self, pixels: Expr, tensor: &GpuMat, index: usize) -> Result<Vec<(Expr, GpuMat)>> {
        let Size { width, height } = self.size;
        let part = |index: usize| tensor.region(Rect::new(0, index as i32 * height, width, height));
        if self.layout == TensorLayout::Nhwc {
            return Ok(vec![(pixels, part(index)?)]);
        }
        let channels = pixels.pixel().channels;
        let plane = |order| channel::Function { order, src: pixels.clone().into() }.expr(tensor.pixel);
        (0..channels).map(|c| Ok((plane(c), part(index * channels + c)?))).collect()
    }

    /// Takes `dst` as the tensor of `count` frames.
    fn tensor(&self, call: &mut Call<'_>, dst: &Array, count: usize, channels: usize, depth: Depth) -> Result<GpuMat> {
        let (mean, deviation) = (&self.mean.values[..channels], &self.deviation.values[..channels]);
        require!(mean.iter().all(|it| it.is_finite()), "mean", "finite numbers", format_args!("{mean:?}"));
        let expected = format_args!("{channels} finite number(s) other than 0");
        require!(deviation.iter().all(|it| it.is_normal()), "deviation", expected, format_args!("{deviation:?}"));
        let (planes, channels) = if self.layout == TensorLayout::Nchw { (channels, 1) } else { (1, channels) };
        let rows = count * planes * self.size.height as usize;
        require!(rows <= MAX_SIDE as usize, "size", format_args!("at most {MAX_SIDE} rows in the tensor"), rows);
        call.continuous_output("dst", dst, Size::new(self.size.width, rows as i32), depth.channels(channels))
    }

    /// Writes the tensor to `dst`, and to `mappings` a row for each frame.
    pub fn run(&self, frames: &[Array], dst: &Array, mappings: Option<&Array>, stream: Option<&Stream>) -> Result<()> {
        let (depth, planes) = (self.depth.depth().unwrap_or(Depth::F32), self.planes.max(0) as usize);
        require!(depth.computed() == Depth::F32, "depth", "32F or 16F", depth);
        require!(!self.size.checked("size")?.is_empty(), "size", "a size with pixels", self.size);
        require!(self.padding.is_finite(), "padding", "a finite number", self.padding);
        Method::new(self.interpolation)?;
        self.encoding.require_planes("planes", planes)?;
        let expected = format_args!("at least one frame of {planes} image(s)");
        require!(!frames.is_empty() && frames.len().is_multiple_of(planes), "frames", expected, frames.len());
        let mappings = mappings.map(|array| array.image("mappings")).transpose()?;

        let mut rows = Vec::new();
        exec::call_with_halves(stream, &Vec::from_iter(frames.iter().chain([dst]).map(Some)), |call| {
            let images = inputs(call, "frames", frames)?;
            let pictures = images.chunks(planes).map(|planes| self.picture(planes)).collect::<Result<Vec<_>>>()?;
            let layouts = Vec::from_iter(pictures.iter().map(|(picture, _)| picture.layout()));
            let places = layouts.iter().map(|layout| self.place(layout.size)).collect::<Result<Vec<_>>>()?;
            let channels = layouts[0].channels().min(3);
            if let Some(other) = layouts.iter().find(|layout| layout.channels().min(3) != channels) {
                let got = format_args!("{} and {other}", layouts[0]);
                return Err(Error::argument("frames", "all in colour or all grey", got));
            }
            let tensor = self.tensor(call, dst, pictures.len(), channels, depth)?;
            let mut maps = Vec::new();
            for (index, ((picture, is_rgb), place)) in pictures.into_iter().zip(places).enumerate() {
                let from = layouts[index].size;
                let [x, y] =
                    [(from.width, place.width), (from.height, place.height)].map(|it| it.0 as f64 / it.1 as f64);
                rows.push([x, y, f64::from(-place.x) * x, f64::from(-place.y) * y]);
                let outputs = self.outputs(self.pixels(call, picture, is_rgb, place, depth)?, &tensor, index)?;
                if layouts.len() == 1 || call.is_recording() {
                    call.submit(Stage::Map(outputs.into()))?;
                } else {
                    maps.push(Map::new(&outputs));
                }
            }
            call.submit_together(&maps)
        })?;
        let table =
            || Mat::from_bytes(Size::new(4, rows.len() as i32), Depth::F64.channels(1), bytemuck::cast_slice(&rows));
        mappings.map_or(Ok(()), |mappings| move_to(table()?, mappings))
    }
}
