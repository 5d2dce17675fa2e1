package jaot.verify;

import static jaot.classfile.Opcodes.*;
import static jaot.verify.Types.*;

import jaot.classfile.CodeAttribute.Handler;
import jaot.classfile.ConstantPool;
import jaot.classfile.Descriptors;
import jaot.classfile.Instructions;
import jaot.classfile.ParsedClass;
import jaot.link.LinkedClass;
import jaot.link.LinkedMember;
import jaot.link.LinkedMethod;
import jaot.link.Lookups;
import java.lang.reflect.Modifier;

/**
 * The type rules of single instructions (JVMS 4.10.1.9). StackMaps or Inference leads it through a method.
 */
final class MethodCheck {
    /** Far above what the output of compilers needs. Inference could run for hours on crafted code. */
    private static final long MAX_SLOTS_SPENT = 100_000_000;
    private static final String BAD_OPERAND = "Bad type on operand stack";
    static final String FALLS_OFF_END = "Control flow falls through code end";
    private static final String THROWABLE = "java/lang/Throwable";

    final Types types;
    final Instructions code;
    final ConstantPool pool;
    final ParsedClass file;
    final int ownType;
    private final LinkedMethod method;

    Frame frame;
    /** Of the current instruction. */
    int number;
    private long spent;

    MethodCheck(Types types, LinkedMethod method, Instructions code) {
        this.types = types;
        this.method = method;
        this.code = code;
        file = method.owner.file;
        pool = file.pool;
        ownType = types.named(file.name);
    }

    static String placeOf(LinkedMethod method) {
        return " in " + method.owner.name + "." + method.name + method.descriptor;
    }

    void require(boolean condition, String problem) {
        if (!condition) {
            throw new VerifyError(problem + " at offset " + code.indices[number] + placeOf(method));
        }
    }

    /** For an offset in a table. Where stack maps are optional, a bad one leads to inference. */
    void requireOffset(boolean condition, String problem) {
        if (file.version == ParsedClass.JAVA_6) {
            require(condition, problem);
        }
        requireFormat(condition, problem);
    }

    void requireFormat(boolean condition, String problem) {
        if (!condition) {
            throw new ClassFormatError(problem + placeOf(method));
        }
    }

    void spend(long slots) {
        spent += slots;
        require(spent <= MAX_SLOTS_SPENT, "Too many steps to verify");
    }

    Frame firstFrame() {
        Frame first = new Frame();
        first.awaitsSuperConstructor = method.isConstructor() && file.superName != null;
        if (!method.isStatic()) {
            first.addLocal(first.awaitsSuperConstructor ? UNINITIALIZED_THIS : ownType);
        }
        String[] signature = Descriptors.typesOf(method.descriptor);
        for (int i = 0; i < signature.length - 1; i++) {
            first.addLocal(types.ofDescriptor(signature[i]));
        }
        return first;
    }

    private int caughtBy(Handler handler) {
        return types.named(handler.catchType() == 0 ? THROWABLE : pool.className(handler.catchType()));
    }

    boolean isCoveredBy(Handler handler) {
        return number >= handler.start() && number < handler.end();
    }

    Frame frameOf(Handler handler) {
        require(code.code.maxStack > 0, "Operand stack overflow");
        Frame caught = new Frame(frame);
        caught.depth = 0;
        caught.push(caughtBy(handler));
        return caught;
    }

    void checkCatchTypes() {
        for (Handler handler : code.handlers) {
            require(types.isAssignable(caughtBy(handler), types.named(THROWABLE)),
                    "Catch type is not a subclass of Throwable");
        }
    }

    /** Null if the method's class has no superclass of this name. */
    LinkedClass superclassNamed(String name) {
        LinkedClass named = method.owner.superclass();
        while (named != null && !named.name.equals(name)) {
            named = named.superclass();
        }
        return named;
    }

    boolean callsConstructor() {
        return code.opcodes[number] == INVOKESPECIAL
                && pool.memberName(code.operands[number]).equals("<init>");
    }

