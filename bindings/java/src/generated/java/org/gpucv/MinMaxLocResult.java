// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** What MinMaxLoc gives. */
public record MinMaxLocResult(double minVal, double maxVal, Point minLoc, Point maxLoc) {
}
