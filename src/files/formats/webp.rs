//! WebP, through libwebp. Of an animation, the first frame is read.

use std::ffi::c_int;
use std::{mem, ptr, slice};

use gpucv_codecs::Output;
use libwebp_sys::*;

use super::Decoded;
use crate::error::{Result, require};
use crate::files::convert::with_channels;
use crate::files::options::{ImwriteFlags, Options};
use crate::files::raster::{Raster, checked_size};
use crate::files::{damaged, no_room, refused};
use crate::types::Depth;

fn check(status: VP8StatusCode) -> Result<()> {
    match status {
        VP8StatusCode::VP8_STATUS_OK => Ok(()),
        VP8StatusCode::VP8_STATUS_OUT_OF_MEMORY => Err(no_room()),
        _ => Err(damaged(format_args!("{status:?}"))),
    }
}

/// The first frame, whose place libwebp has checked to be inside the canvas, and the EXIF data.
fn parts_of(file: &[u8]) -> Result<(WebPIterator, &[u8])> {
    unsafe {
        let data = WebPData { bytes: file.as_ptr(), size: file.len() };
        let parts = WebPDemuxInternal(&data, 0, ptr::null_mut(), WebPGetDemuxABIVersion());
        let (mut frame, mut exif) = (mem::zeroed(), mem::zeroed());
        let has_frame = WebPDemuxGetFrame(parts, 1, &mut frame) != 0;
        let has_exif = WebPDemuxGetChunk(parts, c"EXIF".as_ptr(), 1, &mut exif) != 0;
        // What was found points into the file, and outlives this.
        WebPDemuxDelete(parts);
        let exif = if has_exif { slice::from_raw_parts(exif.chunk.bytes, exif.chunk.size) } else { &[] };
        if has_frame { Ok((frame, exif)) } else { Err(damaged("it has no whole frame")) }
    }
}

pub fn decode(file: &[u8]) -> Result<Decoded> {
    let mut config = WebPDecoderConfig::new().expect("libwebp is built in, so its version fits");
    check(unsafe { WebPGetFeatures(file.as_ptr(), file.len(), &mut config.input) })?;
    let size = checked_size(config.input.width as u32, config.input.height as u32)?;
    let (frame, exif) = parts_of(file)?;
    let (channels, colorspace) =
        if config.input.has_alpha != 0 { (4, WEBP_CSP_MODE::MODE_RGBA) } else { (3, WEBP_CSP_MODE::MODE_RGB) };
    let mut raster = Raster::zeros(size, Depth::U8.channels(channels))?;
    let step = raster.row_bytes();
    let start = frame.y_offset as usize * step + frame.x_offset as usize * channels;
    let pixels = &mut raster.elements_mut::<u8>()[start..];
    config.output.colorspace = colorspace;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = WebPRGBABuffer { rgba: pixels.as_mut_ptr(), stride: step as c_int, size: pixels.len() };
    check(unsafe { WebPDecode(frame.fragment.bytes, frame.fragment.size, &mut config) })?;
    Ok(Decoded::new(raster, exif))
}

unsafe extern "C" fn push(bytes: *const u8, count: usize, picture: *const WebPPicture) -> c_int {
    if count > 0 {
        unsafe { (*(*picture).custom_ptr.cast::<Output>()).push(slice::from_raw_parts(bytes, count)) };
    }
    1
}

pub fn encode(raster: Raster, options: Options, output: &mut Output) -> Result<()> {
    let fits = raster.cols().max(raster.rows()) <= WEBP_MAX_DIMENSION as usize;
    require!(fits, "image", format_args!("sides of at most {WEBP_MAX_DIMENSION} for WebP"), raster.size);
    let channels = raster.channels().max(3);
    let raster = with_channels(raster, channels)?;

    let mut config = WebPConfig::new().expect("libwebp is built in, so its version fits");
    match options.get(ImwriteFlags::WebpQuality) {
        Some(quality @ ..=100) => config.quality = quality as f32,
        // `exact` keeps the colours of transparent pixels.
        _ => (config.lossless, config.exact) = (1, 1),
    }
    let mut picture = WebPPicture::new().expect("libwebp is built in, so its version fits");
    (picture.width, picture.height, picture.use_argb) = (raster.size.width, raster.size.height, config.lossless);
    picture.writer = Some(push);
    picture.custom_ptr = ptr::from_mut(output).cast();
    let import = if channels == 4 { WebPPictureImportRGBA } else { WebPPictureImportRGB };
    unsafe {
        let is_done = import(&mut picture, raster.elements().as_ptr(), raster.row_bytes() as c_int) != 0
            && WebPEncode(&config, &mut picture) != 0;
        WebPPictureFree(&mut picture);
        use WebPEncodingError::*;
        match picture.error_code {
            _ if is_done => Ok(()),
            VP8_ENC_ERROR_OUT_OF_MEMORY | VP8_ENC_ERROR_BITSTREAM_OUT_OF_MEMORY => Err(no_room()),
            code => Err(refused(format_args!("libwebp refused it ({code:?})"))),
        }
    }
}
