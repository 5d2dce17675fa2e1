// Dynamic constants with the JDK's own bootstrap methods. Inputs/generators writes the class that has them.
// CHECK: getStaticFinal: 9223372036854775807 hello!
// CHECK: one instance: true

import java.lang.invoke.VarHandle;

public class StandardConstants {
    enum Colour { RED }

    static final String GREETING = "hello".concat("!");
    static int changing;
    int field = 4;

    public static void main(String[] args) {
        Site.show("nullConstant", StandardConstantSites::nothing);
        Site.show("primitiveClass", StandardConstantSites::primitiveClass);
        Site.show("enumConstant", StandardConstantSites::enumConstant);
        Site.show("no such enum constant", StandardConstantSites::noEnumConstant);
        Site.show("getStaticFinal", () -> StandardConstantSites.ownStatic() + " " + StandardConstantSites.otherStatic());
        Site.show("not final", StandardConstantSites::notFinal);
        Site.show("explicitCast", () -> StandardConstantSites.narrowed() + " " + StandardConstantSites.lowestBit());
        Site.show("bad cast", StandardConstantSites::badCast);
        Site.show("invoke", () -> StandardConstantSites.widened() + " " + StandardConstantSites.constructed());
        Site.show("one instance", () -> StandardConstantSites.constructed() == StandardConstantSites.constructed());
        Site.show("field handle", () -> ((VarHandle) StandardConstantSites.fieldHandle()).get(new StandardConstants()));
        Site.show("array handle", () -> ((VarHandle) StandardConstantSites.arrayHandle()).get(new int[] {5}, 0));
        Site.show("method type", StandardConstantSites::methodType);
    }
}
