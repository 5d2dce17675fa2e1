import static java.lang.constant.ConstantDescs.*;

import java.io.IOException;
import java.lang.constant.ClassDesc;

public class WriteCustomConstants extends SiteWriter {
    static final ClassDesc CASE = ClassDesc.of("CustomConstants");

    void addSites() {
        var describe = ofConstantBootstrap(CASE, "describe", CD_String, CD_long, CD_Object.arrayType());
        constant("custom", dynamic(describe, "outer", CD_String, 1, 2.5f, CD_String,
                dynamic(describe, "inner", CD_String, 3L)));
        for (int user = 0; user < 6; user++) {
            constant("shared" + user, dynamic(describe, "shared", CD_String, 2));
        }
        constant("tooFew", dynamic(describe, "_", CD_String));
        constant("wrongResult", dynamic(describe, "_", CD_Integer, 1));
        constant("failing", dynamic(ofConstantBootstrap(CASE, "fail", CD_Object), "_", CD_Object));
        constant("noBootstrap", dynamic(ofConstantBootstrap(CASE, "gone", CD_Object), "_", CD_Object));
        constant("noClass", dynamic(describe, "_", CD_String, 1, ClassDesc.of("Gone")));
    }

    public static void main(String[] args) throws IOException {
        new WriteCustomConstants().write(args[0], "CustomConstantSites");
    }
}
