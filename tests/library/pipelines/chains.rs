//! Random chains, with filters, masks, views, in-place steps, state and type changes. A pipeline gives its calls' bits.

use std::ptr::null;

use fastrand::Rng;
use gpucv::ffi::arithmetic::*;
use gpucv::ffi::array::*;
use gpucv::ffi::color::*;
use gpucv::ffi::geometry::*;
use gpucv::ffi::layout::*;
use gpucv::ffi::reduction::cudainvoke_normalize;
use gpucv_kit::{Depth, Image, Picture, Rect, Sampler, Scalar, Size, Stream, check, is_in_shard};

use super::windows::{KINDS, apply, filter};

const SIZE: Size = Size::new(37, 11);
/// Of the registers, the first two are the inputs.
const REGISTERS: usize = 5;

#[derive(Clone, Copy)]
struct Chain {
    seed: u64,
    size: Size,
    with_filters: bool,
}

/// Makes the calls of one chain, and says which registers it wrote. Its choices depend on shapes, never on pixels.
fn call_chain(
    Chain { seed, with_filters, .. }: Chain,
    registers: &[Image],
    masks: &Image,
    stream: &Stream,
) -> Vec<usize> {
    let (mut random, s) = (Rng::with_seed(seed), stream.0);
    let mut written = vec![random.usize(..REGISTERS)];
    check(cudainvoke_absdiff(registers[0].0, registers[1].0, registers[written[0]].0, s)).unwrap();
    for _ in 0..random.usize(2..8) {
        let from = if random.u8(..4) > 0 { written[written.len() - 1] } else { random.usize(..REGISTERS) };
        let to = if random.u8(..4) == 0 { from } else { random.usize(..REGISTERS) };
        written.push(to);
        let (size, pixel) = registers[from].shape();
        let alike: Vec<&Image> = registers.iter().filter(|other| other.shape() == (size, pixel)).collect();
        let mut other = alike[random.usize(..alike.len())];
        let (mut src, mut dst, views) = (&registers[from], &registers[to], std::cell::OnceCell::new());
        let keeps_shape = random.bool();
        if keeps_shape && dst.shape() == (size, pixel) && size.width.min(size.height) > 3 && random.bool() {
            let view = |image: &Image| {
                image.region(Rect::new(random.i32(0..3), random.i32(0..2), size.width - 2, size.height - 1))
            };
            [src, other, dst] = views.get_or_init(|| [src, other, dst].map(view)).each_ref();
        }
        let (size, value) = (src.shape().0, Scalar::from([3.5, -20.0, 100.0, 7.0]));
        let (mask, scalar) = (masks.region(Rect::new(1, 0, size.width, size.height)), Image::scalar(value));
        let depth = [Depth::U8, Depth::U16, Depth::F32][random.usize(..3)] as i32;
        if with_filters && random.bool() {
            let depth = if keeps_shape || random.bool() { pixel.depth } else { Depth::F32 };
            let kind = [0, 0, 1, 2, 3, 4, 4, 5, 6, 7][random.usize(..10)];
            let (side, border) = ([3, 3, 5, 5, 7, 11][random.usize(..6)], [0, 1, 2, 4, 4, 3][random.usize(..6)]);
            apply(&filter(KINDS[kind], pixel, depth, side, border), src, dst, stream);
            continue;
        }
        let status = match (keeps_shape, random.u8(..8)) {
            (true, 0) => cudainvoke_add(src.0, other.0, dst.0, if random.bool() { mask.0 } else { null() }, -1, s),
            (true, 1) => cudainvoke_absdiff(scalar.0, src.0, dst.0, s),
            (true, 2) => unsafe { cudainvoke_threshold(src.0, dst.0, 90.0, 200.0, random.i32(2..5), s, &mut 0.0) },
            (true, 3) => gpucv_array_copy_to(src.0, dst.0, if random.bool() { mask.0 } else { null() }, s),
            (true, 4) => cudainvoke_flip(src.0, dst.0, random.i32(1..4), s),
            (true, 5) => cudainvoke_multiply(src.0, other.0, dst.0, 0.01, -1, s),
            (true, 6) => cudainvoke_normalize(src.0, dst.0, 5.0, 200.0, 32, -1, null(), s),
            (false, 3) => {
                let planes: Vec<Image> = (0..pixel.channels).map(|_| Image::empty()).collect();
                let mut handles: Vec<_> = planes.iter().map(|plane| plane.0).collect();
                check(unsafe { cudainvoke_split(src.0, handles.as_ptr(), handles.len(), s) }).unwrap();
                handles.rotate_left(1);
                unsafe { cudainvoke_merge(handles.as_ptr().cast(), handles.len(), dst.0, s) }
            }
            (false, 4) => cudainvoke_compare(src.0, other.0, dst.0, 2, s),
            (true, _) if dst.shape().0 == size => unsafe { gpucv_array_set_to(dst.0, &value, mask.0, s) },
            (false, 0 | 1) => cudainvoke_cvt_color(
                src.0,
                dst.0,
                if pixel.channels == 1 { 8 } else { [4, 6][random.usize(..2)] },
                0,
                s,
            ),
            (false, 2) => {
                let to = [SIZE, Size::new(20, 9), Size::new(9, 4)][random.usize(..3)];
                cudainvoke_resize(src.0, dst.0, to, 0.0, 0.0, [0, 1, 257, 3, 6][random.usize(..5)], s)
            }
            _ => gpucv_array_convert_to(src.0, dst.0, depth, 0.7, 1.3, s),
        };
        check(status).unwrap();
    }
    written
}

