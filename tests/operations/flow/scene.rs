//! The pairs of frames that `scripts/record-flow.py` made, and their true motion.

use std::ffi::CString;

use gpucv::ffi::files::gpucv_imread;
use gpucv_kit::{Args, Depth, Image, Picture, PixelType, Size, args, check};
use serde_json::Value;

pub const NAMES: [&str; 4] = ["shift", "rotation", "zoom", "layers"];

pub struct Scene {
    both: Picture,
    record: Value,
}

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

fn mean(values: Vec<f64>) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

impl Scene {
    pub fn named(name: &str) -> Self {
        let records: Vec<Value> = serde_json::from_str(include_str!("../../data/flow/scenes.json")).unwrap();
        let path = CString::new(format!("tests/data/flow/{name}.png")).unwrap();
        let both = Image::host(Size::default(), PixelType::default(), false);
        check(unsafe { gpucv_imread(path.as_ptr(), 0, both.0) }).unwrap();
        Self { both: both.picture(), record: records.into_iter().find(|record| record["name"] == name).unwrap() }
    }

    pub fn frames(&self) -> Args {
        self.cropped(0, 0, Size::new(self.both.size.width / 2, self.both.size.height))
    }

    pub fn cropped(&self, left: i32, top: i32, size: Size) -> Args {
        let frame = |left| Picture::from_fn(size, self.both.pixel, |x, y, _| self.both.at(left + x, top + y)[0]);
        args! { i0: frame(left), i1: frame(left + self.both.size.width / 2) }
    }

    /// Corners of the first frame.
    pub fn points(&self) -> Picture {
        let coordinates = numbers(&self.record["points"]);
        Picture::new(Size::new(coordinates.len() as i32 / 2, 1), Depth::F32.channels(2), coordinates)
    }

    /// One of CPU OpenCV's mean endpoint errors.
    pub fn recorded(&self, name: &str) -> f64 {
        self.record[name].as_f64().unwrap()
    }

    /// How far `to` is from where the point has moved; none near the border or the layers' edge.
    fn miss(&self) -> impl Fn([f64; 2], [f64; 2]) -> Option<f64> {
        let regions = self.record["regions"].as_array().unwrap().iter();
        let regions: Vec<_> = regions.map(|it| ["inside", "outside", "motion"].map(|key| numbers(&it[key]))).collect();
        move |[x, y], to| {
            let covers =
                |rect: &[f64]| (0.0..rect[2]).contains(&(x - rect[0])) && (0.0..rect[3]).contains(&(y - rect[1]));
            let [.., m] = regions.iter().find(|[inside, outside, _]| covers(inside) && !covers(outside))?;
            Some((m[0] * x + m[1] * y + m[2] - to[0]).hypot(m[3] * x + m[4] * y + m[5] - to[1]))
        }
    }

    /// The mean endpoint error of a flow.
    pub fn dense_error(&self, flow: &Picture) -> f64 {
        let (miss, width) = (self.miss(), flow.size.width as usize);
        let misses = flow.data.chunks(2).enumerate().filter_map(|(index, moved)| {
            let (x, y) = ((index % width) as f64, (index / width) as f64);
            miss([x, y], [x + moved[0], y + moved[1]])
        });
        mean(misses.collect())
    }

    /// The mean endpoint error of where [`Self::points`] were found.
    pub fn sparse_error(&self, found: &Picture) -> f64 {
        let (miss, points) = (self.miss(), self.points());
        let pairs = points.data.chunks(2).zip(found.data.chunks(2));
        mean(pairs.map(|(from, to)| miss([from[0], from[1]], [to[0], to[1]]).unwrap()).collect())
    }
}
