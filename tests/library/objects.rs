//! Device state that an algorithm object keeps between calls.

use std::thread;

use gpucv::error::Result;
use gpucv::exec::{self, State, Stream};
use gpucv::mat::{Array, GpuMat, Mat};
use gpucv::plan::kernels::arithmetic::add;
use gpucv::plan::{Expr, Stage};
use gpucv::types::{Depth, Size};

/// The smallest object that learns: it adds each frame to a total, and gives that.
#[derive(Default)]
struct Total(State);

impl Total {
    fn apply(&self, frame: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
        exec::call(stream, &[Some(frame), Some(dst)], |call| {
            let frame = &call.input("frame", frame)?;
            let pixel = Depth::S32.channels(1);
            call.with_state(&self.0, [(frame.size, pixel)], |call, [total]| {
                let (a, b) = (total.into(), frame.into());
                let sum = add::Function { r: Depth::F32, subtracts: false, absolute: false, a, b }.expr(pixel);
                call.submit(Stage::map(sum, total))?;
                call.store("dst", dst, frame.size, Expr::copy(pixel, total))
            })
        })
    }

    /// The total after one more frame.
    fn after(&self, frame: &Array) -> f64 {
        let dst = empty();
        self.apply(frame, &dst, None).unwrap();
        only_value(&dst)
    }

    fn recorded(&self, frame: &Array) -> exec::Pipeline {
        let (stream, dst) = (Stream::new(false).unwrap(), empty());
        stream.begin_recording().unwrap();
        self.apply(frame, &dst, Some(&stream)).unwrap();
        stream.end_recording(std::slice::from_ref(frame), &[dst]).unwrap()
    }
}

fn empty() -> Array {
    GpuMat::default().into()
}

fn flat(width: i32, value: u8) -> Array {
    let (size, image) = (Size::new(width, 50), empty());
    let host = Mat::from_bytes(size, Depth::U8.channels(1), &vec![value; size.area()]).unwrap();
    exec::call(None, &[], |call| call.store_host("image", &image, &host)).unwrap();
    image
}

fn only_value(image: &Array) -> f64 {
    let numbers = image.to_host("image").unwrap().to_numbers().unwrap();
    assert!(numbers.iter().all(|number| *number == numbers[0]), "the pixels differ");
    numbers[0]
}

#[test]
fn state_starts_at_zero_and_again_for_another_size() {
    let total = Total::default();
    let frames = [flat(70, 3), flat(70, 4), flat(71, 5), flat(71, 1), flat(70, 2)];
    assert_eq!(frames.each_ref().map(|frame| total.after(frame)), [3.0, 7.0, 5.0, 6.0, 2.0]);
}

#[test]
fn calls_and_pipelines_on_several_threads_and_streams_take_turns() {
    let (total, one) = (Total::default(), flat(300, 1));
    let pipeline = total.recorded(&one);
    let work = |is_recorded: bool| {
        let (stream, results) = (Stream::new(false).unwrap(), [(); 25].map(|()| empty()));
        for dst in &results {
            match is_recorded {
                true => pipeline.run(std::slice::from_ref(&one), std::slice::from_ref(dst), 1, Some(&stream)).unwrap(),
                false => total.apply(&one, dst, Some(&stream)).unwrap(),
            }
        }
        results.each_ref().map(only_value)
    };
    let mut seen: Vec<f64> = thread::scope(|scope| {
        let threads = [false, true, false, true].map(|is_recorded| scope.spawn(move || work(is_recorded)));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    seen.sort_by(f64::total_cmp);
    assert_eq!(seen, (1..=100).map(f64::from).collect::<Vec<_>>());
}

#[test]
fn a_recorded_object_learns_at_each_run_and_not_while_it_is_recorded() {
    let total = Total::default();
    assert_eq!(total.after(&flat(70, 100)), 100.0);
    let pipeline = total.recorded(&flat(70, 50));
    let (frames, results) = ([1, 2, 3].map(|value| flat(70, value)), [(); 3].map(|()| empty()));
    pipeline.run(&frames, &results, 3, None).unwrap();
    assert_eq!(results.each_ref().map(only_value), [101.0, 103.0, 106.0]);
    assert_eq!(total.after(&flat(70, 4)), 110.0);
}

#[test]
fn a_pipeline_outlives_its_object() {
    let (frame, dst) = ([flat(70, 2)], [empty()]);
    let pipeline = Total::default().recorded(&frame[0]);
    (0..3).for_each(|_| pipeline.run(&frame, &dst, 1, None).unwrap());
    assert_eq!(only_value(&dst[0]), 6.0);
}

#[test]
fn a_pipeline_is_refused_once_its_object_has_started_afresh() {
    let (total, frame) = (Total::default(), [flat(70, 2)]);
    let pipeline = total.recorded(&frame[0]);
    assert_eq!(total.after(&flat(9, 1)), 1.0);
    let refusal = pipeline.run(&frame, &[empty()], 1, None).unwrap_err();
    assert!(refusal.to_string().ends_with("record it again"), "{refusal}");
    assert_eq!(total.after(&flat(9, 1)), 2.0);
}
