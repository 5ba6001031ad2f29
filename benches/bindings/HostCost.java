import java.util.Arrays;
import org.gpucv.CudaInvoke;
import org.gpucv.DepthType;
import org.gpucv.GpuMat;
import org.gpucv.Stream;

/** The host's microseconds for one Add of 64x64 on a stream, by the method of docs/performance.md. */
public final class HostCost {
    private HostCost() {}

    public static void main(String[] args) {
        double[] times = new double[14000];
        try (Stream stream = new Stream(); GpuMat a = new GpuMat(64, 64, DepthType.CV8U, 1);
             GpuMat b = new GpuMat(64, 64, DepthType.CV8U, 1); GpuMat c = new GpuMat()) {
            for (int round = 0; round < times.length; round++) {
                stream.waitForCompletion();
                long start = System.nanoTime();
                for (int call = 0; call < 24; call++) {
                    CudaInvoke.add(a, b, c, stream);
                }
                times[round] = (System.nanoTime() - start) / 24e3;
            }
        }
        Arrays.sort(times, times.length - 700, times.length);
        System.out.printf("host cost from Java\t%.1f%n", times[times.length - 350]);
    }
}
