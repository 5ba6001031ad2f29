//! Taking channels apart, joining them and changing their order.

use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::kernels::layout::{append, channel};
use crate::plan::{Expr, Input};

/// The channels of `src` that `order` lists.
fn picked(src: &GpuMat, order: &[i32]) -> Expr {
    let packed = order.iter().rfold(0, |packed, &channel| packed << 2 | channel as usize);
    channel::Function { order: packed, src: src.into() }.expr(src.depth().channels(order.len()))
}

/// Copies each channel to an image of its own.
pub fn split(src: &Array, planes: &[Array], stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &Vec::from_iter([src].into_iter().chain(planes).map(Some)), |call| {
        let src = call.input("src", src)?;
        let expected = format_args!("one image for each channel of {}", src.pixel);
        require!(planes.len() == src.channels(), "dst_array", expected, planes.len());
        let outputs = (0..).zip(planes).map(|(channel, plane)| ("dst_array", plane, picked(&src, &[channel])));
        call.store_all(src.size, &Vec::from_iter(outputs))
    })
}

/// Joins the channels of several images.
pub fn merge(parts: &[Array], dst: &Array, stream: Option<&Stream>) -> Result<()> {
    require!((1..=4).contains(&parts.len()), "src_arr", "1 to 4 images", parts.len());
    exec::call_with_halves(stream, &Vec::from_iter(parts.iter().chain([dst]).map(Some)), |call| {
        let first = call.input("src_arr", &parts[0])?;
        let mut merged = Expr::copy(first.pixel, &first);
        for (index, part) in parts.iter().enumerate().skip(1) {
            let part = call.input("src_arr", part)?;
            let alike = part.size == first.size && part.depth() == first.depth();
            require!(alike, "src_arr", format_args!("the size and depth of {}", first.layout()), part.layout());
            let channels = merged.pixel().channels + part.channels();
            require!(channels <= 4, "src_arr", "at most 4 channels in all", channels);
            let before = if index == 1 { Input::from(&first) } else { merged.into() };
            merged = append::Function { first: before, second: part.into() }.expr(first.depth().channels(channels));
        }
        call.store("dst", dst, first.size, merged)
    })
}

/// Makes channel n what channel `order[n]` was.
pub fn swap_channels(image: &Array, order: &[i32], stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(image)], |call| {
        let src = call.input("src", image)?;
        let channels = src.channels();
        let used = &order[..order.len().min(channels)];
        let fits = used.len() == channels && used.iter().all(|&from| (0..channels as i32).contains(&from));
        require!(fits, "dst_order", format_args!("{channels} indexes below {channels}"), format_args!("{used:?}"));
        call.store("src", image, src.size, picked(&src, used).named("swap_channels"))
    })
}
