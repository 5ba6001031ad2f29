//! Where Emgu CV's names and types are not those of the exports.

use super::Tree;
use crate::model::{Class, Export, Family, Model, Number, Param, Records, Type};

/// Exports whose public form is handwritten over `Api`, since Emgu gives them another shape.
const BY_HAND: &[&str] = &[
    "cudainvoke_get_region",
    "cudainvoke_get_sub_rect",
    "cudainvoke_gpu_mat_reshape",
    "cudainvoke_gpu_mat_resize",
    "cudainvoke_merge",
    "cudainvoke_split",
    "cudainvoke_swap_channels",
    "cv_ocl_device_device",
    "cv_ocl_device_doublefp_config",
    "cv_ocl_device_global_mem_size",
    "cv_ocl_device_halffp_config",
    "cv_ocl_device_image2d_max_height",
    "cv_ocl_device_image2d_max_width",
    "cv_ocl_device_local_mem_size",
    "cv_ocl_device_max_mem_alloc_size",
    "cv_ocl_device_max_work_group_size",
    "cv_ocl_device_set",
    "cv_ocl_device_singlefp_config",
    "cv_ocl_device_type",
    "cv_ocl_kernel_arg_check",
    "cv_ocl_kernel_ptr",
    "cv_ocl_program_source_new",
    "gpucv_cuda_feature2d_async_compute",
    "gpucv_cuda_feature2d_async_detect",
    "gpucv_cuda_hog_detect_multi_scale",
    "gpucv_cuda_hog_get_block_histogram_size",
    "gpucv_cuda_hog_get_default_people_detector",
    "gpucv_cuda_hog_get_descriptor_size",
    "gpucv_get_affine_transform",
    "gpucv_get_perspective_transform",
    "gpucv_get_rotation_matrix_2d",
    "gpucv_imdecode",
    "gpucv_imencode",
    "gpucv_imread",
    "gpucv_imwrite",
    "gpucv_last_error",
    "gpucv_pipeline_describe",
];

const SPELLINGS: &[(&str, &str)] = &[("2d", "2D"), ("3d", "3D"), ("Opencl", "OpenCL"), ("Umat", "UMat"), ("_", "")];

/// Structs that have a handwritten or a system type of the same layout.
const STRUCTS: &[(&str, &str)] = &[
    ("Moments", "global::Emgu.CV.Moments"),
    ("Point", "Point"),
    ("Range", "Range"),
    ("Rect", "Rectangle"),
    ("Scalar", "MCvScalar"),
    ("Size", "Size"),
    ("TermCriteria", "MCvTermCriteria"),
];

/// Those of `STRUCTS` that are classes in Emgu CV. Each package writes a conversion from the raw struct by hand.
pub const CONVERTED_STRUCTS: &[&str] = &["Moments"];

/// The enums that Emgu CV has outside `Emgu.CV.Cuda`. GpuCV.Emgu takes those from Emgu, and passes their values on.
const EMGU_ENUMS: &[&str] = &[
    "AdaptiveThresholdType",
    "BorderType",
    "CmpType",
    "ColorConversion",
    "ConnectedComponentsAlgorithmsTypes",
    "ConnectedComponentsTypes",
    "DepthType",
    "DetectorType",
    "DistType",
    "DistanceType",
    "DxtType",
    "ElementShape",
    "FlipType",
    "GemmType",
    "ImreadModes",
    "ImwriteFlags",
    "Inter",
    "MorphOp",
    "NormType",
    "OpticalflowFarnebackFlag",
    "ReduceDimension",
    "ReduceType",
    "ScoreType",
    "TemplateMatchingType",
    "ThresholdType",
];

pub const FLAG_ENUMS: &[&str] =
    &["DxtType", "FlipType", "GemmType", "ImreadModes", "NormType", "OpticalflowFarnebackFlag"];

const KEYWORDS: &[&str] = &["base", "checked", "event", "fixed", "in", "object", "operator", "out", "params", "ref"];

