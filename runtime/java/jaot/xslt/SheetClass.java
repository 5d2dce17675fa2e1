package jaot.xslt;

import com.sun.org.apache.bcel.internal.Const;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class that XSLTC made. It extends a compiled class, and nothing extends it. */
final class SheetClass {
    final Sheet sheet;
    final ConstantPool pool;
    final String name;
    final String superName;
    final List<String> interfaces = new ArrayList<>();
    final Slots statics;
    /** What each entry of the pool stands for, once it is used. Threads that race find equal values. */
    final Object[] links;

    // The keys are a name, a colon and a descriptor.
    private final Map<String, Integer> instanceSlots = new HashMap<>();
    private final Map<String, Integer> staticSlots = new HashMap<>();
    private final Map<String, SheetMethod> methods = new HashMap<>();

    SheetClass(Sheet sheet, byte[] file) {
        this.sheet = sheet;
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(file));
        try {
            if (in.readInt() != Const.JVM_CLASSFILE_MAGIC) {
                throw new ClassFormatError("a translet is not a class file");
            }
            in.readInt(); // The version.
            pool = new ConstantPool(in);
            in.readUnsignedShort(); // The modifiers.
            name = pool.className(in.readUnsignedShort());
            superName = pool.className(in.readUnsignedShort());
            for (int left = in.readUnsignedShort(); left > 0; left--) {
                interfaces.add(pool.className(in.readUnsignedShort()));
            }
            for (int left = in.readUnsignedShort(); left > 0; left--) {
                Map<String, Integer> slots =
                        Modifier.isStatic(in.readUnsignedShort()) ? staticSlots : instanceSlots;
                slots.putIfAbsent(key(readText(in), readText(in)), slots.size());
                readCode(in);
            }
            for (int left = in.readUnsignedShort(); left > 0; left--) {
                boolean isStatic = Modifier.isStatic(in.readUnsignedShort());
                String methodName = readText(in);
                String descriptor = readText(in);
                methods.put(key(methodName, descriptor),
                        new SheetMethod(this, isStatic, descriptor, readCode(in)));
            }
        } catch (IOException truncated) {
            throw new ClassFormatError("a translet is truncated");
        }
        statics = new Slots(staticSlots.size());
        links = new Object[pool.size()];
    }

    private String readText(DataInputStream in) throws IOException {
        return pool.text(in.readUnsignedShort());
    }

    /** Passes a member's attributes, and returns the content of the one with its code. */
    private DataInputStream readCode(DataInputStream in) throws IOException {
        byte[] code = {};
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            boolean isCode = readText(in).equals("Code");
            byte[] content = in.readNBytes(in.readInt());
            code = isCode ? content : code;
        }
        return new DataInputStream(new ByteArrayInputStream(code));
    }

    private static String key(String name, String descriptor) {
        return name + ":" + descriptor;
    }

    /** Null unless this class declares it. */
    SheetMethod method(String name, String descriptor) {
        return methods.get(key(name, descriptor));
    }

    SheetMethod method(String key) {
        return methods.get(key);
    }

    /** Null unless this class declares it. */
    Integer slotOf(String name, String descriptor, boolean isStatic) {
        return (isStatic ? staticSlots : instanceSlots).get(key(name, descriptor));
    }

    int fieldCount() {
        return instanceSlots.size();
    }

    Object newInstance() {
        Uninitialized object = new Uninitialized(this);
        method("<init>", "()V").call(object);
        return object.initialized;
    }
}
