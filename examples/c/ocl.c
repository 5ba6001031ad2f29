// ocl INPUT OUTPUT: lists the OpenCL devices, then runs a kernel of its own between two built-in operations.

#include <gpucv.h>
#include <stdio.h>
#include <stdlib.h>

static const char SOURCE[] =
    "__kernel void negative(__global uchar* data, int step, int offset, int rows, int cols) {\n"
    "    int x = get_global_id(0), y = get_global_id(1);\n"
    "    if (x < cols && y < rows) data[offset + y * step + x] = 255 - data[offset + y * step + x];\n"
    "}\n";

static void check(GpucvStatus status) {
    if (status != GPUCV_STATUS_OK) {
        fprintf(stderr, "%s\n", gpucv_last_error());
        exit(EXIT_FAILURE);
    }
}

// Prints a device's name, and releases it.
static void print_device(const char *label, GpucvOclDevice *device) {
    const char *name;
    check(cv_ocl_device_name(device, &name));
    printf("%s %s\n", label, name);
    cv_ocl_device_release(device);
}

static void list_devices(void) {
    int32_t platforms, devices;
    check(cv_ocl_platform_info_count(&platforms));
    for (int32_t index = 0; index < platforms; index++) {
        GpucvOclPlatformInfo *platform;
        const char *name;
        check(cv_ocl_platform_info_at(index, &platform));
        check(cv_ocl_platform_info_name(platform, &name));
        printf("Platform: %s\n", name);
        check(cv_ocl_platform_info_device_number(platform, &devices));
        for (int32_t d = 0; d < devices; d++) {
            GpucvOclDevice *device;
            check(cv_ocl_platform_info_get_device(platform, d, &device));
            print_device("  Device:", device);
        }
        cv_ocl_platform_info_release(platform);
    }
}

static GpucvArray *empty_umat(void) {
    GpucvArray *image;
    check(cv_ocl_umat_new(0, 0, GPUCV_DEPTH_8U, 1, &image));
    return image;
}

static void run_on_middle(GpucvOclKernel *kernel, GpucvArray *image) {
    GpucvArrayInfo info;
    GpucvArray *middle;
    int32_t next;
    check(gpucv_array_info(image, &info));
    const GpucvRect rect = {info.cols / 4, info.rows / 4, info.cols / 2, info.rows / 2};
    const size_t global[] = {(size_t)rect.width, (size_t)rect.height};
    check(gpucv_array_region(image, &rect, &middle));
    check(cv_ocl_kernel_set_arg(kernel, 0, CV_OCL_KERNEL_ARG_READ_WRITE, middle, 1, 1, NULL, 0, &next));
    check(cv_ocl_kernel_run(kernel, global, 2, NULL, 0, 0, NULL));
    gpucv_array_release(middle);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: %s INPUT OUTPUT\n", argv[0]);
        return EXIT_FAILURE;
    }
    list_devices();
    GpucvOclProgramSource *source;
    GpucvOclKernel *negative;
    check(cv_ocl_program_source_new(SOURCE, &source));
    check(cv_ocl_kernel_from_source("negative", source, "", &negative));

    GpucvArray *photo = empty_umat(), *grey = empty_umat(), *binary = empty_umat();
    GpucvStatistics before, after;
    double threshold_used;
    check(gpucv_imread(argv[1], GPUCV_IMREAD_COLOR, photo));
    check(gpucv_statistics(&before));

    check(cudainvoke_cvt_color(photo, grey, GPUCV_COLOR_BGR2GRAY, 0, NULL));
    run_on_middle(negative, grey);
    check(cudainvoke_threshold(grey, binary, 110, 255, GPUCV_THRESH_BINARY, NULL, &threshold_used));

    GpucvOclDevice *device;
    check(gpucv_statistics(&after));
    check(cv_ocl_device_get_default(&device));
    print_device("Ran on", device);
    printf("Copies on the way: %d\n", (int)(after.copies - before.copies));
    check(gpucv_imwrite(argv[2], binary, NULL, 0));

    gpucv_array_release(photo);
    gpucv_array_release(grey);
    gpucv_array_release(binary);
    cv_ocl_kernel_release(negative);
    cv_ocl_program_source_release(source);
    return EXIT_SUCCESS;
}
