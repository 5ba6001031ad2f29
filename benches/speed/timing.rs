//! The method: device events around calls that were queued while the device was busy, over rotating buffers.

use std::time::Instant;

use gpucv::exec;
use gpucv::ffi::stream::*;
use gpucv::mat::{Array, GpuMat};
use gpucv::plan::kernels::timing::spin;
use gpucv_kit::{Depth, Size, Stream, check, has_gpu, out};

/// How many sets of images the calls rotate over, so that the device's cache does not hold them.
pub const SETS: usize = 6;
/// A call that takes longer is repeated less.
const LONG_CALL_MICROSECONDS: f64 = 500.0;

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Calls in one measurement, and measurements. A CPU device gets fewer, and so does a run under a profiler.
fn repeats() -> (usize, usize) {
    if has_gpu() && std::env::var_os("BRIEF").is_none() { (24, 7) } else { (2, 1) }
}

/// Keeps the device busy for some milliseconds, until every call is queued, so that the host's pace is not measured.
fn keep_busy(stream: &exec::Stream, word: &Array, turns: u32) {
    let launch = |call: &mut exec::Call<'_>| {
        let word = &call.output("word", word, Size::new(1, 1), Depth::S32.channels(1))?;
        call.submit(spin::Kernel { groups: 1, word, turns }.launch())
    };
    exec::call(Some(stream), &[], launch).unwrap();
}

/// Device microseconds of one `call(set)` on a timed stream.
pub fn on_device(stream: &Stream, mut call: impl FnMut(usize)) -> f64 {
    let (mut calls, mut rounds) = repeats();
    let handle = out(|result| unsafe { gpucv_stream_handle(stream.0, result) }).unwrap();
    let (same_stream, word) = (unsafe { exec::Stream::wrap(handle as usize) }.unwrap(), GpuMat::default().into());
    let mark = || out(|result| unsafe { gpucv_stream_record_event(stream.0, result) }).unwrap();
    (0..SETS.min(calls)).for_each(&mut call);
    let turns = if rounds > 1 { 3_000_000 } else { 1 };
    let mut round = |calls: usize| {
        keep_busy(&same_stream, &word, turns);
        let start = mark();
        (0..calls).for_each(|index| call(index % SETS));
        let end = mark();
        let milliseconds = out(|result| unsafe { gpucv_event_milliseconds_since(end, start, result) }).unwrap();
        [start, end].into_iter().for_each(|event| check(gpucv_event_release(event)).unwrap());
        milliseconds * 1000.0 / calls as f64
    };
    if rounds > 1 && round(1) > LONG_CALL_MICROSECONDS {
        (calls, rounds) = (SETS, 3);
    }
    median((0..rounds).map(|_| round(calls)).collect())
}

/// Wall-clock microseconds of one `call()`. `between` runs untimed before each measurement.
pub fn on_host(mut call: impl FnMut(), mut between: impl FnMut()) -> f64 {
    let (calls, rounds) = repeats();
    (0..4).for_each(|_| call());
    let times = (0..rounds).map(|_| {
        between();
        let start = Instant::now();
        (0..calls).for_each(|_| call());
        start.elapsed().as_secs_f64() * 1e6 / calls as f64
    });
    median(times.collect())
}

/// The same for a call that only queues work, once the driver and the caches are warm.
pub fn on_warm_host(mut call: impl FnMut(), mut wait: impl FnMut()) -> f64 {
    let rounds = if has_gpu() { 200 } else { 2 };
    let mut times: Vec<f64> = (0..rounds).map(|_| on_host(&mut call, &mut wait)).collect();
    median(times.split_off(rounds / 2))
}
