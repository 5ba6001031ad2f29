//! The memory limit, the pool's reuse, and a device without room.

use std::ptr::null_mut;

use gpucv::backend::Api;
use gpucv::error::Status;
use gpucv::ffi::{array::*, histogram::*, library::gpucv_trim_memory};
use gpucv::runtime::{Statistics, current_device};
use gpucv_kit::process::{ONLY_POCL, alone};
use gpucv_kit::{Failure, Image, Placement, Rect, Size, Stream, check, has_gpu, out, statistics};

use crate::support::{Job, assert_fails, assert_nothing_held, leave_room_for, noise};
use crate::threads::together;

const LIMIT: (&str, &str) = ("GPUCV_MEMORY_LIMIT", "16MiB");

fn kibibytes(count: i32) -> Result<Image, Failure> {
    out(|result| unsafe { gpucv_gpu_mat_new(count, 1024, 0, 1, 0, result) }).map(Image)
}

#[test]
fn the_limit_refuses_more_and_makes_room_from_what_was_released() {
    alone(&[&[LIMIT], &[(LIMIT.0, "plenty")]], |case| {
        if case == 1 {
            return assert_fails(kibibytes(1), Status::BadArgument, LIMIT.0);
        }
        let mut held = Vec::from_iter((0..16).map(|_| kibibytes(1024).unwrap()));
        assert_fails(kibibytes(1), Status::OutOfMemory, "16777216 are in use, and GPUCV_MEMORY_LIMIT allows 16777216");
        let dst = Image::empty();
        assert_fails(check(cudainvoke_integral(held[0].0, dst.0, null_mut())), Status::OutOfMemory, LIMIT.0);
        assert_eq!(dst.shape().0, Size::default());
        held.clear();
        assert_fails(kibibytes(16 * 1024 + 1), Status::OutOfMemory, LIMIT.0);
        drop((kibibytes(16 * 1024).unwrap(), dst));
        Job::equalize(0).verify(None);
        assert_nothing_held();
    });
}

#[test]
fn threads_whose_images_fit_the_limit_are_never_refused() {
    alone(&[&[LIMIT]], |_| {
        // A card's driver takes far longer to allocate.
        let rounds = if has_gpu() { 200 } else { 2000 };
        together(8, |thread| {
            let mut random = fastrand::Rng::with_seed(thread as u64);
            (0..rounds).for_each(|_| drop(kibibytes(random.i32(64..=2048)).unwrap()));
        });
        assert!(statistics().bytes_pooled <= 16 << 20);
        assert_nothing_held();
    });
}

#[test]
fn a_loop_that_repeats_a_call_allocates_and_compiles_nothing() {
    alone(&[&[]], |_| {
        let stream = Stream::new(false);
        for job in ["Sum", "MinMaxLoc", "Normalize", "Integral"].map(Job::sampled) {
            for stream in [None, Some(&stream)] {
                let call = job.operation.run(&job.args, Placement::Pitched, stream).unwrap();
                let repeat = |times| (0..times).for_each(|_| check((job.operation.invoke)(&call)).unwrap());
                repeat(1);
                let before = statistics();
                repeat(50);
                let after = statistics();
                assert_eq!(after, Statistics { launches: after.launches, copies: after.copies, ..before });
                job.assert_right(&call.results());
            }
        }
    });
}

#[test]
fn a_new_stream_for_each_frame_does_not_grow_the_pool() {
    alone(&[&[]], |_| {
        let (src, dst) = (Image::upload(&noise(0)), Image::empty());
        let frame = |_| {
            check(cudainvoke_equalize_hist(src.0, dst.0, Stream::new(false).0)).unwrap();
            dst.bytes();
        };
        (0..200).for_each(frame);
        assert!(statistics().allocations < 20, "{:?}", statistics());
    });
}

