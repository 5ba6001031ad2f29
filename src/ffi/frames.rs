//! From a decoder's or a camera's frames to pictures, and to a model's input.

use super::boundary::{all, export};
use super::types::{GpucvArray, GpucvBool, GpucvDepthType, GpucvInter, GpucvStatus, GpucvStream};
use crate::ops::frames::{self as ops, Encoding, FitMode, FrameFormat, Preprocessing, TensorLayout, YuvStandard};
use crate::types::{DepthType, Scalar, Size};

/// How a frame holds its colours.
pub type GpucvFrameFormat = i32;
/// The weights that make luma and chroma of red, green and blue.
pub type GpucvYuvStandard = i32;
/// How a frame is brought to a model's size.
pub type GpucvFitMode = i32;
/// The order of a tensor's axes.
pub type GpucvTensorLayout = i32;

/// Converts a decoder's frame to BGR, or if `rgb` to RGB.
///
/// `planes` is the luma and then the chroma planes, each with its own step, or one image that has the chroma below the
/// luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the width. Each chroma
/// sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is not tone-mapped.
///
/// @types Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's depth.
/// @cuda It has no such function.
/// @default standard=Bt601 full_range=false rgb=false depth=Default stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_convert_frame(
    planes: *const *const GpucvArray,
    planes_len: usize,
    dst: *mut GpucvArray,
    format: GpucvFrameFormat,
    standard: GpucvYuvStandard,
    full_range: GpucvBool,
    rgb: GpucvBool,
    depth: GpucvDepthType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe {
        let (format, standard) = (choice!(FrameFormat, format), choice!(YuvStandard, standard));
        let (planes, encoding) =
            (all("planes", slice!(planes, planes_len))?, Encoding { format, standard, full_range: full_range != 0 });
        ops::convert_frame(&planes, handle!(dst), encoding, rgb != 0, choice!(DepthType, depth), optional!(stream))
    })
}

/// Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one kernel.
///
/// `dst` is the tensor of N frames of `size`, with C = 3 channels, or 1 for grey: N x C x H rows of one channel for
/// Nchw, and N x H rows of C channels for Nhwc. Each value is `(v - mean) / deviation`, where v is from 0 to 1. Those
/// two are in the tensor's order of channels, which is RGB, or BGR unless `rgb`. `padding` is the grey of a letterbox's
/// bars, from 0 to 255. It samples as CPU OpenCV's resize does, or with `Antialias` as Pillow does.
///
/// Each frame is `planes` images in turn, as ConvertFrame takes them. `mappings` gets a 64F row for each frame: the
/// scale in x and y, and then the offset in x and y. A place in the tensor times the scale, plus the offset, is the
/// place in the frame. A Mat has them when the call returns.
///
/// @types Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result is 32F
/// or 16F.
/// @cuda It has no such function.
/// @default fit=Stretch layout=Nchw depth=Cv32F mean=zero deviation=1,1,1,1 rgb=true padding=114 interpolation=Linear
/// format=Bgr planes=1 standard=Bt601 full_range=false mappings=null stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_preprocess(
    frames: *const *const GpucvArray,
    frames_len: usize,
    dst: *mut GpucvArray,
    size: Size,
    fit: GpucvFitMode,
    layout: GpucvTensorLayout,
    depth: GpucvDepthType,
    mean: *const Scalar,
    deviation: *const Scalar,
    rgb: GpucvBool,
    padding: f64,
    interpolation: GpucvInter,
    format: GpucvFrameFormat,
    planes: i32,
    standard: GpucvYuvStandard,
    full_range: GpucvBool,
    mappings: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe {
        let (format, standard) = (choice!(FrameFormat, format), choice!(YuvStandard, standard));
        let settings = Preprocessing {
            size,
            fit: choice!(FitMode, fit),
            layout: choice!(TensorLayout, layout),
            depth: choice!(DepthType, depth),
            mean: pointee!(mean),
            deviation: pointee!(deviation),
            rgb: rgb != 0,
            padding,
            interpolation,
            encoding: Encoding { format, standard, full_range: full_range != 0 },
            planes,
        };
        settings.run(&all("frames", slice!(frames, frames_len))?, handle!(dst), optional!(mappings), optional!(stream))
    })
}
