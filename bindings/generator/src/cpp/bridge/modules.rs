//! OpenCV's CUDA modules, and which export is in which.

use crate::model::Export;

pub struct Module {
    /// Its path under `opencv2`, without the extension.
    pub header: &'static str,
    /// The headers that it includes, as OpenCV's does.
    pub includes: &'static [&'static str],
    /// The further headers of `include/gpucv/bridge` that it needs.
    pub helpers: &'static [&'static str],
    /// The enums that it defines.
    pub enums: &'static [&'static str],
}

const fn module(header: &'static str, includes: &'static [&'static str]) -> Module {
    Module { header, includes, helpers: &[], enums: &[] }
}

pub const MODULES: &[Module] = &[
    module("cudaarithm", &[]),
    module("cudabgsegm", &["video/background_segm"]),
    module("cudafeatures2d", &["cudafilters", "features2d"]),
    module("cudafilters", &["imgproc"]),
    Module {
        enums: &[
            "AlphaCompTypes",
            "ConnectedComponentsAlgorithmsTypes",
            "DemosaicTypes",
            "FitMode",
            "FrameFormat",
            "MomentsOrder",
            "TensorLayout",
            "YuvStandard",
        ],
        ..module("cudaimgproc", &["imgproc"])
    },
    module("cudalegacy", &["video/background_segm"]),
    Module { helpers: &["objdetect"], ..module("cudaobjdetect", &[]) },
    module("cudaoptflow", &[]),
    module("cudastereo", &["calib3d"]),
    module("cudawarping", &["imgproc"]),
    module("photo/cuda", &[]),
];

/// The files of `src/ffi` that are in no module, since core has their part or OpenCV has nothing like it.
const APART: &[&str] = &["array", "device", "files", "library", "opengl", "pipeline", "stream"];

/// The modules of the other files. A file that is not listed is in cudaimgproc.
const FILES: &[(&str, &[&str])] = &[
    ("cudaarithm", &["arithmetic", "layout", "reduction", "spectra"]),
    ("cudabgsegm", &["background"]),
    ("cudafeatures2d", &["descriptors", "features/keypoints"]),
    ("cudafilters", &["filter"]),
    ("cudaobjdetect", &["detection"]),
    ("cudaoptflow", &["flow"]),
    ("cudastereo", &["stereo"]),
    ("cudawarping", &["geometry"]),
    ("photo/cuda", &["denoising"]),
];

/// The classes and the functions that are in another module than their file. A function's overloads go with it.
const MOVED: &[(&str, &[&str])] = &[
    ("cudaarithm", &["CudaLookUpTable", "cudainvoke_flip", "cudainvoke_integral", "cudainvoke_sqr_integral"]),
    ("cudaimgproc", &["cudainvoke_swap_channels"]),
    ("cudalegacy", &["CudaBackgroundSubtractorGMG"]),
    ("cudastereo", &["cudainvoke_draw_color_disp"]),
];

pub fn named_items() -> Vec<&'static str> {
    let enums = MODULES.iter().flat_map(|module| module.enums);
    MOVED.iter().flat_map(|moved| moved.1).chain(enums).copied().collect()
}

/// The header that has the export.
pub fn module_of(export: &Export) -> Option<&'static str> {
    let is_named = |name: &&str| export.class.as_deref() == Some(name) || export.name.starts_with(name);
    let moved = MOVED.iter().find(|row| row.1.iter().any(is_named));
    let row = moved.or_else(|| FILES.iter().find(|row| row.1.contains(&export.module.as_str())));
    let is_apart = APART.contains(&export.module.as_str()) || export.module.starts_with("ocl");
    (!is_apart).then(|| row.map_or("cudaimgproc", |row| row.0))
}
