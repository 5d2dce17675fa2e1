import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.classfile.*;
import java.lang.classfile.instruction.DiscontinuedInstruction.*;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

public class WriteSubroutines extends OldClassWriter {
    static final ClassDesc CASE = ClassDesc.of("Subroutines");

    /** Appends a decimal digit to local 1. */
    static CodeBuilder digit(CodeBuilder code, int digit) {
        return code.iload(1).bipush(10).imul().bipush(digit).iadd().istore(1);
    }

    void addMethods() {
        // Local 4 has another type at each call of the outer one.
        method("nested", code -> {
            Label outer = code.newLabel(), inner = code.newLabel();
            code.iconst_0().istore(1).iconst_5().istore(4).with(JsrInstruction.of(outer));
            code.iload(4).iload(1).iadd().istore(1).ldc("four").astore(4);
            code.with(JsrInstruction.of(Opcode.JSR_W, outer));
            code.aload(4).invokevirtual(CD_String, "length", MethodTypeDesc.of(CD_int)).iload(1).iadd().ireturn();
            digit(code.labelBinding(outer).astore(2), 1).with(JsrInstruction.of(inner)).with(RetInstruction.of(2));
            digit(code.labelBinding(inner).astore(300), 2).with(RetInstruction.of(300));
        });
        // The inner one returns for both.
        method("skipping", code -> {
            Label outer = code.newLabel(), inner = code.newLabel();
            code.iconst_0().istore(1).with(JsrInstruction.of(outer)).iload(1).ireturn();
            digit(code.labelBinding(outer).astore(2), 1).with(JsrInstruction.of(inner));
            digit(code, 9).with(RetInstruction.of(2));
            digit(code.labelBinding(inner).astore(3), 2).with(RetInstruction.of(2));
        });
        // try { return 100 / n; } finally { Subroutines.cleanups++; }
        method("cleanup", code -> {
            Label start = code.newBoundLabel(), end = code.newLabel(), failed = code.newLabel();
            Label cleanup = code.newLabel();
            code.bipush(100).iload(0).idiv().istore(1).labelBinding(end);
            code.with(JsrInstruction.of(cleanup)).iload(1).ireturn();
            code.labelBinding(failed).astore(3).with(JsrInstruction.of(cleanup)).aload(3).athrow();
            code.labelBinding(cleanup).astore(2).getstatic(CASE, "cleanups", CD_int).iconst_1().iadd();
            code.putstatic(CASE, "cleanups", CD_int).with(RetInstruction.of(2));
            code.exceptionCatchAll(start, end, failed);
        });
        // It leaves by a jump, as a continue in a finally block does, and is then called again.
        method("looping", code -> {
            Label again = code.newLabel(), body = code.newLabel();
            code.iconst_0().istore(1).labelBinding(again).with(JsrInstruction.of(body)).iload(1).ireturn();
            digit(code.labelBinding(body).astore(2), 7).iinc(0, -1).iload(0).ifgt(again);
            code.with(RetInstruction.of(2));
        });
    }

    public static void main(String[] args) throws IOException {
        new WriteSubroutines().write(args[0], "SubroutineCode");
    }
}
