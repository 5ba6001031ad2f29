// What the C++ classes add to the cv::ocl exports, which tests/library/ocl checks.

#include <gpucv/ocl.hpp>
#include <thread>

#include "check.hpp"

using namespace gpucv;
using ocl::KernelArg;
using Ints = std::vector<int>;

static Ints intsOf(const UMat& column) {
    const Mat host = column.getMat(ACCESS_READ);
    return Ints(host.ptr<int>(), host.ptr<int>() + host.total());
}

// The integers that a kernel receives after the buffer of `argument`.
static Ints received(const KernelArg& argument, int count) {
    String parameters, body;
    for (int i = 0; i < count; i++) {
        parameters += "int p" + std::to_string(i) + ", ";
        body += "out[" + std::to_string(i) + "] = p" + std::to_string(i) + ";";
    }
    const String code = "__kernel void k(__global uchar* m, " + parameters + "__global int* out) {" + body + "}";
    const UMat out(count, 1, TYPE_32SC1);
    CHECK(ocl::Kernel("k", ocl::ProgramSource(code)).args(argument, KernelArg::PtrWriteOnly(out)).runTask(false));
    return intsOf(out);
}

static void factories() {
    const UMat view = UMat(10, 20, TYPE_8UC3)(Rect(2, 3, 5, 4));
    CHECK(received(KernelArg::ReadOnly(view), 4) == Ints{60, 186, 4, 5});
    CHECK(received(KernelArg::WriteOnly(view, 3), 4) == Ints{60, 186, 4, 15});
    CHECK(received(KernelArg::ReadWrite(view, 3, 4), 4) == Ints{60, 186, 4, 3});
    CHECK(received(KernelArg::ReadOnlyNoSize(view, 3, 4), 2) == Ints{60, 186});
    const Ints flags = {KernelArg::ReadOnly(view).flags,        KernelArg::WriteOnly(view).flags,
                        KernelArg::ReadWrite(view).flags,       KernelArg::ReadOnlyNoSize(view).flags,
                        KernelArg::WriteOnlyNoSize(view).flags, KernelArg::ReadWriteNoSize(view).flags,
                        KernelArg::PtrReadOnly(view).flags,     KernelArg::PtrWriteOnly(view).flags,
                        KernelArg::PtrReadWrite(view).flags,    KernelArg::Local(4).flags};
    CHECK(flags == Ints{2, 4, 6, 258, 260, 262, 18, 20, 22, 1});
    CHECK_THROWS(KernelArg(KernelArg::READ_ONLY, nullptr), STATUS_BAD_ARGUMENT, "m:");
    CHECK_THROWS(KernelArg::Constant(Mat(2, 2, TYPE_8UC1).col(0)), STATUS_BAD_ARGUMENT, "continuous");
}

static void values() {
    const ocl::ProgramSource source(R"(
        __kernel void k(__global int* out, __local int* scratch, int4 a, int2 b, uint c, float d, uchar e) {
            scratch[0] = a.w;
            out[0] = scratch[0] + b.y + c + d + e;
        })");
    ocl::Kernel kernel("k", source);
    const UMat out(1, 1, TYPE_32SC1);
    const Mat four(1, 1, TYPE_32SC4, Scalar(0, 0, 0, 10000));
    const int two[] = {0, 2000};
    const KernelArg first = KernelArg::PtrReadWrite(out), scratch = KernelArg::Local(64);
    kernel.args(first, scratch, KernelArg::Constant(four), KernelArg::Constant(two, 8), 300u, 40.f, uchar{5});
    size_t one[] = {1};
    CHECK(kernel.run(1, one, nullptr, true) && intsOf(out) == Ints{12345});
    CHECK(kernel.runProfiling(1, one, one) > 0 && kernel.localMemSize() >= 64 && kernel.workGroupSize() > 0);
    CHECK_THROWS(kernel.set(5, 1.0), STATUS_BAD_ARGUMENT, "`float d`");
    CHECK_THROWS(kernel.set(0, out), STATUS_BAD_ARGUMENT, "scratch`");
    CHECK_THROWS(kernel.args(first, scratch), STATUS_BAD_ARGUMENT, "`int4 a`");
    CHECK_THROWS(kernel.run(1, nullptr, nullptr, true), STATUS_BAD_ARGUMENT, "global");
}

