//! OpenCV's `cv::ocl` layer: devices, platforms, and users' own kernels.