    /** Applies the current instruction to the frame. */
    void execute() {
        int opcode = code.opcodes[number];
        int operand = code.operands[number];
        if (opcode <= LDC) {
            loadConstant(opcode, operand);
        } else if (isBetween(opcode, ILOAD, ALOAD)) {
            loadLocal(KINDS.charAt(opcode - ILOAD), operand);
        } else if (isBetween(opcode, IALOAD, SALOAD)) {
            accessElement(KINDS.charAt(opcode - IALOAD), false);
        } else if (isBetween(opcode, ISTORE, ASTORE)) {
            storeLocal(KINDS.charAt(opcode - ISTORE), operand);
        } else if (isBetween(opcode, IASTORE, SASTORE)) {
            accessElement(KINDS.charAt(opcode - IASTORE), true);
        } else if (isBetween(opcode, POP, SWAP)) {
            shuffle(opcode);
        } else if (opcode == IINC) {
            require(frame.local(operand) == INT, "Bad local variable type");
        } else if (isBetween(opcode, IADD, IF_ICMPLE)) {
            apply(effectOf(opcode));
        } else if (isBetween(opcode, IRETURN, RETURN)) {
            giveResult(opcode);
        } else if (isBetween(opcode, GETSTATIC, PUTFIELD)) {
            accessField(opcode, operand);
        } else if (isBetween(opcode, INVOKEVIRTUAL, INVOKEDYNAMIC)) {
            invoke(opcode, operand);
        } else {
            useObject(opcode, operand);
        }
    }

    private void push(int type) {
        frame.push(type);
        require(frame.depth <= code.code.maxStack, "Operand stack overflow");
    }

    private int popSlot() {
        require(frame.depth > 0, "Operand stack underflow");
        return frame.stack[--frame.depth];
    }

    private int pop(int expected) {
        require(!isWide(expected) || popSlot() == secondSlotOf(expected), BAD_OPERAND);
        int actual = popSlot();
        require(types.isAssignable(actual, expected), BAD_OPERAND);
        return actual;
    }

    private void popReference() {
        require(isReference(popSlot()), BAD_OPERAND);
    }

    /** Before stack maps, an object had to be constructed for this. */
    private void popForIdentity() {
        if (file.version < ParsedClass.JAVA_6) {
            pop(types.named("java/lang/Object"));
        } else {
            popReference();
        }
    }

    /** Returns the descriptor of the element, or null if the array is. */
    private String popArray(String elementLetters) {
        int array = popSlot();
        if (array == NULL) {
            return null;
        }
        require(types.isArray(array) && elementLetters.indexOf(types.nameOf(array).charAt(1)) >= 0,
                BAD_OPERAND);
        return types.nameOf(array).substring(1);
    }

    private void apply(String effect) {
        int colon = effect.indexOf(':');
        for (int i = colon - 1; i >= 0; i--) {
            pop(ofPrimitive(effect.charAt(i)));
        }
        if (colon + 1 < effect.length()) {
            push(ofPrimitive(effect.charAt(colon + 1)));
        }
    }

    private void loadLocal(char kind, int slot) {
        int type = frame.local(slot);
        require(kind == 'L' ? isReference(type)
                            : type == ofPrimitive(kind)
                                      && (!isWide(type) || frame.local(slot + 1) == secondSlotOf(type)),
                "Bad local variable type");
        push(type);
    }

    private void storeLocal(char kind, int slot) {
        int type = kind == 'L' ? popSlot() : pop(ofPrimitive(kind));
        require(kind != 'L' || isReference(type) || sortOf(type) == RETURN_ADDRESS, BAD_OPERAND);
        // The first slot of a long that this splits may stay, since a load checks both.
        frame.setLocal(slot, type);
        if (isWide(type)) {
            frame.setLocal(slot + 1, secondSlotOf(type));
        }
    }

    private void replace(int from, int to) {
        spend(frame.size());
        frame.replace(from, to);
    }

