//! With their default parameters, the algorithms find the motion of a photograph.

use gpucv_kit::Args;

use super::scene::{NAMES, Scene};
use crate::rows::results;

const MOST_ERROR: f64 = 0.3;
const MOST_OVER_OPENCV: f64 = 1.1;

fn assert_accurate(name: &str, recorded: Option<&str>, error: impl Fn(&Scene, Args) -> f64) {
    let misses = NAMES.into_iter().filter(|scene_name| {
        let scene = Scene::named(scene_name);
        let error = error(&scene, results(name, scene.frames().with("prev_pts", scene.points())));
        let limit = recorded.map_or(MOST_ERROR, |key| MOST_ERROR.min(MOST_OVER_OPENCV * scene.recorded(key)));
        println!("{name}, {scene_name}: a mean endpoint error of {error:.3} px, where {limit:.3} is allowed");
        !(0.0..limit).contains(&error)
    });
    assert_eq!(Vec::from_iter(misses), [""; 0]);
}

fn of_flow(scene: &Scene, results: Args) -> f64 {
    scene.dense_error(results.picture("flow"))
}

#[test]
fn sparse_lucas_kanade() {
    assert_accurate("CalcSparsePyrLK", Some("sparse_error"), |scene, results| {
        assert!(results.numbers("status").iter().all(|&status| status == 1.0));
        scene.sparse_error(results.picture("next_pts"))
    });
}

#[test]
fn dense_lucas_kanade() {
    assert_accurate("CalcDensePyrLK", None, of_flow);
}

#[test]
fn farneback() {
    assert_accurate("CalcFarneback", Some("farneback_error"), of_flow);
}

#[test]
fn dual_tvl1() {
    assert_accurate("CalcDualTvl1", None, of_flow);
}

#[test]
fn brox() {
    assert_accurate("CalcBrox", None, of_flow);
}
