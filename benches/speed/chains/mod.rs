//! Chains of calls, as pipelines and as separate calls.

pub mod calls;

use std::cell::RefCell;
use std::time::Instant;

use gpucv_kit::{Depth, Image, Rect, Size, Stream};

use self::calls::*;
use crate::report::Row;
use crate::timing::{self, SETS};
use crate::workloads::{content, scaled};

/// One batch: its inputs, and the output of each of its sets.
struct Batch {
    inputs: Vec<Image>,
    outputs: Vec<Image>,
}

fn time(name: &str, calls: Calls, batch: impl Fn() -> Batch) -> Vec<Row> {
    let (stream, batches): (_, Vec<Batch>) = (Stream::new(true), (0..SETS).map(|_| batch()).collect());
    let between: Vec<[Image; 12]> = (0..SETS).map(|_| std::array::from_fn(|_| Image::empty())).collect();
    let (sets, each) = (batches[0].outputs.len(), batches[0].inputs.len() / batches[0].outputs.len());
    let separately = |index: usize| {
        let Batch { inputs, outputs } = &batches[index];
        inputs.chunks(each).zip(outputs).for_each(|(inputs, output)| calls(inputs, &between[index], output, &stream));
    };
    stream.begin_recording();
    calls(&batches[0].inputs[..each], &between[0], &batches[0].outputs[0], &stream);
    let pipeline = stream.end_recording(&batches[0].inputs[..each], &batches[0].outputs[..1]).unwrap();
    if std::env::var_os("DESCRIBE").is_some() {
        println!("# {}", pipeline.describe().trim_end().replace('\n', "\n# "));
    }
    let fused =
        |index: usize| pipeline.run(sets, &batches[index].inputs, &batches[index].outputs, Some(&stream)).unwrap();

    separately(0);
    let start = Instant::now();
    fused(1);
    if std::env::var_os("DESCRIBE").is_some() {
        println!("# its first run took {:.2} s", start.elapsed().as_secs_f64());
    }
    let bytes = |batch: &Batch| batch.outputs.iter().map(Image::bytes).collect::<Vec<_>>();
    assert!(bytes(&batches[0]) == bytes(&batches[1]), "{name}: the pipeline differs from its calls");
    vec![
        Row::new(name, timing::on_device(&stream, fused)),
        Row::new(format!("{name} unfused"), timing::on_device(&stream, separately)),
    ]
}

fn floats(width: i32, height: i32) -> Image {
    Image::device(Size::new(width, height), Depth::F32.channels(1), true)
}

fn crops(frame: &Image) -> Batch {
    let (Size { width, height }, tensor) = (frame.shape().0, floats(64, 50 * 3 * 128));
    let random = RefCell::new(fastrand::Rng::with_seed(1));
    let within = |range| random.borrow_mut().i32(range);
    let crop = |_| {
        let (across, down) = (within(112..145).min(width), within(224..289).min(height));
        frame.region(Rect::new(within(0..width - across + 1), within(0..height - down + 1), across, down))
    };
    Batch {
        inputs: (0..50).map(crop).collect(),
        outputs: (0..50).map(|k| tensor.region(Rect::new(0, k * 384, 64, 384))).collect(),
    }
}

/// The type and the size of a chain's input, and the seed of its picture.
type Source = (Size, Depth, usize, u64);

/// Gives a new upload of each source at each call.
fn uploads(sources: &[Source]) -> impl Fn() -> Vec<Image> + use<> {
    let on_host = |&(size, depth, channels, seed): &Source| Image::on_host(&content(size, depth, channels, seed));
    let pictures = Vec::from_iter(sources.iter().map(on_host));
    move || {
        let images = Vec::from_iter(pictures.iter().map(|_| Image::empty()));
        pictures.iter().zip(&images).for_each(|(picture, image)| picture.copy_to(image, None));
        images
    }
}