/// An image with `picture`, as a view at an odd place or not.
fn placed(picture: &Picture, as_view: bool) -> Image {
    let Size { width, height } = picture.size;
    let parent = Image::device(Size::new(width + 3, height + 1), picture.pixel, true);
    if as_view {
        parent.region(Rect::new(1, 1, width, height)).holding(&picture.to_bytes())
    } else {
        Image::upload(picture)
    }
}

/// Gives the pipeline's description.
fn check_chain(chain @ Chain { seed, size, .. }: Chain) -> String {
    let (mut sampler, stream) = (Sampler::new(seed, 0), Stream::new(false));
    let largest = Size::new(size.width.max(SIZE.width) + 1, size.height.max(SIZE.height));
    let masks = Image::upload(&sampler.picture_within(largest, Depth::U8.channels(1), 0.0..1.0));
    let mut picture = || sampler.picture(size, Depth::U8.channels(3));
    let (start, decoy): ([Picture; REGISTERS], Picture) = (std::array::from_fn(|_| picture()), picture());

    let separate = start.each_ref().map(Image::upload);
    let first_images = separate.each_ref().map(|image| image.reshape(0, 0));
    let mut results = call_chain(chain, &separate, &masks, &stream);
    results.drain(..results.len() - 1 - seed as usize % 3);
    results.sort_unstable();
    results.dedup();

    // With `loads`, the recording fills the unnamed registers itself, so that they hold no state.
    let record = |loads: bool| {
        let recorded: [Image; REGISTERS] =
            std::array::from_fn(|k| placed(if k < 2 { &decoy } else { &start[k] }, seed % 4 == 1));
        let kept = recorded.each_ref().map(|image| image.reshape(0, 0));
        let sources = start.each_ref().map(Image::upload);
        stream.begin_recording();
        (2..REGISTERS).filter(|_| loads).for_each(|k| sources[k].copy_to(&recorded[k], Some(&stream)));
        call_chain(chain, &recorded, &masks, &stream);
        stream.end_recording(&recorded[..2], results.iter().map(|&k| &recorded[k])).map(|pipeline| (pipeline, kept))
    };
    let (pipeline, kept) = record(false).unwrap_or_else(|refusal| {
        assert!(refusal.message.contains("reads and later replaces"), "seed {seed}: {refusal}");
        record(true).unwrap()
    });
    let state_count = pipeline.describe().matches("image of its own").count();

    for (as_views, in_place, sets) in [(false, false, 1), (true, false, 1), (true, true, 1), (true, false, 2)] {
        // State would make a second set differ from the first.
        let sets = if state_count > 0 { 1 } else { sets };
        (2..REGISTERS).for_each(|k| Image::upload(&start[k]).copy_to(&kept[k], None));
        let inputs: Vec<Image> = (0..2 * sets).map(|k| placed(&start[k % 2], as_views)).collect();
        let own: Vec<(usize, Image)> =
            results.iter().cycle().take(sets * results.len()).map(|&k| (k, placed(&start[k], as_views))).collect();
        let outputs: Vec<&Image> =
            own.iter().map(|(k, image)| if in_place && *k < 2 { &inputs[*k] } else { image }).collect();
        pipeline.run(sets, &inputs, outputs.iter().copied(), as_views.then_some(&stream)).unwrap();
        let context =
            || format!("seed {seed}, views {as_views}, in place {in_place}, {sets} set(s)\n{}", pipeline.describe());
        for ((k, _), output) in own.iter().zip(outputs) {
            assert!(
                output.shape() == separate[*k].shape() && output.bytes() == separate[*k].bytes(),
                "register {k}, {}",
                context()
            );
        }
        for (index, input) in inputs.iter().enumerate().filter(|(index, _)| !in_place || !results.contains(index)) {
            let k = index % 2;
            let is_updated = !results.contains(&k) && separate[k].shape() == first_images[k].shape();
            let expected = if is_updated { separate[k].picture() } else { start[k].clone() };
            assert!(input.picture() == expected, "input {index}, {}", context());
        }
        let changed: Vec<usize> = (2..REGISTERS).filter(|&k| kept[k].picture() != start[k]).collect();
        let are_state =
            changed.len() <= state_count && changed.iter().all(|&k| kept[k].bytes() == first_images[k].bytes());
        assert!(are_state, "registers {changed:?} changed, {}", context());
    }
    assert!(kept[..2].iter().all(|image| image.picture() == decoy), "seed {seed} wrote an input of the recording");
    pipeline.describe()
}

/// This process's seeds. There are more on a GPU than on a device that compiles slowly.
fn seeds(on_gpu: u64, elsewhere: u64) -> impl Iterator<Item = u64> {
    let soak: u64 = std::env::var("GPUCV_SOAK").map_or(1, |times| times.parse().unwrap());
    (0..soak * if gpucv_kit::has_gpu() { on_gpu } else { elsewhere }).filter(|&seed| is_in_shard(seed as usize))
}

#[test]
fn a_pipeline_equals_its_calls() {
    seeds(64, 24).for_each(|seed| drop(check_chain(Chain { seed, size: SIZE, with_filters: false })));
}

#[test]
fn a_pipeline_with_filters_equals_its_calls() {
    // Smaller than a window, within one tile, and over several.
    let sizes = [Size::new(4, 2), SIZE, Size::new(263, 71), Size::new(130, 133)];
    let chain = |seed: u64| Chain { seed, size: sizes[seed as usize % 4], with_filters: true };
    let descriptions = Vec::from_iter(seeds(128, 16).map(|seed| check_chain(chain(seed))));
    let fuses = |line: &str| ["filter, ", "morphology, ", "median, "].iter().any(|name| line.contains(name));
    let fused = descriptions.iter().filter(|text| fuses(text)).count();
    assert!(super::is_on_cpu() || 4 * fused >= descriptions.len(), "only {fused} chains have a fused filter");
}
