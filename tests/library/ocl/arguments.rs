//! What a KernelArg expands to, as a kernel sees it, and the errors for arguments that do not fit.

use std::ptr::{null, null_mut};

use gpucv::ffi::ocl::device::memory::cv_ocl_device_local_mem_size;

use super::support::*;

/// A kernel that takes a buffer and `count` integers, and writes those to its last parameter.
fn echo(count: usize) -> Kernel {
    let parameters: String = (0..count).map(|i| format!("int p{i}, ")).collect();
    let stores: String = (0..count).map(|i| format!("out[{i}] = p{i}; ")).collect();
    Kernel::new(&format!("__kernel void k(__global uchar* m, {parameters}__global int* out) {{ {stores}}}"))
}

#[track_caller]
fn assert_expands(m: &Image, flags: i32, (wscale, iwscale): (i32, i32), expected: &[i32]) {
    let (kernel, out) = (echo(expected.len()), umat(&[expected.len() as i32], INT));
    let next = kernel.scaled(0, flags, m, wscale, iwscale).unwrap();
    assert_eq!(next as usize, 1 + expected.len());
    kernel.matrix(next, WRITE_ONLY | PTR_ONLY, &out).unwrap();
    kernel.task().unwrap();
    assert_eq!(ints(&out), expected);
}

#[test]
fn matrices_expand_to_opencvs_integers() {
    let float = Depth::F32.channels(1);
    let (image, volume) = (umat(&[10, 20], Depth::U8.channels(3)), umat(&[4, 5, 6], float));
    let (region, part) = (image.region(Rect::new(2, 3, 5, 4)), ranges(&volume, &[(1, 3), (2, 5), (1, 5)]));
    assert_expands(&image, READ_ONLY, (1, 1), &[60, 0, 10, 20]);
    assert_expands(&region, READ_WRITE, (1, 1), &[60, 186, 4, 5]);
    assert_expands(&region, WRITE_ONLY, (3, 1), &[60, 186, 4, 15]);
    assert_expands(&region, WRITE_ONLY, (3, 4), &[60, 186, 4, 3]);
    assert_expands(&region, READ_ONLY | NO_SIZE, (3, 4), &[60, 186]);
    assert_expands(&volume, READ_ONLY, (1, 1), &[120, 24, 0, 4, 5, 6]);
    assert_expands(&part, READ_ONLY, (2, 1), &[120, 24, 172, 2, 3, 8]);
    assert_expands(&part, READ_ONLY | NO_SIZE, (1, 1), &[120, 24, 172]);
    assert_expands(&umat(&[7], float), READ_ONLY, (1, 1), &[4, 0, 7, 1]);
    assert_expands(&umat(&[2, 3, 4, 5], BYTE), READ_ONLY, (1, 1), &[60, 20, 0, 2, 3, 4]);
    assert_eq!(get!(cv_ocl_kernel_set_umat(echo(4).0, 0, region.0)).unwrap(), 5);
    assert_eq!(get!(cv_ocl_kernel_set_umat(echo(6).0, 0, part.0)).unwrap(), 7);
}

#[test]
fn a_bare_pointer_is_the_whole_buffer_or_null() {
    let kernel = Kernel::new(
        "__kernel void k(__constant uchar* m, __global uchar* no, __global int* out) { out[0] = *m; out[1] = !no; }",
    );
    let (parent, out) = (umat(&[2, 2], BYTE).holding(&[11, 12, 13, 14]), umat(&[2], INT));
    assert_eq!(kernel.matrix(0, READ_ONLY | PTR_ONLY | NO_SIZE, &parent.region(Rect::new(1, 1, 1, 1))).unwrap(), 1);
    assert_eq!(kernel.matrix(1, READ_ONLY | PTR_ONLY, &empty_umat()).unwrap(), 2);
    kernel.matrix(2, WRITE_ONLY | PTR_ONLY, &out).unwrap();
    kernel.task().unwrap();
    assert_eq!(ints(&out), [11, 1]);
}

const MIXED: &str = "
typedef struct { int a; short b; } Pair;
__kernel void k(__global int* out, __local int* scratch, int4 four, float factor, Pair pair) {
    scratch[get_local_id(0)] = four.w * factor + pair.a * pair.b;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[0] = scratch[0];
}";

fn without_matrix(kernel: &Kernel, i: i32, flags: i32, obj: *mut i32, sz: usize) -> Result<i32, Failure> {
    get!(cv_ocl_kernel_set_arg(kernel.0, i, flags, null(), 1, 1, obj.cast(), sz))
}

#[test]
fn local_memory_is_reserved_and_constants_are_copied_when_set() {
    let (kernel, out, mut four) = (Kernel::new(MIXED), umat(&[1], INT), [1, 2, 3, 40]);
    kernel.matrix(0, WRITE_ONLY | PTR_ONLY, &out).unwrap();
    assert_eq!(without_matrix(&kernel, 1, CV_OCL_KERNEL_ARG_LOCAL, null_mut(), 256).unwrap(), 2);
    assert_eq!(without_matrix(&kernel, 2, CV_OCL_KERNEL_ARG_CONSTANT, four.as_mut_ptr(), 16).unwrap(), 3);
    four.fill(0);
    assert_eq!(get!(cv_ocl_kernel_set_float(kernel.0, 3, 0.5)).unwrap(), 4);
    assert_eq!(get!(cv_ocl_kernel_set_bytes(kernel.0, 4, [100, 3].as_ptr().cast(), 8)).unwrap(), 5);
    check(cv_ocl_kernel_end_args(kernel.0, 5)).unwrap();
    kernel.task().unwrap();
    assert_eq!(ints(&out), [320]);
    assert!(get!(cv_ocl_kernel_local_mem_size(kernel.0)).unwrap() >= 256);
}

