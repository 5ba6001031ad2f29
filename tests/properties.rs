//! Every operation, on seeded arguments: it equals its host reference, and gives the same bits wherever its images lie.
//!
//! `GPUCV_SOAK=n` tries n times as many variants. `GPUCV_FAMILY` narrows it to one family.

use gpucv::error::Status;
use gpucv_kit::operations::{self, Operation};
use gpucv_kit::{Args, Depth, Invocation, Placement, Sampler, Stream, Tolerance, Value, saturate};
use libtest_mimic::{Arguments, Trial};

const ROUNDS: u64 = 6;

type Reference<'a> = &'a dyn Fn(&Args) -> (Args, Tolerance);

/// What a call does on a stream that is recording.
#[derive(Debug, PartialEq)]
enum Recording {
    Recorded,
    /// It needs the host in the middle of its work.
    Refused,
    /// The export has no stream.
    NotAsked,
}

fn declared(operation: &Operation, args: &Args) -> Recording {
    match operation.name {
        "MeanShiftSegmentation" | "HoughLinesDownload" => Recording::Refused,
        // Otsu and Triangle return the threshold that they chose.
        "Threshold" if args.int("type") & (8 | 16) != 0 => Recording::Refused,
        "Sum" | "AbsSum" | "SqrSum" | "CountNonZero" | "MeanStdDev" | "MinMaxLoc" | "Norm" => Recording::NotAsked,
        "Moments" | "ConnectedComponentsWithStats" => Recording::NotAsked,
        "GetStructuringElement" | "HogDetect" | "HogDetectMultiScale" => Recording::NotAsked,
        _ => Recording::Recorded,
    }
}

/// Records the call on whole images, and runs the pipeline on views.
fn holds_in_a_pipeline(operation: &Operation, args: &Args, plain: &Args, seed: u64) -> Result<(), String> {
    let streams = [(); 2].map(|()| Stream::new(false));
    streams.iter().for_each(Stream::begin_recording);
    let recorded = Invocation::new(args, Placement::Pitched, Some(&streams[0]));
    let found = match gpucv_kit::check((operation.invoke)(&recorded)) {
        Ok(()) if recorded.took_stream() => Recording::Recorded,
        Ok(()) => Recording::NotAsked,
        Err(failure) if failure.status == Status::Unsupported as i32 => Recording::Refused,
        Err(failure) => return Err(failure.to_string()),
    };
    match declared(operation, args) {
        declared if declared != found => return Err(format!("it is declared as {declared:?}, but was {found:?}")),
        Recording::Recorded => {}
        _ => return Ok(()),
    }
    let inputs = |call: &Invocation<'_>| -> Vec<_> {
        call.images(false).into_iter().filter(|image| image.info().device >= 0).collect()
    };
    let end = |stream: &Stream, call: &Invocation<'_>| {
        let (inputs, outputs) = (inputs(call), call.images(true));
        let pipeline = stream.end_recording(inputs.iter().map(|it| &**it), outputs.iter().map(|it| &**it));
        pipeline.map_err(|failure| failure.to_string())
    };
    let pipeline = end(&streams[0], &recorded)?;
    // This recording only makes the views, without writing to them.
    let views = operation
        .run(args, Placement::Views { seed, like: plain }, Some(&streams[1]))
        .map_err(|failure| failure.to_string())?;
    end(&streams[1], &views)?;
    let run = pipeline.run(
        1,
        inputs(&views).iter().map(|image| &**image),
        views.images(true).iter().map(|image| &**image),
        None,
    );
    run.map_err(|failure| failure.to_string())?;
    Tolerance::EXACT.compare(&views.results(), plain).and_then(|()| views.check_surroundings())
}

fn holds(operation: &Operation, args: &Args, seed: u64, reference: Reference<'_>) -> Result<(), String> {
    let plain = match operation.run(args, Placement::Pitched, None) {
        Err(failure) if failure.lacks_doubles() && operation.may_need_doubles(args) => return Ok(()),
        outcome => outcome.map_err(|failure| failure.to_string())?.results(),
    };
    let (expected, tolerance) = reference(args);
    tolerance.compare(&plain, &expected).map_err(|problem| format!("against the reference, {problem}"))?;

    holds_in_a_pipeline(operation, args, &plain, seed).map_err(|problem| format!("in a pipeline, {problem}"))?;

    let stream = Stream::new(false);
    let placements = [
        ("in views", Placement::Views { seed, like: &plain }, None),
        ("in views on a stream", Placement::Views { seed: !seed >> 1, like: &plain }, Some(&stream)),
        ("without padding", Placement::Continuous, Some(&stream)),
        ("on the host", Placement::Host, seed.is_multiple_of(2).then_some(&stream)),
        ("in place", Placement::InPlace, None),
    ];
    placements.into_iter().try_for_each(|(name, placement, stream)| {
        let same = || {
            let call = operation.run(args, placement, stream).map_err(|failure| failure.to_string())?;
            let separate = call
                .without_sharing()
                .map(|args| operation.run(&args, Placement::Pitched, None).map(|call| call.results()));
            let separate = separate.transpose().map_err(|failure| failure.to_string())?;
            Tolerance::EXACT.compare(&call.results(), separate.as_ref().unwrap_or(&plain))?;
            call.check_surroundings()
        };
        same().map_err(|problem| format!("{name}, {problem}"))
    })
}

