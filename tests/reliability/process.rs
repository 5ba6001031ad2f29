//! Exit and fork.

use std::ptr::{null, null_mut};
use std::sync::Barrier;

use gpucv::error::Status;
use gpucv::ffi::{arithmetic::*, array::*, layout::*, stream::*};
use gpucv_kit::process::{again, alone, case};
use gpucv_kit::{Image, Size, Stream, check, has_gpu, out};

use crate::support::{BYTE, Job, assert_fails, noise};

fn large() -> Size {
    if has_gpu() { Size::new(8192, 4096) } else { Size::new(1024, 512) }
}

/// Has the calling test run `work` and exit in new processes, each of which must end with 0 and print no error.
///
/// They start with empty caches and PoCL's default settings, under which it compiles on its own threads after a launch.
fn exits_cleanly(work: impl FnOnce()) {
    if case().is_some() {
        work();
        std::process::exit(0);
    }
    let cache = tempfile::tempdir().unwrap();
    for _cold_then_warm in 0..2 {
        let mut command = again(0);
        command.env_remove("POCL_WORK_GROUP_SPECIALIZATION").env("GPUCV_CACHE_DIR", cache.path().join("gpucv"));
        let output = command.env("POCL_CACHE_DIR", cache.path()).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{output:?}");
    }
}

#[test]
fn exit_with_images_streams_and_work_in_flight_is_clean() {
    exits_cleanly(|| {
        let (kept, released) = (Stream::new(false), Stream::new(false));
        let (image, turned, pinned) = (Image::empty(), Image::empty(), Image::host(large(), BYTE, true));
        pinned.copy_to(&image, Some(&kept));
        (0..200).for_each(|_| check(cudainvoke_bitwise_not(image.0, image.0, null(), kept.0)).unwrap());
        image.copy_to(&pinned, Some(&kept));
        check(cudainvoke_transpose(image.0, turned.0, released.0)).unwrap();
        std::mem::forget((kept, image, pinned));
    });
}

#[test]
fn exit_while_other_threads_make_calls_is_clean() {
    static STARTED: Barrier = Barrier::new(5);
    exits_cleanly(|| {
        for thread in 0..4 {
            std::thread::spawn(move || {
                let (image, stream) = (Image::upload(&noise(0)), Stream::new(false));
                let stream = if thread % 2 == 0 { stream.0 } else { null_mut() };
                let invert = || check(cudainvoke_bitwise_not(image.0, image.0, null(), stream));
                invert().unwrap();
                STARTED.wait();
                // The first thread is compiling when exit begins.
                let turn = || check(cudainvoke_transpose(image.0, image.0, stream));
                let mut outcomes = (0..).map(|_| if thread == 0 { turn() } else { invert() });
                assert_fails(outcomes.find(Result::is_err).unwrap(), Status::Unavailable, "exiting");
            });
        }
        STARTED.wait();
        std::thread::sleep(std::time::Duration::from_millis(20));
    });
}

/// Runs `work` in a forked child, which must then exit normally within a minute.
fn in_child(work: impl FnOnce()) {
    let mut status = -1;
    match unsafe { libc::fork() } {
        0 => {
            unsafe { libc::alarm(60) };
            std::process::exit(std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).is_err().into());
        }
        child => assert_eq!((unsafe { libc::waitpid(child, &mut status, 0) }, status), (child, 0)),
    }
}

#[test]
fn a_child_forked_before_first_use_works_and_a_later_one_is_told_why_not() {
    alone(&[&[]], |_| {
        let host = Image::on_host(&noise(0));
        in_child(|| Job::equalize(0).verify(None));

        let (image, stream) = (Image::empty(), Stream::new(false));
        host.copy_to(&image, None);
        let invert = || check(cudainvoke_bitwise_not(image.0, image.0, null(), stream.0));
        (0..100).for_each(|_| invert().unwrap());
        in_child(|| {
            let new = out(|result| unsafe { gpucv_gpu_mat_new(1, 1, 0, 1, 0, result) }).map(drop);
            for outcome in [invert(), check(gpucv_stream_wait_for_completion(stream.0)), new] {
                assert_fails(outcome, Status::Unavailable, "fork before the first use");
            }
            assert_eq!([gpucv_array_release(image.0), gpucv_stream_release(stream.0)], [0; 2]);
        });
        assert_eq!(image.picture(), noise(0));
    });
}
