// The executable runs as under --enable-native-access=ALL-UNNAMED, and the option adds named modules.
// RUN: %java --enable-native-access=ALL-UNNAMED,java.logging %main > expected && FileCheck %s < expected
// RUN: %app -J--enable-native-access=java.logging %case | diff expected -

// CHECK: true true true false

public class NativeAccess {
    public static void main(String[] args) {
        System.out.println(NativeAccess.class.getModule().isNativeAccessEnabled()
                + " " + Object.class.getModule().isNativeAccessEnabled()
                + " " + java.util.logging.Level.class.getModule().isNativeAccessEnabled()
                + " " + java.sql.Date.class.getModule().isNativeAccessEnabled());
    }
}
