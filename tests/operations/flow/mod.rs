//! Optical flow.

mod accuracy;
mod parameters;
mod scene;

use crate::rows::{assert_refused, flat, results};
use gpucv_kit::{Args, Depth, Picture, Placement, Size, Stream, Tolerance, args, operations};
use scene::Scene;

const DENSE: [&str; 4] = ["CalcDensePyrLK", "CalcFarneback", "CalcDualTvl1", "CalcBrox"];
const SPARSE: &str = "CalcSparsePyrLK";
/// The motion of [`patch`].
const SHIFT: [f64; 2] = [5.3, -3.6];

/// A square of the shifted photograph.
fn patch(side: i32) -> Args {
    Scene::named("shift").cropped(70, 110, Size::new(side, side))
}

/// With few iterations, whichever the algorithm.
fn quick(args: Args) -> Args {
    let few = args! {
        iters: 3, num_iters: 2, nscales: 2, warps: 1, iterations: 20, inner_iterations: 2, outer_iterations: 2,
        solver_iterations: 3,
    };
    Args(few.0.into_iter().chain(args.0).collect())
}

fn points(coordinates: &[f64]) -> Picture {
    Picture::new(Size::new(coordinates.len() as i32 / 2, 1), Depth::F32.channels(2), coordinates.iter().copied())
}

fn uniform(side: i32, motion: [f64; 2]) -> Picture {
    Picture::from_fn(Size::new(side, side), Depth::F32.channels(2), |_, _, c| motion[c])
}

/// The mean endpoint error away from the border.
fn mean_miss(results: &Args, motion: [f64; 2]) -> f64 {
    let flow = results.picture("flow");
    let inner = || 12..flow.size.width - 12;
    let moves = inner().flat_map(|y| inner().map(move |x| flow.at(x, y)));
    moves.map(|moved| (moved[0] - motion[0]).hypot(moved[1] - motion[1])).sum::<f64>() / inner().len().pow(2) as f64
}

#[test]
fn equal_frames_and_flat_frames_have_no_flow() {
    let equal = |width, height| {
        let frame = Scene::named("shift").cropped(70, 110, Size::new(width, height)).picture("i0").clone();
        [frame.clone(), frame]
    };
    let grey = [7.0, 7.0].map(|value| flat(40, 35, Depth::U8, value));
    for [i0, i1] in [equal(1, 1), equal(70, 1), equal(1, 70), equal(2, 3), equal(41, 35), grey] {
        for name in DENSE {
            let flow = results(name, quick(args! { i0: i0.clone(), i1: i1.clone() })).numbers("flow");
            assert!(flow.len() == 2 * i0.size.area() && flow.iter().all(|&it| it == 0.0), "{name} at {}", i0.size);
        }
    }
}

#[test]
fn the_flow_does_not_depend_on_the_range_of_values() {
    let (side, motion) = (64, [2.0, 1.0]);
    let frame = |left, top| Scene::named("shift").cropped(left, top, Size::new(side, side)).picture("i0").clone();
    for (depth, lowest, range) in [
        (Depth::U16, 8000.0, 100.0),
        (Depth::U8, 100.0, 40.0),
        (Depth::S16, -900.0, 300.0),
        (Depth::F32, 0.0, 1e-4),
        (Depth::F32, 0.0, 5e4),
    ] {
        let [mut i0, mut i1] = [frame(70, 110), frame(68, 109)].map(|it| it.map(depth, |v| lowest + v / 255.0 * range));
        // A dead pixel of the sensor.
        (i0.data[0], i1.data[0]) = (0.0, 0.0);
        let frames = args! { i0: i0, i1: i1, prev_pts: points(&[30.0, 33.0]), warps: 2, iterations: 30 };
        for name in DENSE {
            let miss = mean_miss(&results(name, frames.clone()), motion);
            assert!(miss < 0.1, "{name} misses by {miss} on {depth} over {range}");
        }
        let found = results(SPARSE, frames).numbers("next_pts");
        assert!((found[0] - 32.0).hypot(found[1] - 34.0) < 0.1, "{found:?} on {depth} over {range}");
    }
}

#[test]
fn wild_pixels_give_a_finite_flow() {
    let wild = [f64::NAN, f64::INFINITY, -1e38, 0.5, 1e-40];
    let frame = |phase: i32| {
        Picture::from_fn(Size::new(40, 35), Depth::F32.channels(1), |x, y, _| wild[((x * y + phase) % 5) as usize])
    };
    for name in DENSE {
        let flow = results(name, quick(args! { i0: frame(0), i1: frame(1) })).numbers("flow");
        assert!(flow.iter().all(|it| it.is_finite()), "{name}");
    }
}

#[test]
fn a_wild_initial_flow_reads_nothing_outside_and_spoils_no_later_call() {
    for name in &DENSE[..3] {
        let before = results(name, quick(patch(35))).numbers("flow");
        for motion in [[f64::NAN, 1.0], [1e30, -1e30], [f64::INFINITY, 3e9]] {
            let args =
                quick(patch(35)).with("flow", uniform(35, motion)).with("use_initial_flow", true).with("flags", 4);
            assert_eq!(results(name, args).picture("flow").size, Size::new(35, 35));
        }
        assert_eq!(results(name, quick(patch(35))).numbers("flow"), before, "{name}");
    }
}

