//! What a loop of transforms costs. It has a process to itself, because the counters are the whole process's.

use gpucv::ffi::spectra::cudainvoke_dft;
use gpucv_kit::{Depth, Image, Sampler, Size, check, statistics};

#[test]
fn a_repeated_transform_compiles_allocates_and_uploads_nothing() {
    let size = Size::new(64, 37);
    let (src, dst) = (Image::upload(&Sampler::new(1, 0).picture(size, Depth::F32.channels(2))), Image::empty());
    let costs_after = |times| {
        (0..times).for_each(|_| check(cudainvoke_dft(src.0, dst.0, size, 3, std::ptr::null_mut())).unwrap());
        let now = statistics();
        [now.compilations, now.allocations, now.copies]
    };
    assert_eq!(costs_after(2), costs_after(10));
}
