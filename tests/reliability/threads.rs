//! Many threads at once.

use std::sync::Barrier;

use gpucv_kit::process::alone;
use gpucv_kit::{Placement, Stream, Tolerance, args, check, statistics};

use crate::support::{Job, assert_nothing_held, noise};

/// Runs `work` on several threads, which start together.
pub fn together(threads: usize, work: impl Fn(usize) + Sync) {
    let (start, work) = (&Barrier::new(threads), &work);
    std::thread::scope(|scope| {
        for thread in 0..threads {
            scope.spawn(move || {
                start.wait();
                work(thread);
            });
        }
    });
}

#[test]
fn eight_threads_make_the_very_first_call() {
    alone(&[&[("GPUCV_CACHE_DIR", "")]], |_| {
        together(8, |thread| {
            Job::equalize(thread as u64).verify((thread % 2 == 0).then(|| Stream::new(false)).as_ref())
        });
        assert_eq!(statistics().compilations, 2, "each kernel is compiled once");
        assert_nothing_held();
    });
}

#[test]
fn threads_with_their_own_matrices_tables_and_counters_get_what_they_get_alone() {
    let jobs = |thread: usize| {
        let (src, turn) = (noise(thread as u64), 0.1 * thread as f64);
        let m = [[turn.cos(), turn.sin(), 3.0], [-turn.sin(), turn.cos(), turn]];
        [
            Job::new("WarpAffine", args! { src: src.clone(), m: m, size: src.size, flags: 1 }),
            Job::new("Resize", args! { src: src, size: [40 + thread as i32, 50], inter: 5 }),
            Job::equalize(thread as u64),
        ]
    };
    let results = |job: &Job| job.operation.run(&job.args, Placement::Pitched, None).unwrap().results();
    let (expected, shared) =
        (Vec::from_iter((0..8).map(|thread| jobs(thread).map(|job| results(&job)))), Stream::new(false));
    together(8, |thread| {
        let own = Stream::new(false);
        for (job, expected) in jobs(thread).iter().zip(&expected[thread]) {
            let call = job.operation.run(&job.args, Placement::Pitched, [Some(&own), Some(&shared), None][thread % 3]);
            let call = call.unwrap();
            for _ in 0..125 {
                check((job.operation.invoke)(&call)).unwrap();
                assert_eq!(Tolerance::EXACT.compare(&call.results(), expected), Ok(()), "{}", job.operation.name);
            }
        }
    });
}