/// The enums of `Emgu.CV.Cuda`. The others that Emgu has are in `Emgu.CV.CvEnum`, unless they are in `PLACES`.
const CUDA_ENUMS: &[&str] = &["AlphaCompTypes", "DemosaicTypes", "MomentsOrder", "StereoSgmMode"];

/// The enums and classes that Emgu has elsewhere, or under another name: each with its namespace, and its name there.
const PLACES: &[(&str, &str, &str)] = &[
    ("CudaFeature2DAsync", "Emgu.CV.Features2D", "Feature2D"),
    ("DescrFormat", "Emgu.CV.Cuda", "CudaHOG.DescrFormat"),
    ("DetectorType", "Emgu.CV.Features2D", "FastFeatureDetector.DetectorType"),
    ("DistanceType", "Emgu.CV.Features2D", "DistanceType"),
    ("ScoreType", "Emgu.CV.Features2D", "ORB.ScoreType"),
];

/// The classes that derive from one of Emgu's CPU classes, which is written by hand and derives from their base.
const CPU_BASES: &[(&str, &str)] = &[("CudaFastFeatureDetector", "FastFeatureDetector"), ("CudaORBDetector", "ORB")];

/// The enums and classes that Emgu lacks, which are in `GpuCV`.
const OWN_TYPES: &[&str] = &[
    "ArrayKind",
    "FitMode",
    "FrameFormat",
    "Status",
    "TensorLayout",
    "YuvStandard",
    "Event",
    "GlBuffer",
    "Loan",
    "Pipeline",
];

/// What the tables here name. The build fails if the library lacks one.
pub fn named_items() -> Vec<&'static str> {
    let structs = STRUCTS.iter().map(|known| known.0);
    let placed = PLACES.iter().map(|place| place.0).chain(CPU_BASES.iter().map(|base| base.0));
    [BY_HAND, EMGU_ENUMS, FLAG_ENUMS, CUDA_ENUMS, OWN_TYPES].concat().into_iter().chain(structs).chain(placed).collect()
}

/// An enum's or a class's name in its namespace. That of a nested enum starts with its class's.
pub fn type_name(name: &str) -> &str {
    PLACES.iter().find(|place| place.0 == name).map_or(name, |place| place.2)
}

fn placed_namespace(name: &str) -> Option<&'static str> {
    PLACES.iter().find(|place| place.0 == name).map(|place| place.1)
}

pub fn class_name(class: &Class) -> String {
    respelled(type_name(&class.name))
}

pub fn cpu_base(class: &Class) -> Option<&'static str> {
    CPU_BASES.iter().find(|base| base.0 == class.name).map(|base| base.1)
}

pub fn is_by_hand(export: &Export) -> bool {
    BY_HAND.contains(&export.name.as_str())
}

pub fn respelled(name: &str) -> String {
    SPELLINGS.iter().fold(name.into(), |name, (ours, theirs)| name.replace(ours, theirs))
}

pub fn identifier(param: &Param) -> String {
    let escape = if KEYWORDS.contains(&param.camel_name.as_str()) { "@" } else { "" };
    format!("{escape}{}", param.camel_name)
}

pub fn enum_namespace(name: &str) -> &'static str {
    match name {
        _ if CUDA_ENUMS.contains(&name) => "Emgu.CV.Cuda",
        _ if OWN_TYPES.contains(&name) => "GpuCV",
        _ => placed_namespace(name).unwrap_or("Emgu.CV.CvEnum"),
    }
}

pub fn class_namespace(class: &Class) -> &'static str {
    match (class.family, class.name.as_str()) {
        (Family::Ocl, _) => "Emgu.CV.Ocl",
        (_, name) if OWN_TYPES.contains(&name) => "GpuCV",
        (_, name) => placed_namespace(name).unwrap_or("Emgu.CV.Cuda"),
    }
}