    private void loadConstant(int opcode, int index) {
        if (opcode == NOP) {
            return;
        }
        if (opcode != LDC) {
            push(opcode == ACONST_NULL   ? NULL
                    : opcode <= LCONST_1 ? LONG
                    : opcode <= FCONST_2 ? FLOAT
                    : opcode <= DCONST_1 ? DOUBLE
                                         : INT);
            return;
        }
        int type = switch (pool.tag(index)) {
            case ConstantPool.INTEGER -> INT;
            case ConstantPool.FLOAT -> FLOAT;
            case ConstantPool.LONG -> LONG;
            case ConstantPool.DOUBLE -> DOUBLE;
            case ConstantPool.STRING -> types.named("java/lang/String");
            case ConstantPool.CLASS -> types.named("java/lang/Class");
            case ConstantPool.METHOD_TYPE -> types.named("java/lang/invoke/MethodType");
            case ConstantPool.METHOD_HANDLE -> types.named("java/lang/invoke/MethodHandle");
            default -> types.ofDescriptor(pool.memberDescriptor(index));
        };
        require(isWide(type) == (code.code.byteAt(code.indices[number]) == LDC2_W), "Invalid ldc bytecode");
        push(type);
    }

    private void accessElement(char kind, boolean isStore) {
        if (isStore) {
            pop(kind == 'L' ? types.named(OBJECT_NAME) : ofPrimitive(kind));
        }
        pop(INT);
        String element = popArray(kind == 'L' ? "L[" : kind == 'B' ? "BZ" : String.valueOf(kind));
        if (!isStore) {
            push(kind != 'L' ? ofPrimitive(kind) : element == null ? NULL : types.ofDescriptor(element));
        }
    }

    private void shuffle(int opcode) {
        boolean isPop = opcode <= POP2;
        int count = opcode == SWAP ? 1 : 1 + (isPop ? opcode - POP : (opcode - DUP) / 3);
        int under = isPop ? 0 : opcode == SWAP ? 1 : (opcode - DUP) % 3;
        require(frame.depth >= count + under, "Operand stack underflow");
        int moved = frame.depth - count;
        int passed = moved - under;
        require(sortOf(frame.stack[moved]) != HIGH && sortOf(frame.stack[passed]) != HIGH, BAD_OPERAND);
        for (int i = passed; i < frame.depth; i++) {
            require(frame.stack[i] != TOP, BAD_OPERAND);
        }
        if (isPop) {
            frame.depth = moved;
            return;
        }
        for (int i = 0; i < count; i++) {
            frame.pushSlot(frame.stack[moved + i]);
        }
        System.arraycopy(frame.stack, passed, frame.stack, passed + count, under);
        System.arraycopy(frame.stack, frame.depth - count, frame.stack, passed, count);
        frame.depth -= opcode == SWAP ? 1 : 0;
        require(frame.depth <= code.code.maxStack, "Operand stack overflow");
    }

    private void giveResult(int opcode) {
        String[] signature = Descriptors.typesOf(method.descriptor);
        String result = signature[signature.length - 1];
        char kind = Descriptors.kindOf(result);
        char widened = "ZBCS".indexOf(kind) >= 0 ? 'I' : kind;
        require(widened == (opcode == RETURN ? 'V' : KINDS.charAt(opcode - IRETURN)),
                "Wrong return type in function");
        if (opcode == RETURN) {
            require(!frame.awaitsSuperConstructor, "Constructor must call super() or this() before return");
        } else {
            pop(types.ofDescriptor(result));
        }
    }

    /** A constructor may assign its own class's fields before it calls that of the superclass. */
    private boolean isEarlyThis(int opcode, String owner) {
        return opcode == PUTFIELD && frame.depth > 0 && frame.stack[frame.depth - 1] == UNINITIALIZED_THIS
                && owner.equals(file.name);
    }

    private void accessField(int opcode, int index) {
        String owner = pool.ownerName(index);
        require(!owner.startsWith("["), "Expecting reference to class");
        int value = types.ofDescriptor(pool.memberDescriptor(index));
        // Under inference, the JVM also takes the unfinished object as the value.
        boolean mayInfer = file.version <= ParsedClass.JAVA_6;
        if (mayInfer && isEarlyThis(opcode, owner)) {
            frame.stack[frame.depth - 1] = ownType;
        }
        if (opcode == PUTSTATIC || opcode == PUTFIELD) {
            pop(value);
        }
        if (isEarlyThis(opcode, owner)
                && (mayInfer
                        || method.owner.findField(pool.memberName(index), pool.memberDescriptor(index))
                                   != null)) {
            popSlot();
        } else if (opcode >= GETFIELD) {
            checkProtected(index, pop(types.named(owner)));
        }
        if (opcode == GETSTATIC || opcode == GETFIELD) {
            push(value);
        }
    }

