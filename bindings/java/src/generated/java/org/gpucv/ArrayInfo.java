// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * The shape of an array.
 *
 * @param kind An <code>ArrayKind</code>.
 * @param rows Rows; 0 if the image is empty.
 * @param cols Columns; 0 if the image is empty.
 * @param depth A <code>DepthType</code>.
 * @param channels Channels.
 * @param device The index of the device that holds the pixels, or -1.
 * @param step Bytes from one row to the next.
 * @param offset Bytes from the start of the allocation to the first pixel.
 */
public record ArrayInfo(int kind, int rows, int cols, int depth, int channels, int device, long step, long offset) {
}