/// The class that has an export of no class.
pub fn static_class(export: &Export) -> &'static str {
    match export.family {
        Family::CudaInvoke => "CudaInvoke",
        Family::Ocl => "OclInvoke",
        Family::Gpucv if ["device", "library"].contains(&export.module.as_str()) => "Library",
        Family::Gpucv => "CvInvoke",
    }
}

pub fn static_tree(class: &str) -> Tree {
    if ["CvInvoke", "OclInvoke"].contains(&class) { Tree::Standalone } else { Tree::Shared }
}

pub fn class_tree(class: &Class) -> Tree {
    if ["Emgu.CV.Cuda", "GpuCV"].contains(&class_namespace(class)) { Tree::Shared } else { Tree::Standalone }
}

pub fn enum_tree(name: &str) -> Tree {
    if EMGU_ENUMS.contains(&name) { Tree::Standalone } else { Tree::Shared }
}

/// The tree of an export's checked call.
pub fn export_tree(export: &Export) -> Tree {
    let is_member = export.class.is_some() && export.family != Family::Ocl;
    if is_member { Tree::Shared } else { static_tree(static_class(export)) }
}

/// Whether a struct gets a generated public type: it has no other, and holds single numbers alone.
pub fn is_generated_struct(model: &Model, name: &str) -> bool {
    let is_plain = |field: &crate::model::Field| matches!(field.ty, Type::Number(_)) && field.length.is_none();
    name != "ArrayInfo"
        && STRUCTS.iter().all(|known| known.0 != name)
        && model.structure(name).fields.iter().all(is_plain)
}

/// The public type with a struct's layout.
pub fn public_struct(model: &Model, name: &str) -> Option<String> {
    let known = STRUCTS.iter().find(|known| known.0 == name).map(|known| known.1.to_string());
    known.or_else(|| is_generated_struct(model, name).then(|| format!("global::GpuCV.{name}")))
}

/// The type in csbindgen's layer.
pub fn raw_type(model: &Model, ty: &Type) -> String {
    match ty {
        Type::Number(Number::Usize) => "nuint".into(),
        Type::Number(_) => value_type(model, ty),
        Type::Bool | Type::Enum(_) => "int".into(),
        Type::Struct(name) => format!("Native.{}", model.structure(name).rust_name),
        Type::Handle(name) => format!("Native.Gpucv{name}*"),
        Type::Text => "byte*".into(),
        Type::Pointer => "void*".into(),
    }
}

/// The type of a value in the checked layer, where a handle is a bare key.
pub fn value_type(model: &Model, ty: &Type) -> String {
    match ty {
        Type::Number(number) => match number {
            Number::U8 => "byte",
            Number::I8 => "sbyte",
            Number::U16 => "ushort",
            Number::I16 => "short",
            Number::U32 => "uint",
            Number::I32 => "int",
            Number::U64 => "ulong",
            Number::I64 | Number::Usize => "long",
            Number::F32 => "float",
            Number::F64 => "double",
        }
        .into(),
        Type::Bool => "bool".into(),
        Type::Enum(name) => type_name(name).into(),
        Type::Struct(name) => public_struct(model, name).unwrap_or_else(|| raw_type(model, ty)),
        Type::Handle(_) | Type::Pointer => "IntPtr".into(),
        Type::Text => "string".into(),
    }
}

pub fn is_array(ty: &Type) -> bool {
    matches!(ty, Type::Handle(name) if name == "Array")
}

/// The class of an array with `@list`.
pub fn vector_class(records: Records) -> &'static str {
    match records {
        Records::KeyPoint => "VectorOfKeyPoint",
        Records::DMatch => "VectorOfDMatch",
        Records::DMatchLists => "VectorOfVectorOfDMatch",
        Records::Rect => "VectorOfRect",
        Records::Point => "VectorOfPoint",
        Records::Double => "VectorOfDouble",
        Records::Float => "VectorOfFloat",
    }
}
