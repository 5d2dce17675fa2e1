import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.classfile.*;
import java.lang.constant.*;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Helps a generator to write a class whose methods each return what one constant or call site gives. */
abstract class SiteWriter {
    private ClassBuilder sites;

    abstract void addSites();

    void write(String folder, String name) throws IOException {
        ClassFile.of().buildTo(Path.of(folder, name + ".class"), ClassDesc.of(name), builder -> {
            sites = builder;
            addSites();
        });
    }

    void method(String name, Consumer<CodeBuilder> body) {
        sites.withMethodBody(name, MethodTypeDesc.of(CD_Object), ClassFile.ACC_STATIC, body.andThen(CodeBuilder::areturn));
    }

    void constant(String name, ConstantDesc value) { method(name, code -> code.ldc(value)); }

    /** Returns the constant as text. */
    void primitive(String name, DynamicConstantDesc<?> value) {
        method(name, code -> code.ldc(value)
                .invokestatic(CD_String, "valueOf", MethodTypeDesc.of(CD_String, value.constantType())));
    }

    static DynamicConstantDesc<?> dynamic(DirectMethodHandleDesc bootstrap, String name, ClassDesc type,
            ConstantDesc... arguments) {
        return DynamicConstantDesc.ofNamed(bootstrap, name, type, arguments);
    }

    static DirectMethodHandleDesc handle(String kind, ClassDesc owner, String name, String descriptor) {
        return MethodHandleDesc.of(DirectMethodHandleDesc.Kind.valueOf(kind), owner, name, descriptor);
    }
}
