package jaot.classfile;

import static jaot.classfile.ConstantPool.*;
import static jaot.classfile.ParsedClass.*;
import static java.lang.reflect.Modifier.*;

import jaot.classfile.CodeAttribute.Handler;
import jaot.classfile.CodeAttribute.Variable;
import java.lang.invoke.MethodHandleInfo;
import java.lang.reflect.Modifier;
import java.util.HashSet;

/** The checks of JVMS 4.8, as compiler/classfile/Format.cpp makes them at build time. */
public final class FormatCheck {
    private static final int ACCESS = PUBLIC | PRIVATE | PROTECTED;
    private static final int MAX_PARAMETER_SLOTS = 255;

    private final ParsedClass file;
    private final ConstantPool pool;
    private final int version;
    /** By index: the texts that are known to be descriptors, which many constants share. */
    private final boolean[] isCheckedDescriptor;

    private FormatCheck(ParsedClass file) {
        this.file = file;
        pool = file.pool;
        version = file.version;
        isCheckedDescriptor = new boolean[pool.size()];
    }

    /** @throws ClassFormatError if the file is ill-formed */
    public static void run(ParsedClass file) {
        FormatCheck check = new FormatCheck(file);
        for (int index = 1; index < file.pool.size(); index++) {
            if (!check.isLegalConstant(index)) {
                throw file.pool.error(file.pool.tag(index) == CLASS
                                              ? "Illegal class name \"" + file.pool.className(index) + "\""
                                              : "Illegal constant " + index);
            }
        }
        check.checkClass();
        HashSet<String> declared = new HashSet<>();
        for (Declaration field : file.fields) {
            check.require(declared.add(field.name + ";" + field.descriptor), "Duplicate field ", field);
            check.checkField(field);
        }
        for (Declaration method : file.methods) {
            check.require(declared.add(method.name + ";" + method.descriptor), "Duplicate method ", method);
            check.checkMethod(method);
        }
    }

    private void require(boolean condition, String problem) {
        if (!condition) {
            throw pool.error(problem);
        }
    }

    private void require(boolean condition, String problem, Declaration member) {
        if (!condition) {
            throw pool.error(problem + member.name);
        }
    }

