// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * A width and a height, in pixels.
 *
 * @param width Columns.
 * @param height Rows.
 */
public record Size(int width, int height) {
}