/// Times Preprocess of `count` frames. Each frame's part of the tensor must be that of a call for it alone.
fn time_preprocess(name: &str, source: Source, count: usize, antialias: bool) -> Row {
    let (stream, upload, is_nv12) = (Stream::new(true), uploads(&[source]), source.2 == 1);
    let sets = Vec::from_iter((0..SETS).map(|_| (Vec::from_iter((0..count).flat_map(|_| upload())), Image::empty())));
    let call = |set: usize| preprocess(&sets[set].0, is_nv12, antialias, &sets[set].1, &stream);
    let (row, alone) = (Row::new(name, timing::on_device(&stream, call)), Image::empty());
    gpucv::plan::without_tuned_kernels(|| preprocess(&upload(), is_nv12, antialias, &alone, &stream));
    assert!(sets[0].1.bytes() == alone.bytes().repeat(count), "{name}: the tensor differs");
    row
}

pub fn run(frame: Size, is_wanted: impl Fn(&str) -> bool) -> Vec<Row> {
    let (half, small) = (scaled(frame, 1, 2), Size::new(640, 480));
    let [bgr, gray] = [3, 1].map(|channels| move |size, seed| (size, Depth::U8, channels, seed));
    let [rgb_floats, planes] = [3, 1].map(|channels| move |size| Some((size, Depth::F32.channels(channels))));
    let mut rows = Vec::new();

    let nv12 = gray(Size::new(half.width & !1, half.height / 2 * 3), 1);
    let preprocessed = [
        ("chain letterbox", bgr(half, 1), 1, false),
        ("chain letterbox NV12", nv12, 1, false),
        ("chain letterbox batch", bgr(half, 1), 32, false),
        ("chain antialias", bgr(half, 1), 1, true),
    ];
    for (name, source, count, antialias) in preprocessed.into_iter().filter(|row| is_wanted(row.0)) {
        rows.push(time_preprocess(name, source, count, antialias));
    }

    // A chain's name, calls and inputs, and its output's shape where the calls take their size from that.
    let chains: [(_, Calls, &[Source], _); 19] = [
        ("model_input 1920x1080>640x640", model_input, &[bgr(half, 1)], planes(Size::new(640, 1920))),
        ("motion_mask 8UC3", motion_mask, &[bgr(frame, 1), bgr(frame, 2)], None),
        ("linear 2/3 >32F", shrink_to_floats::<1>, &[bgr(frame, 1)], rgb_floats(scaled(frame, 2, 3))),
        ("cubic 2/3 >32F", shrink_to_floats::<2>, &[bgr(frame, 1)], rgb_floats(scaled(frame, 2, 3))),
        ("area 224x224 >32F", shrink_to_floats::<3>, &[bgr(frame, 1)], rgb_floats(Size::new(224, 224))),
        ("inspect", inspect, &[bgr(frame, 1)], None),
        ("inspect 640x480", inspect, &[bgr(small, 1)], None),
        ("gradient", gradient, &[gray(frame, 1)], None),
        ("unsharp", unsharp::<5>, &[bgr(frame, 1)], None),
        ("count", count, &[bgr(frame, 1), bgr(frame, 2)], None),
        ("ssim", ssim, &[gray(half, 1), gray(half, 2)], None),
        ("unsharp 9x9 8UC4", unsharp::<9>, &[(frame, Depth::U8, 4, 1)], None),
        ("unsharp 3x3 16UC1", unsharp::<3>, &[(frame, Depth::U16, 1, 1)], None),
        ("unsharp 7x7 32FC3", unsharp::<7>, &[(half, Depth::F32, 3, 1)], None),
        ("outline median 3", outline::<3>, &[gray(frame, 1)], None),
        ("outline median 5", outline::<5>, &[gray(frame, 1)], None),
        ("band_pass", band_pass, &[gray(frame, 1)], None),
        ("gray_histogram", gray_histogram, &[bgr(frame, 1)], None),
        ("20 transposes 640x480", transposes::<20>, &[gray(small, 1)], None),
    ];
    for (name, calls, sources, shape) in chains {
        let name = format!("chain {name}");
        if is_wanted(&name) {
            let (inputs, output) = (uploads(sources), |(size, pixel)| Image::device(size, pixel, true));
            rows.extend(time(&name, calls, || Batch {
                inputs: inputs(),
                outputs: vec![shape.map_or_else(Image::empty, output)],
            }));
        }
    }
    let name = "chain 50 crops >64x128";
    if is_wanted(name) {
        let photo = uploads(&[bgr(half, 1)]);
        rows.extend(time(name, model_input, || crops(&photo()[0])));
    }
    rows
}
