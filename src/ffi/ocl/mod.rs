//! The `cv::ocl` layer.
