/* Generated from src/ffi by scripts/generate. Do not edit. */

#include "call.h"

static void release_CudaBackgroundSubtractor(void *handle) { gpucv_cuda_background_subtractor_release(handle); }
const Kind KIND_CudaBackgroundSubtractor = {"BackgroundSubtractor", release_CudaBackgroundSubtractor};

static void release_DescriptorMatcher(void *handle) { gpucv_descriptor_matcher_release(handle); }
const Kind KIND_DescriptorMatcher = {"DescriptorMatcher", release_DescriptorMatcher};

static void release_CudaCascadeClassifier(void *handle) { gpucv_cuda_cascade_classifier_release(handle); }
const Kind KIND_CudaCascadeClassifier = {"CascadeClassifier", release_CudaCascadeClassifier};

static void release_CudaHog(void *handle) { gpucv_cuda_hog_release(handle); }
const Kind KIND_CudaHog = {"HOG", release_CudaHog};

static void release_CudaCornernessCriteria(void *handle) { gpucv_cuda_cornerness_criteria_release(handle); }
const Kind KIND_CudaCornernessCriteria = {"CornernessCriteria", release_CudaCornernessCriteria};

static void release_CudaGoodFeaturesToTrackDetector(void *handle) { gpucv_cuda_good_features_to_track_detector_release(handle); }
const Kind KIND_CudaGoodFeaturesToTrackDetector = {"CornersDetector", release_CudaGoodFeaturesToTrackDetector};

static void release_CudaFeature2DAsync(void *handle) { gpucv_cuda_feature2d_async_release(handle); }
const Kind KIND_CudaFeature2DAsync = {"Feature2DAsync", release_CudaFeature2DAsync};

static void release_CudaCannyEdgeDetector(void *handle) { gpucv_cuda_canny_edge_detector_release(handle); }
const Kind KIND_CudaCannyEdgeDetector = {"CannyEdgeDetector", release_CudaCannyEdgeDetector};

static void release_CudaClahe(void *handle) { gpucv_cuda_clahe_release(handle); }
const Kind KIND_CudaClahe = {"CLAHE", release_CudaClahe};

static void release_CudaTemplateMatching(void *handle) { gpucv_cuda_template_matching_release(handle); }
const Kind KIND_CudaTemplateMatching = {"TemplateMatching", release_CudaTemplateMatching};

static void release_CudaLookUpTable(void *handle) { gpucv_cuda_look_up_table_release(handle); }
const Kind KIND_CudaLookUpTable = {"LookUpTable", release_CudaLookUpTable};

static void release_CudaFilter(void *handle) { gpucv_cuda_filter_release(handle); }
const Kind KIND_CudaFilter = {"Filter", release_CudaFilter};

static void release_CudaDenseOpticalFlow(void *handle) { gpucv_cuda_dense_optical_flow_release(handle); }
const Kind KIND_CudaDenseOpticalFlow = {"DenseOpticalFlow", release_CudaDenseOpticalFlow};

static void release_CudaSparseOpticalFlow(void *handle) { gpucv_cuda_sparse_optical_flow_release(handle); }
const Kind KIND_CudaSparseOpticalFlow = {"SparseOpticalFlow", release_CudaSparseOpticalFlow};

static void release_CudaHoughLinesDetector(void *handle) { gpucv_cuda_hough_lines_detector_release(handle); }
const Kind KIND_CudaHoughLinesDetector = {"HoughLinesDetector", release_CudaHoughLinesDetector};

static void release_CudaHoughSegmentDetector(void *handle) { gpucv_cuda_hough_segment_detector_release(handle); }
const Kind KIND_CudaHoughSegmentDetector = {"HoughSegmentDetector", release_CudaHoughSegmentDetector};

static void release_CudaHoughCirclesDetector(void *handle) { gpucv_cuda_hough_circles_detector_release(handle); }
const Kind KIND_CudaHoughCirclesDetector = {"HoughCirclesDetector", release_CudaHoughCirclesDetector};

static void release_CudaGeneralizedHough(void *handle) { gpucv_cuda_generalized_hough_release(handle); }
const Kind KIND_CudaGeneralizedHough = {"GeneralizedHough", release_CudaGeneralizedHough};

static void release_OclDevice(void *handle) { cv_ocl_device_release(handle); }
const Kind KIND_OclDevice = {"Device", release_OclDevice};

static void release_OclPlatformInfo(void *handle) { cv_ocl_platform_info_release(handle); }
const Kind KIND_OclPlatformInfo = {"PlatformInfo", release_OclPlatformInfo};

static void release_OclContext(void *handle) { cv_ocl_context_release(handle); }
const Kind KIND_OclContext = {"Context", release_OclContext};

static void release_OclProgramSource(void *handle) { cv_ocl_program_source_release(handle); }
const Kind KIND_OclProgramSource = {"ProgramSource", release_OclProgramSource};

static void release_OclProgram(void *handle) { cv_ocl_program_release(handle); }
const Kind KIND_OclProgram = {"Program", release_OclProgram};

static void release_OclKernel(void *handle) { cv_ocl_kernel_release(handle); }
const Kind KIND_OclKernel = {"Kernel", release_OclKernel};

static void release_OclImage2D(void *handle) { cv_ocl_image2d_release(handle); }
const Kind KIND_OclImage2D = {"Image2D", release_OclImage2D};

static void release_GlBuffer(void *handle) { gpucv_gl_buffer_release(handle); }
const Kind KIND_GlBuffer = {"GlBuffer", release_GlBuffer};

static void release_Pipeline(void *handle) { gpucv_pipeline_release(handle); }
const Kind KIND_Pipeline = {"Pipeline", release_Pipeline};

static void release_CudaDft(void *handle) { gpucv_cuda_dft_release(handle); }
const Kind KIND_CudaDft = {"DFT", release_CudaDft};

static void release_CudaConvolution(void *handle) { gpucv_cuda_convolution_release(handle); }
const Kind KIND_CudaConvolution = {"Convolution", release_CudaConvolution};

static void release_CudaStereoMatcher(void *handle) { gpucv_cuda_stereo_matcher_release(handle); }
const Kind KIND_CudaStereoMatcher = {"StereoMatcher", release_CudaStereoMatcher};

static void release_CudaDisparityBilateralFilter(void *handle) { gpucv_cuda_disparity_bilateral_filter_release(handle); }
const Kind KIND_CudaDisparityBilateralFilter = {"DisparityBilateralFilter", release_CudaDisparityBilateralFilter};

static void release_Loan(void *handle) { gpucv_loan_release(handle); }
const Kind KIND_Loan = {"Loan", release_Loan};

static void release_Array(void *handle) { gpucv_array_release(handle); }
const Kind KIND_Array = {"GpuMat", release_Array};

static void release_Stream(void *handle) { gpucv_stream_release(handle); }
const Kind KIND_Stream = {"Stream", release_Stream};

static void release_Event(void *handle) { gpucv_event_release(handle); }
const Kind KIND_Event = {"Event", release_Event};

static GpucvRect take_Rect(Call *call, PyObject *object, const char *name) {
    GpucvRect value;
    memset(&value, 0, sizeof value);
    PyObject *items = take_fields(call, object, name, 4);
    if (!items) return value;
    value.x = take_int(call, PyTuple_GetItem(items, 0), name);
    value.y = take_int(call, PyTuple_GetItem(items, 1), name);
    value.width = take_int(call, PyTuple_GetItem(items, 2), name);
    value.height = take_int(call, PyTuple_GetItem(items, 3), name);
    return value;
}

static GpucvSize take_Size(Call *call, PyObject *object, const char *name) {
    GpucvSize value;
    memset(&value, 0, sizeof value);
    if (object == Py_None) return value;
    PyObject *items = take_fields(call, object, name, 2);
    if (!items) return value;
    value.width = take_int(call, PyTuple_GetItem(items, 0), name);
    value.height = take_int(call, PyTuple_GetItem(items, 1), name);
    return value;
}

static GpucvPoint take_Point(Call *call, PyObject *object, const char *name) {
    GpucvPoint value;
    memset(&value, 0, sizeof value);
    PyObject *items = take_fields(call, object, name, 2);
    if (!items) return value;
    value.x = take_int(call, PyTuple_GetItem(items, 0), name);
    value.y = take_int(call, PyTuple_GetItem(items, 1), name);
    return value;
}

static GpucvRange take_Range(Call *call, PyObject *object, const char *name) {
    GpucvRange value;
    memset(&value, 0, sizeof value);
    PyObject *items = take_fields(call, object, name, 2);
    if (!items) return value;
    value.start = take_int(call, PyTuple_GetItem(items, 0), name);
    value.end = take_int(call, PyTuple_GetItem(items, 1), name);
    return value;
}

static GpucvTermCriteria take_TermCriteria(Call *call, PyObject *object, const char *name) {
    GpucvTermCriteria value;
    memset(&value, 0, sizeof value);
    PyObject *items = take_fields(call, object, name, 3);
    if (!items) return value;
    value.kind = take_int(call, PyTuple_GetItem(items, 0), name);
    value.max_iter = take_int(call, PyTuple_GetItem(items, 1), name);
    value.epsilon = take_real(call, PyTuple_GetItem(items, 2), name);
    return value;
}

static PyObject *object_of_Scalar(const GpucvScalar *value) {
    return Py_BuildValue("(NNNN)", PyFloat_FromDouble(value->values[0]), PyFloat_FromDouble(value->values[1]), PyFloat_FromDouble(value->values[2]), PyFloat_FromDouble(value->values[3]));
}

static PyObject *object_of_ArrayInfo(const GpucvArrayInfo *value) {
    return Py_BuildValue("{sNsNsNsNsNsNsNsN}",
        "kind", PyLong_FromLongLong(value->kind),
        "rows", PyLong_FromLongLong(value->rows),
        "cols", PyLong_FromLongLong(value->cols),
        "depth", PyLong_FromLongLong(value->depth),
        "channels", PyLong_FromLongLong(value->channels),
        "device", PyLong_FromLongLong(value->device),
        "step", PyLong_FromUnsignedLongLong(value->step),
        "offset", PyLong_FromUnsignedLongLong(value->offset));
}

static PyObject *object_of_Size(const GpucvSize *value) {
    return Py_BuildValue("(NN)", PyLong_FromLongLong(value->width), PyLong_FromLongLong(value->height));
}

static PyObject *object_of_DeviceProperties(const GpucvDeviceProperties *value) {
    return Py_BuildValue("{sNsNsNsNsNsNsNsN}",
        "total_memory", PyLong_FromUnsignedLongLong(value->total_memory),
        "free_memory", PyLong_FromUnsignedLongLong(value->free_memory),
        "id", PyLong_FromLongLong(value->id),
        "multi_processor_count", PyLong_FromLongLong(value->multi_processor_count),
        "compute_major", PyLong_FromLongLong(value->compute_major),
        "compute_minor", PyLong_FromLongLong(value->compute_minor),
        "is_cuda", PyLong_FromLongLong(value->is_cuda),
        "has_doubles", PyLong_FromLongLong(value->has_doubles));
}

static PyObject *object_of_Point(const GpucvPoint *value) {
    return Py_BuildValue("(NN)", PyLong_FromLongLong(value->x), PyLong_FromLongLong(value->y));
}

static PyObject *object_of_Statistics(const GpucvStatistics *value) {
    return Py_BuildValue("{sNsNsNsNsNsNsNsN}",
        "launches", PyLong_FromUnsignedLongLong(value->launches),
        "compilations", PyLong_FromUnsignedLongLong(value->compilations),
        "allocations", PyLong_FromUnsignedLongLong(value->allocations),
        "copies", PyLong_FromUnsignedLongLong(value->copies),
        "bytes_in_use", PyLong_FromUnsignedLongLong(value->bytes_in_use),
        "bytes_pooled", PyLong_FromUnsignedLongLong(value->bytes_pooled),
        "live_handles", PyLong_FromUnsignedLongLong(value->live_handles),
        "host_bytes", PyLong_FromUnsignedLongLong(value->host_bytes));
}

static PyObject *object_of_OclPlatformRecord(const GpucvOclPlatformRecord *value) {
    return Py_BuildValue("{sNsNsNsNsNsNsNsNsN}",
        "id", PyLong_FromLongLong(value->id),
        "platform_profile", text_object(value->platform_profile),
        "platform_version", text_object(value->platform_version),
        "platform_name", text_object(value->platform_name),
        "platform_vendor", text_object(value->platform_vendor),
        "platform_extensions", text_object(value->platform_extensions),
        "platform_version_major", PyLong_FromLongLong(value->platform_version_major),
        "platform_version_minor", PyLong_FromLongLong(value->platform_version_minor),
        "device_count", PyLong_FromLongLong(value->device_count));
}

static PyObject *object_of_OclDeviceRecord(const GpucvOclDeviceRecord *value) {
    return Py_BuildValue("{sNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsN}",
        "id", PyLong_FromLongLong(value->id),
        "device_type", PyLong_FromLongLong(value->device_type),
        "device_profile", text_object(value->device_profile),
        "device_version", text_object(value->device_version),
        "device_name", text_object(value->device_name),
        "device_vendor", text_object(value->device_vendor),
        "device_vendor_id", PyLong_FromLongLong(value->device_vendor_id),
        "device_driver_version", text_object(value->device_driver_version),
        "device_extensions", text_object(value->device_extensions),
        "max_work_group_size", PyLong_FromUnsignedLongLong(value->max_work_group_size),
        "max_work_item_sizes", Py_BuildValue("(NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN)", PyLong_FromUnsignedLongLong(value->max_work_item_sizes[0]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[1]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[2]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[3]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[4]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[5]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[6]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[7]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[8]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[9]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[10]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[11]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[12]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[13]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[14]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[15]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[16]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[17]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[18]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[19]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[20]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[21]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[22]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[23]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[24]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[25]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[26]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[27]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[28]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[29]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[30]), PyLong_FromUnsignedLongLong(value->max_work_item_sizes[31])),
        "max_work_item_dims", PyLong_FromUnsignedLongLong(value->max_work_item_dims),
        "max_compute_units", PyLong_FromLongLong(value->max_compute_units),
        "local_memory_size", PyLong_FromUnsignedLongLong(value->local_memory_size),
        "max_mem_alloc_size", PyLong_FromUnsignedLongLong(value->max_mem_alloc_size),
        "device_version_major", PyLong_FromLongLong(value->device_version_major),
        "device_version_minor", PyLong_FromLongLong(value->device_version_minor),
        "have_double_support", PyLong_FromLongLong(value->have_double_support),
        "is_unified_memory", PyLong_FromLongLong(value->is_unified_memory),
        "is_intel_device", PyLong_FromLongLong(value->is_intel_device),
        "compilation_extra_options", text_object(value->compilation_extra_options),
        "platform", PyLong_FromLongLong(value->platform));
}

static PyObject *object_of_Moments(const GpucvMoments *value) {
    return Py_BuildValue("{sNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsNsN}",
        "m00", PyFloat_FromDouble(value->m00),
        "m10", PyFloat_FromDouble(value->m10),
        "m01", PyFloat_FromDouble(value->m01),
        "m20", PyFloat_FromDouble(value->m20),
        "m11", PyFloat_FromDouble(value->m11),
        "m02", PyFloat_FromDouble(value->m02),
        "m30", PyFloat_FromDouble(value->m30),
        "m21", PyFloat_FromDouble(value->m21),
        "m12", PyFloat_FromDouble(value->m12),
        "m03", PyFloat_FromDouble(value->m03),
        "mu20", PyFloat_FromDouble(value->mu20),
        "mu11", PyFloat_FromDouble(value->mu11),
        "mu02", PyFloat_FromDouble(value->mu02),
        "mu30", PyFloat_FromDouble(value->mu30),
        "mu21", PyFloat_FromDouble(value->mu21),
        "mu12", PyFloat_FromDouble(value->mu12),
        "mu03", PyFloat_FromDouble(value->mu03),
        "nu20", PyFloat_FromDouble(value->nu20),
        "nu11", PyFloat_FromDouble(value->nu11),
        "nu02", PyFloat_FromDouble(value->nu02),
        "nu30", PyFloat_FromDouble(value->nu30),
        "nu21", PyFloat_FromDouble(value->nu21),
        "nu12", PyFloat_FromDouble(value->nu12),
        "nu03", PyFloat_FromDouble(value->nu03));
}

FUNCTION(cudainvoke_add) {
    BEGIN(6, "add", "a=src1 b=src2 c=dst depth_type=dtype");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *a_ = take_array(call, args[0], "src1", OPERAND);
    Handle *b_ = take_array(call, args[1], "src2", OPERAND);
    Handle *mask_ = take_array(call, args[3], "mask", NULLABLE);
    GpucvDepthType depth_type_ = take_depth(call, args[4], "dtype");
    Handle *c_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_add(array_of(a_), array_of(b_), array_of(c_), array_of(mask_), depth_type_, stream_));
    give_array(call, c_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_absdiff) {
    BEGIN(4, "absdiff", "a=src1 b=src2 c=dst");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *a_ = take_array(call, args[0], "src1", OPERAND);
    Handle *b_ = take_array(call, args[1], "src2", OPERAND);
    Handle *c_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_absdiff(array_of(a_), array_of(b_), array_of(c_), stream_));
    give_array(call, c_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_subtract) {
    BEGIN(6, "subtract", "a=src1 b=src2 c=dst depth_type=dtype");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *a_ = take_array(call, args[0], "src1", OPERAND);
    Handle *b_ = take_array(call, args[1], "src2", OPERAND);
    Handle *mask_ = take_array(call, args[3], "mask", NULLABLE);
    GpucvDepthType depth_type_ = take_depth(call, args[4], "dtype");
    Handle *c_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_subtract(array_of(a_), array_of(b_), array_of(c_), array_of(mask_), depth_type_, stream_));
    give_array(call, c_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_add_weighted) {
    BEGIN(8, "addWeighted", "depth_type=dtype");
    GpucvStream* stream_ = take_stream(call, args[7]);
    Handle *src1_ = take_array(call, args[0], "src1", OPERAND);
    double alpha_ = take_real(call, args[1], "alpha");
    Handle *src2_ = take_array(call, args[2], "src2", OPERAND);
    double beta_ = take_real(call, args[3], "beta");
    double gamma_ = take_real(call, args[4], "gamma");
    GpucvDepthType depth_type_ = take_depth(call, args[6], "dtype");
    Handle *dst_ = take_array(call, args[5], "dst", OUTPUT);
    RUN(cudainvoke_add_weighted(array_of(src1_), alpha_, array_of(src2_), beta_, gamma_, array_of(dst_), depth_type_, stream_));
    give_array(call, dst_, args[5], "dst");
    return end(call);
}

FUNCTION(cudainvoke_scale_add) {
    BEGIN(5, "scaleAdd", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src1_ = take_array(call, args[0], "src1", OPERAND);
    double alpha_ = take_real(call, args[1], "alpha");
    Handle *src2_ = take_array(call, args[2], "src2", OPERAND);
    Handle *dst_ = take_array(call, args[3], "dst", OUTPUT);
    RUN(cudainvoke_scale_add(array_of(src1_), alpha_, array_of(src2_), array_of(dst_), stream_));
    give_array(call, dst_, args[3], "dst");
    return end(call);
}

FUNCTION(cudainvoke_multiply) {
    BEGIN(6, "multiply", "a=src1 b=src2 c=dst depth_type=dtype");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *a_ = take_array(call, args[0], "src1", OPERAND);
    Handle *b_ = take_array(call, args[1], "src2", OPERAND);
    double scale_ = take_real(call, args[3], "scale");
    GpucvDepthType depth_type_ = take_depth(call, args[4], "dtype");
    Handle *c_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_multiply(array_of(a_), array_of(b_), array_of(c_), scale_, depth_type_, stream_));
    give_array(call, c_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_divide) {
    BEGIN(6, "divide", "a=src1 b=src2 c=dst depth_type=dtype");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *a_ = take_array(call, args[0], "src1", OPERAND);
    Handle *b_ = take_array(call, args[1], "src2", OPERAND);
    double scale_ = take_real(call, args[3], "scale");
    GpucvDepthType depth_type_ = take_depth(call, args[4], "dtype");
    Handle *c_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_divide(array_of(a_), array_of(b_), array_of(c_), scale_, depth_type_, stream_));
    give_array(call, c_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_abs) {
    BEGIN(3, "abs", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", OPERAND);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_abs(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_sqr) {
    BEGIN(3, "sqr", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", OPERAND);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_sqr(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_sqrt) {
    BEGIN(3, "sqrt", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", OPERAND);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_sqrt(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_exp) {
    BEGIN(3, "exp", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", OPERAND);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_exp(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_log) {
    BEGIN(3, "log", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", OPERAND);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_log(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_pow) {
    BEGIN(4, "pow", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", OPERAND);
    double power_ = take_real(call, args[1], "power");
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_pow(array_of(src_), power_, array_of(dst_), stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_bitwise_and) {
    BEGIN(5, "bitwise_and", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src1_ = take_array(call, args[0], "src1", OPERAND);
    Handle *src2_ = take_array(call, args[1], "src2", OPERAND);
    Handle *mask_ = take_array(call, args[3], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_bitwise_and(array_of(src1_), array_of(src2_), array_of(dst_), array_of(mask_), stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_bitwise_or) {
    BEGIN(5, "bitwise_or", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src1_ = take_array(call, args[0], "src1", OPERAND);
    Handle *src2_ = take_array(call, args[1], "src2", OPERAND);
    Handle *mask_ = take_array(call, args[3], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_bitwise_or(array_of(src1_), array_of(src2_), array_of(dst_), array_of(mask_), stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_bitwise_xor) {
    BEGIN(5, "bitwise_xor", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src1_ = take_array(call, args[0], "src1", OPERAND);
    Handle *src2_ = take_array(call, args[1], "src2", OPERAND);
    Handle *mask_ = take_array(call, args[3], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_bitwise_xor(array_of(src1_), array_of(src2_), array_of(dst_), array_of(mask_), stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_bitwise_not) {
    BEGIN(4, "bitwise_not", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", OPERAND);
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_bitwise_not(array_of(src_), array_of(dst_), array_of(mask_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_l_shift) {
    BEGIN(4, "lshift", "a=src scalar=val c=dst");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *a_ = take_array(call, args[0], "src", OPERAND);
    GpucvScalar scalar_ = take_scalar(call, args[1], "val");
    Handle *c_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_l_shift(array_of(a_), &scalar_, array_of(c_), stream_));
    give_array(call, c_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_r_shift) {
    BEGIN(4, "rshift", "a=src scalar=val c=dst");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *a_ = take_array(call, args[0], "src", OPERAND);
    GpucvScalar scalar_ = take_scalar(call, args[1], "val");
    Handle *c_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_r_shift(array_of(a_), &scalar_, array_of(c_), stream_));
    give_array(call, c_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_compare) {
    BEGIN(5, "compare", "a=src1 b=src2 c=dst");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *a_ = take_array(call, args[0], "src1", OPERAND);
    Handle *b_ = take_array(call, args[1], "src2", OPERAND);
    GpucvCmpType cmpop_ = take_int(call, args[3], "cmpop");
    Handle *c_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_compare(array_of(a_), array_of(b_), array_of(c_), cmpop_, stream_));
    give_array(call, c_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_min) {
    BEGIN(4, "min", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src1_ = take_array(call, args[0], "src1", OPERAND);
    Handle *src2_ = take_array(call, args[1], "src2", OPERAND);
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_min(array_of(src1_), array_of(src2_), array_of(dst_), stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_max) {
    BEGIN(4, "max", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src1_ = take_array(call, args[0], "src1", OPERAND);
    Handle *src2_ = take_array(call, args[1], "src2", OPERAND);
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_max(array_of(src1_), array_of(src2_), array_of(dst_), stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_in_range) {
    BEGIN(5, "inRange", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src_ = take_array(call, args[0], "src", OPERAND);
    GpucvScalar lowerb_ = take_scalar(call, args[1], "lowerb");
    GpucvScalar upperb_ = take_scalar(call, args[2], "upperb");
    Handle *dst_ = take_array(call, args[3], "dst", OUTPUT);
    RUN(cudainvoke_in_range(array_of(src_), &lowerb_, &upperb_, array_of(dst_), stream_));
    give_array(call, dst_, args[3], "dst");
    return end(call);
}

FUNCTION(cudainvoke_magnitude) {
    BEGIN(4, "magnitude", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *x_ = take_array(call, args[0], "x", OPERAND);
    Handle *y_ = take_array(call, args[1], "y", OPERAND);
    Handle *magnitude_ = take_array(call, args[2], "magnitude", OUTPUT);
    RUN(cudainvoke_magnitude(array_of(x_), array_of(y_), array_of(magnitude_), stream_));
    give_array(call, magnitude_, args[2], "magnitude");
    return end(call);
}

FUNCTION(cudainvoke_magnitude_interleaved) {
    BEGIN(3, "magnitude", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *xy_ = take_array(call, args[0], "xy", OPERAND);
    Handle *magnitude_ = take_array(call, args[1], "magnitude", OUTPUT);
    RUN(cudainvoke_magnitude_interleaved(array_of(xy_), array_of(magnitude_), stream_));
    give_array(call, magnitude_, args[1], "magnitude");
    return end(call);
}

FUNCTION(cudainvoke_magnitude_sqr) {
    BEGIN(4, "magnitudeSqr", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *x_ = take_array(call, args[0], "x", OPERAND);
    Handle *y_ = take_array(call, args[1], "y", OPERAND);
    Handle *magnitude_ = take_array(call, args[2], "magnitude", OUTPUT);
    RUN(cudainvoke_magnitude_sqr(array_of(x_), array_of(y_), array_of(magnitude_), stream_));
    give_array(call, magnitude_, args[2], "magnitude");
    return end(call);
}

FUNCTION(cudainvoke_magnitude_sqr_interleaved) {
    BEGIN(3, "magnitudeSqr", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *xy_ = take_array(call, args[0], "xy", OPERAND);
    Handle *magnitude_ = take_array(call, args[1], "magnitude", OUTPUT);
    RUN(cudainvoke_magnitude_sqr_interleaved(array_of(xy_), array_of(magnitude_), stream_));
    give_array(call, magnitude_, args[1], "magnitude");
    return end(call);
}

FUNCTION(cudainvoke_phase) {
    BEGIN(5, "phase", "angle_in_degrees=angleInDegrees");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *x_ = take_array(call, args[0], "x", OPERAND);
    Handle *y_ = take_array(call, args[1], "y", OPERAND);
    GpucvBool angle_in_degrees_ = take_bool(call, args[3], "angleInDegrees");
    Handle *angle_ = take_array(call, args[2], "angle", OUTPUT);
    RUN(cudainvoke_phase(array_of(x_), array_of(y_), array_of(angle_), angle_in_degrees_, stream_));
    give_array(call, angle_, args[2], "angle");
    return end(call);
}

FUNCTION(cudainvoke_phase_interleaved) {
    BEGIN(4, "phase", "angle_in_degrees=angleInDegrees");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *xy_ = take_array(call, args[0], "xy", OPERAND);
    GpucvBool angle_in_degrees_ = take_bool(call, args[2], "angleInDegrees");
    Handle *angle_ = take_array(call, args[1], "angle", OUTPUT);
    RUN(cudainvoke_phase_interleaved(array_of(xy_), array_of(angle_), angle_in_degrees_, stream_));
    give_array(call, angle_, args[1], "angle");
    return end(call);
}

FUNCTION(cudainvoke_cart_to_polar) {
    BEGIN(6, "cartToPolar", "angle_in_degrees=angleInDegrees");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *x_ = take_array(call, args[0], "x", OPERAND);
    Handle *y_ = take_array(call, args[1], "y", OPERAND);
    GpucvBool angle_in_degrees_ = take_bool(call, args[4], "angleInDegrees");
    Handle *magnitude_ = take_array(call, args[2], "magnitude", OUTPUT);
    Handle *angle_ = take_array(call, args[3], "angle", OUTPUT);
    RUN(cudainvoke_cart_to_polar(array_of(x_), array_of(y_), array_of(magnitude_), array_of(angle_), angle_in_degrees_, stream_));
    give_array(call, magnitude_, args[2], "magnitude");
    give_array(call, angle_, args[3], "angle");
    return end(call);
}

FUNCTION(cudainvoke_cart_to_polar_from_interleaved) {
    BEGIN(5, "cartToPolar", "angle_in_degrees=angleInDegrees");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *xy_ = take_array(call, args[0], "xy", OPERAND);
    GpucvBool angle_in_degrees_ = take_bool(call, args[3], "angleInDegrees");
    Handle *magnitude_ = take_array(call, args[1], "magnitude", OUTPUT);
    Handle *angle_ = take_array(call, args[2], "angle", OUTPUT);
    RUN(cudainvoke_cart_to_polar_from_interleaved(array_of(xy_), array_of(magnitude_), array_of(angle_), angle_in_degrees_, stream_));
    give_array(call, magnitude_, args[1], "magnitude");
    give_array(call, angle_, args[2], "angle");
    return end(call);
}

FUNCTION(cudainvoke_cart_to_polar_interleaved) {
    BEGIN(4, "cartToPolar", "magnitude_angle=magnitudeAngle angle_in_degrees=angleInDegrees");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *xy_ = take_array(call, args[0], "xy", OPERAND);
    GpucvBool angle_in_degrees_ = take_bool(call, args[2], "angleInDegrees");
    Handle *magnitude_angle_ = take_array(call, args[1], "magnitudeAngle", OUTPUT);
    RUN(cudainvoke_cart_to_polar_interleaved(array_of(xy_), array_of(magnitude_angle_), angle_in_degrees_, stream_));
    give_array(call, magnitude_angle_, args[1], "magnitudeAngle");
    return end(call);
}

FUNCTION(cudainvoke_polar_to_cart) {
    BEGIN(6, "polarToCart", "angle_in_degrees=angleInDegrees");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *magnitude_ = take_array(call, args[0], "magnitude", NULLABLE | OPERAND);
    Handle *angle_ = take_array(call, args[1], "angle", OPERAND);
    GpucvBool angle_in_degrees_ = take_bool(call, args[4], "angleInDegrees");
    Handle *x_ = take_array(call, args[2], "x", OUTPUT);
    Handle *y_ = take_array(call, args[3], "y", OUTPUT);
    RUN(cudainvoke_polar_to_cart(array_of(magnitude_), array_of(angle_), array_of(x_), array_of(y_), angle_in_degrees_, stream_));
    give_array(call, x_, args[2], "x");
    give_array(call, y_, args[3], "y");
    return end(call);
}

FUNCTION(cudainvoke_polar_to_cart_to_interleaved) {
    BEGIN(5, "polarToCart", "angle_in_degrees=angleInDegrees");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *magnitude_ = take_array(call, args[0], "magnitude", NULLABLE | OPERAND);
    Handle *angle_ = take_array(call, args[1], "angle", OPERAND);
    GpucvBool angle_in_degrees_ = take_bool(call, args[3], "angleInDegrees");
    Handle *xy_ = take_array(call, args[2], "xy", OUTPUT);
    RUN(cudainvoke_polar_to_cart_to_interleaved(array_of(magnitude_), array_of(angle_), array_of(xy_), angle_in_degrees_, stream_));
    give_array(call, xy_, args[2], "xy");
    return end(call);
}

FUNCTION(cudainvoke_polar_to_cart_interleaved) {
    BEGIN(4, "polarToCart", "magnitude_angle=magnitudeAngle angle_in_degrees=angleInDegrees");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *magnitude_angle_ = take_array(call, args[0], "magnitudeAngle", OPERAND);
    GpucvBool angle_in_degrees_ = take_bool(call, args[2], "angleInDegrees");
    Handle *xy_ = take_array(call, args[1], "xy", OUTPUT);
    RUN(cudainvoke_polar_to_cart_interleaved(array_of(magnitude_angle_), array_of(xy_), angle_in_degrees_, stream_));
    give_array(call, xy_, args[1], "xy");
    return end(call);
}

FUNCTION(cudainvoke_threshold) {
    BEGIN(6, "threshold", "threshold=thresh max_value=maxval threshold_type=type");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *src_ = take_array(call, args[0], "src", OPERAND);
    double threshold_ = take_real(call, args[2], "thresh");
    double max_value_ = take_real(call, args[3], "maxval");
    GpucvThresholdType threshold_type_ = take_int(call, args[4], "type");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    double result_;
    RUN(cudainvoke_threshold(array_of(src_), array_of(dst_), threshold_, max_value_, threshold_type_, stream_, &result_));
    give(call, PyFloat_FromDouble(result_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(gpucv_gpu_mat_new) {
    BEGIN(6, "", "");
    int32_t rows_ = take_int(call, args[0], "rows");
    int32_t cols_ = take_int(call, args[1], "cols");
    GpucvDepthType depth_ = take_depth(call, args[2], "depth");
    int32_t channels_ = take_int(call, args[3], "channels");
    GpucvBool continuous_ = take_bool(call, args[4], "continuous");
    take_class(call, args[5]);
    GpucvArray* result_;
    RUN(gpucv_gpu_mat_new(rows_, cols_, depth_, channels_, continuous_, &result_));
    give(call, new_handle(args[5], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_gpu_mat_wrap) {
    BEGIN(8, "", "");
    int32_t rows_ = take_int(call, args[0], "rows");
    int32_t cols_ = take_int(call, args[1], "cols");
    GpucvDepthType depth_ = take_depth(call, args[2], "depth");
    int32_t channels_ = take_int(call, args[3], "channels");
    void* data_ = take_pointer(call, args[4], "data");
    size_t step_ = (size_t)take_integer(call, args[5], "step", 0, INT64_MAX);
    size_t offset_ = (size_t)take_integer(call, args[6], "offset", 0, INT64_MAX);
    take_class(call, args[7]);
    GpucvArray* result_;
    RUN(gpucv_gpu_mat_wrap(rows_, cols_, depth_, channels_, data_, step_, offset_, &result_));
    give(call, new_handle(args[7], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_mat_new) {
    BEGIN(6, "", "");
    int32_t rows_ = take_int(call, args[0], "rows");
    int32_t cols_ = take_int(call, args[1], "cols");
    GpucvDepthType depth_ = take_depth(call, args[2], "depth");
    int32_t channels_ = take_int(call, args[3], "channels");
    GpucvBool pinned_ = take_bool(call, args[4], "pinned");
    take_class(call, args[5]);
    GpucvArray* result_;
    RUN(gpucv_mat_new(rows_, cols_, depth_, channels_, pinned_, &result_));
    give(call, new_handle(args[5], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_mat_wrap) {
    BEGIN(7, "", "");
    int32_t rows_ = take_int(call, args[0], "rows");
    int32_t cols_ = take_int(call, args[1], "cols");
    GpucvDepthType depth_ = take_depth(call, args[2], "depth");
    int32_t channels_ = take_int(call, args[3], "channels");
    void* data_ = take_pointer(call, args[4], "data");
    size_t step_ = (size_t)take_integer(call, args[5], "step", 0, INT64_MAX);
    take_class(call, args[6]);
    GpucvArray* result_;
    RUN(gpucv_mat_wrap(rows_, cols_, depth_, channels_, data_, step_, &result_));
    give(call, new_handle(args[6], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_mat_wrap_pinned) {
    BEGIN(7, "", "");
    int32_t rows_ = take_int(call, args[0], "rows");
    int32_t cols_ = take_int(call, args[1], "cols");
    GpucvDepthType depth_ = take_depth(call, args[2], "depth");
    int32_t channels_ = take_int(call, args[3], "channels");
    void* data_ = take_pointer(call, args[4], "data");
    size_t step_ = (size_t)take_integer(call, args[5], "step", 0, INT64_MAX);
    take_class(call, args[6]);
    GpucvArray* result_;
    RUN(gpucv_mat_wrap_pinned(rows_, cols_, depth_, channels_, data_, step_, &result_));
    give(call, new_handle(args[6], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_scalar_array_new) {
    BEGIN(2, "", "");
    GpucvScalar value_ = take_scalar(call, args[0], "value");
    take_class(call, args[1]);
    GpucvArray* result_;
    RUN(gpucv_scalar_array_new(&value_, &result_));
    give(call, new_handle(args[1], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_number_array_new) {
    BEGIN(2, "", "");
    double value_ = take_real(call, args[0], "value");
    take_class(call, args[1]);
    GpucvArray* result_;
    RUN(gpucv_number_array_new(value_, &result_));
    give(call, new_handle(args[1], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_array_create) {
    BEGIN(6, "", "");
    int32_t rows_ = take_int(call, args[1], "rows");
    int32_t cols_ = take_int(call, args[2], "cols");
    GpucvDepthType depth_ = take_depth(call, args[3], "depth");
    int32_t channels_ = take_int(call, args[4], "channels");
    GpucvBool continuous_ = take_bool(call, args[5], "continuous");
    Handle *array_ = take_array(call, args[0], "array", OUTPUT);
    RUN(gpucv_array_create(array_of(array_), rows_, cols_, depth_, channels_, continuous_));
    give_array(call, array_, args[0], "array");
    return end(call);
}

FUNCTION(gpucv_array_info) {
    BEGIN(1, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    GpucvArrayInfo result_;
    RUN(gpucv_array_info(array_of(array_), &result_));
    give(call, object_of_ArrayInfo(&result_));
    return end(call);
}

FUNCTION(gpucv_array_extent) {
    BEGIN(1, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    size_t result_;
    RUN(gpucv_array_extent(array_of(array_), &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_array_data) {
    BEGIN(1, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    void* result_;
    RUN(gpucv_array_data(array_of(array_), &result_));
    give(call, PyLong_FromVoidPtr((void *)result_));
    return end(call);
}

FUNCTION(gpucv_array_address) {
    BEGIN(1, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    void* result_;
    RUN(gpucv_array_address(array_of(array_), &result_));
    give(call, PyLong_FromVoidPtr((void *)result_));
    return end(call);
}

FUNCTION(gpucv_array_view) {
    BEGIN(8, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    int32_t rows_ = take_int(call, args[1], "rows");
    int32_t cols_ = take_int(call, args[2], "cols");
    GpucvDepthType depth_ = take_depth(call, args[3], "depth");
    int32_t channels_ = take_int(call, args[4], "channels");
    size_t step_ = (size_t)take_integer(call, args[5], "step", 0, INT64_MAX);
    size_t offset_ = (size_t)take_integer(call, args[6], "offset", 0, INT64_MAX);
    take_class(call, args[7]);
    GpucvArray* result_;
    RUN(gpucv_array_view(array_of(array_), rows_, cols_, depth_, channels_, step_, offset_, &result_));
    give(call, new_handle(args[7], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_array_region) {
    BEGIN(3, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    GpucvRect rect_ = take_Rect(call, args[1], "rect");
    take_class(call, args[2]);
    GpucvArray* result_;
    RUN(gpucv_array_region(array_of(array_), &rect_, &result_));
    give(call, new_handle(args[2], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_array_reshape) {
    BEGIN(4, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    int32_t channels_ = take_int(call, args[1], "channels");
    int32_t rows_ = take_int(call, args[2], "rows");
    take_class(call, args[3]);
    GpucvArray* result_;
    RUN(gpucv_array_reshape(array_of(array_), channels_, rows_, &result_));
    give(call, new_handle(args[3], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_array_clone) {
    BEGIN(3, "", "");
    GpucvStream* stream_ = take_stream(call, args[1]);
    Handle *array_ = take_array(call, args[0], "array", 0);
    take_class(call, args[2]);
    GpucvArray* result_;
    RUN(gpucv_array_clone(array_of(array_), stream_, &result_));
    give(call, new_handle(args[2], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_array_copy_to) {
    BEGIN(4, "", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(gpucv_array_copy_to(array_of(src_), array_of(dst_), array_of(mask_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(gpucv_array_set_to) {
    BEGIN(4, "", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    GpucvScalar value_ = take_scalar(call, args[1], "value");
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    Handle *array_ = take_array(call, args[0], "array", OUTPUT);
    RUN(gpucv_array_set_to(array_of(array_), &value_, array_of(mask_), stream_));
    give_array(call, array_, args[0], "array");
    return end(call);
}

FUNCTION(gpucv_array_convert_to) {
    BEGIN(6, "", "");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvDepthType depth_ = take_depth(call, args[2], "depth");
    double scale_ = take_real(call, args[3], "scale");
    double shift_ = take_real(call, args[4], "shift");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(gpucv_array_convert_to(array_of(src_), array_of(dst_), depth_, scale_, shift_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_convert_fp16) {
    BEGIN(3, "convertFp16", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_convert_fp16(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(gpucv_array_read) {
    BEGIN(2, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    size_t bytes_len = (uint32_t)take_integer(call, args[1], "bytes", 0, UINT32_MAX);
    uint8_t *bytes_ = take_room(call, bytes_len, sizeof *bytes_);
    RUN(gpucv_array_read(array_of(array_), bytes_, bytes_len));
    give(call, PyBytes_FromStringAndSize((char *)bytes_, (Py_ssize_t)bytes_len));
    return end(call);
}

FUNCTION(gpucv_array_write) {
    BEGIN(2, "", "");
    size_t bytes_len = 0;
    const uint8_t *bytes_ = take_bytes(call, args[1], "bytes", &bytes_len);
    Handle *array_ = take_array(call, args[0], "array", OUTPUT);
    RUN(gpucv_array_write(array_of(array_), bytes_, bytes_len));
    give_array(call, array_, args[0], "array");
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_apply) {
    BEGIN(5, "apply", "learning_rate=learningRate");
    GpucvStream* stream_ = take_stream(call, args[4]);
    GpucvCudaBackgroundSubtractor* subtractor_ = take_handle(call, args[0], "subtractor", &KIND_CudaBackgroundSubtractor);
    Handle *image_ = take_array(call, args[1], "image", 0);
    double learning_rate_ = take_real(call, args[3], "learningRate");
    Handle *fgmask_ = take_array(call, args[2], "fgmask", OUTPUT);
    RUN(gpucv_cuda_background_subtractor_apply(subtractor_, array_of(image_), array_of(fgmask_), learning_rate_, stream_));
    give_array(call, fgmask_, args[2], "fgmask");
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_apply_with_mask) {
    BEGIN(6, "apply", "known_foreground_mask=knownForegroundMask learning_rate=learningRate");
    GpucvStream* stream_ = take_stream(call, args[5]);
    GpucvCudaBackgroundSubtractor* subtractor_ = take_handle(call, args[0], "subtractor", &KIND_CudaBackgroundSubtractor);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *known_foreground_mask_ = take_array(call, args[2], "knownForegroundMask", 0);
    double learning_rate_ = take_real(call, args[4], "learningRate");
    Handle *fgmask_ = take_array(call, args[3], "fgmask", OUTPUT);
    RUN(gpucv_cuda_background_subtractor_apply_with_mask(subtractor_, array_of(image_), array_of(known_foreground_mask_), array_of(fgmask_), learning_rate_, stream_));
    give_array(call, fgmask_, args[3], "fgmask");
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_get_background_image) {
    BEGIN(3, "getBackgroundImage", "background_image=backgroundImage");
    GpucvStream* stream_ = take_stream(call, args[2]);
    const GpucvCudaBackgroundSubtractor* subtractor_ = take_handle(call, args[0], "subtractor", &KIND_CudaBackgroundSubtractor);
    Handle *background_image_ = take_array(call, args[1], "backgroundImage", OUTPUT);
    RUN(gpucv_cuda_background_subtractor_get_background_image(subtractor_, array_of(background_image_), stream_));
    give_array(call, background_image_, args[1], "backgroundImage");
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_new) {
    BEGIN(4, "createBackgroundSubtractorMOG2", "var_threshold=varThreshold detect_shadows=detectShadows");
    int32_t history_ = take_int(call, args[0], "history");
    double var_threshold_ = take_real(call, args[1], "varThreshold");
    GpucvBool detect_shadows_ = take_bool(call, args[2], "detectShadows");
    take_class(call, args[3]);
    GpucvCudaBackgroundSubtractor* result_;
    RUN(gpucv_cuda_background_subtractor_mog2_new(history_, var_threshold_, detect_shadows_, &result_));
    give(call, new_handle(args[3], &KIND_CudaBackgroundSubtractor, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_history) {
    BEGIN(1, "getHistory", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_history(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_history) {
    BEGIN(2, "setHistory", "");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t history_ = take_int(call, args[1], "history");
    RUN(gpucv_cuda_background_subtractor_mog2_set_history(algorithm_, history_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_var_threshold) {
    BEGIN(1, "getVarThreshold", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_var_threshold(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_var_threshold) {
    BEGIN(2, "setVarThreshold", "var_threshold=varThreshold");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double var_threshold_ = take_real(call, args[1], "varThreshold");
    RUN(gpucv_cuda_background_subtractor_mog2_set_var_threshold(algorithm_, var_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_detect_shadows) {
    BEGIN(1, "getDetectShadows", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    GpucvBool result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_detect_shadows(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_detect_shadows) {
    BEGIN(2, "setDetectShadows", "detect_shadows=detectShadows");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    GpucvBool detect_shadows_ = take_bool(call, args[1], "detectShadows");
    RUN(gpucv_cuda_background_subtractor_mog2_set_detect_shadows(algorithm_, detect_shadows_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_n_mixtures) {
    BEGIN(1, "getNMixtures", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_n_mixtures(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_n_mixtures) {
    BEGIN(2, "setNMixtures", "n_mixtures=nMixtures");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t n_mixtures_ = take_int(call, args[1], "nMixtures");
    RUN(gpucv_cuda_background_subtractor_mog2_set_n_mixtures(algorithm_, n_mixtures_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_background_ratio) {
    BEGIN(1, "getBackgroundRatio", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_background_ratio(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_background_ratio) {
    BEGIN(2, "setBackgroundRatio", "background_ratio=backgroundRatio");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double background_ratio_ = take_real(call, args[1], "backgroundRatio");
    RUN(gpucv_cuda_background_subtractor_mog2_set_background_ratio(algorithm_, background_ratio_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_var_threshold_gen) {
    BEGIN(1, "getVarThresholdGen", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_var_threshold_gen(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_var_threshold_gen) {
    BEGIN(2, "setVarThresholdGen", "var_threshold_gen=varThresholdGen");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double var_threshold_gen_ = take_real(call, args[1], "varThresholdGen");
    RUN(gpucv_cuda_background_subtractor_mog2_set_var_threshold_gen(algorithm_, var_threshold_gen_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_var_init) {
    BEGIN(1, "getVarInit", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_var_init(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_var_init) {
    BEGIN(2, "setVarInit", "var_init=varInit");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double var_init_ = take_real(call, args[1], "varInit");
    RUN(gpucv_cuda_background_subtractor_mog2_set_var_init(algorithm_, var_init_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_var_min) {
    BEGIN(1, "getVarMin", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_var_min(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_var_min) {
    BEGIN(2, "setVarMin", "var_min=varMin");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double var_min_ = take_real(call, args[1], "varMin");
    RUN(gpucv_cuda_background_subtractor_mog2_set_var_min(algorithm_, var_min_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_var_max) {
    BEGIN(1, "getVarMax", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_var_max(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_var_max) {
    BEGIN(2, "setVarMax", "var_max=varMax");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double var_max_ = take_real(call, args[1], "varMax");
    RUN(gpucv_cuda_background_subtractor_mog2_set_var_max(algorithm_, var_max_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_complexity_reduction_threshold) {
    BEGIN(1, "getComplexityReductionThreshold", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_complexity_reduction_threshold(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_complexity_reduction_threshold) {
    BEGIN(2, "setComplexityReductionThreshold", "complexity_reduction_threshold=complexityReductionThreshold");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double complexity_reduction_threshold_ = take_real(call, args[1], "complexityReductionThreshold");
    RUN(gpucv_cuda_background_subtractor_mog2_set_complexity_reduction_threshold(algorithm_, complexity_reduction_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_shadow_value) {
    BEGIN(1, "getShadowValue", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_shadow_value(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_shadow_value) {
    BEGIN(2, "setShadowValue", "shadow_value=shadowValue");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t shadow_value_ = take_int(call, args[1], "shadowValue");
    RUN(gpucv_cuda_background_subtractor_mog2_set_shadow_value(algorithm_, shadow_value_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_get_shadow_threshold) {
    BEGIN(1, "getShadowThreshold", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_mog2_get_shadow_threshold(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog2_set_shadow_threshold) {
    BEGIN(2, "setShadowThreshold", "shadow_threshold=shadowThreshold");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double shadow_threshold_ = take_real(call, args[1], "shadowThreshold");
    RUN(gpucv_cuda_background_subtractor_mog2_set_shadow_threshold(algorithm_, shadow_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog_new) {
    BEGIN(5, "createBackgroundSubtractorMOG", "n_mixtures=nmixtures background_ratio=backgroundRatio noise_sigma=noiseSigma");
    int32_t history_ = take_int(call, args[0], "history");
    int32_t n_mixtures_ = take_int(call, args[1], "nmixtures");
    double background_ratio_ = take_real(call, args[2], "backgroundRatio");
    double noise_sigma_ = take_real(call, args[3], "noiseSigma");
    take_class(call, args[4]);
    GpucvCudaBackgroundSubtractor* result_;
    RUN(gpucv_cuda_background_subtractor_mog_new(history_, n_mixtures_, background_ratio_, noise_sigma_, &result_));
    give(call, new_handle(args[4], &KIND_CudaBackgroundSubtractor, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog_get_history) {
    BEGIN(1, "getHistory", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t result_;
    RUN(gpucv_cuda_background_subtractor_mog_get_history(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog_set_history) {
    BEGIN(2, "setHistory", "");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t history_ = take_int(call, args[1], "history");
    RUN(gpucv_cuda_background_subtractor_mog_set_history(algorithm_, history_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog_get_n_mixtures) {
    BEGIN(1, "getNMixtures", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t result_;
    RUN(gpucv_cuda_background_subtractor_mog_get_n_mixtures(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog_set_n_mixtures) {
    BEGIN(2, "setNMixtures", "n_mixtures=nMixtures");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t n_mixtures_ = take_int(call, args[1], "nMixtures");
    RUN(gpucv_cuda_background_subtractor_mog_set_n_mixtures(algorithm_, n_mixtures_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog_get_background_ratio) {
    BEGIN(1, "getBackgroundRatio", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_mog_get_background_ratio(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog_set_background_ratio) {
    BEGIN(2, "setBackgroundRatio", "background_ratio=backgroundRatio");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double background_ratio_ = take_real(call, args[1], "backgroundRatio");
    RUN(gpucv_cuda_background_subtractor_mog_set_background_ratio(algorithm_, background_ratio_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog_get_noise_sigma) {
    BEGIN(1, "getNoiseSigma", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_mog_get_noise_sigma(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_mog_set_noise_sigma) {
    BEGIN(2, "setNoiseSigma", "noise_sigma=noiseSigma");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double noise_sigma_ = take_real(call, args[1], "noiseSigma");
    RUN(gpucv_cuda_background_subtractor_mog_set_noise_sigma(algorithm_, noise_sigma_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_new) {
    BEGIN(3, "createBackgroundSubtractorGMG", "initialization_frames=initializationFrames decision_threshold=decisionThreshold");
    int32_t initialization_frames_ = take_int(call, args[0], "initializationFrames");
    double decision_threshold_ = take_real(call, args[1], "decisionThreshold");
    take_class(call, args[2]);
    GpucvCudaBackgroundSubtractor* result_;
    RUN(gpucv_cuda_background_subtractor_gmg_new(initialization_frames_, decision_threshold_, &result_));
    give(call, new_handle(args[2], &KIND_CudaBackgroundSubtractor, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_get_initialization_frames) {
    BEGIN(1, "getNumFrames", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t result_;
    RUN(gpucv_cuda_background_subtractor_gmg_get_initialization_frames(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_set_initialization_frames) {
    BEGIN(2, "setNumFrames", "initialization_frames=initializationFrames");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t initialization_frames_ = take_int(call, args[1], "initializationFrames");
    RUN(gpucv_cuda_background_subtractor_gmg_set_initialization_frames(algorithm_, initialization_frames_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_get_decision_threshold) {
    BEGIN(1, "getDecisionThreshold", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_gmg_get_decision_threshold(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_set_decision_threshold) {
    BEGIN(2, "setDecisionThreshold", "decision_threshold=decisionThreshold");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double decision_threshold_ = take_real(call, args[1], "decisionThreshold");
    RUN(gpucv_cuda_background_subtractor_gmg_set_decision_threshold(algorithm_, decision_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_get_max_features) {
    BEGIN(1, "getMaxFeatures", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t result_;
    RUN(gpucv_cuda_background_subtractor_gmg_get_max_features(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_set_max_features) {
    BEGIN(2, "setMaxFeatures", "max_features=maxFeatures");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t max_features_ = take_int(call, args[1], "maxFeatures");
    RUN(gpucv_cuda_background_subtractor_gmg_set_max_features(algorithm_, max_features_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_get_default_learning_rate) {
    BEGIN(1, "getDefaultLearningRate", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_gmg_get_default_learning_rate(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_set_default_learning_rate) {
    BEGIN(2, "setDefaultLearningRate", "default_learning_rate=defaultLearningRate");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double default_learning_rate_ = take_real(call, args[1], "defaultLearningRate");
    RUN(gpucv_cuda_background_subtractor_gmg_set_default_learning_rate(algorithm_, default_learning_rate_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_get_quantization_levels) {
    BEGIN(1, "getQuantizationLevels", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t result_;
    RUN(gpucv_cuda_background_subtractor_gmg_get_quantization_levels(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_set_quantization_levels) {
    BEGIN(2, "setQuantizationLevels", "quantization_levels=quantizationLevels");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t quantization_levels_ = take_int(call, args[1], "quantizationLevels");
    RUN(gpucv_cuda_background_subtractor_gmg_set_quantization_levels(algorithm_, quantization_levels_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_get_background_prior) {
    BEGIN(1, "getBackgroundPrior", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_gmg_get_background_prior(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_set_background_prior) {
    BEGIN(2, "setBackgroundPrior", "background_prior=backgroundPrior");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double background_prior_ = take_real(call, args[1], "backgroundPrior");
    RUN(gpucv_cuda_background_subtractor_gmg_set_background_prior(algorithm_, background_prior_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_get_smoothing_radius) {
    BEGIN(1, "getSmoothingRadius", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t result_;
    RUN(gpucv_cuda_background_subtractor_gmg_get_smoothing_radius(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_set_smoothing_radius) {
    BEGIN(2, "setSmoothingRadius", "smoothing_radius=smoothingRadius");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    int32_t smoothing_radius_ = take_int(call, args[1], "smoothingRadius");
    RUN(gpucv_cuda_background_subtractor_gmg_set_smoothing_radius(algorithm_, smoothing_radius_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_get_update_background_model) {
    BEGIN(1, "getUpdateBackgroundModel", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    GpucvBool result_;
    RUN(gpucv_cuda_background_subtractor_gmg_get_update_background_model(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_set_update_background_model) {
    BEGIN(2, "setUpdateBackgroundModel", "update_background_model=updateBackgroundModel");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    GpucvBool update_background_model_ = take_bool(call, args[1], "updateBackgroundModel");
    RUN(gpucv_cuda_background_subtractor_gmg_set_update_background_model(algorithm_, update_background_model_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_get_min_val) {
    BEGIN(1, "getMinVal", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_gmg_get_min_val(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_set_min_val) {
    BEGIN(2, "setMinVal", "min_val=minVal");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double min_val_ = take_real(call, args[1], "minVal");
    RUN(gpucv_cuda_background_subtractor_gmg_set_min_val(algorithm_, min_val_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_get_max_val) {
    BEGIN(1, "getMaxVal", "");
    const GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double result_;
    RUN(gpucv_cuda_background_subtractor_gmg_get_max_val(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_background_subtractor_gmg_set_max_val) {
    BEGIN(2, "setMaxVal", "max_val=maxVal");
    GpucvCudaBackgroundSubtractor* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaBackgroundSubtractor);
    double max_val_ = take_real(call, args[1], "maxVal");
    RUN(gpucv_cuda_background_subtractor_gmg_set_max_val(algorithm_, max_val_));
    return end(call);
}

FUNCTION(cudainvoke_cvt_color) {
    BEGIN(5, "cvtColor", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvColorConversion code_ = take_int(call, args[2], "code");
    int32_t dcn_ = take_int(call, args[3], "dcn");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_cvt_color(array_of(src_), array_of(dst_), code_, dcn_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_demosaicing) {
    BEGIN(5, "demosaicing", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvDemosaicTypes code_ = take_int(call, args[2], "code");
    int32_t dcn_ = take_int(call, args[3], "dcn");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_demosaicing(array_of(src_), array_of(dst_), code_, dcn_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_gamma_correction) {
    BEGIN(4, "gammaCorrection", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvBool forward_ = take_bool(call, args[2], "forward");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_gamma_correction(array_of(src_), array_of(dst_), forward_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_alpha_comp) {
    BEGIN(5, "alphaComp", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *img1_ = take_array(call, args[0], "img1", 0);
    Handle *img2_ = take_array(call, args[1], "img2", 0);
    GpucvAlphaCompTypes alpha_op_ = take_int(call, args[3], "alpha_op");
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_alpha_comp(array_of(img1_), array_of(img2_), array_of(dst_), alpha_op_, stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_blend_linear) {
    BEGIN(6, "blendLinear", "");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *img1_ = take_array(call, args[0], "img1", 0);
    Handle *img2_ = take_array(call, args[1], "img2", 0);
    Handle *weights1_ = take_array(call, args[2], "weights1", 0);
    Handle *weights2_ = take_array(call, args[3], "weights2", 0);
    Handle *result_ = take_array(call, args[4], "result", OUTPUT);
    RUN(cudainvoke_blend_linear(array_of(img1_), array_of(img2_), array_of(weights1_), array_of(weights2_), array_of(result_), stream_));
    give_array(call, result_, args[4], "result");
    return end(call);
}

FUNCTION(cudainvoke_draw_color_disp) {
    BEGIN(4, "drawColorDisp", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_disp_ = take_array(call, args[0], "src_disp", 0);
    int32_t ndisp_ = take_int(call, args[2], "ndisp");
    Handle *dst_disp_ = take_array(call, args[1], "dst_disp", OUTPUT);
    RUN(cudainvoke_draw_color_disp(array_of(src_disp_), array_of(dst_disp_), ndisp_, stream_));
    give_array(call, dst_disp_, args[1], "dst_disp");
    return end(call);
}

FUNCTION(cudainvoke_non_local_means) {
    BEGIN(7, "nonLocalMeans", "border_mode=borderMode");
    GpucvStream* stream_ = take_stream(call, args[6]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    float h_ = (float)take_real(call, args[2], "h");
    int32_t search_window_ = take_int(call, args[3], "search_window");
    int32_t block_size_ = take_int(call, args[4], "block_size");
    GpucvBorderType border_mode_ = take_int(call, args[5], "borderMode");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_non_local_means(array_of(src_), array_of(dst_), h_, search_window_, block_size_, border_mode_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_fast_nl_means_denoising) {
    BEGIN(6, "fastNlMeansDenoising", "");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    float h_ = (float)take_real(call, args[2], "h");
    int32_t search_window_ = take_int(call, args[3], "search_window");
    int32_t block_size_ = take_int(call, args[4], "block_size");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_fast_nl_means_denoising(array_of(src_), array_of(dst_), h_, search_window_, block_size_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_fast_nl_means_denoising_colored) {
    BEGIN(7, "fastNlMeansDenoisingColored", "");
    GpucvStream* stream_ = take_stream(call, args[6]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    float h_luminance_ = (float)take_real(call, args[2], "h_luminance");
    float photo_render_ = (float)take_real(call, args[3], "photo_render");
    int32_t search_window_ = take_int(call, args[4], "search_window");
    int32_t block_size_ = take_int(call, args[5], "block_size");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_fast_nl_means_denoising_colored(array_of(src_), array_of(dst_), h_luminance_, photo_render_, search_window_, block_size_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(gpucv_cuda_bf_matcher_new) {
    BEGIN(2, "createBFMatcher", "distance_type=normType");
    GpucvDistanceType distance_type_ = take_int(call, args[0], "normType");
    take_class(call, args[1]);
    GpucvDescriptorMatcher* result_;
    RUN(gpucv_cuda_bf_matcher_new(distance_type_, &result_));
    give(call, new_handle(args[1], &KIND_DescriptorMatcher, result_));
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_add) {
    BEGIN(2, "add", "");
    GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Arrays descriptors_ = take_arrays(call, args[1], "descriptors", 0);
    RUN(gpucv_descriptor_matcher_add(matcher_, (const GpucvArray* const *)descriptors_.handles, descriptors_.count));
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_clear) {
    BEGIN(1, "clear", "");
    GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    RUN(gpucv_descriptor_matcher_clear(matcher_));
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_train) {
    BEGIN(1, "train", "");
    GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    RUN(gpucv_descriptor_matcher_train(matcher_));
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_empty) {
    BEGIN(1, "empty", "");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    GpucvBool result_;
    RUN(gpucv_descriptor_matcher_empty(matcher_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_is_mask_supported) {
    BEGIN(1, "isMaskSupported", "");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    GpucvBool result_;
    RUN(gpucv_descriptor_matcher_is_mask_supported(matcher_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_train_image_count) {
    BEGIN(1, "trainImageCount", "");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    int32_t result_;
    RUN(gpucv_descriptor_matcher_train_image_count(matcher_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_get_train_image) {
    BEGIN(3, "getTrainImage", "");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    int32_t index_ = take_int(call, args[1], "index");
    take_class(call, args[2]);
    GpucvArray* result_;
    RUN(gpucv_descriptor_matcher_get_train_image(matcher_, index_, &result_));
    give(call, new_handle(args[2], &KIND_Array, result_));
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_match) {
    BEGIN(5, "match", "query_descriptors=queryDescriptors train_descriptors=trainDescriptors");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    Handle *train_descriptors_ = take_array(call, args[2], "trainDescriptors", 0);
    Handle *mask_ = take_array(call, args[4], "mask", NULLABLE);
    Handle *matches_ = take_array(call, args[3], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_match(matcher_, array_of(query_descriptors_), array_of(train_descriptors_), array_of(matches_), array_of(mask_)));
    give_array(call, matches_, args[3], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_match_collection) {
    BEGIN(4, "match", "query_descriptors=queryDescriptors");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    Arrays masks_ = take_arrays(call, args[3], "masks", NULLABLE);
    Handle *matches_ = take_array(call, args[2], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_match_collection(matcher_, array_of(query_descriptors_), array_of(matches_), (const GpucvArray* const *)masks_.handles, masks_.count));
    give_array(call, matches_, args[2], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_match_async) {
    BEGIN(6, "matchAsync", "query_descriptors=queryDescriptors train_descriptors=trainDescriptors");
    GpucvStream* stream_ = take_stream(call, args[5]);
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    Handle *train_descriptors_ = take_array(call, args[2], "trainDescriptors", 0);
    Handle *mask_ = take_array(call, args[4], "mask", NULLABLE);
    Handle *matches_ = take_array(call, args[3], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_match_async(matcher_, array_of(query_descriptors_), array_of(train_descriptors_), array_of(matches_), array_of(mask_), stream_));
    give_array(call, matches_, args[3], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_match_async_collection) {
    BEGIN(5, "matchAsync", "query_descriptors=queryDescriptors");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    Arrays masks_ = take_arrays(call, args[3], "masks", NULLABLE);
    Handle *matches_ = take_array(call, args[2], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_match_async_collection(matcher_, array_of(query_descriptors_), array_of(matches_), (const GpucvArray* const *)masks_.handles, masks_.count, stream_));
    give_array(call, matches_, args[2], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_match_convert) {
    BEGIN(3, "matchConvert", "");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *gpu_matches_ = take_array(call, args[1], "gpu_matches", 0);
    Handle *matches_ = take_array(call, args[2], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_match_convert(matcher_, array_of(gpu_matches_), array_of(matches_)));
    give_array(call, matches_, args[2], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_knn_match) {
    BEGIN(7, "knnMatch", "query_descriptors=queryDescriptors train_descriptors=trainDescriptors compact_result=compactResult");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    Handle *train_descriptors_ = take_array(call, args[2], "trainDescriptors", 0);
    int32_t k_ = take_int(call, args[4], "k");
    Handle *mask_ = take_array(call, args[5], "mask", NULLABLE);
    GpucvBool compact_result_ = take_bool(call, args[6], "compactResult");
    Handle *matches_ = take_array(call, args[3], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_knn_match(matcher_, array_of(query_descriptors_), array_of(train_descriptors_), array_of(matches_), k_, array_of(mask_), compact_result_));
    give_array(call, matches_, args[3], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_knn_match_collection) {
    BEGIN(6, "knnMatch", "query_descriptors=queryDescriptors compact_result=compactResult");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    int32_t k_ = take_int(call, args[3], "k");
    Arrays masks_ = take_arrays(call, args[4], "masks", NULLABLE);
    GpucvBool compact_result_ = take_bool(call, args[5], "compactResult");
    Handle *matches_ = take_array(call, args[2], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_knn_match_collection(matcher_, array_of(query_descriptors_), array_of(matches_), k_, (const GpucvArray* const *)masks_.handles, masks_.count, compact_result_));
    give_array(call, matches_, args[2], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_knn_match_async) {
    BEGIN(7, "knnMatchAsync", "query_descriptors=queryDescriptors train_descriptors=trainDescriptors");
    GpucvStream* stream_ = take_stream(call, args[6]);
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    Handle *train_descriptors_ = take_array(call, args[2], "trainDescriptors", 0);
    int32_t k_ = take_int(call, args[4], "k");
    Handle *mask_ = take_array(call, args[5], "mask", NULLABLE);
    Handle *matches_ = take_array(call, args[3], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_knn_match_async(matcher_, array_of(query_descriptors_), array_of(train_descriptors_), array_of(matches_), k_, array_of(mask_), stream_));
    give_array(call, matches_, args[3], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_knn_match_async_collection) {
    BEGIN(6, "knnMatchAsync", "query_descriptors=queryDescriptors");
    GpucvStream* stream_ = take_stream(call, args[5]);
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    int32_t k_ = take_int(call, args[3], "k");
    Arrays masks_ = take_arrays(call, args[4], "masks", NULLABLE);
    Handle *matches_ = take_array(call, args[2], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_knn_match_async_collection(matcher_, array_of(query_descriptors_), array_of(matches_), k_, (const GpucvArray* const *)masks_.handles, masks_.count, stream_));
    give_array(call, matches_, args[2], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_knn_match_convert) {
    BEGIN(4, "knnMatchConvert", "compact_result=compactResult");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *gpu_matches_ = take_array(call, args[1], "gpu_matches", 0);
    GpucvBool compact_result_ = take_bool(call, args[3], "compactResult");
    Handle *matches_ = take_array(call, args[2], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_knn_match_convert(matcher_, array_of(gpu_matches_), array_of(matches_), compact_result_));
    give_array(call, matches_, args[2], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_radius_match) {
    BEGIN(7, "radiusMatch", "query_descriptors=queryDescriptors train_descriptors=trainDescriptors max_distance=maxDistance compact_result=compactResult");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    Handle *train_descriptors_ = take_array(call, args[2], "trainDescriptors", 0);
    float max_distance_ = (float)take_real(call, args[4], "maxDistance");
    Handle *mask_ = take_array(call, args[5], "mask", NULLABLE);
    GpucvBool compact_result_ = take_bool(call, args[6], "compactResult");
    Handle *matches_ = take_array(call, args[3], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_radius_match(matcher_, array_of(query_descriptors_), array_of(train_descriptors_), array_of(matches_), max_distance_, array_of(mask_), compact_result_));
    give_array(call, matches_, args[3], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_radius_match_collection) {
    BEGIN(6, "radiusMatch", "query_descriptors=queryDescriptors max_distance=maxDistance compact_result=compactResult");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    float max_distance_ = (float)take_real(call, args[3], "maxDistance");
    Arrays masks_ = take_arrays(call, args[4], "masks", NULLABLE);
    GpucvBool compact_result_ = take_bool(call, args[5], "compactResult");
    Handle *matches_ = take_array(call, args[2], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_radius_match_collection(matcher_, array_of(query_descriptors_), array_of(matches_), max_distance_, (const GpucvArray* const *)masks_.handles, masks_.count, compact_result_));
    give_array(call, matches_, args[2], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_radius_match_async) {
    BEGIN(7, "radiusMatchAsync", "query_descriptors=queryDescriptors train_descriptors=trainDescriptors max_distance=maxDistance");
    GpucvStream* stream_ = take_stream(call, args[6]);
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    Handle *train_descriptors_ = take_array(call, args[2], "trainDescriptors", 0);
    float max_distance_ = (float)take_real(call, args[4], "maxDistance");
    Handle *mask_ = take_array(call, args[5], "mask", NULLABLE);
    Handle *matches_ = take_array(call, args[3], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_radius_match_async(matcher_, array_of(query_descriptors_), array_of(train_descriptors_), array_of(matches_), max_distance_, array_of(mask_), stream_));
    give_array(call, matches_, args[3], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_radius_match_async_collection) {
    BEGIN(6, "radiusMatchAsync", "query_descriptors=queryDescriptors max_distance=maxDistance");
    GpucvStream* stream_ = take_stream(call, args[5]);
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *query_descriptors_ = take_array(call, args[1], "queryDescriptors", 0);
    float max_distance_ = (float)take_real(call, args[3], "maxDistance");
    Arrays masks_ = take_arrays(call, args[4], "masks", NULLABLE);
    Handle *matches_ = take_array(call, args[2], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_radius_match_async_collection(matcher_, array_of(query_descriptors_), array_of(matches_), max_distance_, (const GpucvArray* const *)masks_.handles, masks_.count, stream_));
    give_array(call, matches_, args[2], "matches");
    return end(call);
}

FUNCTION(gpucv_descriptor_matcher_radius_match_convert) {
    BEGIN(4, "radiusMatchConvert", "compact_result=compactResult");
    const GpucvDescriptorMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_DescriptorMatcher);
    Handle *gpu_matches_ = take_array(call, args[1], "gpu_matches", 0);
    GpucvBool compact_result_ = take_bool(call, args[3], "compactResult");
    Handle *matches_ = take_array(call, args[2], "matches", OUTPUT);
    RUN(gpucv_descriptor_matcher_radius_match_convert(matcher_, array_of(gpu_matches_), array_of(matches_), compact_result_));
    give_array(call, matches_, args[2], "matches");
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_new) {
    BEGIN(2, "create", "file_name=filename");
    const char* file_name_ = take_text(call, args[0], "filename");
    take_class(call, args[1]);
    GpucvCudaCascadeClassifier* result_;
    RUN(gpucv_cuda_cascade_classifier_new(file_name_, &result_));
    give(call, new_handle(args[1], &KIND_CudaCascadeClassifier, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_new_from_xml) {
    BEGIN(2, "createFromXml", "");
    const char* xml_ = take_text(call, args[0], "xml");
    take_class(call, args[1]);
    GpucvCudaCascadeClassifier* result_;
    RUN(gpucv_cuda_cascade_classifier_new_from_xml(xml_, &result_));
    give(call, new_handle(args[1], &KIND_CudaCascadeClassifier, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_get_scale_factor) {
    BEGIN(1, "getScaleFactor", "");
    const GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    double result_;
    RUN(gpucv_cuda_cascade_classifier_get_scale_factor(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_set_scale_factor) {
    BEGIN(2, "setScaleFactor", "scale_factor=scaleFactor");
    GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    double scale_factor_ = take_real(call, args[1], "scaleFactor");
    RUN(gpucv_cuda_cascade_classifier_set_scale_factor(algorithm_, scale_factor_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_get_min_neighbors) {
    BEGIN(1, "getMinNeighbors", "");
    const GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    int32_t result_;
    RUN(gpucv_cuda_cascade_classifier_get_min_neighbors(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_set_min_neighbors) {
    BEGIN(2, "setMinNeighbors", "min_neighbors=minNeighbors");
    GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    int32_t min_neighbors_ = take_int(call, args[1], "minNeighbors");
    RUN(gpucv_cuda_cascade_classifier_set_min_neighbors(algorithm_, min_neighbors_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_get_max_num_objects) {
    BEGIN(1, "getMaxNumObjects", "");
    const GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    int32_t result_;
    RUN(gpucv_cuda_cascade_classifier_get_max_num_objects(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_set_max_num_objects) {
    BEGIN(2, "setMaxNumObjects", "max_num_objects=maxNumObjects");
    GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    int32_t max_num_objects_ = take_int(call, args[1], "maxNumObjects");
    RUN(gpucv_cuda_cascade_classifier_set_max_num_objects(algorithm_, max_num_objects_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_get_find_largest_object) {
    BEGIN(1, "getFindLargestObject", "");
    const GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    GpucvBool result_;
    RUN(gpucv_cuda_cascade_classifier_get_find_largest_object(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_set_find_largest_object) {
    BEGIN(2, "setFindLargestObject", "find_largest_object=findLargestObject");
    GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    GpucvBool find_largest_object_ = take_bool(call, args[1], "findLargestObject");
    RUN(gpucv_cuda_cascade_classifier_set_find_largest_object(algorithm_, find_largest_object_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_get_max_object_size) {
    BEGIN(1, "getMaxObjectSize", "");
    const GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    GpucvSize result_;
    RUN(gpucv_cuda_cascade_classifier_get_max_object_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_set_max_object_size) {
    BEGIN(2, "setMaxObjectSize", "max_object_size=maxObjectSize");
    GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    GpucvSize max_object_size_ = take_Size(call, args[1], "maxObjectSize");
    RUN(gpucv_cuda_cascade_classifier_set_max_object_size(algorithm_, max_object_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_get_min_object_size) {
    BEGIN(1, "getMinObjectSize", "");
    const GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    GpucvSize result_;
    RUN(gpucv_cuda_cascade_classifier_get_min_object_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_set_min_object_size) {
    BEGIN(2, "setMinObjectSize", "min_object_size=minObjectSize");
    GpucvCudaCascadeClassifier* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCascadeClassifier);
    GpucvSize min_object_size_ = take_Size(call, args[1], "minObjectSize");
    RUN(gpucv_cuda_cascade_classifier_set_min_object_size(algorithm_, min_object_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_get_classifier_size) {
    BEGIN(1, "getClassifierSize", "");
    const GpucvCudaCascadeClassifier* classifier_ = take_handle(call, args[0], "classifier", &KIND_CudaCascadeClassifier);
    GpucvSize result_;
    RUN(gpucv_cuda_cascade_classifier_get_classifier_size(classifier_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_detect_multi_scale) {
    BEGIN(4, "detectMultiScale", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaCascadeClassifier* classifier_ = take_handle(call, args[0], "classifier", &KIND_CudaCascadeClassifier);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *objects_ = take_array(call, args[2], "objects", OUTPUT);
    RUN(gpucv_cuda_cascade_classifier_detect_multi_scale(classifier_, array_of(image_), array_of(objects_), stream_));
    give_array(call, objects_, args[2], "objects");
    return end(call);
}

FUNCTION(gpucv_cuda_cascade_classifier_convert) {
    BEGIN(3, "convert", "objects=gpu_objects");
    const GpucvCudaCascadeClassifier* classifier_ = take_handle(call, args[0], "classifier", &KIND_CudaCascadeClassifier);
    Handle *objects_ = take_array(call, args[1], "gpu_objects", 0);
    Handle *rectangles_ = take_array(call, args[2], "rectangles", OUTPUT);
    RUN(gpucv_cuda_cascade_classifier_convert(classifier_, array_of(objects_), array_of(rectangles_)));
    give_array(call, rectangles_, args[2], "rectangles");
    return end(call);
}

FUNCTION(gpucv_cuda_hog_new) {
    BEGIN(6, "create", "");
    GpucvSize win_size_ = take_Size(call, args[0], "win_size");
    GpucvSize block_size_ = take_Size(call, args[1], "block_size");
    GpucvSize block_stride_ = take_Size(call, args[2], "block_stride");
    GpucvSize cell_size_ = take_Size(call, args[3], "cell_size");
    int32_t nbins_ = take_int(call, args[4], "nbins");
    take_class(call, args[5]);
    GpucvCudaHog* result_;
    RUN(gpucv_cuda_hog_new(win_size_, block_size_, block_stride_, cell_size_, nbins_, &result_));
    give(call, new_handle(args[5], &KIND_CudaHog, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_win_size) {
    BEGIN(1, "getWinSize", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    GpucvSize result_;
    RUN(gpucv_cuda_hog_get_win_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_block_size) {
    BEGIN(1, "getBlockSize", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    GpucvSize result_;
    RUN(gpucv_cuda_hog_get_block_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_block_stride) {
    BEGIN(1, "getBlockStride", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    GpucvSize result_;
    RUN(gpucv_cuda_hog_get_block_stride(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_cell_size) {
    BEGIN(1, "getCellSize", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    GpucvSize result_;
    RUN(gpucv_cuda_hog_get_cell_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_nbins) {
    BEGIN(1, "getNbins", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    int32_t result_;
    RUN(gpucv_cuda_hog_get_nbins(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_win_sigma) {
    BEGIN(1, "getWinSigma", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    double result_;
    RUN(gpucv_cuda_hog_get_win_sigma(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_set_win_sigma) {
    BEGIN(2, "setWinSigma", "win_sigma=winSigma");
    GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    double win_sigma_ = take_real(call, args[1], "winSigma");
    RUN(gpucv_cuda_hog_set_win_sigma(algorithm_, win_sigma_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_l2_hys_threshold) {
    BEGIN(1, "getL2HysThreshold", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    double result_;
    RUN(gpucv_cuda_hog_get_l2_hys_threshold(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_set_l2_hys_threshold) {
    BEGIN(2, "setL2HysThreshold", "l2_hys_threshold=l2HysThreshold");
    GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    double l2_hys_threshold_ = take_real(call, args[1], "l2HysThreshold");
    RUN(gpucv_cuda_hog_set_l2_hys_threshold(algorithm_, l2_hys_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_gamma_correction) {
    BEGIN(1, "getGammaCorrection", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    GpucvBool result_;
    RUN(gpucv_cuda_hog_get_gamma_correction(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_set_gamma_correction) {
    BEGIN(2, "setGammaCorrection", "gamma_correction=gammaCorrection");
    GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    GpucvBool gamma_correction_ = take_bool(call, args[1], "gammaCorrection");
    RUN(gpucv_cuda_hog_set_gamma_correction(algorithm_, gamma_correction_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_num_levels) {
    BEGIN(1, "getNumLevels", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    int32_t result_;
    RUN(gpucv_cuda_hog_get_num_levels(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_set_num_levels) {
    BEGIN(2, "setNumLevels", "num_levels=numLevels");
    GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    int32_t num_levels_ = take_int(call, args[1], "numLevels");
    RUN(gpucv_cuda_hog_set_num_levels(algorithm_, num_levels_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_hit_threshold) {
    BEGIN(1, "getHitThreshold", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    double result_;
    RUN(gpucv_cuda_hog_get_hit_threshold(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_set_hit_threshold) {
    BEGIN(2, "setHitThreshold", "hit_threshold=hitThreshold");
    GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    double hit_threshold_ = take_real(call, args[1], "hitThreshold");
    RUN(gpucv_cuda_hog_set_hit_threshold(algorithm_, hit_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_win_stride) {
    BEGIN(1, "getWinStride", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    GpucvSize result_;
    RUN(gpucv_cuda_hog_get_win_stride(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_set_win_stride) {
    BEGIN(2, "setWinStride", "win_stride=winStride");
    GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    GpucvSize win_stride_ = take_Size(call, args[1], "winStride");
    RUN(gpucv_cuda_hog_set_win_stride(algorithm_, win_stride_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_scale_factor) {
    BEGIN(1, "getScaleFactor", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    double result_;
    RUN(gpucv_cuda_hog_get_scale_factor(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_set_scale_factor) {
    BEGIN(2, "setScaleFactor", "scale_factor=scaleFactor");
    GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    double scale_factor_ = take_real(call, args[1], "scaleFactor");
    RUN(gpucv_cuda_hog_set_scale_factor(algorithm_, scale_factor_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_group_threshold) {
    BEGIN(1, "getGroupThreshold", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    int32_t result_;
    RUN(gpucv_cuda_hog_get_group_threshold(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_set_group_threshold) {
    BEGIN(2, "setGroupThreshold", "group_threshold=groupThreshold");
    GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    int32_t group_threshold_ = take_int(call, args[1], "groupThreshold");
    RUN(gpucv_cuda_hog_set_group_threshold(algorithm_, group_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_descriptor_format) {
    BEGIN(1, "", "");
    const GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    GpucvDescrFormat result_;
    RUN(gpucv_cuda_hog_get_descriptor_format(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_set_descriptor_format) {
    BEGIN(2, "", "descriptor_format=descriptorFormat");
    GpucvCudaHog* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHog);
    GpucvDescrFormat descriptor_format_ = take_int(call, args[1], "descriptorFormat");
    RUN(gpucv_cuda_hog_set_descriptor_format(algorithm_, descriptor_format_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_descriptor_size) {
    BEGIN(1, "getDescriptorSize", "");
    const GpucvCudaHog* hog_ = take_handle(call, args[0], "hog", &KIND_CudaHog);
    size_t result_;
    RUN(gpucv_cuda_hog_get_descriptor_size(hog_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_block_histogram_size) {
    BEGIN(1, "getBlockHistogramSize", "");
    const GpucvCudaHog* hog_ = take_handle(call, args[0], "hog", &KIND_CudaHog);
    size_t result_;
    RUN(gpucv_cuda_hog_get_block_histogram_size(hog_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_set_svm_detector) {
    BEGIN(2, "setSVMDetector", "");
    GpucvCudaHog* hog_ = take_handle(call, args[0], "hog", &KIND_CudaHog);
    Handle *detector_ = take_array(call, args[1], "detector", 0);
    RUN(gpucv_cuda_hog_set_svm_detector(hog_, array_of(detector_)));
    return end(call);
}

FUNCTION(gpucv_cuda_hog_get_default_people_detector) {
    BEGIN(2, "getDefaultPeopleDetector", "");
    const GpucvCudaHog* hog_ = take_handle(call, args[0], "hog", &KIND_CudaHog);
    Handle *detector_ = take_array(call, args[1], "detector", OUTPUT);
    RUN(gpucv_cuda_hog_get_default_people_detector(hog_, array_of(detector_)));
    give_array(call, detector_, args[1], "detector");
    return end(call);
}

FUNCTION(gpucv_cuda_hog_compute) {
    BEGIN(4, "compute", "image=img");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaHog* hog_ = take_handle(call, args[0], "hog", &KIND_CudaHog);
    Handle *image_ = take_array(call, args[1], "img", 0);
    Handle *descriptors_ = take_array(call, args[2], "descriptors", OUTPUT);
    RUN(gpucv_cuda_hog_compute(hog_, array_of(image_), array_of(descriptors_), stream_));
    give_array(call, descriptors_, args[2], "descriptors");
    return end(call);
}

FUNCTION(gpucv_cuda_hog_detect) {
    BEGIN(4, "detect", "image=img");
    const GpucvCudaHog* hog_ = take_handle(call, args[0], "hog", &KIND_CudaHog);
    Handle *image_ = take_array(call, args[1], "img", 0);
    Handle *locations_ = take_array(call, args[2], "locations", OUTPUT);
    Handle *confidences_ = take_array(call, args[3], "confidences", NULLABLE | OUTPUT);
    RUN(gpucv_cuda_hog_detect(hog_, array_of(image_), array_of(locations_), array_of(confidences_)));
    give_array(call, locations_, args[2], "locations");
    give_array(call, confidences_, args[3], "confidences");
    return end(call);
}

FUNCTION(gpucv_cuda_hog_detect_multi_scale) {
    BEGIN(4, "detectMultiScale", "image=img");
    const GpucvCudaHog* hog_ = take_handle(call, args[0], "hog", &KIND_CudaHog);
    Handle *image_ = take_array(call, args[1], "img", 0);
    Handle *objects_ = take_array(call, args[2], "objects", OUTPUT);
    Handle *confidences_ = take_array(call, args[3], "confidences", NULLABLE | OUTPUT);
    RUN(gpucv_cuda_hog_detect_multi_scale(hog_, array_of(image_), array_of(objects_), array_of(confidences_)));
    give_array(call, objects_, args[2], "objects");
    give_array(call, confidences_, args[3], "confidences");
    return end(call);
}

FUNCTION(cudainvoke_get_cuda_enabled_device_count) {
    BEGIN(0, "getCudaEnabledDeviceCount", "");
    int32_t result_;
    RUN(cudainvoke_get_cuda_enabled_device_count(&result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cudainvoke_get_device) {
    BEGIN(0, "getDevice", "");
    int32_t result_;
    RUN(cudainvoke_get_device(&result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cudainvoke_set_device) {
    BEGIN(1, "setDevice", "device_id=deviceId");
    int32_t device_id_ = take_int(call, args[0], "deviceId");
    RUN(cudainvoke_set_device(device_id_));
    return end(call);
}

FUNCTION(cudainvoke_get_cuda_devices_summary) {
    BEGIN(0, "getCudaDevicesSummary", "");
    const char* result_;
    RUN(cudainvoke_get_cuda_devices_summary(&result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cudainvoke_reset_device) {
    BEGIN(0, "resetDevice", "");
    RUN(cudainvoke_reset_device());
    return end(call);
}

FUNCTION(cudainvoke_print_cuda_device_info) {
    BEGIN(1, "printCudaDeviceInfo", "");
    int32_t device_ = take_int(call, args[0], "device");
    RUN(cudainvoke_print_cuda_device_info(device_));
    return end(call);
}

FUNCTION(cudainvoke_print_short_cuda_device_info) {
    BEGIN(1, "printShortCudaDeviceInfo", "");
    int32_t device_ = take_int(call, args[0], "device");
    RUN(cudainvoke_print_short_cuda_device_info(device_));
    return end(call);
}

FUNCTION(gpucv_device_properties) {
    BEGIN(1, "", "device_id=deviceId");
    int32_t device_id_ = take_int(call, args[0], "deviceId");
    GpucvDeviceProperties result_;
    RUN(gpucv_device_properties(device_id_, &result_));
    give(call, object_of_DeviceProperties(&result_));
    return end(call);
}

FUNCTION(gpucv_device_attribute) {
    BEGIN(2, "", "device_id=deviceId");
    int32_t attribute_ = take_int(call, args[0], "attribute");
    int32_t device_id_ = take_int(call, args[1], "deviceId");
    int32_t result_;
    RUN(gpucv_device_attribute(attribute_, device_id_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_device_name) {
    BEGIN(1, "", "device_id=deviceId");
    int32_t device_id_ = take_int(call, args[0], "deviceId");
    const char* result_;
    RUN(gpucv_device_name(device_id_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_harris_corner_new) {
    BEGIN(7, "createHarrisCorner", "src_depth=srcDepth src_channels=srcChannels block_size=blockSize k_size=ksize border_type=borderType");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    int32_t block_size_ = take_int(call, args[2], "blockSize");
    int32_t k_size_ = take_int(call, args[3], "ksize");
    double k_ = take_real(call, args[4], "k");
    GpucvBorderType border_type_ = take_int(call, args[5], "borderType");
    take_class(call, args[6]);
    GpucvCudaCornernessCriteria* result_;
    RUN(gpucv_cuda_harris_corner_new(src_depth_, src_channels_, block_size_, k_size_, k_, border_type_, &result_));
    give(call, new_handle(args[6], &KIND_CudaCornernessCriteria, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_min_eigen_val_corner_new) {
    BEGIN(6, "createMinEigenValCorner", "src_depth=srcDepth src_channels=srcChannels block_size=blockSize k_size=ksize border_type=borderType");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    int32_t block_size_ = take_int(call, args[2], "blockSize");
    int32_t k_size_ = take_int(call, args[3], "ksize");
    GpucvBorderType border_type_ = take_int(call, args[4], "borderType");
    take_class(call, args[5]);
    GpucvCudaCornernessCriteria* result_;
    RUN(gpucv_cuda_min_eigen_val_corner_new(src_depth_, src_channels_, block_size_, k_size_, border_type_, &result_));
    give(call, new_handle(args[5], &KIND_CudaCornernessCriteria, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_cornerness_criteria_apply) {
    BEGIN(4, "compute", "image=src");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaCornernessCriteria* criteria_ = take_handle(call, args[0], "criteria", &KIND_CudaCornernessCriteria);
    Handle *image_ = take_array(call, args[1], "src", 0);
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(gpucv_cuda_cornerness_criteria_apply(criteria_, array_of(image_), array_of(dst_), stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_new) {
    BEGIN(9, "createGoodFeaturesToTrackDetector", "src_depth=srcDepth src_channels=srcChannels max_corners=maxCorners quality_level=qualityLevel min_distance=minDistance block_size=blockSize use_harris_detector=useHarrisDetector harris_k=harrisK");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    int32_t max_corners_ = take_int(call, args[2], "maxCorners");
    double quality_level_ = take_real(call, args[3], "qualityLevel");
    double min_distance_ = take_real(call, args[4], "minDistance");
    int32_t block_size_ = take_int(call, args[5], "blockSize");
    GpucvBool use_harris_detector_ = take_bool(call, args[6], "useHarrisDetector");
    double harris_k_ = take_real(call, args[7], "harrisK");
    take_class(call, args[8]);
    GpucvCudaGoodFeaturesToTrackDetector* result_;
    RUN(gpucv_cuda_good_features_to_track_detector_new(src_depth_, src_channels_, max_corners_, quality_level_, min_distance_, block_size_, use_harris_detector_, harris_k_, &result_));
    give(call, new_handle(args[8], &KIND_CudaGoodFeaturesToTrackDetector, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_get_src_depth) {
    BEGIN(1, "getSrcDepth", "");
    const GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    GpucvDepthType result_;
    RUN(gpucv_cuda_good_features_to_track_detector_get_src_depth(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_get_src_channels) {
    BEGIN(1, "getSrcChannels", "");
    const GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    int32_t result_;
    RUN(gpucv_cuda_good_features_to_track_detector_get_src_channels(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_get_max_corners) {
    BEGIN(1, "getMaxCorners", "");
    const GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    int32_t result_;
    RUN(gpucv_cuda_good_features_to_track_detector_get_max_corners(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_set_max_corners) {
    BEGIN(2, "setMaxCorners", "max_corners=maxCorners");
    GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    int32_t max_corners_ = take_int(call, args[1], "maxCorners");
    RUN(gpucv_cuda_good_features_to_track_detector_set_max_corners(algorithm_, max_corners_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_get_quality_level) {
    BEGIN(1, "getQualityLevel", "");
    const GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    double result_;
    RUN(gpucv_cuda_good_features_to_track_detector_get_quality_level(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_set_quality_level) {
    BEGIN(2, "setQualityLevel", "quality_level=qualityLevel");
    GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    double quality_level_ = take_real(call, args[1], "qualityLevel");
    RUN(gpucv_cuda_good_features_to_track_detector_set_quality_level(algorithm_, quality_level_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_get_min_distance) {
    BEGIN(1, "getMinDistance", "");
    const GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    double result_;
    RUN(gpucv_cuda_good_features_to_track_detector_get_min_distance(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_set_min_distance) {
    BEGIN(2, "setMinDistance", "min_distance=minDistance");
    GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    double min_distance_ = take_real(call, args[1], "minDistance");
    RUN(gpucv_cuda_good_features_to_track_detector_set_min_distance(algorithm_, min_distance_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_get_block_size) {
    BEGIN(1, "getBlockSize", "");
    const GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    int32_t result_;
    RUN(gpucv_cuda_good_features_to_track_detector_get_block_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_set_block_size) {
    BEGIN(2, "setBlockSize", "block_size=blockSize");
    GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    int32_t block_size_ = take_int(call, args[1], "blockSize");
    RUN(gpucv_cuda_good_features_to_track_detector_set_block_size(algorithm_, block_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_get_use_harris_detector) {
    BEGIN(1, "getUseHarrisDetector", "");
    const GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    GpucvBool result_;
    RUN(gpucv_cuda_good_features_to_track_detector_get_use_harris_detector(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_set_use_harris_detector) {
    BEGIN(2, "setUseHarrisDetector", "use_harris_detector=useHarrisDetector");
    GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    GpucvBool use_harris_detector_ = take_bool(call, args[1], "useHarrisDetector");
    RUN(gpucv_cuda_good_features_to_track_detector_set_use_harris_detector(algorithm_, use_harris_detector_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_get_harris_k) {
    BEGIN(1, "getHarrisK", "");
    const GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    double result_;
    RUN(gpucv_cuda_good_features_to_track_detector_get_harris_k(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_set_harris_k) {
    BEGIN(2, "setHarrisK", "harris_k=harrisK");
    GpucvCudaGoodFeaturesToTrackDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGoodFeaturesToTrackDetector);
    double harris_k_ = take_real(call, args[1], "harrisK");
    RUN(gpucv_cuda_good_features_to_track_detector_set_harris_k(algorithm_, harris_k_));
    return end(call);
}

FUNCTION(gpucv_cuda_good_features_to_track_detector_detect) {
    BEGIN(5, "detect", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvCudaGoodFeaturesToTrackDetector* detector_ = take_handle(call, args[0], "detector", &KIND_CudaGoodFeaturesToTrackDetector);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *mask_ = take_array(call, args[3], "mask", NULLABLE);
    Handle *corners_ = take_array(call, args[2], "corners", OUTPUT);
    RUN(gpucv_cuda_good_features_to_track_detector_detect(detector_, array_of(image_), array_of(corners_), array_of(mask_), stream_));
    give_array(call, corners_, args[2], "corners");
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_new) {
    BEGIN(11, "create", "max_features=nfeatures scale_factor=scaleFactor n_levels=nlevels edge_threshold=edgeThreshold first_level=firstLevel wta_k=WTA_K score_type=scoreType patch_size=patchSize fast_threshold=fastThreshold blur_for_descriptor=blurForDescriptor");
    int32_t max_features_ = take_int(call, args[0], "nfeatures");
    float scale_factor_ = (float)take_real(call, args[1], "scaleFactor");
    int32_t n_levels_ = take_int(call, args[2], "nlevels");
    int32_t edge_threshold_ = take_int(call, args[3], "edgeThreshold");
    int32_t first_level_ = take_int(call, args[4], "firstLevel");
    int32_t wta_k_ = take_int(call, args[5], "WTA_K");
    GpucvScoreType score_type_ = take_int(call, args[6], "scoreType");
    int32_t patch_size_ = take_int(call, args[7], "patchSize");
    int32_t fast_threshold_ = take_int(call, args[8], "fastThreshold");
    GpucvBool blur_for_descriptor_ = take_bool(call, args[9], "blurForDescriptor");
    take_class(call, args[10]);
    GpucvCudaFeature2DAsync* result_;
    RUN(gpucv_cuda_orb_detector_new(max_features_, scale_factor_, n_levels_, edge_threshold_, first_level_, wta_k_, score_type_, patch_size_, fast_threshold_, blur_for_descriptor_, &result_));
    give(call, new_handle(args[10], &KIND_CudaFeature2DAsync, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_get_max_features) {
    BEGIN(1, "getMaxFeatures", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_orb_detector_get_max_features(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_set_max_features) {
    BEGIN(2, "setMaxFeatures", "max_features=maxFeatures");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t max_features_ = take_int(call, args[1], "maxFeatures");
    RUN(gpucv_cuda_orb_detector_set_max_features(algorithm_, max_features_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_get_scale_factor) {
    BEGIN(1, "getScaleFactor", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    float result_;
    RUN(gpucv_cuda_orb_detector_get_scale_factor(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_set_scale_factor) {
    BEGIN(2, "setScaleFactor", "scale_factor=scaleFactor");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    float scale_factor_ = (float)take_real(call, args[1], "scaleFactor");
    RUN(gpucv_cuda_orb_detector_set_scale_factor(algorithm_, scale_factor_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_get_n_levels) {
    BEGIN(1, "getNLevels", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_orb_detector_get_n_levels(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_set_n_levels) {
    BEGIN(2, "setNLevels", "n_levels=nLevels");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t n_levels_ = take_int(call, args[1], "nLevels");
    RUN(gpucv_cuda_orb_detector_set_n_levels(algorithm_, n_levels_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_get_edge_threshold) {
    BEGIN(1, "getEdgeThreshold", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_orb_detector_get_edge_threshold(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_set_edge_threshold) {
    BEGIN(2, "setEdgeThreshold", "edge_threshold=edgeThreshold");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t edge_threshold_ = take_int(call, args[1], "edgeThreshold");
    RUN(gpucv_cuda_orb_detector_set_edge_threshold(algorithm_, edge_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_get_first_level) {
    BEGIN(1, "getFirstLevel", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_orb_detector_get_first_level(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_set_first_level) {
    BEGIN(2, "setFirstLevel", "first_level=firstLevel");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t first_level_ = take_int(call, args[1], "firstLevel");
    RUN(gpucv_cuda_orb_detector_set_first_level(algorithm_, first_level_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_get_wta_k) {
    BEGIN(1, "getWTA_K", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_orb_detector_get_wta_k(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_set_wta_k) {
    BEGIN(2, "setWTA_K", "wta_k=wtaK");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t wta_k_ = take_int(call, args[1], "wtaK");
    RUN(gpucv_cuda_orb_detector_set_wta_k(algorithm_, wta_k_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_get_score_type) {
    BEGIN(1, "getScoreType", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    GpucvScoreType result_;
    RUN(gpucv_cuda_orb_detector_get_score_type(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_set_score_type) {
    BEGIN(2, "setScoreType", "score_type=scoreType");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    GpucvScoreType score_type_ = take_int(call, args[1], "scoreType");
    RUN(gpucv_cuda_orb_detector_set_score_type(algorithm_, score_type_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_get_patch_size) {
    BEGIN(1, "getPatchSize", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_orb_detector_get_patch_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_set_patch_size) {
    BEGIN(2, "setPatchSize", "patch_size=patchSize");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t patch_size_ = take_int(call, args[1], "patchSize");
    RUN(gpucv_cuda_orb_detector_set_patch_size(algorithm_, patch_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_get_fast_threshold) {
    BEGIN(1, "getFastThreshold", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_orb_detector_get_fast_threshold(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_set_fast_threshold) {
    BEGIN(2, "setFastThreshold", "fast_threshold=fastThreshold");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t fast_threshold_ = take_int(call, args[1], "fastThreshold");
    RUN(gpucv_cuda_orb_detector_set_fast_threshold(algorithm_, fast_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_get_blur_for_descriptor) {
    BEGIN(1, "getBlurForDescriptor", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    GpucvBool result_;
    RUN(gpucv_cuda_orb_detector_get_blur_for_descriptor(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_orb_detector_set_blur_for_descriptor) {
    BEGIN(2, "setBlurForDescriptor", "blur_for_descriptor=blurForDescriptor");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    GpucvBool blur_for_descriptor_ = take_bool(call, args[1], "blurForDescriptor");
    RUN(gpucv_cuda_orb_detector_set_blur_for_descriptor(algorithm_, blur_for_descriptor_));
    return end(call);
}

FUNCTION(gpucv_cuda_fast_feature_detector_new) {
    BEGIN(5, "create", "nonmax_suppression=nonmaxSuppression detector_type=type max_num_points=max_npoints");
    int32_t threshold_ = take_int(call, args[0], "threshold");
    GpucvBool nonmax_suppression_ = take_bool(call, args[1], "nonmaxSuppression");
    GpucvDetectorType detector_type_ = take_int(call, args[2], "type");
    int32_t max_num_points_ = take_int(call, args[3], "max_npoints");
    take_class(call, args[4]);
    GpucvCudaFeature2DAsync* result_;
    RUN(gpucv_cuda_fast_feature_detector_new(threshold_, nonmax_suppression_, detector_type_, max_num_points_, &result_));
    give(call, new_handle(args[4], &KIND_CudaFeature2DAsync, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_fast_feature_detector_get_threshold) {
    BEGIN(1, "getThreshold", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_fast_feature_detector_get_threshold(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_fast_feature_detector_set_threshold) {
    BEGIN(2, "setThreshold", "");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t threshold_ = take_int(call, args[1], "threshold");
    RUN(gpucv_cuda_fast_feature_detector_set_threshold(algorithm_, threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_fast_feature_detector_get_nonmax_suppression) {
    BEGIN(1, "getNonmaxSuppression", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    GpucvBool result_;
    RUN(gpucv_cuda_fast_feature_detector_get_nonmax_suppression(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_fast_feature_detector_set_nonmax_suppression) {
    BEGIN(2, "setNonmaxSuppression", "nonmax_suppression=nonmaxSuppression");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    GpucvBool nonmax_suppression_ = take_bool(call, args[1], "nonmaxSuppression");
    RUN(gpucv_cuda_fast_feature_detector_set_nonmax_suppression(algorithm_, nonmax_suppression_));
    return end(call);
}

FUNCTION(gpucv_cuda_fast_feature_detector_get_detector_type) {
    BEGIN(1, "getType", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    GpucvDetectorType result_;
    RUN(gpucv_cuda_fast_feature_detector_get_detector_type(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_fast_feature_detector_set_detector_type) {
    BEGIN(2, "setType", "detector_type=detectorType");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    GpucvDetectorType detector_type_ = take_int(call, args[1], "detectorType");
    RUN(gpucv_cuda_fast_feature_detector_set_detector_type(algorithm_, detector_type_));
    return end(call);
}

FUNCTION(gpucv_cuda_fast_feature_detector_get_max_num_points) {
    BEGIN(1, "getMaxNumPoints", "");
    const GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_fast_feature_detector_get_max_num_points(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_fast_feature_detector_set_max_num_points) {
    BEGIN(2, "setMaxNumPoints", "max_num_points=maxNumPoints");
    GpucvCudaFeature2DAsync* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaFeature2DAsync);
    int32_t max_num_points_ = take_int(call, args[1], "maxNumPoints");
    RUN(gpucv_cuda_fast_feature_detector_set_max_num_points(algorithm_, max_num_points_));
    return end(call);
}

FUNCTION(gpucv_cuda_feature2d_async_detect_async) {
    BEGIN(5, "detectAsync", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvCudaFeature2DAsync* detector_ = take_handle(call, args[0], "detector", &KIND_CudaFeature2DAsync);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *mask_ = take_array(call, args[3], "mask", NULLABLE);
    Handle *keypoints_ = take_array(call, args[2], "keypoints", OUTPUT);
    RUN(gpucv_cuda_feature2d_async_detect_async(detector_, array_of(image_), array_of(keypoints_), array_of(mask_), stream_));
    give_array(call, keypoints_, args[2], "keypoints");
    return end(call);
}

FUNCTION(gpucv_cuda_feature2d_async_compute_async) {
    BEGIN(5, "computeAsync", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvCudaFeature2DAsync* detector_ = take_handle(call, args[0], "detector", &KIND_CudaFeature2DAsync);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *keypoints_ = take_array(call, args[2], "keypoints", OUTPUT);
    Handle *descriptors_ = take_array(call, args[3], "descriptors", OUTPUT);
    RUN(gpucv_cuda_feature2d_async_compute_async(detector_, array_of(image_), array_of(keypoints_), array_of(descriptors_), stream_));
    give_array(call, keypoints_, args[2], "keypoints");
    give_array(call, descriptors_, args[3], "descriptors");
    return end(call);
}

FUNCTION(gpucv_cuda_feature2d_async_detect_and_compute_async) {
    BEGIN(7, "detectAndComputeAsync", "use_provided_keypoints=useProvidedKeypoints");
    GpucvStream* stream_ = take_stream(call, args[6]);
    const GpucvCudaFeature2DAsync* detector_ = take_handle(call, args[0], "detector", &KIND_CudaFeature2DAsync);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    GpucvBool use_provided_keypoints_ = take_bool(call, args[5], "useProvidedKeypoints");
    Handle *keypoints_ = take_array(call, args[3], "keypoints", OUTPUT);
    Handle *descriptors_ = take_array(call, args[4], "descriptors", OUTPUT);
    RUN(gpucv_cuda_feature2d_async_detect_and_compute_async(detector_, array_of(image_), array_of(mask_), array_of(keypoints_), array_of(descriptors_), use_provided_keypoints_, stream_));
    give_array(call, keypoints_, args[3], "keypoints");
    give_array(call, descriptors_, args[4], "descriptors");
    return end(call);
}

FUNCTION(gpucv_cuda_feature2d_async_convert) {
    BEGIN(3, "convert", "");
    const GpucvCudaFeature2DAsync* detector_ = take_handle(call, args[0], "detector", &KIND_CudaFeature2DAsync);
    Handle *gpu_keypoints_ = take_array(call, args[1], "gpu_keypoints", 0);
    Handle *keypoints_ = take_array(call, args[2], "keypoints", OUTPUT);
    RUN(gpucv_cuda_feature2d_async_convert(detector_, array_of(gpu_keypoints_), array_of(keypoints_)));
    give_array(call, keypoints_, args[2], "keypoints");
    return end(call);
}

FUNCTION(gpucv_cuda_feature2d_async_detect) {
    BEGIN(4, "detect", "");
    const GpucvCudaFeature2DAsync* detector_ = take_handle(call, args[0], "detector", &KIND_CudaFeature2DAsync);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *mask_ = take_array(call, args[3], "mask", NULLABLE);
    Handle *keypoints_ = take_array(call, args[2], "keypoints", OUTPUT);
    RUN(gpucv_cuda_feature2d_async_detect(detector_, array_of(image_), array_of(keypoints_), array_of(mask_)));
    give_array(call, keypoints_, args[2], "keypoints");
    return end(call);
}

FUNCTION(gpucv_cuda_feature2d_async_compute) {
    BEGIN(4, "", "");
    const GpucvCudaFeature2DAsync* detector_ = take_handle(call, args[0], "detector", &KIND_CudaFeature2DAsync);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *keypoints_ = take_array(call, args[2], "keypoints", 0);
    Handle *descriptors_ = take_array(call, args[3], "descriptors", OUTPUT);
    RUN(gpucv_cuda_feature2d_async_compute(detector_, array_of(image_), array_of(keypoints_), array_of(descriptors_)));
    give_array(call, descriptors_, args[3], "descriptors");
    return end(call);
}

FUNCTION(gpucv_cuda_feature2d_async_detect_and_compute) {
    BEGIN(6, "", "use_provided_keypoints=useProvidedKeypoints");
    const GpucvCudaFeature2DAsync* detector_ = take_handle(call, args[0], "detector", &KIND_CudaFeature2DAsync);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    GpucvBool use_provided_keypoints_ = take_bool(call, args[5], "useProvidedKeypoints");
    Handle *keypoints_ = take_array(call, args[3], "keypoints", OUTPUT);
    Handle *descriptors_ = take_array(call, args[4], "descriptors", OUTPUT);
    RUN(gpucv_cuda_feature2d_async_detect_and_compute(detector_, array_of(image_), array_of(mask_), array_of(keypoints_), array_of(descriptors_), use_provided_keypoints_));
    give_array(call, keypoints_, args[3], "keypoints");
    give_array(call, descriptors_, args[4], "descriptors");
    return end(call);
}

FUNCTION(gpucv_cuda_feature2d_async_descriptor_size) {
    BEGIN(1, "descriptorSize", "");
    const GpucvCudaFeature2DAsync* detector_ = take_handle(call, args[0], "detector", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_feature2d_async_descriptor_size(detector_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_feature2d_async_descriptor_type) {
    BEGIN(1, "descriptorType", "");
    const GpucvCudaFeature2DAsync* detector_ = take_handle(call, args[0], "detector", &KIND_CudaFeature2DAsync);
    GpucvDepthType result_;
    RUN(gpucv_cuda_feature2d_async_descriptor_type(detector_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_feature2d_async_default_norm) {
    BEGIN(1, "defaultNorm", "");
    const GpucvCudaFeature2DAsync* detector_ = take_handle(call, args[0], "detector", &KIND_CudaFeature2DAsync);
    int32_t result_;
    RUN(gpucv_cuda_feature2d_async_default_norm(detector_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_imread) {
    BEGIN(3, "", "");
    const char* filename_ = take_text(call, args[0], "filename");
    GpucvImreadModes flags_ = take_int(call, args[1], "flags");
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(gpucv_imread(filename_, flags_, array_of(dst_)));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(gpucv_imdecode) {
    BEGIN(3, "", "");
    size_t bytes_len = 0;
    const uint8_t *bytes_ = take_bytes(call, args[0], "bytes", &bytes_len);
    GpucvImreadModes flags_ = take_int(call, args[1], "flags");
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(gpucv_imdecode(bytes_, bytes_len, flags_, array_of(dst_)));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(gpucv_imwrite) {
    BEGIN(3, "", "");
    const char* filename_ = take_text(call, args[0], "filename");
    Handle *image_ = take_array(call, args[1], "image", 0);
    size_t params_len = 0;
    PyObject *params_items = take_items(call, args[2], "params", &params_len);
    int32_t *params_ = take_room(call, params_len, sizeof *params_);
    for (size_t i = 0; !call->failed && i < params_len; i++) params_[i] = take_int(call, PyTuple_GetItem(params_items, (Py_ssize_t)i), "params");
    RUN(gpucv_imwrite(filename_, array_of(image_), params_, params_len));
    return end(call);
}

FUNCTION(gpucv_imencode) {
    BEGIN(4, "", "");
    const char* extension_ = take_text(call, args[0], "extension");
    Handle *image_ = take_array(call, args[1], "image", 0);
    size_t params_len = 0;
    PyObject *params_items = take_items(call, args[2], "params", &params_len);
    int32_t *params_ = take_room(call, params_len, sizeof *params_);
    for (size_t i = 0; !call->failed && i < params_len; i++) params_[i] = take_int(call, PyTuple_GetItem(params_items, (Py_ssize_t)i), "params");
    Handle *dst_ = take_array(call, args[3], "dst", OUTPUT);
    RUN(gpucv_imencode(extension_, array_of(image_), params_, params_len, array_of(dst_)));
    give_array(call, dst_, args[3], "dst");
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_new) {
    BEGIN(5, "createCannyEdgeDetector", "low_threshold=low_thresh high_threshold=high_thresh aperture_size=apperture_size l2_gradient=L2gradient");
    double low_threshold_ = take_real(call, args[0], "low_thresh");
    double high_threshold_ = take_real(call, args[1], "high_thresh");
    int32_t aperture_size_ = take_int(call, args[2], "apperture_size");
    GpucvBool l2_gradient_ = take_bool(call, args[3], "L2gradient");
    take_class(call, args[4]);
    GpucvCudaCannyEdgeDetector* result_;
    RUN(gpucv_cuda_canny_edge_detector_new(low_threshold_, high_threshold_, aperture_size_, l2_gradient_, &result_));
    give(call, new_handle(args[4], &KIND_CudaCannyEdgeDetector, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_get_low_threshold) {
    BEGIN(1, "getLowThreshold", "");
    const GpucvCudaCannyEdgeDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCannyEdgeDetector);
    double result_;
    RUN(gpucv_cuda_canny_edge_detector_get_low_threshold(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_set_low_threshold) {
    BEGIN(2, "setLowThreshold", "low_threshold=lowThreshold");
    GpucvCudaCannyEdgeDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCannyEdgeDetector);
    double low_threshold_ = take_real(call, args[1], "lowThreshold");
    RUN(gpucv_cuda_canny_edge_detector_set_low_threshold(algorithm_, low_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_get_high_threshold) {
    BEGIN(1, "getHighThreshold", "");
    const GpucvCudaCannyEdgeDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCannyEdgeDetector);
    double result_;
    RUN(gpucv_cuda_canny_edge_detector_get_high_threshold(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_set_high_threshold) {
    BEGIN(2, "setHighThreshold", "high_threshold=highThreshold");
    GpucvCudaCannyEdgeDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCannyEdgeDetector);
    double high_threshold_ = take_real(call, args[1], "highThreshold");
    RUN(gpucv_cuda_canny_edge_detector_set_high_threshold(algorithm_, high_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_get_aperture_size) {
    BEGIN(1, "getAppertureSize", "");
    const GpucvCudaCannyEdgeDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCannyEdgeDetector);
    int32_t result_;
    RUN(gpucv_cuda_canny_edge_detector_get_aperture_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_set_aperture_size) {
    BEGIN(2, "setAppertureSize", "aperture_size=apertureSize");
    GpucvCudaCannyEdgeDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCannyEdgeDetector);
    int32_t aperture_size_ = take_int(call, args[1], "apertureSize");
    RUN(gpucv_cuda_canny_edge_detector_set_aperture_size(algorithm_, aperture_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_get_l2_gradient) {
    BEGIN(1, "getL2Gradient", "");
    const GpucvCudaCannyEdgeDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCannyEdgeDetector);
    GpucvBool result_;
    RUN(gpucv_cuda_canny_edge_detector_get_l2_gradient(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_set_l2_gradient) {
    BEGIN(2, "setL2Gradient", "l2_gradient=l2Gradient");
    GpucvCudaCannyEdgeDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaCannyEdgeDetector);
    GpucvBool l2_gradient_ = take_bool(call, args[1], "l2Gradient");
    RUN(gpucv_cuda_canny_edge_detector_set_l2_gradient(algorithm_, l2_gradient_));
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_detect) {
    BEGIN(4, "detect", "src=image");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaCannyEdgeDetector* detector_ = take_handle(call, args[0], "detector", &KIND_CudaCannyEdgeDetector);
    Handle *src_ = take_array(call, args[1], "image", 0);
    Handle *edges_ = take_array(call, args[2], "edges", OUTPUT);
    RUN(gpucv_cuda_canny_edge_detector_detect(detector_, array_of(src_), array_of(edges_), stream_));
    give_array(call, edges_, args[2], "edges");
    return end(call);
}

FUNCTION(gpucv_cuda_canny_edge_detector_detect_from_derivatives) {
    BEGIN(5, "detect", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvCudaCannyEdgeDetector* detector_ = take_handle(call, args[0], "detector", &KIND_CudaCannyEdgeDetector);
    Handle *dx_ = take_array(call, args[1], "dx", 0);
    Handle *dy_ = take_array(call, args[2], "dy", 0);
    Handle *edges_ = take_array(call, args[3], "edges", OUTPUT);
    RUN(gpucv_cuda_canny_edge_detector_detect_from_derivatives(detector_, array_of(dx_), array_of(dy_), array_of(edges_), stream_));
    give_array(call, edges_, args[3], "edges");
    return end(call);
}

FUNCTION(gpucv_cuda_clahe_new) {
    BEGIN(3, "createCLAHE", "clip_limit=clipLimit tile_grid_size=tileGridSize");
    double clip_limit_ = take_real(call, args[0], "clipLimit");
    GpucvSize tile_grid_size_ = take_Size(call, args[1], "tileGridSize");
    take_class(call, args[2]);
    GpucvCudaClahe* result_;
    RUN(gpucv_cuda_clahe_new(clip_limit_, tile_grid_size_, &result_));
    give(call, new_handle(args[2], &KIND_CudaClahe, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_clahe_get_clip_limit) {
    BEGIN(1, "getClipLimit", "");
    const GpucvCudaClahe* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaClahe);
    double result_;
    RUN(gpucv_cuda_clahe_get_clip_limit(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_clahe_set_clip_limit) {
    BEGIN(2, "setClipLimit", "clip_limit=clipLimit");
    GpucvCudaClahe* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaClahe);
    double clip_limit_ = take_real(call, args[1], "clipLimit");
    RUN(gpucv_cuda_clahe_set_clip_limit(algorithm_, clip_limit_));
    return end(call);
}

FUNCTION(gpucv_cuda_clahe_get_tile_grid_size) {
    BEGIN(1, "getTilesGridSize", "");
    const GpucvCudaClahe* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaClahe);
    GpucvSize result_;
    RUN(gpucv_cuda_clahe_get_tile_grid_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_clahe_set_tile_grid_size) {
    BEGIN(2, "setTilesGridSize", "tile_grid_size=tileGridSize");
    GpucvCudaClahe* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaClahe);
    GpucvSize tile_grid_size_ = take_Size(call, args[1], "tileGridSize");
    RUN(gpucv_cuda_clahe_set_tile_grid_size(algorithm_, tile_grid_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_clahe_apply) {
    BEGIN(4, "apply", "source=src");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaClahe* clahe_ = take_handle(call, args[0], "clahe", &KIND_CudaClahe);
    Handle *source_ = take_array(call, args[1], "src", 0);
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(gpucv_cuda_clahe_apply(clahe_, array_of(source_), array_of(dst_), stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(gpucv_cuda_template_matching_new) {
    BEGIN(5, "createTemplateMatching", "depth_type=dtype block_size=user_block_size");
    GpucvDepthType depth_type_ = take_depth(call, args[0], "dtype");
    int32_t channels_ = take_int(call, args[1], "channels");
    GpucvTemplateMatchingType method_ = take_int(call, args[2], "method");
    GpucvSize block_size_ = take_Size(call, args[3], "user_block_size");
    take_class(call, args[4]);
    GpucvCudaTemplateMatching* result_;
    RUN(gpucv_cuda_template_matching_new(depth_type_, channels_, method_, block_size_, &result_));
    give(call, new_handle(args[4], &KIND_CudaTemplateMatching, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_template_matching_get_depth_type) {
    BEGIN(1, "getDepthType", "");
    const GpucvCudaTemplateMatching* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaTemplateMatching);
    GpucvDepthType result_;
    RUN(gpucv_cuda_template_matching_get_depth_type(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_template_matching_set_depth_type) {
    BEGIN(2, "setDepthType", "depth_type=dtype");
    GpucvCudaTemplateMatching* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaTemplateMatching);
    GpucvDepthType depth_type_ = take_depth(call, args[1], "dtype");
    RUN(gpucv_cuda_template_matching_set_depth_type(algorithm_, depth_type_));
    return end(call);
}

FUNCTION(gpucv_cuda_template_matching_get_channels) {
    BEGIN(1, "getChannels", "");
    const GpucvCudaTemplateMatching* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaTemplateMatching);
    int32_t result_;
    RUN(gpucv_cuda_template_matching_get_channels(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_template_matching_set_channels) {
    BEGIN(2, "setChannels", "");
    GpucvCudaTemplateMatching* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaTemplateMatching);
    int32_t channels_ = take_int(call, args[1], "channels");
    RUN(gpucv_cuda_template_matching_set_channels(algorithm_, channels_));
    return end(call);
}

FUNCTION(gpucv_cuda_template_matching_get_method) {
    BEGIN(1, "getMethod", "");
    const GpucvCudaTemplateMatching* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaTemplateMatching);
    GpucvTemplateMatchingType result_;
    RUN(gpucv_cuda_template_matching_get_method(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_template_matching_set_method) {
    BEGIN(2, "setMethod", "");
    GpucvCudaTemplateMatching* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaTemplateMatching);
    GpucvTemplateMatchingType method_ = take_int(call, args[1], "method");
    RUN(gpucv_cuda_template_matching_set_method(algorithm_, method_));
    return end(call);
}

FUNCTION(gpucv_cuda_template_matching_get_block_size) {
    BEGIN(1, "getBlockSize", "");
    const GpucvCudaTemplateMatching* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaTemplateMatching);
    GpucvSize result_;
    RUN(gpucv_cuda_template_matching_get_block_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_template_matching_set_block_size) {
    BEGIN(2, "setBlockSize", "block_size=blockSize");
    GpucvCudaTemplateMatching* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaTemplateMatching);
    GpucvSize block_size_ = take_Size(call, args[1], "blockSize");
    RUN(gpucv_cuda_template_matching_set_block_size(algorithm_, block_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_template_matching_match) {
    BEGIN(5, "match", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvCudaTemplateMatching* matcher_ = take_handle(call, args[0], "matcher", &KIND_CudaTemplateMatching);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *templ_ = take_array(call, args[2], "templ", 0);
    Handle *result_ = take_array(call, args[3], "result", OUTPUT);
    RUN(gpucv_cuda_template_matching_match(matcher_, array_of(image_), array_of(templ_), array_of(result_), stream_));
    give_array(call, result_, args[3], "result");
    return end(call);
}

FUNCTION(gpucv_cuda_look_up_table_new) {
    BEGIN(2, "createLookUpTable", "look_up_table=lut");
    Handle *look_up_table_ = take_array(call, args[0], "lut", 0);
    take_class(call, args[1]);
    GpucvCudaLookUpTable* result_;
    RUN(gpucv_cuda_look_up_table_new(array_of(look_up_table_), &result_));
    give(call, new_handle(args[1], &KIND_CudaLookUpTable, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_look_up_table_transform) {
    BEGIN(4, "transform", "image=src");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaLookUpTable* table_ = take_handle(call, args[0], "table", &KIND_CudaLookUpTable);
    Handle *image_ = take_array(call, args[1], "src", 0);
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(gpucv_cuda_look_up_table_transform(table_, array_of(image_), array_of(dst_), stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(gpucv_cuda_filter_apply) {
    BEGIN(4, "apply", "image=src");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaFilter* filter_ = take_handle(call, args[0], "filter", &KIND_CudaFilter);
    Handle *image_ = take_array(call, args[1], "src", 0);
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(gpucv_cuda_filter_apply(filter_, array_of(image_), array_of(dst_), stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(gpucv_cuda_gaussian_filter_new) {
    BEGIN(10, "createGaussianFilter", "src_depth=srcDepth src_channels=srcChannels dst_depth=dstDepth dst_channels=dstChannels row_border_type=rowBorderMode column_border_type=columnBorderMode");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvDepthType dst_depth_ = take_depth(call, args[2], "dstDepth");
    int32_t dst_channels_ = take_int(call, args[3], "dstChannels");
    GpucvSize ksize_ = take_Size(call, args[4], "ksize");
    double sigma1_ = take_real(call, args[5], "sigma1");
    double sigma2_ = take_real(call, args[6], "sigma2");
    GpucvBorderType row_border_type_ = take_int(call, args[7], "rowBorderMode");
    GpucvBorderType column_border_type_ = take_int(call, args[8], "columnBorderMode");
    take_class(call, args[9]);
    GpucvCudaFilter* result_;
    RUN(gpucv_cuda_gaussian_filter_new(src_depth_, src_channels_, dst_depth_, dst_channels_, ksize_, sigma1_, sigma2_, row_border_type_, column_border_type_, &result_));
    give(call, new_handle(args[9], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_box_filter_new) {
    BEGIN(9, "createBoxFilter", "src_depth=srcDepth src_channels=srcChannels dst_depth=dstDepth dst_channels=dstChannels border_type=borderMode border_value=borderVal");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvDepthType dst_depth_ = take_depth(call, args[2], "dstDepth");
    int32_t dst_channels_ = take_int(call, args[3], "dstChannels");
    GpucvSize ksize_ = take_Size(call, args[4], "ksize");
    GpucvPoint anchor_ = take_Point(call, args[5], "anchor");
    GpucvBorderType border_type_ = take_int(call, args[6], "borderMode");
    GpucvScalar border_value_ = take_scalar(call, args[7], "borderVal");
    take_class(call, args[8]);
    GpucvCudaFilter* result_;
    RUN(gpucv_cuda_box_filter_new(src_depth_, src_channels_, dst_depth_, dst_channels_, ksize_, anchor_, border_type_, &border_value_, &result_));
    give(call, new_handle(args[8], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_row_sum_filter_new) {
    BEGIN(9, "createRowSumFilter", "src_depth=srcDepth src_channels=srcChannels dst_depth=dstDepth dst_channels=dstChannels border_type=borderMode border_value=borderVal");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvDepthType dst_depth_ = take_depth(call, args[2], "dstDepth");
    int32_t dst_channels_ = take_int(call, args[3], "dstChannels");
    int32_t ksize_ = take_int(call, args[4], "ksize");
    int32_t anchor_ = take_int(call, args[5], "anchor");
    GpucvBorderType border_type_ = take_int(call, args[6], "borderMode");
    GpucvScalar border_value_ = take_scalar(call, args[7], "borderVal");
    take_class(call, args[8]);
    GpucvCudaFilter* result_;
    RUN(gpucv_row_sum_filter_new(src_depth_, src_channels_, dst_depth_, dst_channels_, ksize_, anchor_, border_type_, &border_value_, &result_));
    give(call, new_handle(args[8], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_column_sum_filter_new) {
    BEGIN(9, "createColumnSumFilter", "src_depth=srcDepth src_channels=srcChannels dst_depth=dstDepth dst_channels=dstChannels border_type=borderMode border_value=borderVal");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvDepthType dst_depth_ = take_depth(call, args[2], "dstDepth");
    int32_t dst_channels_ = take_int(call, args[3], "dstChannels");
    int32_t ksize_ = take_int(call, args[4], "ksize");
    int32_t anchor_ = take_int(call, args[5], "anchor");
    GpucvBorderType border_type_ = take_int(call, args[6], "borderMode");
    GpucvScalar border_value_ = take_scalar(call, args[7], "borderVal");
    take_class(call, args[8]);
    GpucvCudaFilter* result_;
    RUN(gpucv_column_sum_filter_new(src_depth_, src_channels_, dst_depth_, dst_channels_, ksize_, anchor_, border_type_, &border_value_, &result_));
    give(call, new_handle(args[8], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_sobel_filter_new) {
    BEGIN(11, "createSobelFilter", "src_depth=srcDepth src_channels=srcChannels dst_depth=dstDepth dst_channels=dstChannels row_border_type=rowBorderMode column_border_type=columnBorderMode");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvDepthType dst_depth_ = take_depth(call, args[2], "dstDepth");
    int32_t dst_channels_ = take_int(call, args[3], "dstChannels");
    int32_t dx_ = take_int(call, args[4], "dx");
    int32_t dy_ = take_int(call, args[5], "dy");
    int32_t ksize_ = take_int(call, args[6], "ksize");
    double scale_ = take_real(call, args[7], "scale");
    GpucvBorderType row_border_type_ = take_int(call, args[8], "rowBorderMode");
    GpucvBorderType column_border_type_ = take_int(call, args[9], "columnBorderMode");
    take_class(call, args[10]);
    GpucvCudaFilter* result_;
    RUN(gpucv_cuda_sobel_filter_new(src_depth_, src_channels_, dst_depth_, dst_channels_, dx_, dy_, ksize_, scale_, row_border_type_, column_border_type_, &result_));
    give(call, new_handle(args[10], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_scharr_filter_new) {
    BEGIN(10, "createScharrFilter", "src_depth=srcDepth src_channels=srcChannels dst_depth=dstDepth dst_channels=dstChannels row_border_mode=rowBorderMode column_border_mode=columnBorderMode");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvDepthType dst_depth_ = take_depth(call, args[2], "dstDepth");
    int32_t dst_channels_ = take_int(call, args[3], "dstChannels");
    int32_t dx_ = take_int(call, args[4], "dx");
    int32_t dy_ = take_int(call, args[5], "dy");
    double scale_ = take_real(call, args[6], "scale");
    GpucvBorderType row_border_mode_ = take_int(call, args[7], "rowBorderMode");
    GpucvBorderType column_border_mode_ = take_int(call, args[8], "columnBorderMode");
    take_class(call, args[9]);
    GpucvCudaFilter* result_;
    RUN(gpucv_scharr_filter_new(src_depth_, src_channels_, dst_depth_, dst_channels_, dx_, dy_, scale_, row_border_mode_, column_border_mode_, &result_));
    give(call, new_handle(args[9], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_deriv_filter_new) {
    BEGIN(12, "createDerivFilter", "src_depth=srcDepth src_channels=srcChannels dst_depth=dstDepth dst_channels=dstChannels row_border_type=rowBorderMode column_border_type=columnBorderMode");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvDepthType dst_depth_ = take_depth(call, args[2], "dstDepth");
    int32_t dst_channels_ = take_int(call, args[3], "dstChannels");
    int32_t dx_ = take_int(call, args[4], "dx");
    int32_t dy_ = take_int(call, args[5], "dy");
    int32_t ksize_ = take_int(call, args[6], "ksize");
    GpucvBool normalize_ = take_bool(call, args[7], "normalize");
    double scale_ = take_real(call, args[8], "scale");
    GpucvBorderType row_border_type_ = take_int(call, args[9], "rowBorderMode");
    GpucvBorderType column_border_type_ = take_int(call, args[10], "columnBorderMode");
    take_class(call, args[11]);
    GpucvCudaFilter* result_;
    RUN(gpucv_cuda_deriv_filter_new(src_depth_, src_channels_, dst_depth_, dst_channels_, dx_, dy_, ksize_, normalize_, scale_, row_border_type_, column_border_type_, &result_));
    give(call, new_handle(args[11], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_laplacian_filter_new) {
    BEGIN(9, "createLaplacianFilter", "src_depth=srcDepth src_channels=srcChannels dst_depth=dstDepth dst_channels=dstChannels border_type=borderMode border_value=borderVal");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvDepthType dst_depth_ = take_depth(call, args[2], "dstDepth");
    int32_t dst_channels_ = take_int(call, args[3], "dstChannels");
    int32_t ksize_ = take_int(call, args[4], "ksize");
    double scale_ = take_real(call, args[5], "scale");
    GpucvBorderType border_type_ = take_int(call, args[6], "borderMode");
    GpucvScalar border_value_ = take_scalar(call, args[7], "borderVal");
    take_class(call, args[8]);
    GpucvCudaFilter* result_;
    RUN(gpucv_cuda_laplacian_filter_new(src_depth_, src_channels_, dst_depth_, dst_channels_, ksize_, scale_, border_type_, &border_value_, &result_));
    give(call, new_handle(args[8], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_linear_filter_new) {
    BEGIN(9, "createLinearFilter", "src_depth=srcDepth src_channels=srcChannels dst_depth=dstDepth dst_channels=dstChannels border_type=borderMode border_value=borderVal");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvDepthType dst_depth_ = take_depth(call, args[2], "dstDepth");
    int32_t dst_channels_ = take_int(call, args[3], "dstChannels");
    Handle *kernel_ = take_array(call, args[4], "kernel", 0);
    GpucvPoint anchor_ = take_Point(call, args[5], "anchor");
    GpucvBorderType border_type_ = take_int(call, args[6], "borderMode");
    GpucvScalar border_value_ = take_scalar(call, args[7], "borderVal");
    take_class(call, args[8]);
    GpucvCudaFilter* result_;
    RUN(gpucv_cuda_linear_filter_new(src_depth_, src_channels_, dst_depth_, dst_channels_, array_of(kernel_), anchor_, border_type_, &border_value_, &result_));
    give(call, new_handle(args[8], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_separable_linear_filter_new) {
    BEGIN(10, "createSeparableLinearFilter", "src_depth=srcDepth src_channels=srcChannels dst_depth=dstDepth dst_channels=dstChannels row_kernel=rowKernel column_kernel=columnKernel row_border_type=rowBorderMode column_border_type=columnBorderMode");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvDepthType dst_depth_ = take_depth(call, args[2], "dstDepth");
    int32_t dst_channels_ = take_int(call, args[3], "dstChannels");
    Handle *row_kernel_ = take_array(call, args[4], "rowKernel", 0);
    Handle *column_kernel_ = take_array(call, args[5], "columnKernel", 0);
    GpucvPoint anchor_ = take_Point(call, args[6], "anchor");
    GpucvBorderType row_border_type_ = take_int(call, args[7], "rowBorderMode");
    GpucvBorderType column_border_type_ = take_int(call, args[8], "columnBorderMode");
    take_class(call, args[9]);
    GpucvCudaFilter* result_;
    RUN(gpucv_separable_linear_filter_new(src_depth_, src_channels_, dst_depth_, dst_channels_, array_of(row_kernel_), array_of(column_kernel_), anchor_, row_border_type_, column_border_type_, &result_));
    give(call, new_handle(args[9], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_box_max_filter_new) {
    BEGIN(7, "createBoxMaxFilter", "src_depth=srcDepth src_channels=srcChannels border_type=borderMode border_value=borderVal");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvSize ksize_ = take_Size(call, args[2], "ksize");
    GpucvPoint anchor_ = take_Point(call, args[3], "anchor");
    GpucvBorderType border_type_ = take_int(call, args[4], "borderMode");
    GpucvScalar border_value_ = take_scalar(call, args[5], "borderVal");
    take_class(call, args[6]);
    GpucvCudaFilter* result_;
    RUN(gpucv_cuda_box_max_filter_new(src_depth_, src_channels_, ksize_, anchor_, border_type_, &border_value_, &result_));
    give(call, new_handle(args[6], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_box_min_filter_new) {
    BEGIN(7, "createBoxMinFilter", "src_depth=srcDepth src_channels=srcChannels border_type=borderMode border_value=borderVal");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    GpucvSize ksize_ = take_Size(call, args[2], "ksize");
    GpucvPoint anchor_ = take_Point(call, args[3], "anchor");
    GpucvBorderType border_type_ = take_int(call, args[4], "borderMode");
    GpucvScalar border_value_ = take_scalar(call, args[5], "borderVal");
    take_class(call, args[6]);
    GpucvCudaFilter* result_;
    RUN(gpucv_cuda_box_min_filter_new(src_depth_, src_channels_, ksize_, anchor_, border_type_, &border_value_, &result_));
    give(call, new_handle(args[6], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_morphology_filter_new) {
    BEGIN(7, "createMorphologyFilter", "src_depth=srcDepth src_channels=srcChannels");
    GpucvMorphOp op_ = take_int(call, args[0], "op");
    GpucvDepthType src_depth_ = take_depth(call, args[1], "srcDepth");
    int32_t src_channels_ = take_int(call, args[2], "srcChannels");
    Handle *kernel_ = take_array(call, args[3], "kernel", NULLABLE);
    GpucvPoint anchor_ = take_Point(call, args[4], "anchor");
    int32_t iterations_ = take_int(call, args[5], "iterations");
    take_class(call, args[6]);
    GpucvCudaFilter* result_;
    RUN(gpucv_cuda_morphology_filter_new(op_, src_depth_, src_channels_, array_of(kernel_), anchor_, iterations_, &result_));
    give(call, new_handle(args[6], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_median_filter_new) {
    BEGIN(5, "createMedianFilter", "src_depth=srcDepth src_channels=srcChannels window_size=windowSize");
    GpucvDepthType src_depth_ = take_depth(call, args[0], "srcDepth");
    int32_t src_channels_ = take_int(call, args[1], "srcChannels");
    int32_t window_size_ = take_int(call, args[2], "windowSize");
    int32_t partition_ = take_int(call, args[3], "partition");
    take_class(call, args[4]);
    GpucvCudaFilter* result_;
    RUN(gpucv_median_filter_new(src_depth_, src_channels_, window_size_, partition_, &result_));
    give(call, new_handle(args[4], &KIND_CudaFilter, result_));
    return end(call);
}

FUNCTION(gpucv_get_structuring_element) {
    BEGIN(4, "getStructuringElement", "");
    GpucvElementShape shape_ = take_int(call, args[0], "shape");
    GpucvSize ksize_ = take_Size(call, args[1], "ksize");
    GpucvPoint anchor_ = take_Point(call, args[2], "anchor");
    Handle *element_ = take_array(call, args[3], "element", OUTPUT);
    RUN(gpucv_get_structuring_element(shape_, ksize_, anchor_, array_of(element_)));
    give_array(call, element_, args[3], "element");
    return end(call);
}

FUNCTION(cudainvoke_calc_dense) {
    BEGIN(5, "calc", "dense_flow=denseFlow i0=I0 i1=I1");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvCudaDenseOpticalFlow* dense_flow_ = take_handle(call, args[0], "denseFlow", &KIND_CudaDenseOpticalFlow);
    Handle *i0_ = take_array(call, args[1], "I0", 0);
    Handle *i1_ = take_array(call, args[2], "I1", 0);
    Handle *flow_ = take_array(call, args[3], "flow", OUTPUT);
    RUN(cudainvoke_calc_dense(dense_flow_, array_of(i0_), array_of(i1_), array_of(flow_), stream_));
    give_array(call, flow_, args[3], "flow");
    return end(call);
}

FUNCTION(cudainvoke_calc_sparse) {
    BEGIN(8, "calc", "sparse_flow=sparseFlow prev_img=prevImg next_img=nextImg prev_pts=prevPts next_pts=nextPts");
    GpucvStream* stream_ = take_stream(call, args[7]);
    const GpucvCudaSparseOpticalFlow* sparse_flow_ = take_handle(call, args[0], "sparseFlow", &KIND_CudaSparseOpticalFlow);
    Handle *prev_img_ = take_array(call, args[1], "prevImg", 0);
    Handle *next_img_ = take_array(call, args[2], "nextImg", 0);
    Handle *prev_pts_ = take_array(call, args[3], "prevPts", 0);
    Handle *next_pts_ = take_array(call, args[4], "nextPts", OUTPUT);
    Handle *status_ = take_array(call, args[5], "status", OUTPUT);
    Handle *err_ = take_array(call, args[6], "err", OUTPUT);
    RUN(cudainvoke_calc_sparse(sparse_flow_, array_of(prev_img_), array_of(next_img_), array_of(prev_pts_), array_of(next_pts_), array_of(status_), array_of(err_), stream_));
    give_array(call, next_pts_, args[4], "nextPts");
    give_array(call, status_, args[5], "status");
    give_array(call, err_, args[6], "err");
    return end(call);
}

FUNCTION(gpucv_cuda_sparse_pyr_lk_optical_flow_new) {
    BEGIN(5, "create", "win_size=winSize max_level=maxLevel use_initial_flow=useInitialFlow");
    GpucvSize win_size_ = take_Size(call, args[0], "winSize");
    int32_t max_level_ = take_int(call, args[1], "maxLevel");
    int32_t iters_ = take_int(call, args[2], "iters");
    GpucvBool use_initial_flow_ = take_bool(call, args[3], "useInitialFlow");
    take_class(call, args[4]);
    GpucvCudaSparseOpticalFlow* result_;
    RUN(gpucv_cuda_sparse_pyr_lk_optical_flow_new(win_size_, max_level_, iters_, use_initial_flow_, &result_));
    give(call, new_handle(args[4], &KIND_CudaSparseOpticalFlow, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size) {
    BEGIN(1, "getWinSize", "");
    const GpucvCudaSparseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaSparseOpticalFlow);
    GpucvSize result_;
    RUN(gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size) {
    BEGIN(2, "setWinSize", "win_size=winSize");
    GpucvCudaSparseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaSparseOpticalFlow);
    GpucvSize win_size_ = take_Size(call, args[1], "winSize");
    RUN(gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size(algorithm_, win_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level) {
    BEGIN(1, "getMaxLevel", "");
    const GpucvCudaSparseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaSparseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level) {
    BEGIN(2, "setMaxLevel", "max_level=maxLevel");
    GpucvCudaSparseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaSparseOpticalFlow);
    int32_t max_level_ = take_int(call, args[1], "maxLevel");
    RUN(gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level(algorithm_, max_level_));
    return end(call);
}

FUNCTION(gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters) {
    BEGIN(1, "getNumIters", "");
    const GpucvCudaSparseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaSparseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters) {
    BEGIN(2, "setNumIters", "");
    GpucvCudaSparseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaSparseOpticalFlow);
    int32_t iters_ = take_int(call, args[1], "iters");
    RUN(gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters(algorithm_, iters_));
    return end(call);
}

FUNCTION(gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow) {
    BEGIN(1, "getUseInitialFlow", "");
    const GpucvCudaSparseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaSparseOpticalFlow);
    GpucvBool result_;
    RUN(gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_sparse_pyr_lk_optical_flow_set_use_initial_flow) {
    BEGIN(2, "setUseInitialFlow", "use_initial_flow=useInitialFlow");
    GpucvCudaSparseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaSparseOpticalFlow);
    GpucvBool use_initial_flow_ = take_bool(call, args[1], "useInitialFlow");
    RUN(gpucv_cuda_sparse_pyr_lk_optical_flow_set_use_initial_flow(algorithm_, use_initial_flow_));
    return end(call);
}

FUNCTION(gpucv_cuda_dense_pyr_lk_optical_flow_new) {
    BEGIN(5, "create", "win_size=winSize max_level=maxLevel use_initial_flow=useInitialFlow");
    GpucvSize win_size_ = take_Size(call, args[0], "winSize");
    int32_t max_level_ = take_int(call, args[1], "maxLevel");
    int32_t iters_ = take_int(call, args[2], "iters");
    GpucvBool use_initial_flow_ = take_bool(call, args[3], "useInitialFlow");
    take_class(call, args[4]);
    GpucvCudaDenseOpticalFlow* result_;
    RUN(gpucv_cuda_dense_pyr_lk_optical_flow_new(win_size_, max_level_, iters_, use_initial_flow_, &result_));
    give(call, new_handle(args[4], &KIND_CudaDenseOpticalFlow, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_dense_pyr_lk_optical_flow_get_win_size) {
    BEGIN(1, "getWinSize", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    GpucvSize result_;
    RUN(gpucv_cuda_dense_pyr_lk_optical_flow_get_win_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_dense_pyr_lk_optical_flow_set_win_size) {
    BEGIN(2, "setWinSize", "win_size=winSize");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    GpucvSize win_size_ = take_Size(call, args[1], "winSize");
    RUN(gpucv_cuda_dense_pyr_lk_optical_flow_set_win_size(algorithm_, win_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_dense_pyr_lk_optical_flow_get_max_level) {
    BEGIN(1, "getMaxLevel", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_dense_pyr_lk_optical_flow_get_max_level(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_dense_pyr_lk_optical_flow_set_max_level) {
    BEGIN(2, "setMaxLevel", "max_level=maxLevel");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t max_level_ = take_int(call, args[1], "maxLevel");
    RUN(gpucv_cuda_dense_pyr_lk_optical_flow_set_max_level(algorithm_, max_level_));
    return end(call);
}

FUNCTION(gpucv_cuda_dense_pyr_lk_optical_flow_get_iters) {
    BEGIN(1, "getNumIters", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_dense_pyr_lk_optical_flow_get_iters(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_dense_pyr_lk_optical_flow_set_iters) {
    BEGIN(2, "setNumIters", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t iters_ = take_int(call, args[1], "iters");
    RUN(gpucv_cuda_dense_pyr_lk_optical_flow_set_iters(algorithm_, iters_));
    return end(call);
}

FUNCTION(gpucv_cuda_dense_pyr_lk_optical_flow_get_use_initial_flow) {
    BEGIN(1, "getUseInitialFlow", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    GpucvBool result_;
    RUN(gpucv_cuda_dense_pyr_lk_optical_flow_get_use_initial_flow(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_dense_pyr_lk_optical_flow_set_use_initial_flow) {
    BEGIN(2, "setUseInitialFlow", "use_initial_flow=useInitialFlow");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    GpucvBool use_initial_flow_ = take_bool(call, args[1], "useInitialFlow");
    RUN(gpucv_cuda_dense_pyr_lk_optical_flow_set_use_initial_flow(algorithm_, use_initial_flow_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_new) {
    BEGIN(9, "create", "num_levels=numLevels pyr_scale=pyrScale fast_pyramids=fastPyramids win_size=winSize num_iters=numIters poly_n=polyN poly_sigma=polySigma");
    int32_t num_levels_ = take_int(call, args[0], "numLevels");
    double pyr_scale_ = take_real(call, args[1], "pyrScale");
    GpucvBool fast_pyramids_ = take_bool(call, args[2], "fastPyramids");
    int32_t win_size_ = take_int(call, args[3], "winSize");
    int32_t num_iters_ = take_int(call, args[4], "numIters");
    int32_t poly_n_ = take_int(call, args[5], "polyN");
    double poly_sigma_ = take_real(call, args[6], "polySigma");
    GpucvOpticalflowFarnebackFlag flags_ = take_int(call, args[7], "flags");
    take_class(call, args[8]);
    GpucvCudaDenseOpticalFlow* result_;
    RUN(gpucv_cuda_farneback_optical_flow_new(num_levels_, pyr_scale_, fast_pyramids_, win_size_, num_iters_, poly_n_, poly_sigma_, flags_, &result_));
    give(call, new_handle(args[8], &KIND_CudaDenseOpticalFlow, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_get_num_levels) {
    BEGIN(1, "getNumLevels", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_farneback_optical_flow_get_num_levels(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_set_num_levels) {
    BEGIN(2, "setNumLevels", "num_levels=numLevels");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t num_levels_ = take_int(call, args[1], "numLevels");
    RUN(gpucv_cuda_farneback_optical_flow_set_num_levels(algorithm_, num_levels_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_get_pyr_scale) {
    BEGIN(1, "getPyrScale", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_farneback_optical_flow_get_pyr_scale(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_set_pyr_scale) {
    BEGIN(2, "setPyrScale", "pyr_scale=pyrScale");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double pyr_scale_ = take_real(call, args[1], "pyrScale");
    RUN(gpucv_cuda_farneback_optical_flow_set_pyr_scale(algorithm_, pyr_scale_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_get_fast_pyramids) {
    BEGIN(1, "getFastPyramids", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    GpucvBool result_;
    RUN(gpucv_cuda_farneback_optical_flow_get_fast_pyramids(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_set_fast_pyramids) {
    BEGIN(2, "setFastPyramids", "fast_pyramids=fastPyramids");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    GpucvBool fast_pyramids_ = take_bool(call, args[1], "fastPyramids");
    RUN(gpucv_cuda_farneback_optical_flow_set_fast_pyramids(algorithm_, fast_pyramids_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_get_win_size) {
    BEGIN(1, "getWinSize", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_farneback_optical_flow_get_win_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_set_win_size) {
    BEGIN(2, "setWinSize", "win_size=winSize");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t win_size_ = take_int(call, args[1], "winSize");
    RUN(gpucv_cuda_farneback_optical_flow_set_win_size(algorithm_, win_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_get_num_iters) {
    BEGIN(1, "getNumIters", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_farneback_optical_flow_get_num_iters(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_set_num_iters) {
    BEGIN(2, "setNumIters", "num_iters=numIters");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t num_iters_ = take_int(call, args[1], "numIters");
    RUN(gpucv_cuda_farneback_optical_flow_set_num_iters(algorithm_, num_iters_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_get_poly_n) {
    BEGIN(1, "getPolyN", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_farneback_optical_flow_get_poly_n(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_set_poly_n) {
    BEGIN(2, "setPolyN", "poly_n=polyN");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t poly_n_ = take_int(call, args[1], "polyN");
    RUN(gpucv_cuda_farneback_optical_flow_set_poly_n(algorithm_, poly_n_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_get_poly_sigma) {
    BEGIN(1, "getPolySigma", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_farneback_optical_flow_get_poly_sigma(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_set_poly_sigma) {
    BEGIN(2, "setPolySigma", "poly_sigma=polySigma");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double poly_sigma_ = take_real(call, args[1], "polySigma");
    RUN(gpucv_cuda_farneback_optical_flow_set_poly_sigma(algorithm_, poly_sigma_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_get_flags) {
    BEGIN(1, "getFlags", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    GpucvOpticalflowFarnebackFlag result_;
    RUN(gpucv_cuda_farneback_optical_flow_get_flags(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_farneback_optical_flow_set_flags) {
    BEGIN(2, "setFlags", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    GpucvOpticalflowFarnebackFlag flags_ = take_int(call, args[1], "flags");
    RUN(gpucv_cuda_farneback_optical_flow_set_flags(algorithm_, flags_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_new) {
    BEGIN(11, "create", "lambda=lambda_ scale_step=scaleStep use_initial_flow=useInitialFlow");
    double tau_ = take_real(call, args[0], "tau");
    double lambda_ = take_real(call, args[1], "lambda_");
    double theta_ = take_real(call, args[2], "theta");
    int32_t nscales_ = take_int(call, args[3], "nscales");
    int32_t warps_ = take_int(call, args[4], "warps");
    double epsilon_ = take_real(call, args[5], "epsilon");
    int32_t iterations_ = take_int(call, args[6], "iterations");
    double scale_step_ = take_real(call, args[7], "scaleStep");
    double gamma_ = take_real(call, args[8], "gamma");
    GpucvBool use_initial_flow_ = take_bool(call, args[9], "useInitialFlow");
    take_class(call, args[10]);
    GpucvCudaDenseOpticalFlow* result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_new(tau_, lambda_, theta_, nscales_, warps_, epsilon_, iterations_, scale_step_, gamma_, use_initial_flow_, &result_));
    give(call, new_handle(args[10], &KIND_CudaDenseOpticalFlow, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_get_tau) {
    BEGIN(1, "getTau", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_get_tau(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_set_tau) {
    BEGIN(2, "setTau", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double tau_ = take_real(call, args[1], "tau");
    RUN(gpucv_cuda_optical_flow_dual_tvl1_set_tau(algorithm_, tau_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_get_lambda) {
    BEGIN(1, "getLambda", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_get_lambda(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_set_lambda) {
    BEGIN(2, "setLambda", "lambda=lambda_");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double lambda_ = take_real(call, args[1], "lambda_");
    RUN(gpucv_cuda_optical_flow_dual_tvl1_set_lambda(algorithm_, lambda_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_get_theta) {
    BEGIN(1, "getTheta", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_get_theta(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_set_theta) {
    BEGIN(2, "setTheta", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double theta_ = take_real(call, args[1], "theta");
    RUN(gpucv_cuda_optical_flow_dual_tvl1_set_theta(algorithm_, theta_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_get_nscales) {
    BEGIN(1, "getNumScales", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_get_nscales(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_set_nscales) {
    BEGIN(2, "setNumScales", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t nscales_ = take_int(call, args[1], "nscales");
    RUN(gpucv_cuda_optical_flow_dual_tvl1_set_nscales(algorithm_, nscales_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_get_warps) {
    BEGIN(1, "getNumWarps", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_get_warps(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_set_warps) {
    BEGIN(2, "setNumWarps", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t warps_ = take_int(call, args[1], "warps");
    RUN(gpucv_cuda_optical_flow_dual_tvl1_set_warps(algorithm_, warps_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_get_epsilon) {
    BEGIN(1, "getEpsilon", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_get_epsilon(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_set_epsilon) {
    BEGIN(2, "setEpsilon", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double epsilon_ = take_real(call, args[1], "epsilon");
    RUN(gpucv_cuda_optical_flow_dual_tvl1_set_epsilon(algorithm_, epsilon_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_get_iterations) {
    BEGIN(1, "getNumIterations", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_get_iterations(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_set_iterations) {
    BEGIN(2, "setNumIterations", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t iterations_ = take_int(call, args[1], "iterations");
    RUN(gpucv_cuda_optical_flow_dual_tvl1_set_iterations(algorithm_, iterations_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_get_scale_step) {
    BEGIN(1, "getScaleStep", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_get_scale_step(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_set_scale_step) {
    BEGIN(2, "setScaleStep", "scale_step=scaleStep");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double scale_step_ = take_real(call, args[1], "scaleStep");
    RUN(gpucv_cuda_optical_flow_dual_tvl1_set_scale_step(algorithm_, scale_step_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_get_gamma) {
    BEGIN(1, "getGamma", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_get_gamma(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_set_gamma) {
    BEGIN(2, "setGamma", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double gamma_ = take_real(call, args[1], "gamma");
    RUN(gpucv_cuda_optical_flow_dual_tvl1_set_gamma(algorithm_, gamma_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_get_use_initial_flow) {
    BEGIN(1, "getUseInitialFlow", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    GpucvBool result_;
    RUN(gpucv_cuda_optical_flow_dual_tvl1_get_use_initial_flow(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_optical_flow_dual_tvl1_set_use_initial_flow) {
    BEGIN(2, "setUseInitialFlow", "use_initial_flow=useInitialFlow");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    GpucvBool use_initial_flow_ = take_bool(call, args[1], "useInitialFlow");
    RUN(gpucv_cuda_optical_flow_dual_tvl1_set_use_initial_flow(algorithm_, use_initial_flow_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_new) {
    BEGIN(7, "create", "");
    double alpha_ = take_real(call, args[0], "alpha");
    double gamma_ = take_real(call, args[1], "gamma");
    double scale_factor_ = take_real(call, args[2], "scale_factor");
    int32_t inner_iterations_ = take_int(call, args[3], "inner_iterations");
    int32_t outer_iterations_ = take_int(call, args[4], "outer_iterations");
    int32_t solver_iterations_ = take_int(call, args[5], "solver_iterations");
    take_class(call, args[6]);
    GpucvCudaDenseOpticalFlow* result_;
    RUN(gpucv_cuda_brox_optical_flow_new(alpha_, gamma_, scale_factor_, inner_iterations_, outer_iterations_, solver_iterations_, &result_));
    give(call, new_handle(args[6], &KIND_CudaDenseOpticalFlow, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_get_alpha) {
    BEGIN(1, "getFlowSmoothness", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_brox_optical_flow_get_alpha(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_set_alpha) {
    BEGIN(2, "setFlowSmoothness", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double alpha_ = take_real(call, args[1], "alpha");
    RUN(gpucv_cuda_brox_optical_flow_set_alpha(algorithm_, alpha_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_get_gamma) {
    BEGIN(1, "getGradientConstancyImportance", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_brox_optical_flow_get_gamma(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_set_gamma) {
    BEGIN(2, "setGradientConstancyImportance", "");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double gamma_ = take_real(call, args[1], "gamma");
    RUN(gpucv_cuda_brox_optical_flow_set_gamma(algorithm_, gamma_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_get_scale_factor) {
    BEGIN(1, "getPyramidScaleFactor", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double result_;
    RUN(gpucv_cuda_brox_optical_flow_get_scale_factor(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_set_scale_factor) {
    BEGIN(2, "setPyramidScaleFactor", "scale_factor=scaleFactor");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    double scale_factor_ = take_real(call, args[1], "scaleFactor");
    RUN(gpucv_cuda_brox_optical_flow_set_scale_factor(algorithm_, scale_factor_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_get_inner_iterations) {
    BEGIN(1, "getInnerIterations", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_brox_optical_flow_get_inner_iterations(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_set_inner_iterations) {
    BEGIN(2, "setInnerIterations", "inner_iterations=innerIterations");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t inner_iterations_ = take_int(call, args[1], "innerIterations");
    RUN(gpucv_cuda_brox_optical_flow_set_inner_iterations(algorithm_, inner_iterations_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_get_outer_iterations) {
    BEGIN(1, "getOuterIterations", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_brox_optical_flow_get_outer_iterations(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_set_outer_iterations) {
    BEGIN(2, "setOuterIterations", "outer_iterations=outerIterations");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t outer_iterations_ = take_int(call, args[1], "outerIterations");
    RUN(gpucv_cuda_brox_optical_flow_set_outer_iterations(algorithm_, outer_iterations_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_get_solver_iterations) {
    BEGIN(1, "getSolverIterations", "");
    const GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t result_;
    RUN(gpucv_cuda_brox_optical_flow_get_solver_iterations(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_brox_optical_flow_set_solver_iterations) {
    BEGIN(2, "setSolverIterations", "solver_iterations=solverIterations");
    GpucvCudaDenseOpticalFlow* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDenseOpticalFlow);
    int32_t solver_iterations_ = take_int(call, args[1], "solverIterations");
    RUN(gpucv_cuda_brox_optical_flow_set_solver_iterations(algorithm_, solver_iterations_));
    return end(call);
}

FUNCTION(cudainvoke_convert_frame) {
    BEGIN(8, "convertFrame", "full_range=fullRange");
    GpucvStream* stream_ = take_stream(call, args[7]);
    Arrays planes_ = take_arrays(call, args[0], "planes", 0);
    GpucvFrameFormat format_ = take_int(call, args[2], "format");
    GpucvYuvStandard standard_ = take_int(call, args[3], "standard");
    GpucvBool full_range_ = take_bool(call, args[4], "fullRange");
    GpucvBool rgb_ = take_bool(call, args[5], "rgb");
    GpucvDepthType depth_ = take_depth(call, args[6], "depth");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_convert_frame((const GpucvArray* const *)planes_.handles, planes_.count, array_of(dst_), format_, standard_, full_range_, rgb_, depth_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_preprocess) {
    BEGIN(17, "", "full_range=fullRange");
    GpucvStream* stream_ = take_stream(call, args[16]);
    Arrays frames_ = take_arrays(call, args[0], "frames", 0);
    GpucvSize size_ = take_Size(call, args[2], "size");
    GpucvFitMode fit_ = take_int(call, args[3], "fit");
    GpucvTensorLayout layout_ = take_int(call, args[4], "layout");
    GpucvDepthType depth_ = take_depth(call, args[5], "depth");
    GpucvScalar mean_ = take_scalar(call, args[6], "mean");
    GpucvScalar deviation_ = take_scalar(call, args[7], "deviation");
    GpucvBool rgb_ = take_bool(call, args[8], "rgb");
    double padding_ = take_real(call, args[9], "padding");
    GpucvInter interpolation_ = take_int(call, args[10], "interpolation");
    GpucvFrameFormat format_ = take_int(call, args[11], "format");
    int32_t planes_ = take_int(call, args[12], "planes");
    GpucvYuvStandard standard_ = take_int(call, args[13], "standard");
    GpucvBool full_range_ = take_bool(call, args[14], "fullRange");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    Handle *mappings_ = take_array(call, args[15], "mappings", OUTPUT);
    RUN(cudainvoke_preprocess((const GpucvArray* const *)frames_.handles, frames_.count, array_of(dst_), size_, fit_, layout_, depth_, &mean_, &deviation_, rgb_, padding_, interpolation_, format_, planes_, standard_, full_range_, array_of(mappings_), stream_));
    give_array(call, dst_, args[1], "dst");
    give_array(call, mappings_, args[15], "mappings");
    return end(call);
}

FUNCTION(cudainvoke_resize) {
    BEGIN(7, "resize", "");
    GpucvStream* stream_ = take_stream(call, args[6]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvSize dsize_ = take_Size(call, args[2], "dsize");
    double fx_ = take_real(call, args[3], "fx");
    double fy_ = take_real(call, args[4], "fy");
    GpucvInter interpolation_ = take_int(call, args[5], "interpolation");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_resize(array_of(src_), array_of(dst_), dsize_, fx_, fy_, interpolation_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_gpu_mat_resize) {
    BEGIN(4, "", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvInter interpolation_ = take_int(call, args[2], "interpolation");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_gpu_mat_resize(array_of(src_), array_of(dst_), interpolation_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_remap) {
    BEGIN(8, "remap", "border_mode=borderMode border_value=borderValue");
    GpucvStream* stream_ = take_stream(call, args[7]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *xmap_ = take_array(call, args[2], "xmap", 0);
    Handle *ymap_ = take_array(call, args[3], "ymap", NULLABLE);
    GpucvInter interpolation_ = take_int(call, args[4], "interpolation");
    GpucvBorderType border_mode_ = take_int(call, args[5], "borderMode");
    GpucvScalar border_value_ = take_scalar(call, args[6], "borderValue");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_remap(array_of(src_), array_of(dst_), array_of(xmap_), array_of(ymap_), interpolation_, border_mode_, &border_value_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_warp_affine) {
    BEGIN(8, "warpAffine", "m=M d_size=dsize border_mode=borderMode border_value=borderValue");
    GpucvStream* stream_ = take_stream(call, args[7]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *m_ = take_array(call, args[2], "M", MATRIX);
    GpucvSize d_size_ = take_Size(call, args[3], "dsize");
    GpucvInter flags_ = take_int(call, args[4], "flags");
    GpucvBorderType border_mode_ = take_int(call, args[5], "borderMode");
    GpucvScalar border_value_ = take_scalar(call, args[6], "borderValue");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_warp_affine(array_of(src_), array_of(dst_), array_of(m_), d_size_, flags_, border_mode_, &border_value_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_warp_perspective) {
    BEGIN(8, "warpPerspective", "m=M d_size=dsize border_mode=borderMode border_value=borderValue");
    GpucvStream* stream_ = take_stream(call, args[7]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *m_ = take_array(call, args[2], "M", MATRIX);
    GpucvSize d_size_ = take_Size(call, args[3], "dsize");
    GpucvInter flags_ = take_int(call, args[4], "flags");
    GpucvBorderType border_mode_ = take_int(call, args[5], "borderMode");
    GpucvScalar border_value_ = take_scalar(call, args[6], "borderValue");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_warp_perspective(array_of(src_), array_of(dst_), array_of(m_), d_size_, flags_, border_mode_, &border_value_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_build_warp_affine_maps) {
    BEGIN(6, "buildWarpAffineMaps", "m=M");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *m_ = take_array(call, args[0], "M", MATRIX);
    GpucvBool inverse_ = take_bool(call, args[1], "inverse");
    GpucvSize dsize_ = take_Size(call, args[2], "dsize");
    Handle *xmap_ = take_array(call, args[3], "xmap", OUTPUT);
    Handle *ymap_ = take_array(call, args[4], "ymap", OUTPUT);
    RUN(cudainvoke_build_warp_affine_maps(array_of(m_), inverse_, dsize_, array_of(xmap_), array_of(ymap_), stream_));
    give_array(call, xmap_, args[3], "xmap");
    give_array(call, ymap_, args[4], "ymap");
    return end(call);
}

FUNCTION(cudainvoke_build_warp_perspective_maps) {
    BEGIN(6, "buildWarpPerspectiveMaps", "m=M");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *m_ = take_array(call, args[0], "M", MATRIX);
    GpucvBool inverse_ = take_bool(call, args[1], "inverse");
    GpucvSize dsize_ = take_Size(call, args[2], "dsize");
    Handle *xmap_ = take_array(call, args[3], "xmap", OUTPUT);
    Handle *ymap_ = take_array(call, args[4], "ymap", OUTPUT);
    RUN(cudainvoke_build_warp_perspective_maps(array_of(m_), inverse_, dsize_, array_of(xmap_), array_of(ymap_), stream_));
    give_array(call, xmap_, args[3], "xmap");
    give_array(call, ymap_, args[4], "ymap");
    return end(call);
}

FUNCTION(cudainvoke_rotate) {
    BEGIN(8, "rotate", "d_size=dsize x_shift=xShift y_shift=yShift");
    GpucvStream* stream_ = take_stream(call, args[7]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvSize d_size_ = take_Size(call, args[2], "dsize");
    double angle_ = take_real(call, args[3], "angle");
    double x_shift_ = take_real(call, args[4], "xShift");
    double y_shift_ = take_real(call, args[5], "yShift");
    GpucvInter interpolation_ = take_int(call, args[6], "interpolation");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_rotate(array_of(src_), array_of(dst_), d_size_, angle_, x_shift_, y_shift_, interpolation_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_pyr_down) {
    BEGIN(3, "pyrDown", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_pyr_down(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_pyr_up) {
    BEGIN(3, "pyrUp", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_pyr_up(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(gpucv_get_rotation_matrix_2d) {
    BEGIN(5, "getRotationMatrix2D", "center_x=centerX center_y=centerY map_matrix=mapMatrix");
    float center_x_ = (float)take_real(call, args[0], "centerX");
    float center_y_ = (float)take_real(call, args[1], "centerY");
    double angle_ = take_real(call, args[2], "angle");
    double scale_ = take_real(call, args[3], "scale");
    Handle *map_matrix_ = take_array(call, args[4], "mapMatrix", OUTPUT);
    RUN(gpucv_get_rotation_matrix_2d(center_x_, center_y_, angle_, scale_, array_of(map_matrix_)));
    give_array(call, map_matrix_, args[4], "mapMatrix");
    return end(call);
}

FUNCTION(gpucv_get_affine_transform) {
    BEGIN(3, "getAffineTransform", "map_matrix=mapMatrix");
    size_t src_len = 0;
    PyObject *src_items = take_items(call, args[0], "src", &src_len);
    float *src_ = take_room(call, src_len, sizeof *src_);
    for (size_t i = 0; !call->failed && i < src_len; i++) src_[i] = (float)take_real(call, PyTuple_GetItem(src_items, (Py_ssize_t)i), "src");
    size_t dest_len = 0;
    PyObject *dest_items = take_items(call, args[1], "dest", &dest_len);
    float *dest_ = take_room(call, dest_len, sizeof *dest_);
    for (size_t i = 0; !call->failed && i < dest_len; i++) dest_[i] = (float)take_real(call, PyTuple_GetItem(dest_items, (Py_ssize_t)i), "dest");
    Handle *map_matrix_ = take_array(call, args[2], "mapMatrix", OUTPUT);
    RUN(gpucv_get_affine_transform(src_, src_len, dest_, dest_len, array_of(map_matrix_)));
    give_array(call, map_matrix_, args[2], "mapMatrix");
    return end(call);
}

FUNCTION(gpucv_get_perspective_transform) {
    BEGIN(3, "getPerspectiveTransform", "map_matrix=mapMatrix");
    size_t src_len = 0;
    PyObject *src_items = take_items(call, args[0], "src", &src_len);
    float *src_ = take_room(call, src_len, sizeof *src_);
    for (size_t i = 0; !call->failed && i < src_len; i++) src_[i] = (float)take_real(call, PyTuple_GetItem(src_items, (Py_ssize_t)i), "src");
    size_t dest_len = 0;
    PyObject *dest_items = take_items(call, args[1], "dest", &dest_len);
    float *dest_ = take_room(call, dest_len, sizeof *dest_);
    for (size_t i = 0; !call->failed && i < dest_len; i++) dest_[i] = (float)take_real(call, PyTuple_GetItem(dest_items, (Py_ssize_t)i), "dest");
    Handle *map_matrix_ = take_array(call, args[2], "mapMatrix", OUTPUT);
    RUN(gpucv_get_perspective_transform(src_, src_len, dest_, dest_len, array_of(map_matrix_)));
    give_array(call, map_matrix_, args[2], "mapMatrix");
    return end(call);
}

FUNCTION(cudainvoke_calc_hist) {
    BEGIN(3, "calcHist", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *hist_ = take_array(call, args[1], "hist", OUTPUT);
    RUN(cudainvoke_calc_hist(array_of(src_), array_of(hist_), stream_));
    give_array(call, hist_, args[1], "hist");
    return end(call);
}

FUNCTION(cudainvoke_calc_hist_masked) {
    BEGIN(4, "calcHist", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[1], "mask", NULLABLE);
    Handle *hist_ = take_array(call, args[2], "hist", OUTPUT);
    RUN(cudainvoke_calc_hist_masked(array_of(src_), array_of(mask_), array_of(hist_), stream_));
    give_array(call, hist_, args[2], "hist");
    return end(call);
}

FUNCTION(cudainvoke_equalize_hist) {
    BEGIN(3, "equalizeHist", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_equalize_hist(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_hist_even) {
    BEGIN(6, "histEven", "hist_size=histSize lower_level=lowerLevel upper_level=upperLevel");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    int32_t hist_size_ = take_int(call, args[2], "histSize");
    int32_t lower_level_ = take_int(call, args[3], "lowerLevel");
    int32_t upper_level_ = take_int(call, args[4], "upperLevel");
    Handle *hist_ = take_array(call, args[1], "hist", OUTPUT);
    RUN(cudainvoke_hist_even(array_of(src_), array_of(hist_), hist_size_, lower_level_, upper_level_, stream_));
    give_array(call, hist_, args[1], "hist");
    return end(call);
}

FUNCTION(cudainvoke_hist_even_channels) {
    BEGIN(6, "histEven", "hist_size=histSize lower_level=lowerLevel upper_level=upperLevel");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    size_t hist_size_len = 0;
    PyObject *hist_size_items = take_items(call, args[2], "histSize", &hist_size_len);
    int32_t *hist_size_ = take_room(call, hist_size_len, sizeof *hist_size_);
    for (size_t i = 0; !call->failed && i < hist_size_len; i++) hist_size_[i] = take_int(call, PyTuple_GetItem(hist_size_items, (Py_ssize_t)i), "histSize");
    size_t lower_level_len = 0;
    PyObject *lower_level_items = take_items(call, args[3], "lowerLevel", &lower_level_len);
    int32_t *lower_level_ = take_room(call, lower_level_len, sizeof *lower_level_);
    for (size_t i = 0; !call->failed && i < lower_level_len; i++) lower_level_[i] = take_int(call, PyTuple_GetItem(lower_level_items, (Py_ssize_t)i), "lowerLevel");
    size_t upper_level_len = 0;
    PyObject *upper_level_items = take_items(call, args[4], "upperLevel", &upper_level_len);
    int32_t *upper_level_ = take_room(call, upper_level_len, sizeof *upper_level_);
    for (size_t i = 0; !call->failed && i < upper_level_len; i++) upper_level_[i] = take_int(call, PyTuple_GetItem(upper_level_items, (Py_ssize_t)i), "upperLevel");
    Arrays hist_ = take_arrays(call, args[1], "hist", OUTPUT);
    RUN(cudainvoke_hist_even_channels(array_of(src_), (GpucvArray* const *)hist_.handles, hist_.count, hist_size_, hist_size_len, lower_level_, lower_level_len, upper_level_, upper_level_len, stream_));
    give_arrays(call, &hist_, "hist");
    return end(call);
}

FUNCTION(cudainvoke_even_levels) {
    BEGIN(5, "evenLevels", "n_levels=nLevels lower_level=lowerLevel upper_level=upperLevel");
    GpucvStream* stream_ = take_stream(call, args[4]);
    int32_t n_levels_ = take_int(call, args[1], "nLevels");
    int32_t lower_level_ = take_int(call, args[2], "lowerLevel");
    int32_t upper_level_ = take_int(call, args[3], "upperLevel");
    Handle *levels_ = take_array(call, args[0], "levels", OUTPUT);
    RUN(cudainvoke_even_levels(array_of(levels_), n_levels_, lower_level_, upper_level_, stream_));
    give_array(call, levels_, args[0], "levels");
    return end(call);
}

FUNCTION(cudainvoke_hist_range) {
    BEGIN(4, "histRange", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *levels_ = take_array(call, args[2], "levels", 0);
    Handle *hist_ = take_array(call, args[1], "hist", OUTPUT);
    RUN(cudainvoke_hist_range(array_of(src_), array_of(hist_), array_of(levels_), stream_));
    give_array(call, hist_, args[1], "hist");
    return end(call);
}

FUNCTION(cudainvoke_hist_range_channels) {
    BEGIN(4, "histRange", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Arrays levels_ = take_arrays(call, args[2], "levels", 0);
    Arrays hist_ = take_arrays(call, args[1], "hist", OUTPUT);
    RUN(cudainvoke_hist_range_channels(array_of(src_), (GpucvArray* const *)hist_.handles, hist_.count, (const GpucvArray* const *)levels_.handles, levels_.count, stream_));
    give_arrays(call, &hist_, "hist");
    return end(call);
}

FUNCTION(cudainvoke_integral) {
    BEGIN(3, "integral", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *sum_ = take_array(call, args[1], "sum", OUTPUT);
    RUN(cudainvoke_integral(array_of(src_), array_of(sum_), stream_));
    give_array(call, sum_, args[1], "sum");
    return end(call);
}

FUNCTION(cudainvoke_integral_as) {
    BEGIN(4, "integral", "depth_type=dtype");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvDepthType depth_type_ = take_depth(call, args[2], "dtype");
    Handle *sum_ = take_array(call, args[1], "sum", OUTPUT);
    RUN(cudainvoke_integral_as(array_of(src_), array_of(sum_), depth_type_, stream_));
    give_array(call, sum_, args[1], "sum");
    return end(call);
}

FUNCTION(cudainvoke_sqr_integral) {
    BEGIN(3, "sqrIntegral", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *sqsum_ = take_array(call, args[1], "sqsum", OUTPUT);
    RUN(cudainvoke_sqr_integral(array_of(src_), array_of(sqsum_), stream_));
    give_array(call, sqsum_, args[1], "sqsum");
    return end(call);
}

FUNCTION(cudainvoke_sqr_integral_as) {
    BEGIN(4, "sqrIntegral", "depth_type=dtype");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvDepthType depth_type_ = take_depth(call, args[2], "dtype");
    Handle *sqsum_ = take_array(call, args[1], "sqsum", OUTPUT);
    RUN(cudainvoke_sqr_integral_as(array_of(src_), array_of(sqsum_), depth_type_, stream_));
    give_array(call, sqsum_, args[1], "sqsum");
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_new) {
    BEGIN(6, "createHoughLinesDetector", "do_sort=doSort max_lines=maxLines");
    float rho_ = (float)take_real(call, args[0], "rho");
    float theta_ = (float)take_real(call, args[1], "theta");
    int32_t threshold_ = take_int(call, args[2], "threshold");
    GpucvBool do_sort_ = take_bool(call, args[3], "doSort");
    int32_t max_lines_ = take_int(call, args[4], "maxLines");
    take_class(call, args[5]);
    GpucvCudaHoughLinesDetector* result_;
    RUN(gpucv_cuda_hough_lines_detector_new(rho_, theta_, threshold_, do_sort_, max_lines_, &result_));
    give(call, new_handle(args[5], &KIND_CudaHoughLinesDetector, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_get_rho) {
    BEGIN(1, "getRho", "");
    const GpucvCudaHoughLinesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughLinesDetector);
    float result_;
    RUN(gpucv_cuda_hough_lines_detector_get_rho(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_set_rho) {
    BEGIN(2, "setRho", "");
    GpucvCudaHoughLinesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughLinesDetector);
    float rho_ = (float)take_real(call, args[1], "rho");
    RUN(gpucv_cuda_hough_lines_detector_set_rho(algorithm_, rho_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_get_theta) {
    BEGIN(1, "getTheta", "");
    const GpucvCudaHoughLinesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughLinesDetector);
    float result_;
    RUN(gpucv_cuda_hough_lines_detector_get_theta(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_set_theta) {
    BEGIN(2, "setTheta", "");
    GpucvCudaHoughLinesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughLinesDetector);
    float theta_ = (float)take_real(call, args[1], "theta");
    RUN(gpucv_cuda_hough_lines_detector_set_theta(algorithm_, theta_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_get_threshold) {
    BEGIN(1, "getThreshold", "");
    const GpucvCudaHoughLinesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughLinesDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_lines_detector_get_threshold(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_set_threshold) {
    BEGIN(2, "setThreshold", "");
    GpucvCudaHoughLinesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughLinesDetector);
    int32_t threshold_ = take_int(call, args[1], "threshold");
    RUN(gpucv_cuda_hough_lines_detector_set_threshold(algorithm_, threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_get_do_sort) {
    BEGIN(1, "getDoSort", "");
    const GpucvCudaHoughLinesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughLinesDetector);
    GpucvBool result_;
    RUN(gpucv_cuda_hough_lines_detector_get_do_sort(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_set_do_sort) {
    BEGIN(2, "setDoSort", "do_sort=doSort");
    GpucvCudaHoughLinesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughLinesDetector);
    GpucvBool do_sort_ = take_bool(call, args[1], "doSort");
    RUN(gpucv_cuda_hough_lines_detector_set_do_sort(algorithm_, do_sort_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_get_max_lines) {
    BEGIN(1, "getMaxLines", "");
    const GpucvCudaHoughLinesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughLinesDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_lines_detector_get_max_lines(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_set_max_lines) {
    BEGIN(2, "setMaxLines", "max_lines=maxLines");
    GpucvCudaHoughLinesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughLinesDetector);
    int32_t max_lines_ = take_int(call, args[1], "maxLines");
    RUN(gpucv_cuda_hough_lines_detector_set_max_lines(algorithm_, max_lines_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_detect) {
    BEGIN(4, "detect", "image=src");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaHoughLinesDetector* detector_ = take_handle(call, args[0], "detector", &KIND_CudaHoughLinesDetector);
    Handle *image_ = take_array(call, args[1], "src", 0);
    Handle *lines_ = take_array(call, args[2], "lines", OUTPUT);
    RUN(gpucv_cuda_hough_lines_detector_detect(detector_, array_of(image_), array_of(lines_), stream_));
    give_array(call, lines_, args[2], "lines");
    return end(call);
}

FUNCTION(gpucv_cuda_hough_lines_detector_download_results) {
    BEGIN(5, "downloadResults", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvCudaHoughLinesDetector* detector_ = take_handle(call, args[0], "detector", &KIND_CudaHoughLinesDetector);
    Handle *d_lines_ = take_array(call, args[1], "d_lines", 0);
    Handle *h_lines_ = take_array(call, args[2], "h_lines", OUTPUT);
    Handle *h_votes_ = take_array(call, args[3], "h_votes", OUTPUT);
    RUN(gpucv_cuda_hough_lines_detector_download_results(detector_, array_of(d_lines_), array_of(h_lines_), array_of(h_votes_), stream_));
    give_array(call, h_lines_, args[2], "h_lines");
    give_array(call, h_votes_, args[3], "h_votes");
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_new) {
    BEGIN(7, "createHoughSegmentDetector", "min_line_length=minLineLength max_line_gap=maxLineGap max_lines=maxLines");
    float rho_ = (float)take_real(call, args[0], "rho");
    float theta_ = (float)take_real(call, args[1], "theta");
    int32_t min_line_length_ = take_int(call, args[2], "minLineLength");
    int32_t max_line_gap_ = take_int(call, args[3], "maxLineGap");
    int32_t max_lines_ = take_int(call, args[4], "maxLines");
    int32_t threshold_ = take_int(call, args[5], "threshold");
    take_class(call, args[6]);
    GpucvCudaHoughSegmentDetector* result_;
    RUN(gpucv_cuda_hough_segment_detector_new(rho_, theta_, min_line_length_, max_line_gap_, max_lines_, threshold_, &result_));
    give(call, new_handle(args[6], &KIND_CudaHoughSegmentDetector, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_get_rho) {
    BEGIN(1, "getRho", "");
    const GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    float result_;
    RUN(gpucv_cuda_hough_segment_detector_get_rho(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_set_rho) {
    BEGIN(2, "setRho", "");
    GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    float rho_ = (float)take_real(call, args[1], "rho");
    RUN(gpucv_cuda_hough_segment_detector_set_rho(algorithm_, rho_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_get_theta) {
    BEGIN(1, "getTheta", "");
    const GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    float result_;
    RUN(gpucv_cuda_hough_segment_detector_get_theta(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_set_theta) {
    BEGIN(2, "setTheta", "");
    GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    float theta_ = (float)take_real(call, args[1], "theta");
    RUN(gpucv_cuda_hough_segment_detector_set_theta(algorithm_, theta_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_get_min_line_length) {
    BEGIN(1, "getMinLineLength", "");
    const GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_segment_detector_get_min_line_length(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_set_min_line_length) {
    BEGIN(2, "setMinLineLength", "min_line_length=minLineLength");
    GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    int32_t min_line_length_ = take_int(call, args[1], "minLineLength");
    RUN(gpucv_cuda_hough_segment_detector_set_min_line_length(algorithm_, min_line_length_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_get_max_line_gap) {
    BEGIN(1, "getMaxLineGap", "");
    const GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_segment_detector_get_max_line_gap(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_set_max_line_gap) {
    BEGIN(2, "setMaxLineGap", "max_line_gap=maxLineGap");
    GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    int32_t max_line_gap_ = take_int(call, args[1], "maxLineGap");
    RUN(gpucv_cuda_hough_segment_detector_set_max_line_gap(algorithm_, max_line_gap_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_get_max_lines) {
    BEGIN(1, "getMaxLines", "");
    const GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_segment_detector_get_max_lines(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_set_max_lines) {
    BEGIN(2, "setMaxLines", "max_lines=maxLines");
    GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    int32_t max_lines_ = take_int(call, args[1], "maxLines");
    RUN(gpucv_cuda_hough_segment_detector_set_max_lines(algorithm_, max_lines_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_get_threshold) {
    BEGIN(1, "getThreshold", "");
    const GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_segment_detector_get_threshold(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_set_threshold) {
    BEGIN(2, "setThreshold", "");
    GpucvCudaHoughSegmentDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughSegmentDetector);
    int32_t threshold_ = take_int(call, args[1], "threshold");
    RUN(gpucv_cuda_hough_segment_detector_set_threshold(algorithm_, threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_segment_detector_detect) {
    BEGIN(4, "detect", "image=src");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaHoughSegmentDetector* detector_ = take_handle(call, args[0], "detector", &KIND_CudaHoughSegmentDetector);
    Handle *image_ = take_array(call, args[1], "src", 0);
    Handle *lines_ = take_array(call, args[2], "lines", OUTPUT);
    RUN(gpucv_cuda_hough_segment_detector_detect(detector_, array_of(image_), array_of(lines_), stream_));
    give_array(call, lines_, args[2], "lines");
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_new) {
    BEGIN(8, "createHoughCirclesDetector", "min_dist=minDist canny_threshold=cannyThreshold votes_threshold=votesThreshold min_radius=minRadius max_radius=maxRadius max_circles=maxCircles");
    float dp_ = (float)take_real(call, args[0], "dp");
    float min_dist_ = (float)take_real(call, args[1], "minDist");
    int32_t canny_threshold_ = take_int(call, args[2], "cannyThreshold");
    int32_t votes_threshold_ = take_int(call, args[3], "votesThreshold");
    int32_t min_radius_ = take_int(call, args[4], "minRadius");
    int32_t max_radius_ = take_int(call, args[5], "maxRadius");
    int32_t max_circles_ = take_int(call, args[6], "maxCircles");
    take_class(call, args[7]);
    GpucvCudaHoughCirclesDetector* result_;
    RUN(gpucv_cuda_hough_circles_detector_new(dp_, min_dist_, canny_threshold_, votes_threshold_, min_radius_, max_radius_, max_circles_, &result_));
    give(call, new_handle(args[7], &KIND_CudaHoughCirclesDetector, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_get_dp) {
    BEGIN(1, "getDp", "");
    const GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    float result_;
    RUN(gpucv_cuda_hough_circles_detector_get_dp(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_set_dp) {
    BEGIN(2, "setDp", "");
    GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    float dp_ = (float)take_real(call, args[1], "dp");
    RUN(gpucv_cuda_hough_circles_detector_set_dp(algorithm_, dp_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_get_min_dist) {
    BEGIN(1, "getMinDist", "");
    const GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    float result_;
    RUN(gpucv_cuda_hough_circles_detector_get_min_dist(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_set_min_dist) {
    BEGIN(2, "setMinDist", "min_dist=minDist");
    GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    float min_dist_ = (float)take_real(call, args[1], "minDist");
    RUN(gpucv_cuda_hough_circles_detector_set_min_dist(algorithm_, min_dist_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_get_canny_threshold) {
    BEGIN(1, "getCannyThreshold", "");
    const GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_circles_detector_get_canny_threshold(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_set_canny_threshold) {
    BEGIN(2, "setCannyThreshold", "canny_threshold=cannyThreshold");
    GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    int32_t canny_threshold_ = take_int(call, args[1], "cannyThreshold");
    RUN(gpucv_cuda_hough_circles_detector_set_canny_threshold(algorithm_, canny_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_get_votes_threshold) {
    BEGIN(1, "getVotesThreshold", "");
    const GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_circles_detector_get_votes_threshold(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_set_votes_threshold) {
    BEGIN(2, "setVotesThreshold", "votes_threshold=votesThreshold");
    GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    int32_t votes_threshold_ = take_int(call, args[1], "votesThreshold");
    RUN(gpucv_cuda_hough_circles_detector_set_votes_threshold(algorithm_, votes_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_get_min_radius) {
    BEGIN(1, "getMinRadius", "");
    const GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_circles_detector_get_min_radius(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_set_min_radius) {
    BEGIN(2, "setMinRadius", "min_radius=minRadius");
    GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    int32_t min_radius_ = take_int(call, args[1], "minRadius");
    RUN(gpucv_cuda_hough_circles_detector_set_min_radius(algorithm_, min_radius_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_get_max_radius) {
    BEGIN(1, "getMaxRadius", "");
    const GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_circles_detector_get_max_radius(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_set_max_radius) {
    BEGIN(2, "setMaxRadius", "max_radius=maxRadius");
    GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    int32_t max_radius_ = take_int(call, args[1], "maxRadius");
    RUN(gpucv_cuda_hough_circles_detector_set_max_radius(algorithm_, max_radius_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_get_max_circles) {
    BEGIN(1, "getMaxCircles", "");
    const GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    int32_t result_;
    RUN(gpucv_cuda_hough_circles_detector_get_max_circles(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_set_max_circles) {
    BEGIN(2, "setMaxCircles", "max_circles=maxCircles");
    GpucvCudaHoughCirclesDetector* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaHoughCirclesDetector);
    int32_t max_circles_ = take_int(call, args[1], "maxCircles");
    RUN(gpucv_cuda_hough_circles_detector_set_max_circles(algorithm_, max_circles_));
    return end(call);
}

FUNCTION(gpucv_cuda_hough_circles_detector_detect) {
    BEGIN(4, "detect", "image=src");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaHoughCirclesDetector* detector_ = take_handle(call, args[0], "detector", &KIND_CudaHoughCirclesDetector);
    Handle *image_ = take_array(call, args[1], "src", 0);
    Handle *circles_ = take_array(call, args[2], "circles", OUTPUT);
    RUN(gpucv_cuda_hough_circles_detector_detect(detector_, array_of(image_), array_of(circles_), stream_));
    give_array(call, circles_, args[2], "circles");
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_new) {
    BEGIN(1, "createGeneralizedHoughBallard", "");
    take_class(call, args[0]);
    GpucvCudaGeneralizedHough* result_;
    RUN(gpucv_cuda_generalized_hough_ballard_new(&result_));
    give(call, new_handle(args[0], &KIND_CudaGeneralizedHough, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh) {
    BEGIN(1, "getCannyLowThresh", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh) {
    BEGIN(2, "setCannyLowThresh", "canny_low_thresh=cannyLowThresh");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t canny_low_thresh_ = take_int(call, args[1], "cannyLowThresh");
    RUN(gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh(algorithm_, canny_low_thresh_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh) {
    BEGIN(1, "getCannyHighThresh", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh) {
    BEGIN(2, "setCannyHighThresh", "canny_high_thresh=cannyHighThresh");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t canny_high_thresh_ = take_int(call, args[1], "cannyHighThresh");
    RUN(gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh(algorithm_, canny_high_thresh_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_get_min_dist) {
    BEGIN(1, "getMinDist", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_ballard_get_min_dist(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_set_min_dist) {
    BEGIN(2, "setMinDist", "min_dist=minDist");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double min_dist_ = take_real(call, args[1], "minDist");
    RUN(gpucv_cuda_generalized_hough_ballard_set_min_dist(algorithm_, min_dist_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_get_dp) {
    BEGIN(1, "getDp", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_ballard_get_dp(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_set_dp) {
    BEGIN(2, "setDp", "");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double dp_ = take_real(call, args[1], "dp");
    RUN(gpucv_cuda_generalized_hough_ballard_set_dp(algorithm_, dp_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_get_max_buffer_size) {
    BEGIN(1, "getMaxBufferSize", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_ballard_get_max_buffer_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_set_max_buffer_size) {
    BEGIN(2, "setMaxBufferSize", "max_buffer_size=maxBufferSize");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t max_buffer_size_ = take_int(call, args[1], "maxBufferSize");
    RUN(gpucv_cuda_generalized_hough_ballard_set_max_buffer_size(algorithm_, max_buffer_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_get_levels) {
    BEGIN(1, "getLevels", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_ballard_get_levels(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_set_levels) {
    BEGIN(2, "setLevels", "");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t levels_ = take_int(call, args[1], "levels");
    RUN(gpucv_cuda_generalized_hough_ballard_set_levels(algorithm_, levels_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_get_votes_threshold) {
    BEGIN(1, "getVotesThreshold", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_ballard_get_votes_threshold(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_ballard_set_votes_threshold) {
    BEGIN(2, "setVotesThreshold", "votes_threshold=votesThreshold");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t votes_threshold_ = take_int(call, args[1], "votesThreshold");
    RUN(gpucv_cuda_generalized_hough_ballard_set_votes_threshold(algorithm_, votes_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_new) {
    BEGIN(1, "createGeneralizedHoughGuil", "");
    take_class(call, args[0]);
    GpucvCudaGeneralizedHough* result_;
    RUN(gpucv_cuda_generalized_hough_guil_new(&result_));
    give(call, new_handle(args[0], &KIND_CudaGeneralizedHough, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_canny_low_thresh) {
    BEGIN(1, "getCannyLowThresh", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_canny_low_thresh(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_canny_low_thresh) {
    BEGIN(2, "setCannyLowThresh", "canny_low_thresh=cannyLowThresh");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t canny_low_thresh_ = take_int(call, args[1], "cannyLowThresh");
    RUN(gpucv_cuda_generalized_hough_guil_set_canny_low_thresh(algorithm_, canny_low_thresh_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_canny_high_thresh) {
    BEGIN(1, "getCannyHighThresh", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_canny_high_thresh(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_canny_high_thresh) {
    BEGIN(2, "setCannyHighThresh", "canny_high_thresh=cannyHighThresh");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t canny_high_thresh_ = take_int(call, args[1], "cannyHighThresh");
    RUN(gpucv_cuda_generalized_hough_guil_set_canny_high_thresh(algorithm_, canny_high_thresh_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_min_dist) {
    BEGIN(1, "getMinDist", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_min_dist(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_min_dist) {
    BEGIN(2, "setMinDist", "min_dist=minDist");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double min_dist_ = take_real(call, args[1], "minDist");
    RUN(gpucv_cuda_generalized_hough_guil_set_min_dist(algorithm_, min_dist_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_dp) {
    BEGIN(1, "getDp", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_dp(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_dp) {
    BEGIN(2, "setDp", "");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double dp_ = take_real(call, args[1], "dp");
    RUN(gpucv_cuda_generalized_hough_guil_set_dp(algorithm_, dp_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_max_buffer_size) {
    BEGIN(1, "getMaxBufferSize", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_max_buffer_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_max_buffer_size) {
    BEGIN(2, "setMaxBufferSize", "max_buffer_size=maxBufferSize");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t max_buffer_size_ = take_int(call, args[1], "maxBufferSize");
    RUN(gpucv_cuda_generalized_hough_guil_set_max_buffer_size(algorithm_, max_buffer_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_xi) {
    BEGIN(1, "getXi", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_xi(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_xi) {
    BEGIN(2, "setXi", "");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double xi_ = take_real(call, args[1], "xi");
    RUN(gpucv_cuda_generalized_hough_guil_set_xi(algorithm_, xi_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_levels) {
    BEGIN(1, "getLevels", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_levels(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_levels) {
    BEGIN(2, "setLevels", "");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t levels_ = take_int(call, args[1], "levels");
    RUN(gpucv_cuda_generalized_hough_guil_set_levels(algorithm_, levels_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_angle_epsilon) {
    BEGIN(1, "getAngleEpsilon", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_angle_epsilon(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_angle_epsilon) {
    BEGIN(2, "setAngleEpsilon", "angle_epsilon=angleEpsilon");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double angle_epsilon_ = take_real(call, args[1], "angleEpsilon");
    RUN(gpucv_cuda_generalized_hough_guil_set_angle_epsilon(algorithm_, angle_epsilon_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_min_angle) {
    BEGIN(1, "getMinAngle", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_min_angle(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_min_angle) {
    BEGIN(2, "setMinAngle", "min_angle=minAngle");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double min_angle_ = take_real(call, args[1], "minAngle");
    RUN(gpucv_cuda_generalized_hough_guil_set_min_angle(algorithm_, min_angle_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_max_angle) {
    BEGIN(1, "getMaxAngle", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_max_angle(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_max_angle) {
    BEGIN(2, "setMaxAngle", "max_angle=maxAngle");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double max_angle_ = take_real(call, args[1], "maxAngle");
    RUN(gpucv_cuda_generalized_hough_guil_set_max_angle(algorithm_, max_angle_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_angle_step) {
    BEGIN(1, "getAngleStep", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_angle_step(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_angle_step) {
    BEGIN(2, "setAngleStep", "angle_step=angleStep");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double angle_step_ = take_real(call, args[1], "angleStep");
    RUN(gpucv_cuda_generalized_hough_guil_set_angle_step(algorithm_, angle_step_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_angle_thresh) {
    BEGIN(1, "getAngleThresh", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_angle_thresh(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_angle_thresh) {
    BEGIN(2, "setAngleThresh", "angle_thresh=angleThresh");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t angle_thresh_ = take_int(call, args[1], "angleThresh");
    RUN(gpucv_cuda_generalized_hough_guil_set_angle_thresh(algorithm_, angle_thresh_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_min_scale) {
    BEGIN(1, "getMinScale", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_min_scale(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_min_scale) {
    BEGIN(2, "setMinScale", "min_scale=minScale");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double min_scale_ = take_real(call, args[1], "minScale");
    RUN(gpucv_cuda_generalized_hough_guil_set_min_scale(algorithm_, min_scale_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_max_scale) {
    BEGIN(1, "getMaxScale", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_max_scale(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_max_scale) {
    BEGIN(2, "setMaxScale", "max_scale=maxScale");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double max_scale_ = take_real(call, args[1], "maxScale");
    RUN(gpucv_cuda_generalized_hough_guil_set_max_scale(algorithm_, max_scale_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_scale_step) {
    BEGIN(1, "getScaleStep", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_scale_step(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_scale_step) {
    BEGIN(2, "setScaleStep", "scale_step=scaleStep");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    double scale_step_ = take_real(call, args[1], "scaleStep");
    RUN(gpucv_cuda_generalized_hough_guil_set_scale_step(algorithm_, scale_step_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_scale_thresh) {
    BEGIN(1, "getScaleThresh", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_scale_thresh(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_scale_thresh) {
    BEGIN(2, "setScaleThresh", "scale_thresh=scaleThresh");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t scale_thresh_ = take_int(call, args[1], "scaleThresh");
    RUN(gpucv_cuda_generalized_hough_guil_set_scale_thresh(algorithm_, scale_thresh_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_get_pos_thresh) {
    BEGIN(1, "getPosThresh", "");
    const GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t result_;
    RUN(gpucv_cuda_generalized_hough_guil_get_pos_thresh(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_guil_set_pos_thresh) {
    BEGIN(2, "setPosThresh", "pos_thresh=posThresh");
    GpucvCudaGeneralizedHough* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaGeneralizedHough);
    int32_t pos_thresh_ = take_int(call, args[1], "posThresh");
    RUN(gpucv_cuda_generalized_hough_guil_set_pos_thresh(algorithm_, pos_thresh_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_set_template) {
    BEGIN(3, "setTemplate", "templ_center=templCenter");
    GpucvCudaGeneralizedHough* detector_ = take_handle(call, args[0], "detector", &KIND_CudaGeneralizedHough);
    Handle *templ_ = take_array(call, args[1], "templ", 0);
    GpucvPoint templ_center_ = take_Point(call, args[2], "templCenter");
    RUN(gpucv_cuda_generalized_hough_set_template(detector_, array_of(templ_), templ_center_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_set_template_edges) {
    BEGIN(5, "setTemplate", "templ_center=templCenter");
    GpucvCudaGeneralizedHough* detector_ = take_handle(call, args[0], "detector", &KIND_CudaGeneralizedHough);
    Handle *edges_ = take_array(call, args[1], "edges", 0);
    Handle *dx_ = take_array(call, args[2], "dx", 0);
    Handle *dy_ = take_array(call, args[3], "dy", 0);
    GpucvPoint templ_center_ = take_Point(call, args[4], "templCenter");
    RUN(gpucv_cuda_generalized_hough_set_template_edges(detector_, array_of(edges_), array_of(dx_), array_of(dy_), templ_center_));
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_detect) {
    BEGIN(5, "detect", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvCudaGeneralizedHough* detector_ = take_handle(call, args[0], "detector", &KIND_CudaGeneralizedHough);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *positions_ = take_array(call, args[2], "positions", OUTPUT);
    Handle *votes_ = take_array(call, args[3], "votes", OUTPUT);
    RUN(gpucv_cuda_generalized_hough_detect(detector_, array_of(image_), array_of(positions_), array_of(votes_), stream_));
    give_array(call, positions_, args[2], "positions");
    give_array(call, votes_, args[3], "votes");
    return end(call);
}

FUNCTION(gpucv_cuda_generalized_hough_detect_edges) {
    BEGIN(7, "detect", "");
    GpucvStream* stream_ = take_stream(call, args[6]);
    const GpucvCudaGeneralizedHough* detector_ = take_handle(call, args[0], "detector", &KIND_CudaGeneralizedHough);
    Handle *edges_ = take_array(call, args[1], "edges", 0);
    Handle *dx_ = take_array(call, args[2], "dx", 0);
    Handle *dy_ = take_array(call, args[3], "dy", 0);
    Handle *positions_ = take_array(call, args[4], "positions", OUTPUT);
    Handle *votes_ = take_array(call, args[5], "votes", OUTPUT);
    RUN(gpucv_cuda_generalized_hough_detect_edges(detector_, array_of(edges_), array_of(dx_), array_of(dy_), array_of(positions_), array_of(votes_), stream_));
    give_array(call, positions_, args[4], "positions");
    give_array(call, votes_, args[5], "votes");
    return end(call);
}

FUNCTION(cudainvoke_copy_make_border) {
    BEGIN(9, "copyMakeBorder", "border_type=borderType");
    GpucvStream* stream_ = take_stream(call, args[8]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    int32_t top_ = take_int(call, args[2], "top");
    int32_t bottom_ = take_int(call, args[3], "bottom");
    int32_t left_ = take_int(call, args[4], "left");
    int32_t right_ = take_int(call, args[5], "right");
    GpucvBorderType border_type_ = take_int(call, args[6], "borderType");
    GpucvScalar value_ = take_scalar(call, args[7], "value");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_copy_make_border(array_of(src_), array_of(dst_), top_, bottom_, left_, right_, border_type_, &value_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_flip) {
    BEGIN(4, "", "flip_type=flipType");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvFlipType flip_type_ = take_int(call, args[2], "flipType");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_flip(array_of(src_), array_of(dst_), flip_type_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_transpose) {
    BEGIN(3, "transpose", "src=src1");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src1", 0);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_transpose(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_split) {
    BEGIN(3, "", "dst_array=dstArray");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Arrays dst_array_ = take_arrays(call, args[1], "dstArray", OUTPUT);
    RUN(cudainvoke_split(array_of(src_), (GpucvArray* const *)dst_array_.handles, dst_array_.count, stream_));
    give_arrays(call, &dst_array_, "dstArray");
    return end(call);
}

FUNCTION(cudainvoke_merge) {
    BEGIN(3, "merge", "src_arr=src");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Arrays src_arr_ = take_arrays(call, args[0], "src", 0);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_merge((const GpucvArray* const *)src_arr_.handles, src_arr_.count, array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_swap_channels) {
    BEGIN(3, "swapChannels", "src=image dst_order=dstOrder");
    GpucvStream* stream_ = take_stream(call, args[2]);
    size_t dst_order_len = 0;
    PyObject *dst_order_items = take_items(call, args[1], "dstOrder", &dst_order_len);
    int32_t *dst_order_ = take_room(call, dst_order_len, sizeof *dst_order_);
    for (size_t i = 0; !call->failed && i < dst_order_len; i++) dst_order_[i] = take_int(call, PyTuple_GetItem(dst_order_items, (Py_ssize_t)i), "dstOrder");
    Handle *src_ = take_array(call, args[0], "image", OUTPUT);
    RUN(cudainvoke_swap_channels(array_of(src_), dst_order_, dst_order_len, stream_));
    give_array(call, src_, args[0], "image");
    return end(call);
}

FUNCTION(cudainvoke_get_region) {
    BEGIN(4, "", "gpu_mat=gpuMat row_range=rowRange col_range=colRange");
    Handle *gpu_mat_ = take_array(call, args[0], "gpuMat", 0);
    GpucvRange row_range_ = take_Range(call, args[1], "rowRange");
    GpucvRange col_range_ = take_Range(call, args[2], "colRange");
    take_class(call, args[3]);
    GpucvArray* result_;
    RUN(cudainvoke_get_region(array_of(gpu_mat_), row_range_, col_range_, &result_));
    give(call, new_handle(args[3], &KIND_Array, result_));
    return end(call);
}

FUNCTION(cudainvoke_get_sub_rect) {
    BEGIN(3, "", "");
    Handle *mat_ = take_array(call, args[0], "mat", 0);
    GpucvRect rect_ = take_Rect(call, args[1], "rect");
    take_class(call, args[2]);
    GpucvArray* result_;
    RUN(cudainvoke_get_sub_rect(array_of(mat_), &rect_, &result_));
    give(call, new_handle(args[2], &KIND_Array, result_));
    return end(call);
}

FUNCTION(cudainvoke_gpu_mat_reshape) {
    BEGIN(4, "", "");
    Handle *src_ = take_array(call, args[0], "src", 0);
    int32_t cn_ = take_int(call, args[2], "cn");
    int32_t rows_ = take_int(call, args[3], "rows");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_gpu_mat_reshape(array_of(src_), array_of(dst_), cn_, rows_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(gpucv_last_error) {
    BEGIN(0, "", "");
    give(call, text_object(gpucv_last_error()));
    return end(call);
}

FUNCTION(gpucv_version) {
    BEGIN(0, "version", "");
    give(call, text_object(gpucv_version()));
    return end(call);
}

FUNCTION(gpucv_statistics) {
    BEGIN(0, "statistics", "");
    GpucvStatistics result_;
    RUN(gpucv_statistics(&result_));
    give(call, object_of_Statistics(&result_));
    return end(call);
}

FUNCTION(gpucv_trim_memory) {
    BEGIN(0, "", "");
    RUN(gpucv_trim_memory());
    return end(call);
}

FUNCTION(gpucv_add_nvrtc_folder) {
    BEGIN(1, "", "");
    const char* folder_ = take_text(call, args[0], "folder");
    RUN(gpucv_add_nvrtc_folder(folder_));
    return end(call);
}

FUNCTION(gpucv_device_ordinal) {
    BEGIN(1, "", "device_id=deviceId");
    int32_t device_id_ = take_int(call, args[0], "deviceId");
    int32_t result_;
    RUN(gpucv_device_ordinal(device_id_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_context_new) {
    BEGIN(1, "__new__", "");
    take_class(call, args[0]);
    GpucvOclContext* result_;
    RUN(cv_ocl_context_new(&result_));
    give(call, new_handle(args[0], &KIND_OclContext, result_));
    return end(call);
}

FUNCTION(cv_ocl_context_get_default) {
    BEGIN(1, "getDefault", "");
    take_class(call, args[0]);
    GpucvOclContext* result_;
    RUN(cv_ocl_context_get_default(&result_));
    give(call, new_handle(args[0], &KIND_OclContext, result_));
    return end(call);
}

FUNCTION(cv_ocl_context_create) {
    BEGIN(2, "create", "");
    const char* selector_ = take_text(call, args[0], "selector");
    take_class(call, args[1]);
    GpucvOclContext* result_;
    RUN(cv_ocl_context_create(selector_, &result_));
    give(call, new_handle(args[1], &KIND_OclContext, result_));
    return end(call);
}

FUNCTION(cv_ocl_context_create_of_type) {
    BEGIN(2, "createOfType", "device_type=deviceType");
    int32_t device_type_ = take_int(call, args[0], "deviceType");
    take_class(call, args[1]);
    GpucvOclContext* result_;
    RUN(cv_ocl_context_create_of_type(device_type_, &result_));
    give(call, new_handle(args[1], &KIND_OclContext, result_));
    return end(call);
}

FUNCTION(cv_ocl_context_from_device) {
    BEGIN(2, "fromDevice", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    take_class(call, args[1]);
    GpucvOclContext* result_;
    RUN(cv_ocl_context_from_device(device_, &result_));
    give(call, new_handle(args[1], &KIND_OclContext, result_));
    return end(call);
}

FUNCTION(cv_ocl_context_from_handle) {
    BEGIN(2, "fromHandle", "");
    void* handle_ = take_pointer(call, args[0], "handle");
    take_class(call, args[1]);
    GpucvOclContext* result_;
    RUN(cv_ocl_context_from_handle(handle_, &result_));
    give(call, new_handle(args[1], &KIND_OclContext, result_));
    return end(call);
}

FUNCTION(cv_ocl_context_empty) {
    BEGIN(1, "empty", "");
    const GpucvOclContext* context_ = take_handle(call, args[0], "context", &KIND_OclContext);
    GpucvBool result_;
    RUN(cv_ocl_context_empty(context_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_context_ptr) {
    BEGIN(1, "ptr", "");
    const GpucvOclContext* context_ = take_handle(call, args[0], "context", &KIND_OclContext);
    void* result_;
    RUN(cv_ocl_context_ptr(context_, &result_));
    give(call, PyLong_FromVoidPtr((void *)result_));
    return end(call);
}

FUNCTION(cv_ocl_context_ndevices) {
    BEGIN(1, "ndevices", "");
    const GpucvOclContext* context_ = take_handle(call, args[0], "context", &KIND_OclContext);
    size_t result_;
    RUN(cv_ocl_context_ndevices(context_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_context_device) {
    BEGIN(3, "device", "");
    const GpucvOclContext* context_ = take_handle(call, args[0], "context", &KIND_OclContext);
    size_t index_ = (size_t)take_integer(call, args[1], "index", 0, INT64_MAX);
    take_class(call, args[2]);
    GpucvOclDevice* result_;
    RUN(cv_ocl_context_device(context_, index_, &result_));
    give(call, new_handle(args[2], &KIND_OclDevice, result_));
    return end(call);
}

FUNCTION(cv_ocl_context_bind) {
    BEGIN(1, "bind", "");
    const GpucvOclContext* context_ = take_handle(call, args[0], "context", &KIND_OclContext);
    RUN(cv_ocl_context_bind(context_));
    return end(call);
}

FUNCTION(cv_ocl_queue_new) {
    BEGIN(3, "", "");
    const GpucvOclContext* context_ = args[0] == Py_None ? NULL : take_handle(call, args[0], "context", &KIND_OclContext);
    GpucvBool timed_ = take_bool(call, args[1], "timed");
    take_class(call, args[2]);
    GpucvStream* result_;
    RUN(cv_ocl_queue_new(context_, timed_, &result_));
    give(call, new_handle(args[2], &KIND_Stream, result_));
    return end(call);
}

FUNCTION(cv_ocl_queue_get_default) {
    BEGIN(1, "", "");
    take_class(call, args[0]);
    GpucvStream* result_;
    RUN(cv_ocl_queue_get_default(&result_));
    give(call, new_handle(args[0], &KIND_Stream, result_));
    return end(call);
}

FUNCTION(cv_ocl_device_doublefp_config) {
    BEGIN(1, "doubleFPConfig", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_doublefp_config(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_endian_little) {
    BEGIN(1, "endianLittle", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_endian_little(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_halffp_config) {
    BEGIN(1, "halfFPConfig", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_halffp_config(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_native_vector_width_char) {
    BEGIN(1, "nativeVectorWidthChar", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_native_vector_width_char(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_native_vector_width_double) {
    BEGIN(1, "nativeVectorWidthDouble", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_native_vector_width_double(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_native_vector_width_float) {
    BEGIN(1, "nativeVectorWidthFloat", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_native_vector_width_float(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_native_vector_width_half) {
    BEGIN(1, "nativeVectorWidthHalf", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_native_vector_width_half(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_native_vector_width_int) {
    BEGIN(1, "nativeVectorWidthInt", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_native_vector_width_int(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_native_vector_width_long) {
    BEGIN(1, "nativeVectorWidthLong", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_native_vector_width_long(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_native_vector_width_short) {
    BEGIN(1, "nativeVectorWidthShort", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_native_vector_width_short(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_preferred_vector_width_char) {
    BEGIN(1, "preferredVectorWidthChar", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_preferred_vector_width_char(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_preferred_vector_width_double) {
    BEGIN(1, "preferredVectorWidthDouble", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_preferred_vector_width_double(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_preferred_vector_width_float) {
    BEGIN(1, "preferredVectorWidthFloat", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_preferred_vector_width_float(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_preferred_vector_width_half) {
    BEGIN(1, "preferredVectorWidthHalf", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_preferred_vector_width_half(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_preferred_vector_width_int) {
    BEGIN(1, "preferredVectorWidthInt", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_preferred_vector_width_int(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_preferred_vector_width_long) {
    BEGIN(1, "preferredVectorWidthLong", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_preferred_vector_width_long(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_preferred_vector_width_short) {
    BEGIN(1, "preferredVectorWidthShort", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_preferred_vector_width_short(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_singlefp_config) {
    BEGIN(1, "singleFPConfig", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_singlefp_config(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_hasfp64) {
    BEGIN(1, "hasFP64", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_hasfp64(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_hasfp16) {
    BEGIN(1, "hasFP16", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_hasfp16(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_compiler_available) {
    BEGIN(1, "compilerAvailable", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_compiler_available(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_execution_capabilities) {
    BEGIN(1, "executionCapabilities", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_execution_capabilities(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_intel_subgroups_support) {
    BEGIN(1, "intelSubgroupsSupport", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_intel_subgroups_support(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_linker_available) {
    BEGIN(1, "linkerAvailable", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_linker_available(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_clock_frequency) {
    BEGIN(1, "maxClockFrequency", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_max_clock_frequency(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_compute_units) {
    BEGIN(1, "maxComputeUnits", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_max_compute_units(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_parameter_size) {
    BEGIN(1, "maxParameterSize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_max_parameter_size(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_work_group_size) {
    BEGIN(1, "maxWorkGroupSize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_max_work_group_size(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_work_item_dims) {
    BEGIN(1, "maxWorkItemDims", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_max_work_item_dims(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_printf_buffer_size) {
    BEGIN(1, "printfBufferSize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_printf_buffer_size(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_profiling_timer_resolution) {
    BEGIN(1, "profilingTimerResolution", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_profiling_timer_resolution(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_available) {
    BEGIN(1, "available", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_available(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_device_version_major) {
    BEGIN(1, "deviceVersionMajor", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_device_version_major(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_device_version_minor) {
    BEGIN(1, "deviceVersionMinor", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_device_version_minor(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_driver_version) {
    BEGIN(1, "driverVersion", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    const char* result_;
    RUN(cv_ocl_device_driver_version(device_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_extensions) {
    BEGIN(1, "extensions", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    const char* result_;
    RUN(cv_ocl_device_extensions(device_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_is_intel) {
    BEGIN(1, "isIntel", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_is_intel(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_isamd) {
    BEGIN(1, "isAMD", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_isamd(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_isn_vidia) {
    BEGIN(1, "isNVidia", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_isn_vidia(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_name) {
    BEGIN(1, "name", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    const char* result_;
    RUN(cv_ocl_device_name(device_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_opencl_c_version) {
    BEGIN(1, "OpenCL_C_Version", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    const char* result_;
    RUN(cv_ocl_device_opencl_c_version(device_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_opencl_version) {
    BEGIN(1, "OpenCLVersion", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    const char* result_;
    RUN(cv_ocl_device_opencl_version(device_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_type) {
    BEGIN(1, "type", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_type(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_vendor_name) {
    BEGIN(1, "vendorName", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    const char* result_;
    RUN(cv_ocl_device_vendor_name(device_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_vendorid) {
    BEGIN(1, "vendorID", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_vendorid(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_version) {
    BEGIN(1, "version", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    const char* result_;
    RUN(cv_ocl_device_version(device_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_empty) {
    BEGIN(1, "empty", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_empty(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image2d_max_height) {
    BEGIN(1, "image2DMaxHeight", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_image2d_max_height(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image2d_max_width) {
    BEGIN(1, "image2DMaxWidth", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_image2d_max_width(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image3d_max_depth) {
    BEGIN(1, "image3DMaxDepth", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_image3d_max_depth(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image3d_max_height) {
    BEGIN(1, "image3DMaxHeight", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_image3d_max_height(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image3d_max_width) {
    BEGIN(1, "image3DMaxWidth", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_image3d_max_width(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image_from_buffer_support) {
    BEGIN(1, "imageFromBufferSupport", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_image_from_buffer_support(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image_max_array_size) {
    BEGIN(1, "imageMaxArraySize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_image_max_array_size(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image_max_buffer_size) {
    BEGIN(1, "imageMaxBufferSize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_image_max_buffer_size(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image_support) {
    BEGIN(1, "imageSupport", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_image_support(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_read_image_args) {
    BEGIN(1, "maxReadImageArgs", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_max_read_image_args(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_samplers) {
    BEGIN(1, "maxSamplers", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_max_samplers(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_write_image_args) {
    BEGIN(1, "maxWriteImageArgs", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_max_write_image_args(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image_pitch_alignment) {
    BEGIN(1, "imagePitchAlignment", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    uint32_t result_;
    RUN(cv_ocl_device_image_pitch_alignment(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_image_base_address_alignment) {
    BEGIN(1, "imageBaseAddressAlignment", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    uint32_t result_;
    RUN(cv_ocl_device_image_base_address_alignment(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_address_bits) {
    BEGIN(1, "addressBits", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_address_bits(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_error_correction_support) {
    BEGIN(1, "errorCorrectionSupport", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_error_correction_support(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_global_mem_cache_line_size) {
    BEGIN(1, "globalMemCacheLineSize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_global_mem_cache_line_size(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_global_mem_cache_size) {
    BEGIN(1, "globalMemCacheSize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_global_mem_cache_size(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_global_mem_cache_type) {
    BEGIN(1, "globalMemCacheType", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_global_mem_cache_type(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_global_mem_size) {
    BEGIN(1, "globalMemSize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_global_mem_size(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_host_unified_memory) {
    BEGIN(1, "hostUnifiedMemory", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    GpucvBool result_;
    RUN(cv_ocl_device_host_unified_memory(device_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_local_mem_size) {
    BEGIN(1, "localMemSize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_local_mem_size(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_local_mem_type) {
    BEGIN(1, "localMemType", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_local_mem_type(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_constant_args) {
    BEGIN(1, "maxConstantArgs", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_max_constant_args(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_constant_buffer_size) {
    BEGIN(1, "maxConstantBufferSize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_max_constant_buffer_size(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_mem_alloc_size) {
    BEGIN(1, "maxMemAllocSize", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t result_;
    RUN(cv_ocl_device_max_mem_alloc_size(device_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_mem_base_addr_align) {
    BEGIN(1, "memBaseAddrAlign", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    int32_t result_;
    RUN(cv_ocl_device_mem_base_addr_align(device_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_device) {
    BEGIN(1, "", "");
    take_class(call, args[0]);
    GpucvOclDevice* result_;
    RUN(cv_ocl_device_device(&result_));
    give(call, new_handle(args[0], &KIND_OclDevice, result_));
    return end(call);
}

FUNCTION(cv_ocl_device_get_default) {
    BEGIN(1, "getDefault", "");
    take_class(call, args[0]);
    GpucvOclDevice* result_;
    RUN(cv_ocl_device_get_default(&result_));
    give(call, new_handle(args[0], &KIND_OclDevice, result_));
    return end(call);
}

FUNCTION(cv_ocl_device_from_handle) {
    BEGIN(2, "fromHandle", "");
    void* id_ = take_pointer(call, args[0], "id");
    take_class(call, args[1]);
    GpucvOclDevice* result_;
    RUN(cv_ocl_device_from_handle(id_, &result_));
    give(call, new_handle(args[1], &KIND_OclDevice, result_));
    return end(call);
}

FUNCTION(cv_ocl_device_copy) {
    BEGIN(2, "copy", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    take_class(call, args[1]);
    GpucvOclDevice* result_;
    RUN(cv_ocl_device_copy(device_, &result_));
    give(call, new_handle(args[1], &KIND_OclDevice, result_));
    return end(call);
}

FUNCTION(cv_ocl_device_set) {
    BEGIN(2, "set", "");
    GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    void* id_ = take_pointer(call, args[1], "id");
    RUN(cv_ocl_device_set(device_, id_));
    return end(call);
}

FUNCTION(cv_ocl_device_ptr) {
    BEGIN(1, "ptr", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    void* result_;
    RUN(cv_ocl_device_ptr(device_, &result_));
    give(call, PyLong_FromVoidPtr((void *)result_));
    return end(call);
}

FUNCTION(cv_ocl_device_is_extension_supported) {
    BEGIN(2, "isExtensionSupported", "extension_name=extensionName");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    const char* extension_name_ = take_text(call, args[1], "extensionName");
    GpucvBool result_;
    RUN(cv_ocl_device_is_extension_supported(device_, extension_name_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_device_max_work_item_sizes) {
    BEGIN(2, "", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    size_t sizes_len = (uint32_t)take_integer(call, args[1], "sizes", 0, UINT32_MAX);
    size_t *sizes_ = take_room(call, sizes_len, sizeof *sizes_);
    RUN(cv_ocl_device_max_work_item_sizes(device_, sizes_, sizes_len));
    PyObject *sizes_items = give(call, PyTuple_New((Py_ssize_t)sizes_len));
    for (size_t i = 0; !call->failed && i < sizes_len; i++) put(call, sizes_items, i, PyLong_FromUnsignedLongLong(sizes_[i]));
    return end(call);
}

FUNCTION(cv_ocl_have_opencl) {
    BEGIN(0, "haveOpenCL", "");
    GpucvBool result_;
    RUN(cv_ocl_have_opencl(&result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_use_opencl) {
    BEGIN(0, "useOpenCL", "");
    GpucvBool result_;
    RUN(cv_ocl_use_opencl(&result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_set_use_opencl) {
    BEGIN(1, "setUseOpenCL", "");
    GpucvBool flag_ = take_bool(call, args[0], "flag");
    RUN(cv_ocl_set_use_opencl(flag_));
    return end(call);
}

FUNCTION(cv_ocl_set_device) {
    BEGIN(1, "setDevice", "");
    const GpucvOclDevice* device_ = take_handle(call, args[0], "device", &KIND_OclDevice);
    RUN(cv_ocl_set_device(device_));
    return end(call);
}

FUNCTION(cv_ocl_have_amd_blas) {
    BEGIN(0, "haveAmdBlas", "");
    GpucvBool result_;
    RUN(cv_ocl_have_amd_blas(&result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_have_amd_fft) {
    BEGIN(0, "haveAmdFft", "");
    GpucvBool result_;
    RUN(cv_ocl_have_amd_fft(&result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_have_svm) {
    BEGIN(0, "haveSVM", "");
    GpucvBool result_;
    RUN(cv_ocl_have_svm(&result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_get_opencl_error_string) {
    BEGIN(1, "getOpenCLErrorString", "error_code=errorCode");
    int32_t error_code_ = take_int(call, args[0], "errorCode");
    const char* result_;
    RUN(cv_ocl_get_opencl_error_string(error_code_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_set_device_by_name) {
    BEGIN(1, "setDeviceByName", "device_name=deviceName");
    const char* device_name_ = take_text(call, args[0], "deviceName");
    RUN(cv_ocl_set_device_by_name(device_name_));
    return end(call);
}

FUNCTION(cv_ocl_finish) {
    BEGIN(0, "finish", "");
    RUN(cv_ocl_finish());
    return end(call);
}

FUNCTION(cv_ocl_have_gpu_device) {
    BEGIN(0, "haveGpuDevice", "");
    GpucvBool result_;
    RUN(cv_ocl_have_gpu_device(&result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_get_platforms_summary) {
    BEGIN(0, "getPlatformsSummary", "");
    const char* result_;
    RUN(cv_ocl_get_platforms_summary(&result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_image2d_new) {
    BEGIN(4, "__new__", "");
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvBool norm_ = take_bool(call, args[1], "norm");
    GpucvBool alias_ = take_bool(call, args[2], "alias");
    take_class(call, args[3]);
    GpucvOclImage2D* result_;
    RUN(cv_ocl_image2d_new(array_of(src_), norm_, alias_, &result_));
    give(call, new_handle(args[3], &KIND_OclImage2D, result_));
    return end(call);
}

FUNCTION(cv_ocl_image2d_ptr) {
    BEGIN(1, "ptr", "");
    const GpucvOclImage2D* image_ = take_handle(call, args[0], "image", &KIND_OclImage2D);
    void* result_;
    RUN(cv_ocl_image2d_ptr(image_, &result_));
    give(call, PyLong_FromVoidPtr((void *)result_));
    return end(call);
}

FUNCTION(cv_ocl_image2d_is_format_supported) {
    BEGIN(3, "isFormatSupported", "");
    GpucvDepthType depth_ = take_depth(call, args[0], "depth");
    int32_t channels_ = take_int(call, args[1], "channels");
    GpucvBool norm_ = take_bool(call, args[2], "norm");
    GpucvBool result_;
    RUN(cv_ocl_image2d_is_format_supported(depth_, channels_, norm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_image2d_can_create_alias) {
    BEGIN(1, "canCreateAlias", "");
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvBool result_;
    RUN(cv_ocl_image2d_can_create_alias(array_of(src_), &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_arg_check) {
    BEGIN(2, "argCheck", "m=M");
    int32_t flags_ = take_int(call, args[0], "flags");
    Handle *m_ = take_array(call, args[1], "M", NULLABLE | MATRIX);
    RUN(cv_ocl_kernel_arg_check(flags_, array_of(m_)));
    return end(call);
}

FUNCTION(cv_ocl_kernel_set_arg) {
    BEGIN(8, "setArg", "m=M");
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    int32_t i_ = take_int(call, args[1], "i");
    int32_t flags_ = take_int(call, args[2], "flags");
    Handle *m_ = take_array(call, args[3], "M", NULLABLE | MATRIX);
    int32_t wscale_ = take_int(call, args[4], "wscale");
    int32_t iwscale_ = take_int(call, args[5], "iwscale");
    void* obj_ = take_pointer(call, args[6], "obj");
    size_t sz_ = (size_t)take_integer(call, args[7], "sz", 0, INT64_MAX);
    int32_t result_;
    RUN(cv_ocl_kernel_set_arg(kernel_, i_, flags_, array_of(m_), wscale_, iwscale_, obj_, sz_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_set_umat) {
    BEGIN(3, "setUmat", "m=M");
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    int32_t i_ = take_int(call, args[1], "i");
    Handle *m_ = take_array(call, args[2], "M", MATRIX);
    int32_t result_;
    RUN(cv_ocl_kernel_set_umat(kernel_, i_, array_of(m_), &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_set_int) {
    BEGIN(3, "setInt", "");
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    int32_t i_ = take_int(call, args[1], "i");
    int32_t value_ = take_int(call, args[2], "value");
    int32_t result_;
    RUN(cv_ocl_kernel_set_int(kernel_, i_, value_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_set_float) {
    BEGIN(3, "setFloat", "");
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    int32_t i_ = take_int(call, args[1], "i");
    float value_ = (float)take_real(call, args[2], "value");
    int32_t result_;
    RUN(cv_ocl_kernel_set_float(kernel_, i_, value_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_set_double) {
    BEGIN(3, "setDouble", "");
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    int32_t i_ = take_int(call, args[1], "i");
    double value_ = take_real(call, args[2], "value");
    int32_t result_;
    RUN(cv_ocl_kernel_set_double(kernel_, i_, value_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_set_bytes) {
    BEGIN(3, "setBytes", "");
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    int32_t i_ = take_int(call, args[1], "i");
    size_t value_len = 0;
    const uint8_t *value_ = take_bytes(call, args[2], "value", &value_len);
    int32_t result_;
    RUN(cv_ocl_kernel_set_bytes(kernel_, i_, value_, value_len, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_set_image2d) {
    BEGIN(3, "setImage2d", "");
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    int32_t i_ = take_int(call, args[1], "i");
    const GpucvOclImage2D* image_ = take_handle(call, args[2], "image", &KIND_OclImage2D);
    int32_t result_;
    RUN(cv_ocl_kernel_set_image2d(kernel_, i_, image_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_end_args) {
    BEGIN(2, "endArgs", "");
    const GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    int32_t count_ = take_int(call, args[1], "count");
    RUN(cv_ocl_kernel_end_args(kernel_, count_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_new) {
    BEGIN(3, "__new__", "");
    const char* name_ = take_text(call, args[0], "name");
    const GpucvOclProgram* program_ = take_handle(call, args[1], "program", &KIND_OclProgram);
    take_class(call, args[2]);
    GpucvOclKernel* result_;
    RUN(cv_ocl_kernel_new(name_, program_, &result_));
    give(call, new_handle(args[2], &KIND_OclKernel, result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_from_source) {
    BEGIN(4, "fromSource", "");
    const char* name_ = take_text(call, args[0], "name");
    const GpucvOclProgramSource* source_ = take_handle(call, args[1], "source", &KIND_OclProgramSource);
    const char* options_ = take_text(call, args[2], "options");
    take_class(call, args[3]);
    GpucvOclKernel* result_;
    RUN(cv_ocl_kernel_from_source(name_, source_, options_, &result_));
    give(call, new_handle(args[3], &KIND_OclKernel, result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_ptr) {
    BEGIN(1, "ptr", "");
    const GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    void* result_;
    RUN(cv_ocl_kernel_ptr(kernel_, &result_));
    give(call, PyLong_FromVoidPtr((void *)result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_run) {
    BEGIN(5, "run", "global=global_");
    GpucvStream* queue_ = take_stream(call, args[4]);
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    size_t global_len = 0;
    PyObject *global_items = take_items(call, args[1], "global_", &global_len);
    size_t *global_ = take_room(call, global_len, sizeof *global_);
    for (size_t i = 0; !call->failed && i < global_len; i++) global_[i] = (size_t)take_integer(call, PyTuple_GetItem(global_items, (Py_ssize_t)i), "global_", 0, INT64_MAX);
    size_t local_len = 0;
    PyObject *local_items = take_items(call, args[2], "local", &local_len);
    size_t *local_ = take_room(call, local_len, sizeof *local_);
    for (size_t i = 0; !call->failed && i < local_len; i++) local_[i] = (size_t)take_integer(call, PyTuple_GetItem(local_items, (Py_ssize_t)i), "local", 0, INT64_MAX);
    GpucvBool sync_ = take_bool(call, args[3], "sync");
    RUN(cv_ocl_kernel_run(kernel_, global_, global_len, local_, local_len, sync_, queue_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_run_exact) {
    BEGIN(5, "runExact", "global=global_");
    GpucvStream* queue_ = take_stream(call, args[4]);
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    size_t global_len = 0;
    PyObject *global_items = take_items(call, args[1], "global_", &global_len);
    size_t *global_ = take_room(call, global_len, sizeof *global_);
    for (size_t i = 0; !call->failed && i < global_len; i++) global_[i] = (size_t)take_integer(call, PyTuple_GetItem(global_items, (Py_ssize_t)i), "global_", 0, INT64_MAX);
    size_t local_len = 0;
    PyObject *local_items = take_items(call, args[2], "local", &local_len);
    size_t *local_ = take_room(call, local_len, sizeof *local_);
    for (size_t i = 0; !call->failed && i < local_len; i++) local_[i] = (size_t)take_integer(call, PyTuple_GetItem(local_items, (Py_ssize_t)i), "local", 0, INT64_MAX);
    GpucvBool sync_ = take_bool(call, args[3], "sync");
    RUN(cv_ocl_kernel_run_exact(kernel_, global_, global_len, local_, local_len, sync_, queue_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_run_task) {
    BEGIN(3, "runTask", "");
    GpucvStream* queue_ = take_stream(call, args[2]);
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    GpucvBool sync_ = take_bool(call, args[1], "sync");
    RUN(cv_ocl_kernel_run_task(kernel_, sync_, queue_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_run_profiling) {
    BEGIN(4, "runProfiling", "global=global_");
    GpucvStream* queue_ = take_stream(call, args[3]);
    GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    size_t global_len = 0;
    PyObject *global_items = take_items(call, args[1], "global_", &global_len);
    size_t *global_ = take_room(call, global_len, sizeof *global_);
    for (size_t i = 0; !call->failed && i < global_len; i++) global_[i] = (size_t)take_integer(call, PyTuple_GetItem(global_items, (Py_ssize_t)i), "global_", 0, INT64_MAX);
    size_t local_len = 0;
    PyObject *local_items = take_items(call, args[2], "local", &local_len);
    size_t *local_ = take_room(call, local_len, sizeof *local_);
    for (size_t i = 0; !call->failed && i < local_len; i++) local_[i] = (size_t)take_integer(call, PyTuple_GetItem(local_items, (Py_ssize_t)i), "local", 0, INT64_MAX);
    uint64_t result_;
    RUN(cv_ocl_kernel_run_profiling(kernel_, global_, global_len, local_, local_len, queue_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_work_group_size) {
    BEGIN(1, "workGroupSize", "");
    const GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    size_t result_;
    RUN(cv_ocl_kernel_work_group_size(kernel_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_prefered_work_group_size_multiple) {
    BEGIN(1, "preferedWorkGroupSizeMultiple", "");
    const GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    size_t result_;
    RUN(cv_ocl_kernel_prefered_work_group_size_multiple(kernel_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_local_mem_size) {
    BEGIN(1, "localMemSize", "");
    const GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    size_t result_;
    RUN(cv_ocl_kernel_local_mem_size(kernel_, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_compile_work_group_size) {
    BEGIN(2, "", "");
    const GpucvOclKernel* kernel_ = take_handle(call, args[0], "kernel", &KIND_OclKernel);
    size_t sizes_len = (uint32_t)take_integer(call, args[1], "sizes", 0, UINT32_MAX);
    size_t *sizes_ = take_room(call, sizes_len, sizeof *sizes_);
    RUN(cv_ocl_kernel_compile_work_group_size(kernel_, sizes_, sizes_len));
    PyObject *sizes_items = give(call, PyTuple_New((Py_ssize_t)sizes_len));
    for (size_t i = 0; !call->failed && i < sizes_len; i++) put(call, sizes_items, i, PyLong_FromUnsignedLongLong(sizes_[i]));
    return end(call);
}

FUNCTION(cv_ocl_type_to_str) {
    BEGIN(2, "typeToStr", "");
    int32_t depth_ = take_int(call, args[0], "depth");
    int32_t channels_ = take_int(call, args[1], "channels");
    const char* result_;
    RUN(cv_ocl_type_to_str(depth_, channels_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_memop_type_to_str) {
    BEGIN(2, "memopTypeToStr", "");
    int32_t depth_ = take_int(call, args[0], "depth");
    int32_t channels_ = take_int(call, args[1], "channels");
    const char* result_;
    RUN(cv_ocl_memop_type_to_str(depth_, channels_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_vecop_type_to_str) {
    BEGIN(2, "vecopTypeToStr", "");
    int32_t depth_ = take_int(call, args[0], "depth");
    int32_t channels_ = take_int(call, args[1], "channels");
    const char* result_;
    RUN(cv_ocl_vecop_type_to_str(depth_, channels_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_convert_type_str) {
    BEGIN(3, "convertTypeStr", "");
    int32_t sdepth_ = take_int(call, args[0], "sdepth");
    int32_t ddepth_ = take_int(call, args[1], "ddepth");
    int32_t channels_ = take_int(call, args[2], "channels");
    const char* result_;
    RUN(cv_ocl_convert_type_str(sdepth_, ddepth_, channels_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_kernel_to_str) {
    BEGIN(3, "toStr", "");
    Handle *kernel_ = take_array(call, args[0], "kernel", 0);
    GpucvDepthType ddepth_ = take_depth(call, args[1], "ddepth");
    const char* name_ = take_text(call, args[2], "name");
    const char* result_;
    RUN(cv_ocl_kernel_to_str(array_of(kernel_), ddepth_, name_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_build_options_add_matrix_description) {
    BEGIN(3, "buildOptionsAddMatrixDescription", "build_options=buildOptions m=M");
    const char* build_options_ = take_text(call, args[0], "buildOptions");
    const char* name_ = take_text(call, args[1], "name");
    Handle *m_ = take_array(call, args[2], "M", MATRIX);
    const char* result_;
    RUN(cv_ocl_build_options_add_matrix_description(build_options_, name_, array_of(m_), &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_predict_optimal_vector_width) {
    BEGIN(2, "predictOptimalVectorWidth", "mixed_types=mixedTypes");
    Arrays matrices_ = take_arrays(call, args[0], "matrices", 0);
    GpucvBool mixed_types_ = take_bool(call, args[1], "mixedTypes");
    int32_t result_;
    RUN(cv_ocl_predict_optimal_vector_width((const GpucvArray* const *)matrices_.handles, matrices_.count, mixed_types_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_count) {
    BEGIN(0, "count", "");
    int32_t result_;
    RUN(cv_ocl_platform_info_count(&result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_at) {
    BEGIN(2, "at", "");
    int32_t index_ = take_int(call, args[0], "index");
    take_class(call, args[1]);
    GpucvOclPlatformInfo* result_;
    RUN(cv_ocl_platform_info_at(index_, &result_));
    give(call, new_handle(args[1], &KIND_OclPlatformInfo, result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_new) {
    BEGIN(1, "__new__", "");
    take_class(call, args[0]);
    GpucvOclPlatformInfo* result_;
    RUN(cv_ocl_platform_info_new(&result_));
    give(call, new_handle(args[0], &KIND_OclPlatformInfo, result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_from_handle) {
    BEGIN(2, "fromHandle", "");
    void* id_ = take_pointer(call, args[0], "id");
    take_class(call, args[1]);
    GpucvOclPlatformInfo* result_;
    RUN(cv_ocl_platform_info_from_handle(id_, &result_));
    give(call, new_handle(args[1], &KIND_OclPlatformInfo, result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_copy) {
    BEGIN(2, "copy", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    take_class(call, args[1]);
    GpucvOclPlatformInfo* result_;
    RUN(cv_ocl_platform_info_copy(platform_, &result_));
    give(call, new_handle(args[1], &KIND_OclPlatformInfo, result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_empty) {
    BEGIN(1, "empty", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    GpucvBool result_;
    RUN(cv_ocl_platform_info_empty(platform_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_ptr) {
    BEGIN(1, "ptr", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    void* result_;
    RUN(cv_ocl_platform_info_ptr(platform_, &result_));
    give(call, PyLong_FromVoidPtr((void *)result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_name) {
    BEGIN(1, "name", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    const char* result_;
    RUN(cv_ocl_platform_info_name(platform_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_vendor) {
    BEGIN(1, "vendor", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    const char* result_;
    RUN(cv_ocl_platform_info_vendor(platform_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_version) {
    BEGIN(1, "version", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    const char* result_;
    RUN(cv_ocl_platform_info_version(platform_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_profile) {
    BEGIN(1, "profile", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    const char* result_;
    RUN(cv_ocl_platform_info_profile(platform_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_extensions) {
    BEGIN(1, "extensions", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    const char* result_;
    RUN(cv_ocl_platform_info_extensions(platform_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_version_major) {
    BEGIN(1, "versionMajor", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    int32_t result_;
    RUN(cv_ocl_platform_info_version_major(platform_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_version_minor) {
    BEGIN(1, "versionMinor", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    int32_t result_;
    RUN(cv_ocl_platform_info_version_minor(platform_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_device_number) {
    BEGIN(1, "deviceNumber", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    int32_t result_;
    RUN(cv_ocl_platform_info_device_number(platform_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_platform_info_get_device) {
    BEGIN(3, "getDevice", "");
    const GpucvOclPlatformInfo* platform_ = take_handle(call, args[0], "platform", &KIND_OclPlatformInfo);
    int32_t d_ = take_int(call, args[1], "d");
    take_class(call, args[2]);
    GpucvOclDevice* result_;
    RUN(cv_ocl_platform_info_get_device(platform_, d_, &result_));
    give(call, new_handle(args[2], &KIND_OclDevice, result_));
    return end(call);
}

FUNCTION(cv_ocl_program_source_new) {
    BEGIN(2, "__new__", "");
    const char* code_ = take_text(call, args[0], "code");
    take_class(call, args[1]);
    GpucvOclProgramSource* result_;
    RUN(cv_ocl_program_source_new(code_, &result_));
    give(call, new_handle(args[1], &KIND_OclProgramSource, result_));
    return end(call);
}

FUNCTION(cv_ocl_program_source_from_binary) {
    BEGIN(3, "fromBinary", "");
    size_t binary_len = 0;
    const uint8_t *binary_ = take_bytes(call, args[0], "binary", &binary_len);
    const char* options_ = take_text(call, args[1], "options");
    take_class(call, args[2]);
    GpucvOclProgramSource* result_;
    RUN(cv_ocl_program_source_from_binary(binary_, binary_len, options_, &result_));
    give(call, new_handle(args[2], &KIND_OclProgramSource, result_));
    return end(call);
}

FUNCTION(cv_ocl_program_source_source) {
    BEGIN(1, "source", "");
    const GpucvOclProgramSource* source_ = take_handle(call, args[0], "source", &KIND_OclProgramSource);
    const char* result_;
    RUN(cv_ocl_program_source_source(source_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cv_ocl_program_new) {
    BEGIN(3, "__new__", "");
    const GpucvOclProgramSource* source_ = take_handle(call, args[0], "source", &KIND_OclProgramSource);
    const char* options_ = take_text(call, args[1], "options");
    take_class(call, args[2]);
    GpucvOclProgram* result_;
    RUN(cv_ocl_program_new(source_, options_, &result_));
    give(call, new_handle(args[2], &KIND_OclProgram, result_));
    return end(call);
}

FUNCTION(cv_ocl_context_get_prog) {
    BEGIN(4, "getProg", "");
    const GpucvOclContext* context_ = take_handle(call, args[0], "context", &KIND_OclContext);
    const GpucvOclProgramSource* source_ = take_handle(call, args[1], "source", &KIND_OclProgramSource);
    const char* options_ = take_text(call, args[2], "options");
    take_class(call, args[3]);
    GpucvOclProgram* result_;
    RUN(cv_ocl_context_get_prog(context_, source_, options_, &result_));
    give(call, new_handle(args[3], &KIND_OclProgram, result_));
    return end(call);
}

FUNCTION(cv_ocl_program_unload) {
    BEGIN(1, "unload", "");
    const GpucvOclProgram* program_ = take_handle(call, args[0], "program", &KIND_OclProgram);
    RUN(cv_ocl_program_unload(program_));
    return end(call);
}

FUNCTION(cv_ocl_program_ptr) {
    BEGIN(1, "ptr", "");
    const GpucvOclProgram* program_ = take_handle(call, args[0], "program", &KIND_OclProgram);
    void* result_;
    RUN(cv_ocl_program_ptr(program_, &result_));
    give(call, PyLong_FromVoidPtr((void *)result_));
    return end(call);
}

FUNCTION(cv_ocl_program_get_binary) {
    BEGIN(2, "", "");
    const GpucvOclProgram* program_ = take_handle(call, args[0], "program", &KIND_OclProgram);
    size_t bytes_len = (uint32_t)take_integer(call, args[1], "bytes", 0, UINT32_MAX);
    uint8_t *bytes_ = take_room(call, bytes_len, sizeof *bytes_);
    size_t result_;
    RUN(cv_ocl_program_get_binary(program_, bytes_, bytes_len, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    give(call, PyBytes_FromStringAndSize((char *)bytes_, (Py_ssize_t)bytes_len));
    return end(call);
}

FUNCTION(cv_ocl_get_opencl_platforms) {
    BEGIN(1, "", "");
    size_t platforms_len = (uint32_t)take_integer(call, args[0], "platforms", 0, UINT32_MAX);
    GpucvOclPlatformRecord *platforms_ = take_room(call, platforms_len, sizeof *platforms_);
    size_t result_;
    RUN(cv_ocl_get_opencl_platforms(platforms_, platforms_len, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    PyObject *platforms_items = give(call, PyTuple_New((Py_ssize_t)platforms_len));
    for (size_t i = 0; !call->failed && i < platforms_len; i++) put(call, platforms_items, i, object_of_OclPlatformRecord(&platforms_[i]));
    return end(call);
}

FUNCTION(cv_ocl_get_opencl_devices) {
    BEGIN(3, "", "device_type=deviceType");
    int32_t device_type_ = take_int(call, args[0], "deviceType");
    int32_t platform_ = take_int(call, args[1], "platform");
    size_t devices_len = (uint32_t)take_integer(call, args[2], "devices", 0, UINT32_MAX);
    GpucvOclDeviceRecord *devices_ = take_room(call, devices_len, sizeof *devices_);
    size_t result_;
    RUN(cv_ocl_get_opencl_devices(device_type_, platform_, devices_, devices_len, &result_));
    give(call, PyLong_FromUnsignedLongLong(result_));
    PyObject *devices_items = give(call, PyTuple_New((Py_ssize_t)devices_len));
    for (size_t i = 0; !call->failed && i < devices_len; i++) put(call, devices_items, i, object_of_OclDeviceRecord(&devices_[i]));
    return end(call);
}

FUNCTION(cv_ocl_device_from_id) {
    BEGIN(2, "fromId", "");
    int32_t id_ = take_int(call, args[0], "id");
    take_class(call, args[1]);
    GpucvOclDevice* result_;
    RUN(cv_ocl_device_from_id(id_, &result_));
    give(call, new_handle(args[1], &KIND_OclDevice, result_));
    return end(call);
}

FUNCTION(cv_ocl_umat_new) {
    BEGIN(5, "", "");
    int32_t rows_ = take_int(call, args[0], "rows");
    int32_t cols_ = take_int(call, args[1], "cols");
    GpucvDepthType depth_ = take_depth(call, args[2], "depth");
    int32_t channels_ = take_int(call, args[3], "channels");
    take_class(call, args[4]);
    GpucvArray* result_;
    RUN(cv_ocl_umat_new(rows_, cols_, depth_, channels_, &result_));
    give(call, new_handle(args[4], &KIND_Array, result_));
    return end(call);
}

FUNCTION(cv_ocl_umat_create) {
    BEGIN(4, "", "");
    size_t sizes_len = 0;
    PyObject *sizes_items = take_items(call, args[1], "sizes", &sizes_len);
    int32_t *sizes_ = take_room(call, sizes_len, sizeof *sizes_);
    for (size_t i = 0; !call->failed && i < sizes_len; i++) sizes_[i] = take_int(call, PyTuple_GetItem(sizes_items, (Py_ssize_t)i), "sizes");
    GpucvDepthType depth_ = take_depth(call, args[2], "depth");
    int32_t channels_ = take_int(call, args[3], "channels");
    Handle *array_ = take_array(call, args[0], "array", OUTPUT);
    RUN(cv_ocl_umat_create(array_of(array_), sizes_, sizes_len, depth_, channels_));
    give_array(call, array_, args[0], "array");
    return end(call);
}

FUNCTION(cv_ocl_umat_from_buffer) {
    BEGIN(7, "", "");
    void* buffer_ = take_pointer(call, args[0], "buffer");
    size_t step_ = (size_t)take_integer(call, args[1], "step", 0, INT64_MAX);
    int32_t rows_ = take_int(call, args[2], "rows");
    int32_t cols_ = take_int(call, args[3], "cols");
    GpucvDepthType depth_ = take_depth(call, args[4], "depth");
    int32_t channels_ = take_int(call, args[5], "channels");
    take_class(call, args[6]);
    GpucvArray* result_;
    RUN(cv_ocl_umat_from_buffer(buffer_, step_, rows_, cols_, depth_, channels_, &result_));
    give(call, new_handle(args[6], &KIND_Array, result_));
    return end(call);
}

FUNCTION(cv_ocl_umat_share) {
    BEGIN(2, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    take_class(call, args[1]);
    GpucvArray* result_;
    RUN(cv_ocl_umat_share(array_of(array_), &result_));
    give(call, new_handle(args[1], &KIND_Array, result_));
    return end(call);
}

FUNCTION(cv_ocl_umat_ranges) {
    BEGIN(3, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    size_t ranges_len = 0;
    PyObject *ranges_items = take_items(call, args[1], "ranges", &ranges_len);
    GpucvRange *ranges_ = take_room(call, ranges_len, sizeof *ranges_);
    for (size_t i = 0; !call->failed && i < ranges_len; i++) ranges_[i] = take_Range(call, PyTuple_GetItem(ranges_items, (Py_ssize_t)i), "ranges");
    take_class(call, args[2]);
    GpucvArray* result_;
    RUN(cv_ocl_umat_ranges(array_of(array_), ranges_, ranges_len, &result_));
    give(call, new_handle(args[2], &KIND_Array, result_));
    return end(call);
}

FUNCTION(cv_ocl_umat_dims) {
    BEGIN(1, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    int32_t result_;
    RUN(cv_ocl_umat_dims(array_of(array_), &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cv_ocl_umat_axis) {
    BEGIN(2, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    int32_t i_ = take_int(call, args[1], "i");
    int32_t size_;
    size_t step_;
    RUN(cv_ocl_umat_axis(array_of(array_), i_, &size_, &step_));
    give(call, PyLong_FromLongLong(size_));
    give(call, PyLong_FromUnsignedLongLong(step_));
    return end(call);
}

FUNCTION(cv_ocl_umat_from_array) {
    BEGIN(3, "", "write_back=writeBack");
    Handle *array_ = take_array(call, args[0], "array", 0);
    GpucvBool write_back_ = take_bool(call, args[1], "writeBack");
    take_class(call, args[2]);
    GpucvArray* result_;
    RUN(cv_ocl_umat_from_array(array_of(array_), write_back_, &result_));
    give(call, new_handle(args[2], &KIND_Array, result_));
    return end(call);
}

FUNCTION(cv_ocl_umat_get_mat) {
    BEGIN(3, "", "write_back=writeBack");
    Handle *array_ = take_array(call, args[0], "array", 0);
    GpucvBool write_back_ = take_bool(call, args[1], "writeBack");
    take_class(call, args[2]);
    GpucvArray* result_;
    RUN(cv_ocl_umat_get_mat(array_of(array_), write_back_, &result_));
    give(call, new_handle(args[2], &KIND_Array, result_));
    return end(call);
}

FUNCTION(cv_ocl_umat_get_gpu_mat) {
    BEGIN(3, "", "write_back=writeBack");
    Handle *array_ = take_array(call, args[0], "array", 0);
    GpucvBool write_back_ = take_bool(call, args[1], "writeBack");
    take_class(call, args[2]);
    GpucvArray* result_;
    RUN(cv_ocl_umat_get_gpu_mat(array_of(array_), write_back_, &result_));
    give(call, new_handle(args[2], &KIND_Array, result_));
    return end(call);
}

FUNCTION(cudainvoke_set_gl_device) {
    BEGIN(1, "setGlDevice", "");
    int32_t device_ = take_int(call, args[0], "device");
    RUN(cudainvoke_set_gl_device(device_));
    return end(call);
}

FUNCTION(gpucv_gl_buffer_new) {
    BEGIN(6, "createGlBuffer", "");
    uint32_t buffer_ = (uint32_t)take_integer(call, args[0], "buffer", 0, UINT32_MAX);
    int32_t rows_ = take_int(call, args[1], "rows");
    int32_t cols_ = take_int(call, args[2], "cols");
    GpucvDepthType depth_ = take_depth(call, args[3], "depth");
    int32_t channels_ = take_int(call, args[4], "channels");
    take_class(call, args[5]);
    GpucvGlBuffer* result_;
    RUN(gpucv_gl_buffer_new(buffer_, rows_, cols_, depth_, channels_, &result_));
    give(call, new_handle(args[5], &KIND_GlBuffer, result_));
    return end(call);
}

FUNCTION(gpucv_gl_buffer_map) {
    BEGIN(2, "map", "");
    GpucvGlBuffer* buffer_ = take_handle(call, args[0], "buffer", &KIND_GlBuffer);
    Handle *image_ = take_array(call, args[1], "image", OUTPUT);
    RUN(gpucv_gl_buffer_map(buffer_, array_of(image_)));
    give_array(call, image_, args[1], "image");
    return end(call);
}

FUNCTION(gpucv_gl_buffer_unmap) {
    BEGIN(1, "unmap", "");
    GpucvGlBuffer* buffer_ = take_handle(call, args[0], "buffer", &KIND_GlBuffer);
    RUN(gpucv_gl_buffer_unmap(buffer_));
    return end(call);
}

FUNCTION(gpucv_stream_begin_recording) {
    BEGIN(1, "", "");
    GpucvStream* stream_ = take_handle(call, args[0], "stream", &KIND_Stream);
    RUN(gpucv_stream_begin_recording(stream_));
    return end(call);
}

FUNCTION(gpucv_stream_cancel_recording) {
    BEGIN(1, "", "");
    GpucvStream* stream_ = take_handle(call, args[0], "stream", &KIND_Stream);
    RUN(gpucv_stream_cancel_recording(stream_));
    return end(call);
}

FUNCTION(gpucv_stream_end_recording) {
    BEGIN(4, "", "");
    GpucvStream* stream_ = take_handle(call, args[0], "stream", &KIND_Stream);
    Arrays inputs_ = take_arrays(call, args[1], "inputs", 0);
    Arrays outputs_ = take_arrays(call, args[2], "outputs", 0);
    take_class(call, args[3]);
    GpucvPipeline* result_;
    RUN(gpucv_stream_end_recording(stream_, (const GpucvArray* const *)inputs_.handles, inputs_.count, (const GpucvArray* const *)outputs_.handles, outputs_.count, &result_));
    give(call, new_handle(args[3], &KIND_Pipeline, result_));
    return end(call);
}

FUNCTION(gpucv_pipeline_run) {
    BEGIN(4, "", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvPipeline* pipeline_ = take_handle(call, args[0], "pipeline", &KIND_Pipeline);
    Arrays inputs_ = take_arrays(call, args[1], "inputs", 0);
    Arrays outputs_ = take_arrays(call, args[2], "outputs", OUTPUT);
    RUN(gpucv_pipeline_run(pipeline_, (const GpucvArray* const *)inputs_.handles, inputs_.count, (GpucvArray* const *)outputs_.handles, outputs_.count, stream_));
    give_arrays(call, &outputs_, "outputs");
    return end(call);
}

FUNCTION(gpucv_pipeline_run_batch) {
    BEGIN(5, "", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvPipeline* pipeline_ = take_handle(call, args[0], "pipeline", &KIND_Pipeline);
    size_t sets_ = (size_t)take_integer(call, args[1], "sets", 0, INT64_MAX);
    Arrays inputs_ = take_arrays(call, args[2], "inputs", 0);
    Arrays outputs_ = take_arrays(call, args[3], "outputs", OUTPUT);
    RUN(gpucv_pipeline_run_batch(pipeline_, sets_, (const GpucvArray* const *)inputs_.handles, inputs_.count, (GpucvArray* const *)outputs_.handles, outputs_.count, stream_));
    give_arrays(call, &outputs_, "outputs");
    return end(call);
}

FUNCTION(gpucv_pipeline_describe) {
    BEGIN(1, "", "");
    const GpucvPipeline* pipeline_ = take_handle(call, args[0], "pipeline", &KIND_Pipeline);
    const char* result_;
    RUN(gpucv_pipeline_describe(pipeline_, &result_));
    give(call, text_object(result_));
    return end(call);
}

FUNCTION(cudainvoke_sum) {
    BEGIN(2, "sum", "");
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[1], "mask", NULLABLE);
    GpucvScalar result_;
    RUN(cudainvoke_sum(array_of(src_), array_of(mask_), &result_));
    give(call, object_of_Scalar(&result_));
    return end(call);
}

FUNCTION(cudainvoke_calc_sum) {
    BEGIN(4, "calcSum", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_calc_sum(array_of(src_), array_of(dst_), array_of(mask_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_abs_sum) {
    BEGIN(2, "absSum", "");
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[1], "mask", NULLABLE);
    GpucvScalar result_;
    RUN(cudainvoke_abs_sum(array_of(src_), array_of(mask_), &result_));
    give(call, object_of_Scalar(&result_));
    return end(call);
}

FUNCTION(cudainvoke_calc_abs_sum) {
    BEGIN(4, "calcAbsSum", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_calc_abs_sum(array_of(src_), array_of(dst_), array_of(mask_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_sqr_sum) {
    BEGIN(2, "sqrSum", "");
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[1], "mask", NULLABLE);
    GpucvScalar result_;
    RUN(cudainvoke_sqr_sum(array_of(src_), array_of(mask_), &result_));
    give(call, object_of_Scalar(&result_));
    return end(call);
}

FUNCTION(cudainvoke_calc_sqr_sum) {
    BEGIN(4, "calcSqrSum", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_calc_sqr_sum(array_of(src_), array_of(dst_), array_of(mask_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_count_non_zero) {
    BEGIN(1, "countNonZero", "");
    Handle *src_ = take_array(call, args[0], "src", 0);
    int32_t result_;
    RUN(cudainvoke_count_non_zero(array_of(src_), &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cudainvoke_count_non_zero_into) {
    BEGIN(3, "countNonZero", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_count_non_zero_into(array_of(src_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_mean_std_dev) {
    BEGIN(1, "meanStdDev", "");
    Handle *mtx_ = take_array(call, args[0], "mtx", 0);
    GpucvScalar mean_;
    GpucvScalar stddev_;
    RUN(cudainvoke_mean_std_dev(array_of(mtx_), &mean_, &stddev_));
    give(call, object_of_Scalar(&mean_));
    give(call, object_of_Scalar(&stddev_));
    return end(call);
}

FUNCTION(cudainvoke_mean_std_dev_masked) {
    BEGIN(2, "meanStdDev", "");
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[1], "mask", NULLABLE);
    GpucvScalar mean_;
    GpucvScalar stddev_;
    RUN(cudainvoke_mean_std_dev_masked(array_of(src_), &mean_, &stddev_, array_of(mask_)));
    give(call, object_of_Scalar(&mean_));
    give(call, object_of_Scalar(&stddev_));
    return end(call);
}

FUNCTION(cudainvoke_mean_std_dev_into) {
    BEGIN(3, "meanStdDev", "");
    GpucvStream* stream_ = take_stream(call, args[2]);
    Handle *mtx_ = take_array(call, args[0], "mtx", 0);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_mean_std_dev_into(array_of(mtx_), array_of(dst_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_mean_std_dev_masked_into) {
    BEGIN(4, "meanStdDev", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_mean_std_dev_masked_into(array_of(src_), array_of(dst_), array_of(mask_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_rect_std_dev) {
    BEGIN(5, "rectStdDev", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *sqr_ = take_array(call, args[1], "sqr", 0);
    GpucvRect rect_ = take_Rect(call, args[3], "rect");
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_rect_std_dev(array_of(src_), array_of(sqr_), array_of(dst_), &rect_, stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_min_max_loc) {
    BEGIN(2, "minMaxLoc", "gpu_mat=src");
    Handle *gpu_mat_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[1], "mask", NULLABLE);
    double min_val_;
    double max_val_;
    GpucvPoint min_loc_;
    GpucvPoint max_loc_;
    RUN(cudainvoke_min_max_loc(array_of(gpu_mat_), &min_val_, &max_val_, &min_loc_, &max_loc_, array_of(mask_)));
    give(call, PyFloat_FromDouble(min_val_));
    give(call, PyFloat_FromDouble(max_val_));
    give(call, object_of_Point(&min_loc_));
    give(call, object_of_Point(&max_loc_));
    return end(call);
}

FUNCTION(cudainvoke_find_min_max_loc) {
    BEGIN(5, "findMinMaxLoc", "min_max_vals=minMaxVals");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[3], "mask", NULLABLE);
    Handle *min_max_vals_ = take_array(call, args[1], "minMaxVals", OUTPUT);
    Handle *loc_ = take_array(call, args[2], "loc", OUTPUT);
    RUN(cudainvoke_find_min_max_loc(array_of(src_), array_of(min_max_vals_), array_of(loc_), array_of(mask_), stream_));
    give_array(call, min_max_vals_, args[1], "minMaxVals");
    give_array(call, loc_, args[2], "loc");
    return end(call);
}

FUNCTION(cudainvoke_find_min_max) {
    BEGIN(4, "findMinMax", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_find_min_max(array_of(src_), array_of(dst_), array_of(mask_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_norm) {
    BEGIN(3, "norm", "src=src1 norm_type=normType");
    Handle *src_ = take_array(call, args[0], "src1", 0);
    GpucvNormType norm_type_ = take_int(call, args[1], "normType");
    Handle *mask_ = take_array(call, args[2], "mask", NULLABLE);
    double result_;
    RUN(cudainvoke_norm(array_of(src_), norm_type_, array_of(mask_), &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(cudainvoke_norm_diff) {
    BEGIN(3, "norm", "norm_type=normType");
    Handle *src1_ = take_array(call, args[0], "src1", 0);
    Handle *src2_ = take_array(call, args[1], "src2", NULLABLE);
    GpucvNormType norm_type_ = take_int(call, args[2], "normType");
    double result_;
    RUN(cudainvoke_norm_diff(array_of(src1_), array_of(src2_), norm_type_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(cudainvoke_calc_norm) {
    BEGIN(5, "calcNorm", "norm_type=normType");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvNormType norm_type_ = take_int(call, args[2], "normType");
    Handle *mask_ = take_array(call, args[3], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_calc_norm(array_of(src_), array_of(dst_), norm_type_, array_of(mask_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_calc_norm_diff) {
    BEGIN(5, "calcNormDiff", "norm_type=normType");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src1_ = take_array(call, args[0], "src1", 0);
    Handle *src2_ = take_array(call, args[1], "src2", 0);
    GpucvNormType norm_type_ = take_int(call, args[3], "normType");
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_calc_norm_diff(array_of(src1_), array_of(src2_), array_of(dst_), norm_type_, stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_normalize) {
    BEGIN(8, "normalize", "depth_type=dtype");
    GpucvStream* stream_ = take_stream(call, args[7]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    double alpha_ = take_real(call, args[2], "alpha");
    double beta_ = take_real(call, args[3], "beta");
    GpucvNormType norm_type_ = take_int(call, args[4], "norm_type");
    GpucvDepthType depth_type_ = take_depth(call, args[5], "dtype");
    Handle *mask_ = take_array(call, args[6], "mask", NULLABLE);
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_normalize(array_of(src_), array_of(dst_), alpha_, beta_, norm_type_, depth_type_, array_of(mask_), stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_reduce) {
    BEGIN(6, "reduce", "reduce_op=reduceOp d_type=dtype");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *mtx_ = take_array(call, args[0], "mtx", 0);
    GpucvReduceDimension dim_ = take_int(call, args[2], "dim");
    GpucvReduceType reduce_op_ = take_int(call, args[3], "reduceOp");
    GpucvDepthType d_type_ = take_depth(call, args[4], "dtype");
    Handle *vec_ = take_array(call, args[1], "vec", OUTPUT);
    RUN(cudainvoke_reduce(array_of(mtx_), array_of(vec_), dim_, reduce_op_, d_type_, stream_));
    give_array(call, vec_, args[1], "vec");
    return end(call);
}

FUNCTION(cudainvoke_connected_components) {
    BEGIN(5, "connectedComponents", "label_type=ltype");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *image_ = take_array(call, args[0], "image", 0);
    int32_t connectivity_ = take_int(call, args[2], "connectivity");
    GpucvDepthType label_type_ = take_depth(call, args[3], "ltype");
    Handle *labels_ = take_array(call, args[1], "labels", OUTPUT);
    RUN(cudainvoke_connected_components(array_of(image_), array_of(labels_), connectivity_, label_type_, stream_));
    give_array(call, labels_, args[1], "labels");
    return end(call);
}

FUNCTION(cudainvoke_connected_components_by) {
    BEGIN(6, "connectedComponentsWithAlgorithm", "label_type=ltype ccl_type=ccltype");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *image_ = take_array(call, args[0], "image", 0);
    int32_t connectivity_ = take_int(call, args[2], "connectivity");
    GpucvDepthType label_type_ = take_depth(call, args[3], "ltype");
    GpucvConnectedComponentsAlgorithmsTypes ccl_type_ = take_int(call, args[4], "ccltype");
    Handle *labels_ = take_array(call, args[1], "labels", OUTPUT);
    RUN(cudainvoke_connected_components_by(array_of(image_), array_of(labels_), connectivity_, label_type_, ccl_type_, stream_));
    give_array(call, labels_, args[1], "labels");
    return end(call);
}

FUNCTION(cudainvoke_connected_components_with_stats) {
    BEGIN(6, "connectedComponentsWithStats", "label_type=ltype");
    Handle *image_ = take_array(call, args[0], "image", 0);
    int32_t connectivity_ = take_int(call, args[4], "connectivity");
    GpucvDepthType label_type_ = take_depth(call, args[5], "ltype");
    Handle *labels_ = take_array(call, args[1], "labels", OUTPUT);
    Handle *stats_ = take_array(call, args[2], "stats", OUTPUT);
    Handle *centroids_ = take_array(call, args[3], "centroids", OUTPUT);
    int32_t result_;
    RUN(cudainvoke_connected_components_with_stats(array_of(image_), array_of(labels_), array_of(stats_), array_of(centroids_), connectivity_, label_type_, &result_));
    give(call, PyLong_FromLongLong(result_));
    give_array(call, labels_, args[1], "labels");
    give_array(call, stats_, args[2], "stats");
    give_array(call, centroids_, args[3], "centroids");
    return end(call);
}

FUNCTION(cudainvoke_connected_components_with_stats_async) {
    BEGIN(7, "connectedComponentsWithStatsAsync", "label_type=ltype");
    GpucvStream* stream_ = take_stream(call, args[6]);
    Handle *image_ = take_array(call, args[0], "image", 0);
    int32_t connectivity_ = take_int(call, args[4], "connectivity");
    GpucvDepthType label_type_ = take_depth(call, args[5], "ltype");
    Handle *labels_ = take_array(call, args[1], "labels", OUTPUT);
    Handle *stats_ = take_array(call, args[2], "stats", OUTPUT);
    Handle *centroids_ = take_array(call, args[3], "centroids", OUTPUT);
    RUN(cudainvoke_connected_components_with_stats_async(array_of(image_), array_of(labels_), array_of(stats_), array_of(centroids_), connectivity_, label_type_, stream_));
    give_array(call, labels_, args[1], "labels");
    give_array(call, stats_, args[2], "stats");
    give_array(call, centroids_, args[3], "centroids");
    return end(call);
}

FUNCTION(cudainvoke_num_moments) {
    BEGIN(1, "numMoments", "");
    GpucvMomentsOrder order_ = take_int(call, args[0], "order");
    int32_t result_;
    RUN(cudainvoke_num_moments(order_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(cudainvoke_spatial_moments) {
    BEGIN(6, "spatialMoments", "binary_image=binaryImage moments_type=momentsType");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvBool binary_image_ = take_bool(call, args[2], "binaryImage");
    GpucvMomentsOrder order_ = take_int(call, args[3], "order");
    GpucvDepthType moments_type_ = take_depth(call, args[4], "momentsType");
    Handle *moments_ = take_array(call, args[1], "moments", OUTPUT);
    RUN(cudainvoke_spatial_moments(array_of(src_), array_of(moments_), binary_image_, order_, moments_type_, stream_));
    give_array(call, moments_, args[1], "moments");
    return end(call);
}

FUNCTION(cudainvoke_convert_spatial_moments) {
    BEGIN(3, "convertSpatialMoments", "spatial_moments=spatialMoments moments_type=momentsType");
    Handle *spatial_moments_ = take_array(call, args[0], "spatialMoments", 0);
    GpucvMomentsOrder order_ = take_int(call, args[1], "order");
    GpucvDepthType moments_type_ = take_depth(call, args[2], "momentsType");
    GpucvMoments result_;
    RUN(cudainvoke_convert_spatial_moments(array_of(spatial_moments_), order_, moments_type_, &result_));
    give(call, object_of_Moments(&result_));
    return end(call);
}

FUNCTION(cudainvoke_moments) {
    BEGIN(4, "moments", "binary_image=binaryImage moments_type=momentsType");
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvBool binary_image_ = take_bool(call, args[1], "binaryImage");
    GpucvMomentsOrder order_ = take_int(call, args[2], "order");
    GpucvDepthType moments_type_ = take_depth(call, args[3], "momentsType");
    GpucvMoments result_;
    RUN(cudainvoke_moments(array_of(src_), binary_image_, order_, moments_type_, &result_));
    give(call, object_of_Moments(&result_));
    return end(call);
}

FUNCTION(cudainvoke_distance_transform) {
    BEGIN(6, "distanceTransform", "distance_type=distanceType mask_size=maskSize dst_type=dstType");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvDistType distance_type_ = take_int(call, args[2], "distanceType");
    int32_t mask_size_ = take_int(call, args[3], "maskSize");
    GpucvDepthType dst_type_ = take_depth(call, args[4], "dstType");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_distance_transform(array_of(src_), array_of(dst_), distance_type_, mask_size_, dst_type_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_adaptive_threshold) {
    BEGIN(8, "adaptiveThreshold", "max_value=maxValue adaptive_type=adaptiveMethod threshold_type=thresholdType block_size=blockSize param1=C");
    GpucvStream* stream_ = take_stream(call, args[7]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    double max_value_ = take_real(call, args[2], "maxValue");
    GpucvAdaptiveThresholdType adaptive_type_ = take_int(call, args[3], "adaptiveMethod");
    GpucvThresholdType threshold_type_ = take_int(call, args[4], "thresholdType");
    int32_t block_size_ = take_int(call, args[5], "blockSize");
    double param1_ = take_real(call, args[6], "C");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_adaptive_threshold(array_of(src_), array_of(dst_), max_value_, adaptive_type_, threshold_type_, block_size_, param1_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_bilateral_filter) {
    BEGIN(7, "bilateralFilter", "border_type=borderMode");
    GpucvStream* stream_ = take_stream(call, args[6]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    int32_t kernel_size_ = take_int(call, args[2], "kernel_size");
    float sigma_color_ = (float)take_real(call, args[3], "sigma_color");
    float sigma_spatial_ = (float)take_real(call, args[4], "sigma_spatial");
    GpucvBorderType border_type_ = take_int(call, args[5], "borderMode");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_bilateral_filter(array_of(src_), array_of(dst_), kernel_size_, sigma_color_, sigma_spatial_, border_type_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_mean_shift_filtering) {
    BEGIN(6, "meanShiftFiltering", "");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    int32_t sp_ = take_int(call, args[2], "sp");
    int32_t sr_ = take_int(call, args[3], "sr");
    GpucvTermCriteria criteria_ = take_TermCriteria(call, args[4], "criteria");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_mean_shift_filtering(array_of(src_), array_of(dst_), sp_, sr_, &criteria_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_mean_shift_proc) {
    BEGIN(7, "meanShiftProc", "");
    GpucvStream* stream_ = take_stream(call, args[6]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    int32_t sp_ = take_int(call, args[3], "sp");
    int32_t sr_ = take_int(call, args[4], "sr");
    GpucvTermCriteria criteria_ = take_TermCriteria(call, args[5], "criteria");
    Handle *dstr_ = take_array(call, args[1], "dstr", OUTPUT);
    Handle *dstsp_ = take_array(call, args[2], "dstsp", OUTPUT);
    RUN(cudainvoke_mean_shift_proc(array_of(src_), array_of(dstr_), array_of(dstsp_), sp_, sr_, &criteria_, stream_));
    give_array(call, dstr_, args[1], "dstr");
    give_array(call, dstsp_, args[2], "dstsp");
    return end(call);
}

FUNCTION(cudainvoke_mean_shift_segmentation) {
    BEGIN(7, "meanShiftSegmentation", "min_size=minsize");
    GpucvStream* stream_ = take_stream(call, args[6]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    int32_t sp_ = take_int(call, args[2], "sp");
    int32_t sr_ = take_int(call, args[3], "sr");
    int32_t min_size_ = take_int(call, args[4], "minsize");
    GpucvTermCriteria criteria_ = take_TermCriteria(call, args[5], "criteria");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_mean_shift_segmentation(array_of(src_), array_of(dst_), sp_, sr_, min_size_, &criteria_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_gemm) {
    BEGIN(8, "gemm", "t_abc=flags");
    GpucvStream* stream_ = take_stream(call, args[7]);
    Handle *src1_ = take_array(call, args[0], "src1", 0);
    Handle *src2_ = take_array(call, args[1], "src2", 0);
    double alpha_ = take_real(call, args[2], "alpha");
    Handle *src3_ = take_array(call, args[3], "src3", NULLABLE);
    double beta_ = take_real(call, args[4], "beta");
    GpucvGemmType t_abc_ = take_int(call, args[6], "flags");
    Handle *dst_ = take_array(call, args[5], "dst", OUTPUT);
    RUN(cudainvoke_gemm(array_of(src1_), array_of(src2_), alpha_, array_of(src3_), beta_, array_of(dst_), t_abc_, stream_));
    give_array(call, dst_, args[5], "dst");
    return end(call);
}

FUNCTION(cudainvoke_dft) {
    BEGIN(5, "dft", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *src_ = take_array(call, args[0], "src", 0);
    GpucvSize dft_size_ = take_Size(call, args[2], "dft_size");
    GpucvDxtType flags_ = take_int(call, args[3], "flags");
    Handle *dst_ = take_array(call, args[1], "dst", OUTPUT);
    RUN(cudainvoke_dft(array_of(src_), array_of(dst_), dft_size_, flags_, stream_));
    give_array(call, dst_, args[1], "dst");
    return end(call);
}

FUNCTION(cudainvoke_mul_spectrums) {
    BEGIN(6, "mulSpectrums", "conj_b=conjB");
    GpucvStream* stream_ = take_stream(call, args[5]);
    Handle *src1_ = take_array(call, args[0], "src1", 0);
    Handle *src2_ = take_array(call, args[1], "src2", 0);
    int32_t flags_ = take_int(call, args[3], "flags");
    GpucvBool conj_b_ = take_bool(call, args[4], "conjB");
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_mul_spectrums(array_of(src1_), array_of(src2_), array_of(dst_), flags_, conj_b_, stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(cudainvoke_mul_and_scale_spectrums) {
    BEGIN(7, "mulAndScaleSpectrums", "conj_b=conjB");
    GpucvStream* stream_ = take_stream(call, args[6]);
    Handle *src1_ = take_array(call, args[0], "src1", 0);
    Handle *src2_ = take_array(call, args[1], "src2", 0);
    int32_t flags_ = take_int(call, args[3], "flags");
    float scale_ = (float)take_real(call, args[4], "scale");
    GpucvBool conj_b_ = take_bool(call, args[5], "conjB");
    Handle *dst_ = take_array(call, args[2], "dst", OUTPUT);
    RUN(cudainvoke_mul_and_scale_spectrums(array_of(src1_), array_of(src2_), array_of(dst_), flags_, scale_, conj_b_, stream_));
    give_array(call, dst_, args[2], "dst");
    return end(call);
}

FUNCTION(gpucv_cuda_dft_new) {
    BEGIN(3, "createDFT", "");
    GpucvSize dft_size_ = take_Size(call, args[0], "dft_size");
    GpucvDxtType flags_ = take_int(call, args[1], "flags");
    take_class(call, args[2]);
    GpucvCudaDft* result_;
    RUN(gpucv_cuda_dft_new(dft_size_, flags_, &result_));
    give(call, new_handle(args[2], &KIND_CudaDft, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_dft_get_dft_size) {
    BEGIN(1, "getDftSize", "");
    const GpucvCudaDft* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDft);
    GpucvSize result_;
    RUN(gpucv_cuda_dft_get_dft_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_dft_get_flags) {
    BEGIN(1, "getFlags", "");
    const GpucvCudaDft* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDft);
    GpucvDxtType result_;
    RUN(gpucv_cuda_dft_get_flags(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_dft_compute) {
    BEGIN(4, "compute", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaDft* dft_ = take_handle(call, args[0], "dft", &KIND_CudaDft);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *result_ = take_array(call, args[2], "result", OUTPUT);
    RUN(gpucv_cuda_dft_compute(dft_, array_of(image_), array_of(result_), stream_));
    give_array(call, result_, args[2], "result");
    return end(call);
}

FUNCTION(gpucv_cuda_convolution_new) {
    BEGIN(2, "createConvolution", "");
    GpucvSize user_block_size_ = take_Size(call, args[0], "user_block_size");
    take_class(call, args[1]);
    GpucvCudaConvolution* result_;
    RUN(gpucv_cuda_convolution_new(user_block_size_, &result_));
    give(call, new_handle(args[1], &KIND_CudaConvolution, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_convolution_get_user_block_size) {
    BEGIN(1, "getUserBlockSize", "");
    const GpucvCudaConvolution* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaConvolution);
    GpucvSize result_;
    RUN(gpucv_cuda_convolution_get_user_block_size(algorithm_, &result_));
    give(call, object_of_Size(&result_));
    return end(call);
}

FUNCTION(gpucv_cuda_convolution_convolve) {
    BEGIN(6, "convolve", "");
    GpucvStream* stream_ = take_stream(call, args[5]);
    const GpucvCudaConvolution* convolution_ = take_handle(call, args[0], "convolution", &KIND_CudaConvolution);
    Handle *image_ = take_array(call, args[1], "image", 0);
    Handle *templ_ = take_array(call, args[2], "templ", 0);
    GpucvBool ccorr_ = take_bool(call, args[4], "ccorr");
    Handle *result_ = take_array(call, args[3], "result", OUTPUT);
    RUN(gpucv_cuda_convolution_convolve(convolution_, array_of(image_), array_of(templ_), array_of(result_), ccorr_, stream_));
    give_array(call, result_, args[3], "result");
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_matcher_compute) {
    BEGIN(5, "compute", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvCudaStereoMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_CudaStereoMatcher);
    Handle *left_ = take_array(call, args[1], "left", 0);
    Handle *right_ = take_array(call, args[2], "right", 0);
    Handle *disparity_ = take_array(call, args[3], "disparity", OUTPUT);
    RUN(gpucv_cuda_stereo_matcher_compute(matcher_, array_of(left_), array_of(right_), array_of(disparity_), stream_));
    give_array(call, disparity_, args[3], "disparity");
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_new) {
    BEGIN(3, "createStereoBM", "num_disparities=numDisparities block_size=blockSize");
    int32_t num_disparities_ = take_int(call, args[0], "numDisparities");
    int32_t block_size_ = take_int(call, args[1], "blockSize");
    take_class(call, args[2]);
    GpucvCudaStereoMatcher* result_;
    RUN(gpucv_cuda_stereo_bm_new(num_disparities_, block_size_, &result_));
    give(call, new_handle(args[2], &KIND_CudaStereoMatcher, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_num_disparities) {
    BEGIN(1, "getNumDisparities", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_num_disparities(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_num_disparities) {
    BEGIN(2, "setNumDisparities", "num_disparities=numDisparities");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t num_disparities_ = take_int(call, args[1], "numDisparities");
    RUN(gpucv_cuda_stereo_bm_set_num_disparities(algorithm_, num_disparities_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_block_size) {
    BEGIN(1, "getBlockSize", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_block_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_block_size) {
    BEGIN(2, "setBlockSize", "block_size=blockSize");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t block_size_ = take_int(call, args[1], "blockSize");
    RUN(gpucv_cuda_stereo_bm_set_block_size(algorithm_, block_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_pre_filter_type) {
    BEGIN(1, "getPreFilterType", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_pre_filter_type(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_pre_filter_type) {
    BEGIN(2, "setPreFilterType", "pre_filter_type=preFilterType");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t pre_filter_type_ = take_int(call, args[1], "preFilterType");
    RUN(gpucv_cuda_stereo_bm_set_pre_filter_type(algorithm_, pre_filter_type_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_pre_filter_size) {
    BEGIN(1, "getPreFilterSize", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_pre_filter_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_pre_filter_size) {
    BEGIN(2, "setPreFilterSize", "pre_filter_size=preFilterSize");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t pre_filter_size_ = take_int(call, args[1], "preFilterSize");
    RUN(gpucv_cuda_stereo_bm_set_pre_filter_size(algorithm_, pre_filter_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_pre_filter_cap) {
    BEGIN(1, "getPreFilterCap", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_pre_filter_cap(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_pre_filter_cap) {
    BEGIN(2, "setPreFilterCap", "pre_filter_cap=preFilterCap");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t pre_filter_cap_ = take_int(call, args[1], "preFilterCap");
    RUN(gpucv_cuda_stereo_bm_set_pre_filter_cap(algorithm_, pre_filter_cap_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_texture_threshold) {
    BEGIN(1, "getTextureThreshold", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_texture_threshold(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_texture_threshold) {
    BEGIN(2, "setTextureThreshold", "texture_threshold=textureThreshold");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t texture_threshold_ = take_int(call, args[1], "textureThreshold");
    RUN(gpucv_cuda_stereo_bm_set_texture_threshold(algorithm_, texture_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_uniqueness_ratio) {
    BEGIN(1, "getUniquenessRatio", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_uniqueness_ratio(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_uniqueness_ratio) {
    BEGIN(2, "setUniquenessRatio", "uniqueness_ratio=uniquenessRatio");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t uniqueness_ratio_ = take_int(call, args[1], "uniquenessRatio");
    RUN(gpucv_cuda_stereo_bm_set_uniqueness_ratio(algorithm_, uniqueness_ratio_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_min_disparity) {
    BEGIN(1, "getMinDisparity", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_min_disparity(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_min_disparity) {
    BEGIN(2, "setMinDisparity", "min_disparity=minDisparity");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t min_disparity_ = take_int(call, args[1], "minDisparity");
    RUN(gpucv_cuda_stereo_bm_set_min_disparity(algorithm_, min_disparity_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_speckle_window_size) {
    BEGIN(1, "getSpeckleWindowSize", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_speckle_window_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_speckle_window_size) {
    BEGIN(2, "setSpeckleWindowSize", "speckle_window_size=speckleWindowSize");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t speckle_window_size_ = take_int(call, args[1], "speckleWindowSize");
    RUN(gpucv_cuda_stereo_bm_set_speckle_window_size(algorithm_, speckle_window_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_speckle_range) {
    BEGIN(1, "getSpeckleRange", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_speckle_range(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_speckle_range) {
    BEGIN(2, "setSpeckleRange", "speckle_range=speckleRange");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t speckle_range_ = take_int(call, args[1], "speckleRange");
    RUN(gpucv_cuda_stereo_bm_set_speckle_range(algorithm_, speckle_range_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_disp12_max_diff) {
    BEGIN(1, "getDisp12MaxDiff", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_disp12_max_diff(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_disp12_max_diff) {
    BEGIN(2, "setDisp12MaxDiff", "disp12_max_diff=disp12MaxDiff");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t disp12_max_diff_ = take_int(call, args[1], "disp12MaxDiff");
    RUN(gpucv_cuda_stereo_bm_set_disp12_max_diff(algorithm_, disp12_max_diff_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_get_smaller_block_size) {
    BEGIN(1, "getSmallerBlockSize", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_bm_get_smaller_block_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_bm_set_smaller_block_size) {
    BEGIN(2, "setSmallerBlockSize", "smaller_block_size=smallerBlockSize");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t smaller_block_size_ = take_int(call, args[1], "smallerBlockSize");
    RUN(gpucv_cuda_stereo_bm_set_smaller_block_size(algorithm_, smaller_block_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_new) {
    BEGIN(7, "createStereoSGM", "min_disparity=minDisparity num_disparities=numDisparities p1=P1 p2=P2 uniqueness_ratio=uniquenessRatio");
    int32_t min_disparity_ = take_int(call, args[0], "minDisparity");
    int32_t num_disparities_ = take_int(call, args[1], "numDisparities");
    int32_t p1_ = take_int(call, args[2], "P1");
    int32_t p2_ = take_int(call, args[3], "P2");
    int32_t uniqueness_ratio_ = take_int(call, args[4], "uniquenessRatio");
    GpucvStereoSgmMode mode_ = take_int(call, args[5], "mode");
    take_class(call, args[6]);
    GpucvCudaStereoMatcher* result_;
    RUN(gpucv_cuda_stereo_sgm_new(min_disparity_, num_disparities_, p1_, p2_, uniqueness_ratio_, mode_, &result_));
    give(call, new_handle(args[6], &KIND_CudaStereoMatcher, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_min_disparity) {
    BEGIN(1, "getMinDisparity", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_sgm_get_min_disparity(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_min_disparity) {
    BEGIN(2, "setMinDisparity", "min_disparity=minDisparity");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t min_disparity_ = take_int(call, args[1], "minDisparity");
    RUN(gpucv_cuda_stereo_sgm_set_min_disparity(algorithm_, min_disparity_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_num_disparities) {
    BEGIN(1, "getNumDisparities", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_sgm_get_num_disparities(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_num_disparities) {
    BEGIN(2, "setNumDisparities", "num_disparities=numDisparities");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t num_disparities_ = take_int(call, args[1], "numDisparities");
    RUN(gpucv_cuda_stereo_sgm_set_num_disparities(algorithm_, num_disparities_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_p1) {
    BEGIN(1, "getP1", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_sgm_get_p1(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_p1) {
    BEGIN(2, "setP1", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t p1_ = take_int(call, args[1], "p1");
    RUN(gpucv_cuda_stereo_sgm_set_p1(algorithm_, p1_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_p2) {
    BEGIN(1, "getP2", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_sgm_get_p2(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_p2) {
    BEGIN(2, "setP2", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t p2_ = take_int(call, args[1], "p2");
    RUN(gpucv_cuda_stereo_sgm_set_p2(algorithm_, p2_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_uniqueness_ratio) {
    BEGIN(1, "getUniquenessRatio", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_sgm_get_uniqueness_ratio(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_uniqueness_ratio) {
    BEGIN(2, "setUniquenessRatio", "uniqueness_ratio=uniquenessRatio");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t uniqueness_ratio_ = take_int(call, args[1], "uniquenessRatio");
    RUN(gpucv_cuda_stereo_sgm_set_uniqueness_ratio(algorithm_, uniqueness_ratio_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_mode) {
    BEGIN(1, "getMode", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    GpucvStereoSgmMode result_;
    RUN(gpucv_cuda_stereo_sgm_get_mode(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_mode) {
    BEGIN(2, "setMode", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    GpucvStereoSgmMode mode_ = take_int(call, args[1], "mode");
    RUN(gpucv_cuda_stereo_sgm_set_mode(algorithm_, mode_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_block_size) {
    BEGIN(1, "getBlockSize", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_sgm_get_block_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_block_size) {
    BEGIN(2, "setBlockSize", "block_size=blockSize");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t block_size_ = take_int(call, args[1], "blockSize");
    RUN(gpucv_cuda_stereo_sgm_set_block_size(algorithm_, block_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_speckle_window_size) {
    BEGIN(1, "getSpeckleWindowSize", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_sgm_get_speckle_window_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_speckle_window_size) {
    BEGIN(2, "setSpeckleWindowSize", "speckle_window_size=speckleWindowSize");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t speckle_window_size_ = take_int(call, args[1], "speckleWindowSize");
    RUN(gpucv_cuda_stereo_sgm_set_speckle_window_size(algorithm_, speckle_window_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_speckle_range) {
    BEGIN(1, "getSpeckleRange", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_sgm_get_speckle_range(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_speckle_range) {
    BEGIN(2, "setSpeckleRange", "speckle_range=speckleRange");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t speckle_range_ = take_int(call, args[1], "speckleRange");
    RUN(gpucv_cuda_stereo_sgm_set_speckle_range(algorithm_, speckle_range_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_disp12_max_diff) {
    BEGIN(1, "getDisp12MaxDiff", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_sgm_get_disp12_max_diff(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_disp12_max_diff) {
    BEGIN(2, "setDisp12MaxDiff", "disp12_max_diff=disp12MaxDiff");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t disp12_max_diff_ = take_int(call, args[1], "disp12MaxDiff");
    RUN(gpucv_cuda_stereo_sgm_set_disp12_max_diff(algorithm_, disp12_max_diff_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_get_pre_filter_cap) {
    BEGIN(1, "getPreFilterCap", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_sgm_get_pre_filter_cap(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_sgm_set_pre_filter_cap) {
    BEGIN(2, "setPreFilterCap", "pre_filter_cap=preFilterCap");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t pre_filter_cap_ = take_int(call, args[1], "preFilterCap");
    RUN(gpucv_cuda_stereo_sgm_set_pre_filter_cap(algorithm_, pre_filter_cap_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_new) {
    BEGIN(5, "createStereoBeliefPropagation", "");
    int32_t ndisp_ = take_int(call, args[0], "ndisp");
    int32_t iters_ = take_int(call, args[1], "iters");
    int32_t levels_ = take_int(call, args[2], "levels");
    int32_t msg_type_ = take_int(call, args[3], "msg_type");
    take_class(call, args[4]);
    GpucvCudaStereoMatcher* result_;
    RUN(gpucv_cuda_stereo_belief_propagation_new(ndisp_, iters_, levels_, msg_type_, &result_));
    give(call, new_handle(args[4], &KIND_CudaStereoMatcher, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_ndisp) {
    BEGIN(1, "getNumDisparities", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_ndisp(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_ndisp) {
    BEGIN(2, "setNumDisparities", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t ndisp_ = take_int(call, args[1], "ndisp");
    RUN(gpucv_cuda_stereo_belief_propagation_set_ndisp(algorithm_, ndisp_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_iters) {
    BEGIN(1, "getNumIters", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_iters(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_iters) {
    BEGIN(2, "setNumIters", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t iters_ = take_int(call, args[1], "iters");
    RUN(gpucv_cuda_stereo_belief_propagation_set_iters(algorithm_, iters_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_levels) {
    BEGIN(1, "getNumLevels", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_levels(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_levels) {
    BEGIN(2, "setNumLevels", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t levels_ = take_int(call, args[1], "levels");
    RUN(gpucv_cuda_stereo_belief_propagation_set_levels(algorithm_, levels_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_msg_type) {
    BEGIN(1, "getMsgType", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_msg_type(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_msg_type) {
    BEGIN(2, "setMsgType", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t msg_type_ = take_int(call, args[1], "msg_type");
    RUN(gpucv_cuda_stereo_belief_propagation_set_msg_type(algorithm_, msg_type_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_max_data_term) {
    BEGIN(1, "getMaxDataTerm", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_max_data_term(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_max_data_term) {
    BEGIN(2, "setMaxDataTerm", "max_data_term=maxDataTerm");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double max_data_term_ = take_real(call, args[1], "maxDataTerm");
    RUN(gpucv_cuda_stereo_belief_propagation_set_max_data_term(algorithm_, max_data_term_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_data_weight) {
    BEGIN(1, "getDataWeight", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_data_weight(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_data_weight) {
    BEGIN(2, "setDataWeight", "data_weight=dataWeight");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double data_weight_ = take_real(call, args[1], "dataWeight");
    RUN(gpucv_cuda_stereo_belief_propagation_set_data_weight(algorithm_, data_weight_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_max_disc_term) {
    BEGIN(1, "getMaxDiscTerm", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_max_disc_term(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_max_disc_term) {
    BEGIN(2, "setMaxDiscTerm", "max_disc_term=maxDiscTerm");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double max_disc_term_ = take_real(call, args[1], "maxDiscTerm");
    RUN(gpucv_cuda_stereo_belief_propagation_set_max_disc_term(algorithm_, max_disc_term_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_disc_single_jump) {
    BEGIN(1, "getDiscSingleJump", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_disc_single_jump(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_disc_single_jump) {
    BEGIN(2, "setDiscSingleJump", "disc_single_jump=discSingleJump");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double disc_single_jump_ = take_real(call, args[1], "discSingleJump");
    RUN(gpucv_cuda_stereo_belief_propagation_set_disc_single_jump(algorithm_, disc_single_jump_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_min_disparity) {
    BEGIN(1, "getMinDisparity", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_min_disparity(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_min_disparity) {
    BEGIN(2, "setMinDisparity", "min_disparity=minDisparity");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t min_disparity_ = take_int(call, args[1], "minDisparity");
    RUN(gpucv_cuda_stereo_belief_propagation_set_min_disparity(algorithm_, min_disparity_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_block_size) {
    BEGIN(1, "getBlockSize", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_block_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_block_size) {
    BEGIN(2, "setBlockSize", "block_size=blockSize");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t block_size_ = take_int(call, args[1], "blockSize");
    RUN(gpucv_cuda_stereo_belief_propagation_set_block_size(algorithm_, block_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_speckle_window_size) {
    BEGIN(1, "getSpeckleWindowSize", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_speckle_window_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_speckle_window_size) {
    BEGIN(2, "setSpeckleWindowSize", "speckle_window_size=speckleWindowSize");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t speckle_window_size_ = take_int(call, args[1], "speckleWindowSize");
    RUN(gpucv_cuda_stereo_belief_propagation_set_speckle_window_size(algorithm_, speckle_window_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_speckle_range) {
    BEGIN(1, "getSpeckleRange", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_speckle_range(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_speckle_range) {
    BEGIN(2, "setSpeckleRange", "speckle_range=speckleRange");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t speckle_range_ = take_int(call, args[1], "speckleRange");
    RUN(gpucv_cuda_stereo_belief_propagation_set_speckle_range(algorithm_, speckle_range_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_get_disp12_max_diff) {
    BEGIN(1, "getDisp12MaxDiff", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_belief_propagation_get_disp12_max_diff(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_set_disp12_max_diff) {
    BEGIN(2, "setDisp12MaxDiff", "disp12_max_diff=disp12MaxDiff");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t disp12_max_diff_ = take_int(call, args[1], "disp12MaxDiff");
    RUN(gpucv_cuda_stereo_belief_propagation_set_disp12_max_diff(algorithm_, disp12_max_diff_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_compute_from_data) {
    BEGIN(4, "compute", "");
    GpucvStream* stream_ = take_stream(call, args[3]);
    const GpucvCudaStereoMatcher* matcher_ = take_handle(call, args[0], "matcher", &KIND_CudaStereoMatcher);
    Handle *data_ = take_array(call, args[1], "data", 0);
    Handle *disparity_ = take_array(call, args[2], "disparity", OUTPUT);
    RUN(gpucv_cuda_stereo_belief_propagation_compute_from_data(matcher_, array_of(data_), array_of(disparity_), stream_));
    give_array(call, disparity_, args[2], "disparity");
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_belief_propagation_estimate_recommended_params) {
    BEGIN(2, "estimateRecommendedParams", "");
    int32_t width_ = take_int(call, args[0], "width");
    int32_t height_ = take_int(call, args[1], "height");
    int32_t ndisp_;
    int32_t iters_;
    int32_t levels_;
    RUN(gpucv_cuda_stereo_belief_propagation_estimate_recommended_params(width_, height_, &ndisp_, &iters_, &levels_));
    give(call, PyLong_FromLongLong(ndisp_));
    give(call, PyLong_FromLongLong(iters_));
    give(call, PyLong_FromLongLong(levels_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_new) {
    BEGIN(6, "createStereoConstantSpaceBP", "");
    int32_t ndisp_ = take_int(call, args[0], "ndisp");
    int32_t iters_ = take_int(call, args[1], "iters");
    int32_t levels_ = take_int(call, args[2], "levels");
    int32_t nr_plane_ = take_int(call, args[3], "nr_plane");
    int32_t msg_type_ = take_int(call, args[4], "msg_type");
    take_class(call, args[5]);
    GpucvCudaStereoMatcher* result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_new(ndisp_, iters_, levels_, nr_plane_, msg_type_, &result_));
    give(call, new_handle(args[5], &KIND_CudaStereoMatcher, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_ndisp) {
    BEGIN(1, "getNumDisparities", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_ndisp(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_ndisp) {
    BEGIN(2, "setNumDisparities", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t ndisp_ = take_int(call, args[1], "ndisp");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_ndisp(algorithm_, ndisp_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_iters) {
    BEGIN(1, "getNumIters", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_iters(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_iters) {
    BEGIN(2, "setNumIters", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t iters_ = take_int(call, args[1], "iters");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_iters(algorithm_, iters_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_levels) {
    BEGIN(1, "getNumLevels", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_levels(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_levels) {
    BEGIN(2, "setNumLevels", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t levels_ = take_int(call, args[1], "levels");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_levels(algorithm_, levels_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_nr_plane) {
    BEGIN(1, "getNrPlane", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_nr_plane(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_nr_plane) {
    BEGIN(2, "setNrPlane", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t nr_plane_ = take_int(call, args[1], "nr_plane");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_nr_plane(algorithm_, nr_plane_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_msg_type) {
    BEGIN(1, "getMsgType", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_msg_type(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_msg_type) {
    BEGIN(2, "setMsgType", "");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t msg_type_ = take_int(call, args[1], "msg_type");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_msg_type(algorithm_, msg_type_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_use_local_init_data_cost) {
    BEGIN(1, "getUseLocalInitDataCost", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    GpucvBool result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_use_local_init_data_cost(algorithm_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost) {
    BEGIN(2, "setUseLocalInitDataCost", "use_local_init_data_cost=useLocalInitDataCost");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    GpucvBool use_local_init_data_cost_ = take_bool(call, args[1], "useLocalInitDataCost");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost(algorithm_, use_local_init_data_cost_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_max_data_term) {
    BEGIN(1, "getMaxDataTerm", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_max_data_term(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_max_data_term) {
    BEGIN(2, "setMaxDataTerm", "max_data_term=maxDataTerm");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double max_data_term_ = take_real(call, args[1], "maxDataTerm");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_max_data_term(algorithm_, max_data_term_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_data_weight) {
    BEGIN(1, "getDataWeight", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_data_weight(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_data_weight) {
    BEGIN(2, "setDataWeight", "data_weight=dataWeight");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double data_weight_ = take_real(call, args[1], "dataWeight");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_data_weight(algorithm_, data_weight_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_max_disc_term) {
    BEGIN(1, "getMaxDiscTerm", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_max_disc_term(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_max_disc_term) {
    BEGIN(2, "setMaxDiscTerm", "max_disc_term=maxDiscTerm");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double max_disc_term_ = take_real(call, args[1], "maxDiscTerm");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_max_disc_term(algorithm_, max_disc_term_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_disc_single_jump) {
    BEGIN(1, "getDiscSingleJump", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_disc_single_jump(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump) {
    BEGIN(2, "setDiscSingleJump", "disc_single_jump=discSingleJump");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    double disc_single_jump_ = take_real(call, args[1], "discSingleJump");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump(algorithm_, disc_single_jump_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_min_disparity) {
    BEGIN(1, "getMinDisparity", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_min_disparity(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_min_disparity) {
    BEGIN(2, "setMinDisparity", "min_disparity=minDisparity");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t min_disparity_ = take_int(call, args[1], "minDisparity");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_min_disparity(algorithm_, min_disparity_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_block_size) {
    BEGIN(1, "getBlockSize", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_block_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_block_size) {
    BEGIN(2, "setBlockSize", "block_size=blockSize");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t block_size_ = take_int(call, args[1], "blockSize");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_block_size(algorithm_, block_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_speckle_window_size) {
    BEGIN(1, "getSpeckleWindowSize", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_speckle_window_size(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_speckle_window_size) {
    BEGIN(2, "setSpeckleWindowSize", "speckle_window_size=speckleWindowSize");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t speckle_window_size_ = take_int(call, args[1], "speckleWindowSize");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_speckle_window_size(algorithm_, speckle_window_size_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_speckle_range) {
    BEGIN(1, "getSpeckleRange", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_speckle_range(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_speckle_range) {
    BEGIN(2, "setSpeckleRange", "speckle_range=speckleRange");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t speckle_range_ = take_int(call, args[1], "speckleRange");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_speckle_range(algorithm_, speckle_range_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_get_disp12_max_diff) {
    BEGIN(1, "getDisp12MaxDiff", "");
    const GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t result_;
    RUN(gpucv_cuda_stereo_constant_space_bp_get_disp12_max_diff(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_set_disp12_max_diff) {
    BEGIN(2, "setDisp12MaxDiff", "disp12_max_diff=disp12MaxDiff");
    GpucvCudaStereoMatcher* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaStereoMatcher);
    int32_t disp12_max_diff_ = take_int(call, args[1], "disp12MaxDiff");
    RUN(gpucv_cuda_stereo_constant_space_bp_set_disp12_max_diff(algorithm_, disp12_max_diff_));
    return end(call);
}

FUNCTION(gpucv_cuda_stereo_constant_space_bp_estimate_recommended_params) {
    BEGIN(2, "estimateRecommendedParams", "");
    int32_t width_ = take_int(call, args[0], "width");
    int32_t height_ = take_int(call, args[1], "height");
    int32_t ndisp_;
    int32_t iters_;
    int32_t levels_;
    int32_t nr_plane_;
    RUN(gpucv_cuda_stereo_constant_space_bp_estimate_recommended_params(width_, height_, &ndisp_, &iters_, &levels_, &nr_plane_));
    give(call, PyLong_FromLongLong(ndisp_));
    give(call, PyLong_FromLongLong(iters_));
    give(call, PyLong_FromLongLong(levels_));
    give(call, PyLong_FromLongLong(nr_plane_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_new) {
    BEGIN(4, "createDisparityBilateralFilter", "");
    int32_t ndisp_ = take_int(call, args[0], "ndisp");
    int32_t radius_ = take_int(call, args[1], "radius");
    int32_t iters_ = take_int(call, args[2], "iters");
    take_class(call, args[3]);
    GpucvCudaDisparityBilateralFilter* result_;
    RUN(gpucv_cuda_disparity_bilateral_filter_new(ndisp_, radius_, iters_, &result_));
    give(call, new_handle(args[3], &KIND_CudaDisparityBilateralFilter, result_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_get_ndisp) {
    BEGIN(1, "getNumDisparities", "");
    const GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    int32_t result_;
    RUN(gpucv_cuda_disparity_bilateral_filter_get_ndisp(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_set_ndisp) {
    BEGIN(2, "setNumDisparities", "");
    GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    int32_t ndisp_ = take_int(call, args[1], "ndisp");
    RUN(gpucv_cuda_disparity_bilateral_filter_set_ndisp(algorithm_, ndisp_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_get_radius) {
    BEGIN(1, "getRadius", "");
    const GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    int32_t result_;
    RUN(gpucv_cuda_disparity_bilateral_filter_get_radius(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_set_radius) {
    BEGIN(2, "setRadius", "");
    GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    int32_t radius_ = take_int(call, args[1], "radius");
    RUN(gpucv_cuda_disparity_bilateral_filter_set_radius(algorithm_, radius_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_get_iters) {
    BEGIN(1, "getNumIters", "");
    const GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    int32_t result_;
    RUN(gpucv_cuda_disparity_bilateral_filter_get_iters(algorithm_, &result_));
    give(call, PyLong_FromLongLong(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_set_iters) {
    BEGIN(2, "setNumIters", "");
    GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    int32_t iters_ = take_int(call, args[1], "iters");
    RUN(gpucv_cuda_disparity_bilateral_filter_set_iters(algorithm_, iters_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_get_edge_threshold) {
    BEGIN(1, "getEdgeThreshold", "");
    const GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    double result_;
    RUN(gpucv_cuda_disparity_bilateral_filter_get_edge_threshold(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_set_edge_threshold) {
    BEGIN(2, "setEdgeThreshold", "edge_threshold=edgeThreshold");
    GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    double edge_threshold_ = take_real(call, args[1], "edgeThreshold");
    RUN(gpucv_cuda_disparity_bilateral_filter_set_edge_threshold(algorithm_, edge_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_get_max_disc_threshold) {
    BEGIN(1, "getMaxDiscThreshold", "");
    const GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    double result_;
    RUN(gpucv_cuda_disparity_bilateral_filter_get_max_disc_threshold(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold) {
    BEGIN(2, "setMaxDiscThreshold", "max_disc_threshold=maxDiscThreshold");
    GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    double max_disc_threshold_ = take_real(call, args[1], "maxDiscThreshold");
    RUN(gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold(algorithm_, max_disc_threshold_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_get_sigma_range) {
    BEGIN(1, "getSigmaRange", "");
    const GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    double result_;
    RUN(gpucv_cuda_disparity_bilateral_filter_get_sigma_range(algorithm_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_set_sigma_range) {
    BEGIN(2, "setSigmaRange", "sigma_range=sigmaRange");
    GpucvCudaDisparityBilateralFilter* algorithm_ = take_handle(call, args[0], "algorithm", &KIND_CudaDisparityBilateralFilter);
    double sigma_range_ = take_real(call, args[1], "sigmaRange");
    RUN(gpucv_cuda_disparity_bilateral_filter_set_sigma_range(algorithm_, sigma_range_));
    return end(call);
}

FUNCTION(gpucv_cuda_disparity_bilateral_filter_apply) {
    BEGIN(5, "apply", "");
    GpucvStream* stream_ = take_stream(call, args[4]);
    const GpucvCudaDisparityBilateralFilter* filter_ = take_handle(call, args[0], "filter", &KIND_CudaDisparityBilateralFilter);
    Handle *disparity_ = take_array(call, args[1], "disparity", 0);
    Handle *image_ = take_array(call, args[2], "image", 0);
    Handle *dst_ = take_array(call, args[3], "dst", OUTPUT);
    RUN(gpucv_cuda_disparity_bilateral_filter_apply(filter_, array_of(disparity_), array_of(image_), array_of(dst_), stream_));
    give_array(call, dst_, args[3], "dst");
    return end(call);
}

FUNCTION(cudainvoke_reproject_image_to_3d) {
    BEGIN(5, "reprojectImageTo3D", "q=Q");
    GpucvStream* stream_ = take_stream(call, args[4]);
    Handle *disp_ = take_array(call, args[0], "disp", 0);
    Handle *q_ = take_array(call, args[2], "Q", 0);
    int32_t dst_cn_ = take_int(call, args[3], "dst_cn");
    Handle *xyzw_ = take_array(call, args[1], "xyzw", OUTPUT);
    RUN(cudainvoke_reproject_image_to_3d(array_of(disp_), array_of(xyzw_), array_of(q_), dst_cn_, stream_));
    give_array(call, xyzw_, args[1], "xyzw");
    return end(call);
}

FUNCTION(gpucv_stream_new) {
    BEGIN(2, "", "");
    GpucvBool timed_ = take_bool(call, args[0], "timed");
    take_class(call, args[1]);
    GpucvStream* result_;
    RUN(gpucv_stream_new(timed_, &result_));
    give(call, new_handle(args[1], &KIND_Stream, result_));
    return end(call);
}

FUNCTION(gpucv_stream_wrap) {
    BEGIN(2, "", "");
    void* handle_ = take_pointer(call, args[0], "handle");
    take_class(call, args[1]);
    GpucvStream* result_;
    RUN(gpucv_stream_wrap(handle_, &result_));
    give(call, new_handle(args[1], &KIND_Stream, result_));
    return end(call);
}

FUNCTION(gpucv_stream_handle) {
    BEGIN(1, "", "");
    const GpucvStream* stream_ = take_handle(call, args[0], "stream", &KIND_Stream);
    void* result_;
    RUN(gpucv_stream_handle(stream_, &result_));
    give(call, PyLong_FromVoidPtr((void *)result_));
    return end(call);
}

FUNCTION(gpucv_stream_wait_for_completion) {
    BEGIN(1, "", "");
    GpucvStream* stream_ = take_handle(call, args[0], "stream", &KIND_Stream);
    RUN(gpucv_stream_wait_for_completion(stream_));
    return end(call);
}

FUNCTION(gpucv_stream_completed) {
    BEGIN(1, "", "");
    const GpucvStream* stream_ = take_handle(call, args[0], "stream", &KIND_Stream);
    GpucvBool result_;
    RUN(gpucv_stream_completed(stream_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_stream_record_event) {
    BEGIN(2, "", "");
    GpucvStream* stream_ = take_handle(call, args[0], "stream", &KIND_Stream);
    take_class(call, args[1]);
    GpucvEvent* result_;
    RUN(gpucv_stream_record_event(stream_, &result_));
    give(call, new_handle(args[1], &KIND_Event, result_));
    return end(call);
}

FUNCTION(gpucv_event_after_all) {
    BEGIN(1, "", "");
    take_class(call, args[0]);
    GpucvEvent* result_;
    RUN(gpucv_event_after_all(&result_));
    give(call, new_handle(args[0], &KIND_Event, result_));
    return end(call);
}

FUNCTION(gpucv_stream_wait_event) {
    BEGIN(2, "", "");
    GpucvStream* stream_ = take_handle(call, args[0], "stream", &KIND_Stream);
    const GpucvEvent* event_ = take_handle(call, args[1], "event", &KIND_Event);
    RUN(gpucv_stream_wait_event(stream_, event_));
    return end(call);
}

FUNCTION(gpucv_event_handle) {
    BEGIN(1, "", "");
    const GpucvEvent* event_ = take_handle(call, args[0], "event", &KIND_Event);
    void* result_;
    RUN(gpucv_event_handle(event_, &result_));
    give(call, PyLong_FromVoidPtr((void *)result_));
    return end(call);
}

FUNCTION(gpucv_event_completed) {
    BEGIN(1, "", "");
    const GpucvEvent* event_ = take_handle(call, args[0], "event", &KIND_Event);
    GpucvBool result_;
    RUN(gpucv_event_completed(event_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

FUNCTION(gpucv_event_wait_for_completion) {
    BEGIN(1, "", "");
    const GpucvEvent* event_ = take_handle(call, args[0], "event", &KIND_Event);
    RUN(gpucv_event_wait_for_completion(event_));
    return end(call);
}

FUNCTION(gpucv_event_milliseconds_since) {
    BEGIN(2, "", "");
    const GpucvEvent* event_ = take_handle(call, args[0], "event", &KIND_Event);
    const GpucvEvent* start_ = take_handle(call, args[1], "start", &KIND_Event);
    double result_;
    RUN(gpucv_event_milliseconds_since(event_, start_, &result_));
    give(call, PyFloat_FromDouble(result_));
    return end(call);
}

FUNCTION(gpucv_hand_over) {
    BEGIN(3, "", "");
    GpucvStream* stream_ = take_stream(call, args[1]);
    Handle *array_ = take_array(call, args[0], "array", 0);
    void* consumer_ = take_pointer(call, args[2], "consumer");
    RUN(gpucv_hand_over(array_of(array_), stream_, consumer_));
    return end(call);
}

FUNCTION(gpucv_loan_new) {
    BEGIN(2, "", "");
    Handle *array_ = take_array(call, args[0], "array", 0);
    take_class(call, args[1]);
    GpucvLoan* result_;
    RUN(gpucv_loan_new(array_of(array_), &result_));
    give(call, new_handle(args[1], &KIND_Loan, result_));
    return end(call);
}

FUNCTION(gpucv_loan_is_over) {
    BEGIN(2, "", "");
    GpucvStream* stream_ = take_stream(call, args[1]);
    const GpucvLoan* loan_ = take_handle(call, args[0], "loan", &KIND_Loan);
    GpucvBool result_;
    RUN(gpucv_loan_is_over(loan_, stream_, &result_));
    give(call, PyBool_FromLong(result_));
    return end(call);
}

PyMethodDef EXPORTS[] = {
    ENTRY(cudainvoke_add),
    ENTRY(cudainvoke_absdiff),
    ENTRY(cudainvoke_subtract),
    ENTRY(cudainvoke_add_weighted),
    ENTRY(cudainvoke_scale_add),
    ENTRY(cudainvoke_multiply),
    ENTRY(cudainvoke_divide),
    ENTRY(cudainvoke_abs),
    ENTRY(cudainvoke_sqr),
    ENTRY(cudainvoke_sqrt),
    ENTRY(cudainvoke_exp),
    ENTRY(cudainvoke_log),
    ENTRY(cudainvoke_pow),
    ENTRY(cudainvoke_bitwise_and),
    ENTRY(cudainvoke_bitwise_or),
    ENTRY(cudainvoke_bitwise_xor),
    ENTRY(cudainvoke_bitwise_not),
    ENTRY(cudainvoke_l_shift),
    ENTRY(cudainvoke_r_shift),
    ENTRY(cudainvoke_compare),
    ENTRY(cudainvoke_min),
    ENTRY(cudainvoke_max),
    ENTRY(cudainvoke_in_range),
    ENTRY(cudainvoke_magnitude),
    ENTRY(cudainvoke_magnitude_interleaved),
    ENTRY(cudainvoke_magnitude_sqr),
    ENTRY(cudainvoke_magnitude_sqr_interleaved),
    ENTRY(cudainvoke_phase),
    ENTRY(cudainvoke_phase_interleaved),
    ENTRY(cudainvoke_cart_to_polar),
    ENTRY(cudainvoke_cart_to_polar_from_interleaved),
    ENTRY(cudainvoke_cart_to_polar_interleaved),
    ENTRY(cudainvoke_polar_to_cart),
    ENTRY(cudainvoke_polar_to_cart_to_interleaved),
    ENTRY(cudainvoke_polar_to_cart_interleaved),
    ENTRY(cudainvoke_threshold),
    ENTRY(gpucv_gpu_mat_new),
    ENTRY(gpucv_gpu_mat_wrap),
    ENTRY(gpucv_mat_new),
    ENTRY(gpucv_mat_wrap),
    ENTRY(gpucv_mat_wrap_pinned),
    ENTRY(gpucv_scalar_array_new),
    ENTRY(gpucv_number_array_new),
    ENTRY(gpucv_array_create),
    ENTRY(gpucv_array_info),
    ENTRY(gpucv_array_extent),
    ENTRY(gpucv_array_data),
    ENTRY(gpucv_array_address),
    ENTRY(gpucv_array_view),
    ENTRY(gpucv_array_region),
    ENTRY(gpucv_array_reshape),
    ENTRY(gpucv_array_clone),
    ENTRY(gpucv_array_copy_to),
    ENTRY(gpucv_array_set_to),
    ENTRY(gpucv_array_convert_to),
    ENTRY(cudainvoke_convert_fp16),
    ENTRY(gpucv_array_read),
    ENTRY(gpucv_array_write),
    ENTRY(gpucv_cuda_background_subtractor_apply),
    ENTRY(gpucv_cuda_background_subtractor_apply_with_mask),
    ENTRY(gpucv_cuda_background_subtractor_get_background_image),
    ENTRY(gpucv_cuda_background_subtractor_mog2_new),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_history),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_history),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_var_threshold),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_var_threshold),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_detect_shadows),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_detect_shadows),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_n_mixtures),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_n_mixtures),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_background_ratio),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_background_ratio),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_var_threshold_gen),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_var_threshold_gen),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_var_init),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_var_init),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_var_min),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_var_min),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_var_max),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_var_max),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_complexity_reduction_threshold),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_complexity_reduction_threshold),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_shadow_value),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_shadow_value),
    ENTRY(gpucv_cuda_background_subtractor_mog2_get_shadow_threshold),
    ENTRY(gpucv_cuda_background_subtractor_mog2_set_shadow_threshold),
    ENTRY(gpucv_cuda_background_subtractor_mog_new),
    ENTRY(gpucv_cuda_background_subtractor_mog_get_history),
    ENTRY(gpucv_cuda_background_subtractor_mog_set_history),
    ENTRY(gpucv_cuda_background_subtractor_mog_get_n_mixtures),
    ENTRY(gpucv_cuda_background_subtractor_mog_set_n_mixtures),
    ENTRY(gpucv_cuda_background_subtractor_mog_get_background_ratio),
    ENTRY(gpucv_cuda_background_subtractor_mog_set_background_ratio),
    ENTRY(gpucv_cuda_background_subtractor_mog_get_noise_sigma),
    ENTRY(gpucv_cuda_background_subtractor_mog_set_noise_sigma),
    ENTRY(gpucv_cuda_background_subtractor_gmg_new),
    ENTRY(gpucv_cuda_background_subtractor_gmg_get_initialization_frames),
    ENTRY(gpucv_cuda_background_subtractor_gmg_set_initialization_frames),
    ENTRY(gpucv_cuda_background_subtractor_gmg_get_decision_threshold),
    ENTRY(gpucv_cuda_background_subtractor_gmg_set_decision_threshold),
    ENTRY(gpucv_cuda_background_subtractor_gmg_get_max_features),
    ENTRY(gpucv_cuda_background_subtractor_gmg_set_max_features),
    ENTRY(gpucv_cuda_background_subtractor_gmg_get_default_learning_rate),
    ENTRY(gpucv_cuda_background_subtractor_gmg_set_default_learning_rate),
    ENTRY(gpucv_cuda_background_subtractor_gmg_get_quantization_levels),
    ENTRY(gpucv_cuda_background_subtractor_gmg_set_quantization_levels),
    ENTRY(gpucv_cuda_background_subtractor_gmg_get_background_prior),
    ENTRY(gpucv_cuda_background_subtractor_gmg_set_background_prior),
    ENTRY(gpucv_cuda_background_subtractor_gmg_get_smoothing_radius),
    ENTRY(gpucv_cuda_background_subtractor_gmg_set_smoothing_radius),
    ENTRY(gpucv_cuda_background_subtractor_gmg_get_update_background_model),
    ENTRY(gpucv_cuda_background_subtractor_gmg_set_update_background_model),
    ENTRY(gpucv_cuda_background_subtractor_gmg_get_min_val),
    ENTRY(gpucv_cuda_background_subtractor_gmg_set_min_val),
    ENTRY(gpucv_cuda_background_subtractor_gmg_get_max_val),
    ENTRY(gpucv_cuda_background_subtractor_gmg_set_max_val),
    ENTRY(cudainvoke_cvt_color),
    ENTRY(cudainvoke_demosaicing),
    ENTRY(cudainvoke_gamma_correction),
    ENTRY(cudainvoke_alpha_comp),
    ENTRY(cudainvoke_blend_linear),
    ENTRY(cudainvoke_draw_color_disp),
    ENTRY(cudainvoke_non_local_means),
    ENTRY(cudainvoke_fast_nl_means_denoising),
    ENTRY(cudainvoke_fast_nl_means_denoising_colored),
    ENTRY(gpucv_cuda_bf_matcher_new),
    ENTRY(gpucv_descriptor_matcher_add),
    ENTRY(gpucv_descriptor_matcher_clear),
    ENTRY(gpucv_descriptor_matcher_train),
    ENTRY(gpucv_descriptor_matcher_empty),
    ENTRY(gpucv_descriptor_matcher_is_mask_supported),
    ENTRY(gpucv_descriptor_matcher_train_image_count),
    ENTRY(gpucv_descriptor_matcher_get_train_image),
    ENTRY(gpucv_descriptor_matcher_match),
    ENTRY(gpucv_descriptor_matcher_match_collection),
    ENTRY(gpucv_descriptor_matcher_match_async),
    ENTRY(gpucv_descriptor_matcher_match_async_collection),
    ENTRY(gpucv_descriptor_matcher_match_convert),
    ENTRY(gpucv_descriptor_matcher_knn_match),
    ENTRY(gpucv_descriptor_matcher_knn_match_collection),
    ENTRY(gpucv_descriptor_matcher_knn_match_async),
    ENTRY(gpucv_descriptor_matcher_knn_match_async_collection),
    ENTRY(gpucv_descriptor_matcher_knn_match_convert),
    ENTRY(gpucv_descriptor_matcher_radius_match),
    ENTRY(gpucv_descriptor_matcher_radius_match_collection),
    ENTRY(gpucv_descriptor_matcher_radius_match_async),
    ENTRY(gpucv_descriptor_matcher_radius_match_async_collection),
    ENTRY(gpucv_descriptor_matcher_radius_match_convert),
    ENTRY(gpucv_cuda_cascade_classifier_new),
    ENTRY(gpucv_cuda_cascade_classifier_new_from_xml),
    ENTRY(gpucv_cuda_cascade_classifier_get_scale_factor),
    ENTRY(gpucv_cuda_cascade_classifier_set_scale_factor),
    ENTRY(gpucv_cuda_cascade_classifier_get_min_neighbors),
    ENTRY(gpucv_cuda_cascade_classifier_set_min_neighbors),
    ENTRY(gpucv_cuda_cascade_classifier_get_max_num_objects),
    ENTRY(gpucv_cuda_cascade_classifier_set_max_num_objects),
    ENTRY(gpucv_cuda_cascade_classifier_get_find_largest_object),
    ENTRY(gpucv_cuda_cascade_classifier_set_find_largest_object),
    ENTRY(gpucv_cuda_cascade_classifier_get_max_object_size),
    ENTRY(gpucv_cuda_cascade_classifier_set_max_object_size),
    ENTRY(gpucv_cuda_cascade_classifier_get_min_object_size),
    ENTRY(gpucv_cuda_cascade_classifier_set_min_object_size),
    ENTRY(gpucv_cuda_cascade_classifier_get_classifier_size),
    ENTRY(gpucv_cuda_cascade_classifier_detect_multi_scale),
    ENTRY(gpucv_cuda_cascade_classifier_convert),
    ENTRY(gpucv_cuda_hog_new),
    ENTRY(gpucv_cuda_hog_get_win_size),
    ENTRY(gpucv_cuda_hog_get_block_size),
    ENTRY(gpucv_cuda_hog_get_block_stride),
    ENTRY(gpucv_cuda_hog_get_cell_size),
    ENTRY(gpucv_cuda_hog_get_nbins),
    ENTRY(gpucv_cuda_hog_get_win_sigma),
    ENTRY(gpucv_cuda_hog_set_win_sigma),
    ENTRY(gpucv_cuda_hog_get_l2_hys_threshold),
    ENTRY(gpucv_cuda_hog_set_l2_hys_threshold),
    ENTRY(gpucv_cuda_hog_get_gamma_correction),
    ENTRY(gpucv_cuda_hog_set_gamma_correction),
    ENTRY(gpucv_cuda_hog_get_num_levels),
    ENTRY(gpucv_cuda_hog_set_num_levels),
    ENTRY(gpucv_cuda_hog_get_hit_threshold),
    ENTRY(gpucv_cuda_hog_set_hit_threshold),
    ENTRY(gpucv_cuda_hog_get_win_stride),
    ENTRY(gpucv_cuda_hog_set_win_stride),
    ENTRY(gpucv_cuda_hog_get_scale_factor),
    ENTRY(gpucv_cuda_hog_set_scale_factor),
    ENTRY(gpucv_cuda_hog_get_group_threshold),
    ENTRY(gpucv_cuda_hog_set_group_threshold),
    ENTRY(gpucv_cuda_hog_get_descriptor_format),
    ENTRY(gpucv_cuda_hog_set_descriptor_format),
    ENTRY(gpucv_cuda_hog_get_descriptor_size),
    ENTRY(gpucv_cuda_hog_get_block_histogram_size),
    ENTRY(gpucv_cuda_hog_set_svm_detector),
    ENTRY(gpucv_cuda_hog_get_default_people_detector),
    ENTRY(gpucv_cuda_hog_compute),
    ENTRY(gpucv_cuda_hog_detect),
    ENTRY(gpucv_cuda_hog_detect_multi_scale),
    ENTRY(cudainvoke_get_cuda_enabled_device_count),
    ENTRY(cudainvoke_get_device),
    ENTRY(cudainvoke_set_device),
    ENTRY(cudainvoke_get_cuda_devices_summary),
    ENTRY(cudainvoke_reset_device),
    ENTRY(cudainvoke_print_cuda_device_info),
    ENTRY(cudainvoke_print_short_cuda_device_info),
    ENTRY(gpucv_device_properties),
    ENTRY(gpucv_device_attribute),
    ENTRY(gpucv_device_name),
    ENTRY(gpucv_cuda_harris_corner_new),
    ENTRY(gpucv_cuda_min_eigen_val_corner_new),
    ENTRY(gpucv_cuda_cornerness_criteria_apply),
    ENTRY(gpucv_cuda_good_features_to_track_detector_new),
    ENTRY(gpucv_cuda_good_features_to_track_detector_get_src_depth),
    ENTRY(gpucv_cuda_good_features_to_track_detector_get_src_channels),
    ENTRY(gpucv_cuda_good_features_to_track_detector_get_max_corners),
    ENTRY(gpucv_cuda_good_features_to_track_detector_set_max_corners),
    ENTRY(gpucv_cuda_good_features_to_track_detector_get_quality_level),
    ENTRY(gpucv_cuda_good_features_to_track_detector_set_quality_level),
    ENTRY(gpucv_cuda_good_features_to_track_detector_get_min_distance),
    ENTRY(gpucv_cuda_good_features_to_track_detector_set_min_distance),
    ENTRY(gpucv_cuda_good_features_to_track_detector_get_block_size),
    ENTRY(gpucv_cuda_good_features_to_track_detector_set_block_size),
    ENTRY(gpucv_cuda_good_features_to_track_detector_get_use_harris_detector),
    ENTRY(gpucv_cuda_good_features_to_track_detector_set_use_harris_detector),
    ENTRY(gpucv_cuda_good_features_to_track_detector_get_harris_k),
    ENTRY(gpucv_cuda_good_features_to_track_detector_set_harris_k),
    ENTRY(gpucv_cuda_good_features_to_track_detector_detect),
    ENTRY(gpucv_cuda_orb_detector_new),
    ENTRY(gpucv_cuda_orb_detector_get_max_features),
    ENTRY(gpucv_cuda_orb_detector_set_max_features),
    ENTRY(gpucv_cuda_orb_detector_get_scale_factor),
    ENTRY(gpucv_cuda_orb_detector_set_scale_factor),
    ENTRY(gpucv_cuda_orb_detector_get_n_levels),
    ENTRY(gpucv_cuda_orb_detector_set_n_levels),
    ENTRY(gpucv_cuda_orb_detector_get_edge_threshold),
    ENTRY(gpucv_cuda_orb_detector_set_edge_threshold),
    ENTRY(gpucv_cuda_orb_detector_get_first_level),
    ENTRY(gpucv_cuda_orb_detector_set_first_level),
    ENTRY(gpucv_cuda_orb_detector_get_wta_k),
    ENTRY(gpucv_cuda_orb_detector_set_wta_k),
    ENTRY(gpucv_cuda_orb_detector_get_score_type),
    ENTRY(gpucv_cuda_orb_detector_set_score_type),
    ENTRY(gpucv_cuda_orb_detector_get_patch_size),
    ENTRY(gpucv_cuda_orb_detector_set_patch_size),
    ENTRY(gpucv_cuda_orb_detector_get_fast_threshold),
    ENTRY(gpucv_cuda_orb_detector_set_fast_threshold),
    ENTRY(gpucv_cuda_orb_detector_get_blur_for_descriptor),
    ENTRY(gpucv_cuda_orb_detector_set_blur_for_descriptor),
    ENTRY(gpucv_cuda_fast_feature_detector_new),
    ENTRY(gpucv_cuda_fast_feature_detector_get_threshold),
    ENTRY(gpucv_cuda_fast_feature_detector_set_threshold),
    ENTRY(gpucv_cuda_fast_feature_detector_get_nonmax_suppression),
    ENTRY(gpucv_cuda_fast_feature_detector_set_nonmax_suppression),
    ENTRY(gpucv_cuda_fast_feature_detector_get_detector_type),
    ENTRY(gpucv_cuda_fast_feature_detector_set_detector_type),
    ENTRY(gpucv_cuda_fast_feature_detector_get_max_num_points),
    ENTRY(gpucv_cuda_fast_feature_detector_set_max_num_points),
    ENTRY(gpucv_cuda_feature2d_async_detect_async),
    ENTRY(gpucv_cuda_feature2d_async_compute_async),
    ENTRY(gpucv_cuda_feature2d_async_detect_and_compute_async),
    ENTRY(gpucv_cuda_feature2d_async_convert),
    ENTRY(gpucv_cuda_feature2d_async_detect),
    ENTRY(gpucv_cuda_feature2d_async_compute),
    ENTRY(gpucv_cuda_feature2d_async_detect_and_compute),
    ENTRY(gpucv_cuda_feature2d_async_descriptor_size),
    ENTRY(gpucv_cuda_feature2d_async_descriptor_type),
    ENTRY(gpucv_cuda_feature2d_async_default_norm),
    ENTRY(gpucv_imread),
    ENTRY(gpucv_imdecode),
    ENTRY(gpucv_imwrite),
    ENTRY(gpucv_imencode),
    ENTRY(gpucv_cuda_canny_edge_detector_new),
    ENTRY(gpucv_cuda_canny_edge_detector_get_low_threshold),
    ENTRY(gpucv_cuda_canny_edge_detector_set_low_threshold),
    ENTRY(gpucv_cuda_canny_edge_detector_get_high_threshold),
    ENTRY(gpucv_cuda_canny_edge_detector_set_high_threshold),
    ENTRY(gpucv_cuda_canny_edge_detector_get_aperture_size),
    ENTRY(gpucv_cuda_canny_edge_detector_set_aperture_size),
    ENTRY(gpucv_cuda_canny_edge_detector_get_l2_gradient),
    ENTRY(gpucv_cuda_canny_edge_detector_set_l2_gradient),
    ENTRY(gpucv_cuda_canny_edge_detector_detect),
    ENTRY(gpucv_cuda_canny_edge_detector_detect_from_derivatives),
    ENTRY(gpucv_cuda_clahe_new),
    ENTRY(gpucv_cuda_clahe_get_clip_limit),
    ENTRY(gpucv_cuda_clahe_set_clip_limit),
    ENTRY(gpucv_cuda_clahe_get_tile_grid_size),
    ENTRY(gpucv_cuda_clahe_set_tile_grid_size),
    ENTRY(gpucv_cuda_clahe_apply),
    ENTRY(gpucv_cuda_template_matching_new),
    ENTRY(gpucv_cuda_template_matching_get_depth_type),
    ENTRY(gpucv_cuda_template_matching_set_depth_type),
    ENTRY(gpucv_cuda_template_matching_get_channels),
    ENTRY(gpucv_cuda_template_matching_set_channels),
    ENTRY(gpucv_cuda_template_matching_get_method),
    ENTRY(gpucv_cuda_template_matching_set_method),
    ENTRY(gpucv_cuda_template_matching_get_block_size),
    ENTRY(gpucv_cuda_template_matching_set_block_size),
    ENTRY(gpucv_cuda_template_matching_match),
    ENTRY(gpucv_cuda_look_up_table_new),
    ENTRY(gpucv_cuda_look_up_table_transform),
    ENTRY(gpucv_cuda_filter_apply),
    ENTRY(gpucv_cuda_gaussian_filter_new),
    ENTRY(gpucv_cuda_box_filter_new),
    ENTRY(gpucv_row_sum_filter_new),
    ENTRY(gpucv_column_sum_filter_new),
    ENTRY(gpucv_cuda_sobel_filter_new),
    ENTRY(gpucv_scharr_filter_new),
    ENTRY(gpucv_cuda_deriv_filter_new),
    ENTRY(gpucv_cuda_laplacian_filter_new),
    ENTRY(gpucv_cuda_linear_filter_new),
    ENTRY(gpucv_separable_linear_filter_new),
    ENTRY(gpucv_cuda_box_max_filter_new),
    ENTRY(gpucv_cuda_box_min_filter_new),
    ENTRY(gpucv_cuda_morphology_filter_new),
    ENTRY(gpucv_median_filter_new),
    ENTRY(gpucv_get_structuring_element),
    ENTRY(cudainvoke_calc_dense),
    ENTRY(cudainvoke_calc_sparse),
    ENTRY(gpucv_cuda_sparse_pyr_lk_optical_flow_new),
    ENTRY(gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size),
    ENTRY(gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size),
    ENTRY(gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level),
    ENTRY(gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level),
    ENTRY(gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters),
    ENTRY(gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters),
    ENTRY(gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow),
    ENTRY(gpucv_cuda_sparse_pyr_lk_optical_flow_set_use_initial_flow),
    ENTRY(gpucv_cuda_dense_pyr_lk_optical_flow_new),
    ENTRY(gpucv_cuda_dense_pyr_lk_optical_flow_get_win_size),
    ENTRY(gpucv_cuda_dense_pyr_lk_optical_flow_set_win_size),
    ENTRY(gpucv_cuda_dense_pyr_lk_optical_flow_get_max_level),
    ENTRY(gpucv_cuda_dense_pyr_lk_optical_flow_set_max_level),
    ENTRY(gpucv_cuda_dense_pyr_lk_optical_flow_get_iters),
    ENTRY(gpucv_cuda_dense_pyr_lk_optical_flow_set_iters),
    ENTRY(gpucv_cuda_dense_pyr_lk_optical_flow_get_use_initial_flow),
    ENTRY(gpucv_cuda_dense_pyr_lk_optical_flow_set_use_initial_flow),
    ENTRY(gpucv_cuda_farneback_optical_flow_new),
    ENTRY(gpucv_cuda_farneback_optical_flow_get_num_levels),
    ENTRY(gpucv_cuda_farneback_optical_flow_set_num_levels),
    ENTRY(gpucv_cuda_farneback_optical_flow_get_pyr_scale),
    ENTRY(gpucv_cuda_farneback_optical_flow_set_pyr_scale),
    ENTRY(gpucv_cuda_farneback_optical_flow_get_fast_pyramids),
    ENTRY(gpucv_cuda_farneback_optical_flow_set_fast_pyramids),
    ENTRY(gpucv_cuda_farneback_optical_flow_get_win_size),
    ENTRY(gpucv_cuda_farneback_optical_flow_set_win_size),
    ENTRY(gpucv_cuda_farneback_optical_flow_get_num_iters),
    ENTRY(gpucv_cuda_farneback_optical_flow_set_num_iters),
    ENTRY(gpucv_cuda_farneback_optical_flow_get_poly_n),
    ENTRY(gpucv_cuda_farneback_optical_flow_set_poly_n),
    ENTRY(gpucv_cuda_farneback_optical_flow_get_poly_sigma),
    ENTRY(gpucv_cuda_farneback_optical_flow_set_poly_sigma),
    ENTRY(gpucv_cuda_farneback_optical_flow_get_flags),
    ENTRY(gpucv_cuda_farneback_optical_flow_set_flags),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_new),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_get_tau),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_set_tau),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_get_lambda),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_set_lambda),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_get_theta),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_set_theta),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_get_nscales),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_set_nscales),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_get_warps),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_set_warps),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_get_epsilon),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_set_epsilon),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_get_iterations),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_set_iterations),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_get_scale_step),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_set_scale_step),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_get_gamma),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_set_gamma),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_get_use_initial_flow),
    ENTRY(gpucv_cuda_optical_flow_dual_tvl1_set_use_initial_flow),
    ENTRY(gpucv_cuda_brox_optical_flow_new),
    ENTRY(gpucv_cuda_brox_optical_flow_get_alpha),
    ENTRY(gpucv_cuda_brox_optical_flow_set_alpha),
    ENTRY(gpucv_cuda_brox_optical_flow_get_gamma),
    ENTRY(gpucv_cuda_brox_optical_flow_set_gamma),
    ENTRY(gpucv_cuda_brox_optical_flow_get_scale_factor),
    ENTRY(gpucv_cuda_brox_optical_flow_set_scale_factor),
    ENTRY(gpucv_cuda_brox_optical_flow_get_inner_iterations),
    ENTRY(gpucv_cuda_brox_optical_flow_set_inner_iterations),
    ENTRY(gpucv_cuda_brox_optical_flow_get_outer_iterations),
    ENTRY(gpucv_cuda_brox_optical_flow_set_outer_iterations),
    ENTRY(gpucv_cuda_brox_optical_flow_get_solver_iterations),
    ENTRY(gpucv_cuda_brox_optical_flow_set_solver_iterations),
    ENTRY(cudainvoke_convert_frame),
    ENTRY(cudainvoke_preprocess),
    ENTRY(cudainvoke_resize),
    ENTRY(cudainvoke_gpu_mat_resize),
    ENTRY(cudainvoke_remap),
    ENTRY(cudainvoke_warp_affine),
    ENTRY(cudainvoke_warp_perspective),
    ENTRY(cudainvoke_build_warp_affine_maps),
    ENTRY(cudainvoke_build_warp_perspective_maps),
    ENTRY(cudainvoke_rotate),
    ENTRY(cudainvoke_pyr_down),
    ENTRY(cudainvoke_pyr_up),
    ENTRY(gpucv_get_rotation_matrix_2d),
    ENTRY(gpucv_get_affine_transform),
    ENTRY(gpucv_get_perspective_transform),
    ENTRY(cudainvoke_calc_hist),
    ENTRY(cudainvoke_calc_hist_masked),
    ENTRY(cudainvoke_equalize_hist),
    ENTRY(cudainvoke_hist_even),
    ENTRY(cudainvoke_hist_even_channels),
    ENTRY(cudainvoke_even_levels),
    ENTRY(cudainvoke_hist_range),
    ENTRY(cudainvoke_hist_range_channels),
    ENTRY(cudainvoke_integral),
    ENTRY(cudainvoke_integral_as),
    ENTRY(cudainvoke_sqr_integral),
    ENTRY(cudainvoke_sqr_integral_as),
    ENTRY(gpucv_cuda_hough_lines_detector_new),
    ENTRY(gpucv_cuda_hough_lines_detector_get_rho),
    ENTRY(gpucv_cuda_hough_lines_detector_set_rho),
    ENTRY(gpucv_cuda_hough_lines_detector_get_theta),
    ENTRY(gpucv_cuda_hough_lines_detector_set_theta),
    ENTRY(gpucv_cuda_hough_lines_detector_get_threshold),
    ENTRY(gpucv_cuda_hough_lines_detector_set_threshold),
    ENTRY(gpucv_cuda_hough_lines_detector_get_do_sort),
    ENTRY(gpucv_cuda_hough_lines_detector_set_do_sort),
    ENTRY(gpucv_cuda_hough_lines_detector_get_max_lines),
    ENTRY(gpucv_cuda_hough_lines_detector_set_max_lines),
    ENTRY(gpucv_cuda_hough_lines_detector_detect),
    ENTRY(gpucv_cuda_hough_lines_detector_download_results),
    ENTRY(gpucv_cuda_hough_segment_detector_new),
    ENTRY(gpucv_cuda_hough_segment_detector_get_rho),
    ENTRY(gpucv_cuda_hough_segment_detector_set_rho),
    ENTRY(gpucv_cuda_hough_segment_detector_get_theta),
    ENTRY(gpucv_cuda_hough_segment_detector_set_theta),
    ENTRY(gpucv_cuda_hough_segment_detector_get_min_line_length),
    ENTRY(gpucv_cuda_hough_segment_detector_set_min_line_length),
    ENTRY(gpucv_cuda_hough_segment_detector_get_max_line_gap),
    ENTRY(gpucv_cuda_hough_segment_detector_set_max_line_gap),
    ENTRY(gpucv_cuda_hough_segment_detector_get_max_lines),
    ENTRY(gpucv_cuda_hough_segment_detector_set_max_lines),
    ENTRY(gpucv_cuda_hough_segment_detector_get_threshold),
    ENTRY(gpucv_cuda_hough_segment_detector_set_threshold),
    ENTRY(gpucv_cuda_hough_segment_detector_detect),
    ENTRY(gpucv_cuda_hough_circles_detector_new),
    ENTRY(gpucv_cuda_hough_circles_detector_get_dp),
    ENTRY(gpucv_cuda_hough_circles_detector_set_dp),
    ENTRY(gpucv_cuda_hough_circles_detector_get_min_dist),
    ENTRY(gpucv_cuda_hough_circles_detector_set_min_dist),
    ENTRY(gpucv_cuda_hough_circles_detector_get_canny_threshold),
    ENTRY(gpucv_cuda_hough_circles_detector_set_canny_threshold),
    ENTRY(gpucv_cuda_hough_circles_detector_get_votes_threshold),
    ENTRY(gpucv_cuda_hough_circles_detector_set_votes_threshold),
    ENTRY(gpucv_cuda_hough_circles_detector_get_min_radius),
    ENTRY(gpucv_cuda_hough_circles_detector_set_min_radius),
    ENTRY(gpucv_cuda_hough_circles_detector_get_max_radius),
    ENTRY(gpucv_cuda_hough_circles_detector_set_max_radius),
    ENTRY(gpucv_cuda_hough_circles_detector_get_max_circles),
    ENTRY(gpucv_cuda_hough_circles_detector_set_max_circles),
    ENTRY(gpucv_cuda_hough_circles_detector_detect),
    ENTRY(gpucv_cuda_generalized_hough_ballard_new),
    ENTRY(gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh),
    ENTRY(gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh),
    ENTRY(gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh),
    ENTRY(gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh),
    ENTRY(gpucv_cuda_generalized_hough_ballard_get_min_dist),
    ENTRY(gpucv_cuda_generalized_hough_ballard_set_min_dist),
    ENTRY(gpucv_cuda_generalized_hough_ballard_get_dp),
    ENTRY(gpucv_cuda_generalized_hough_ballard_set_dp),
    ENTRY(gpucv_cuda_generalized_hough_ballard_get_max_buffer_size),
    ENTRY(gpucv_cuda_generalized_hough_ballard_set_max_buffer_size),
    ENTRY(gpucv_cuda_generalized_hough_ballard_get_levels),
    ENTRY(gpucv_cuda_generalized_hough_ballard_set_levels),
    ENTRY(gpucv_cuda_generalized_hough_ballard_get_votes_threshold),
    ENTRY(gpucv_cuda_generalized_hough_ballard_set_votes_threshold),
    ENTRY(gpucv_cuda_generalized_hough_guil_new),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_canny_low_thresh),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_canny_low_thresh),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_canny_high_thresh),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_canny_high_thresh),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_min_dist),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_min_dist),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_dp),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_dp),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_max_buffer_size),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_max_buffer_size),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_xi),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_xi),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_levels),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_levels),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_angle_epsilon),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_angle_epsilon),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_min_angle),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_min_angle),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_max_angle),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_max_angle),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_angle_step),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_angle_step),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_angle_thresh),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_angle_thresh),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_min_scale),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_min_scale),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_max_scale),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_max_scale),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_scale_step),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_scale_step),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_scale_thresh),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_scale_thresh),
    ENTRY(gpucv_cuda_generalized_hough_guil_get_pos_thresh),
    ENTRY(gpucv_cuda_generalized_hough_guil_set_pos_thresh),
    ENTRY(gpucv_cuda_generalized_hough_set_template),
    ENTRY(gpucv_cuda_generalized_hough_set_template_edges),
    ENTRY(gpucv_cuda_generalized_hough_detect),
    ENTRY(gpucv_cuda_generalized_hough_detect_edges),
    ENTRY(cudainvoke_copy_make_border),
    ENTRY(cudainvoke_flip),
    ENTRY(cudainvoke_transpose),
    ENTRY(cudainvoke_split),
    ENTRY(cudainvoke_merge),
    ENTRY(cudainvoke_swap_channels),
    ENTRY(cudainvoke_get_region),
    ENTRY(cudainvoke_get_sub_rect),
    ENTRY(cudainvoke_gpu_mat_reshape),
    ENTRY(gpucv_last_error),
    ENTRY(gpucv_version),
    ENTRY(gpucv_statistics),
    ENTRY(gpucv_trim_memory),
    ENTRY(gpucv_add_nvrtc_folder),
    ENTRY(gpucv_device_ordinal),
    ENTRY(cv_ocl_context_new),
    ENTRY(cv_ocl_context_get_default),
    ENTRY(cv_ocl_context_create),
    ENTRY(cv_ocl_context_create_of_type),
    ENTRY(cv_ocl_context_from_device),
    ENTRY(cv_ocl_context_from_handle),
    ENTRY(cv_ocl_context_empty),
    ENTRY(cv_ocl_context_ptr),
    ENTRY(cv_ocl_context_ndevices),
    ENTRY(cv_ocl_context_device),
    ENTRY(cv_ocl_context_bind),
    ENTRY(cv_ocl_queue_new),
    ENTRY(cv_ocl_queue_get_default),
    ENTRY(cv_ocl_device_doublefp_config),
    ENTRY(cv_ocl_device_endian_little),
    ENTRY(cv_ocl_device_halffp_config),
    ENTRY(cv_ocl_device_native_vector_width_char),
    ENTRY(cv_ocl_device_native_vector_width_double),
    ENTRY(cv_ocl_device_native_vector_width_float),
    ENTRY(cv_ocl_device_native_vector_width_half),
    ENTRY(cv_ocl_device_native_vector_width_int),
    ENTRY(cv_ocl_device_native_vector_width_long),
    ENTRY(cv_ocl_device_native_vector_width_short),
    ENTRY(cv_ocl_device_preferred_vector_width_char),
    ENTRY(cv_ocl_device_preferred_vector_width_double),
    ENTRY(cv_ocl_device_preferred_vector_width_float),
    ENTRY(cv_ocl_device_preferred_vector_width_half),
    ENTRY(cv_ocl_device_preferred_vector_width_int),
    ENTRY(cv_ocl_device_preferred_vector_width_long),
    ENTRY(cv_ocl_device_preferred_vector_width_short),
    ENTRY(cv_ocl_device_singlefp_config),
    ENTRY(cv_ocl_device_hasfp64),
    ENTRY(cv_ocl_device_hasfp16),
    ENTRY(cv_ocl_device_compiler_available),
    ENTRY(cv_ocl_device_execution_capabilities),
    ENTRY(cv_ocl_device_intel_subgroups_support),
    ENTRY(cv_ocl_device_linker_available),
    ENTRY(cv_ocl_device_max_clock_frequency),
    ENTRY(cv_ocl_device_max_compute_units),
    ENTRY(cv_ocl_device_max_parameter_size),
    ENTRY(cv_ocl_device_max_work_group_size),
    ENTRY(cv_ocl_device_max_work_item_dims),
    ENTRY(cv_ocl_device_printf_buffer_size),
    ENTRY(cv_ocl_device_profiling_timer_resolution),
    ENTRY(cv_ocl_device_available),
    ENTRY(cv_ocl_device_device_version_major),
    ENTRY(cv_ocl_device_device_version_minor),
    ENTRY(cv_ocl_device_driver_version),
    ENTRY(cv_ocl_device_extensions),
    ENTRY(cv_ocl_device_is_intel),
    ENTRY(cv_ocl_device_isamd),
    ENTRY(cv_ocl_device_isn_vidia),
    ENTRY(cv_ocl_device_name),
    ENTRY(cv_ocl_device_opencl_c_version),
    ENTRY(cv_ocl_device_opencl_version),
    ENTRY(cv_ocl_device_type),
    ENTRY(cv_ocl_device_vendor_name),
    ENTRY(cv_ocl_device_vendorid),
    ENTRY(cv_ocl_device_version),
    ENTRY(cv_ocl_device_empty),
    ENTRY(cv_ocl_device_image2d_max_height),
    ENTRY(cv_ocl_device_image2d_max_width),
    ENTRY(cv_ocl_device_image3d_max_depth),
    ENTRY(cv_ocl_device_image3d_max_height),
    ENTRY(cv_ocl_device_image3d_max_width),
    ENTRY(cv_ocl_device_image_from_buffer_support),
    ENTRY(cv_ocl_device_image_max_array_size),
    ENTRY(cv_ocl_device_image_max_buffer_size),
    ENTRY(cv_ocl_device_image_support),
    ENTRY(cv_ocl_device_max_read_image_args),
    ENTRY(cv_ocl_device_max_samplers),
    ENTRY(cv_ocl_device_max_write_image_args),
    ENTRY(cv_ocl_device_image_pitch_alignment),
    ENTRY(cv_ocl_device_image_base_address_alignment),
    ENTRY(cv_ocl_device_address_bits),
    ENTRY(cv_ocl_device_error_correction_support),
    ENTRY(cv_ocl_device_global_mem_cache_line_size),
    ENTRY(cv_ocl_device_global_mem_cache_size),
    ENTRY(cv_ocl_device_global_mem_cache_type),
    ENTRY(cv_ocl_device_global_mem_size),
    ENTRY(cv_ocl_device_host_unified_memory),
    ENTRY(cv_ocl_device_local_mem_size),
    ENTRY(cv_ocl_device_local_mem_type),
    ENTRY(cv_ocl_device_max_constant_args),
    ENTRY(cv_ocl_device_max_constant_buffer_size),
    ENTRY(cv_ocl_device_max_mem_alloc_size),
    ENTRY(cv_ocl_device_mem_base_addr_align),
    ENTRY(cv_ocl_device_device),
    ENTRY(cv_ocl_device_get_default),
    ENTRY(cv_ocl_device_from_handle),
    ENTRY(cv_ocl_device_copy),
    ENTRY(cv_ocl_device_set),
    ENTRY(cv_ocl_device_ptr),
    ENTRY(cv_ocl_device_is_extension_supported),
    ENTRY(cv_ocl_device_max_work_item_sizes),
    ENTRY(cv_ocl_have_opencl),
    ENTRY(cv_ocl_use_opencl),
    ENTRY(cv_ocl_set_use_opencl),
    ENTRY(cv_ocl_set_device),
    ENTRY(cv_ocl_have_amd_blas),
    ENTRY(cv_ocl_have_amd_fft),
    ENTRY(cv_ocl_have_svm),
    ENTRY(cv_ocl_get_opencl_error_string),
    ENTRY(cv_ocl_set_device_by_name),
    ENTRY(cv_ocl_finish),
    ENTRY(cv_ocl_have_gpu_device),
    ENTRY(cv_ocl_get_platforms_summary),
    ENTRY(cv_ocl_image2d_new),
    ENTRY(cv_ocl_image2d_ptr),
    ENTRY(cv_ocl_image2d_is_format_supported),
    ENTRY(cv_ocl_image2d_can_create_alias),
    ENTRY(cv_ocl_kernel_arg_check),
    ENTRY(cv_ocl_kernel_set_arg),
    ENTRY(cv_ocl_kernel_set_umat),
    ENTRY(cv_ocl_kernel_set_int),
    ENTRY(cv_ocl_kernel_set_float),
    ENTRY(cv_ocl_kernel_set_double),
    ENTRY(cv_ocl_kernel_set_bytes),
    ENTRY(cv_ocl_kernel_set_image2d),
    ENTRY(cv_ocl_kernel_end_args),
    ENTRY(cv_ocl_kernel_new),
    ENTRY(cv_ocl_kernel_from_source),
    ENTRY(cv_ocl_kernel_ptr),
    ENTRY(cv_ocl_kernel_run),
    ENTRY(cv_ocl_kernel_run_exact),
    ENTRY(cv_ocl_kernel_run_task),
    ENTRY(cv_ocl_kernel_run_profiling),
    ENTRY(cv_ocl_kernel_work_group_size),
    ENTRY(cv_ocl_kernel_prefered_work_group_size_multiple),
    ENTRY(cv_ocl_kernel_local_mem_size),
    ENTRY(cv_ocl_kernel_compile_work_group_size),
    ENTRY(cv_ocl_type_to_str),
    ENTRY(cv_ocl_memop_type_to_str),
    ENTRY(cv_ocl_vecop_type_to_str),
    ENTRY(cv_ocl_convert_type_str),
    ENTRY(cv_ocl_kernel_to_str),
    ENTRY(cv_ocl_build_options_add_matrix_description),
    ENTRY(cv_ocl_predict_optimal_vector_width),
    ENTRY(cv_ocl_platform_info_count),
    ENTRY(cv_ocl_platform_info_at),
    ENTRY(cv_ocl_platform_info_new),
    ENTRY(cv_ocl_platform_info_from_handle),
    ENTRY(cv_ocl_platform_info_copy),
    ENTRY(cv_ocl_platform_info_empty),
    ENTRY(cv_ocl_platform_info_ptr),
    ENTRY(cv_ocl_platform_info_name),
    ENTRY(cv_ocl_platform_info_vendor),
    ENTRY(cv_ocl_platform_info_version),
    ENTRY(cv_ocl_platform_info_profile),
    ENTRY(cv_ocl_platform_info_extensions),
    ENTRY(cv_ocl_platform_info_version_major),
    ENTRY(cv_ocl_platform_info_version_minor),
    ENTRY(cv_ocl_platform_info_device_number),
    ENTRY(cv_ocl_platform_info_get_device),
    ENTRY(cv_ocl_program_source_new),
    ENTRY(cv_ocl_program_source_from_binary),
    ENTRY(cv_ocl_program_source_source),
    ENTRY(cv_ocl_program_new),
    ENTRY(cv_ocl_context_get_prog),
    ENTRY(cv_ocl_program_unload),
    ENTRY(cv_ocl_program_ptr),
    ENTRY(cv_ocl_program_get_binary),
    ENTRY(cv_ocl_get_opencl_platforms),
    ENTRY(cv_ocl_get_opencl_devices),
    ENTRY(cv_ocl_device_from_id),
    ENTRY(cv_ocl_umat_new),
    ENTRY(cv_ocl_umat_create),
    ENTRY(cv_ocl_umat_from_buffer),
    ENTRY(cv_ocl_umat_share),
    ENTRY(cv_ocl_umat_ranges),
    ENTRY(cv_ocl_umat_dims),
    ENTRY(cv_ocl_umat_axis),
    ENTRY(cv_ocl_umat_from_array),
    ENTRY(cv_ocl_umat_get_mat),
    ENTRY(cv_ocl_umat_get_gpu_mat),
    ENTRY(cudainvoke_set_gl_device),
    ENTRY(gpucv_gl_buffer_new),
    ENTRY(gpucv_gl_buffer_map),
    ENTRY(gpucv_gl_buffer_unmap),
    ENTRY(gpucv_stream_begin_recording),
    ENTRY(gpucv_stream_cancel_recording),
    ENTRY(gpucv_stream_end_recording),
    ENTRY(gpucv_pipeline_run),
    ENTRY(gpucv_pipeline_run_batch),
    ENTRY(gpucv_pipeline_describe),
    ENTRY(cudainvoke_sum),
    ENTRY(cudainvoke_calc_sum),
    ENTRY(cudainvoke_abs_sum),
    ENTRY(cudainvoke_calc_abs_sum),
    ENTRY(cudainvoke_sqr_sum),
    ENTRY(cudainvoke_calc_sqr_sum),
    ENTRY(cudainvoke_count_non_zero),
    ENTRY(cudainvoke_count_non_zero_into),
    ENTRY(cudainvoke_mean_std_dev),
    ENTRY(cudainvoke_mean_std_dev_masked),
    ENTRY(cudainvoke_mean_std_dev_into),
    ENTRY(cudainvoke_mean_std_dev_masked_into),
    ENTRY(cudainvoke_rect_std_dev),
    ENTRY(cudainvoke_min_max_loc),
    ENTRY(cudainvoke_find_min_max_loc),
    ENTRY(cudainvoke_find_min_max),
    ENTRY(cudainvoke_norm),
    ENTRY(cudainvoke_norm_diff),
    ENTRY(cudainvoke_calc_norm),
    ENTRY(cudainvoke_calc_norm_diff),
    ENTRY(cudainvoke_normalize),
    ENTRY(cudainvoke_reduce),
    ENTRY(cudainvoke_connected_components),
    ENTRY(cudainvoke_connected_components_by),
    ENTRY(cudainvoke_connected_components_with_stats),
    ENTRY(cudainvoke_connected_components_with_stats_async),
    ENTRY(cudainvoke_num_moments),
    ENTRY(cudainvoke_spatial_moments),
    ENTRY(cudainvoke_convert_spatial_moments),
    ENTRY(cudainvoke_moments),
    ENTRY(cudainvoke_distance_transform),
    ENTRY(cudainvoke_adaptive_threshold),
    ENTRY(cudainvoke_bilateral_filter),
    ENTRY(cudainvoke_mean_shift_filtering),
    ENTRY(cudainvoke_mean_shift_proc),
    ENTRY(cudainvoke_mean_shift_segmentation),
    ENTRY(cudainvoke_gemm),
    ENTRY(cudainvoke_dft),
    ENTRY(cudainvoke_mul_spectrums),
    ENTRY(cudainvoke_mul_and_scale_spectrums),
    ENTRY(gpucv_cuda_dft_new),
    ENTRY(gpucv_cuda_dft_get_dft_size),
    ENTRY(gpucv_cuda_dft_get_flags),
    ENTRY(gpucv_cuda_dft_compute),
    ENTRY(gpucv_cuda_convolution_new),
    ENTRY(gpucv_cuda_convolution_get_user_block_size),
    ENTRY(gpucv_cuda_convolution_convolve),
    ENTRY(gpucv_cuda_stereo_matcher_compute),
    ENTRY(gpucv_cuda_stereo_bm_new),
    ENTRY(gpucv_cuda_stereo_bm_get_num_disparities),
    ENTRY(gpucv_cuda_stereo_bm_set_num_disparities),
    ENTRY(gpucv_cuda_stereo_bm_get_block_size),
    ENTRY(gpucv_cuda_stereo_bm_set_block_size),
    ENTRY(gpucv_cuda_stereo_bm_get_pre_filter_type),
    ENTRY(gpucv_cuda_stereo_bm_set_pre_filter_type),
    ENTRY(gpucv_cuda_stereo_bm_get_pre_filter_size),
    ENTRY(gpucv_cuda_stereo_bm_set_pre_filter_size),
    ENTRY(gpucv_cuda_stereo_bm_get_pre_filter_cap),
    ENTRY(gpucv_cuda_stereo_bm_set_pre_filter_cap),
    ENTRY(gpucv_cuda_stereo_bm_get_texture_threshold),
    ENTRY(gpucv_cuda_stereo_bm_set_texture_threshold),
    ENTRY(gpucv_cuda_stereo_bm_get_uniqueness_ratio),
    ENTRY(gpucv_cuda_stereo_bm_set_uniqueness_ratio),
    ENTRY(gpucv_cuda_stereo_bm_get_min_disparity),
    ENTRY(gpucv_cuda_stereo_bm_set_min_disparity),
    ENTRY(gpucv_cuda_stereo_bm_get_speckle_window_size),
    ENTRY(gpucv_cuda_stereo_bm_set_speckle_window_size),
    ENTRY(gpucv_cuda_stereo_bm_get_speckle_range),
    ENTRY(gpucv_cuda_stereo_bm_set_speckle_range),
    ENTRY(gpucv_cuda_stereo_bm_get_disp12_max_diff),
    ENTRY(gpucv_cuda_stereo_bm_set_disp12_max_diff),
    ENTRY(gpucv_cuda_stereo_bm_get_smaller_block_size),
    ENTRY(gpucv_cuda_stereo_bm_set_smaller_block_size),
    ENTRY(gpucv_cuda_stereo_sgm_new),
    ENTRY(gpucv_cuda_stereo_sgm_get_min_disparity),
    ENTRY(gpucv_cuda_stereo_sgm_set_min_disparity),
    ENTRY(gpucv_cuda_stereo_sgm_get_num_disparities),
    ENTRY(gpucv_cuda_stereo_sgm_set_num_disparities),
    ENTRY(gpucv_cuda_stereo_sgm_get_p1),
    ENTRY(gpucv_cuda_stereo_sgm_set_p1),
    ENTRY(gpucv_cuda_stereo_sgm_get_p2),
    ENTRY(gpucv_cuda_stereo_sgm_set_p2),
    ENTRY(gpucv_cuda_stereo_sgm_get_uniqueness_ratio),
    ENTRY(gpucv_cuda_stereo_sgm_set_uniqueness_ratio),
    ENTRY(gpucv_cuda_stereo_sgm_get_mode),
    ENTRY(gpucv_cuda_stereo_sgm_set_mode),
    ENTRY(gpucv_cuda_stereo_sgm_get_block_size),
    ENTRY(gpucv_cuda_stereo_sgm_set_block_size),
    ENTRY(gpucv_cuda_stereo_sgm_get_speckle_window_size),
    ENTRY(gpucv_cuda_stereo_sgm_set_speckle_window_size),
    ENTRY(gpucv_cuda_stereo_sgm_get_speckle_range),
    ENTRY(gpucv_cuda_stereo_sgm_set_speckle_range),
    ENTRY(gpucv_cuda_stereo_sgm_get_disp12_max_diff),
    ENTRY(gpucv_cuda_stereo_sgm_set_disp12_max_diff),
    ENTRY(gpucv_cuda_stereo_sgm_get_pre_filter_cap),
    ENTRY(gpucv_cuda_stereo_sgm_set_pre_filter_cap),
    ENTRY(gpucv_cuda_stereo_belief_propagation_new),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_ndisp),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_ndisp),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_iters),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_iters),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_levels),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_levels),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_msg_type),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_msg_type),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_max_data_term),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_max_data_term),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_data_weight),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_data_weight),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_max_disc_term),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_max_disc_term),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_disc_single_jump),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_disc_single_jump),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_min_disparity),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_min_disparity),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_block_size),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_block_size),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_speckle_window_size),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_speckle_window_size),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_speckle_range),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_speckle_range),
    ENTRY(gpucv_cuda_stereo_belief_propagation_get_disp12_max_diff),
    ENTRY(gpucv_cuda_stereo_belief_propagation_set_disp12_max_diff),
    ENTRY(gpucv_cuda_stereo_belief_propagation_compute_from_data),
    ENTRY(gpucv_cuda_stereo_belief_propagation_estimate_recommended_params),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_new),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_ndisp),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_ndisp),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_iters),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_iters),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_levels),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_levels),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_nr_plane),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_nr_plane),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_msg_type),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_msg_type),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_use_local_init_data_cost),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_max_data_term),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_max_data_term),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_data_weight),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_data_weight),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_max_disc_term),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_max_disc_term),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_disc_single_jump),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_min_disparity),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_min_disparity),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_block_size),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_block_size),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_speckle_window_size),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_speckle_window_size),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_speckle_range),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_speckle_range),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_get_disp12_max_diff),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_set_disp12_max_diff),
    ENTRY(gpucv_cuda_stereo_constant_space_bp_estimate_recommended_params),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_new),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_get_ndisp),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_set_ndisp),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_get_radius),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_set_radius),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_get_iters),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_set_iters),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_get_edge_threshold),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_set_edge_threshold),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_get_max_disc_threshold),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_get_sigma_range),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_set_sigma_range),
    ENTRY(gpucv_cuda_disparity_bilateral_filter_apply),
    ENTRY(cudainvoke_reproject_image_to_3d),
    ENTRY(gpucv_stream_new),
    ENTRY(gpucv_stream_wrap),
    ENTRY(gpucv_stream_handle),
    ENTRY(gpucv_stream_wait_for_completion),
    ENTRY(gpucv_stream_completed),
    ENTRY(gpucv_stream_record_event),
    ENTRY(gpucv_event_after_all),
    ENTRY(gpucv_stream_wait_event),
    ENTRY(gpucv_event_handle),
    ENTRY(gpucv_event_completed),
    ENTRY(gpucv_event_wait_for_completion),
    ENTRY(gpucv_event_milliseconds_since),
    ENTRY(gpucv_hand_over),
    ENTRY(gpucv_loan_new),
    ENTRY(gpucv_loan_is_over),
    {NULL, NULL, 0, NULL},
};
