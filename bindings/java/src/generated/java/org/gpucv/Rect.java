// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * A rectangle of pixels.
 *
 * @param x The first column.
 * @param y The first row.
 * @param width Columns.
 * @param height Rows.
 */
public record Rect(int x, int y, int width, int height) {
}
