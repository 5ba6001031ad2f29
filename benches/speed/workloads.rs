//! The single operations that are timed, under the names of `peers-h100.tsv`. The last one is not in it.

use gpucv_kit::{Args, Depth, Picture, Size, args};

use crate::checks::Check;

pub struct Workload {
    pub name: String,
    pub operation: &'static str,
    /// The arguments for a frame of this size; 3840x2160 is the one that the peers were timed on.
    pub args: Box<dyn Fn(Size) -> Args + Sync>,
    pub check: Check,
}

impl Workload {
    pub fn new(name: impl Into<String>, operation: &'static str, args: impl Fn(Size) -> Args + Sync + 'static) -> Self {
        Self { name: name.into(), operation, args: Box::new(args), check: Check::Whole }
    }

    pub fn checked(self, check: Check) -> Self {
        Self { check, ..self }
    }
}

/// Smooth content with 10% grain, or with `FLAT` set in the environment one value.
pub fn content(size: Size, depth: Depth, channels: usize, seed: u64) -> Picture {
    let (mut random, is_flat) = (fastrand::Rng::with_seed(seed), std::env::var_os("FLAT").is_some());
    let wave = |length: i32, period: f64| {
        (0..length + 400).map(|at| (f64::from(at) / period + seed as f64).sin()).collect::<Vec<_>>()
    };
    let (across, down) = (wave(size.width, 97.0), wave(size.height, 61.0));
    let high = if depth.is_float() { 1.0 } else { 255.0 };
    Picture::from_fn(size, depth.channels(channels), |x, y, c| {
        let smooth = 0.45 + 0.225 * (across[x as usize + 130 * c] + down[y as usize + 50 * c]);
        high * if is_flat { 0.5 } else { smooth + 0.1 * random.f64() }
    })
}

pub fn bytes(size: Size, channels: usize) -> Picture {
    content(size, Depth::U8, channels, 1)
}

fn floats(size: Size, channels: usize) -> Picture {
    content(size, Depth::F32, channels, 1)
}

fn pair(size: Size, depth: Depth, channels: usize) -> Args {
    args! { a: content(size, depth, channels, 1), b: content(size, depth, channels, 2) }
}

pub fn scaled(size: Size, times: i32, over: i32) -> Size {
    Size::new(size.width * times / over, size.height * times / over)
}

/// 2048x2048 for the standard frame.
fn square(size: Size) -> Size {
    let side = 1 << size.height.ilog2();
    Size::new(side, side)
}

/// Turns about the centre and enlarges 1.1 times, with a perspective in the last row.
pub fn turn(size: Size, degrees: f64) -> [[f64; 3]; 3] {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (a, b, x, y) = (1.1 * cos, 1.1 * sin, f64::from(size.width) / 2.0, f64::from(size.height) / 2.0);
    [[a, b, (1.0 - a) * x - b * y], [-b, a, b * x + (1.0 - a) * y], [1e-5, 2e-5, 1.0]]
}

fn warp(size: Size, rows: usize) -> Args {
    args! { src: bytes(size, 3), m: turn(size, 10.0)[..rows].to_vec(), size: size, flags: 1, border: 0 }
}

/// Adds the arguments of a linear Remap that moves the source's pixels in waves.
pub fn waves(args: Args) -> Args {
    let size = args.picture("src").size;
    let map = |place: fn(f64, f64) -> f64| {
        Picture::from_fn(size, Depth::F32.channels(1), |x, y, _| place(x.into(), y.into()))
    };
    let (xmap, ymap) = (map(|x, y| x + 9.0 * (y / 90.0).sin()), map(|x, y| y + 9.0 * (x / 90.0).sin()));
    args.with("xmap", xmap).with("ymap", ymap).with("inter", 1)
}

macro_rules! workloads {
    ($($name:literal $operation:ident $args:expr;)*) => {
        vec![$(Workload::new($name, stringify!($operation), $args)),*]
    };
}

