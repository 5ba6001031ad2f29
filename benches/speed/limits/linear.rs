//! Boxes of other widths than the grid's, and the linear filters' windows between its sizes.

use gpucv_kit::args;

use crate::checks::Check;
use crate::grid::{on_source, types};
use crate::workloads::Workload;

pub fn workloads() -> Vec<Workload> {
    let mut all = Vec::new();
    for t in types("8UC1 8UC4 32FC1") {
        for n in [31, 127, 255] {
            let workload = on_source(format!("box {n} {t}"), "BoxFilter", t, args! { size: [n, n] });
            all.push(workload.checked(Check::Patches { reach: n / 2 }));
        }
        let others = args! { size: [9, 9], sigma: 1.8 };
        all.push(
            on_source(format!("gaussian 9 {t}"), "GaussianFilter", t, others).checked(Check::Patches { reach: 4 }),
        );
    }
    for (t, n) in types("32FC3 8UC1").zip([15, 63]) {
        let others = args! { size: [n, n], sigma: f64::from(n) / 5.0 };
        all.push(
            on_source(format!("gaussian {n} {t}"), "GaussianFilter", t, others)
                .checked(Check::Patches { reach: n / 2 }),
        );
    }
    all
}
