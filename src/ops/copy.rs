//! Copies, fills and conversions of depth.

use crate::error::{Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, Content, GpuMat, Mat, not_an_image};
use crate::plan::kernels::map::{convert, convert_scaled, copy_selected, same_bits, select};
use crate::plan::{Expr, Grid, Input, Numbers, Operand, Tuned};
use crate::types::{Depth, DepthType, Scalar, Size};

/// `scale * source + shift`, saturated to `depth`.
pub(super) fn converted(source: &GpuMat, depth: Depth, scale: f64, shift: f64) -> Expr {
    let pixel = depth.channels(source.channels());
    if scale == 1.0 && shift == 0.0 {
        let plain = || convert::Function { v: source.into() }.expr(pixel);
        return if depth == source.depth() { Expr::copy(pixel, source) } else { plain() };
    }
    let [scale, shift] = [scale, shift].map(|number| Numbers::one(Depth::real_for(&[source.depth(), depth]), number));
    convert_scaled::Function { v: source.into(), scale, shift }.expr(pixel)
}

/// An image that a handwritten kernel can compute with: a 32F copy of a 16F one, and any other as it is.
pub(super) fn widened(call: &mut Call<'_>, image: GpuMat) -> Result<GpuMat> {
    if image.depth() == Depth::F16 {
        call.evaluate(image.size, converted(&image, Depth::F32, 1.0, 0.0))
    } else {
        Ok(image)
    }
}

/// Empties `dst` if `src` is empty, and says whether it did.
fn passes_emptiness_on(src: &Array, dst: &Array) -> Result<bool> {
    let layout = src.layout();
    if layout.is_empty() {
        dst.create(Size::default(), layout.pixel, false)?;
    }
    Ok(layout.is_empty())
}

/// Refuses a stream, because copying the planes of a view with gaps blocks and cannot be recorded.
fn require_no_stream(stream: Option<&Stream>) -> Result<()> {
    require!(stream.is_none(), "stream", "none, for a view with gaps between its planes", "a stream");
    Ok(())
}

/// Work that the host does itself cannot be recorded.
fn require_running(stream: Option<&Stream>) -> Result<()> {
    stream.map_or(Ok(()), |stream| stream.running_queue().map(drop))
}

/// The tuned kernel of a masked copy whose other pixels are already in `dst`.
fn selected_in_place(operands: &[Operand], dst: &GpuMat) -> Option<Tuned> {
    let operands = select::Operands::from(operands);
    let (mask, src, pixel_bytes) = (operands.mask.image()?, operands.selected.image()?, dst.pixel.bytes());
    if mask.channels() > 1 || !operands.other.image()?.coincides(dst) {
        return None;
    }
    let pixels = (32usize >> pixel_bytes.trailing_zeros()).clamp(4, 16);
    let grid = Grid::aligned_chunks(dst, pixels);
    Some(Tuned { launch: copy_selected::Kernel { pixel_bytes, pixels, grid, mask, src, dst }.launch(), speedup: 1.3 })
}

/// Copies between any two images: this is upload and download too.
pub fn copy_to(src: &Array, dst: &Array, mask: Option<&Array>, stream: Option<&Stream>) -> Result<()> {
    let mask = mask.filter(|mask| !mask.layout().is_empty());
    if passes_emptiness_on(src, dst)? {
        return Ok(());
    }
    if let Some(volume) = src.with_gaps() {
        return require_no_stream(stream).and_then(|()| copy_to(&src.like(volume.gather()?), dst, mask, None));
    }
    if dst.with_gaps().is_some() {
        src.layout().require_like("src", &dst.layout())?;
        return require_no_stream(stream).and_then(|()| dst.without_gaps(|dst| copy_to(src, dst, mask, None)));
    }
    let (from, to) = (src.content(), dst.content());
    if let (Content::Host(_), Content::Host(_)) = (&from, &to) {
        require_running(stream)?;
    }
    match (from, to, mask) {
        (Content::Host(from), Content::Host(to), None) if to.has_shape(from.size, from.pixel) => from.copy_to(&to),
        (Content::Host(from), Content::Host(old), None) => {
            let to = Mat::allocate(from.size, from.pixel, old.is_pinned())?;
            from.copy_to(&to).map(|()| dst.replace(Content::Host(to)))
        }
        (Content::Host(from), _, None) => {
            exec::call_with_halves(stream, &[Some(dst)], |call| call.store_host("dst", dst, &from))
        }
        (Content::Device(from), Content::Device(_), None) if dst.device_for_copy(src)? != from.device() => {
            require_running(stream)?;
            let to = dst.device_for_copy(src)?;
            let stream = stream.filter(|stream| to == Some(stream.device()));
            exec::call_with_halves(stream, &[Some(dst)], |call| call.store_host("dst", dst, &from.to_host()?))
        }
        _ => exec::call_with_halves(stream, &[Some(src), Some(dst), mask], |call| {
            let src = call.input("src", src)?;
            let Some(mask) = call.optional("mask", mask)? else { return call.store_copy("dst", dst, &src) };
            mask.require("mask", &[Depth::U8], &[1, src.channels()])?;
            mask.require_size("mask", src.size)?;
            let previous = call.previous("dst", dst, src.size, src.pixel)?;
            let other = previous.map_or_else(|| Input::all(src.depth(), 0.0), Input::from);
            let chosen = select::Function { mask: mask.into(), selected: (&src).into(), other }.expr(src.pixel);
            call.store("dst", dst, src.size, chosen.with_tuner(selected_in_place))
        }),
    }
}

