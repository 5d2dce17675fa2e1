import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

public class WriteStandardConstants extends SiteWriter {
    static final ClassDesc CASE = ClassDesc.of("StandardConstants");

    void addSites() {
        constant("nothing", NULL);
        constant("primitiveClass", dynamic(BSM_PRIMITIVE_CLASS, "J", CD_Class));
        constant("enumConstant", dynamic(BSM_ENUM_CONSTANT, "RED", ClassDesc.of("StandardConstants$Colour")));
        constant("noEnumConstant", dynamic(BSM_ENUM_CONSTANT, "BLUE", ClassDesc.of("StandardConstants$Colour")));
        primitive("ownStatic", dynamic(ofConstantBootstrap(CD_ConstantBootstraps, "getStaticFinal", CD_Object),
                "MAX_VALUE", CD_long));
        constant("otherStatic", dynamic(BSM_GET_STATIC_FINAL, "GREETING", CD_String, CASE));
        primitive("notFinal", dynamic(BSM_GET_STATIC_FINAL, "changing", CD_int, CASE));
        primitive("narrowed", dynamic(BSM_EXPLICIT_CAST, "_", CD_char, 65601.5));
        primitive("lowestBit", dynamic(BSM_EXPLICIT_CAST, "_", CD_boolean, 2));
        constant("badCast", dynamic(BSM_EXPLICIT_CAST, "_", CD_String, 1));
        primitive("widened", dynamic(BSM_INVOKE, "_", CD_double, handle("STATIC", CD_Long, "sum", "(JJ)J"), 1, 2L));
        constant("constructed", dynamic(BSM_INVOKE, "_", CD_Object,
                handle("CONSTRUCTOR", ClassDesc.of("java.lang.StringBuilder"), "<init>", "(Ljava/lang/String;)V"),
                "built"));
        constant("fieldHandle", dynamic(BSM_VARHANDLE_FIELD, "field", CD_VarHandle, CASE,
                dynamic(BSM_PRIMITIVE_CLASS, "I", CD_Class)));
        constant("arrayHandle", dynamic(BSM_VARHANDLE_ARRAY, "_", CD_VarHandle, CD_int.arrayType()));
        constant("methodType", MethodTypeDesc.of(CD_void, CD_int, CD_String.arrayType()));
    }

    public static void main(String[] args) throws IOException {
        new WriteStandardConstants().write(args[0], "StandardConstantSites");
    }
}
