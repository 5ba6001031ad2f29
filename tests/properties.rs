//! Every operation, on seeded arguments: it equals its host reference, and gives the same bits wherever its images lie.
//!
//! `GPUCV_SOAK=n` tries n times as many variants.

use gpucv_kit::operations::{self, Operation};
use gpucv_kit::{Args, Depth, Invocation, Placement, Sampler, Stream, Tolerance};
use libtest_mimic::{Arguments, Trial};

const ROUNDS: u64 = 6;

/// Records the call on whole images, and runs the pipeline on views.
fn holds_in_a_pipeline(operation: &Operation, args: &Args, plain: &Args, seed: u64) -> Result<(), String> {
    let streams = [(); 2].map(|()| Stream::new(false));
    streams.iter().for_each(Stream::begin_recording);
    let recorded = match operation.run(args, Placement::Pitched, Some(&streams[0])) {
        Err(failure) if failure.message.contains("cannot be recorded") => return Ok(()),
        outcome => outcome.map_err(|failure| failure.to_string())?,
    };
    let inputs = |call: &Invocation<'_>| -> Vec<_> {
        call.images(false).into_iter().filter(|image| image.info().device >= 0).collect()
    };
    // This recording only makes the views, and is never ended.
    let views = operation
        .run(args, Placement::Views { seed, like: plain }, Some(&streams[1]))
        .map_err(|failure| failure.to_string())?;
    let pipeline = match streams[0].end_recording(
        inputs(&recorded).iter().map(|image| &**image),
        recorded.images(true).iter().map(|image| &**image),
    ) {
        // The operation takes no stream, or had no use for an input.
        Err(failure)
            if ["at least one image", "that the recording"].iter().any(|why| failure.message.contains(why)) =>
        {
            return Ok(());
        }
        outcome => outcome.map_err(|failure| failure.to_string())?,
    };
    let run = pipeline.run(
        1,
        inputs(&views).iter().map(|image| &**image),
        views.images(true).iter().map(|image| &**image),
        None,
    );
    run.map_err(|failure| failure.to_string())?;
    Tolerance::EXACT.compare(&views.results(), plain).and_then(|()| views.check_surroundings())
}

fn holds(operation: &Operation, args: &Args, seed: u64) -> Result<(), String> {
    let has_64f = args.0.values().flat_map(|value| value.pictures()).any(|picture| picture.depth() == Depth::F64);
    let plain = match operation.run(args, Placement::Pitched, None) {
        Err(failure) if failure.lacks_doubles() && has_64f => return Ok(()),
        outcome => outcome.map_err(|failure| failure.to_string())?.results(),
    };
    let (expected, tolerance) = (operation.reference)(args);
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

fn main() {
    let soak: u64 = std::env::var("GPUCV_SOAK").map_or(1, |times| times.parse().expect("GPUCV_SOAK is a number"));
    let trials = operations::all().flat_map(|operation| {
        let family = operation.name.bytes().fold(0u64, |seed, byte| seed.wrapping_mul(131).wrapping_add(byte.into()));
        (0..operation.variants * soak).map(move |variant| {
            Trial::test(format!("{}::{variant}", operation.name), move || {
                (0..ROUNDS).try_for_each(|round| {
                    let mut sampler = Sampler::new(family.wrapping_add(variant << 20), round);
                    let args = (operation.sample)(&mut sampler);
                    holds(operation, &args, sampler.data.u32(..).into())
                        .map_err(|problem| format!("{args}\n{problem}").into())
                })
            })
        })
    });
    let own = trials.enumerate().filter(|(index, _)| gpucv_kit::is_in_shard(*index)).map(|(_, trial)| trial);
    libtest_mimic::run(&Arguments::from_args(), own.collect()).exit();
}
