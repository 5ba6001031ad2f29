package org.gpucv;

import static org.bytedeco.opencv.global.opencv_core.getPlatfomsInfo;
import static org.bytedeco.opencv.global.opencv_core.haveOpenCL;

import org.bytedeco.opencv.opencv_core.*;

/** Programs that {@link ProcessTest} runs in JVMs of their own. The argument names the method. */
final class Scenarios {
    private Scenarios() {
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Scenarios.class.getDeclaredMethod(args[0]).invoke(null);
    }

    static void withoutOpenCl() {
        PlatformInfo platforms = new PlatformInfo(0);
        getPlatfomsInfo(platforms);
        Kernel kernel = new Kernel("k", new ProgramSource("__kernel void k() {}"));
        System.out.printf("%b %d %b %b ", haveOpenCL(), platforms.limit(), Device.getDefault().empty(), kernel.empty());
        try {
            new UMat(1, 1, 0).close();
        } catch (GpuCvException failure) {
            System.out.println(failure.status());
        }
    }

    static void signals() throws Exception {
        new Kernel("k", new ProgramSource("__kernel void k() {}")).runTask(true);
        String none = System.getProperty("no.such.property");
        try {
            System.out.println(none.length());
        } catch (NullPointerException expected) {
            System.out.print("null ");
        }
        try {
            System.out.println(7 / Integer.getInteger("no.such.property", 0));
        } catch (ArithmeticException expected) {
            System.out.print("zero ");
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("interrupted")));
        new ProcessBuilder("sh", "-c", "kill -INT " + ProcessHandle.current().pid()).start();
        Thread.sleep(60_000);
    }

    static void framesThatAreNeverClosed() {
        Stream stream = new Stream();
        GpuMat frame = new GpuMat(64, 64, DepthType.CV32S, 1);
        frame.setTo(new Scalar(0));
        for (int count = 0; count < 100_000; count++) {
            GpuMat next = new GpuMat();
            CudaInvoke.add(frame, new ScalarArray(1), next, stream);
            frame = next;
        }
        System.out.println((long) CudaInvoke.minMaxLoc(frame).minVal());
    }

    static void largeImagesThatAreNeverClosed() {
        long rows = 0;
        for (int count = 0; count < 40; count++) {
            rows += new GpuMat(8192, 8192, DepthType.CV8U, 1).rows();
        }
        System.out.println(rows / 8192);
    }

    static void hostImagesThatAreNeverClosed() {
        long most = 0;
        for (int count = 0; count < 100; count++) {
            new Mat(8192, 8192, DepthType.CV8U, 1).rows();
            most = Math.max(most, CvInvoke.statistics().hostBytes());
        }
        System.out.println(most < 2L << 30 ? "bounded" : most);
    }

    static void exitWithWorkInFlight() {
        Stream stream = new Stream();
        GpuMat image = new GpuMat(2048, 2048, DepthType.CV8U, 1);
        for (int count = 0; count < 50; count++) {
            CudaInvoke.add(image, image, new GpuMat(), stream);
        }
        System.out.println("leaving");
    }
}
