package org.gpucv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import org.gpucv.internal.Lease;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.function.Executable;

/** Tests that end with no live handle. The collector has no part in that, unless a test runs it. */
abstract class LeakChecked {
    static final Path PHOTO = Path.of("examples/photo.jpg");

    private final Deque<AutoCloseable> owned = new ArrayDeque<>();

    LeakChecked() {
        // One test's leak must not fail the next.
        if (CvInvoke.statistics().liveHandles() > 0) {
            Lease.collect();
        }
    }

    @AfterEach
    void nothingIsLeft() throws Exception {
        while (!owned.isEmpty()) {
            owned.pop().close();
        }
        assertEquals(0, CvInvoke.statistics().liveHandles(), "live handles");
    }

    /** Has it closed when the test ends. */
    <T extends AutoCloseable> T own(T resource) {
        owned.push(resource);
        return resource;
    }

    /** One row of 8UC1. */
    GpuMat row(int... values) {
        GpuMat image = own(new GpuMat(1, values.length, DepthType.CV8U, 1));
        ByteBuffer bytes = ByteBuffer.allocate(values.length);
        IntStream.of(values).forEach(value -> bytes.put((byte) value));
        image.write(bytes.flip());
        return image;
    }

    static int[] unsigned(Image image) {
        byte[] bytes = image.toBytes();
        return IntStream.range(0, bytes.length).map(i -> bytes[i] & 255).toArray();
    }

    static void assertFails(Status status, String words, Executable call) {
        GpuCvException failure = assertThrows(GpuCvException.class, call);
        assertEquals(status, failure.status(), failure.getMessage());
        assertTrue(failure.getMessage().contains(words), failure.getMessage());
    }
}
