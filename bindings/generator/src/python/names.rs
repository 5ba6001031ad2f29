//! cv2's names for the classes, the functions and their arguments, and which of them are written by hand.

use crate::cpp::names as cpp;
use crate::model::{Class, Export, Family, Model, Param, Role};

/// The handle types whose classes are written by hand.
const HANDWRITTEN_HANDLES: &[&str] = &["Array", "Event", "Loan", "Pipeline", "Stream"];

/// The other exports that handwritten Python wraps, or that a method of GpuMat stands for.
const HANDWRITTEN_EXPORTS: &[&str] = &[
    "cudainvoke_flip",
    "cudainvoke_get_region",
    "cudainvoke_get_sub_rect",
    "cudainvoke_gpu_mat_reshape",
    "cudainvoke_gpu_mat_resize",
    "cudainvoke_preprocess",
    "cudainvoke_split",
    "cv_ocl_device_device",
    "cv_ocl_device_max_work_item_sizes",
    "cv_ocl_get_opencl_devices",
    "cv_ocl_get_opencl_platforms",
    "cv_ocl_kernel_compile_work_group_size",
    "cv_ocl_program_get_binary",
    "gpucv_add_nvrtc_folder",
    "gpucv_cuda_feature2d_async_compute",
    "gpucv_cuda_feature2d_async_detect_and_compute",
    "gpucv_cuda_hog_get_descriptor_format",
    "gpucv_cuda_hog_set_descriptor_format",
    "gpucv_device_attribute",
    "gpucv_device_name",
    "gpucv_device_ordinal",
    "gpucv_device_properties",
    "gpucv_hand_over",
    "gpucv_imdecode",
    "gpucv_imencode",
    "gpucv_imread",
    "gpucv_imwrite",
    "gpucv_last_error",
    "gpucv_trim_memory",
];

/// The exports that cv2 does not name as C++ does.
const FUNCTIONS: &[(&str, &str)] = &[("cudainvoke_connected_components_by", "connectedComponentsWithAlgorithm")];

/// cv2's keywords for C's names, wherever they occur. A name alone stays in snake case.
const COMMON_KEYWORDS: &str = "a=src1 b=src2 c=dst m=M q=Q depth_type=dtype d_type=dtype d_size=dsize k_size=ksize \
    border_type=borderMode row_border_type=rowBorderMode column_border_type=columnBorderMode label_type=ltype \
    lambda=lambda_ global=global_ keypoints use_provided_keypoints=useProvidedKeypoints gpu_keypoints gpu_matches \
    masks search_window dft_size user_block_size msg_type nr_plane";