#[test]
fn a_wrong_argument_is_refused_by_the_parameters_name() {
    let (kernel, m, mut four) = (Kernel::new(MIXED), umat(&[4, 4], INT), [0; 4]);
    let refused = |result, parts: &[&str]| assert_fails(result, Status::BadArgument, parts);
    refused(get!(cv_ocl_kernel_set_double(kernel.0, 3, 0.5)), &["`float factor`", "parameter 3", "a double"]);
    refused(kernel.int(3, 1), &["`float factor`", "an int"]);
    refused(get!(cv_ocl_kernel_set_double(kernel.0, 0, 0.5)), &["out`", "a double"]);
    refused(without_matrix(&kernel, 0, CV_OCL_KERNEL_ARG_CONSTANT, four.as_mut_ptr(), 8), &["out`", "8 bytes"]);
    refused(without_matrix(&kernel, 2, CV_OCL_KERNEL_ARG_CONSTANT, four.as_mut_ptr(), 4), &["four`", "4 bytes"]);
    refused(without_matrix(&kernel, 0, CV_OCL_KERNEL_ARG_LOCAL, null_mut(), 8), &["out`", "local memory"]);
    let room = get!(cv_ocl_device_local_mem_size(get!(cv_ocl_device_get_default()).unwrap())).unwrap();
    for bytes in [0, room + 1, usize::MAX] {
        refused(without_matrix(&kernel, 1, CV_OCL_KERNEL_ARG_LOCAL, null_mut(), bytes), &["scratch`"]);
    }
    refused(kernel.matrix(0, READ_ONLY, &m), &["scratch`", "the matrix's step"]);
    refused(kernel.matrix(2, READ_ONLY | PTR_ONLY, &m), &["four`", "buffer"]);
    refused(kernel.int(5, 1), &["only the 5 parameters", "parameter 5"]);
    refused(kernel.int(i32::MAX, 1), &["only the 5 parameters"]);
    assert_eq!(kernel.int(-3, 1).unwrap(), -3);

    kernel.matrix(0, WRITE_ONLY | PTR_ONLY, &m).unwrap();
    assert_fails(kernel.task(), Status::BadArgument, &["scratch`", "got none"]);
    assert_fails(check(cv_ocl_kernel_end_args(kernel.0, 3)), Status::BadArgument, &["factor`", "got none"]);
}

#[test]
fn a_wrong_matrix_is_refused_and_leaves_the_kernel_usable() {
    let (kernel, m) = (Kernel::new(BRIGHTEN), umat(&[1, 1], BYTE).holding(&[1]));
    let refused = |result, parts: &[&str]| assert_fails(result, Status::BadArgument, parts);
    kernel.int(kernel.matrix(0, READ_WRITE, &m).unwrap(), 2).unwrap();
    refused(kernel.matrix(0, READ_ONLY, &empty_umat()), &["m:", "an empty one"]);
    refused(kernel.matrix(0, READ_ONLY, &Image::host(Size::new(1, 1), BYTE, false)), &["a UMat", "got a Mat"]);
    refused(kernel.matrix(0, 64, &m), &["flags"]);
    refused(kernel.scaled(0, READ_ONLY, &m, 1, 0), &["iwscale"]);
    refused(kernel.scaled(0, READ_ONLY, &m, -1, 1), &["wscale"]);
    refused(kernel.scaled(0, READ_ONLY, &umat(&[1, 2], BYTE), i32::MAX, 1), &["cols", "32 bits"]);
    refused(kernel.matrix(0, READ_ONLY, &umat(&[2, 2, 2], BYTE)), &["only the 6 parameters"]);
    assert_fails(check(cv_ocl_kernel_arg_check(READ_ONLY, null())), Status::BadArgument, &["m:"]);
    kernel.task().unwrap();
    assert_eq!(m.bytes(), [3]);
}

#[test]
fn a_kernel_holds_more_than_16_matrices_after_their_release() {
    let parameters: String = (0..40).map(|i| format!("__global const int* m{i}, ")).collect();
    let sum: String = (0..40).map(|i| format!(" + m{i}[0]")).collect();
    let kernel = Kernel::new(&format!("__kernel void k({parameters}__global int* out) {{ out[0] = 0{sum}; }}"));
    for i in 0..40 {
        kernel.matrix(i, READ_ONLY | PTR_ONLY, &umat(&[1], INT).holding(&(i + 1).to_ne_bytes())).unwrap();
    }
    let out = umat(&[1], INT);
    kernel.matrix(40, WRITE_ONLY | PTR_ONLY, &out).unwrap();
    kernel.task().unwrap();
    assert_eq!(ints(&out), [820]);
}
