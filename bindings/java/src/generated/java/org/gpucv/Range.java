// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * Rows or columns from <code>start</code> up to, but without, <code>end</code>. (INT32_MIN, INT32_MAX) means all.
 *
 * @param start The first index.
 * @param end One past the last index.
 */
public record Range(int start, int end) {
}
