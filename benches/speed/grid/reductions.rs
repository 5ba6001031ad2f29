//! Reductions, integrals and histograms.

use gpucv_kit::{Depth, args};

use super::{on_source, pixel_type, types};
use crate::workloads::Workload;

pub fn workloads() -> Vec<Workload> {
    let mut all = Vec::new();
    for t in types("8UC3 16UC1 32FC1") {
        all.push(on_source(format!("calc_sum {t}"), "CalcSum", t, args! {}));
        all.extend([(0, "row"), (1, "column")].map(|(dim, line)| {
            on_source(format!("reduce sum to a {line} {t}"), "Reduce", t, args! { dim: dim, op: 0, depth: Depth::F32 })
        }));
    }
    for t in types("8UC1 32FC1") {
        all.push(on_source(format!("calc_norm l2 {t}"), "CalcNorm", t, args! { r#type: 4 }));
        all.push(on_source(format!("count_non_zero {t}"), "CountNonZeroInto", t, args! {}));
    }
    let others = [
        ("find_min_max_loc 8UC1", "FindMinMaxLoc", "8UC1", args! {}),
        ("normalize minmax 16UC1>8UC1", "Normalize", "16UC1", args! { alpha: 0, beta: 255, r#type: 32, depth: 0 }),
        ("sqr_integral 8UC1", "SqrIntegral", "8UC1", args! {}),
        ("integral 32FC1>64FC1", "Integral", "32FC1", args! { depth: Depth::F64 }),
        ("hist_even 1024 bins 16UC1", "HistEven", "16UC1", args! { bins: 1024, lower: 0, upper: 65536 }),
    ];
    all.extend(others.map(|(name, operation, t, others)| on_source(name.into(), operation, pixel_type(t), others)));
    all
}
