package org.gpucv.internal;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.gpucv.ArrayInfo;
import org.gpucv.DepthType;

/**
 * The Mat of JavaCPP's presets, or of OpenCV's own Java binding. Their methods are found at run time, so gpucv depends
 * on neither library, and works with whichever version the program has.
 */
final class OpenCvMat extends NativeContainer {
    /** The methods of a class, or null if it is not such a Mat. */
    static final ClassValue<Methods> METHODS = new ClassValue<>() {
        @Override
        protected Methods computeValue(Class<?> type) {
            try {
                return Methods.find(type);
            } catch (ReflectiveOperationException failure) {
                throw new IllegalArgumentException("image: expected a Mat of OpenCV 4 or later, got " + type, failure);
            }
        }
    };

    /** Each takes its Mat as an Object. {@code makeType} is the library's own, since type codes differ by version. */
    record Methods(MethodHandle rows, MethodHandle cols, MethodHandle depth, MethodHandle channels, MethodHandle step1,
            MethodHandle address, MethodHandle create, MethodHandle makeType) {
        // The relocated jar rewrites a text that starts with JavaCPP's package, so this has only the rest of the name.
        private static final String JAVACPP_MAT = ".opencv.opencv_core.Mat";
        private static final MethodHandles.Lookup PUBLIC = MethodHandles.publicLookup();

        static Methods find(Class<?> type) throws ReflectiveOperationException {
            if (type == null) {
                return null;
            }
            ClassLoader loader = type.getClassLoader();
            if (type.getName().equals("org.opencv.core.Mat")) {
                Class<?> types = loader.loadClass("org.opencv.core.CvType");
                return of(type, getter(type, "dataAddr", long.class), types, "makeType");
            }
            if (type.getName().endsWith(JAVACPP_MAT)) {
                String root = type.getName().replace(JAVACPP_MAT, "");
                Class<?> pointer = loader.loadClass(root + ".javacpp.BytePointer");
                MethodHandle data = getter(type, "data", pointer).asType(methodType(Object.class, Object.class));
                MethodHandle address = MethodHandles.filterReturnValue(data, getter(pointer, "address", long.class));
                return of(type, address, loader.loadClass(root + ".opencv.global.opencv_core"), "CV_MAKETYPE");
            }
            return find(type.getSuperclass());
        }

        private static Methods of(Class<?> mat, MethodHandle address, Class<?> types, String makeType)
                throws ReflectiveOperationException {
            MethodHandle create =
                    PUBLIC.findVirtual(mat, "create", methodType(void.class, int.class, int.class, int.class));
            return new Methods(getter(mat, "rows", int.class), getter(mat, "cols", int.class),
                    getter(mat, "depth", int.class), getter(mat, "channels", int.class),
                    getter(mat, "step1", long.class), address,
                    create.asType(create.type().changeParameterType(0, Object.class)),
                    PUBLIC.findStatic(types, makeType, methodType(int.class, int.class, int.class)));
        }

        private static MethodHandle getter(Class<?> owner, String name, Class<?> result)
                throws ReflectiveOperationException {
            return PUBLIC.findVirtual(owner, name, methodType(result)).asType(methodType(result, Object.class));
        }
    }

    private final Object mat;
    private final Methods methods;

    OpenCvMat(Object mat, Methods methods) {
        this.mat = mat;
        this.methods = methods;
    }

    @Override
    Loan lend(boolean needsPixels) {
        try {
            int rows = (int) methods.rows.invokeExact(mat);
            int cols = (int) methods.cols.invokeExact(mat);
            int depth = (int) methods.depth.invokeExact(mat);
            int channels = (int) methods.channels.invokeExact(mat);
            if (rows < 0 || !Shapes.isDepth(depth)) {
                throw refusal("image", "expected a Mat of two dimensions and a depth from CV_8U to CV_16F, got one of "
                        + (rows < 0 ? "more dimensions" : "depth " + depth));
            }
            boolean isEmpty = rows == 0 || cols == 0;
            long address = isEmpty ? 0 : (long) methods.address.invokeExact(mat);
            long step = isEmpty ? 0 : (long) methods.step1.invokeExact(mat) * Shapes.elementBytes(depth);
            return lend(rows, cols, DepthType.of(depth), channels, address, step);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    @Override
    void create(ArrayInfo wanted, String argument) {
        try {
            int type = (int) methods.makeType.invokeExact(wanted.depth(), wanted.channels());
            methods.create.invokeExact(mat, wanted.rows(), wanted.cols(), type);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    @Override
    String name() {
        return "a Mat";
    }

    private static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException thrown ? thrown : new IllegalStateException(failure);
    }
}
