//! Calls of the kit's operations by name, on arguments that a test chooses.

use gpucv::error::Status;
use gpucv_kit::{Args, Depth, Picture, Placement, Size, operations};

/// One row of one channel.
pub fn row(depth: Depth, values: &[f64]) -> Picture {
    Picture::new(Size::new(values.len() as i32, 1), depth.channels(1), values.iter().copied())
}

pub fn flat(width: i32, height: i32, depth: Depth, value: f64) -> Picture {
    Picture::from_fn(Size::new(width, height), depth.channels(1), |_, _, _| value)
}

pub fn results(name: &str, args: Args) -> Args {
    operations::named(name).unwrap().run(&args, Placement::Pitched, None).unwrap().results()
}

#[track_caller]
pub fn assert_as_reference(name: &str, args: Args) {
    let (expected, tolerance) = (operations::named(name).unwrap().reference)(&args);
    tolerance
        .compare(&results(name, args.clone()), &expected)
        .unwrap_or_else(|problem| panic!("{name} of {args}: {problem}"));
}

#[track_caller]
pub fn assert_refused(name: &str, args: Args, words: &str) {
    let failure = operations::named(name).unwrap().run(&args, Placement::Pitched, None).err().expect("a refusal");
    assert!(failure.status == Status::BadArgument as i32 && failure.message.contains(words), "{failure}");
}
