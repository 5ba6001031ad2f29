import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.input.PortableDataStream;
import org.apache.spark.resource.ResourceInformation;
import org.gpucv.*;
import scala.Tuple2;

/**
 * Makes a grey thumbnail of each image in a folder, on Apache Spark. Arguments: the input and the output folder.
 * Files that cannot be decoded are skipped and listed, and the exit code is then 1.
 */
public final class Thumbnails {
    private static final int WIDTH = 256;

    /** What became of one file. */
    private record Outcome(boolean skipped, String message) implements Serializable {
    }

    private Thumbnails() {
    }

    public static void main(String[] args) {
        String output = args[1];
        List<Outcome> outcomes;
        try (JavaSparkContext spark = new JavaSparkContext()) {
            outcomes = spark.binaryFiles(args[0]).repartition(4 * spark.defaultParallelism())
                    .mapPartitions(files -> shrink(files, output)).collect();
        }
        outcomes.forEach(outcome -> (outcome.skipped() ? System.err : System.out).println(outcome.message()));
        if (outcomes.stream().anyMatch(Outcome::skipped)) {
            System.exit(1);
        }
    }

    /** One task: a device, and images that all its files reuse. */
    private static Iterator<Outcome> shrink(Iterator<Tuple2<String, PortableDataStream>> files, String output)
            throws IOException {
        CudaInvoke.setDevice(device(TaskContext.get()));
        List<Outcome> report = new ArrayList<>();
        try (GpuMat photo = new GpuMat(); GpuMat small = new GpuMat()) {
            while (files.hasNext()) {
                Tuple2<String, PortableDataStream> file = files.next();
                try {
                    CvInvoke.imdecode(ByteBuffer.wrap(file._2().toArray()), photo);
                } catch (GpuCvException failure) {
                    // Any other failure is the machine's, and Spark may retry the task elsewhere.
                    if (!failure.status().equals(Status.FILE)) {
                        throw failure;
                    }
                    report.add(new Outcome(true, "Skipped " + file._1() + ": " + failure.getMessage()));
                    continue;
                }
                Size size = new Size(WIDTH, (int) Math.max(1, (long) WIDTH * photo.rows() / photo.cols()));
                CudaInvoke.resize(photo, small, size, 0, 0, Inter.AREA);
                CudaInvoke.cvtColor(small, small, ColorConversion.BGR2GRAY);

                Path path = new Path(output, new Path(file._1()).getName() + ".png");
                try (OutputStream stream = path.getFileSystem(new Configuration()).create(path)) {
                    stream.write(small.encode(".png"));
                }
                String place = "executor " + SparkEnv.get().executorId() + ", device " + CudaInvoke.getDevice();
                report.add(new Outcome(false, path + ": " + place));
            }
        }
        return report.iterator();
    }

    /** The card that Spark gave the task. If it schedules none, tasks take the machine's devices in turn. */
    private static int device(TaskContext task) {
        ResourceInformation card = task.resourcesJMap().get("gpu");
        if (card != null) {
            return Integer.parseInt(card.addresses()[0]);
        }
        return task.partitionId() % Math.max(1, CudaInvoke.getCudaEnabledDeviceCount());
    }
}
