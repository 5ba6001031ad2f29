//! Launch sizes, and the order of users' kernels among other work.

use std::ptr::{null, null_mut};

use gpucv::ffi::arithmetic::cudainvoke_add;
use gpucv::ffi::pipeline::*;

use super::support::*;

const SIZES: &str = "
__kernel void k(__global int* out) {
    if (get_global_id(0) + get_global_id(1) + get_global_id(2) == 0)
        for (int i = 0; i < 3; i++) out[i] = get_global_size(i);
}";

fn sizes_kernel() -> (Kernel, Image) {
    let (kernel, out) = (Kernel::new(SIZES), umat(&[3], INT));
    kernel.matrix(0, WRITE_ONLY | PTR_ONLY, &out).unwrap();
    (kernel, out)
}

#[test]
fn global_sizes_are_rounded_as_in_opencv() {
    let (kernel, out) = sizes_kernel();
    let cases: [(&[usize], &[usize], [i32; 3]); 9] = [
        (&[100], &[], [128, 1, 1]),
        (&[2], &[], [64, 1, 1]),
        (&[1], &[], [1, 1, 1]),
        (&[1], &[8], [8, 1, 1]),
        (&[100, 100], &[], [256, 104, 1]),
        (&[300, 1], &[], [512, 1, 1]),
        (&[1, 9], &[], [1, 16, 1]),
        (&[9, 5, 3], &[], [16, 8, 4]),
        (&[100, 100], &[16, 16], [112, 112, 1]),
    ];
    for (global, local, launched) in cases {
        kernel.run(global, local).unwrap();
        assert_eq!(ints(&out), launched, "{global:?} in groups of {local:?}");
    }
    check(unsafe { cv_ocl_kernel_run_exact(kernel.0, [7].as_ptr(), 1, null(), 0, 0, null_mut()) }).unwrap();
    assert_eq!(ints(&out), [7, 1, 1]);
    let took = get!(cv_ocl_kernel_run_profiling(kernel.0, [5, 3].as_ptr(), 2, null(), 0, null_mut())).unwrap();
    assert!((1..10_000_000_000).contains(&took), "{took} ns");
    assert_eq!(ints(&out), [5, 3, 1]);
}

#[test]
fn sizes_that_cannot_run_are_refused() {
    let (kernel, _) = sizes_kernel();
    for global in [&[][..], &[0], &[1; 4], &[usize::MAX], &[1 << 30, 1 << 30]] {
        assert_fails(kernel.run(global, &[]), Status::BadArgument, &["global"]);
    }
    for local in [&[0][..], &[1, 1], &[usize::MAX]] {
        assert_fails(kernel.run(&[8], local), Status::BadArgument, &["local"]);
    }
    let too_many = 2 * get!(cv_ocl_kernel_work_group_size(kernel.0)).unwrap().max(1024);
    assert_fails(kernel.run(&[8], &[too_many]), Status::Driver, &["CL_INVALID_WORK", &too_many.to_string()]);
}

#[test]
fn a_kernel_reports_its_work_group() {
    let demanded = |kernel: &Kernel| {
        let mut sizes = [9; 3];
        check(unsafe { cv_ocl_kernel_compile_work_group_size(kernel.0, sizes.as_mut_ptr(), 3) }).unwrap();
        sizes
    };
    let fixed = Kernel::new("__kernel __attribute__((reqd_work_group_size(4, 2, 1))) void k(void) {}");
    assert_eq!([demanded(&fixed), demanded(&sizes_kernel().0)], [[4, 2, 1], [0; 3]]);
    assert!(get!(cv_ocl_kernel_prefered_work_group_size_multiple(fixed.0)).unwrap() > 0);
}

#[test]
fn a_kernel_runs_again_while_it_runs_and_queues_keep_its_order() {
    let (kernel, image) = (Kernel::new(BRIGHTEN), umat(&[8, 64], BYTE).holding(&[0; 512]));
    let queues = [(); 2].map(|()| Stream(get!(cv_ocl_queue_new(null(), 0)).unwrap()));
    let next = kernel.matrix(0, READ_WRITE, &image).unwrap();
    let mut expected = 0;
    for amount in 1..=5 {
        kernel.int(next, amount).unwrap();
        kernel.run_on(&[64, 8], &[8, 8], false, queues.get(amount as usize % 3)).unwrap();
        check(cudainvoke_add(image.0, image.0, image.0, null(), -1, queues[0].0)).unwrap();
        expected = 2 * (expected + amount as u8);
    }
    drop(kernel);
    assert_eq!(image.bytes(), [expected; 512]);
    check(cv_ocl_finish()).unwrap();
}

