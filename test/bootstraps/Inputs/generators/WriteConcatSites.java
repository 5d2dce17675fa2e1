import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.*;
import java.util.function.Consumer;

public class WriteConcatSites extends SiteWriter {
    void addSites() {
        var factory = ClassDesc.of("java.lang.invoke.StringConcatFactory");
        var plain = ofCallsiteBootstrap(factory, "makeConcat", CD_CallSite);
        var recipe = ofCallsiteBootstrap(factory, "makeConcatWithConstants", CD_CallSite, CD_String,
                CD_Object.arrayType());
        var type = MethodTypeDesc.of(CD_String, CD_long, CD_Object);
        Consumer<CodeBuilder> operands = code -> code.lconst_1().aconst_null();
        method("plainConcat", operands.andThen(code -> code.invokedynamic(DynamicCallSiteDesc.of(plain, "_", type))));
        method("constantConcat", operands.andThen(code -> code.invokedynamic(
                DynamicCallSiteDesc.of(recipe, "_", type, "\2 \1 \2 \1", 2.5, CD_String))));
        method("badRecipe", operands.andThen(code -> code.invokedynamic(
                DynamicCallSiteDesc.of(recipe, "_", type, "\1"))));
    }

    public static void main(String[] args) throws IOException {
        new WriteConcatSites().write(args[0], "ConcatSites");
    }
}
