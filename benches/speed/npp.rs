//! The same workloads through NVIDIA's NPP, where it loads, on the same images and stream.

use std::ffi::c_void;
use std::sync::LazyLock;

use cudarc::driver::sys::{CUdevice_attribute as Attribute, cuDeviceGetAttribute};
use gpucv::backend::Api;
use gpucv::ffi::array::gpucv_array_data;
use gpucv::ffi::stream::gpucv_stream_handle;
use gpucv_kit::{Depth, Image, Invocation, Point, Rect, Size, Stream, out};
use libloading::Library;

use crate::{timing, workloads};

static LIBRARIES: LazyLock<Vec<Library>> = LazyLock::new(|| {
    let open = |part| {
        ["13", "12"].into_iter().find_map(|major| unsafe { Library::new(format!("libnpp{part}.so.{major}")) }.ok())
    };
    ["ial", "itc", "idei", "icc", "ig", "ist", "if"].into_iter().filter_map(open).collect()
});

/// `NppStreamContext`.
#[repr(C)]
#[derive(Clone, Copy)]
struct Context {
    stream: *mut c_void,
    device: i32,
    multiprocessors: i32,
    threads_per_multiprocessor: i32,
    threads_per_block: i32,
    shared_memory_per_block: usize,
    capability: [i32; 2],
    stream_flags: u32,
    reserved: i32,
    workspace: usize,
}

