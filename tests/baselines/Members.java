import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import org.gpucv.Enumeration;

/** Prints a line for each class and member of a jar that a program can name. The jar is on the class path too. */
public final class Members {
    private Members() {}

    public static void main(String[] args) throws Exception {
        try (JarFile jar = new JarFile(args[0])) {
            for (String path : jar.stream().map(JarEntry::getName).toList()) {
                if (path.endsWith(".class") && !path.contains("-") && !path.contains("/internal/")) {
                    print(Class.forName(path.replace(".class", "").replace('/', '.')));
                }
            }
        }
    }

    private static void print(Class<?> type) throws IllegalAccessException {
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        String owner = type.getName() + ": ";
        System.out.println(owner + (type.isInterface() ? "interface" : "class"));
        for (Class<?> parent = type.getSuperclass(); parent != null; parent = parent.getSuperclass()) {
            if (!parent.getName().matches("java\\.lang\\.(Object|Record)|.*\\.internal\\..*")) {
                System.out.println(owner + "is " + parent.getName());
            }
        }
        for (Field field : type.getFields()) {
            Object value = Modifier.isStatic(field.getModifiers()) ? field.get(null) : null;
            value = value instanceof Enumeration named ? named.value() : value;
            System.out.println(owner + start(field, field.getType()) + (value instanceof Number ? " = " + value : ""));
        }
        for (Executable constructor : type.getConstructors()) {
            System.out.println(owner + "new" + parameters(constructor));
        }
        for (Method method : type.getMethods()) {
            // What a class has from another public one is listed there.
            Class<?> origin = method.getDeclaringClass();
            if (origin == type || origin.getName().contains(".internal.")) {
                System.out.println(owner + start(method, method.getReturnType()) + parameters(method));
            }
        }
    }

    private static String start(Member member, Class<?> type) {
        String scope = Modifier.isStatic(member.getModifiers()) ? "static " : "";
        return scope + type.getSimpleName() + " " + member.getName();
    }

    private static String parameters(Executable method) {
        return Arrays.stream(method.getParameterTypes()).map(Class::getSimpleName)
            .collect(Collectors.joining(", ", "(", ")"));
    }
}
