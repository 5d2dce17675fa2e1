import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.classfile.*;
import java.lang.classfile.instruction.StackInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

public class WriteStackShuffles extends OldClassWriter {
    static final ClassDesc CASE = ClassDesc.of("StackShuffles");

    /** Pushes 1, 2, ... with the given types, and prints the stack that the instruction leaves. */
    static void shuffle(CodeBuilder code, Opcode opcode, String before, String after) {
        for (int i = 0; i < before.length(); i++) {
            code.loadConstant(i + 1).conversion(TypeKind.INT, TypeKind.LONG);
            if (before.charAt(i) != 'J') {
                code.conversion(TypeKind.LONG, TypeKind.fromDescriptor(before.substring(i, i + 1)));
            }
        }
        code.with(StackInstruction.of(opcode));
        for (int i = after.length() - 1; i >= 0; i--) {
            code.invokestatic(CASE, "popped", MethodTypeDesc.ofDescriptor("(" + after.charAt(i) + ")V"));
        }
        code.ldc(opcode + " " + before).invokestatic(CASE, "printStack", MethodTypeDesc.of(CD_void, CD_String));
    }

    static void shuffles(CodeBuilder code) {
        shuffle(code, Opcode.POP2, "IIF", "I");
        shuffle(code, Opcode.POP2, "ID", "I");
        shuffle(code, Opcode.SWAP, "IF", "FI");
        shuffle(code, Opcode.DUP, "F", "FF");
        shuffle(code, Opcode.DUP_X1, "IF", "FIF");
        shuffle(code, Opcode.DUP_X2, "IIF", "FIIF");
        shuffle(code, Opcode.DUP_X2, "JF", "FJF");
        shuffle(code, Opcode.DUP2, "IF", "IFIF");
        shuffle(code, Opcode.DUP2, "D", "DD");
        shuffle(code, Opcode.DUP2_X1, "IIF", "IFIIF");
        shuffle(code, Opcode.DUP2_X1, "IJ", "JIJ");
        shuffle(code, Opcode.DUP2_X2, "IFFI", "FIIFFI");
        shuffle(code, Opcode.DUP2_X2, "IFJ", "JIFJ");
        shuffle(code, Opcode.DUP2_X2, "DIF", "IFDIF");
        shuffle(code, Opcode.DUP2_X2, "DJ", "JDJ");
        code.iconst_0().ireturn();
    }

    void addMethods() { method("shuffles", WriteStackShuffles::shuffles); }

    public static void main(String[] args) throws IOException {
        new WriteStackShuffles().write(args[0], "ShuffleCode");
    }
}