/// The operations whose 16F result is their 32F result, rounded.
const WITH_HALVES: &str = "Add Subtract Absdiff AddWeighted Multiply Divide Abs Sqr Sqrt Exp Log Pow Compare Min Max \
    InRange Magnitude CartToPolar PolarToCart Threshold ScaleAdd CartToPolarInterleaved CvtColor GammaCorrection \
    AlphaComp BlendLinear CopyTo SetTo Flip Transpose CopyMakeBorder Split Merge Resize ResizeAntialiased Remap \
    WarpAffine WarpPerspective Rotate Normalize GaussianFilter MorphologyFilter Preprocess";

/// The same arguments, in which images of depth `from` become `to`. Their values and a constant pixel become halves.
fn with_depth(args: &Args, from: Depth, to: Depth) -> Args {
    fn changed(value: &Value, from: Depth, to: Depth) -> Value {
        match value {
            Value::Picture(it) if it.depth() == from => it.map(to, |v| saturate(Depth::F16, v)).into(),
            Value::List(items) => Value::List(items.iter().map(|item| changed(item, from, to)).collect()),
            other => other.clone(),
        }
    }
    let each = args.0.iter().map(|(name, value)| match name.as_str() {
        "xmap" | "ymap" | "m" | "weights_a" | "weights_b" | "kernel" => (name.clone(), value.clone()),
        "value" => (name.clone(), Vec::from_iter(value.numbers().iter().map(|&v| saturate(Depth::F16, v))).into()),
        _ => (name.clone(), changed(value, from, to)),
    });
    Args(each.collect())
}

fn sample(operation: &Operation, variant: u64, round: u64) -> (Args, u64) {
    let family = operation.name.bytes().fold(0u64, |seed, byte| seed.wrapping_mul(131).wrapping_add(byte.into()));
    let mut sampler = Sampler::new(family.wrapping_add(variant << 20), round);
    ((operation.sample)(&mut sampler), sampler.data.u32(..).into())
}

/// Whether the images are all 32F, besides masks and maps, and no other depth is asked for.
fn is_of_floats(operation: &Operation, args: &Args) -> bool {
    let images = args.0.iter().filter(|(name, _)| !["mask", "xmap", "ymap", "m", "kernel"].contains(&name.as_str()));
    let depth = args.depth_or("depth", Depth::F64);
    let keeps_depth = if operation.name == "Preprocess" { depth == Depth::F16 } else { args.int_or("depth", -1) < 0 };
    keeps_depth && images.flat_map(|(_, value)| value.pictures()).all(|picture| picture.depth() == Depth::F32)
}

/// Runs the variant number `index` among those of 32F, on 16F.
fn holds_for_halves(operation: &Operation, index: u64) -> Result<(), String> {
    let mut of_floats = (0..100_000).filter(|&variant| is_of_floats(operation, &sample(operation, variant, 1).0));
    let variant = of_floats.nth(index as usize).expect("it has samples of 32F");
    (0..ROUNDS).try_for_each(|round| {
        let (floats, seed) = sample(operation, variant, round);
        let args = with_depth(&floats, Depth::F32, Depth::F16);
        let in_floats = |args: &Args| {
            let results = operation
                .run(&with_depth(args, Depth::F16, Depth::F32), Placement::Pitched, None)
                .map(|it| it.results());
            (with_depth(&results.unwrap(), Depth::F32, Depth::F16), Tolerance::EXACT)
        };
        // Preprocess rounds its frames after resizing them, so it has its usual reference.
        let reference: Reference<'_> = if operation.name == "Preprocess" { &operation.reference } else { &in_floats };
        holds(operation, &args, seed, reference).map_err(|problem| format!("{args}\n{problem}"))
    })
}

fn main() {
    let soak: u64 = std::env::var("GPUCV_SOAK").map_or(1, |times| times.parse().expect("GPUCV_SOAK is a number"));
    let trials = operations::all().filter(|operation| operations::is_chosen(operation.name)).flat_map(|operation| {
        let usual = (0..operation.variants * soak).map(move |variant| {
            Trial::test(format!("{}::{variant}", operation.name), move || {
                (0..ROUNDS).try_for_each(|round| {
                    let (args, seed) = sample(operation, variant, round);
                    holds(operation, &args, seed, &operation.reference)
                        .map_err(|problem| format!("{args}\n{problem}").into())
                })
            })
        });
        let has_halves = WITH_HALVES.split_whitespace().any(|name| name == operation.name);
        let of_halves = (0..if has_halves { operation.variants.div_ceil(2) * soak } else { 0 }).map(move |index| {
            Trial::test(format!("{}::{index}_16F", operation.name), move || Ok(holds_for_halves(operation, index)?))
        });
        usual.chain(of_halves)
    });
    let own = trials.enumerate().filter(|(index, _)| gpucv_kit::is_in_shard(*index)).map(|(_, trial)| trial);
    libtest_mimic::run(&Arguments::from_args(), own.collect()).exit();
}
