import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.constant.*;
import java.nio.file.Path;

public class WriteLinkedSites {
    public static void main(String[] args) throws IOException {
        ClassDesc main = ClassDesc.of("CustomCallSites");
        MethodTypeDesc binary = MethodTypeDesc.of(CD_int, CD_int, CD_int);
        DirectMethodHandleDesc link = ofCallsiteBootstrap(main, "link", CD_CallSite, CD_MethodHandle);
        MethodHandleDesc subtract =
                MethodHandleDesc.ofMethod(DirectMethodHandleDesc.Kind.STATIC, ClassDesc.of("CustomCallSites"), "subtract", binary);
        DynamicCallSiteDesc good = DynamicCallSiteDesc.of(link, "minus", binary, subtract);
        DynamicCallSiteDesc bad = DynamicCallSiteDesc.of(link, "bad", MethodTypeDesc.of(CD_int), subtract);
        ClassFile.of().buildTo(Path.of(args[0], "LinkedSites.class"), ClassDesc.of("LinkedSites"), sites -> sites
                .withMethodBody("twice", binary, ClassFile.ACC_STATIC, code -> code
                        .iload(0).iload(1).invokedynamic(good).iload(1).invokedynamic(good).ireturn())
                .withMethodBody("wrongType", MethodTypeDesc.of(CD_int), ClassFile.ACC_STATIC,
                        code -> code.invokedynamic(bad).ireturn())
                .withMethodBody("constant", MethodTypeDesc.of(CD_MethodHandle), ClassFile.ACC_STATIC,
                        code -> code.loadConstant(subtract).areturn()));
    }
}