    /** JVMS 4.10.1.8: a protected member from another package is only for objects of this class. */
    private void checkProtected(int index, int receiver) {
        if (receiver == ownType) {
            return;
        }
        LinkedClass named = superclassNamed(pool.ownerName(index));
        String name = pool.memberName(index);
        if (named == null || types.isArray(receiver) && name.equals("clone")) {
            return;
        }
        String descriptor = pool.memberDescriptor(index);
        LinkedMember found = descriptor.startsWith("(") ? Lookups.findMethod(named, name, descriptor)
                                                        : Lookups.findField(named, name, descriptor);
        if (found != null && found.is(Modifier.PROTECTED)
                && !found.owner.sharesPackageWith(method.owner.type)) {
            require(receiver != types.named(OBJECT_NAME) && types.isAssignable(receiver, ownType),
                    "Bad access to protected data");
        }
    }

    private void invoke(int opcode, int index) {
        String[] signature = Descriptors.typesOf(pool.memberDescriptor(index));
        for (int i = signature.length - 2; i >= 0; i--) {
            pop(types.ofDescriptor(signature[i]));
        }
        if (callsConstructor()) {
            construct(index);
        } else if (opcode == INVOKESPECIAL) {
            pop(ownType);
        } else if (opcode == INVOKEVIRTUAL) {
            checkProtected(index, pop(types.named(pool.ownerName(index))));
        } else if (opcode == INVOKEINTERFACE) {
            pop(types.named(pool.ownerName(index)));
        }
        String result = signature[signature.length - 1];
        if (!result.equals("V")) {
            push(types.ofDescriptor(result));
        }
    }

    private void construct(int index) {
        String owner = pool.ownerName(index);
        int fresh = popSlot();
        if (fresh == UNINITIALIZED_THIS) {
            require(owner.equals(file.name) || owner.equals(file.superName), "Call to wrong <init> method");
            replace(fresh, ownType);
            frame.awaitsSuperConstructor = false;
            return;
        }
        require(sortOf(fresh) == UNINITIALIZED, "Bad operand type when invoking <init>");
        require(pool.className(code.operands[detailOf(fresh)]).equals(owner), "Call to wrong <init> method");
        checkProtected(index, types.named(owner));
        replace(fresh, types.named(owner));
    }

    private void useObject(int opcode, int operand) {
        switch (opcode) {
        case IF_ACMPEQ, IF_ACMPNE -> {
            popForIdentity();
            popForIdentity();
        }
        case MONITORENTER, MONITOREXIT -> popForIdentity();
        case IFNULL, IFNONNULL -> popReference();
        case JSR -> push(of(RETURN_ADDRESS, operand));
        case LOOKUPSWITCH -> pop(INT);
        case NEW -> {
            // An object from an earlier round of a loop must not be initialised along with this one.
            replace(of(UNINITIALIZED, number), TOP);
            push(of(UNINITIALIZED, number));
        }
        case NEWARRAY -> makeArray("[" + (char)operand, 1);
        case ANEWARRAY -> makeArray("[" + Descriptors.ofClass(pool.className(operand)), 1);
        case MULTIANEWARRAY -> makeArray(pool.className(operand), code.extras[number]);
        case ARRAYLENGTH -> {
            popArray("ZBCSIJFDL[");
            push(INT);
        }
        case ATHROW -> pop(types.named(THROWABLE));
        case CHECKCAST, INSTANCEOF -> {
            pop(types.named(OBJECT_NAME));
            push(opcode == CHECKCAST ? types.named(pool.className(operand)) : INT);
        }
        default -> {
        }
        }
    }

    private void makeArray(String descriptor, int dimensions) {
        for (int i = 0; i < dimensions; i++) {
            pop(INT);
        }
        push(types.named(descriptor));
    }
}
