//! A pipeline of several kernels is queued as one sequence, whatever images it is given.

use gpucv::backend::Api;
use gpucv::ffi::layout::*;
use gpucv::ffi::reduction::cudainvoke_normalize;
use gpucv_kit::{process, statistics};

use super::*;

const TRANSPOSES: usize = 6;

/// None of its kernels join. The first and the last read the source, and one takes counters.
fn calls(src: &Image, dst: &Image, stream: &Stream) {
    let between = Image::empty();
    check(cudainvoke_transpose(src.0, between.0, stream.0)).unwrap();
    check(cudainvoke_normalize(between.0, between.0, 5.0, 100.0, 32, -1, null(), stream.0)).unwrap();
    (1..TRANSPOSES).for_each(|_| check(cudainvoke_transpose(between.0, between.0, stream.0)).unwrap());
    check(cudainvoke_add(between.0, src.0, dst.0, null(), -1, stream.0)).unwrap();
}

#[test]
fn runs_that_are_queued_together_each_keep_their_own_images() {
    let (pipeline, streams) = (recorded(&noise(0, 70, 45, 1), calls), [(); 2].map(|()| Stream::new(false)));
    let source = |seed: u64| match noise(seed, 70, 45, 1) {
        whole if seed.is_multiple_of(3) => whole,
        other => Image::shifted(other.shape().0, other.shape().1).holding(&other.bytes()),
    };
    let sets = Vec::from_iter((0..12).map(|seed| (source(seed), Image::empty())));
    let mut taken = Vec::new();
    for (index, (src, dst)) in sets.iter().enumerate() {
        pipeline.run(1, [src], [dst], Some(&streams[index / 5 % 2])).unwrap();
        // This takes a buffer that the pipeline's temporaries had.
        taken.extend((index == 3).then(|| noise(0, 45, 70, 1)));
    }
    drop(pipeline);
    assert!(sets.iter().all(|(src, dst)| dst.bytes() == separately(src, calls)));
}

#[test]
fn on_cuda_it_is_one_launch_from_its_second_run_on() {
    process::alone(&[&[]], |_| {
        let (pipeline, stream) = (recorded(&noise(0, 70, 45, 1), calls), Stream::new(false));
        let launches = [1, 2, 3].map(|seed| {
            let (src, before) = (noise(seed, 70, 45, 1), statistics().launches);
            pipeline.run(1, [&src], [&Image::empty()], Some(&stream)).unwrap();
            statistics().launches - before
        });
        let is_cuda = gpucv::runtime::current_device().unwrap().description().api == Api::Cuda;
        let later = if is_cuda { 1 } else { launches[0] };
        assert!(launches[0] > TRANSPOSES as u64 && launches[1..] == [later; 2], "{launches:?}");
    });
}
