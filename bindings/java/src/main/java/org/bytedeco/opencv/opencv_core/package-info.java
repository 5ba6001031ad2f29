/** OpenCV's {@code cv::ocl} classes, under the names of JavaCPP's presets. They are gpucv's own. */
package org.bytedeco.opencv.opencv_core;
