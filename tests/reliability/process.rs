//! Exit and fork.

use std::mem::ManuallyDrop;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Barrier, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gpucv::error::Status;
use gpucv::ffi::{arithmetic::*, array::*, filter::*, layout::*, stream::*};
use gpucv_kit::process::{again, alone, case};
use gpucv_kit::{Image, Size, Stream, check, has_gpu, out};

use crate::support::{BYTE, Job, assert_fails, noise};

fn large() -> Size {
    if has_gpu() { Size::new(8192, 4096) } else { Size::new(1024, 512) }
}

/// Has the calling test run `work` and exit in new processes, each of which must end with 0 and print no error.
///
/// They start with empty caches and PoCL's default settings, under which it compiles on its own threads after a launch.
fn exits_cleanly(runs: usize, work: impl FnOnce()) {
    if case().is_some() {
        work();
        std::process::exit(0);
    }
    let cache = tempfile::tempdir().unwrap();
    for _cold_then_warm in 0..runs {
        let mut command = again(0);
        command.env_remove("POCL_WORK_GROUP_SPECIALIZATION").env("GPUCV_CACHE_DIR", cache.path().join("gpucv"));
        let output = command.env("POCL_CACHE_DIR", cache.path()).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{output:?}");
    }
}

#[test]
fn exit_with_images_streams_and_work_in_flight_is_clean() {
    exits_cleanly(2, || {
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
    exits_cleanly(2, || {
        for thread in 0..4 {
            thread::spawn(move || {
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
        thread::sleep(Duration::from_millis(20));
    });
}

/// A byte of host memory that turns to 1 when the medians of [`keep_busy`] are done.
static MEDIANS_DONE: AtomicPtr<u8> = AtomicPtr::new(null_mut());

/// Queues medians that take at least `duration`, going by the time of one, and then a kernel that a CPU has yet to build.
fn keep_busy(duration: Duration) -> Stream {
    let (side, window) = if has_gpu() { (2048, 255) } else { (32, 63) };
    let (src, dst) = (Image::device(Size::new(side, side), BYTE, false), Image::empty());
    let (median, stream) =
        (out(|made| unsafe { gpucv_median_filter_new(0, 1, window, 128, made) }).unwrap(), Stream::new(false));
    let (small, turned) = (Image::upload(&noise(0)), Image::empty());
    let (one, flag) =
        (Image::device(Size::new(1, 1), BYTE, false).holding(&[1]), Image::host(Size::new(1, 1), BYTE, true));
    one.copy_to(&flag, None);
    let flag = ManuallyDrop::new(flag.holding(&[0]));
    MEDIANS_DONE.store(out(|result| unsafe { gpucv_array_data(flag.0, result) }).unwrap().cast(), Ordering::SeqCst);
    if has_gpu() {
        // NVIDIA's driver waits for queued work when it loads a kernel.
        check(cudainvoke_transpose(small.0, turned.0, null_mut())).unwrap();
    }
    let apply = |stream| check(gpucv_cuda_filter_apply(median, src.0, dst.0, stream)).unwrap();
    let timed = |_| {
        let start = Instant::now();
        apply(null_mut());
        start.elapsed()
    };
    let each = (0..2).map(timed).min().unwrap();
    // A card's queue holds about a thousand launches, after which a call waits.
    let count = duration.div_duration_f64(each).ceil().min(if has_gpu() { 500.0 } else { f64::MAX });
    (0..count as usize).for_each(|_| apply(stream.0));
    one.copy_to(&flag, Some(&stream));
    check(cudainvoke_transpose(small.0, turned.0, stream.0)).unwrap();
    stream
}

/// Starts a thread that waits for `stream`.
fn waiting_for(stream: Stream) -> JoinHandle<()> {
    let waiter = thread::spawn(move || {
        let stream = ManuallyDrop::new(stream);
        gpucv_stream_wait_for_completion(stream.0);
    });
    thread::sleep(Duration::from_millis(100));
    waiter
}

const A_MINUTE: Duration = Duration::from_secs(60);

#[test]
fn exit_does_not_wait_for_queued_work() {
    exits_cleanly(1, || {
        std::mem::forget(keep_busy(A_MINUTE));
        unsafe { libc::alarm(20) };
    });
}

#[test]
fn exit_does_not_wait_for_a_thread_that_waits_for_queued_work() {
    exits_cleanly(1, || {
        waiting_for(keep_busy(A_MINUTE));
        unsafe { libc::alarm(20) };
    });
}

/// The handler is older than the driver's, so the queue goes on after the driver has been taken apart.
#[test]
fn queued_work_is_harmless_while_the_hosts_exit_handlers_run() {
    extern "C" fn dawdle() {
        let is_pending = |_: &_| unsafe { MEDIANS_DONE.load(Ordering::SeqCst).read_volatile() } == 0;
        // A card's driver may have dropped the work by now, so this has an end.
        (0..300).take_while(is_pending).for_each(|_| thread::sleep(Duration::from_millis(100)));
        thread::sleep(Duration::from_secs(1));
    }
    exits_cleanly(1, || {
        unsafe { libc::atexit(dawdle) };
        std::mem::forget(keep_busy(Duration::from_secs(6)));
    });
}

#[test]
fn an_exit_handler_may_join_a_thread_that_waits_for_queued_work() {
    static WAITER: Mutex<Option<JoinHandle<()>>> = Mutex::new(None);
    extern "C" fn join() {
        WAITER.lock().unwrap().take().unwrap().join().unwrap();
    }
    exits_cleanly(1, || {
        unsafe { libc::atexit(join) };
        *WAITER.lock().unwrap() = Some(waiting_for(keep_busy(Duration::from_secs(6))));
        unsafe { libc::alarm(120) };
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
