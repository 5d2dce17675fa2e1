package jaot.interpreter;

import static jaot.classfile.Opcodes.*;

import jaot.classfile.CodeAttribute;
import jaot.classfile.ConstantPool;
import jaot.classfile.Descriptors;
import jaot.classfile.Instructions;
import jaot.link.LinkedMethod;
import java.util.Arrays;

/** The message of a NullPointerException in an open build, as compiler/model/NullMessages.cpp words it. */
public final class NullMessages {
    /** How many fields and elements deep an expression is spelled out. */
    private static final int MAX_DETAIL = 5;
    /** HotSpot's messages track stores to this many locals, and ours must read the same. */
    private static final int TRACKED_LOCALS = Long.SIZE;
    private static final int UNKNOWN = -1;
    private static final String[] ELEMENTS = {
            "int", "long", "float", "double", "object", "byte/boolean", "char", "short"};

    private final LinkedMethod method;
    private final Instructions code;
    private final ConstantPool pool;
    /**
     * Before each instruction: the instruction that pushed each slot of the stack. Null if it is not
     * reached.
     */
    private final int[][] sources;
    /** Likewise: a bit for each local that may have been assigned. */
    private final long[] written;

    /** Like HotSpot, this sweeps the code in order, and a jump backwards changes nothing that is known. */
    public NullMessages(LinkedMethod method, CodeAttribute bytecode) {
        this.method = method;
        code = new Instructions(bytecode);
        pool = bytecode.pool;
        sources = new int[code.count][];
        written = new long[code.count];
        sources[0] = new int[0];
        for (CodeAttribute.Handler handler : code.handlers) {
            sources[handler.target()] = new int[] {UNKNOWN};
        }
        boolean[] isDone = new boolean[code.count];
        for (boolean isBusy = true; isBusy;) {
            isBusy = false;
            for (int number = 0; number < code.count; number++) {
                if (sources[number] != null && !isDone[number]) {
                    isDone[number] = isBusy = true;
                    flowFrom(number);
                }
            }
        }
    }

    private void flowFrom(int number) {
        int opcode = code.opcodes[number];
        int[] after = execute(number);
        long assigned = written[number];
        if (isBetween(opcode, ISTORE, ASTORE) && code.operands[number] < TRACKED_LOCALS) {
            assigned |= (slotsPopped(number) == 2 ? 3L : 1L) << code.operands[number];
        }
        if (code.isJump(number)) {
            flowTo(number, code.operands[number], after, assigned);
        }
        int[] cases = code.cases(number);
        for (int i = 1; i < cases.length; i += 2) {
            flowTo(number, cases[i], after, assigned);
        }
        if (code.fallsThrough(number) || opcode == JSR && number + 1 < code.count) {
            flowTo(number, number + 1, opcode == JSR ? sources[number] : after, assigned);
        }
    }

    private void flowTo(int from, int target, int[] stack, long assigned) {
        int[] known = sources[target];
        if (known == null) {
            sources[target] = stack.clone();
            written[target] = assigned;
        } else if (target > from) {
            written[target] |= assigned;
            for (int i = 0; i < known.length && i < stack.length; i++) {
                known[i] = known[i] == stack[i] ? known[i] : UNKNOWN;
            }
        }
    }

    private int[] execute(int number) {
        int opcode = code.opcodes[number];
        int[] before = sources[number];
        int popped = slotsPopped(number);
        // Code that was never reached has not been verified.
        if (opcode == CHECKCAST || before.length < popped) {
            return before;
        }
        int kept = before.length - popped;
        if (isBetween(opcode, DUP, SWAP)) {
            int copied = opcode == SWAP ? 1 : 1 + (opcode - DUP) / 3;
            int[] after = Arrays.copyOf(before, before.length + copied);
            System.arraycopy(before, before.length - copied, after, kept, copied);
            System.arraycopy(before, kept, after, kept + copied, popped);
            return opcode == SWAP ? Arrays.copyOf(after, before.length) : after;
        }
        int[] after = Arrays.copyOf(before, kept + slotsPushed(number));
        Arrays.fill(after, kept, after.length, number);
        return after;
    }

