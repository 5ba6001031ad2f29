//! CvtColor: which conversion each code is, and those that only move or drop bits.

use super::bayer::{Method, Mosaic};
use super::camera::Format;
use super::color_channels;
use super::spaces::Space;
use crate::error::{Error, Result};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::Numbers;
use crate::plan::kernels::color::{from_16_bits, gray, packed_color, premultiply, reorder, to_16_bits};
use crate::types::{ColorConversion, Depth};

const DEPTHS: [Depth; 4] = [Depth::U8, Depth::U16, Depth::F16, Depth::F32];

/// What a code does, apart from the order and the count of the colour channels.
enum Conversion {
    Reorder { from: &'static [usize], to: usize, swap: bool },
    Gray,
    To16Bits { from: &'static [usize] },
    From16Bits { to: usize },
    Premultiply { undo: bool },
    ToSpace(Space),
    FromSpace(Space),
    ToCamera(Format),
    FromCamera(Format),
    Luma(Format),
    Demosaic(Mosaic),
}

impl ColorConversion {
    /// Whether the code's name contains `word`. The names are regular enough to tell related codes apart this way.
    fn says(self, word: &str) -> bool {
        <&str>::from(self).contains(word)
    }

    /// The index of the blue channel, on the side that has one.
    fn blue(self) -> usize {
        if self.says("Rgb") || self.says("Lrgb") { 2 } else { 0 }
    }

    fn channels(self) -> usize {
        if self.says("Rgba") || self.says("Bgra") { 4 } else { 3 }
    }

    fn packing(self) -> packed_color::Macros {
        packed_color::Macros { blue: self.blue(), green_bits: if self.says("565") { 6 } else { 5 } }
    }

    fn conversion(self) -> Result<Conversion> {
        use ColorConversion::*;
        use Conversion::*;
        let hue = || Space::Hue { lightness: self.says("Hls"), full: self.says("Full") };
        let cie = || Space::Cie { luv: self.says("Luv"), linear: self.says("Lbgr") || self.says("Lrgb") };
        let planes = || Format::Planes { v_first: self.says("Yv12") };
        let packed = || Format::Packed { luma: self.says("Uyvy").into(), v_first: self.says("Yvyu") };
        // CvtColor's codes of two letters name the cell at (1, 1), so BG is the sensor RGGB.
        let mosaic = |first: Self, method, gray| Demosaic(Mosaic::of_sensor(self as i32 - first as i32, method, gray));
        Ok(match self {
            Bgr2Bgra | Bgr2Rgba | Bgra2Rgba => Reorder { from: &[3, 4], to: 4, swap: self != Bgr2Bgra },
            Bgra2Bgr | Rgba2Bgr | Bgr2Rgb => Reorder { from: &[3, 4], to: 3, swap: self != Bgra2Bgr },
            Gray2Bgr | Gray2Bgra => Reorder { from: &[1], to: self.channels(), swap: false },
            Bgr2Gray | Bgra2Gray | Rgb2Gray | Rgba2Gray => Gray,
            Gray2Bgr565 | Gray2Bgr555 => To16Bits { from: &[1] },
            Bgr2Bgr565 | Rgb2Bgr565 | Bgra2Bgr565 | Rgba2Bgr565 => To16Bits { from: &[3, 4] },
            Bgr2Bgr555 | Rgb2Bgr555 | Bgra2Bgr555 | Rgba2Bgr555 => To16Bits { from: &[3, 4] },
            Bgr5652Gray | Bgr5552Gray => From16Bits { to: 1 },
            Bgr5652Bgr | Bgr5652Rgb | Bgr5552Bgr | Bgr5552Rgb => From16Bits { to: 3 },
            Bgr5652Bgra | Bgr5652Rgba | Bgr5552Bgra | Bgr5552Rgba => From16Bits { to: 4 },
            Rgba2MRgba | MRgba2Rgba => Premultiply { undo: self == MRgba2Rgba },

            Bgr2Xyz | Rgb2Xyz => ToSpace(Space::Xyz),
            Xyz2Bgr | Xyz2Rgb => FromSpace(Space::Xyz),
            Bgr2YCrCb | Rgb2YCrCb => ToSpace(Space::YCrCb),
            YCrCb2Bgr | YCrCb2Rgb => FromSpace(Space::YCrCb),
            Bgr2Yuv | Rgb2Yuv => ToSpace(Space::Yuv),
            Yuv2Bgr | Yuv2Rgb => FromSpace(Space::Yuv),
            Bgr2Hsv | Rgb2Hsv | Bgr2HsvFull | Rgb2HsvFull => ToSpace(hue()),
            Bgr2Hls | Rgb2Hls | Bgr2HlsFull | Rgb2HlsFull => ToSpace(hue()),
            Hsv2Bgr | Hsv2Rgb | Hsv2BgrFull | Hsv2RgbFull => FromSpace(hue()),
            Hls2Bgr | Hls2Rgb | Hls2BgrFull | Hls2RgbFull => FromSpace(hue()),
            Bgr2Lab | Rgb2Lab | Lbgr2Lab | Lrgb2Lab | Bgr2Luv | Rgb2Luv | Lbgr2Luv | Lrgb2Luv => ToSpace(cie()),
            Lab2Bgr | Lab2Rgb | Lab2Lbgr | Lab2Lrgb | Luv2Bgr | Luv2Rgb | Luv2Lbgr | Luv2Lrgb => FromSpace(cie()),

            Yuv2RgbNv12 | Yuv2BgrNv12 | Yuv2RgbaNv12 | Yuv2BgraNv12 => FromCamera(Format::Pairs { v_first: false }),
            Yuv2RgbNv21 | Yuv2BgrNv21 | Yuv2RgbaNv21 | Yuv2BgraNv21 => FromCamera(Format::Pairs { v_first: true }),
            Yuv2RgbYv12 | Yuv2BgrYv12 | Yuv2RgbaYv12 | Yuv2BgraYv12 => FromCamera(planes()),
            Yuv2RgbIyuv | Yuv2BgrIyuv | Yuv2RgbaIyuv | Yuv2BgraIyuv => FromCamera(planes()),
            Yuv2RgbUyvy | Yuv2BgrUyvy | Yuv2RgbaUyvy | Yuv2BgraUyvy => FromCamera(packed()),
            Yuv2RgbYuy2 | Yuv2BgrYuy2 | Yuv2RgbaYuy2 | Yuv2BgraYuy2 => FromCamera(packed()),
            Yuv2RgbYvyu | Yuv2BgrYvyu | Yuv2RgbaYvyu | Yuv2BgraYvyu => FromCamera(packed()),
            Yuv2Gray420 => Luma(planes()),
            Yuv2GrayUyvy | Yuv2GrayYuy2 => Luma(packed()),
            Rgb2YuvI420 | Bgr2YuvI420 | Rgba2YuvI420 | Bgra2YuvI420 => ToCamera(planes()),
            Rgb2YuvYv12 | Bgr2YuvYv12 | Rgba2YuvYv12 | Bgra2YuvYv12 => ToCamera(planes()),
            Rgb2YuvUyvy | Bgr2YuvUyvy | Rgba2YuvUyvy | Bgra2YuvUyvy => ToCamera(packed()),
            Rgb2YuvYuy2 | Bgr2YuvYuy2 | Rgba2YuvYuy2 | Bgra2YuvYuy2 => ToCamera(packed()),
            Rgb2YuvYvyu | Bgr2YuvYvyu | Rgba2YuvYvyu | Bgra2YuvYvyu => ToCamera(packed()),

            BayerBg2Bgr | BayerGb2Bgr | BayerRg2Bgr | BayerGr2Bgr => mosaic(BayerBg2Bgr, Method::Bilinear, false),
            BayerBg2Gray | BayerGb2Gray | BayerRg2Gray | BayerGr2Gray => mosaic(BayerBg2Gray, Method::Bilinear, true),
            BayerBg2BgrEa | BayerGb2BgrEa | BayerRg2BgrEa | BayerGr2BgrEa => {
                mosaic(BayerBg2BgrEa, Method::EdgeAware, false)
            }
            BayerRggb2Bgr | BayerGrbg2Bgr | BayerBggr2Bgr | BayerGbrg2Bgr => {
                mosaic(BayerRggb2Bgr, Method::Bilinear, false)
            }
            BayerRggb2Gray | BayerGrbg2Gray | BayerBggr2Gray | BayerGbrg2Gray => {
                mosaic(BayerRggb2Gray, Method::Bilinear, true)
            }
            BayerRggb2BgrEa | BayerGrbg2BgrEa | BayerBggr2BgrEa | BayerGbrg2BgrEa => {
                mosaic(BayerRggb2BgrEa, Method::EdgeAware, false)
            }
            BayerBg2BgrVng | BayerGb2BgrVng | BayerRg2BgrVng | BayerGr2BgrVng => {
                let expected = "a code that is built (for VNG use an edge-aware code, or Demosaicing with MHT)";
                return Err(Error::argument("code", expected, <&str>::from(self)));
            }
        })
    }
}

/// Converts between colour spaces or channel orders.
pub fn cvt_color(src: &Array, dst: &Array, code: ColorConversion, dcn: i32, stream: Option<&Stream>) -> Result<()> {
    let conversion = code.conversion()?;
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let mut size = src.size;
        let expr = match conversion {
            Conversion::Reorder { from, to, swap } => {
                src.require("src", &DEPTHS, from)?;
                let opaque = Numbers::one(src.depth(), src.depth().opaque());
                reorder::Function { swap, src: (&src).into(), opaque }.expr(src.depth().channels(to))
            }
            Conversion::Gray => {
                src.require("src", &DEPTHS, &[3, 4])?;
                gray::Function { blue: code.blue(), src: (&src).into() }.expr(src.depth().channels(1))
            }
            Conversion::To16Bits { from } => {
                src.require("src", &[Depth::U8], from)?;
                to_16_bits::Function { src: (&src).into(), packed_color_macros: code.packing() }
                    .expr(Depth::U8.channels(2))
            }
            Conversion::From16Bits { to } => {
                src.require("src", &[Depth::U8], &[2])?;
                from_16_bits::Function { src: (&src).into(), packed_color_macros: code.packing() }
                    .expr(Depth::U8.channels(to))
            }
            Conversion::Premultiply { undo } => {
                src.require("src", &DEPTHS, &[4])?;
                premultiply::Function { undo, src: (&src).into() }.expr(src.pixel)
            }
            Conversion::ToSpace(space) => space.encode(call, &src, code.blue(), color_channels(dcn, 3)?)?,
            Conversion::FromSpace(space) => space.decode(&src, code.blue(), color_channels(dcn, 3)?)?,
            Conversion::ToCamera(format) => {
                size = format.frame_size(&src)?;
                format.encode(&src, code.blue())
            }
            Conversion::FromCamera(format) => {
                size = format.picture_size(&src)?;
                format.decode(&src, size, code.blue(), color_channels(dcn, code.channels())?)
            }
            Conversion::Luma(format) => {
                size = format.picture_size(&src)?;
                format.luma(&src, size)?
            }
            Conversion::Demosaic(mosaic) => return mosaic.develop(call, &src, dst, dcn),
        };
        call.store("dst", dst, size, expr)
    })
}
