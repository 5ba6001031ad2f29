//! Replays recorded calls through the C interface. `README.md` beside this file has the format.
//!
//! `GPUCV_CASES` names another folder of cases. Arguments name the operations or the case ids to run, and
//! `GPUCV_FAMILY` a family.
//! `--each-operation` runs one call of every operation instead, for tools that are too slow for more.

mod folder;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::{env, thread};

use folder::Case;
use gpucv_kit::operations::Operation;
use gpucv_kit::{Args, Placement, SHARD_BLOCK, Sampler, Value, is_in_shard, operations};

const FOLDERS: [&str; 2] = ["tests/cases", "tests/cases/filters"];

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
    let verdict = match operation.run(&case.args, Placement::Pitched, None) {
        Err(failure) if failure.lacks_doubles() && operation.may_need_doubles(&case.args) => return Outcome::Refused,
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

/// A case for each row of the table of operations: a recorded one, or else a small sample with its host reference.
fn one_of_each(folders: &[PathBuf], is_wanted: impl Fn(&str) -> bool) -> Vec<Case> {
    let read =
        |folder: &PathBuf| folder::read(folder, |id, operation| id == format!("{operation}-1") && is_wanted(operation));
    let mut recorded: Vec<Case> = folders.iter().flat_map(read).collect();
    let case_of = |operation: &Operation| match recorded.iter().position(|case| case.operation == operation.name) {
        Some(index) => recorded.swap_remove(index),
        None => {
            let samples = (0..16).map(|seed| (operation.sample)(&mut Sampler::new(seed, 0)));
            let elements = |args: &Args| args.0.values().flat_map(Value::pictures).map(|it| it.data.len()).sum();
            // Enough for more than one work-group, where the samples have such a size.
            let args = samples.min_by_key(|args| usize::abs_diff(elements(args), 2000)).unwrap();
            let (expected, tolerance) = (operation.reference)(&args);
            Case {
                id: format!("{}-sample", operation.name),
                operation: operation.name.into(),
                args,
                expected,
                tolerance,
            }
        }
    };
    operations::all().filter(|operation| is_wanted(operation.name)).map(case_of).collect()
}

fn main() -> ExitCode {
    let folders =
        env::var_os("GPUCV_CASES").map_or_else(|| FOLDERS.map(PathBuf::from).into(), |folder| vec![folder.into()]);
    let wanted: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |id: &str, operation: &str| {
        operations::is_chosen(operation)
            && (wanted.is_empty() || wanted.iter().any(|name| name == id || name == operation))
    };
    let each_operation = env::args().any(|argument| argument == "--each-operation");
    let cases = if each_operation {
        one_of_each(&folders, |operation| is_wanted("", operation))
    } else {
        folders.iter().flat_map(|folder| folder::read(folder, is_wanted)).collect()
    };
    let is_found = |name: &&String| cases.iter().any(|case| case.id == **name || case.operation == **name);
    assert_eq!(wanted.iter().find(|name| !is_found(name)), None, "{folders:?} have no such case");
    // Some families have no recorded cases.
    assert!(!cases.is_empty() || operations::chosen_family().is_some(), "{folders:?} have no case");
    let device = gpucv::runtime::current_device().unwrap_or_else(|error| panic!("{error}")).description();
    println!("{} cases on {} through {}", cases.len(), device.name, device.api);

    // Cases of different operations share no kernels, so the shards take them in turn.
    let is_own = |index| is_in_shard(if each_operation { index * SHARD_BLOCK } else { index });
    let (waiting, outcomes) = (
        Mutex::new(cases.iter().enumerate().filter(|(index, _)| is_own(*index)).map(|(_, case)| case)),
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