/// The same for single exports.
const KEYWORDS: &[(&str, &str)] = &[
    ("cudainvoke_adaptive_threshold", "adaptive_type=adaptiveMethod param1=C"),
    ("cudainvoke_alpha_comp", "alpha_op"),
    ("cudainvoke_bilateral_filter", "kernel_size sigma_color sigma_spatial"),
    ("cudainvoke_calc_dense", "i0=I0 i1=I1"),
    ("cudainvoke_connected_components_by", "ccl_type=ccltype"),
    ("cudainvoke_copy_make_border", "border_type=borderType"),
    ("cudainvoke_draw_color_disp", "src_disp dst_disp"),
    ("cudainvoke_fast_nl_means_denoising", "block_size"),
    ("cudainvoke_fast_nl_means_denoising_colored", "h_luminance photo_render block_size"),
    ("cudainvoke_gemm", "t_abc=flags"),
    ("cudainvoke_l_shift", "a=src scalar=val"),
    ("cudainvoke_mean_shift_segmentation", "min_size=minsize"),
    ("cudainvoke_merge", "src_arr=src"),
    ("cudainvoke_min_max_loc", "gpu_mat=src"),
    ("cudainvoke_non_local_means", "block_size"),
    ("cudainvoke_norm", "src=src1"),
    ("cudainvoke_normalize", "norm_type"),
    ("cudainvoke_r_shift", "a=src scalar=val"),
    ("cudainvoke_reproject_image_to_3d", "dst_cn"),
    ("cudainvoke_swap_channels", "src=image"),
    ("cudainvoke_threshold", "threshold=thresh max_value=maxval threshold_type=type"),
    ("cudainvoke_transpose", "src=src1"),
    ("gpucv_column_sum_filter_new", "border_value=borderVal"),
    ("gpucv_cuda_background_subtractor_mog_new", "n_mixtures=nmixtures"),
    ("gpucv_cuda_bf_matcher_new", "distance_type=normType"),
    ("gpucv_cuda_box_filter_new", "border_value=borderVal"),
    ("gpucv_cuda_box_max_filter_new", "border_value=borderVal"),
    ("gpucv_cuda_box_min_filter_new", "border_value=borderVal"),
    ("gpucv_cuda_brox_optical_flow_new", "scale_factor inner_iterations outer_iterations solver_iterations"),
    ("gpucv_cuda_canny_edge_detector_detect", "src=image"),
    (
        "gpucv_cuda_canny_edge_detector_new",
        "low_threshold=low_thresh high_threshold=high_thresh aperture_size=apperture_size",
    ),
    ("gpucv_cuda_cascade_classifier_convert", "objects=gpu_objects"),
    ("gpucv_cuda_cascade_classifier_new", "file_name=filename"),
    ("gpucv_cuda_clahe_apply", "source=src"),
    ("gpucv_cuda_cornerness_criteria_apply", "image=src"),
    (
        "gpucv_cuda_fast_feature_detector_new",
        "nonmax_suppression=nonmaxSuppression detector_type=type max_num_points=max_npoints",
    ),
    ("gpucv_cuda_filter_apply", "image=src"),
    ("gpucv_cuda_harris_corner_new", "border_type=borderType"),
    ("gpucv_cuda_hog_compute", "image=img"),
    ("gpucv_cuda_hog_detect", "image=img"),
    ("gpucv_cuda_hog_detect_multi_scale", "image=img"),
    ("gpucv_cuda_hog_new", "win_size block_size block_stride cell_size"),
    ("gpucv_cuda_hough_lines_detector_detect", "image=src"),
    ("gpucv_cuda_hough_lines_detector_download_results", "d_lines h_lines h_votes"),
    ("gpucv_cuda_hough_circles_detector_detect", "image=src"),
    ("gpucv_cuda_hough_segment_detector_detect", "image=src"),
    ("gpucv_cuda_laplacian_filter_new", "border_value=borderVal"),
    ("gpucv_cuda_linear_filter_new", "border_value=borderVal"),
    ("gpucv_cuda_look_up_table_new", "look_up_table=lut"),
    ("gpucv_cuda_look_up_table_transform", "image=src"),
    ("gpucv_cuda_min_eigen_val_corner_new", "border_type=borderType"),
    ("gpucv_cuda_orb_detector_new", "max_features=nfeatures n_levels=nlevels wta_k=WTA_K"),
    ("gpucv_cuda_stereo_bm_new", "num_disparities=numDisparities"),
    ("gpucv_cuda_stereo_sgm_new", "p1=P1 p2=P2"),
    ("gpucv_cuda_template_matching_new", "type=srcType block_size=user_block_size"),
    ("gpucv_row_sum_filter_new", "border_value=borderVal"),
];

pub fn named_items() -> Vec<&'static str> {
    let rows = FUNCTIONS.iter().chain(KEYWORDS).map(|row| row.0);
    rows.chain([HANDWRITTEN_HANDLES, HANDWRITTEN_EXPORTS].concat()).collect()
}

pub fn is_handwritten_class(class: &Class) -> bool {
    HANDWRITTEN_HANDLES.contains(&class.handle.as_str())
}

pub fn is_handwritten(model: &Model, export: &Export) -> bool {
    export.role == Role::Release
        || model.class_of(export).is_some_and(is_handwritten_class)
        || HANDWRITTEN_EXPORTS.contains(&export.name.as_str())
}

/// The class of a handle type's objects.
pub fn handle_class(model: &Model, handle: &str) -> String {
    match handle {
        "Array" => "GpuMat".into(),
        _ => handle.strip_prefix("Ocl").unwrap_or_else(|| cpp::handle_class(model, handle)).into(),
    }
}

pub fn class_name(model: &Model, class: &Class) -> String {
    if class.family == Family::Ocl { handle_class(model, &class.handle) } else { cpp::class_name(model, class).into() }
}

/// The name of the function or the method.
pub fn function_name(model: &Model, export: &Export) -> String {
    match FUNCTIONS.iter().find(|row| row.0 == export.name) {
        Some(row) => row.1.into(),
        None if export.family != Family::Ocl => {
            cpp::function_name(model, export).rsplit("::").next().unwrap_or_default().into()
        }
        None if export.role == Role::Constructor => "__new__".into(),
        None if export.method.starts_with("OpenCL") => export.method.clone(),
        None => export.method[..1].to_lowercase() + &export.method[1..],
    }
}

/// The keyword that the tables give for a C name or a type code.
pub fn listed_keyword(export: &Export, name: &str) -> Option<&'static str> {
    let own = KEYWORDS.iter().find(|row| row.0 == export.name).map_or("", |row| row.1);
    let words = own.split_whitespace().chain(COMMON_KEYWORDS.split_whitespace());
    words.map(|word| word.split_once('=').unwrap_or((word, word))).find(|pair| pair.0 == name).map(|pair| pair.1)
}

pub fn keyword<'a>(export: &Export, param: &'a Param) -> &'a str {
    listed_keyword(export, &param.name).unwrap_or(&param.camel_name)
}