    private static boolean isUnqualified(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c == '.' || c == ';' || c == '[' || c == '/') {
                return false;
            }
        }
        return !name.isEmpty();
    }

    private static boolean isMethodName(String name) {
        return isUnqualified(name)
                && (name.indexOf('<') < 0 && name.indexOf('>') < 0 || name.equals("<init>")
                        || name.equals("<clinit>"));
    }

    /** JVMS 4.4.7. Old compilers wrote characters with more bytes than they need. */
    private boolean isModifiedUtf8(int index) {
        byte[] bytes = pool.bytes;
        int at = pool.offsetOf(index, UTF8) + 2;
        for (int end = at + pool.first(index); at < end;) {
            int first = bytes[at++];
            if (first > 0) {
                continue;
            }
            int length = Integer.numberOfLeadingZeros(~first << 24);
            if (length != 2 && length != 3) {
                return false;
            }
            int unit = first & 0x7F >> length;
            for (int more = 1; more < length; more++) {
                if (at == end || (bytes[at] & 0xC0) != 0x80) {
                    return false;
                }
                unit = unit << 6 | bytes[at++] & 0x3F;
            }
            if (version >= JAVA_4 && (length == 2 ? unit != 0 && unit < 0x80 : unit < 0x800)) {
                return false;
            }
        }
        return true;
    }

    private boolean isLegalConstant(int index) {
        return switch (pool.tag(index)) {
            case UTF8 -> isModifiedUtf8(index);
            case CLASS -> {
                String name = pool.className(index);
                yield name.startsWith("[") ? Descriptors.isField(name)
                                           : Descriptors.isClassName(name, 0, name.length());
            }
            case STRING -> pool.tag(pool.first(index)) == UTF8;
            case NAME_AND_TYPE -> isLegalNameAndType(pool.utf8(pool.first(index)), pool.second(index));
            case FIELD ->
                pool.tag(pool.first(index)) == CLASS && !pool.memberDescriptor(index).startsWith("(");
            case METHOD, INTERFACE_METHOD -> isLegalMethod(index);
            case METHOD_HANDLE -> version >= JAVA_7 &&isLegalHandle(pool.first(index), pool.second(index));
            case METHOD_TYPE -> version >= JAVA_7 &&Descriptors.isMethod(pool.text(index));
            case INVOKE_DYNAMIC ->
                hasBootstrapMethod(index, JAVA_7) && pool.memberDescriptor(index).startsWith("(");
            case DYNAMIC ->
                hasBootstrapMethod(index, JAVA_11) && !pool.memberDescriptor(index).startsWith("(");
            case MODULE, PACKAGE -> false;
            default -> true;
        };
    }

    private boolean isLegalNameAndType(String name, int descriptorIndex) {
        String descriptor = pool.utf8(descriptorIndex);
        boolean isMethod = descriptor.startsWith("(");
        if (!isCheckedDescriptor[descriptorIndex]) {
            isCheckedDescriptor[descriptorIndex] =
                    isMethod ? Descriptors.isMethod(descriptor) : Descriptors.isField(descriptor);
        }
        return isCheckedDescriptor[descriptorIndex] && (isMethod ? isMethodName(name) : isUnqualified(name));
    }

    private boolean isLegalMethod(int index) {
        String name = pool.memberName(index);
        String descriptor = pool.memberDescriptor(index);
        return pool.tag(pool.first(index)) == CLASS && descriptor.startsWith("(")
                && (!name.startsWith("<")
                        || descriptor.endsWith(")V")
                                   && (name.equals("<init>") || pool.tag(index) == INTERFACE_METHOD));
    }

    private boolean isLegalHandle(int kind, int target) {
        int tag = pool.tag(target);
        if (kind < MethodHandleInfo.REF_invokeVirtual) {
            return kind > 0 && tag == FIELD;
        }
        boolean mayBeEither =
                version >= JAVA_8
                && (kind == MethodHandleInfo.REF_invokeStatic || kind == MethodHandleInfo.REF_invokeSpecial);
        boolean isOfInterface = kind == MethodHandleInfo.REF_invokeInterface;
        return kind <= MethodHandleInfo.REF_invokeInterface
                && (tag == METHOD && !isOfInterface
                        || tag == INTERFACE_METHOD && (isOfInterface || mayBeEither))
                && pool.memberName(target).equals("<init>")
                           == (kind == MethodHandleInfo.REF_newInvokeSpecial);
    }

    private boolean hasBootstrapMethod(int index, int since) {
        return version >= since && pool.first(index) < file.bootstrapOffsets().length;
    }

    private void checkBootstrapMethods() {
        for (int number = 0; number < file.bootstrapOffsets().length; number++) {
            int[] indices = file.bootstrapMethod(number);
            pool.offsetOf(indices[0], METHOD_HANDLE);
            for (int index : indices) {
                int tag = pool.tag(index);
                require(tag >= INTEGER && tag <= STRING || tag >= METHOD_HANDLE && tag <= DYNAMIC,
                        "Bad argument of a bootstrap method");
            }
        }
    }

    private void checkClassFlags(int flags) {
        boolean isLegal = Modifier.isInterface(flags)
                                  ? !isFinal(flags) && (isAbstract(flags) || version < JAVA_6)
                                            && (version < JAVA_5
                                                    || (flags & (Declaration.SUPER | Declaration.ENUM)) == 0)
                                  : !(isFinal(flags) && isAbstract(flags))
                                            && (version < JAVA_5 || (flags & Declaration.ANNOTATION) == 0);
        require(isLegal, "Illegal class modifiers");
    }

    private void checkClass() {
        checkClassFlags(file.flags);
        require(file.superName != null, "Invalid superclass index 0");
        require(!file.isInterface() || file.superName.equals("java/lang/Object"),
                "Interfaces must have java.lang.Object as superclass");
        require(!file.name.startsWith("[") && !file.superName.startsWith("["), "Bad class name");
        HashSet<String> interfaces = new HashSet<>();
        for (String name : file.interfaceNames) {
            require(!name.startsWith("[") && interfaces.add(name), "Bad or duplicate interface name");
        }
        require(file.find("NestHost", JAVA_11) == null || file.find("NestMembers", JAVA_11) == null,
                "Conflicting NestHost and NestMembers attributes");
        Attributes attributes = file.attributes;
        checkCommonAttributes(attributes);
        checkLayout(attributes, "SourceFile", "U", JAVA_1);
        checkLayout(attributes, "InnerClasses", "*Ccu.", JAVA_5);
        checkLayout(attributes, "EnclosingMethod", "Cn", JAVA_5);
        checkLayout(attributes, "NestHost", "C", JAVA_11);
        checkLayout(attributes, "NestMembers", "*C", JAVA_11);
        checkLayout(attributes, "PermittedSubclasses", "*C", JAVA_17);
        checkRepeats(attributes, JAVA_1, "SourceFile", "SourceDebugExtension", "InnerClasses");
        checkRepeats(attributes, JAVA_5, "EnclosingMethod");
        checkRepeats(attributes, JAVA_7, "BootstrapMethods");
        checkRepeats(attributes, JAVA_11, "NestHost", "NestMembers");
        checkRepeats(attributes, JAVA_16, "Record");
        checkRepeats(attributes, JAVA_17, "PermittedSubclasses");
        checkBootstrapMethods();
        for (InnerClass inner : file.innerClasses()) {
            require(!inner.name().equals(inner.outerName()), "Class is both outer and inner class");
            checkClassFlags(inner.flags());
        }
    }

    private void checkField(Declaration field) {
        int flags = field.flags;
        int constant = PUBLIC | STATIC | FINAL;
        int checked = constant | ACCESS | VOLATILE | TRANSIENT | (version >= JAVA_5 ? Declaration.ENUM : 0);
        require(file.isInterface()
                        ? (flags & checked) == constant
                        : Integer.bitCount(flags & ACCESS) <= 1 && !(isFinal(flags) && isVolatile(flags)),
                "Illegal modifiers of field ", field);
        require(isUnqualified(field.name), "Illegal field name ", field);
        require(Descriptors.isField(field.descriptor), "Illegal signature of ", field);
        checkCommonAttributes(field.attributes);
        ByteCursor value = isStatic(flags) ? field.attributes.find("ConstantValue") : null;
        if (value != null) {
            checkRepeats(field.attributes, JAVA_1, "ConstantValue");
            int expected = switch (Descriptors.kindOf(field.descriptor)) {
                case 'J' -> LONG;
                case 'F' -> FLOAT;
                case 'D' -> DOUBLE;
                case 'L' -> field.descriptor.equals("Ljava/lang/String;") ? STRING : -1;
                default -> INTEGER;
            };
            require(value.remaining() == 2 && pool.tag(value.u2()) == expected,
                    "Inconsistent constant value type of field ", field);
        }
    }

    private boolean hasLegalFlags(Declaration method) {
        int flags = method.flags;
        if (method.name.equals("<clinit>")) {
            return version < JAVA_7 || isStatic(flags);
        }
        int strict = version < JAVA_17 ? STRICT : 0;
        if (file.isInterface() && version >= JAVA_8) {
            return isPublic(flags) != isPrivate(flags)
                    && (flags & (NATIVE | PROTECTED | FINAL | SYNCHRONIZED)) == 0
                    && !(isAbstract(flags) && (flags & (PRIVATE | STATIC | strict)) != 0);
        }
        int sinceJava5 = version >= JAVA_5 ? SYNCHRONIZED | strict : 0;
        if (file.isInterface()) {
            return isPublic(flags) && isAbstract(flags)
                    && (flags
                               & (STATIC | FINAL | NATIVE | sinceJava5
                                       | (version >= JAVA_5 ? PRIVATE | PROTECTED : 0)))
                               == 0;
        }
        if (Integer.bitCount(flags & ACCESS) > 1) {
            return false;
        }
        if (method.name.equals("<init>")) {
            return (flags
                           & (STATIC | FINAL | SYNCHRONIZED | NATIVE | ABSTRACT
                                   | (version >= JAVA_5 ? Declaration.BRIDGE : 0)))
                    == 0;
        }
        return !isAbstract(flags) || (flags & (FINAL | NATIVE | PRIVATE | STATIC | sinceJava5)) == 0;
    }

    private void checkMethod(Declaration method) {
        boolean isInitializer = method.name.equals("<clinit>");
        require(isMethodName(method.name) && !(file.isInterface() && method.name.equals("<init>")),
                "Illegal method name ", method);
        require(hasLegalFlags(method), "Illegal modifiers of method ", method);
        require(Descriptors.isMethod(method.descriptor)
                        && (!method.name.startsWith("<")
                                || method.descriptor.endsWith(")V")
                                           && (!isInitializer || version < JAVA_7
                                                   || method.descriptor.equals("()V"))),
                "Illegal signature of ", method);
        String kinds = Descriptors.kindsOf(method.descriptor);
        int slots = isStatic(method.flags) || isInitializer ? 0 : 1;
        for (int i = 0; i < kinds.length() - 1; i++) {
            slots += Descriptors.slotsOf(kinds.charAt(i));
        }
        require(slots <= MAX_PARAMETER_SLOTS, "Too many arguments in signature of ", method);
        checkCommonAttributes(method.attributes);
        checkLayout(method.attributes, "Exceptions", "*C", JAVA_1);
        checkRepeats(method.attributes, JAVA_1, "Code", "Exceptions", "MethodParameters");
        checkRepeats(method.attributes, JAVA_5, "AnnotationDefault", "RuntimeVisibleParameterAnnotations",
                "RuntimeInvisibleParameterAnnotations");
        ByteCursor names = method.attributes.find("MethodParameters");
        require(names == null || names.remaining() > 0 && 4 * names.u1() == names.remaining(),
                "Malformed MethodParameters attribute of ", method);
        boolean needsCode = isInitializer || (method.flags & (ABSTRACT | NATIVE)) == 0;
        require(needsCode == (method.attributes.find("Code") != null),
                needsCode ? "Absent Code attribute in method "
                          : "Code attribute in native or abstract method ",
                method);
        if (needsCode) {
            CodeAttribute code = new CodeAttribute(pool, method);
            require(slots <= code.maxLocals, "Arguments can't fit into locals of ", method);
            checkCode(code, method);
        }
    }

    private void checkCode(CodeAttribute code, Declaration method) {
        for (Handler handler : code.handlers) {
            require(handler.start() < handler.end() && handler.end() <= code.length
                            && handler.target() < code.length
                            && (handler.catchType() == 0 || pool.tag(handler.catchType()) == CLASS),
                    "Illegal exception table of ", method);
        }
        checkRepeats(code.attributes, JAVA_6, "StackMapTable");
        checkLayout(code.attributes, "LineNumberTable", "*..", JAVA_1);
        checkLayout(code.attributes, "LocalVariableTable", "*..UU.", JAVA_1);
        checkLayout(code.attributes, "LocalVariableTypeTable", "*..UU.", JAVA_5);
        for (ByteCursor in = code.attributes.find("LineNumberTable"); in != null;
                in = code.attributes.find("LineNumberTable", in.position)) {
            for (int left = in.u2(); left > 0; left--, in.u2()) {
                require(in.u2() < code.length, "Invalid pc in LineNumberTable of ", method);
            }
        }
        checkVariables(code, method);
    }

    /** Each entry with a generic signature describes a variable that has a descriptor too. */
    private void checkVariables(CodeAttribute code, Declaration method) {
        HashSet<Variable> typed = new HashSet<>();
        for (Variable variable : code.variables("LocalVariableTable")) {
            require(Descriptors.isField(variable.descriptor()), "Illegal local variable of ", method);
            checkRange(variable, Descriptors.slotsOf(variable.descriptor().charAt(0)), code, method);
            require(typed.add(variable.untyped()) || version < JAVA_5,
                    "Duplicated LocalVariableTable entry in ", method);
        }
        if (version >= JAVA_5) {
            boolean hasTable = !typed.isEmpty();
            for (Variable variable : code.variables("LocalVariableTypeTable")) {
                checkRange(variable, 1, code, method);
                require(!hasTable || typed.remove(variable.untyped()), "Illegal LocalVariableTypeTable of ",
                        method);
            }
        }
    }

    private void checkRange(Variable variable, int slots, CodeAttribute code, Declaration method) {
        require(variable.start() < code.length && variable.end() <= code.length
                        && isUnqualified(variable.name()) && variable.slot() + slots <= code.maxLocals,
                "Illegal local variable of ", method);
    }

    private void checkCommonAttributes(Attributes attributes) {
        checkLayout(attributes, "Deprecated", "", JAVA_1);
        checkLayout(attributes, "Synthetic", "", JAVA_1);
        checkLayout(attributes, "Signature", "U", JAVA_5);
        checkRepeats(attributes, JAVA_5, "Signature", "RuntimeVisibleAnnotations",
                "RuntimeInvisibleAnnotations", "RuntimeVisibleTypeAnnotations",
                "RuntimeInvisibleTypeAnnotations");
    }

    private void checkRepeats(Attributes attributes, int since, String... names) {
        if (version < since || attributes.count < 2) {
            return;
        }
        for (String name : names) {
            ByteCursor first = attributes.find(name);
            if (first != null && attributes.find(name, first.position) != null) {
                throw pool.error("Multiple " + name + " attributes");
            }
        }
    }

    /**
     * A letter is an item of two bytes: a Utf8, a Class, a NameAndType, or for a dot any number. Lower case
     * allows zero. A count comes before the items that follow a star.
     */
    private void checkLayout(Attributes attributes, String name, String layout, int since) {
        int first = layout.startsWith("*") ? 1 : 0;
        for (ByteCursor in = version >= since ? attributes.find(name) : null; in != null;
                in = attributes.find(name, in.position)) {
            int count = first == 0 ? 1 : in.remaining() < 2 ? -1 : in.u2();
            boolean isSound = in.remaining() == 2 * (layout.length() - first) * count;
            for (; isSound && count > 0; count--) {
                for (int i = first; i < layout.length(); i++) {
                    char letter = layout.charAt(i);
                    int item = in.u2();
                    int tag = letter == 'U' || letter == 'u' ? UTF8 : letter == 'n' ? NAME_AND_TYPE : CLASS;
                    isSound &= letter == '.' || pool.tag(item) == tag || item == 0 && letter >= 'a';
                }
            }
            if (!isSound) {
                throw pool.error("Malformed " + name + " attribute");
            }
        }
    }
}
