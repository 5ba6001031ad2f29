//! Area resizing to tiny sizes, and by a scale that is no simple fraction.

use gpucv_kit::Size;

use crate::grid::{pixel_type, source};
use crate::workloads::Workload;

pub fn workloads() -> Vec<Workload> {
    let rows =
        [(1, 1, "8UC1"), (1, 1, "32FC3"), (16, 9, "8UC3"), (1, 1000, "8UC1"), (1000, 1, "8UC1"), (1801, 1013, "8UC3")];
    let area = |(width, height, name): (i32, i32, &str)| {
        let (size, pixel) = (Size::new(width, height), pixel_type(name));
        Workload::new(format!("resize area to {width}x{height} {name}"), "Resize", move |frame| {
            source(frame, pixel).with("size", size).with("inter", 3)
        })
    };
    rows.map(area).into()
}
