//! The method: device events around calls that were queued while the device was busy, over rotating buffers.

use std::time::Instant;

use gpucv::ffi::stream::*;
use gpucv_kit::{Depth, Image, Size, Stream, check, has_gpu, out};

/// How many sets of images the calls rotate over, so that the device's cache does not hold them.
pub const SETS: usize = 6;

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Calls in one measurement, and measurements. A CPU device gets fewer, and so does a run under a profiler.
fn repeats() -> (usize, usize) {
    if has_gpu() && std::env::var_os("BRIEF").is_none() { (24, 7) } else { (2, 1) }
}

/// Device microseconds of one `call(set)` on a timed stream.
pub fn on_device(stream: &Stream, mut call: impl FnMut(usize)) -> f64 {
    let (calls, rounds) = repeats();
    let ballast = [(); 2].map(|()| Image::device(Size::new(8192, 4096), Depth::S32.channels(1), true));
    let mark = || out(|result| unsafe { gpucv_stream_record_event(stream.0, result) }).unwrap();
    (0..SETS.min(calls)).for_each(&mut call);
    let times = (0..rounds).map(|_| {
        // Copies that keep the device busy until every call is queued, so that the host's pace is not measured.
        (0..if rounds > 1 { 64 } else { 0 }).for_each(|_| ballast[0].copy_to(&ballast[1], Some(stream)));
        let start = mark();
        (0..calls).for_each(|index| call(index % SETS));
        let end = mark();
        let milliseconds = out(|result| unsafe { gpucv_event_milliseconds_since(end, start, result) }).unwrap();
        [start, end].into_iter().for_each(|event| check(gpucv_event_release(event)).unwrap());
        milliseconds * 1000.0 / calls as f64
    });
    median(times.collect())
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
