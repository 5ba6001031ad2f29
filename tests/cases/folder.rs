//! Reads a folder of recorded cases.

use std::fs::{self, File};
use std::path::Path;

use gpucv_kit::{Args, Depth, Picture, Size, Tolerance, Value};
use serde_json::Value as Json;
use zip::ZipArchive;

pub struct Case {
    pub id: String,
    pub operation: String,
    pub args: Args,
    pub expected: Args,
    pub tolerance: Tolerance,
}

struct Arrays(ZipArchive<File>);

impl Arrays {
    fn picture(&mut self, key: &str) -> Picture {
        let mut file = self.0.by_name(&format!("{key}.npy")).unwrap();
        let header = npyz::NpyHeader::from_reader(&mut file).unwrap();
        let names = ["u1", "i1", "u2", "i2", "i4", "f4", "f8"];
        let depth = Depth::ALL[names.iter().position(|name| header.dtype().descr().contains(name)).unwrap()];
        let (shape, mut bytes) = (header.shape(), Vec::new());
        std::io::copy(&mut file, &mut bytes).unwrap();
        let pixel = depth.channels(shape.get(2).map_or(1, |&channels| channels as usize));
        Picture::from_bytes(Size::new(shape[1] as i32, shape[0] as i32), pixel, &bytes)
    }

    fn value(&mut self, json: &Json) -> Option<Value> {
        Some(match json {
            Json::Null => return None,
            Json::Bool(flag) => (*flag).into(),
            Json::Array(items) => Value::List(items.iter().filter_map(|item| self.value(item)).collect()),
            Json::Object(_) => self.picture(json["mat"].as_str().unwrap()).into(),
            number => number.as_f64().unwrap().into(),
        })
    }

    fn args(&mut self, json: &Json) -> Args {
        json.as_object()
            .unwrap()
            .iter()
            .fold(Args::default(), |args, (name, json)| args.with_some(name, self.value(json)))
    }
}

/// The cases whose id and operation are `wanted`.
pub fn read(folder: &Path, wanted: impl Fn(&str, &str) -> bool) -> Vec<Case> {
    let lines =
        fs::read_to_string(folder.join("cases.jsonl")).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut arrays = Arrays(ZipArchive::new(File::open(folder.join("arrays.npz")).unwrap()).unwrap());
    let cases = lines.lines().map(|line| serde_json::from_str::<Json>(line).unwrap()).filter_map(|json| {
        let [id, operation] = ["id", "op"].map(|key| json[key].as_str().unwrap().to_string());
        let [abs, rel, edge, outliers] =
            ["abs", "rel", "edge", "outliers"].map(|key| json["tolerance"][key].as_f64().unwrap_or(0.0));
        let tolerance = Tolerance { abs, rel, edge: edge as i32, outliers };
        wanted(&id, &operation).then(|| Case {
            id,
            operation,
            args: arrays.args(&json["args"]),
            expected: arrays.args(&json["expect"]),
            tolerance,
        })
    });
    cases.collect()
}
