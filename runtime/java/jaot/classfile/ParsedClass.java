package jaot.classfile;

import java.lang.reflect.Modifier;
import jdk.internal.misc.PreviewFeatures;

/** A class file (JVMS 4), split into its parts. FormatCheck makes sure that they fit together. */
public final class ParsedClass {
    // The major versions that changed a rule.
    public static final int JAVA_1 = 45;
    public static final int JAVA_4 = 48;
    public static final int JAVA_5 = 49;
    public static final int JAVA_6 = 50;
    public static final int JAVA_7 = 51;
    public static final int JAVA_8 = 52;
    public static final int JAVA_9 = 53;
    public static final int JAVA_11 = 55;
    public static final int JAVA_12 = 56;
    public static final int JAVA_16 = 60;
    public static final int JAVA_17 = 61;
    public static final int JAVA_25 = 69;

    private static final int MAGIC = 0xCAFEBABE;
    private static final int PREVIEW = 0xFFFF;

    /** An entry of the InnerClasses attribute. The last two names may be null. */
    public record InnerClass(String name, String outerName, String simpleName, int flags) {}

    public final int version;
    public final ConstantPool pool;
    public final int flags;
    /** The index of the class's own entry in the pool. */
    public final int self;
    public final String name;
    /** Null for Object. */
    public final String superName;
    public final String[] interfaceNames;
    public final Declaration[] fields;
    public final Declaration[] methods;
    public final Attributes attributes;
    private int[] bootstrapOffsets;

    /** Keeps the array. Errors name the class as `subject`. */
    public ParsedClass(byte[] bytes, String subject) {
        ByteCursor in = new ByteCursor(bytes, 0, bytes.length);
        int magic = in.s4();
        if (magic != MAGIC) {
            throw new ClassFormatError(
                    "Incompatible magic value " + (magic & 0xFFFF_FFFFL) + " in class file " + subject);
        }
        int minor = in.u2();
        version = in.u2();
        checkVersion(subject, version, minor);
        pool = new ConstantPool(bytes, in, subject);
        flags = in.u2();
        self = in.u2();
        name = pool.className(self);
        int superIndex = in.u2();
        superName = superIndex == 0 ? null : pool.className(superIndex);
        interfaceNames = new String[in.u2()];
        for (int i = 0; i < interfaceNames.length; i++) {
            interfaceNames[i] = pool.className(in.u2());
        }
        fields = readMembers(pool, in);
        methods = readMembers(pool, in);
        attributes = new Attributes(pool, in);
        if (in.remaining() != 0) {
            throw new ClassFormatError("Extra bytes at the end of class file " + subject);
        }
    }

    private static void checkVersion(String subject, int major, int minor) {
        if (major == JAVA_25 && minor == PREVIEW) {
            if (!PreviewFeatures.isEnabled()) {
                throw new UnsupportedClassVersionError(
                        "Preview features are not enabled for " + subject
                        + " (class file version 69.65535). Try running with '--enable-preview'");
            }
        } else if (major < JAVA_1 || major > JAVA_25 || major >= JAVA_12 && minor != 0) {
            String version = " (class file version " + major + "." + minor + ")";
            String problem = major > JAVA_25
                                     ? " has been compiled by a more recent version of the Java Runtime"
                                               + version
                                               + (", this version of the Java Runtime only recognizes class "
                                                       + "file versions up to 69.0")
                             : major < JAVA_1 ? version + " was compiled with an invalid major version"
                             : minor == PREVIEW
                                     ? version
                                               + (" was compiled with preview features that are unsupported. "
                                                       + "This version of the Java Runtime only recognizes "
                                                       + "preview features for class file version 69.65535")
                                     : version + " was compiled with an invalid non-zero minor version";
            throw new UnsupportedClassVersionError(subject + problem);
        }
    }

    private static Declaration[] readMembers(ConstantPool pool, ByteCursor in) {
        Declaration[] members = new Declaration[in.u2()];
        for (int i = 0; i < members.length; i++) {
            members[i] = new Declaration(in.u2(), pool, in);
        }
        return members;
    }

    public boolean isInterface() {
        return Modifier.isInterface(flags);
    }

    /** Null for an attribute that the version does not know yet, too. */
    public ByteCursor find(String attribute, int since) {
        return version >= since ? attributes.find(attribute) : null;
    }

    public InnerClass[] innerClasses() {
        ByteCursor in = attributes.find("InnerClasses");
        InnerClass[] entries = new InnerClass[in == null ? 0 : in.u2()];
        for (int i = 0; i < entries.length; i++) {
            String inner = pool.className(in.u2());
            int outer = in.u2();
            int simpleName = in.u2();
            entries[i] = new InnerClass(inner, outer == 0 ? null : pool.className(outer),
                    simpleName == 0 ? null : pool.utf8(simpleName), in.u2());
        }
        return entries;
    }

    /** The entry for this class itself, or null. */
    public InnerClass asInnerClass() {
        for (InnerClass entry : innerClasses()) {
            if (entry.name.equals(name)) {
                return entry;
            }
        }
        return null;
    }

    /** The index of a bootstrap method's handle, and then those of its arguments. */
    public int[] bootstrapMethod(int number) {
        int[] offsets = bootstrapOffsets();
        if (number >= offsets.length) {
            throw pool.error("Missing or short BootstrapMethods attribute");
        }
        ByteCursor in = new ByteCursor(pool.bytes, offsets[number], pool.bytes.length);
        int handle = in.u2();
        int[] indices = new int[1 + in.u2()];
        indices[0] = handle;
        for (int i = 1; i < indices.length; i++) {
            indices[i] = in.u2();
        }
        return indices;
    }

    synchronized int[] bootstrapOffsets() {
        if (bootstrapOffsets == null) {
            ByteCursor in = find("BootstrapMethods", JAVA_7);
            int[] offsets = new int[in == null ? 0 : in.u2()];
            for (int i = 0; i < offsets.length; i++) {
                offsets[i] = in.skip(2);
                in.skip(2 * in.u2());
            }
            bootstrapOffsets = offsets;
        }
        return bootstrapOffsets;
    }
}