#[test]
fn points_are_followed_through_many_levels_and_with_large_windows() {
    let waves = |[right, down]: [f64; 2]| {
        Picture::from_fn(Size::new(260, 260), Depth::F32.channels(1), |x, y, _| {
            let (x, y) = (f64::from(x) - right, f64::from(y) - down);
            (x / 23.0).sin() + (y / 19.0).sin() + 0.3 * (x / 5.0).cos() * (y / 4.0).sin()
        })
    };
    let frames = args! { i0: waves([0.0; 2]), i1: waves(SHIFT) };
    for win_size in [[21, 21], [40, 33], [127, 127], [5, 127]] {
        let args =
            frames.clone().with("prev_pts", points(&[130.0, 133.5])).with("max_level", 4).with("win_size", win_size);
        let found = results(SPARSE, args).numbers("next_pts");
        let miss = (found[0] - 130.0 - SHIFT[0]).hypot(found[1] - 133.5 - SHIFT[1]);
        assert!(miss < 0.05, "{win_size:?} misses by {miss}");
    }
}

#[test]
fn points_that_cannot_be_followed_are_lost() {
    let given = points(&[30.0, 33.0, -40.0, 5.0, f64::NAN, 9.0, 1e30, -1e30, 63.0, 30.0]);
    let found = results(SPARSE, patch(66).with("prev_pts", given));
    assert_eq!(found.numbers("status"), [1.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(found.numbers("err")[1..], [0.0; 4]);

    let edge = Picture::from_fn(Size::new(40, 40), Depth::U8.channels(1), |x, _, _| f64::from(x / 20 * 200));
    for frame in [edge, flat(40, 40, Depth::U8, 90.0)] {
        let args = args! { i0: frame.clone(), i1: frame, prev_pts: points(&[20.0, 20.0]), wants_err: false };
        assert_eq!(results(SPARSE, args).numbers("status"), [0.0]);
    }
}

#[test]
fn a_points_error_is_in_the_units_of_the_images() {
    // The pattern is symmetric about the point, so a change of brightness does not move it.
    let frame = |lift: f64| {
        Picture::from_fn(Size::new(41, 41), Depth::F32.channels(1), |x, y, _| {
            lift + 0.2 * ((0.5 * f64::from(x - 20)).cos() + (0.4 * f64::from(y - 20)).cos())
        })
    };
    let found =
        results(SPARSE, args! { i0: frame(0.5), i1: frame(0.53), prev_pts: points(&[20.0, 20.0]), max_level: 0 });
    assert!((found.number("err") - 0.03).abs() < 1e-4, "{}", found.number("err"));
}

#[test]
fn no_points_empty_the_outputs() {
    let args = patch(20).with("prev_pts", points(&[])).with("next_pts", points(&[1.0, 2.0]));
    let found = results(SPARSE, args.with("status", flat(1, 1, Depth::U8, 1.0)));
    assert!(["next_pts", "status", "err"].iter().all(|name| found.picture(name).size.is_empty()));
}

#[test]
fn mismatched_arrays_are_refused() {
    let base = patch(20).with("prev_pts", points(&[1.0, 2.0]));
    for (name, second, estimate) in [("CalcDensePyrLK", "i1", "flow"), (SPARSE, "next_img", "next_pts")] {
        for wrong in [flat(20, 19, Depth::U8, 0.0), flat(20, 20, Depth::U16, 0.0), flat(0, 0, Depth::U8, 0.0)] {
            assert_refused(name, base.clone().with("i1", wrong), &format!("{second}: expected"));
        }
        let guessing = base.clone().with("use_initial_flow", true);
        assert_refused(name, guessing.clone(), "initial estimate");
        assert_refused(name, guessing.with(estimate, uniform(3, [0.0; 2])), &format!("{estimate}: expected a"));
    }
    assert_refused(SPARSE, base.with("prev_pts", flat(2, 1, Depth::F32, 0.0)), "prev_pts: expected depth 32F with 2");
}

/// A recording refuses any step that needs the host, so this also shows that no solver waits for the device.
#[test]
fn a_recorded_call_gives_the_same_bits() {
    let args = quick(patch(35)).with("prev_pts", points(&[17.0, 18.0]));
    for name in DENSE.into_iter().chain([SPARSE]) {
        let stream = Stream::new(false);
        stream.begin_recording();
        let call = operations::named(name).unwrap().run(&args, Placement::Pitched, Some(&stream)).unwrap();
        let (inputs, outputs) = (call.images(false), call.images(true));
        let (inputs, outputs) = (|| inputs.iter().map(|it| &**it), || outputs.iter().map(|it| &**it));
        stream.end_recording(inputs(), outputs()).unwrap().run(1, inputs(), outputs(), None).unwrap();
        let compared = Tolerance::EXACT.compare(&call.results(), &results(name, args.clone()));
        compared.unwrap_or_else(|problem| panic!("{name}: {problem}"));
    }
}
