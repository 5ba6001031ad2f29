package org.bytedeco.opencv.global;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.opencv.opencv_core.Device;
import org.bytedeco.opencv.opencv_core.PlatformInfo;
import org.bytedeco.opencv.opencv_core.UMat;
import org.gpucv.DepthType;
import org.gpucv.InputArray;
import org.gpucv.internal.Exports;
import org.gpucv.internal.HandlePointer;
import org.gpucv.internal.JavaCppNames;
import org.gpucv.internal.OclFunctions;
import org.gpucv.internal.Owned;

/** The free functions and constants of {@code cv::ocl}, under the names of JavaCPP's presets. */
public final class opencv_core extends OclFunctions {
    static {
        JavaCppNames.requireAlone();
    }

    public static final int CV_8U = 0, CV_8UC1 = 0, CV_8UC2 = 8, CV_8UC3 = 16, CV_8UC4 = 24;
    public static final int CV_8S = 1, CV_8SC1 = 1, CV_8SC2 = 9, CV_8SC3 = 17, CV_8SC4 = 25;
    public static final int CV_16U = 2, CV_16UC1 = 2, CV_16UC2 = 10, CV_16UC3 = 18, CV_16UC4 = 26;
    public static final int CV_16S = 3, CV_16SC1 = 3, CV_16SC2 = 11, CV_16SC3 = 19, CV_16SC4 = 27;
    public static final int CV_32S = 4, CV_32SC1 = 4, CV_32SC2 = 12, CV_32SC3 = 20, CV_32SC4 = 28;
    public static final int CV_32F = 5, CV_32FC1 = 5, CV_32FC2 = 13, CV_32FC3 = 21, CV_32FC4 = 29;
    public static final int CV_64F = 6, CV_64FC1 = 6, CV_64FC2 = 14, CV_64FC3 = 22, CV_64FC4 = 30;
    public static final int CV_16F = 7, CV_16FC1 = 7, CV_16FC2 = 15, CV_16FC3 = 23, CV_16FC4 = 31;

    public static final int ACCESS_READ = 1 << 24, ACCESS_WRITE = 1 << 25, ACCESS_RW = ACCESS_READ | ACCESS_WRITE;

    private opencv_core() {
    }

    /** The type of a pixel. */
    public static int CV_MAKETYPE(int depth, int channels) {
        return depth + 8 * (channels - 1);
    }

    /** The depth of a type. */
    public static int CV_MAT_DEPTH(int type) {
        return type & 7;
    }

    /** The channels of a type. */
    public static int CV_MAT_CN(int type) {
        return (type >> 3) + 1;
    }

    /**
     * Points {@code array} to a new array: its elements from the position to the limit, and then the platforms. So
     * after passing {@code new PlatformInfo(0)}, the limit is the number of platforms. The spelling is OpenCV's.
     */
    public static void getPlatfomsInfo(PlatformInfo array) {
        List<Owned> elements = new ArrayList<>();
        for (long i = 0; i < HandlePointer.referenced(array, 0).limit() - array.position(); i++) {
            elements.add(Exports.cvOclPlatformInfoCopy(array.getPointer(i)));
        }
        for (int i = 0; i < Exports.cvOclPlatformInfoCount(); i++) {
            elements.add(Exports.cvOclPlatformInfoAt(i));
        }
        HandlePointer.replace(array, elements);
    }

    /** Makes a device the default for the whole process. */
    public static void setDevice(Device device) {
        Exports.cvOclSetDevice(device);
    }

    /** A type in OpenCL C, such as {@code float4}. */
    public static BytePointer typeToStr(int type) {
        return typeToStr(CV_MAT_DEPTH(type), CV_MAT_CN(type));
    }

    /** An integer type with elements of the same size, for moving such a pixel. */
    public static BytePointer memopTypeToStr(int type) {
        return memopTypeToStr(CV_MAT_DEPTH(type), CV_MAT_CN(type));
    }

    /** The same, with small elements joined into larger ones. */
    public static BytePointer vecopTypeToStr(int type) {
        return vecopTypeToStr(CV_MAT_DEPTH(type), CV_MAT_CN(type));
    }

    /** An option that defines {@code name} as {@code DIG(x)} for each element, converted unless ddepth is -1. */
    public static BytePointer kernelToStr(InputArray kernel, int ddepth, String name) {
        return new BytePointer(Exports.cvOclKernelToStr(kernel, DepthType.of(ddepth), name == null ? "COEFF" : name));
    }

    /** Appends macros for a matrix's type: {@code name} followed by _T, _T1, _CN, _TSIZE, _T1SIZE and _DEPTH. */
    public static void buildOptionsAddMatrixDescription(BytePointer options, String name, InputArray m) {
        String before = options.isNull() ? "" : options.getString();
        options.assign(Exports.cvOclBuildOptionsAddMatrixDescription(before, name, m));
    }

    /** How many elements a kernel should load at once from each of the matrices; 1 if their types differ. */
    public static int predictOptimalVectorWidth(InputArray... matrices) {
        return Exports.cvOclPredictOptimalVectorWidth(List.of(matrices), false);
    }

    /** The same, where their types may differ. */
    public static int predictOptimalVectorWidthMax(InputArray... matrices) {
        return Exports.cvOclPredictOptimalVectorWidth(List.of(matrices), true);
    }
}
