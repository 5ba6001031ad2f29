import java.io.IOException;
import java.io.OutputStream;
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

/** Makes a grey thumbnail of each image in a folder, on Apache Spark. Arguments: the input and the output folder. */
public final class Thumbnails {
    private static final int WIDTH = 256;

    private Thumbnails() {
    }

    public static void main(String[] args) {
        String output = args[1];
        try (JavaSparkContext spark = new JavaSparkContext()) {
            spark.binaryFiles(args[0]).repartition(4 * spark.defaultParallelism())
                    .mapPartitions(files -> shrink(files, output)).collect().forEach(System.out::println);
        }
    }

    /** One task: a device, and images that all its files reuse. */
    private static Iterator<String> shrink(Iterator<Tuple2<String, PortableDataStream>> files, String output)
            throws IOException {
        CudaInvoke.setDevice(device(TaskContext.get()));
        List<String> report = new ArrayList<>();
        try (GpuMat photo = new GpuMat(); GpuMat small = new GpuMat()) {
            while (files.hasNext()) {
                Tuple2<String, PortableDataStream> file = files.next();
                CvInvoke.imdecode(ByteBuffer.wrap(file._2().toArray()), photo);
                Size size = new Size(WIDTH, (int) Math.max(1, (long) WIDTH * photo.rows() / photo.cols()));
                CudaInvoke.resize(photo, small, size, 0, 0, Inter.AREA);
                CudaInvoke.cvtColor(small, small, ColorConversion.BGR2GRAY);

                Path path = new Path(output, new Path(file._1()).getName() + ".png");
                try (OutputStream stream = path.getFileSystem(new Configuration()).create(path)) {
                    stream.write(small.encode(".png"));
                }
                report.add(path + ": executor " + SparkEnv.get().executorId() + ", device " + CudaInvoke.getDevice());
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
