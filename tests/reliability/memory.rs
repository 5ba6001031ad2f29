//! The memory limit, the pool's reuse, and a host without room.

use std::ptr::{null, null_mut};

use gpucv::error::Status;
use gpucv::ffi::{array::*, geometry::*, histogram::*};
use gpucv::runtime::Statistics;
use gpucv_kit::process::alone;
use gpucv_kit::{Failure, Image, Placement, Size, Stream, check, has_gpu, out, statistics};

use crate::support::{BYTE, Job, assert_fails, assert_nothing_held, noise};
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

/// Lets the process map only this many more bytes.
fn leave_room_for(bytes: u64) {
    let pages = std::fs::read_to_string("/proc/self/statm").unwrap().split(' ').next().unwrap().parse::<u64>().unwrap();
    let most = pages * gpucv::backend::os::page_size() as u64 + bytes;
    assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_AS, &libc::rlimit { rlim_cur: most, rlim_max: most }) }, 0);
}

#[test]
fn a_host_without_room_is_an_error_and_not_an_abort() {
    alone(&[&[]], |_| {
        const WIDTH: i32 = 256 << 20;
        let (row, src, dst) = (Image::host(Size::new(WIDTH, 1), BYTE, false), Image::upload(&noise(0)), Image::empty());
        let [left, right] = [0, 1].map(|x| row.region(gpucv_kit::Rect::new(x, 0, WIDTH - 1, 1)));
        leave_room_for(100 << 20);
        check(unsafe { gpucv_array_set_to(row.0, &[7.0; 4].into(), null(), null_mut()) }).unwrap();
        assert_eq!(row.region(gpucv_kit::Rect::new(WIDTH - 1, 0, 1, 1)).bytes(), [7]);
        let outcomes = [
            out(|result| unsafe { gpucv_mat_new(1, WIDTH, 0, 1, 0, result) }).map(drop),
            check(gpucv_array_copy_to(left.0, right.0, null(), null_mut())),
            check(cudainvoke_resize(src.0, dst.0, Size::new(WIDTH, 1), 0.0, 0.0, 6, null_mut())),
        ];
        outcomes.into_iter().for_each(|outcome| assert_fails(outcome, Status::OutOfMemory, "the host has no room"));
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