static void builds() {
    String log;
    const ocl::ProgramSource wrong("__kernel void k(void) { no_such_name = 1; }");
    ocl::Kernel failed("k", wrong, "", &log);
    size_t one[] = {1};
    CHECK(failed.empty() && log.find("no_such_name") != String::npos);
    CHECK(failed.args(1).set(0, 1) == -1 && !failed.run(1, one, nullptr, true) && failed.workGroupSize() == 0);
    CHECK(ocl::Program(wrong, "", log).empty());

    log = "untouched";
    const ocl::ProgramSource source("module", "name", "__kernel void k(__global int* out) { out[0] = N; }", "");
    std::vector<char> binary;
    ocl::Context::getDefault().getProg(source, "-D N=6", log).getBinary(binary);
    const auto* bytes = reinterpret_cast<const uchar*>(binary.data());
    const ocl::Program program(ocl::ProgramSource::fromBinary("", "", bytes, binary.size()), "", log);
    CHECK(log == "untouched" && ocl::Kernel("other", program).empty());

    ocl::Queue queue(ocl::Context::getDefault());
    UMat out(1, 1, TYPE_32SC1);
    ocl::Timer timer(queue);
    timer.start();
    CHECK(ocl::Kernel("k", program).args(KernelArg::PtrWriteOnly(out)).runTask(false, queue));
    cuda::add(out, out, out, noArray(), -1, queue);
    timer.stop();
    CHECK(intsOf(out) == Ints{12} && timer.durationNS() > 0);
    CHECK(queue.ptr() != ocl::Queue::getDefault().ptr() && !queue.getProfilingQueue().empty());
}

static void matrices() {
    const int sizes[] = {4, 5, 6};
    const UMat volume = UMat::zeros(3, sizes, TYPE_32FC1);
    UMat part;
    part = volume({Range(1, 3), Range(2, 5), Range(1, 5)});
    CHECK(part.dims == 3 && part.size[1] == 3 && part.step[0] == 120 && part.offset == 172 && part.total() == 24);
    CHECK(volume.isContinuous() && !part.isContinuous() && part.clone().isContinuous());
    CHECK(received(KernelArg::ReadOnly(part, 2), 6) == Ints{120, 24, 172, 2, 3, 8});
    part.setTo(Scalar(7));
    CHECK(volume.getMat(ACCESS_READ).at<float>(7, 1) == 7 && volume.getMat(ACCESS_READ).at<float>(7, 0) == 0);

    const UMat identity = UMat::eye(2, 3, TYPE_8UC1);
    CHECK(identity.size() == Size(3, 2) && identity.step == 3 && identity.bytes() == Bytes{1, 0, 0, 0, 1, 0});
    identity.getMat(ACCESS_WRITE).at<uchar>(0, 2) = 9;
    CHECK(identity.row(0).getGpuMat(ACCESS_READ).bytes() == Bytes{1, 0, 9});
    const Mat host(1, 2, TYPE_8UC1);
    host.getUMat(ACCESS_RW).col(1).setTo(Scalar(4));
    CHECK(host.bytes() == Bytes{0, 4});

    UMat wrapped;
    ocl::convertFromBuffer(identity.handle(ACCESS_READ), 3, 2, 1, TYPE_8UC1, wrapped);
    CHECK(wrapped.bytes() == Bytes{1, 0} && ocl::predictOptimalVectorWidth(wrapped, identity, noArray()) == 1);
    CHECK(ocl::Image2D(UMat::ones(2, 2, TYPE_8UC4)).ptr() && ocl::Image2D::isFormatSupported(DEPTH_8U, 4, true));
}

static void devicesAndTexts() {
    ocl::Device device = ocl::Device::getDefault();
    const ocl::Device moved = std::move(device);
    CHECK(device.empty() && device.name().empty() && device.type() == 0 && !device.isExtensionSupported("cl_khr_icd"));
    CHECK(ocl::Device::fromHandle(moved.ptr()).name() == moved.name() && moved.available());
    CHECK(ocl::Context::fromDevice(moved).device(0).ptr() == moved.ptr() && ocl::Context::create("none:").empty());
    CHECK(ocl::Device::TYPE_ALL == 4294967295u && ocl::Device::TYPE_IGPU == 131076);
    CHECK_THROWS(ocl::PlatformInfo().versionMajor(), STATUS_BAD_HANDLE, "platform");

    char buffer[40];
    const char *whole = ocl::typeToStr(TYPE_32FC4), *convert = ocl::convertTypeStr(DEPTH_32F, DEPTH_8U, 3, buffer);
    CHECK(String(whole) == "float4" && String(convert) == "convert_uchar3_sat_rte" && String(buffer) == convert);
    CHECK(ocl::kernelToStr(Mat(1, 2, TYPE_8UC1, Scalar(3))) == " -D COEFF=DIG(3)DIG(3)");
}

int main() {
    // A thread keeps handles to its defaults until it ends.
    for (auto test : {factories, values, builds, matrices, devicesAndTexts}) std::thread(test).join();
    return finish();
}
