package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(BoundMethodHandle.class)
final class BoundMethodHandlePatch {
    @Alias private static boolean $assertionsDisabled;

    @Named("<clinit>")
    @Replace("sets up the generation of a class for each list of bound values")
    static void initialize() {
        $assertionsDisabled = true;
    }

    @Replace("edits a lambda form")
    BoundMethodHandle bindArgumentL(int position, Object value) {
        return Handles.insert((MethodHandle)(Object)this, position, new Object[] {value});
    }
}
