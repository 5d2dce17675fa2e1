package jaot.reflect;

import jaot.abi.Intrinsics;
import jaot.link.LinkedClass;
import jaot.link.LinkedMethod;
import jaot.objects.ClassInitialization;

/**
 * The fields, methods, constructors or record components of one class, always all of them. A member's slot
 * is its row. The table is stored by column, so that the image has only the columns that code reads. A
 * column may end early, or be null, where the rest is null. The compiler makes these
 * for a closed build.
 */
public sealed class MemberTable permits ParsedMembers {
    // The bits of `flags` above the modifiers, as in MemberTables.cpp.
    public static final int CALLER_SENSITIVE = 1 << 16;
    public static final int TRUSTED_FINAL = 1 << 17;

    static final int VARARGS = 0x80;

    static final MemberTable EMPTY = new MemberTable(new Row[0]);

    /** A method or constructor of a class that is made at run time. */
    record Row(int modifiers, String name, Class<?> result, Class<?>[] parameters, Class<?>[] exceptions,
            long stub) {}

    int[] flags;
    Object[] names;
    private Object[] types;
    private Object[] signatures;
    private Object[] annotations;
    private Object[] typeAnnotations;
    private Object[] parameterTypes;
    private Object[] exceptionTypes;
    private Object[] parameterAnnotations;
    private Object[] annotationDefaults;
    private Object[] parameterNames;
    private Object[] parameterModifiers;

    Object staticsBase;
    /** Zero for a field that is described but not kept. */
    int[] offsets;
    /** Zero for a method or constructor that is described but not kept. */
    long[] stubs;
    /** Stubs that call without dispatch, or construct an object that exists. Null if there are none. */
    long[] exactStubs;

    MemberTable(int size) {
        flags = new int[size];
        names = new Object[size];
    }

    MemberTable(Row[] rows) {
        this(rows.length);
        types = new Object[rows.length];
        parameterTypes = new Object[rows.length];
        exceptionTypes = new Object[rows.length];
        stubs = new long[rows.length];
        for (int slot = 0; slot < rows.length; slot++) {
            flags[slot] = rows[slot].modifiers;
            names[slot] = rows[slot].name;
            types[slot] = rows[slot].result;
            parameterTypes[slot] = rows[slot].parameters;
            exceptionTypes[slot] = rows[slot].exceptions;
            stubs[slot] = rows[slot].stub;
        }
    }

    public static MemberTable fieldsOf(Class<?> type) {
        return require(ClassPatch.of(type).readDetails("fields").fields, type, "the fields of ");
    }

    static MemberTable methodsOf(Class<?> type) {
        return require(ClassPatch.of(type).readDetails("methods").methods, type, "the methods of ");
    }

    static MemberTable constructorsOf(Class<?> type) {
        return require(
                ClassPatch.of(type).readDetails("constructors").constructors, type, "the constructors of ");
    }

    /** What a slot of the methods or the constructors stands for in an open build. */
    static LinkedMethod linkedMethod(Class<?> owner, boolean isConstructor, int slot) {
        return LinkedClass.of(owner).declared(isConstructor)[slot];
    }

    private static MemberTable require(MemberTable table, Class<?> type, String what) {
        if (table != null) {
            if (!Intrinsics.isBuildTime()) {
                ClassInitialization.checkLoadedToVerify(type);
            }
            if (!Intrinsics.isOpenWorld() && !Intrinsics.isBuildTime()) {
                ClassInitialization.requireVerified(type);
            }
            return table;
        }
        if (type.isArray() || type.isPrimitive()) {
            return EMPTY;
        }
        throw new LeftOutError(what + type.getName(), type.getName());
    }

    private static Object cell(Object[] column, int slot) {
        return column != null && slot < column.length ? column[slot] : null;
    }

    int size() {
        return flags.length;
    }

    public boolean has(int slot, int flag) {
        return (flags[slot] & flag) != 0;
    }

    public int modifiers(int slot) {
        return (char)flags[slot];
    }

    String name(int slot) {
        return (String)names[slot];
    }

    /** Of a field, or of a method's result. */
    Class<?> type(int slot) {
        return Metadata.resolve(types[slot]);
    }

    String signature(int slot) {
        return (String)cell(signatures, slot);
    }

    byte[] annotations(int slot) {
        return (byte[])cell(annotations, slot);
    }

    public byte[] typeAnnotations(int slot) {
        return (byte[])cell(typeAnnotations, slot);
    }

    Class<?>[] parameterTypes(int slot) {
        return Metadata.resolveAll((Object[])cell(parameterTypes, slot));
    }

    Class<?>[] exceptionTypes(int slot) {
        return Metadata.resolveAll((Object[])cell(exceptionTypes, slot));
    }

    byte[] parameterAnnotations(int slot) {
        return (byte[])cell(parameterAnnotations, slot);
    }

    byte[] annotationDefault(int slot) {
        return (byte[])cell(annotationDefaults, slot);
    }

    /** Null without a MethodParameters attribute. */
    public Object[] parameterNames(int slot) {
        return (Object[])cell(parameterNames, slot);
    }

    public char[] parameterModifiers(int slot) {
        return (char[])cell(parameterModifiers, slot);
    }

    /** Unlike the accessors above, this passes over a member that names a missing class. */
    boolean hasTypes(int slot, Class<?> result, Class<?>[] parameters) {
        Object[] declared = (Object[])cell(parameterTypes, slot);
        boolean isSame =
                types[slot] == result && (declared == null ? 0 : declared.length) == parameters.length;
        for (int i = 0; isSame && i < parameters.length; i++) {
            isSame = declared[i] == parameters[i];
        }
        return isSame;
    }

    /** Likewise, for a field. */
    boolean hasType(int slot, Class<?> type) {
        return types[slot] == type;
    }

    /** Of a field, or of a method's result. These three load no class. */
    String typeDescriptor(int slot) {
        return descriptorOf(types[slot]);
    }

    String[] parameterDescriptors(int slot) {
        Object[] declared = (Object[])cell(parameterTypes, slot);
        String[] descriptors = new String[declared == null ? 0 : declared.length];
        for (int i = 0; i < descriptors.length; i++) {
            descriptors[i] = descriptorOf(declared[i]);
        }
        return descriptors;
    }

    /** The slot of a member, or -1. */
    int find(String name, String descriptor) {
        for (int slot = 0; slot < size(); slot++) {
            if (name.equals(name(slot))
                    && descriptor.equals(offsets != null ? typeDescriptor(slot)
                                                         : "(" + String.join("", parameterDescriptors(slot))
                                                                   + ")" + typeDescriptor(slot))) {
                return slot;
            }
        }
        return -1;
    }

    private static String descriptorOf(Object type) {
        return type instanceof Class<?> present ? present.descriptorString() : "L" + type + ";";
    }

    /** The slot of a field, or -1. A null type matches any. */
    public int findField(String name, Class<?> type) {
        for (int slot = 0; slot < size(); slot++) {
            if (name.equals(name(slot)) && (type == null || hasType(slot, type))) {
                return slot;
            }
        }
        return -1;
    }
}
