// Runs the C or the C++ example of the cv::ocl layer, and checks what it prints and the picture that it writes.
#ifndef GPUCV_TESTS_OCL_EXAMPLE_H
#define GPUCV_TESTS_OCL_EXAMPLE_H

#include <unistd.h>

#include "check.h"

static void check_picture(const char *input, const char *output) {
    GpucvArray *grey, *written;
    CHECK_OK(gpucv_mat_new(0, 0, GPUCV_DEPTH_8U, 1, 0, &grey));
    CHECK_OK(gpucv_mat_new(0, 0, GPUCV_DEPTH_8U, 1, 0, &written));
    CHECK_OK(gpucv_imread(input, GPUCV_IMREAD_COLOR, grey));
    CHECK_OK(cudainvoke_cvt_color(grey, grey, GPUCV_COLOR_BGR2GRAY, 0, NULL));
    CHECK_OK(gpucv_imread(output, GPUCV_IMREAD_UNCHANGED, written));

    static uint8_t before[512][512], after[512][512];
    CHECK_OK(gpucv_array_read(grey, (uint8_t *)before, sizeof before));
    CHECK_OK(gpucv_array_read(written, (uint8_t *)after, sizeof after));
    int wrong = 0;
    for (int y = 0; y < 512; y++) {
        for (int x = 0; x < 512; x++) {
            const int in_middle = x >= 128 && x < 384 && y >= 128 && y < 384;
            wrong += after[y][x] != ((in_middle ? 255 - before[y][x] : before[y][x]) > 110 ? 255 : 0);
        }
    }
    CHECK(wrong == 0);
    gpucv_array_release(grey);
    gpucv_array_release(written);
}

static void check_example(int (*example)(int, char **)) {
    char name[] = "ocl", input[] = "examples/photo.jpg", output[64], printed[4096] = "";
    char *arguments[] = {name, input, output};
    snprintf(output, sizeof output, "target/ocl-%ld.png", (long)getpid());

    FILE *capture = tmpfile();
    const int terminal = dup(STDOUT_FILENO);
    dup2(fileno(capture), STDOUT_FILENO);
    const int status = example(3, arguments);
    fflush(stdout);
    dup2(terminal, STDOUT_FILENO);
    rewind(capture);
    CHECK(status == EXIT_SUCCESS && fread(printed, 1, sizeof printed - 1, capture) > 0);
    fclose(capture);

    CHECK(strstr(printed, "Platform: ") && strstr(printed, "  Device: ") && strstr(printed, "Copies on the way: 0\n"));
    check_picture(input, output);
    remove(output);
}

#endif
