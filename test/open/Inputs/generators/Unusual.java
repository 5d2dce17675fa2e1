import static java.lang.classfile.ClassFile.*;
import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.classfile.*;
import java.lang.constant.*;
import java.nio.file.*;
import java.util.function.Consumer;

// Writes unusual/NAME.bin: a class NAME whose static method run() does what javac would not compile.
public class Unusual {
    static Path folder;

    static void write(String name, int version, Consumer<CodeBuilder> body) throws IOException {
        Files.write(folder.resolve(name + ".bin"), ClassFile.of(StackMapsOption.DROP_STACK_MAPS, DeadCodeOption.KEEP_DEAD_CODE)
            .build(ClassDesc.of(name), type -> type.withVersion(version, 0).withFlags(ACC_PUBLIC)
                .withMethodBody("run", MethodTypeDesc.of(CD_Object), ACC_PUBLIC | ACC_STATIC, body)));
    }

    public static void main(String[] arguments) throws IOException {
        folder = Files.createDirectories(Path.of(arguments[0], "unusual"));
        for (int version : new int[] {JAVA_5_VERSION, JAVA_25_VERSION}) {
            write("IntAsObject" + version, version, code -> code.iconst_1().areturn());
            write("ForgedPointer" + version, version, code -> code.ldc(4096).istore(0).aload(0).areturn());
            write("HalfOfLong" + version, version, code -> code.lconst_1().pop().pop().aconst_null().areturn());
            write("Unconstructed" + version, version, code -> code.new_(CD_Object).areturn());
            write("WrongReceiver" + version, version, code -> code.ldc("text")
                .invokevirtual(CD_Integer, "toString", MethodTypeDesc.of(CD_String)).areturn());
            write("WrongArray" + version, version, code -> code.iconst_1().newarray(TypeKind.LONG).iconst_0().aaload().areturn());
            write("FallsOffEnd" + version, version, code -> code.aconst_null());
        }
        write("Subroutine", JAVA_1_VERSION + 1, code -> {
            Label routine = code.newLabel();
            code.ldc("a").astore(0);
            for (int i = 0; i < 2; i++)
                code.with(java.lang.classfile.instruction.DiscontinuedInstruction.JsrInstruction.of(routine));
            code.aload(0).areturn().labelBinding(routine).astore(1).aload(0).ldc("b")
                .invokevirtual(CD_String, "concat", MethodTypeDesc.of(CD_String, CD_String)).astore(0)
                .with(java.lang.classfile.instruction.DiscontinuedInstruction.RetInstruction.of(1));
        });

        write("DeadEnd", JAVA_5_VERSION, code -> code.ldc("reached").areturn().nop());
        write("ComparesUnconstructed", JAVA_5_VERSION, code -> {
            Label next = code.newLabel();
            code.new_(CD_Object).aconst_null().if_acmpeq(next).labelBinding(next).ldc("ran").areturn();
        });

        write("VariableTwice", JAVA_25_VERSION, code -> code.aconst_null().astore(0)
            .localVariable(0, "a", CD_Object, code.startLabel(), code.endLabel())
            .localVariable(0, "a", CD_String, code.startLabel(), code.endLabel()).aload(0).areturn());
        write("SignatureAlone", JAVA_25_VERSION, code -> code.aconst_null().astore(0)
            .localVariable(0, "a", CD_Object, code.startLabel(), code.endLabel())
            .localVariableType(0, "b", Signature.of(CD_Object), code.startLabel(), code.endLabel()).aload(0).areturn());

        ClassDesc bootstraps = ClassDesc.of("OwnBootstraps");
        write("Site", JAVA_25_VERSION, code -> code.ldc("argument").invokedynamic(DynamicCallSiteDesc.of(
            ofCallsiteBootstrap(bootstraps, "site", CD_CallSite, CD_int, CD_Class), "greet",
            MethodTypeDesc.of(CD_String, CD_String), 7, CD_List)).areturn());
        write("BrokenSite", JAVA_25_VERSION, code -> code.invokedynamic(DynamicCallSiteDesc.of(
            ofCallsiteBootstrap(bootstraps, "refuse", CD_CallSite), "any", MethodTypeDesc.of(CD_String))).areturn());
        write("Constant", JAVA_25_VERSION, code -> code.ldc(DynamicConstantDesc.ofNamed(
            ofConstantBootstrap(bootstraps, "constant", CD_String, CD_long), "answer", CD_String, 42L)).areturn());

        write("NoField", JAVA_25_VERSION, code -> code.getstatic(CD_String, "absent", CD_Object).areturn());
        write("NoMethod", JAVA_25_VERSION, code -> code.invokestatic(CD_String, "absent", MethodTypeDesc.of(CD_Object)).areturn());
        write("NoClass", JAVA_25_VERSION, code -> code.ldc(ClassDesc.of("no.Such")).areturn());
        write("PrivateField", JAVA_25_VERSION, code -> code.ldc("text").getfield(CD_String, "value", CD_byte.arrayType()).areturn());
        write("NotStatic", JAVA_25_VERSION, code -> code.invokestatic(CD_String, "trim", MethodTypeDesc.of(CD_String)).areturn());
        write("NotExported", JAVA_25_VERSION, code -> code.ldc(ClassDesc.of("jdk.internal.misc.VM")).areturn());
        write("NewInterface", JAVA_25_VERSION, code -> code.new_(CD_List).pop().aconst_null().areturn());
    }
}
