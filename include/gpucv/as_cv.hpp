// Lets a program that was written for OpenCV say cv:: and CV_8UC3. One that includes OpenCV too must not include this.
#pragma once

#include <cmath>

#include "../gpucv.hpp"

namespace cv = gpucv;

using uchar = gpucv::uchar;

#define CV_MAKETYPE(depth, channels) gpucv::makeType(depth, channels)
#define CV_MAT_DEPTH(type) gpucv::depthOf(type)
#define CV_MAT_CN(type) gpucv::channelsOf(type)

inline constexpr int CV_8U = gpucv::DEPTH_8U, CV_8S = gpucv::DEPTH_8S, CV_16U = gpucv::DEPTH_16U,
                     CV_16S = gpucv::DEPTH_16S, CV_32S = gpucv::DEPTH_32S, CV_32F = gpucv::DEPTH_32F,
                     CV_64F = gpucv::DEPTH_64F, CV_16F = gpucv::DEPTH_16F;

GPUCV_DEFINE_TYPES(CV)

inline constexpr double CV_PI = 3.14159265358979323846;

/// The nearest integer; of two, the even one.
inline int cvRound(double value) { return static_cast<int>(std::lrint(value)); }
