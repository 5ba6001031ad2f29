//! Resizing, warps and pyramids.

use gpucv_kit::{Size, args};

use super::{on_source, source, types};
use crate::workloads::{Workload, scaled, turn, waves};

const ALL_TYPES: &str = "8UC1 8UC3 8UC4 16UC1 32FC1 32FC3";
/// By their values.
const INTERPOLATIONS: [&str; 4] = ["nearest", "linear", "cubic", "area"];

/// The sizes of the source and of the result, in a frame. The names are those that they have in 3840x2160.
fn sizes(name: &str, frame: Size) -> (Size, Size) {
    match name {
        "to half" => (frame, scaled(frame, 1, 2)),
        "to two thirds" => (frame, scaled(frame, 2, 3)),
        "to 640x640" => (frame, Size::new(frame.width / 6, frame.width / 6)),
        "from half" => (scaled(frame, 1, 2), frame),
        _ => (scaled(frame, 1, 3), scaled(frame, 9, 10)),
    }
}

pub fn workloads() -> Vec<Workload> {
    let mut all = Vec::new();
    let resizings = [
        (0, "to two thirds"),
        (1, "to half"),
        (1, "to 640x640"),
        (1, "from half"),
        (2, "to two thirds"),
        (2, "from 1280x720 to 3456x1944"),
        (3, "to two thirds"),
        (3, "to 640x640"),
    ];
    for t in types(ALL_TYPES) {
        all.extend(resizings.map(|(inter, name)| {
            Workload::new(format!("resize {} {name} {t}", INTERPOLATIONS[inter]), "Resize", move |frame| {
                let (from, to) = sizes(name, frame);
                source(from, t).with("size", to).with("inter", inter as i32)
            })
        }));
    }
    for t in types(ALL_TYPES) {
        all.extend([(0, 30.0), (1, 30.0), (2, 10.0)].map(|(inter, degrees)| {
            let name = format!("warp_affine {} {degrees} degrees {t}", INTERPOLATIONS[inter]);
            Workload::new(name, "WarpAffine", move |s| {
                source(s, t).with("m", turn(s, degrees)[..2].to_vec()).with("size", s).with("flags", inter as i32)
            })
        }));
    }
    for t in types("8UC1 8UC4 16UC1 32FC1 32FC3") {
        all.push(Workload::new(format!("warp_perspective linear {t}"), "WarpPerspective", move |s| {
            source(s, t).with("m", turn(s, 10.0)).with("size", s).with("flags", 1)
        }));
        all.push(Workload::new(format!("remap linear {t}"), "Remap", move |s| waves(source(s, t))));
    }
    for t in types("8UC1 16UC1 32FC1 32FC3") {
        all.push(on_source(format!("pyr_down {t}"), "PyrDown", t, args! {}));
        all.push(Workload::new(format!("pyr_up from half {t}"), "PyrUp", move |s| source(scaled(s, 1, 2), t)));
    }
    all
}
