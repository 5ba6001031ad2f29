//! Every value of Device, PlatformInfo and DeviceInfo, against `clinfo`.

use std::ffi::c_char;
use std::ptr::null_mut;

use gpucv::ffi::ocl::device::{arithmetic::*, compute::*, images::*, memory::*};
use gpucv::ffi::ocl::{platform::*, records::*};
use gpucv::ocl::records::OclDeviceRecord;

use super::clinfo::{self, Listing};
use super::support::*;

type Queries<T> = &'static [(unsafe extern "C" fn(*const GpucvOclDevice, *mut T) -> i32, &'static str)];

const INTS: Queries<i32> = &[
    (cv_ocl_device_address_bits, "CL_DEVICE_ADDRESS_BITS"),
    (cv_ocl_device_available, "CL_DEVICE_AVAILABLE"),
    (cv_ocl_device_compiler_available, "CL_DEVICE_COMPILER_AVAILABLE"),
    (cv_ocl_device_doublefp_config, "CL_DEVICE_DOUBLE_FP_CONFIG"),
    (cv_ocl_device_endian_little, "CL_DEVICE_ENDIAN_LITTLE"),
    (cv_ocl_device_error_correction_support, "CL_DEVICE_ERROR_CORRECTION_SUPPORT"),
    (cv_ocl_device_execution_capabilities, "CL_DEVICE_EXECUTION_CAPABILITIES"),
    (cv_ocl_device_global_mem_cache_line_size, "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE"),
    (cv_ocl_device_global_mem_cache_type, "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE"),
    (cv_ocl_device_halffp_config, "CL_DEVICE_HALF_FP_CONFIG"),
    (cv_ocl_device_host_unified_memory, "CL_DEVICE_HOST_UNIFIED_MEMORY"),
    (cv_ocl_device_image_support, "CL_DEVICE_IMAGE_SUPPORT"),
    (cv_ocl_device_linker_available, "CL_DEVICE_LINKER_AVAILABLE"),
    (cv_ocl_device_local_mem_type, "CL_DEVICE_LOCAL_MEM_TYPE"),
    (cv_ocl_device_max_compute_units, "CL_DEVICE_MAX_COMPUTE_UNITS"),
    (cv_ocl_device_max_constant_args, "CL_DEVICE_MAX_CONSTANT_ARGS"),
    (cv_ocl_device_max_read_image_args, "CL_DEVICE_MAX_READ_IMAGE_ARGS"),
    (cv_ocl_device_max_samplers, "CL_DEVICE_MAX_SAMPLERS"),
    (cv_ocl_device_max_work_item_dims, "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS"),
    (cv_ocl_device_max_write_image_args, "CL_DEVICE_MAX_WRITE_IMAGE_ARGS"),
    (cv_ocl_device_mem_base_addr_align, "CL_DEVICE_MEM_BASE_ADDR_ALIGN"),
    (cv_ocl_device_native_vector_width_char, "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR"),
    (cv_ocl_device_native_vector_width_double, "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE"),
    (cv_ocl_device_native_vector_width_float, "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT"),
    (cv_ocl_device_native_vector_width_half, "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF"),
    (cv_ocl_device_native_vector_width_int, "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT"),
    (cv_ocl_device_native_vector_width_long, "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG"),
    (cv_ocl_device_native_vector_width_short, "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT"),
    (cv_ocl_device_preferred_vector_width_char, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR"),
    (cv_ocl_device_preferred_vector_width_double, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE"),
    (cv_ocl_device_preferred_vector_width_float, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT"),
    (cv_ocl_device_preferred_vector_width_half, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF"),
    (cv_ocl_device_preferred_vector_width_int, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT"),
    (cv_ocl_device_preferred_vector_width_long, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG"),
    (cv_ocl_device_preferred_vector_width_short, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT"),
    (cv_ocl_device_singlefp_config, "CL_DEVICE_SINGLE_FP_CONFIG"),
    (cv_ocl_device_type, "CL_DEVICE_TYPE"),
];
const UINTS: Queries<u32> = &[
    (cv_ocl_device_image_pitch_alignment, "CL_DEVICE_IMAGE_PITCH_ALIGNMENT"),
    (cv_ocl_device_image_base_address_alignment, "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT"),
];
const SIZES: Queries<usize> = &[
    (cv_ocl_device_global_mem_cache_size, "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE"),
    (cv_ocl_device_global_mem_size, "CL_DEVICE_GLOBAL_MEM_SIZE"),
    (cv_ocl_device_image2d_max_height, "CL_DEVICE_IMAGE2D_MAX_HEIGHT"),
    (cv_ocl_device_image2d_max_width, "CL_DEVICE_IMAGE2D_MAX_WIDTH"),
    (cv_ocl_device_image3d_max_depth, "CL_DEVICE_IMAGE3D_MAX_DEPTH"),
    (cv_ocl_device_image3d_max_height, "CL_DEVICE_IMAGE3D_MAX_HEIGHT"),
    (cv_ocl_device_image3d_max_width, "CL_DEVICE_IMAGE3D_MAX_WIDTH"),
    (cv_ocl_device_image_max_array_size, "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE"),
    (cv_ocl_device_image_max_buffer_size, "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE"),
    (cv_ocl_device_local_mem_size, "CL_DEVICE_LOCAL_MEM_SIZE"),
    (cv_ocl_device_max_constant_buffer_size, "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"),
    (cv_ocl_device_max_mem_alloc_size, "CL_DEVICE_MAX_MEM_ALLOC_SIZE"),
    (cv_ocl_device_max_parameter_size, "CL_DEVICE_MAX_PARAMETER_SIZE"),
    (cv_ocl_device_max_work_group_size, "CL_DEVICE_MAX_WORK_GROUP_SIZE"),
    (cv_ocl_device_printf_buffer_size, "CL_DEVICE_PRINTF_BUFFER_SIZE"),
    (cv_ocl_device_profiling_timer_resolution, "CL_DEVICE_PROFILING_TIMER_RESOLUTION"),
];
const TEXTS: Queries<*const c_char> = &[
    (cv_ocl_device_driver_version, "CL_DRIVER_VERSION"),
    (cv_ocl_device_extensions, "CL_DEVICE_EXTENSIONS"),
    (cv_ocl_device_name, "CL_DEVICE_NAME"),
    (cv_ocl_device_opencl_c_version, "CL_DEVICE_OPENCL_C_VERSION"),
    (cv_ocl_device_opencl_version, "CL_DEVICE_VERSION"),
    (cv_ocl_device_vendor_name, "CL_DEVICE_VENDOR"),
    (cv_ocl_device_version, "CL_DEVICE_VERSION"),
];
const EXTENSIONS: Queries<i32> = &[
    (cv_ocl_device_image_from_buffer_support, "cl_khr_image2d_from_buffer"),
    (cv_ocl_device_intel_subgroups_support, "cl_intel_subgroups"),
    (cv_ocl_device_hasfp64, "cl_khr_fp64"),
    (cv_ocl_device_hasfp16, "cl_khr_fp16"),
];

fn compare_device(device: *const GpucvOclDevice, listed: &Listing) {
    for (export, query) in INTS {
        // clinfo prints the bit for correctly rounded division only for floats.
        let unprinted = if query.ends_with("DOUBLE_FP_CONFIG") || query.ends_with("HALF_FP_CONFIG") { 128 } else { 0 };
        assert_eq!(get!(export(device)).unwrap() | unprinted, listed.number(query) as i32 | unprinted, "{query}");
    }
    for (export, query) in UINTS {
        assert_eq!(u64::from(get!(export(device)).unwrap()), listed.number(query), "{query}");
    }
    for (export, query) in SIZES {
        assert_eq!(get!(export(device)).unwrap() as u64, listed.number(query), "{query}");
    }
    for (export, query) in TEXTS {
        assert_eq!(text(get!(export(device))).trim(), listed.text(query), "{query}");
    }
    for (export, name) in EXTENSIONS {
        assert_eq!(get!(export(device)).unwrap() != 0, listed.has_extension(name), "{name}");
    }
    let supports = |name: &str| get!(cv_ocl_device_is_extension_supported(device, c(name).as_ptr())).unwrap() != 0;
    assert!(listed.text("CL_DEVICE_EXTENSIONS").split_whitespace().all(supports));
    assert!(!supports("") && !supports("cl_khr_fp") && !supports("CL_KHR_FP64"));

    let version = [get!(cv_ocl_device_device_version_major(device)), get!(cv_ocl_device_device_version_minor(device))];
    assert_eq!(<(i32, i32)>::from(version.map(Result::unwrap)), listed.version("CL_DEVICE_VERSION"));
    let (mut sizes, expected) = ([7; 8], listed.numbers("CL_DEVICE_MAX_WORK_ITEM_SIZES"));
    check(unsafe { cv_ocl_device_max_work_item_sizes(device, sizes.as_mut_ptr(), sizes.len()) }).unwrap();
    assert_eq!((&sizes[..expected.len()], sizes[expected.len()]), (&*expected, 7));

    let vendor = match listed.text("CL_DEVICE_VENDOR") {
        "Advanced Micro Devices, Inc." | "AMD" => 1,
        "Intel(R) Corporation" | "Intel" | "Intel Inc." => 2,
        "NVIDIA Corporation" => 3,
        _ => 0,
    };
    let flags = [cv_ocl_device_vendorid, cv_ocl_device_isamd, cv_ocl_device_is_intel, cv_ocl_device_isn_vidia];
    let expected = [vendor, (vendor == 1).into(), (vendor == 2).into(), (vendor == 3).into()];
    assert_eq!(flags.map(|export| get!(export(device)).unwrap()), expected);

    let clock = get!(cv_ocl_device_max_clock_frequency(device)).unwrap() as u64;
    let listed_clock = listed.number("CL_DEVICE_MAX_CLOCK_FREQUENCY");
    // For a CPU, PoCL may give the rate of the moment when it started, which differs between two processes.
    let slack = if listed.number("CL_DEVICE_TYPE") & 4 == 0 { 8 } else { 1 };
    assert!(clock <= listed_clock * slack && listed_clock <= clock * slack, "{clock} and {listed_clock} MHz");
}

/// Ours for each of clinfo's. Ours may have one more before them: NVIDIA's, where that is not registered.
fn platforms() -> Vec<(i32, clinfo::Platform)> {
    let (listed, count) = (clinfo::platforms(), get!(cv_ocl_platform_info_count()).unwrap());
    let first = count - listed.len() as i32;
    let vendor = text(get!(cv_ocl_platform_info_vendor(get!(cv_ocl_platform_info_at(0)).unwrap())));
    assert!(first == 0 || (first == 1 && vendor.contains("NVIDIA")), "{count} platforms");
    (first..).zip(listed).collect()
}

#[test]
fn platforms_and_devices_equal_clinfo() {
    for (index, listed) in platforms() {
        let platform = get!(cv_ocl_platform_info_at(index)).unwrap();
        let exports = [
            cv_ocl_platform_info_name,
            cv_ocl_platform_info_vendor,
            cv_ocl_platform_info_version,
            cv_ocl_platform_info_profile,
            cv_ocl_platform_info_extensions,
        ];
        for (export, query) in exports.iter().zip(["NAME", "VENDOR", "VERSION", "PROFILE", "EXTENSIONS"]) {
            assert_eq!(text(get!(export(platform))).trim(), listed.values.text(&format!("CL_PLATFORM_{query}")));
        }
        let version = [cv_ocl_platform_info_version_major, cv_ocl_platform_info_version_minor];
        let version = version.map(|export| get!(export(platform)).unwrap());
        assert_eq!(<(i32, i32)>::from(version), listed.values.version("CL_PLATFORM_VERSION"));
        assert_eq!(get!(cv_ocl_platform_info_device_number(platform)).unwrap() as usize, listed.devices.len());
        for (d, listed) in (0..).zip(&listed.devices) {
            println!("comparing {}", listed.text("CL_DEVICE_NAME"));
            compare_device(get!(cv_ocl_platform_info_get_device(platform, d)).unwrap(), listed);
        }
    }
}

fn device_records(device_type: i32, platform: i32) -> Vec<OclDeviceRecord> {
    let count = get!(cv_ocl_get_opencl_devices(device_type, platform, null_mut(), 0)).unwrap();
    let mut records = vec![unsafe { std::mem::zeroed() }; count];
    assert_eq!(get!(cv_ocl_get_opencl_devices(device_type, platform, records.as_mut_ptr(), count)).unwrap(), count);
    records
}

fn compare_record(record: &OclDeviceRecord, listed: &Listing, is_intel: bool) {
    for (field, query) in [
        (record.device_profile, "CL_DEVICE_PROFILE"),
        (record.device_version, "CL_DEVICE_VERSION"),
        (record.device_name, "CL_DEVICE_NAME"),
        (record.device_vendor, "CL_DEVICE_VENDOR"),
        (record.device_driver_version, "CL_DRIVER_VERSION"),
        (record.device_extensions, "CL_DEVICE_EXTENSIONS"),
    ] {
        assert_eq!(text(Ok(field)).trim(), listed.text(query), "{query}");
    }
    for (field, query) in [
        (record.device_type as usize, "CL_DEVICE_TYPE"),
        (record.device_vendor_id as usize, "CL_DEVICE_VENDOR_ID"),
        (record.max_work_group_size, "CL_DEVICE_MAX_WORK_GROUP_SIZE"),
        (record.max_compute_units as usize, "CL_DEVICE_MAX_COMPUTE_UNITS"),
        (record.local_memory_size, "CL_DEVICE_LOCAL_MEM_SIZE"),
        (record.max_mem_alloc_size, "CL_DEVICE_MAX_MEM_ALLOC_SIZE"),
        (record.is_unified_memory as usize, "CL_DEVICE_HOST_UNIFIED_MEMORY"),
    ] {
        assert_eq!(field as u64, listed.number(query), "{query}");
    }
    let sizes = &record.max_work_item_sizes[..record.max_work_item_dims];
    assert_eq!(sizes, listed.numbers("CL_DEVICE_MAX_WORK_ITEM_SIZES"));
    assert_eq!((record.device_version_major, record.device_version_minor), listed.version("CL_DEVICE_VERSION"));
    let doubles = listed.has_extension("cl_khr_fp64");
    assert_eq!((record.have_double_support != 0, record.is_intel_device != 0), (doubles, is_intel));
    let options = ["", "-D DOUBLE_SUPPORT", " -D INTEL_DEVICE", "-D DOUBLE_SUPPORT -D INTEL_DEVICE"];
    assert_eq!(text(Ok(record.compilation_extra_options)), options[usize::from(doubles) + 2 * usize::from(is_intel)]);
    let device = get!(cv_ocl_device_from_id(record.id)).unwrap();
    assert_eq!(text(get!(cv_ocl_device_name(device))), text(Ok(record.device_name)));
}

#[test]
fn opencv_24_records_equal_clinfo() {
    let mut records = [unsafe { std::mem::zeroed() }; 16];
    let count = get!(cv_ocl_get_opencl_platforms(records.as_mut_ptr(), records.len())).unwrap();
    assert_eq!(count as i32, get!(cv_ocl_platform_info_count()).unwrap());
    for (index, listed) in platforms() {
        let record = records[index as usize];
        for (field, query) in [
            (record.platform_profile, "CL_PLATFORM_PROFILE"),
            (record.platform_version, "CL_PLATFORM_VERSION"),
            (record.platform_name, "CL_PLATFORM_NAME"),
            (record.platform_vendor, "CL_PLATFORM_VENDOR"),
            (record.platform_extensions, "CL_PLATFORM_EXTENSIONS"),
        ] {
            assert_eq!(text(Ok(field)).trim(), listed.values.text(query));
        }
        let version = (record.platform_version_major, record.platform_version_minor);
        assert_eq!((record.id, version), (index, listed.values.version("CL_PLATFORM_VERSION")));
        let devices = device_records(-1, index);
        assert_eq!([devices.len(), record.device_count as usize], [listed.devices.len(); 2]);
        for (device, values) in devices.iter().zip(&listed.devices) {
            assert_eq!(device.platform, index);
            compare_record(device, values, listed.values.text("CL_PLATFORM_VENDOR").contains("Intel"));
        }
        for bit in [2, 4, 8] {
            let expected = listed.devices.iter().filter(|device| device.number("CL_DEVICE_TYPE") & bit != 0).count();
            assert_eq!(device_records(bit as i32, index).len(), expected);
        }
    }
    assert!(device_records(-1, -1).iter().zip(0..).all(|(record, id)| record.id == id));
    assert!(device_records(2 | 4, -1).is_empty());
    assert_fails(get!(cv_ocl_device_from_id(-1)), Status::BadArgument, &["id"]);
}

#[test]
fn an_empty_device_answers_with_nothing_until_it_is_set() {
    let device = get!(cv_ocl_device_device()).unwrap();
    assert!(INTS.iter().chain(EXTENSIONS).all(|(export, _)| get!(export(device)).unwrap() == 0));
    assert!(SIZES.iter().all(|(export, _)| get!(export(device)).unwrap() == 0));
    assert!(TEXTS.iter().all(|(export, _)| text(get!(export(device))).is_empty()));
    assert!(get!(cv_ocl_device_ptr(device)).unwrap().is_null());

    let copy = get!(cv_ocl_device_copy(device)).unwrap();
    let id = get!(cv_ocl_device_ptr(get!(cv_ocl_device_get_default()).unwrap())).unwrap();
    check(cv_ocl_device_set(device, id)).unwrap();
    assert_eq!(text(get!(cv_ocl_device_name(device))), default_device_name());
    assert_eq!([device, copy].map(|handle| get!(cv_ocl_device_empty(handle)).unwrap()), [0, 1]);
    assert_eq!(get!(cv_ocl_device_ptr(get!(cv_ocl_device_from_handle(id)).unwrap())).unwrap(), id);
    for wrong in [null_mut(), id.wrapping_byte_add(8)] {
        assert_fails(check(cv_ocl_device_set(device, wrong)), Status::BadArgument, &["cl_device_id"]);
    }
}

#[test]
fn a_platform_refuses_an_index_that_it_lacks() {
    let (empty, first) = (get!(cv_ocl_platform_info_new()).unwrap(), get!(cv_ocl_platform_info_at(0)).unwrap());
    assert_eq!(text(get!(cv_ocl_platform_info_name(empty))), "");
    assert_eq!(get!(cv_ocl_platform_info_device_number(empty)).unwrap(), 0);
    assert_fails(get!(cv_ocl_platform_info_version_major(empty)), Status::BadArgument, &["an empty PlatformInfo"]);
    let count = get!(cv_ocl_platform_info_device_number(first)).unwrap();
    for (platform, d) in [(empty, 0), (first, -1), (first, count)] {
        assert_fails(get!(cv_ocl_platform_info_get_device(platform, d)), Status::BadArgument, &[]);
    }
    assert_fails(get!(cv_ocl_platform_info_at(-1)), Status::BadArgument, &["index"]);
    assert_fails(get!(cv_ocl_platform_info_from_handle(null_mut())), Status::BadArgument, &["cl_platform_id"]);
}
