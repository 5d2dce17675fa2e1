import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.constant.MethodTypeDesc;

public class WriteWideForms extends OldClassWriter {
    void addMethods() {
        method("wide", code -> {
            Label far = code.newLabel();
            code.iload(0).istore(256).iinc(256, -30000).iload(256).i2l().lstore(257);
            code.lload(257).l2f().fstore(259).fload(259).f2d().dstore(260).ldc("abc").astore(1000);
            code.branch(Opcode.GOTO_W, far).labelBinding(far).nop();
            code.dload(260).d2i().aload(1000).invokevirtual(CD_String, "length", MethodTypeDesc.of(CD_int));
            code.iadd().ireturn();
        });
    }

    public static void main(String[] args) throws IOException {
        new WriteWideForms().write(args[0], "WideCode");
    }
}