impl Context {
    fn of(stream: &Stream, device: i32) -> Self {
        let attribute =
            |attribute| out(|value| unsafe { cuDeviceGetAttribute(value, attribute, device) } as i32).unwrap();
        Self {
            stream: out(|result| unsafe { gpucv_stream_handle(stream.0, result) }).unwrap(),
            device,
            multiprocessors: attribute(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
            threads_per_multiprocessor: attribute(Attribute::CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
            threads_per_block: attribute(Attribute::CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
            shared_memory_per_block: attribute(Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK) as usize,
            capability: [
                Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
            ]
            .map(attribute),
            stream_flags: 0,
            reserved: 0,
            workspace: 0,
        }
    }
}

#[derive(Clone, Copy)]
struct Plane {
    data: *mut u8,
    step: i32,
    size: Size,
    all: Rect,
}

impl From<&Image> for Plane {
    fn from(image: &Image) -> Self {
        let (data, size) =
            (out(|result| unsafe { gpucv_array_data(image.0, result) }).unwrap().cast(), image.shape().0);
        Self { data, step: image.info().step as i32, size, all: Rect::new(0, 0, size.width, size.height) }
    }
}

/// Queues the workload and gives NPP's status; none if NPP lacks it.
#[rustfmt::skip]
fn queue(name: &str, inputs: &[Plane], outputs: &[Plane], scratch: *mut u8, context: Context) -> Option<i32> {
    macro_rules! inferred { ($argument:expr) => { _ }; }
    macro_rules! npp {
        ($function:ident($($argument:expr),*)) => {{
            let name = concat!("nppi", stringify!($function), "_Ctx").as_bytes();
            let find = |library: &Library| unsafe { library.get::<unsafe extern "C" fn($(inferred!($argument),)* Context) -> i32>(name) }.ok().map(|symbol| *symbol);
            let function = LIBRARIES.iter().find_map(find)?;
            unsafe { function($($argument,)* context) }
        }};
    }
    let (a, b, d) = (inputs[0], inputs[inputs.len().min(2) - 1], outputs[0]);
    let (turn, luma) = (workloads::turn(a.size), [0.114f32, 0.587, 0.299]);
    let planes: Vec<*mut u8> = outputs.iter().map(|plane| plane.data).collect();
    let spare = |index: usize| scratch.wrapping_add(256 * index);
    let words: Vec<&str> = name.split(' ').collect();
    Some(match (words[0], words[1]) {
        ("add", _) => npp!(Add_8u_C3RSfs(a.data, a.step, b.data, b.step, d.data, d.step, d.size, 0i32)),
        ("multiply", _) => npp!(Mul_32f_C1R(a.data, a.step, b.data, b.step, d.data, d.step, d.size)),
        ("threshold", _) => npp!(Threshold_8u_C1R(a.data, a.step, d.data, d.step, d.size, 128u8, 4i32)),
        ("convert_to", _) => npp!(Convert_8u32f_C3R(a.data, a.step, d.data, d.step, d.size)),
        (_, "bgr2gray") => npp!(ColorToGray_8u_C3C1R(a.data, a.step, d.data, d.step, d.size, luma.as_ptr())),
        (_, "bgr2hsv") => npp!(RGBToHSV_8u_C3R(a.data, a.step, d.data, d.step, d.size)),
        ("demosaicing", _) => npp!(CFAToRGB_8u_C1C3R(a.data, a.step, a.size, a.all, d.data, d.step, 0i32, 0i32)),
        ("resize", mode) => {
            let mode: i32 = match mode { "linear" => 2, "cubic" => 4, _ => 8 };
            npp!(Resize_8u_C3R(a.data, a.step, a.size, a.all, d.data, d.step, d.size, d.all, mode))
        }
        ("warp_affine", _) => npp!(WarpAffine_8u_C3R(a.data, a.size, a.step, a.all, d.data, d.step, d.all, turn.as_ptr(), 2i32)),
        ("warp_perspective", _) => npp!(WarpPerspective_8u_C3R(a.data, a.size, a.step, a.all, d.data, d.step, d.all, turn.as_ptr(), 2i32)),
        ("remap", _) => npp!(Remap_8u_C3R(a.data, a.size, a.step, a.all, b.data, b.step, inputs[2].data, b.step, d.data, d.step, d.size, 2i32)),
        ("flip", _) => npp!(Mirror_8u_C3R(a.data, a.step, d.data, d.step, d.size, 1i32)),
        ("transpose", _) => npp!(Transpose_8u_C1R(a.data, a.step, d.data, d.step, a.size)),
        ("split", _) => npp!(Copy_8u_C3P3R(a.data, a.step, planes.as_ptr(), d.step, d.size)),
        ("calc_hist", _) => npp!(HistogramEven_8u_C1R(a.data, a.step, a.size, d.data, 257i32, 0i32, 256i32, scratch)),
        ("calc_abs_sum", _) => npp!(Norm_L1_8u_C1R(a.data, a.step, a.size, d.data, scratch)),
        ("find_min_max_loc", _) => npp!(MinMaxIndx_32f_C1R(a.data, a.step, a.size, spare(0), spare(1), spare(2), spare(3), spare(4))),
        ("integral", _) => npp!(Integral_8u32s_C1R(a.data, a.step, d.data, d.step, a.size, 0i32)),
        ("alpha_comp", _) => npp!(AlphaComp_8u_AC4R(a.data, a.step, b.data, b.step, d.data, d.step, d.size, 0i32)),
        ("gaussian", _) => npp!(FilterGaussBorder_8u_C3R(a.data, a.step, a.size, Point::default(), d.data, d.step, d.size, 400i32, 2i32)),
        _ => return None,
    })
}

/// NPP's microseconds for the workload, on the images of gpucv's calls.
pub fn time(name: &str, sets: &[Invocation<'_>], stream: &Stream) -> Option<f64> {
    let device = gpucv::runtime::current_device().unwrap().description();
    if device.api != Api::Cuda {
        return None;
    }
    let planes = |set: &Invocation<'_>, outputs| {
        set.images(outputs).iter().map(|image| Plane::from(&**image)).collect::<Vec<_>>()
    };
    let sets: Vec<_> = sets.iter().map(|set| [false, true].map(|outputs| planes(set, outputs))).collect();
    let scratch = Image::device(Size::new(32 << 20, 1), Depth::U8.channels(1), true);
    let (context, scratch) = (Context::of(stream, device.raw as i32), Plane::from(&scratch).data);
    let call = |set: usize| queue(name, &sets[set][0], &sets[set][1], scratch, context);
    // It refuses some sizes, such as an odd width for demosaicing.
    call(0).filter(|&status| status >= 0)?;
    Some(timing::on_device(stream, |set| assert!(call(set) >= Some(0), "NPP failed on {name}")))
}