#[test]
fn a_kernel_on_a_view_between_operations_copies_nothing() {
    alone(&[&[], TWO_DEVICES], |_| {
        let pixels: Vec<u8> = (0..35).collect();
        let (source, doubled, result) = (umat(&[5, 7], BYTE).holding(&pixels), empty_umat(), empty_umat());
        let kernel = Kernel::new(BRIGHTEN);
        let before = statistics();
        check(cudainvoke_add(source.0, source.0, doubled.0, null(), -1, null_mut())).unwrap();
        kernel.int(kernel.matrix(0, READ_WRITE, &doubled.region(Rect::new(1, 2, 3, 2))).unwrap(), 100).unwrap();
        kernel.run(&[3, 2], &[]).unwrap();
        check(cudainvoke_add(doubled.0, source.0, result.0, null(), -1, null_mut())).unwrap();
        assert_eq!((statistics().copies - before.copies, statistics().launches - before.launches), (0, 3));
        let inside = |at: u8| (1..4).contains(&(at % 7)) && (2..4).contains(&(at / 7));
        assert_eq!(result.bytes(), Vec::from_iter(pixels.iter().map(|&at| 3 * at + if inside(at) { 100 } else { 0 })));
    });
}

#[test]
fn arguments_and_queues_of_another_device_are_refused() {
    alone(&[TWO_DEVICES], |_| {
        let kernel = Kernel::new(BRIGHTEN);
        let elsewhere = Image::device(Size::new(2, 2), BYTE, false);
        assert_fails(kernel.matrix(0, READ_ONLY, &elsewhere), Status::BadArgument, &["data`", "device 0"]);
        assert_fails(kernel.run_on(&[1], &[], true, Some(&Stream::new(false))), Status::BadArgument, &["queue"]);
    });
}

#[test]
fn a_pipeline_takes_umats() {
    alone(&[TWO_DEVICES], |_| {
        let queue = Stream(get!(cv_ocl_queue_new(null(), 0)).unwrap());
        let (input, recorded, output) = (umat(&[3, 5], BYTE).holding(&[4; 15]), empty_umat(), empty_umat());
        check(gpucv_stream_begin_recording(queue.0)).unwrap();
        check(cudainvoke_add(input.0, input.0, recorded.0, null(), -1, queue.0)).unwrap();
        let (inputs, outputs) = ([input.0.cast_const()], [recorded.0.cast_const()]);
        let pipeline = get!(gpucv_stream_end_recording(queue.0, inputs.as_ptr(), 1, outputs.as_ptr(), 1)).unwrap();
        check(unsafe { gpucv_pipeline_run(pipeline, inputs.as_ptr(), 1, &output.0, 1, null_mut()) }).unwrap();
        assert_eq!((output.bytes(), output.info().step), (vec![8; 15], 5));
    });
}

#[test]
fn a_kernel_is_recorded_between_operations() {
    let (kernel, queue) = (Kernel::new(BRIGHTEN), Stream(get!(cv_ocl_queue_new(null(), 0)).unwrap()));
    let (source, result) = (umat(&[5, 7], BYTE), empty_umat());
    queue.begin_recording();
    check(cudainvoke_add(source.0, source.0, result.0, null(), -1, queue.0)).unwrap();
    kernel.int(kernel.matrix(0, READ_WRITE, &result.region(Rect::new(1, 2, 3, 2))).unwrap(), 100).unwrap();
    kernel.run_on(&[3, 2], &[], true, Some(&queue)).unwrap();
    check(cudainvoke_add(result.0, source.0, result.0, null(), -1, queue.0)).unwrap();
    let pipeline = queue.end_recording([&source], [&result]).unwrap();
    assert!(pipeline.describe().contains("step 2: k "), "{}", pipeline.describe());
    // The pipeline keeps the amount that it was recorded with.
    kernel.int(5, 1).unwrap();

    let (pixels, view) = (Vec::from_iter(0..35), umat(&[9, 40], BYTE).region(Rect::new(5, 3, 7, 5)));
    pipeline.run(1, [&umat(&[5, 7], BYTE).holding(&pixels)], [&view], Some(&queue)).unwrap();
    let inside = |at: u8| (1..4).contains(&(at % 7)) && (2..4).contains(&(at / 7));
    assert_eq!(view.bytes(), Vec::from_iter(pixels.iter().map(|&at| 3 * at + if inside(at) { 100 } else { 0 })));
}

#[test]
fn a_recorded_kernel_that_gets_only_a_pointer_keeps_its_layout() {
    let kernel = Kernel::new("__kernel void k(__global uchar* data) { data[get_global_id(0)] += 1; }");
    let (queue, image) = (Stream(get!(cv_ocl_queue_new(null(), 0)).unwrap()), umat(&[1, 8], BYTE));
    queue.begin_recording();
    kernel.matrix(0, READ_WRITE | PTR_ONLY, &image).unwrap();
    kernel.run_on(&[8], &[8], false, Some(&queue)).unwrap();
    let (pipeline, other) = (queue.end_recording([&image], [&image]).unwrap(), umat(&[1, 8], BYTE).holding(&[4; 8]));
    pipeline.run(1, [&other], [&other], None).unwrap();
    assert_eq!(other.bytes(), [5; 8]);
    let view = umat(&[1, 9], BYTE).region(Rect::new(1, 0, 8, 1));
    assert_fails(pipeline.run(1, [&other], [&view], None), Status::BadArgument, &["gets only its pointer"]);
}
