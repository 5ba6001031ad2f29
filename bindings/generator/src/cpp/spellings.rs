//! Where OpenCV's C++ differs from what the exports' names and Emgu's signatures suggest.

use heck::ToLowerCamelCase;

use crate::model::{Class, Export, Family, Model, Role};

/// The C++ names that are not the method's in camel case.
const NAMES: &[(&str, &str)] = &[
    ("cudainvoke_bitwise_and", "bitwise_and"),
    ("cudainvoke_bitwise_not", "bitwise_not"),
    ("cudainvoke_bitwise_or", "bitwise_or"),
    ("cudainvoke_bitwise_xor", "bitwise_xor"),
    ("cudainvoke_l_shift", "lshift"),
    ("cudainvoke_r_shift", "rshift"),
    ("gpucv_cuda_brox_optical_flow_new", "BroxOpticalFlow::create"),
    ("gpucv_cuda_dense_pyr_lk_optical_flow_new", "DensePyrLKOpticalFlow::create"),
    ("gpucv_cuda_farneback_optical_flow_new", "FarnebackOpticalFlow::create"),
    ("gpucv_cuda_optical_flow_dual_tvl1_new", "OpticalFlowDual_TVL1::create"),
    ("gpucv_cuda_sparse_pyr_lk_optical_flow_new", "SparsePyrLKOpticalFlow::create"),
];

/// The classes whose C++ names are not Emgu's without `Cuda`.
const CLASS_NAMES: &[(&str, &str)] = &[
    ("Clahe", "CLAHE"),
    ("DensePyrLkOpticalFlow", "DensePyrLKOpticalFlow"),
    ("SparsePyrLkOpticalFlow", "SparsePyrLKOpticalFlow"),
    ("OpticalFlowDualTvl1", "OpticalFlowDual_TVL1"),
];

/// The exports whose last output array is returned as a new Mat.
const RETURNING_MATS: &[&str] = &[
    "gpucv_imread",
    "gpucv_imdecode",
    "gpucv_get_rotation_matrix_2d",
    "gpucv_get_affine_transform",
    "gpucv_get_perspective_transform",
    "gpucv_get_structuring_element",
];

/// The handle types whose classes are written by hand.
const HANDWRITTEN_HANDLES: &[&str] = &["Array", "Stream", "Event"];

/// The other exports that the handwritten headers wrap.
const HANDWRITTEN_EXPORTS: &[&str] = &[
    "gpucv_last_error",
    "gpucv_device_name",
    "gpucv_device_properties",
    "gpucv_imwrite",
    "gpucv_imencode",
    "cudainvoke_flip",
    "cudainvoke_split",
];

pub fn is_handwritten_class(class: &Class) -> bool {
    class.family == Family::Ocl || HANDWRITTEN_HANDLES.contains(&class.handle.as_str())
}

pub fn is_handwritten(model: &Model, export: &Export) -> bool {
    export.module.starts_with("ocl")
        || model.class_of(export).is_some_and(is_handwritten_class)
        || HANDWRITTEN_EXPORTS.contains(&export.name.as_str())
}

fn look_up(table: &[(&str, &'static str)], key: &str) -> Option<&'static str> {
    table.iter().find(|row| row.0 == key).map(|row| row.1)
}

pub fn class_name(handle: &str) -> &str {
    let name = handle.trim_start_matches("Cuda");
    look_up(CLASS_NAMES, name).unwrap_or(name)
}

/// A name with `::` is that of a static member of a class of its own.
pub fn function_name(export: &Export) -> String {
    match (look_up(NAMES, &export.name), &export.class) {
        (Some(name), _) => name.into(),
        (None, Some(class)) if export.role == Role::Constructor => match class_name(class) {
            flow if flow.contains("OpticalFlow") => format!("{flow}::create"),
            class => format!("create{class}"),
        },
        _ => export.method.to_lower_camel_case(),
    }
}

pub fn returns_mat(export: &Export) -> bool {
    RETURNING_MATS.contains(&export.name.as_str())
}