#[test]
fn idle_memory_follows_recent_use() {
    alone(&[&[]], |_| {
        const LARGEST: u64 = 108 << 20;
        let mut random = fastrand::Rng::with_seed(0);
        let mut hold_one = || drop(kibibytes(random.i32(1..=LARGEST as i32 >> 10)).unwrap());
        for _ in 0..2000 {
            hold_one();
            assert!(statistics().bytes_pooled <= 3 * LARGEST, "{:?}", statistics());
        }
        assert!(statistics().allocations < 200, "{:?}", statistics());

        // A burst, and then a small loop.
        drop(Vec::from_iter((0..20).map(|_| kibibytes(50 << 10).unwrap())));
        (0..2000).for_each(|_| drop(kibibytes(1024).unwrap()));
        assert!(statistics().bytes_pooled <= 40 << 20, "{:?}", statistics());
    });
}

/// Each phase holds about as much as the others, in images of its own size, so all together hold far more than one.
#[test]
fn a_loop_over_many_sizes_stops_allocating() {
    alone(&[&[], &[("GPUCV_MEMORY_LIMIT", "1GiB")]], |_| {
        let phases = [(1, 60_000), (2, 29_000), (3, 21_000), (5, 12_000), (11, 5_500), (24, 2_500), (60, 1_000)];
        let round = || {
            phases.iter().for_each(|&(count, size)| drop(Vec::from_iter((0..count).map(|_| kibibytes(size).unwrap()))));
            (0..600).for_each(|_| drop(kibibytes(4).unwrap()));
        };
        (0..3).for_each(|_| round());
        let before = statistics().allocations;
        (0..10).for_each(|_| round());
        assert_eq!(statistics().allocations, before);
    });
}

/// Fills what is left of the device with images, twice over, and in sizes that cannot share buffers.
fn the_driver_may_refuse_memory(mebibytes: i32) {
    let job = Job::equalize(0);
    let fill = |size: i32| {
        let mut held = Vec::new();
        let refusal = loop {
            match kibibytes(size << 10) {
                Ok(image) => held.push(image),
                refusal => break refusal,
            }
        };
        assert_fails(refusal, Status::OutOfMemory, if is_cuda() { "cuMemAlloc" } else { "failed with CL_" });
        for image in &held {
            let end = image.region(Rect::new(0, (size << 10) - 1, 1024, 1)).holding(&[7; 1024]);
            assert_eq!(end.bytes(), [7; 1024]);
        }
        held.len() as i32 * size
    };
    let (first, second) = (fill(mebibytes), fill(mebibytes * 3 / 2));
    assert!(first >= 4 * mebibytes && second >= first - 2 * mebibytes, "{first} MiB, then {second} MiB");
    check(gpucv_trim_memory()).unwrap();
    job.verify(None);
}

fn is_cuda() -> bool {
    current_device().unwrap().description().api == Api::Cuda
}

#[test]
fn a_cpu_device_without_room_is_an_error_and_idle_buffers_make_room() {
    alone(&[&[ONLY_POCL, ("GPUCV_DEVICE", "opencl:cpu")]], |_| {
        Job::equalize(0).verify(None);
        leave_room_for(700 << 20);
        the_driver_may_refuse_memory(128);
    });
}

#[test]
#[ignore = "needs a GPU to itself"]
fn a_full_card_is_an_error_and_idle_buffers_make_room() {
    alone(&[&[]], |_| {
        assert!(has_gpu());
        // Memory that the pool does not know of, as another program's would be.
        let device = current_device().unwrap();
        let sixteenth = device.description().memory / 16;
        let _foreign = Vec::from_iter((0..12).map(|_| device.context().allocate(sixteenth).unwrap()));
        the_driver_may_refuse_memory((sixteenth >> 23).next_power_of_two() as i32);
    });
}

#[test]
fn results_do_not_depend_on_the_padding() {
    alone(&[&[("GPUCV_FILL_PADDING", "1")]], |_| {
        let image = Image::upload(&noise(0));
        let (data, step) = (out(|result| unsafe { gpucv_array_data(image.0, result) }).unwrap(), image.info().step);
        let whole =
            Image(out(|result| unsafe { gpucv_gpu_mat_wrap(33, step as i32, 0, 1, data, step, 0, result) }).unwrap());
        assert!(step > 67 && whole.bytes().chunks(step).all(|row| row[67..].iter().all(|&byte| byte == 255)));
        ["Sum", "MinMaxLoc", "Normalize", "Integral"].into_iter().for_each(|name| Job::sampled(name).verify(None));
    });
}
