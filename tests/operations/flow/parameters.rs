//! Every parameter has its effect, and is refused outside its limits.

use gpucv_kit::{Args, Size, Value, args};

use super::{DENSE, SHIFT, SPARSE, mean_miss, patch, points, quick, uniform};
use crate::rows::{assert_refused, results};

fn window(width: i32, height: i32) -> Value {
    Size::new(width, height).into()
}

fn assert_each_matters(name: &str, output: &str, changes: Args) {
    let base = quick(patch(66)).with("prev_pts", points(&[30.0, 33.0, 41.5, 25.25]));
    let plain = results(name, base.clone()).numbers(output);
    for (parameter, value) in changes.0 {
        let changed = results(name, base.clone().with(&parameter, value)).numbers(output);
        assert!(changed.iter().all(|number| number.is_finite()), "{name} with another {parameter}");
        assert!(changed.iter().zip(&plain).any(|(a, b)| (a - b).abs() > 1e-3), "{name} ignores {parameter}");
    }
}

#[test]
fn each_parameter_changes_the_result() {
    for (name, output) in [(SPARSE, "next_pts"), ("CalcDensePyrLK", "flow")] {
        assert_each_matters(name, output, args! { win_size: window(21, 20), max_level: 0, iters: 1 });
        assert_each_matters(name, output, args! { win_size: window(127, 21) });
    }
    let changes = args! {
        num_levels: 0, pyr_scale: 0.6, win_size: 127, num_iters: 1, poly_n: 2, poly_sigma: 0.0, flags: 256,
    };
    assert_each_matters("CalcFarneback", "flow", changes);
    let changes = args! {
        tau: 0.1, lambda: 0.05, theta: 0.2, nscales: 1, warps: 2, epsilon: 10.0, iterations: 11, scale_step: 0.5,
        gamma: 1.0,
    };
    assert_each_matters("CalcDualTvl1", "flow", changes);
    let changes = args! {
        alpha: 0.05, gamma: 0.0, scale_factor: 0.5, inner_iterations: 1, outer_iterations: 1, solver_iterations: 4,
    };
    assert_each_matters("CalcBrox", "flow", changes);
}

#[test]
fn fast_pyramids_give_nearly_the_same_flow() {
    let base = patch(66).with("pyr_scale", 0.8).with("num_iters", 3);
    let [direct, fast] = [false, true].map(|fast| results("CalcFarneback", base.clone().with("fast_pyramids", fast)));
    assert_ne!(direct.numbers("flow"), fast.numbers("flow"));
    assert!(mean_miss(&direct, SHIFT) < 0.3 && mean_miss(&fast, SHIFT) < 0.3);
}

#[test]
fn an_initial_flow_reaches_a_motion_that_a_short_search_does_not() {
    let base = quick(patch(66)).with("max_level", 0).with("num_levels", 0).with("nscales", 1).with("iters", 2);
    let guess = uniform(66, [5.0, -4.0]);
    for name in &DENSE[..3] {
        let flagged = |used: bool| {
            let args = base.clone().with("flow", guess.clone()).with("flags", 4 * i32::from(used));
            mean_miss(&results(name, args.with("use_initial_flow", used)), SHIFT)
        };
        assert!(flagged(true) < 0.3 && flagged(false) > 1.0, "{name}: {} and {}", flagged(true), flagged(false));
    }
    let base = base.with("prev_pts", points(&[30.0, 33.0])).with("next_pts", points(&[35.0, 29.0]));
    let miss = |used: bool| {
        let found = results(SPARSE, base.clone().with("use_initial_flow", used)).numbers("next_pts");
        (found[0] - 30.0 - SHIFT[0]).hypot(found[1] - 33.0 - SHIFT[1])
    };
    assert!(miss(true) < 0.1 && miss(false) > 1.0, "{} and {}", miss(true), miss(false));
}

#[test]
fn tvl1_stops_at_the_first_test_that_it_passes() {
    let flow = |epsilon: f64, iterations: i32| {
        let args = quick(patch(50)).with("warps", 2).with("epsilon", epsilon).with("iterations", iterations);
        results("CalcDualTvl1", args).numbers("flow")
    };
    assert_eq!(flow(100.0, 45), flow(0.0, 10));
    assert_ne!(flow(0.0, 45), flow(0.0, 10));
}

#[test]
fn gamma_copes_with_a_change_of_lighting() {
    let frames = patch(66);
    let brighter = frames.picture("i1").map(gpucv_kit::Depth::U8, |value| value + 20.0);
    let base = frames.with("i1", brighter).with("flow", uniform(66, SHIFT)).with("use_initial_flow", true);
    let miss = |name, gamma: f64| mean_miss(&results(name, base.clone().with("gamma", gamma)), SHIFT);
    for (name, gamma) in [("CalcDualTvl1", 5.0), ("CalcBrox", 50.0)] {
        let (with, without) = (miss(name, gamma), miss(name, 0.0));
        assert!(with < 0.3 && without > 2.0 * with, "{name}: {with} with gamma, {without} without");
    }
}

#[test]
fn parameters_outside_their_limits_are_refused() {
    let counts = [-1.0, f64::from(i32::MAX)];
    let reals = [-1.0, f64::NAN, f64::INFINITY];
    let limited: [(&str, &[&str], &[f64]); 11] = [
        (SPARSE, &["max_level", "iters"], &counts),
        ("CalcDensePyrLK", &["max_level", "iters"], &counts),
        ("CalcFarneback", &["num_levels", "win_size", "num_iters", "poly_n", "flags"], &counts),
        ("CalcFarneback", &["pyr_scale", "poly_sigma"], &reals),
        ("CalcFarneback", &["pyr_scale"], &[0.0, 1.0]),
        ("CalcDualTvl1", &["nscales", "warps", "iterations"], &counts),
        ("CalcDualTvl1", &["tau", "lambda", "theta", "epsilon", "scale_step", "gamma"], &reals),
        ("CalcDualTvl1", &["theta", "nscales", "warps", "scale_step"], &[0.0]),
        ("CalcBrox", &["inner_iterations", "outer_iterations", "solver_iterations"], &counts),
        ("CalcBrox", &["alpha", "gamma", "scale_factor"], &reals),
        ("CalcBrox", &["alpha", "inner_iterations", "scale_factor"], &[0.0]),
    ];
    let base = patch(8).with("prev_pts", points(&[1.0, 1.0]));
    for (name, parameters, values) in limited {
        for (parameter, &value) in parameters.iter().flat_map(|it| values.iter().map(move |value| (it, value))) {
            assert_refused(name, base.clone().with(parameter, value), &format!("_new: {parameter}: expected"));
        }
    }
    for name in [SPARSE, "CalcDensePyrLK"] {
        for size in [window(2, 21), window(21, 128), window(-5, -5)] {
            assert_refused(name, base.clone().with("win_size", size), "win_size: expected sides of 3 to 127");
        }
    }
}
