/** What gpucv's own packages share. It may change in any release. */
package org.gpucv.internal;