    private static int slotsOf(String kinds, int start, int end) {
        int slots = 0;
        for (int i = start; i < end; i++) {
            slots += Descriptors.slotsOf(kinds.charAt(i));
        }
        return slots;
    }

    private static int slotsOfFamily(int position) {
        return Descriptors.slotsOf(KINDS.charAt(position));
    }

    private int slotsOfField(int number) {
        return Descriptors.slotsOf(pool.memberDescriptor(code.operands[number]).charAt(0));
    }

    private int slotsPopped(int number) {
        int opcode = code.opcodes[number];
        if (opcode <= ALOAD || isBetween(opcode, GOTO, RET) || opcode == NEW
                || isBetween(opcode, IRETURN, GETSTATIC)) {
            return 0;
        } else if (isBetween(opcode, IALOAD, SALOAD) || isBetween(opcode, IF_ACMPEQ, IF_ACMPNE)
                   || opcode == POP2 || opcode == SWAP) {
            return 2;
        } else if (isBetween(opcode, ISTORE, ASTORE)) {
            return slotsOfFamily(opcode - ISTORE);
        } else if (isBetween(opcode, IASTORE, SASTORE)) {
            return 2 + slotsOfFamily(opcode - IASTORE);
        } else if (isBetween(opcode, DUP, DUP2_X2)) {
            return 1 + (opcode - DUP) / 3 + (opcode - DUP) % 3;
        } else if (isBetween(opcode, IADD, IF_ICMPLE)) {
            return slotsOf(effectOf(opcode), 0, effectOf(opcode).indexOf(':'));
        } else if (opcode == PUTSTATIC || opcode == PUTFIELD) {
            return (opcode == PUTFIELD ? 1 : 0) + slotsOfField(number);
        } else if (isBetween(opcode, INVOKEVIRTUAL, INVOKEDYNAMIC)) {
            String kinds = Descriptors.kindsOf(pool.memberDescriptor(code.operands[number]));
            return (opcode == INVOKESTATIC || opcode == INVOKEDYNAMIC ? 0 : 1)
                    + slotsOf(kinds, 0, kinds.length() - 1);
        }
        return opcode == MULTIANEWARRAY ? code.extras[number] : 1;
    }

    private int slotsPushed(int number) {
        int opcode = code.opcodes[number];
        if (isBetween(opcode, ACONST_NULL, LDC)) {
            boolean isWide = isBetween(opcode, LCONST_0, LCONST_1) || isBetween(opcode, DCONST_0, DCONST_1);
            return isWide || code.code.byteAt(code.indices[number]) == LDC2_W ? 2 : 1;
        } else if (isBetween(opcode, ILOAD, SALOAD)) {
            return slotsOfFamily(opcode - (opcode >= IALOAD ? IALOAD : ILOAD));
        } else if (isBetween(opcode, IADD, IF_ICMPLE)) {
            return slotsOf(effectOf(opcode), effectOf(opcode).indexOf(':') + 1, effectOf(opcode).length());
        } else if (opcode == GETSTATIC || opcode == GETFIELD) {
            return slotsOfField(number);
        } else if (isBetween(opcode, INVOKEVIRTUAL, INVOKEDYNAMIC)) {
            String kinds = Descriptors.kindsOf(pool.memberDescriptor(code.operands[number]));
            return slotsOf(kinds, kinds.length() - 1, kinds.length());
        }
        return isBetween(opcode, NEW, ARRAYLENGTH) || opcode == JSR || opcode == INSTANCEOF
                        || opcode == MULTIANEWARRAY
                ? 1
                : 0;
    }

    private int sourceOf(int user, int depth) {
        int[] stack = sources[user];
        return stack != null && depth < stack.length ? stack[stack.length - 1 - depth] : UNKNOWN;
    }

    private String shortOwner(int index) {
        String name = pool.ownerName(index).replace('/', '.');
        return name.equals("java.lang.Object") || name.equals("java.lang.String")
                ? name.substring("java.lang.".length())
                : name;
    }

