//! What is timed by the wall clock: transfers, the host's share of a call, and a first call.

use std::process::Command;
use std::ptr::{null, null_mut};
use std::time::Instant;

use gpucv::ffi::arithmetic::*;
use gpucv::ffi::color::*;
use gpucv::ffi::geometry::*;
use gpucv::ffi::pipeline::*;
use gpucv_kit::{Depth, Image, Size, Stream, args, check, operations};

use crate::chains::calls::transposes;
use crate::report::Row;
use crate::timing;
use crate::workloads::{bytes, scaled};

/// With this argument, the program makes one first call and prints its microseconds.
pub const FIRST_CALL: &str = "--first-call";

fn round_trip(frame: Size, is_fresh: bool) -> f64 {
    let picture = bytes(scaled(frame, 1, 2), 3);
    let (photo, result) = (Image::on_host(&picture), Image::host(picture.size, Depth::U8.channels(1), false));
    let mut images = [Image::empty(), Image::empty()];
    let trip = || {
        if is_fresh {
            images = [Image::empty(), Image::empty()];
        }
        photo.copy_to(&images[0], None);
        check(cudainvoke_cvt_color(images[0].0, images[1].0, 6, 0, null_mut())).unwrap();
        images[1].copy_to(&result, None);
    };
    let time = timing::on_host(trip, || ());
    let (expected, tolerance) = (operations::named("CvtColor").unwrap().reference)(&args! { src: picture, code: 6 });
    tolerance.compare(&args! { dst: result.picture() }, &expected).unwrap();
    time
}

fn host_cost() -> f64 {
    let (stream, [a, b, c]) = (Stream::new(false), [(); 3].map(|()| Image::upload(&bytes(Size::new(64, 64), 1))));
    timing::on_warm_host(|| check(cudainvoke_add(a.0, b.0, c.0, null(), -1, stream.0)).unwrap(), || stream.wait())
}

/// A pipeline of 20 kernels, with other images at each run.
fn pipeline_cost() -> f64 {
    let (stream, upload) = (Stream::new(false), || Image::upload(&bytes(Size::new(64, 64), 1)));
    let sets: [_; timing::SETS] = std::array::from_fn(|_| [upload(), upload()]);
    stream.begin_recording();
    transposes::<20>(&sets[0][..1], &std::array::from_fn(|_| Image::empty()), &sets[0][1], &stream);
    let (pipeline, mut in_turn) = (stream.end_recording(&sets[0][..1], &sets[0][1..]).unwrap(), sets.iter().cycle());
    let run = || {
        let [src, dst] = in_turn.next().unwrap();
        check(unsafe { gpucv_pipeline_run(pipeline.0, &src.0.cast_const(), 1, &dst.0, 1, stream.0) }).unwrap();
    };
    timing::on_warm_host(run, || stream.wait())
}

/// An empty kernel, handed straight to the driver.
fn bare_launch() -> f64 {
    let device = gpucv::runtime::current_device().unwrap();
    let (queue, kernel) = (
        device.create_queue(false).unwrap(),
        device.kernel(&"bare", Default::default(), || "KERNEL entry() {}".into()).unwrap(),
    );
    timing::on_warm_host(
        || queue.raw().launch(kernel, 1, &[]).and_then(|()| queue.raw().flush()).unwrap(),
        || queue.finish().unwrap(),
    )
}

pub fn make_first_call() {
    let (src, dst) = (Image::upload(&bytes(Size::new(64, 64), 3)), Image::upload(&bytes(Size::new(40, 40), 3)));
    let start = Instant::now();
    check(cudainvoke_resize(src.0, dst.0, Size::new(40, 40), 0.0, 0.0, 1, null_mut())).unwrap();
    println!("{}", start.elapsed().as_micros());
}

fn first_calls() -> [f64; 2] {
    let cache = tempfile::tempdir().unwrap();
    [(); 2].map(|()| {
        let mut child = Command::new(std::env::current_exe().unwrap());
        let output =
            child.arg(FIRST_CALL).env("GPUCV_CACHE_DIR", cache.path()).env("CUDA_CACHE_DISABLE", "1").output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().parse().unwrap()
    })
}

pub fn run(frame: Size, is_wanted: impl Fn(&str) -> bool) -> Vec<Row> {
    let mut rows = Vec::new();
    if is_wanted("round_trip") {
        rows.extend([
            Row::new("round_trip", round_trip(frame, false)),
            Row::new("round_trip fresh images", round_trip(frame, true)),
        ]);
    }
    if is_wanted("host cost") {
        rows.extend([
            Row::new("host cost of add 64x64", host_cost()),
            Row::new("host cost of a pipeline of 20 kernels", pipeline_cost()),
            Row::new("host cost of a bare launch", bare_launch()),
        ]);
    }
    if is_wanted("first call") {
        rows.extend(
            ["empty", "warm"]
                .into_iter()
                .zip(first_calls())
                .map(|(cache, time)| Row::new(format!("first call of resize, {cache} cache"), time)),
        );
    }
    rows
}
