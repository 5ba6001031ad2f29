// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** What Axis gives. */
public record UmatAxisResult(int size, long step) {
}