/// A new image of the same kind, with a copy of the pixels.
pub fn clone(src: &Array, stream: Option<&Stream>) -> Result<Array> {
    let copy = match src.content() {
        Content::Device(_) => src.like(GpuMat::default()),
        Content::Host(_) => Mat::default().into(),
        constant @ Content::Scalar(_) => return Ok(constant.into()),
    };
    copy_to(src, &copy, None, stream)?;
    copy.take_dimensions_of(src);
    Ok(copy)
}

/// Sets the pixels that `mask` selects.
pub fn set_to(array: &Array, value: Scalar, mask: Option<&Array>, stream: Option<&Stream>) -> Result<()> {
    let (mask, layout) = (mask.filter(|mask| !mask.layout().is_empty()), array.layout());
    match array.content() {
        Content::Scalar(_) => Err(not_an_image("array")),
        Content::Host(image) if mask.is_none() => require_running(stream).and_then(|()| image.fill(value)),
        _ if array.with_gaps().is_some() => {
            require_no_stream(stream).and_then(|()| array.without_gaps(|array| set_to(array, value, mask, None)))
        }
        _ if layout.is_empty() => {
            require!(mask.is_none(), "mask", "none, for an empty image", "one with pixels");
            Ok(())
        }
        _ => exec::call_with_halves(stream, &[Some(array), mask], |call| {
            let mask = call.mask(mask, layout.size)?;
            let pixel = Expr::copy(
                layout.pixel,
                Input::constant(Numbers::of(layout.depth(), &value.values[..layout.channels()])),
            );
            call.store_masked("array", array, layout.size, pixel, mask.as_ref())
        }),
    }
}

/// `scale * src + shift`, saturated to another depth.
pub fn convert_to(
    src: &Array,
    dst: &Array,
    depth: DepthType,
    scale: f64,
    shift: f64,
    stream: Option<&Stream>,
) -> Result<()> {
    if passes_emptiness_on(src, dst)? {
        return Ok(());
    }
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let converted = converted(&src, depth.depth().unwrap_or(src.depth()), scale, shift);
        call.store("dst", dst, src.size, converted)
    })
}

/// 32F to halves, or halves to 32F. As in OpenCV, a 16S image stands for the halves that have its bits.
pub fn convert_fp16(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        src.require("src", &[Depth::F32, Depth::S16, Depth::F16], &[1, 2, 3, 4])?;
        let [halves, floats] = [Depth::F16, Depth::F32].map(|depth| depth.channels(src.channels()));
        let recast = |v: Input, depth: Depth| same_bits::Function { v }.expr(depth.channels(src.channels()));
        let converted = match src.depth() {
            Depth::S16 => convert::Function { v: recast((&src).into(), Depth::F16).into() }.expr(floats),
            Depth::F16 => convert::Function { v: (&src).into() }.expr(floats),
            _ if dst.layout().depth() == Depth::F16 => convert::Function { v: (&src).into() }.expr(halves),
            _ => recast(convert::Function { v: (&src).into() }.expr(halves).into(), Depth::S16),
        };
        call.store("dst", dst, src.size, converted)
    })
}

/// Fills an image from all its rows, without padding.
pub fn write(array: &Array, bytes: &[u8]) -> Result<()> {
    match array.content() {
        Content::Host(image) => image.write(bytes),
        Content::Device(_) => {
            let layout = array.layout();
            copy_to(&Mat::from_bytes(layout.size, layout.pixel, bytes)?.into(), array, None, None)
        }
        Content::Scalar(_) => Err(not_an_image("array")),
    }
}

/// Gives a new host image to an output. An empty Mat takes it without a copy.
pub fn move_to(image: Mat, dst: &Array) -> Result<()> {
    match dst.content() {
        Content::Host(old) if old.is_empty() => {
            dst.replace(Content::Host(image));
            Ok(())
        }
        _ => copy_to(&image.into(), dst, None, None),
    }
}
