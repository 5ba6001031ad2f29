// The rules of docs/c.md, each on one function.

#include <pthread.h>

#include "check.h"

static GpucvArray *gpu_mat(int rows, int cols, int channels, const uint8_t *bytes) {
    GpucvArray *image;
    CHECK_OK(gpucv_gpu_mat_new(rows, cols, GPUCV_DEPTH_8U, channels, 0, &image));
    if (bytes) CHECK_OK(gpucv_array_write(image, bytes, (size_t)(rows * cols * channels)));
    return image;
}

static int holds(const GpucvArray *image, const uint8_t *expected, size_t length) {
    uint8_t bytes[16];
    CHECK_OK(gpucv_array_read(image, bytes, length));
    return memcmp(bytes, expected, length) == 0;
}

static void one_handle_type_is_a_gpu_mat_a_mat_or_a_scalar(void) {
    uint8_t own[] = {1, 2, 0, 250, 4, 0};
    const GpucvScalar ten = {{10, 0, 0, 0}};
    GpucvArray *host, *scalar, *sum = gpu_mat(0, 0, 1, NULL);
    CHECK_OK(gpucv_mat_wrap(2, 2, GPUCV_DEPTH_8U, 1, own, 3, &host));
    CHECK_OK(gpucv_scalar_array_new(&ten, &scalar));

    CHECK_OK(cudainvoke_add(host, scalar, sum, NULL, GPUCV_DEPTH_DEFAULT, NULL));
    CHECK(holds(sum, (uint8_t[]){11, 12, 255, 14}, 4));
    CHECK_OK(cudainvoke_add(sum, scalar, host, NULL, GPUCV_DEPTH_DEFAULT, NULL));
    CHECK(memcmp(own, (uint8_t[]){21, 22, 0, 255, 24, 0}, sizeof own) == 0);

    gpucv_array_release(host);
    gpucv_array_release(scalar);
    gpucv_array_release(sum);
}

static void a_view_is_written_through_and_outlives_its_image(void) {
    const GpucvRect right = {1, 0, 1, 2};
    const GpucvScalar nine = {{9, 0, 0, 0}};
    GpucvArray *view, *image = gpu_mat(2, 2, 1, (uint8_t[]){1, 2, 3, 4});
    CHECK_OK(gpucv_array_region(image, &right, &view));
    CHECK_OK(gpucv_array_set_to(view, &nine, NULL, NULL));
    CHECK(holds(image, (uint8_t[]){1, 9, 3, 9}, 4));

    gpucv_array_release(image);
    CHECK(holds(view, (uint8_t[]){9, 9}, 2));
    gpucv_array_release(view);
}

static void results_and_structs_have_the_layout_of_the_header(void) {
    GpucvArray *image = gpu_mat(2, 3, 1, (uint8_t[]){5, 5, 1, 5, 9, 5});
    GpucvArrayInfo info;
    CHECK_OK(gpucv_array_info(image, &info));
    CHECK(info.kind == GPUCV_ARRAY_KIND_GPU_MAT && info.rows == 2 && info.cols == 3 && info.channels == 1);
    CHECK(info.depth == GPUCV_DEPTH_8U && info.device == 0 && info.step >= 3 && info.offset == 0);

    double least, most;
    GpucvPoint least_at, most_at;
    CHECK_OK(cudainvoke_min_max_loc(image, &least, &most, &least_at, &most_at, NULL));
    CHECK(least == 1 && least_at.x == 2 && least_at.y == 0 && most == 9 && most_at.x == 1 && most_at.y == 1);

    CHECK_OK(cudainvoke_resize(image, image, (GpucvSize){6, 2}, 0, 0, GPUCV_INTER_NEAREST, NULL));
    CHECK(holds(image, (uint8_t[]){5, 5, 5, 5, 1, 1, 5, 5, 9, 9, 5, 5}, 12));
    CHECK(strcmp(gpucv_version(), GPUCV_VERSION) == 0);
    gpucv_array_release(image);
}

static void a_failed_call_explains_itself_and_changes_nothing(void) {
    GpucvArray *kept = gpu_mat(1, 2, 1, (uint8_t[]){7, 8}), *taller = gpu_mat(2, 2, 1, NULL), *unwritten = NULL;
    CHECK_FAILS(cudainvoke_absdiff(kept, taller, kept, NULL), GPUCV_STATUS_BAD_ARGUMENT, "cudainvoke_absdiff: b: ");
    CHECK_FAILS(cudainvoke_cvt_color(kept, kept, 9999, 0, NULL), GPUCV_STATUS_BAD_ARGUMENT, "code: ");
    CHECK_FAILS(gpucv_imread("no such file.png", GPUCV_IMREAD_COLOR, kept), GPUCV_STATUS_FILE, "no such file.png");
    CHECK(holds(kept, (uint8_t[]){7, 8}, 2));

    CHECK_FAILS(gpucv_gpu_mat_new(1, 1, GPUCV_DEPTH_8U, 5, 0, &unwritten), GPUCV_STATUS_BAD_ARGUMENT, "channels: ");
    CHECK(unwritten == NULL);
    CHECK_FAILS(gpucv_array_info(kept, NULL), GPUCV_STATUS_BAD_ARGUMENT, "result: ");
    gpucv_array_release(kept);
    gpucv_array_release(taller);
}

