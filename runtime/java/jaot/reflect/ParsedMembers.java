package jaot.reflect;

import jaot.classfile.ByteCursor;
import jaot.classfile.ConstantPool;
import jaot.classfile.Declaration;
import jaot.classfile.Descriptors;
import jaot.link.LinkedClass;
import jaot.link.LinkedMethod;
import java.lang.reflect.Modifier;

/**
 * A table of members in an open build. It reads the class file, and loads a class only when it is asked for.
 */
final class ParsedMembers extends MemberTable {
    private final LinkedClass owner;
    private final Declaration[] members;

    private ParsedMembers(LinkedClass owner, Declaration[] members) {
        super(members.length);
        this.owner = owner;
        this.members = members;
        for (int slot = 0; slot < members.length; slot++) {
            flags[slot] = members[slot].flags;
            names[slot] = members[slot].name.intern();
        }
    }

    static MemberTable ofFields(LinkedClass owner) {
        Declaration[] members = new Declaration[owner.fields.length];
        for (int slot = 0; slot < members.length; slot++) {
            members[slot] = owner.fields[slot].declaration;
        }
        ParsedMembers table = new ParsedMembers(owner, members);
        table.staticsBase = owner.statics;
        table.offsets = new int[members.length];
        boolean isSealedOff = owner.type.isHidden() || owner.type.isRecord();
        for (int slot = 0; slot < members.length; slot++) {
            table.offsets[slot] = owner.fields[slot].offset;
            if (table.has(slot, Modifier.FINAL) && (isSealedOff || table.has(slot, Modifier.STATIC))) {
                table.flags[slot] |= TRUSTED_FINAL;
            }
        }
        return table;
    }

    static MemberTable ofMethods(LinkedClass owner, boolean constructors) {
        LinkedMethod[] methods = owner.declared(constructors);
        Declaration[] members = new Declaration[methods.length];
        for (int slot = 0; slot < members.length; slot++) {
            members[slot] = methods[slot].declaration;
        }
        ParsedMembers table = new ParsedMembers(owner, members);
        for (int slot = 0; owner.isTrusted && slot < members.length; slot++) {
            if (members[slot].attributes.hasAnnotation("Ljdk/internal/reflect/CallerSensitive;")) {
                table.flags[slot] |= CALLER_SENSITIVE;
            }
        }
        return table;
    }

    /** Null unless the class is a record. */
    static MemberTable ofRecordComponents(LinkedClass owner) {
        ByteCursor in = owner.file.attributes.find("Record");
        if (in == null) {
            return null;
        }
        Declaration[] components = new Declaration[in.u2()];
        for (int i = 0; i < components.length; i++) {
            components[i] = new Declaration(0, owner.file.pool, in);
        }
        return new ParsedMembers(owner, components);
    }

    @Override
    Class<?> type(int slot) {
        return owner.loadDescriptor(typeDescriptor(slot));
    }

    @Override
    String signature(int slot) {
        String signature = members[slot].attributes.text("Signature");
        return signature == null ? null : signature.intern();
    }

    @Override
    byte[] annotations(int slot) {
        return members[slot].attributes.copyOf("RuntimeVisibleAnnotations");
    }

    @Override
    public byte[] typeAnnotations(int slot) {
        return members[slot].attributes.copyOf("RuntimeVisibleTypeAnnotations");
    }

    @Override
    Class<?>[] parameterTypes(int slot) {
        String[] descriptors = parameterDescriptors(slot);
        Class<?>[] classes = new Class<?>[descriptors.length];
        for (int i = 0; i < classes.length; i++) {
            classes[i] = owner.loadDescriptor(descriptors[i]);
        }
        return classes;
    }

    @Override
    Class<?>[] exceptionTypes(int slot) {
        String[] thrown = members[slot].attributes.classNames("Exceptions");
        Class<?>[] classes = new Class<?>[thrown == null ? 0 : thrown.length];
        for (int i = 0; i < classes.length; i++) {
            classes[i] = owner.load(thrown[i]);
        }
        return classes;
    }

    @Override
    byte[] parameterAnnotations(int slot) {
        return members[slot].attributes.copyOf("RuntimeVisibleParameterAnnotations");
    }

    @Override
    byte[] annotationDefault(int slot) {
        return members[slot].attributes.copyOf("AnnotationDefault");
    }

    @Override
    public Object[] parameterNames(int slot) {
        ByteCursor in = members[slot].attributes.find("MethodParameters");
        Object[] parameters = in == null ? null : new Object[in.u1()];
        for (int i = 0; in != null && i < parameters.length; i++, in.u2()) {
            int index = in.u2();
            if (index != 0 && owner.file.pool.tag(index) != ConstantPool.UTF8) {
                // Executable turns this into a MalformedParametersException.
                throw new IllegalArgumentException("Wrong type at constant pool index");
            }
            parameters[i] = index == 0 ? null : owner.file.pool.utf8(index);
        }
        return parameters;
    }

    @Override
    public char[] parameterModifiers(int slot) {
        ByteCursor in = members[slot].attributes.find("MethodParameters");
        char[] modifiers = new char[in.u1()];
        for (int i = 0; i < modifiers.length; i++) {
            modifiers[i] = (char)in.s4();
        }
        return modifiers;
    }

    /** The names come first, so that no class is loaded for a member that cannot match. */
    @Override
    boolean hasTypes(int slot, Class<?> result, Class<?>[] parameters) {
        String[] types = Descriptors.typesOf(members[slot].descriptor);
        boolean isSame = types.length == parameters.length + 1;
        for (int i = 0; isSame && i < types.length; i++) {
            isSame = types[i].equals((i < parameters.length ? parameters[i] : result).descriptorString());
        }
        for (int i = 0; isSame && i < types.length; i++) {
            requireMeaning(types[i], i < parameters.length ? parameters[i] : result);
        }
        return isSame;
    }

    @Override
    boolean hasType(int slot, Class<?> type) {
        boolean isSame = members[slot].descriptor.equals(type.descriptorString());
        if (isSame) {
            requireMeaning(members[slot].descriptor, type);
        }
        return isSame;
    }

    /** A member is found by its descriptor, but another loader may have a class of the same name. */
    private void requireMeaning(String descriptor, Class<?> type) {
        if (type.getClassLoader() != owner.type.getClassLoader()
                && owner.loadDescriptor(descriptor) != type) {
            throw new LinkageError("loader constraint violation: the loader of " + owner.type.getName()
                                   + " has a different Class object for the type " + type.getTypeName());
        }
    }

    @Override
    String typeDescriptor(int slot) {
        String descriptor = members[slot].descriptor;
        if (!descriptor.startsWith("(")) {
            return descriptor;
        }
        String[] types = Descriptors.typesOf(descriptor);
        return types[types.length - 1];
    }

    @Override
    String[] parameterDescriptors(int slot) {
        String[] types = Descriptors.typesOf(members[slot].descriptor);
        return Metadata.trim(types, new String[types.length - 1]);
    }
}
