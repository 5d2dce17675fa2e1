package jaot.jni;

import jaot.posix.Memory;
import jaot.reflect.NativeMember;
import java.util.HashMap;

/** Links a native method of the program to its C function. */
final class Binding {
    /** By class, then by name and descriptor. */
    private static final HashMap<Class<?>, HashMap<String, Binding>> ALL = new HashMap<>();

    private final Class<?> owner;
    private final String name;
    private final String descriptor;
    private volatile long function;

    private Binding(Class<?> owner, String name, String descriptor) {
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
    }

    static synchronized Binding of(Class<?> owner, String name, String descriptor) {
        ALL.putIfAbsent(owner, new HashMap<>());
        HashMap<String, Binding> declared = ALL.get(owner);
        declared.putIfAbsent(name + descriptor, new Binding(owner, name, descriptor));
        return declared.get(name + descriptor);
    }

    /** `description` is the message of the error. */
    long function(String description) {
        long known = function;
        return known != 0 ? known : link(description);
    }

    private long link(String description) {
        String shortName = "Java_" + mangle(owner.getName().replace('.', '/')) + "_" + mangle(name);
        long found = find(shortName);
        if (found == 0) {
            found = find(shortName + "__" + mangle(descriptor.substring(1, descriptor.indexOf(')'))));
        }
        if (found == 0) {
            throw new UnsatisfiedLinkError(description);
        }
        function = found;
        return found;
    }

    private long find(String symbol) {
        return ClassLoaderPatch.findNative(owner.getClassLoader(), owner, symbol, name);
    }

    private static String mangle(String text) {
        StringBuilder mangled = new StringBuilder();
        for (char c : text.toCharArray()) {
            int escape = "_;[".indexOf(c);
            if (c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9') {
                mangled.append(c);
            } else if (c == '/') {
                mangled.append('_');
            } else if (escape >= 0) {
                mangled.append('_').append(escape + 1);
            } else {
                mangled.append("_0").append(Integer.toHexString(0x10000 | c), 1, 5);
            }
        }
        return mangled.toString();
    }

    /** Each entry of the C array has a name, a descriptor and a function. */
    static void register(Class<?> type, long entries, int count) {
        for (int i = 0; i < count; i++) {
            String name = Strings.fromUtf(Memory.pointerAt(entries, 3 * i));
            String descriptor = Strings.fromUtf(Memory.pointerAt(entries, 3 * i + 1));
            Class<?> owner = NativeMember.ownerOfNative(type, name, descriptor);
            of(owner, name, descriptor).function = Memory.pointerAt(entries, 3 * i + 2);
        }
    }

    static synchronized void unregister(Class<?> owner) {
        if (ALL.containsKey(owner)) {
            for (Binding binding : ALL.get(owner).values()) {
                binding.function = 0;
            }
        }
    }
}
