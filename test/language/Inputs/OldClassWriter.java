import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.classfile.*;
import java.lang.constant.*;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Helps a generator to write a class of Java 1.1, whose methods each take and return an int. */
abstract class OldClassWriter {
    private ClassBuilder old;

    abstract void addMethods();

    void write(String folder, String name) throws IOException {
        ClassFile.of().buildTo(Path.of(folder, name + ".class"), ClassDesc.of(name), builder -> {
            old = builder.withVersion(45, 3);
            addMethods();
        });
    }

    void method(String name, Consumer<CodeBuilder> body) {
        old.withMethodBody(name, MethodTypeDesc.of(CD_int, CD_int), ClassFile.ACC_STATIC, body);
    }
}
