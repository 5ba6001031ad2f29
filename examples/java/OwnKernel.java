import static org.bytedeco.opencv.global.opencv_core.getPlatfomsInfo;

import java.nio.file.Path;
import org.bytedeco.javacpp.SizeTPointer;
import org.bytedeco.opencv.opencv_core.*;
import org.gpucv.*;

/**
 * Lists the OpenCL platforms and devices, then runs its own kernel on a view of a photograph, between two built-in
 * operations. Arguments: the input and the output.
 */
public final class OwnKernel {
    private static final String SOURCE = """
            __kernel void invert(__global uchar* image, int step, int offset, int rows, int cols, int white) {
                int x = get_global_id(0), y = get_global_id(1);
                if (x < cols && y < rows) {
                    __global uchar* pixel = image + offset + y * step + x;
                    *pixel = white - *pixel;
                }
            }
            """;

    private OwnKernel() {
    }

    public static void main(String[] args) {
        listDevices();
        try (UMat photo = new UMat(); UMat grey = new UMat(); ProgramSource source = new ProgramSource(SOURCE);
                Kernel invert = new Kernel("invert", source)) {
            CvInvoke.imread(args[0], photo);
            long copies = CvInvoke.statistics().copies();

            CudaInvoke.cvtColor(photo, grey, ColorConversion.BGR2GRAY);
            Rect rect = new Rect(grey.cols() / 4, grey.rows() / 4, grey.cols() / 2, grey.rows() / 2);
            try (UMat middle = grey.apply(rect)) {
                invert.args(KernelArg.ReadWrite(middle), 255);
                invert.run(2, new SizeTPointer(middle.cols(), middle.rows()), null, false);
            }
            CudaInvoke.threshold(grey, grey, 127, 255, ThresholdType.BINARY);

            System.out.println("Copies on the way: " + (CvInvoke.statistics().copies() - copies));
            grey.save(Path.of(args[1]));
        }
    }

    private static void listDevices() {
        try (PlatformInfo platforms = new PlatformInfo(0); Device device = new Device()) {
            getPlatfomsInfo(platforms);
            for (long i = 0; i < platforms.limit(); i++) {
                System.out.println("Platform: " + platforms.position(i).name().getString());
                for (int d = 0; d < platforms.deviceNumber(); d++) {
                    platforms.getDevice(device, d);
                    System.out.println("  Device: " + device.name().getString());
                }
            }
        }
    }
}