    private String describeMethod(int index) {
        StringBuilder text =
                new StringBuilder(shortOwner(index)).append('.').append(pool.memberName(index)).append('(');
        String[] types = Descriptors.typesOf(pool.memberDescriptor(index));
        for (int i = 0; i < types.length - 1; i++) {
            // For parameters HotSpot looks only at the prefix, so it shortens StringBuilder too.
            String name = Descriptors.sourceName(types[i]);
            boolean isShortened = name.startsWith("java.lang.Object") || name.startsWith("java.lang.String");
            text.append(i == 0 ? "" : ", ")
                    .append(isShortened ? name.substring("java.lang.".length()) : name);
        }
        return text.append(')').toString();
    }

    private String describeLocal(int number) {
        int local = code.operands[number];
        for (CodeAttribute.Variable variable : code.code.variables("LocalVariableTable")) {
            if (variable.slot() == local && code.indices[number] >= variable.start()
                    && code.indices[number] <= variable.end()) {
                return variable.name();
            }
        }
        String kinds = method.kinds();
        boolean isUnchanged = local < TRACKED_LOCALS && (written[number] >> local & 1) == 0;
        for (int position = 0; isUnchanged && position < kinds.length() - 1; position++) {
            if (slotsOf(kinds, 0, position) == local) {
                int ordinal = method.isStatic() ? position + 1 : position;
                return ordinal == 0 ? "this" : "<parameter" + ordinal + ">";
            }
        }
        return "<local" + local + ">";
    }

    /** Describes the slot at `depth` on the stack of `user`, or gives `otherwise`. */
    private String describeValue(int user, int depth, int detail, String otherwise) {
        int source = sourceOf(user, depth);
        if (detail == 0 || source == UNKNOWN) {
            return otherwise;
        }
        int operand = code.operands[source];
        return switch (code.opcodes[source]) {
            case ILOAD, ALOAD -> describeLocal(source);
            case ACONST_NULL -> "null";
            case SIPUSH -> Integer.toString(operand);
            case IALOAD, AALOAD ->
                describeValue(source, 1, detail - 1, "<array>") + "["
                        + describeValue(source, 0, detail, "...") + "]";
            case GETSTATIC -> shortOwner(operand) + "." + pool.memberName(operand);
            case GETFIELD -> {
                String object = describeValue(source, 0, detail - 1, null);
                yield object == null ? pool.memberName(operand) : object + "." + pool.memberName(operand);
            }
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE -> describeMethod(operand);
            default -> otherwise;
        };
    }

    private String describeAction(int opcode, int operand) {
        if (isBetween(opcode, IALOAD, SALOAD)) {
            return "load from " + ELEMENTS[opcode - IALOAD] + " array";
        }
        if (isBetween(opcode, IASTORE, SASTORE)) {
            return "store to " + ELEMENTS[opcode - IASTORE] + " array";
        }
        return switch (opcode) {
            case ARRAYLENGTH -> "read the array length";
            case ATHROW -> "throw exception";
            case MONITORENTER -> "enter synchronized block";
            case MONITOREXIT -> "exit synchronized block";
            case GETFIELD -> "read field \"" + pool.memberName(operand) + '"';
            case PUTFIELD -> "assign field \"" + pool.memberName(operand) + '"';
            default -> "invoke \"" + describeMethod(operand) + '"';
        };
    }

    public String at(int bytecodeIndex) {
        int number = code.numberAt(bytecodeIndex);
        String action = "Cannot " + describeAction(code.opcodes[number], code.operands[number]);
        // What is dereferenced is always the deepest operand.
        int depth = slotsPopped(number) - 1;
        String cause = describeValue(number, depth, MAX_DETAIL, null);
        if (cause == null) {
            return action;
        }
        boolean isResult = isBetween(code.opcodes[sourceOf(number, depth)], INVOKEVIRTUAL, INVOKEINTERFACE);
        return action + (isResult ? " because the return value of \"" : " because \"") + cause + "\" is null";
    }
}
