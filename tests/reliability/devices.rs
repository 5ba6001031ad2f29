//! Machines with two devices, and with parts missing.

use std::process::Command;
use std::ptr::{null, null_mut};

use gpucv::backend::cuda::nvrtc::Nvrtc;
use gpucv::error::Status;
use gpucv::ffi::{arithmetic::*, array::*, device::*};
use gpucv_kit::process::{ONLY_POCL, alone, case};
use gpucv_kit::{Depth, Image, Stream, check, out};

use crate::support::{Job, assert_fails, assert_nothing_held, noise};

/// Whether `gpucv-info` succeeds, and what it prints. It lies beside this program or in the folder above.
fn info() -> (bool, String) {
    let own = std::env::current_exe().unwrap();
    let program = own.ancestors().skip(1).map(|folder| folder.join("gpucv-info")).find(|path| path.is_file());
    let output = Command::new(program.expect("gpucv-info is built")).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn work_runs_where_its_images_are() {
    alone(&[&[ONLY_POCL, ("POCL_DEVICES", "pthread pthread"), ("GPUCV_DEVICE", "opencl:cpu")]], |_| {
        let (first, first_stream) = (Image::upload(&noise(0)), Stream::new(false));
        check(cudainvoke_set_device(1)).unwrap();
        let second = Image::upload(&noise(1));
        Job::equalize(0).verify(Some(&Stream::new(false)));
        let elsewhere = move || {
            let (dst, current) = (Image::empty(), out(|result| unsafe { cudainvoke_get_device(result) }).unwrap());
            check(cudainvoke_bitwise_not(second.0, dst.0, null(), null_mut())).unwrap();
            assert_eq!([current, first.info().device, second.info().device, dst.info().device], [0, 0, 1, 1]);
            assert_eq!(dst.picture(), noise(1).map(Depth::U8, |value| 255.0 - value));

            let mixed = cudainvoke_absdiff(second.0, first.0, dst.0, null_mut());
            assert_fails(check(mixed), Status::BadArgument, "b: expected an image on device 1");
            let astray = cudainvoke_bitwise_not(second.0, dst.0, null(), { &first_stream }.0);
            assert_fails(check(astray), Status::BadArgument, "stream: expected a stream of device 1");
            second.copy_to(&first, None);
            assert_eq!((first.info().device, first.picture()), (0, noise(1)));
        };
        std::thread::spawn(elsewhere).join().unwrap();
        assert_fails(check(cudainvoke_set_device(2)), Status::BadArgument, "0 to 1");
        assert_nothing_held();
    });
}

#[test]
fn without_any_driver_the_library_works_on_the_host_and_names_the_cure() {
    let broken = tempfile::tempdir().unwrap();
    for name in ["libcuda.so", "libcuda.so.1", "libOpenCL.so", "libOpenCL.so.1"] {
        std::fs::write(broken.path().join(name), "").unwrap();
    }
    alone(&[&[("LD_LIBRARY_PATH", broken.path().to_str().unwrap()), ("GPUCV_DEVICE", "")]], |_| {
        assert_eq!(out(|result| unsafe { cudainvoke_get_cuda_enabled_device_count(result) }).unwrap(), 0);
        assert_eq!(Image::on_host(&noise(0)).picture(), noise(0));
        let (succeeded, printed) = info();
        for cure in ["install its driver", "ocl-icd-libopencl1", "pocl-opencl-icd"] {
            assert_fails(out(|result| unsafe { gpucv_gpu_mat_new(1, 1, 0, 1, 0, result) }), Status::NoDevice, cure);
            assert!(!succeeded && printed.contains(cure), "{printed}");
        }
    });
}

#[test]
#[ignore = "needs an NVIDIA card and NVRTC"]
fn a_card_without_a_suitable_nvrtc_runs_through_opencl_and_names_the_cure() {
    if case().is_none() {
        let refusal = Nvrtc::find(11, 80).err().expect("no NVRTC suits a driver for CUDA 11").to_string();
        assert!(refusal.contains("newer than the driver") && refusal.contains("pip install"), "{refusal}");
    }
    alone(&[&[("GPUCV_NVRTC", "/absent/libnvrtc.so"), ("GPUCV_DEVICE", "")]], |_| {
        let (succeeded, printed) = info();
        assert!(succeeded && printed.contains("a GPU on OpenCL") && printed.contains("pip install"), "{printed}");
        Job::equalize(0).verify(None);
    });
}
