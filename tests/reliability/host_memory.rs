//! A host without room: under a cap on the address space, and with each large allocation of a call refused in turn.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::{null, null_mut};

use gpucv::backend::exit::InFlight;
use gpucv::error::Status;
use gpucv::ffi::{array::*, filter::*, geometry::*, library::gpucv_trim_memory, ocl::options::*};
use gpucv_kit::process::alone;
use gpucv_kit::{Depth, Failure, Image, Picture, Placement, Point, Rect, Sampler, Size, Tolerance, args, check, out};

use crate::support::{BYTE, Job, assert_fails, assert_nothing_held, leave_room_for, noise};

const LARGE: usize = 256 << 10;

thread_local!(static LARGE_ONES_LEFT: Cell<Option<usize>> = const { Cell::new(None) });

/// The system's allocator, but it refuses the large allocation inside a call at which `LARGE_ONES_LEFT` runs out.
struct Refusing;

#[global_allocator]
static ALLOCATOR: Refusing = Refusing;

fn refuses(bytes: usize) -> bool {
    let Some(left) = LARGE_ONES_LEFT.get().filter(|_| bytes >= LARGE && InFlight::is_here()) else { return false };
    LARGE_ONES_LEFT.set(left.checked_sub(1));
    left == 0
}

unsafe impl GlobalAlloc for Refusing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if refuses(layout.size()) { null_mut() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if refuses(layout.size()) { null_mut() } else { unsafe { System.alloc_zeroed(layout) } }
    }

    unsafe fn realloc(&self, old: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        if refuses(bytes) { null_mut() } else { unsafe { System.realloc(old, layout, bytes) } }
    }

    unsafe fn dealloc(&self, old: *mut u8, layout: Layout) {
        unsafe { System.dealloc(old, layout) }
    }
}

fn segmentation(src: Picture) -> Job {
    Job::new("MeanShiftSegmentation", args! { src: src, sp: 1, sr: 20, min_size: 4, criteria: [1, 1, 0] })
}

/// The operations whose memory on the host grows with an argument.
fn growing_jobs() -> [Job; 3] {
    let corner = Sampler::new(0, 0).picture(Size::new(96, 96), BYTE);
    let speckled = Picture::from_fn(Size::new(384, 192), BYTE, |x, y, _| corner.at(x.min(95), y.min(95))[0]);
    [
        segmentation(speckled),
        Job::new("GetStructuringElement", args! { shape: 2, size: [600, 600] }),
        Job::new(
            "HistEven",
            args! { src: noise(0).map(Depth::F32, |value| value), bins: 70_000, lower: 0, upper: 256 },
        ),
    ]
}

/// Refuses the first large allocation of `call`, then the second, and so on, until it passes.
#[track_caller]
fn refuse_each(call: impl Fn() -> Result<(), Failure>) {
    let is_refused = |&earlier: &usize| {
        // Kept tables would spare the call their allocations.
        check(gpucv_trim_memory()).unwrap();
        LARGE_ONES_LEFT.set(Some(earlier));
        let outcome = call();
        let was_refused = LARGE_ONES_LEFT.take().is_none();
        if was_refused {
            assert_fails(outcome, Status::OutOfMemory, "the host has no room")
        } else {
            outcome.unwrap()
        }
        was_refused
    };
    assert!((0..).take_while(is_refused).count() > 0, "it made no large allocation");
}

#[test]
fn each_large_allocation_of_a_call_may_fail() {
    alone(&[&[]], |_| {
        for job in growing_jobs() {
            let call = job.operation.run(&job.args, Placement::Pitched, None).unwrap();
            let expected = call.results();
            refuse_each(|| check((job.operation.invoke)(&call)));
            assert_eq!(Tolerance::EXACT.compare(&call.results(), &expected), Ok(()));
        }
        let square = Image::on_host(&Picture::from_fn(Size::new(513, 513), BYTE, |_, _, _| 1.0));
        refuse_each(|| {
            let anchor = Point { x: -1, y: -1 };
            let erosion = out(|made| unsafe { gpucv_cuda_morphology_filter_new(0, 0, 1, square.0, anchor, 1, made) })?;
            check(gpucv_cuda_filter_release(erosion))
        });
        let corner = square.region(Rect::new(0, 0, 513, 100));
        refuse_each(|| out(|text| unsafe { cv_ocl_kernel_to_str(corner.0, -1, c"K".as_ptr(), text) }).map(drop));
        drop((square, corner));
        assert_nothing_held();
    });
}

#[test]
fn a_host_without_room_is_an_error_and_not_an_abort() {
    alone(&[&[]], |_| {
        const WIDTH: i32 = 256 << 20;
        let (row, src, dst) = (Image::host(Size::new(WIDTH, 1), BYTE, false), Image::upload(&noise(0)), Image::empty());
        let [left, right] = [0, 1].map(|x| row.region(Rect::new(x, 0, WIDTH - 1, 1)));
        leave_room_for(100 << 20);
        check(unsafe { gpucv_array_set_to(row.0, &[7.0; 4].into(), null(), null_mut()) }).unwrap();
        assert_eq!(row.region(Rect::new(WIDTH - 1, 0, 1, 1)).bytes(), [7]);
        let outcomes = [
            out(|result| unsafe { gpucv_mat_new(1, WIDTH, 0, 1, 0, result) }).map(drop),
            check(gpucv_array_copy_to(left.0, right.0, null(), null_mut())),
            check(cudainvoke_resize(src.0, dst.0, Size::new(WIDTH, 1), 0.0, 0.0, 6, null_mut())),
        ];
        outcomes.into_iter().for_each(|outcome| assert_fails(outcome, Status::OutOfMemory, "the host has no room"));
    });
}

/// Its regions take 40 bytes a pixel, and its temporaries on the device 9, which a card's driver maps too.
#[test]
fn segmentation_under_a_cap_on_memory_is_an_error_and_not_an_abort() {
    alone(&[&[]], |_| {
        let small = segmentation(noise(0));
        small.verify(None);
        let large = segmentation(Picture::from_fn(Size::new(2048, 1024), BYTE, |_, _, _| 9.0));
        let call = gpucv_kit::Invocation::new(&large.args, Placement::Pitched, None);
        call.input("src");
        leave_room_for(48 << 20);
        assert_fails(check((large.operation.invoke)(&call)), Status::OutOfMemory, "out of memory");
        leave_room_for(1 << 40);
        small.verify(None);
    });
}
