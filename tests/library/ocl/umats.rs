//! UMats as arrays: their layout, their device, their dimensions, and their stand-ins.

use std::ptr::{null, null_mut};

use gpucv::ffi::arithmetic::cudainvoke_add;
use gpucv::ffi::types::GpucvArray;
use gpucv::types::ArrayKind;

use super::support::*;

fn axes(array: &Image) -> Vec<(i32, usize)> {
    let axis = |i| {
        let (mut size, mut step) = (0, 0);
        check(unsafe { cv_ocl_umat_axis(array.0, i, &mut size, &mut step) }).map(|()| (size, step)).unwrap()
    };
    (0..get!(cv_ocl_umat_dims(array.0)).unwrap()).map(axis).collect()
}

fn clone(array: &Image) -> Image {
    Image(get!(gpucv_array_clone(array.0, null_mut())).unwrap())
}

#[test]
fn an_empty_umat_gets_dense_pixels_on_the_layers_device() {
    alone(&[&[], TWO_DEVICES], |_| {
        let host = Image::host(Size::new(5, 3), BYTE, false).holding(&[3; 15]);
        let [sum, uploaded, moved, on_default] = [empty_umat(), empty_umat(), empty_umat(), Image::empty()];
        check(cudainvoke_add(host.0, host.0, sum.0, null(), -1, null_mut())).unwrap();
        host.copy_to(&uploaded, None);
        sum.copy_to(&on_default, None);
        on_default.copy_to(&moved, None);
        assert_eq!((on_default.info().device, on_default.info().kind), (0, ArrayKind::GpuMat as i32));
        let kernel = Kernel::new(BRIGHTEN);
        for (array, value) in [(&clone(&sum), 7), (&sum, 7), (&uploaded, 4), (&moved, 7)] {
            assert_eq!((array.info().kind, array.info().step), (ArrayKind::UMat as i32, 5));
            kernel.int(kernel.matrix(0, READ_WRITE, array).unwrap(), 1).unwrap();
            kernel.run(&[5, 3], &[]).unwrap();
            assert_eq!(array.bytes(), [value; 15]);
        }
    });
}

#[test]
fn a_view_of_three_dimensions_reads_and_writes_only_its_elements() {
    let mut expected: Vec<u8> = (0..120).collect();
    let volume = umat(&[4, 5, 6], BYTE).holding(&expected);
    let part = ranges(&volume, &[(1, 3), (2, 5), (1, 5)]);
    let is_inside = |at: &usize| (1..3).contains(&(at / 30)) && at % 30 / 6 >= 2 && (1..5).contains(&(at % 6));
    let inside: Vec<u8> = (0..120).filter(is_inside).map(|at| at as u8).collect();
    assert_eq!((axes(&part), part.bytes()), (vec![(2, 30), (3, 6), (4, 1)], inside.clone()));
    assert_eq!((axes(&clone(&part)), clone(&part).bytes()), (vec![(2, 12), (3, 4), (4, 1)], inside.clone()));
    assert_eq!(ranges(&volume, &[(1, 3), (0, 5), (i32::MIN, i32::MAX)]).bytes(), expected[30..90]);

    check(unsafe { gpucv_array_set_to(part.0, &[200.0; 4].into(), null(), null_mut()) }).unwrap();
    inside.iter().for_each(|&at| expected[at as usize] = 200);
    assert_eq!(volume.bytes(), expected);
    let part = part.holding(&inside);
    assert_eq!(volume.bytes(), Vec::from_iter(0..120));

    let flat = umat(&[6, 4], BYTE);
    for [a, dst] in [[&part, &flat], [&flat, &part]] {
        assert_fails(check(cudainvoke_add(a.0, a.0, dst.0, null(), -1, null_mut())), Status::BadArgument, &["gaps"]);
    }
    check(cudainvoke_add(volume.0, volume.0, volume.0, null(), -1, null_mut())).unwrap();
    assert_eq!((axes(&volume).len(), volume.bytes()[119]), (3, 238));
}

#[test]
fn wrong_sizes_and_ranges_are_refused() {
    let (array, volume) = (empty_umat(), umat(&[2, 2, 2], BYTE));
    for sizes in [&[][..], &[1; 33], &[2, -1, 2], &[i32::MAX; 4], &[1, 1, i32::MAX]] {
        let created = unsafe { cv_ocl_umat_create(array.0, sizes.as_ptr(), sizes.len(), 0, 1) };
        assert_fails(check(created), Status::BadArgument, &["sizes"]);
    }
    for (start, end, count) in [(0, 3, 3), (-1, 1, 3), (2, 1, 3), (0, 1, 2)] {
        let list = [Range { start, end }; 3];
        assert_fails(get!(cv_ocl_umat_ranges(volume.0, list.as_ptr(), count)), Status::BadArgument, &["ranges"]);
    }
    assert_eq!(ranges(&volume, &[(1, 1), (0, 2), (0, 2)]).info().rows, 0);
}

#[test]
fn a_stand_in_is_written_back_after_its_last_view_if_that_was_asked() {
    for (write_back, expected) in [(1, [1, 9]), (0, [1, 2])] {
        let (on_device, on_host) = (umat(&[1, 2], BYTE), Image::host(Size::new(2, 1), BYTE, false));
        for (origin, export) in [(on_device, cv_ocl_umat_get_mat as StandIn), (on_host, cv_ocl_umat_from_array)] {
            let origin = origin.holding(&[1, 2]);
            let view = Image(get!(export(origin.0, write_back)).unwrap()).region(Rect::new(1, 0, 1, 1)).holding(&[9]);
            assert_eq!(origin.bytes(), [1, 2]);
            drop(view);
            assert_eq!(origin.bytes(), expected);
        }
    }
}

type StandIn = unsafe extern "C" fn(*const GpucvArray, i32, *mut *mut GpucvArray) -> i32;

#[test]
fn a_umat_and_a_gpu_mat_of_one_opencl_device_share_pixels() {
    let one_device = [ONLY_POCL, ("GPUCV_DEVICE", "opencl"), ("OPENCV_OPENCL_DEVICE", "")];
    alone(&[&one_device, TWO_DEVICES], |case| {
        let origin = umat(&[1, 2], BYTE).holding(&[1, 2]);
        let gpu_mat = Image(get!(cv_ocl_umat_get_gpu_mat(origin.0, 0)).unwrap()).holding(&[3, 4]);
        assert_eq!(origin.bytes(), [[3, 4], [1, 2]][case]);
        Image(get!(cv_ocl_umat_from_array(gpu_mat.0, 0)).unwrap()).holding(&[5, 6]);
        assert_eq!(gpu_mat.bytes(), [5, 6]);
    });
}

#[test]
fn a_umat_over_a_buffer_keeps_its_step() {
    let owner = umat(&[2, 4], BYTE).holding(&[0, 1, 2, 3, 4, 5, 6, 7]);
    let buffer = get!(gpucv_array_data(owner.0)).unwrap();
    assert_eq!(Image(get!(cv_ocl_umat_from_buffer(buffer, 4, 2, 3, 0, 1)).unwrap()).bytes(), [0, 1, 2, 4, 5, 6]);
    assert_fails(get!(cv_ocl_umat_from_buffer(buffer, 0, 1000, 1000, 0, 1)), Status::BadArgument, &["allocation"]);
}
