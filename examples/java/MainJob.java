import java.nio.file.Path;
import org.gpucv.*;

/** Reads a photograph, resizes it, makes it grey and thresholds it. Arguments: the input and the output. */
public final class MainJob {
    private MainJob() {
    }

    public static void main(String[] args) {
        try (GpuMat photo = GpuMat.load(Path.of(args[0])); GpuMat work = new GpuMat()) {
            CudaInvoke.resize(photo, work, new Size(640, 480));
            CudaInvoke.cvtColor(work, work, ColorConversion.BGR2GRAY);
            CudaInvoke.threshold(work, work, 127, 255, ThresholdType.BINARY);
            work.save(Path.of(args[1]));
            System.out.println("Wrote " + work + " to " + args[1]);
        }
    }
}
