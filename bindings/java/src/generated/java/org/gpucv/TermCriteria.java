// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * When an iteration stops: after a count of steps, once a step is small enough, or at whichever comes first.
 *
 * @param kind Which of the other two fields count: 1 for <code>max_iter</code>, 2 for <code>epsilon</code>, 3 for both.
 * @param maxIter The most steps.
 * @param epsilon A step of this size or less is the last.
 */
public record TermCriteria(int kind, int maxIter, double epsilon) {
}
