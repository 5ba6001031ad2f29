//! The default device, machines without OpenCL, and the host's signal handlers.

use std::ptr::{null, null_mut};

use gpucv::ffi::ocl::device::compute::cv_ocl_device_max_work_group_size;
use gpucv::ffi::ocl::{platform::*, records::*};

use super::support::*;

/// The index of the default device among all.
fn default_index() -> Option<i32> {
    let raw = |device| get!(cv_ocl_device_ptr(device)).unwrap();
    let default = raw(get!(cv_ocl_device_get_default()).unwrap());
    (0..)
        .map_while(|id| get!(cv_ocl_device_from_id(id)).ok().map(|device| (id, device)))
        .find(|&(_, device)| raw(device) == default)
        .map(|(id, _)| id)
}

#[test]
fn without_a_loader_or_a_platform_lists_are_empty_and_work_says_why() {
    let (broken, nothing) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for name in ["libOpenCL.so.1", "libOpenCL.so"] {
        std::fs::write(broken.path().join(name), "").unwrap();
    }
    let no_loader = [("LD_LIBRARY_PATH", broken.path().to_str().unwrap())];
    let no_platform = [("OCL_ICD_VENDORS", nothing.path().to_str().unwrap())];
    alone(&[&no_loader, &no_platform, &[("OPENCV_OPENCL_RUNTIME", "disabled")]], |case| {
        let why = ["no loader", "no driver is registered", "OPENCV_OPENCL_RUNTIME"][case];
        let answers = [cv_ocl_have_opencl, cv_ocl_use_opencl, cv_ocl_have_gpu_device, cv_ocl_platform_info_count];
        assert_eq!(answers.map(|export| get!(export()).unwrap()), [0; 4]);
        assert_eq!(get!(cv_ocl_get_opencl_platforms(null_mut(), 0)).unwrap(), 0);
        assert_eq!(default_device_name(), "");
        assert_eq!(get!(cv_ocl_context_empty(get!(cv_ocl_context_get_default()).unwrap())).unwrap(), 1);
        assert!(text(get!(cv_ocl_get_platforms_summary())).contains(why));
        check(cv_ocl_finish()).unwrap();
        assert_fails(Kernel::build(BRIGHTEN, ""), Status::NoDevice, &[why]);
        assert_fails(get!(cv_ocl_umat_new(1, 1, 0, 1)), Status::NoDevice, &[why]);
        assert_fails(get!(cv_ocl_queue_get_default()), Status::NoDevice, &[why]);
        let (host, empty) = (Image::host(Size::new(1, 1), BYTE, false), empty_umat());
        assert_fails(check(gpucv_array_copy_to(host.0, empty.0, null(), null_mut())), Status::NoDevice, &[why]);
    });
}

#[test]
fn the_variable_selects_the_default_device() {
    let first = [":", ":cpu:", ":GPU|CPU:", "Portable", "::0", ":CPU|bogus:"].map(|selector| (selector, Some(0)));
    let none = [":GPU:", "portable", "::2", "::10", ":::", ":bogus|CPU:", "disabled"].map(|selector| (selector, None));
    let cases: Vec<_> = first.into_iter().chain(none).chain([("::1", Some(1))]).collect();
    let environments: Vec<_> =
        cases.iter().map(|case| [TWO_DEVICES[0], TWO_DEVICES[1], ("OPENCV_OPENCL_DEVICE", case.0)]).collect();
    alone(&environments.iter().map(|variables| &variables[..]).collect::<Vec<_>>(), |case| {
        let (selector, expected) = cases[case];
        assert_eq!(default_index(), expected);
        assert_eq!(
            [get!(cv_ocl_have_opencl()).unwrap(), get!(cv_ocl_use_opencl()).unwrap()],
            [1, expected.is_some().into()]
        );
        if expected.is_none() {
            assert_fails(Kernel::build(BRIGHTEN, ""), Status::NoDevice, &["OPENCV_OPENCL_DEVICE", selector]);
        }
    });
}

#[test]
fn code_changes_the_default_for_the_process_or_the_thread() {
    alone(&[&TWO_DEVICES[..2]], |_| {
        unsafe { std::env::remove_var("OPENCV_OPENCL_DEVICE") };
        let elsewhere = || std::thread::spawn(default_index).join().unwrap();
        let second = get!(cv_ocl_context_create(c"::1".as_ptr())).unwrap();
        let first = get!(cv_ocl_context_create_of_type(2)).unwrap();
        assert_eq!([default_index(), elsewhere()], [Some(1); 2]);
        check(cv_ocl_context_bind(first)).unwrap();
        assert_eq!([default_index(), elsewhere()], [Some(0), Some(1)]);
        check(unsafe { cv_ocl_set_device_by_name(c(&default_device_name()).as_ptr()) }).unwrap();
        assert_eq!(elsewhere(), Some(0));
        check(cv_ocl_set_device(get!(cv_ocl_context_device(second, 0)).unwrap())).unwrap();
        assert_eq!([default_index(), elsewhere()], [Some(1); 2]);

        let raw = get!(cv_ocl_context_ptr(second)).unwrap();
        assert_eq!(get!(cv_ocl_context_ptr(get!(cv_ocl_context_from_handle(raw)).unwrap())).unwrap(), raw);
        assert_fails(get!(cv_ocl_context_from_handle(null_mut())), Status::BadArgument, &["cl_context"]);
        assert_fails(get!(cv_ocl_context_create_of_type(4)), Status::NoDevice, &["GPU"]);
        check(cv_ocl_set_use_opencl(0)).unwrap();
        assert_eq!(get!(cv_ocl_use_opencl()).unwrap(), 0);
    });
}

#[test]
fn the_variable_caps_the_work_group_size() {
    alone(&[&[("OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE", "32")]], |_| {
        assert_eq!(get!(cv_ocl_device_max_work_group_size(get!(cv_ocl_device_get_default()).unwrap())).unwrap(), 32);
    });
}

#[test]
fn the_hosts_signal_handlers_survive_builds_and_launches() {
    let handlers = || {
        [libc::SIGSEGV, libc::SIGFPE, libc::SIGBUS, libc::SIGILL, libc::SIGINT, libc::SIGTERM, libc::SIGUSR2].map(
            |signal| unsafe {
                let mut action: libc::sigaction = std::mem::zeroed();
                libc::sigaction(signal, null(), &mut action);
                action.sa_sigaction
            },
        )
    };
    let signal_stack = || unsafe {
        let mut stack: libc::stack_t = std::mem::zeroed();
        libc::sigaltstack(null(), &mut stack);
        (stack.ss_sp, stack.ss_size)
    };
    let cache = tempfile::tempdir().unwrap();
    let cold = [("POCL_CACHE_DIR", cache.path().to_str().unwrap()), ("GPUCV_CACHE_DIR", "")];
    // The second process finds the driver's own cache warm, and so starts its compiler at another moment.
    alone(&[&cold, &cold], |case| {
        let before = (handlers(), signal_stack());
        let (kernel, image) = (Kernel::build(BRIGHTEN, &format!("-D CASE={case}")).unwrap(), umat(&[1, 1], BYTE));
        kernel.int(kernel.matrix(0, READ_WRITE, &image).unwrap(), 1).unwrap();
        kernel.task().unwrap();
        Kernel::build("wrong", "").unwrap_err();
        assert_eq!((handlers(), signal_stack()), before);
    });
}
