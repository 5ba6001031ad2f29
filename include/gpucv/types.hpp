// Pixel types, and the small values that operations take.
#pragma once

#include <algorithm>
#include <climits>
#include <string>

#include "constants.hpp"

namespace gpucv {

using uchar = unsigned char;
using String = std::string;

/// A depth and a channel count in one number, as OpenCV packs them.
constexpr int makeType(int depth, int channels) { return depth + 8 * (channels - 1); }
/// A type's depth. A negative type, which means "as the source", gives DEPTH_DEFAULT.
constexpr int depthOf(int type) { return type < 0 ? DEPTH_DEFAULT : type % 8; }
/// A type's channel count, or 0 for a negative type.
constexpr int channelsOf(int type) { return type < 0 ? 0 : type / 8 + 1; }

#define GPUCV_DEFINE_CHANNELS(name, depth)                                                       \
    inline constexpr int name##C1 = gpucv::makeType(gpucv::depth, 1), name##C2 = name##C1 + 8, \
                         name##C3 = name##C1 + 16, name##C4 = name##C1 + 24;
#define GPUCV_DEFINE_TYPES(prefix)                 \
    GPUCV_DEFINE_CHANNELS(prefix##_8U, DEPTH_8U)   \
    GPUCV_DEFINE_CHANNELS(prefix##_8S, DEPTH_8S)   \
    GPUCV_DEFINE_CHANNELS(prefix##_16U, DEPTH_16U) \
    GPUCV_DEFINE_CHANNELS(prefix##_16S, DEPTH_16S) \
    GPUCV_DEFINE_CHANNELS(prefix##_32S, DEPTH_32S) \
    GPUCV_DEFINE_CHANNELS(prefix##_16F, DEPTH_16F) \
    GPUCV_DEFINE_CHANNELS(prefix##_32F, DEPTH_32F) \
    GPUCV_DEFINE_CHANNELS(prefix##_64F, DEPTH_64F)

// TYPE_8UC1 to TYPE_64FC4. OpenCV's own names are macros, so a program that has both libraries needs others.
GPUCV_DEFINE_TYPES(TYPE)

/// A width and a height, in pixels.
struct Size : GpucvSize {
    constexpr Size() : GpucvSize{} {}
    constexpr Size(int cols, int rows) : GpucvSize{cols, rows} {}
    constexpr Size(GpucvSize size) : GpucvSize(size) {}

    constexpr long long area() const { return static_cast<long long>(width) * height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    friend constexpr bool operator==(Size a, Size b) { return a.width == b.width && a.height == b.height; }
    friend constexpr bool operator!=(Size a, Size b) { return !(a == b); }
};

/// A pixel's place.
struct Point : GpucvPoint {
    constexpr Point() : GpucvPoint{} {}
    constexpr Point(int column, int row) : GpucvPoint{column, row} {}
    constexpr Point(GpucvPoint point) : GpucvPoint(point) {}

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(Point a, Point b) { return !(a == b); }
};

/// A rectangle of pixels.
struct Rect : GpucvRect {
    constexpr Rect() : GpucvRect{} {}
    constexpr Rect(int left, int top, int cols, int rows) : GpucvRect{left, top, cols, rows} {}
    constexpr Rect(Point corner, Size extent) : GpucvRect{corner.x, corner.y, extent.width, extent.height} {}
    constexpr Rect(GpucvRect rect) : GpucvRect(rect) {}

    constexpr Point tl() const { return {x, y}; }
    constexpr Point br() const { return {x + width, y + height}; }
    constexpr Size size() const { return {width, height}; }
    constexpr long long area() const { return size().area(); }
    constexpr bool empty() const { return size().empty(); }
    constexpr bool contains(Point p) const { return x <= p.x && p.x < x + width && y <= p.y && p.y < y + height; }

    /// What lies in both.
    friend constexpr Rect operator&(const Rect& a, const Rect& b) {
        const Point first(std::max(a.x, b.x), std::max(a.y, b.y));
        const Size extent(std::min(a.br().x, b.br().x) - first.x, std::min(a.br().y, b.br().y) - first.y);
        return extent.empty() ? Rect() : Rect(first, extent);
    }
    friend constexpr bool operator==(const Rect& a, const Rect& b) { return a.tl() == b.tl() && a.size() == b.size(); }
    friend constexpr bool operator!=(const Rect& a, const Rect& b) { return !(a == b); }
};

/// Rows or columns from `start` up to, but without, `end`.
struct Range {
    int start = 0, end = 0;

    constexpr Range() = default;
    constexpr Range(int first, int last) : start(first), end(last) {}
    static constexpr Range all() { return {INT_MIN, INT_MAX}; }
    constexpr operator GpucvRange() const { return {start, end}; }
};

/// When an iteration ends. `type` says which of the other two fields count.
struct TermCriteria {
    static constexpr int COUNT = 1, MAX_ITER = 1, EPS = 2;

    int type = 0, maxCount = 0;
    double epsilon = 0;

    constexpr TermCriteria() = default;
    constexpr TermCriteria(int which, int steps, double step) : type(which), maxCount(steps), epsilon(step) {}
    constexpr operator GpucvTermCriteria() const { return {type, maxCount, epsilon}; }
};

/// A place between pixels.
struct Point2f {
    float x = 0, y = 0;

    constexpr Point2f() = default;
    constexpr Point2f(float column, float row) : x(column), y(row) {}

    friend constexpr Point2f operator+(Point2f a, Point2f b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point2f operator-(Point2f a, Point2f b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(Point2f a, Point2f b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(Point2f a, Point2f b) { return !(a == b); }
};

/// The channels of one pixel.
template <class T, int n>
struct Vec {
    T val[static_cast<size_t>(n)]{};

    constexpr Vec() = default;
    template <class... Rest>
    constexpr Vec(T first, T second, Rest... rest) : val{first, second, static_cast<T>(rest)...} {}

    constexpr T& operator[](int channel) { return val[channel]; }
    constexpr const T& operator[](int channel) const { return val[channel]; }
    friend bool operator==(const Vec& a, const Vec& b) { return std::equal(a.val, a.val + n, b.val); }
    friend bool operator!=(const Vec& a, const Vec& b) { return !(a == b); }
};

#define GPUCV_DEFINE_VECTORS(letter, T) \
    using Vec2##letter = Vec<T, 2>;     \
    using Vec3##letter = Vec<T, 3>;     \
    using Vec4##letter = Vec<T, 4>;
GPUCV_DEFINE_VECTORS(b, uchar)
GPUCV_DEFINE_VECTORS(s, short)
GPUCV_DEFINE_VECTORS(w, unsigned short)
GPUCV_DEFINE_VECTORS(i, int)
GPUCV_DEFINE_VECTORS(f, float)
GPUCV_DEFINE_VECTORS(d, double)
#undef GPUCV_DEFINE_VECTORS

/// One number for each of up to four channels.
struct Scalar {
    double val[4];

    constexpr Scalar(double v0 = 0, double v1 = 0, double v2 = 0, double v3 = 0) : val{v0, v1, v2, v3} {}
    constexpr Scalar(const GpucvScalar& s) : val{s.values[0], s.values[1], s.values[2], s.values[3]} {}
    static constexpr Scalar all(double value) { return {value, value, value, value}; }

    constexpr operator GpucvScalar() const { return {{val[0], val[1], val[2], val[3]}}; }
    constexpr double& operator[](int channel) { return val[channel]; }
    constexpr double operator[](int channel) const { return val[channel]; }
    friend constexpr bool operator==(const Scalar& a, const Scalar& b) {
        return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3];
    }
    friend constexpr bool operator!=(const Scalar& a, const Scalar& b) { return !(a == b); }
};

/// A Scalar that is written with numbers of another type.
template <class T>
struct Scalar_ : Scalar {
    constexpr Scalar_(T v0 = 0, T v1 = 0, T v2 = 0, T v3 = 0) : Scalar(v0, v1, v2, v3) {}
    static constexpr Scalar_ all(T value) { return {value, value, value, value}; }
};

}  // namespace gpucv