pub fn workloads() -> Vec<Workload> {
    workloads! {
        "add 8UC3" Add |s| pair(s, Depth::U8, 3);
        "multiply 32FC1" Multiply |s| pair(s, Depth::F32, 1);
        "add_weighted 8UC3" AddWeighted |s| pair(s, Depth::U8, 3).with("alpha", 0.3).with("beta", 0.7).with("gamma", 1);
        "threshold 8UC1" Threshold |s| args! { src: bytes(s, 1), thresh: 128, max: 255, r#type: 2 };
        "convert_to 8UC3>32FC3" ConvertTo |s| args! { src: bytes(s, 3), depth: Depth::F32, alpha: 1.0 / 255.0, beta: 0 };
        "cvt_color bgr2gray 8UC3" CvtColor |s| args! { src: bytes(s, 3), code: 6 };
        "cvt_color bgr2hsv 8UC3" CvtColor |s| args! { src: bytes(s, 3), code: 40 };
        "demosaicing bilinear 8UC1" Demosaicing |s| args! { src: bytes(s, 1), code: 46 };
        "resize linear 8UC3 >2560x1440" Resize |s| args! { src: bytes(s, 3), size: scaled(s, 2, 3), inter: 1 };
        "resize area 8UC3 >960x540" Resize |s| args! { src: bytes(s, 3), size: scaled(s, 1, 4), inter: 3 };
        "resize cubic 8UC3 1920x1080>" Resize |s| args! { src: bytes(scaled(s, 1, 2), 3), size: s, inter: 2 };
        "warp_affine linear 8UC3" WarpAffine |s| warp(s, 2);
        "warp_perspective linear 8UC3" WarpPerspective |s| warp(s, 3);
        "remap linear 8UC3" Remap |s| waves(args! { src: bytes(s, 3) });
        "flip horizontal 8UC3" Flip |s| args! { src: bytes(s, 3), code: 1 };
        "transpose 8UC1" Transpose |s| args! { src: bytes(s, 1) };
        "split 8UC3" Split |s| args! { src: bytes(s, 3) };
        "copy_make_border reflect101 16 8UC3" CopyMakeBorder
            |s| args! { src: bytes(s, 3), top: 16, bottom: 16, left: 16, right: 16, border: 4 };
        "pyr_down 8UC3" PyrDown |s| args! { src: bytes(s, 3) };
        "pyr_up 8UC3 1920x1080>" PyrUp |s| args! { src: bytes(scaled(s, 1, 2), 3) };
        "calc_hist 8UC1" CalcHist |s| args! { src: bytes(s, 1) };
        "equalize_hist 8UC1" EqualizeHist |s| args! { src: bytes(s, 1) };
        "calc_abs_sum 8UC1" CalcAbsSum |s| args! { src: bytes(s, 1) };
        "find_min_max_loc 32FC1" FindMinMaxLoc |s| args! { src: floats(s, 1) };
        "normalize minmax 32FC1" Normalize |s| args! { src: floats(s, 1), alpha: 0, beta: 1, r#type: 32, depth: -1 };
        "integral 8UC1" Integral |s| args! { src: bytes(s, 1) };
        "alpha_comp over 8UC4" AlphaComp |s| pair(s, Depth::U8, 4).with("op", 0);
        "bilateral_filter 9 8UC3" BilateralFilter
            |s| args! { src: bytes(s, 3), size: 9, sigma_color: 30, sigma_space: 5, border: 4 };
        "mean_shift_filtering sp10 sr20 1920x1080" MeanShiftFiltering
            |s| args! { src: bytes(scaled(s, 1, 2), 4), sp: 10, sr: 20, criteria: [3, 5, 1] };
        "dft 32FC2 2048x2048" Dft |s| args! { src: floats(square(s), 2), size: square(s), flags: 0 };
        "gemm 32FC1 2048x2048" Gemm |s| pair(square(s), Depth::F32, 1).with("alpha", 1).with("beta", 0).with("flags", 0);
        "gaussian 7x7 8UC3" GaussianFilter |s| args! { src: bytes(s, 3), size: [7, 7], sigma: 1.5 };
        "resize area 8UC3 >224x224" Resize |s| args! { src: bytes(s, 3), size: [224, 224], inter: 3 };
    }
}
