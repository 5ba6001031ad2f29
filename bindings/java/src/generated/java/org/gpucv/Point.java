// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * A pixel's place.
 *
 * @param x The column.
 * @param y The row.
 */
public record Point(int x, int y) {
}
