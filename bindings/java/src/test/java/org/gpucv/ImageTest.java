package org.gpucv;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.gpucv.internal.Lease;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class ImageTest extends LeakChecked {
    @Test
    void aViewSharesPixelsAndOutlivesItsParent() {
        GpuMat parent = row(1, 2, 3, 4);
        GpuMat view = own(parent.region(new Rect(1, 0, 2, 1)));
        GpuMat copy = own(parent.clone());
        view.setTo(new Scalar(9));
        assertArrayEquals(new int[] {1, 9, 9, 4}, unsigned(parent));
        assertArrayEquals(new int[] {1, 2, 3, 4}, unsigned(copy));
        parent.close();
        assertArrayEquals(new int[] {9, 9}, unsigned(view));
        assertEquals("GpuMat 2x1 CV8UC1", view.toString());
    }

    @Test
    void buffersOfEveryKindAreUsedFromTheirPosition() {
        GpuMat image = row(0, 0);
        for (ByteBuffer bytes : new ByteBuffer[] {ByteBuffer.allocate(4), ByteBuffer.allocateDirect(4)}) {
            bytes.put(new byte[] {1, 2, 3, 4});
            image.write(bytes.position(1).limit(3));
            assertArrayEquals(new int[] {2, 3}, unsigned(image));
            image.write(bytes.limit(4).position(2).asReadOnlyBuffer());
            image.read(bytes.position(1).limit(3));
            assertEquals(ByteBuffer.wrap(new byte[] {1, 3, 4, 4}), bytes.clear());
            assertThrows(ReadOnlyBufferException.class, () -> image.read(bytes.asReadOnlyBuffer()));
            assertFails(Status.BAD_ARGUMENT, "bytes", () -> image.read(bytes));
        }
    }

    @Test
    void aWrappedBufferIsWrittenThroughAndMustBeLargeEnough() {
        ByteBuffer pixels = ByteBuffer.allocateDirect(6).position(1);
        own(Mat.wrap(2, 2, DepthType.CV8U, 1, pixels, 3)).setTo(new Scalar(7));
        assertEquals(ByteBuffer.wrap(new byte[] {0, 7, 7, 0, 7, 7}), pixels.clear());
        assertThrows(IllegalArgumentException.class, () -> Mat.wrap(2, 4, DepthType.CV8U, 1, pixels, 0));
        assertThrows(IllegalArgumentException.class,
                () -> Mat.wrap(1, 1, DepthType.CV8U, 1, ByteBuffer.allocate(1), 0));
    }

    @Test
    void aBufferKeepsItsPixelsAlive() {
        Mat image = new Mat(1024, 1024, DepthType.CV32F, 1);
        ByteBuffer pixels = image.buffer();
        image.setTo(new Scalar(1.5));
        image.close();
        Lease.collect();
        assertEquals(1.5f, pixels.getFloat(pixels.capacity() - 4));
        pixels = null;
        Lease.collect();
    }

    @Test
    void files(@TempDir Path folder) {
        Mat photo = own(Mat.load(PHOTO));
        String name = folder + "/ph\u00f6to.png";
        CvInvoke.imwrite(name, photo, new int[] {ImwriteFlags.PNG_COMPRESSION.value(), 1});
        GpuMat again = own(new GpuMat());
        CvInvoke.imread(name, again);
        assertArrayEquals(photo.toBytes(), again.toBytes());
        assertArrayEquals(new int[] {5, 6}, unsigned(own(Mat.decode(row(5, 6).encode(".bmp"), ImreadModes.GRAYSCALE))));
        assertFails(Status.FILE, "missing.png", () -> GpuMat.load(folder.resolve("missing.png")));
        assertThrows(IllegalArgumentException.class, () -> CvInvoke.imread(name + "\0.jpg", again));
    }

    @Test
    void closingIsRepeatableAndSafeAgainstAnotherThread() throws Exception {
        GpuMat image = row(1, 2);
        GpuMat sum = own(new GpuMat());
        CompletableFuture<Void> running = new CompletableFuture<>();
        Executable forever = () -> {
            for (;; running.complete(null)) {
                CudaInvoke.add(image, image, sum);
            }
        };
        var worker = CompletableFuture.runAsync(() -> assertFails(Status.BAD_HANDLE, "released", forever));
        CompletableFuture.anyOf(running, worker).get();
        image.close();
        image.close();
        worker.get();
        assertTrue(image.isClosed());
        assertArrayEquals(new int[] {2, 4}, unsigned(sum));
    }

    @Test
    void theCleanerReleasesWhatWasDropped() throws InterruptedException {
        new GpuMat(8, 8, DepthType.CV8U, 1).rows();
        for (int tries = 0; tries < 100 && CvInvoke.statistics().liveHandles() > 0; tries++) {
            System.gc();
            Thread.sleep(50);
        }
        assertEquals(0, CvInvoke.statistics().liveHandles());
    }
}
