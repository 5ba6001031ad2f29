package org.gpucv.internal;

import com.sun.jna.Pointer;
import com.sun.jna.StringArray;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.gpucv.Handle;

/** Java values as the primitives and arrays that JNA passes directly. A null list is an empty one. */
final class Marshal {
    /** Lays a struct out. */
    interface Writer<T> {
        void put(ByteBuffer bytes, int at, T value);
    }

    private Marshal() {
    }

    static long handle(Handle object) {
        return object == null ? 0 : object.handle();
    }

    static long[] handles(List<? extends Handle> objects) {
        return objects == null ? null : objects.stream().mapToLong(Marshal::handle).toArray();
    }

    static byte[] text(String text, String name) {
        if (text != null && text.indexOf('\0') >= 0) {
            throw new IllegalArgumentException(name + ": expected text without a NUL, got one that has it");
        }
        return text == null ? null : (text + '\0').getBytes(StandardCharsets.UTF_8);
    }

    static Pointer texts(List<String> texts) {
        return texts == null ? null : new StringArray(texts.toArray(String[]::new), "UTF-8");
    }

    static String string(long address) {
        return address == 0 ? "" : new Pointer(address).getString(0, "UTF-8");
    }

    static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }

    static <T> byte[] struct(T value, String name, int size, Writer<T> writer) {
        return structs(List.of(Objects.requireNonNull(value, name)), name, size, writer);
    }

    static <T> byte[] structs(List<T> values, String name, int size, Writer<T> writer) {
        byte[] bytes = new byte[Math.toIntExact(length(values) * size)];
        for (int at = 0; at < bytes.length; at += size) {
            writer.put(wrap(bytes), at, Objects.requireNonNull(values.get(at / size), name));
        }
        return bytes;
    }

    /** A struct of up to two integers, which 64-bit platforms pass in one register. */
    static <T> long word(T value, String name, Writer<T> writer) {
        return wrap(struct(value, name, Long.BYTES, writer)).getLong();
    }

    /** The buffer's remaining bytes. JNA cannot reach the array of a read-only buffer, so that is copied. */
    static ByteBuffer readable(ByteBuffer bytes) {
        if (bytes == null || bytes.isDirect() || bytes.hasArray()) {
            return bytes == null ? null : bytes.slice();
        }
        return ByteBuffer.allocate(bytes.remaining()).put(bytes.slice()).flip();
    }

    static ByteBuffer writable(ByteBuffer bytes) {
        if (bytes != null && bytes.isReadOnly()) {
            throw new java.nio.ReadOnlyBufferException();
        }
        return readable(bytes);
    }

    /** The elements in a list, an array or a buffer. */
    static long length(Object elements) {
        if (elements instanceof List<?> list) {
            return list.size();
        } else if (elements instanceof ByteBuffer bytes) {
            return bytes.remaining();
        }
        return elements == null ? 0 : Array.getLength(elements);
    }
}