static void a_bad_handle_is_an_error_and_a_second_release_is_not(void) {
    GpucvArrayInfo info;
    GpucvStream *stream;
    GpucvArray *gone = gpu_mat(0, 0, 1, NULL);
    CHECK_OK(gpucv_array_release(gone));
    CHECK_OK(gpucv_stream_new(0, &stream));

    CHECK_FAILS(gpucv_array_info(NULL, &info), GPUCV_STATUS_BAD_HANDLE, "null");
    CHECK_FAILS(gpucv_array_info(gone, &info), GPUCV_STATUS_BAD_HANDLE, "released");
    CHECK_FAILS(gpucv_array_info((GpucvArray *)stream, &info), GPUCV_STATUS_BAD_HANDLE, "GpucvStream");
    CHECK_OK(gpucv_array_release(gone));
    CHECK_OK(gpucv_array_release(NULL));
    CHECK_OK(gpucv_stream_release(stream));
}

static void *fail_otherwise(void *saw_no_error) {
    *(int *)saw_no_error = gpucv_last_error()[0] == '\0';
    cudainvoke_set_device(-5);
    return NULL;
}

static void each_thread_has_its_own_last_error(void) {
    pthread_t other;
    int saw_no_error = 0;
    CHECK_FAILS(gpucv_statistics(NULL), GPUCV_STATUS_BAD_ARGUMENT, "gpucv_statistics");
    CHECK(pthread_create(&other, NULL, fail_otherwise, &saw_no_error) == 0 && pthread_join(other, NULL) == 0);
    CHECK(saw_no_error && strstr(gpucv_last_error(), "gpucv_statistics"));
}

static void lists_of_handles_run_a_pipeline(void) {
    GpucvArray *a = gpu_mat(1, 2, 1, (uint8_t[]){1, 50}), *b = gpu_mat(1, 2, 1, (uint8_t[]){10, 20});
    GpucvArray *between = gpu_mat(0, 0, 1, NULL), *out = gpu_mat(0, 0, 1, NULL);
    GpucvStream *stream;
    GpucvPipeline *pipeline;
    CHECK_OK(gpucv_stream_new(0, &stream));
    CHECK_OK(gpucv_stream_begin_recording(stream));
    CHECK_OK(cudainvoke_absdiff(a, b, between, stream));
    CHECK_OK(cudainvoke_add(between, a, out, NULL, GPUCV_DEPTH_DEFAULT, stream));
    const GpucvArray *inputs[] = {a, b}, *swapped[] = {b, a}, *outputs[] = {out};
    CHECK_OK(gpucv_stream_end_recording(stream, inputs, 2, outputs, 1, &pipeline));

    const uint64_t launches = statistics_now().launches;
    CHECK_OK(gpucv_pipeline_run(pipeline, swapped, 2, &out, 1, stream));
    gpucv_array_release(a);
    gpucv_array_release(b);
    gpucv_pipeline_release(pipeline);
    CHECK_OK(gpucv_stream_wait_for_completion(stream));
    CHECK(statistics_now().launches == launches + 1 && holds(out, (uint8_t[]){19, 50}, 2));

    gpucv_array_release(between);
    gpucv_array_release(out);
    gpucv_stream_release(stream);
}

static void a_parameter_is_read_changed_and_checked(void) {
    GpucvCudaClahe *clahe;
    double limit;
    GpucvSize grid;
    CHECK_OK(gpucv_cuda_clahe_new(40, (GpucvSize){8, 4}, &clahe));
    CHECK_OK(gpucv_cuda_clahe_set_clip_limit(clahe, 2.5));
    CHECK_FAILS(gpucv_cuda_clahe_set_tile_grid_size(clahe, (GpucvSize){0, 2}), GPUCV_STATUS_BAD_ARGUMENT,
                "gpucv_cuda_clahe_set_tile_grid_size: tile_grid_size: expected sides of 1 to 256, got 0x2");
    CHECK_OK(gpucv_cuda_clahe_get_clip_limit(clahe, &limit));
    CHECK_OK(gpucv_cuda_clahe_get_tile_grid_size(clahe, &grid));
    CHECK(limit == 2.5 && grid.width == 8 && grid.height == 4);
    gpucv_cuda_clahe_release(clahe);
}

int main(void) {
    one_handle_type_is_a_gpu_mat_a_mat_or_a_scalar();
    a_view_is_written_through_and_outlives_its_image();
    results_and_structs_have_the_layout_of_the_header();
    a_failed_call_explains_itself_and_changes_nothing();
    a_bad_handle_is_an_error_and_a_second_release_is_not();
    each_thread_has_its_own_last_error();
    lists_of_handles_run_a_pipeline();
    a_parameter_is_read_changed_and_checked();
    return finish();
}
