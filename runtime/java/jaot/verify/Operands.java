package jaot.verify;

import static jaot.classfile.Opcodes.*;

import jaot.classfile.ConstantPool;
import jaot.classfile.Descriptors;
import jaot.classfile.ParsedClass;

/** JVMS 4.9.1: what an instruction needs even if it is never reached. */
final class Operands {
    private static final String WRONG_CONSTANT = "Illegal type in constant pool";

    private Operands() {}

    /** Checks the current instruction. */
    static void check(MethodCheck check) {
        int opcode = check.code.opcodes[check.number];
        int index = check.code.operands[check.number];
        if (isBetween(opcode, INVOKEVIRTUAL, INVOKEDYNAMIC)) {
            checkCall(check, opcode, index);
        } else if (opcode == LDC && check.pool.tag(index) == ConstantPool.CLASS) {
            check.require(check.file.version >= ParsedClass.JAVA_5, WRONG_CONSTANT);
        } else if (opcode == NEW) {
            check.require(!check.pool.className(index).startsWith("["), "Illegal new instruction");
        } else if (opcode == ANEWARRAY) {
            check.require(Descriptors.isField("[" + Descriptors.ofClass(check.pool.className(index))),
                    "Array with too many dimensions");
        }
    }

    private static void checkCall(MethodCheck check, int opcode, int index) {
        ConstantPool pool = check.pool;
        boolean constructs = check.callsConstructor();
        check.require(
                constructs || !pool.memberName(index).startsWith("<"), "Illegal call to internal method");
        check.require(opcode == INVOKEINTERFACE || pool.tag(index) != ConstantPool.INTERFACE_METHOD
                              || check.file.version >= ParsedClass.JAVA_8,
                WRONG_CONSTANT);
        check.require(opcode != INVOKESPECIAL || constructs || allowsSpecialCall(check, index),
                "Bad invokespecial instruction");
        int slots = 0;
        if (opcode == INVOKEINTERFACE) {
            String[] signature = Descriptors.typesOf(pool.memberDescriptor(index));
            slots = 1;
            for (int i = 0; i < signature.length - 1; i++) {
                slots += Types.isWide(Types.ofPrimitive(signature[i].charAt(0))) ? 2 : 1;
            }
        }
        check.require(check.code.extras[check.number] == slots << 8, "Inconsistent operand bytes of a call");
    }

    private static boolean allowsSpecialCall(MethodCheck check, int index) {
        String owner = check.pool.ownerName(index);
        if (owner.equals(check.file.name) || check.superclassNamed(owner) != null) {
            return true;
        }
        if (check.types.infers) {
            return false;
        }
        for (String name : check.file.interfaceNames) {
            if (name.equals(owner)) {
                return true;
            }
        }
        return check.types.isAssignable(check.ownType, check.types.named(owner))
                && check.pool.tag(index) == ConstantPool.METHOD;
    }
}
