package jaot.reflect;

import jaot.classfile.ByteCursor;
import jaot.classfile.ConstantPool;
import jaot.classfile.ParsedClass;
import jaot.link.LinkedClass;
import jaot.link.Preparation;
import java.util.ArrayList;
import jdk.internal.misc.Unsafe;

/**
 * Fills the Details of a class in an open build, from its class file. It does what compiler/metadata does for
 * a closed one. Threads that race here store equal values.
 */
public final class ParsedDetails {
    private ParsedDetails() {}

    /** Fills the field that has this name. */
    public static Details read(Class<?> type, String aspect) {
        if (type.isArray() || type.isPrimitive()) {
            return Details.NONE;
        }
        LinkedClass linked = LinkedClass.of(type);
        Details details = ClassPatch.of(type).knownDetails();
        switch (aspect) {
        case "fields" ->
            details.fields = details.fields != null ? details.fields
                                                    : published(ParsedMembers.ofFields(linked(linked)));
        case "methods" ->
            details.methods = details.methods != null
                                      ? details.methods
                                      : published(ParsedMembers.ofMethods(linked(linked), false));
        case "constructors" ->
            details.constructors = details.constructors != null
                                           ? details.constructors
                                           : published(ParsedMembers.ofMethods(linked(linked), true));
        case "nestHost" -> details.nestHost = linked.nestHost();
        default -> {
            if (linked.file != null) {
                readAttribute(linked, details, aspect);
            }
        }
        }
        return details;
    }

    /** As on HotSpot, to list the members of a class verifies it. */
    private static LinkedClass linked(LinkedClass linked) {
        Preparation.linkIfNeeded(linked.type);
        return linked;
    }

    private static <T> T published(T value) {
        Unsafe.getUnsafe().storeStoreFence();
        return value;
    }

    private static void readAttribute(LinkedClass linked, Details details, String aspect) {
        ParsedClass file = linked.file;
        switch (aspect) {
        case "nestMembers" ->
            details.nestMembers = published(typesNamed(
                    linked, linked.type.isHidden() ? null : file.attributes.classNames("NestMembers")));
        case "permittedSubclasses" ->
            details.permittedSubclasses =
                    published(typesNamed(linked, file.attributes.classNames("PermittedSubclasses")));
        case "declaredClasses" ->
            details.declaredClasses = published(typesNamed(linked, memberClasses(file)));
        case "signature" -> details.signature = file.attributes.text("Signature");
        case "annotations" ->
            details.annotations = published(file.attributes.copyOf("RuntimeVisibleAnnotations"));
        case "typeAnnotations" ->
            details.typeAnnotations = published(file.attributes.copyOf("RuntimeVisibleTypeAnnotations"));
        case "recordComponents" ->
            details.recordComponents = published(ParsedMembers.ofRecordComponents(linked));
        case "constants" -> details.constants = new PoolConstants(file.pool);
        default -> throw new InternalError(aspect);
        }
    }

    private static String[] memberClasses(ParsedClass file) {
        ArrayList<String> names = new ArrayList<>();
        for (ParsedClass.InnerClass entry : file.innerClasses()) {
            if (file.name.equals(entry.outerName())) {
                names.add(entry.name());
            }
        }
        return names.toArray(new String[names.size()]);
    }

    /** As Metadata.resolve takes it. */
    private static Object typeNamed(LinkedClass user, String name) {
        try {
            return name == null ? null : user.load(name);
        } catch (NoClassDefFoundError absent) {
            return name;
        }
    }

    private static Object[] typesNamed(LinkedClass user, String[] names) {
        Object[] types = names == null ? null : new Object[names.length];
        for (int i = 0; names != null && i < names.length; i++) {
            types[i] = typeNamed(user, names[i]);
        }
        return types;
    }

    /** Null for a top-level class. */
    public static Nesting nestingOf(Class<?> type) {
        LinkedClass linked = type.isArray() || type.isPrimitive() ? null : LinkedClass.of(type);
        if (linked == null || linked.file == null) {
            return null;
        }
        Details details = ClassPatch.of(type).knownDetails();
        if (details.parsedNesting == null) {
            details.parsedNesting = published(readNesting(linked));
        }
        return details.parsedNesting;
    }

    private static Nesting readNesting(LinkedClass linked) {
        Nesting nesting = new Nesting();
        ParsedClass.InnerClass entry = linked.file.asInnerClass();
        if (entry != null) {
            nesting.simpleName = entry.simpleName();
            nesting.declaringClass = typeNamed(linked, entry.outerName());
        }
        ByteCursor in = linked.file.find("EnclosingMethod", ParsedClass.JAVA_5);
        if (in != null) {
            ConstantPool pool = linked.file.pool;
            nesting.enclosingClass = typeNamed(linked, pool.className(in.u2()));
            int method = in.u2();
            if (method != 0) {
                nesting.methodName = pool.utf8(pool.first(method));
                nesting.methodDescriptor = pool.utf8(pool.second(method));
            }
        }
        return nesting;
    }

    /** Null unless the class is an enum with its method. */
    public static Object[] enumValues(Class<?> type) {
        var values = type.isEnum()
                             ? LinkedClass.of(type).findMethod("values", "()[" + type.descriptorString())
                             : null;
        return values == null || !values.isStatic() ? null : (Object[])values.invoke(null, null, true);
    }

    private static final class PoolConstants extends AnnotationConstants {
        private final ConstantPool pool;

        PoolConstants(ConstantPool pool) {
            this.pool = pool;
        }

        private int require(int index, int firstTag, int lastTag) {
            if (index <= 0 || index >= pool.size()) {
                throw new IllegalArgumentException("Constant pool index out of bounds");
            }
            if (pool.tag(index) < firstTag || pool.tag(index) > lastTag) {
                throw new IllegalArgumentException("Wrong type at constant pool index");
            }
            return index;
        }

        @Override
        public long bitsAt(int index) {
            return pool.bits(require(index, ConstantPool.INTEGER, ConstantPool.DOUBLE));
        }

        @Override
        public String textAt(int index) {
            return pool.utf8(require(index, ConstantPool.UTF8, ConstantPool.UTF8)).intern();
        }
    }
}
