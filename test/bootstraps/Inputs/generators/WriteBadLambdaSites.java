import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.constant.*;

public class WriteBadLambdaSites extends SiteWriter {
    static final ClassDesc RUNNABLE = ClassDesc.of("java.lang.Runnable");

    void lambda(String name, ClassDesc implemented, ConstantDesc target) {
        var metafactory = ofCallsiteBootstrap(ClassDesc.of("java.lang.invoke.LambdaMetafactory"), "metafactory",
                CD_CallSite, CD_MethodType, CD_MethodHandle, CD_MethodType);
        method(name, code -> code.invokedynamic(DynamicCallSiteDesc.of(metafactory, "run",
                MethodTypeDesc.of(implemented), MTD_void, target, MTD_void)));
    }

    void addSites() {
        var pause = handle("STATIC", ClassDesc.of("java.lang.Thread"), "yield", "()V");
        lambda("notInterface", CD_String, pause);
        lambda("notHandle", RUNNABLE, "text");
        lambda("wrongArity", RUNNABLE, handle("STATIC", CD_Long, "sum", "(JJ)J"));
        lambda("noTarget", RUNNABLE, handle("STATIC", ClassDesc.of("BadLambdas"), "gone", "()V"));
        lambda("noInterface", ClassDesc.of("Gone"), pause);
    }

    public static void main(String[] args) throws IOException {
        new WriteBadLambdaSites().write(args[0], "BadLambdaSites");
    }
}
