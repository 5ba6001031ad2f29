//! Replays recorded calls through the C interface. `README.md` beside this file has the format.
//!
//! `GPUCV_CASES` names another folder of cases. Arguments name the operations or the case ids to run.

mod folder;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::{env, thread};

use folder::Case;
use gpucv_kit::{Depth, Placement, is_in_shard, operations};

#[derive(PartialEq)]
enum Outcome {
    Passed,
    Failed,
    /// There is no such operation. It fails the run.
    Skipped,
    /// A device without doubles refused a 64F input, as it should.
    Refused,
}

fn replay(case: &Case) -> Outcome {
    let Some(operation) = operations::named(&case.operation) else {
        println!("skipped {}: there is no such operation", case.id);
        return Outcome::Skipped;
    };
    let has_64f = case.args.0.values().flat_map(|value| value.pictures()).any(|picture| picture.depth() == Depth::F64);
    let verdict = match operation.run(&case.args, Placement::Pitched, None) {
        Err(failure) if failure.lacks_doubles() && has_64f => return Outcome::Refused,
        Err(failure) => Err(failure.to_string()),
        Ok(call) => case.tolerance.compare(&call.results(), &case.expected),
    };
    verdict.map_or_else(
        |problem| {
            println!("FAILED {} ({}): {problem}", case.id, case.args);
            Outcome::Failed
        },
        |()| Outcome::Passed,
    )
}

fn main() -> ExitCode {
    let folder = env::var_os("GPUCV_CASES").map_or_else(|| PathBuf::from("tests/cases"), PathBuf::from);
    let wanted: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let cases = folder::read(&folder, |id, operation| {
        wanted.is_empty() || wanted.iter().any(|name| name == id || name == operation)
    });
    assert!(!cases.is_empty(), "{} has no case among {wanted:?}", folder.display());
    let device = gpucv::runtime::current_device().unwrap_or_else(|error| panic!("{error}")).description();
    println!("{} cases on {} through {}", cases.len(), device.name, device.api);

    let (waiting, outcomes) = (
        Mutex::new(cases.iter().enumerate().filter(|(index, _)| is_in_shard(*index)).map(|(_, case)| case)),
        Mutex::new(Vec::new()),
    );
    let next = || waiting.lock().unwrap().next();
    let threads =
        env::var("RUST_TEST_THREADS").map_or(thread::available_parallelism().unwrap(), |count| count.parse().unwrap());
    thread::scope(|scope| {
        for _ in 0..threads.get() {
            scope.spawn(|| {
                let own: Vec<Outcome> = std::iter::from_fn(next).map(replay).collect();
                outcomes.lock().unwrap().extend(own);
            });
        }
    });
    let outcomes = outcomes.into_inner().unwrap();
    let [passed, failed, skipped, refused] = [Outcome::Passed, Outcome::Failed, Outcome::Skipped, Outcome::Refused]
        .map(|kind| outcomes.iter().filter(|outcome| **outcome == kind).count());
    if refused > 0 {
        println!("{refused} cases have 64F inputs, which this device refuses for lack of doubles");
    }
    println!("{passed} passed, {failed} failed, {} skipped", skipped + refused);
    if failed + skipped == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
