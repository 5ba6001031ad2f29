package org.bytedeco.javacpp;

import java.io.ByteArrayOutputStream;
import java.io.UnsupportedEncodingException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.gpucv.internal.Allocation;

/** A pointer to bytes or to text. {@link #getString} gives the text; {@code toString} does not. */
@SuppressWarnings({"unchecked", "this-escape"})
public class BytePointer extends Pointer {
    /** A null pointer. It can receive a build log. */
    public BytePointer() {
    }

    /** This many zeros. */
    public BytePointer(long size) {
        allocate(size, null);
    }

    /** A copy of the bytes. */
    public BytePointer(byte... bytes) {
        this(bytes.length);
        put(bytes);
    }

    /** Text in the default charset. The limit is its length in bytes, and a NUL follows. */
    public BytePointer(String text) {
        this(text, Charset.defaultCharset());
    }

    /** Text in a charset. */
    public BytePointer(String text, Charset charset) {
        assign(text.getBytes(charset));
    }

    /** Text in the charset of this name. */
    public BytePointer(String text, String charsetName) throws UnsupportedEncodingException {
        assign(text.getBytes(charsetName));
    }

    /** A direct buffer's own memory, or a copy of any other buffer, with its position and limit. */
    public BytePointer(ByteBuffer buffer) {
        ByteBuffer whole = buffer.duplicate().clear();
        if (buffer.isDirect()) {
            attach(new Allocation(whole, null), whole.capacity());
        } else {
            allocate(whole.capacity(), null);
            bytes(0, capacity).put(whole);
        }
        position = buffer.position();
        limit = buffer.limit();
    }

    /** A second pointer to the memory of {@code other}. */
    public BytePointer(Pointer other) {
        super(other);
    }

    private void assign(byte[] text) {
        allocate(text.length + 1L, null);
        put(text).limit(text.length);
    }

    /** Points to a new copy of the text, as when a call fills a {@code std::string} argument. */
    public BytePointer assign(String text) {
        assign(text.getBytes(Charset.defaultCharset()));
        return this;
    }

    /** The bytes from the position to the limit; if there are none, up to the first NUL. Null for a null pointer. */
    public byte[] getStringBytes() {
        if (isNull()) {
            return null;
        } else if (limit > position) {
            byte[] text = new byte[Math.toIntExact(limit - position)];
            get(text);
            return text;
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (byte next = get(); next != 0; next = get(text.size())) {
            text.write(next);
        }
        return text.toByteArray();
    }

    /** {@link #getStringBytes} in the default charset. */
    public String getString() {
        return getString(Charset.defaultCharset());
    }

    /** {@link #getStringBytes} in a charset. */
    public String getString(Charset charset) {
        return isNull() ? null : new String(getStringBytes(), charset);
    }

    /** {@link #getStringBytes} in the charset of this name. */
    public String getString(String charsetName) throws UnsupportedEncodingException {
        return isNull() ? null : new String(getStringBytes(), charsetName);
    }

    /** Writes text and a NUL at the position, and puts the limit before the NUL. */
    public BytePointer putString(String text) {
        byte[] bytes = text.getBytes(Charset.defaultCharset());
        return put(bytes.length, (byte) 0).put(bytes).limit(position + bytes.length);
    }

    /** The byte at the position. */
    public byte get() {
        return get(0);
    }

    /** The byte {@code i} past the position. */
    public byte get(long i) {
        return bytes(i, 1).get();
    }

    /** Fills an array, from the position on. */
    public BytePointer get(byte[] array) {
        bytes(0, array.length).get(array);
        return this;
    }

    /** Sets the byte at the position. */
    public BytePointer put(byte value) {
        return put(0, value);
    }

    /** Sets the byte {@code i} past the position. */
    public BytePointer put(long i, byte value) {
        bytes(i, 1).put(value);
        return this;
    }

    /** Sets the bytes from the position on. */
    public BytePointer put(byte... values) {
        bytes(0, values.length).put(values);
        return this;
    }

    @Override
    public BytePointer position(long position) {
        return super.position(position);
    }

    @Override
    public BytePointer limit(long limit) {
        return super.limit(limit);
    }

    @Override
    public BytePointer capacity(long capacity) {
        return super.capacity(capacity);
    }

    @Override
    public BytePointer getPointer(long i) {
        return new BytePointer(this).offsetAddress(i);
    }
}
