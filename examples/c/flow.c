// flow INPUT OUTPUT: turns a photograph a little, finds the optical flow to the turned one, and draws it beside the
// photograph. The hue of a pixel is the direction of its motion, and the brightness its speed.

#include <gpucv.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 256, DEGREES = 3, FASTEST_SHOWN = 8 };
enum { HOST, MATRIX, PHOTO, FIRST, SECOND, FLOW, DX, DY, HUE, SATURATION, SPEED, COLOURS, PICTURE, ARRAYS };

static void check(GpucvStatus status) {
    if (status != GPUCV_STATUS_OK) {
        fprintf(stderr, "%s\n", gpucv_last_error());
        exit(EXIT_FAILURE);
    }
}

// Makes COLOURS, an 8-bit BGR picture, from FLOW.
static void draw(GpucvArray *const *a) {
    GpucvArray *const parts[] = {a[DX], a[DY]};
    const GpucvArray *const hsv[] = {a[HUE], a[SATURATION], a[SPEED]};
    check(cudainvoke_split(a[FLOW], parts, 2, NULL));
    check(cudainvoke_cart_to_polar(a[DX], a[DY], a[SPEED], a[HUE], 1, NULL));
    check(gpucv_array_convert_to(a[HUE], a[HUE], GPUCV_DEPTH_8U, 0.5, 0, NULL));
    check(gpucv_array_convert_to(a[HUE], a[SATURATION], GPUCV_DEPTH_8U, 0, 255, NULL));
    check(gpucv_array_convert_to(a[SPEED], a[SPEED], GPUCV_DEPTH_8U, 255.0 / FASTEST_SHOWN, 0, NULL));
    check(cudainvoke_merge(hsv, 3, a[COLOURS], NULL));
    check(cudainvoke_cvt_color(a[COLOURS], a[COLOURS], GPUCV_COLOR_HSV2BGR, 0, NULL));
}

// Copies an image to the square of `picture` that starts at column `x`.
static void paste(const GpucvArray *image, GpucvArray *picture, int x) {
    const GpucvRect square = {x, 0, SIDE, SIDE};
    GpucvArray *view;
    check(gpucv_array_region(picture, &square, &view));
    check(gpucv_array_copy_to(image, view, NULL, NULL));
    gpucv_array_release(view);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: %s INPUT OUTPUT\n", argv[0]);
        return EXIT_FAILURE;
    }
    GpucvArray *a[ARRAYS];
    for (int index = HOST; index < PHOTO; index++) check(gpucv_mat_new(0, 0, GPUCV_DEPTH_8U, 1, 0, &a[index]));
    for (int index = PHOTO; index < PICTURE; index++) check(gpucv_gpu_mat_new(0, 0, GPUCV_DEPTH_8U, 1, 0, &a[index]));
    check(gpucv_mat_new(SIDE, 2 * SIDE, GPUCV_DEPTH_8U, 3, 0, &a[PICTURE]));

    const GpucvSize size = {SIDE, SIDE};
    const GpucvScalar unused = {{0}};
    check(gpucv_imread(argv[1], GPUCV_IMREAD_COLOR, a[HOST]));
    check(gpucv_array_copy_to(a[HOST], a[PHOTO], NULL, NULL));
    check(cudainvoke_resize(a[PHOTO], a[FIRST], size, 0, 0, GPUCV_INTER_AREA, NULL));
    check(gpucv_get_rotation_matrix_2d(SIDE / 2, SIDE / 2, DEGREES, 1, a[MATRIX]));
    check(cudainvoke_warp_affine(a[FIRST], a[SECOND], a[MATRIX], size, GPUCV_INTER_CUBIC, GPUCV_BORDER_REPLICATE,
                                 &unused, NULL));

    // Every dense algorithm has this handle type, so another one takes only another constructor.
    GpucvCudaDenseOpticalFlow *brox;
    check(gpucv_cuda_brox_optical_flow_new(0.197, 50, 0.8, 5, 150, 10, &brox));
    check(cudainvoke_calc_dense(brox, a[FIRST], a[SECOND], a[FLOW], NULL));
    gpucv_cuda_dense_optical_flow_release(brox);

    draw(a);
    paste(a[FIRST], a[PICTURE], 0);
    paste(a[COLOURS], a[PICTURE], SIDE);
    check(gpucv_imwrite(argv[2], a[PICTURE], NULL, 0));
    printf("Wrote the flow of a turn by %d degrees to %s\n", DEGREES, argv[2]);

    for (int index = 0; index < ARRAYS; index++) gpucv_array_release(a[index]);
    return EXIT_SUCCESS;
}
