/** The part of JavaCPP's pointers that programs of {@code cv::ocl} use. It is gpucv's own, written on JNA. */
package org.bytedeco.javacpp;
