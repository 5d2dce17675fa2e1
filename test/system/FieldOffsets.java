// The JDK's own Unsafe finds a field by name, and fails for one that does not exist.
// OPTIONS: --add-exports=java.base/jdk.internal.misc=ALL-UNNAMED
// CHECK: same offset: true
// CHECK: absent: java.lang.InternalError

import module java.base;

class FieldOffsets {
    long count;

    static void main(String[] args) throws Exception {
        Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
        Object unsafe = type.getMethod("getUnsafe").invoke(null);
        Method byName = type.getMethod("objectFieldOffset", Class.class, String.class);
        Method byField = type.getMethod("objectFieldOffset", Field.class);
        Probe.show("same offset", () -> byName.invoke(unsafe, FieldOffsets.class, "count")
                .equals(byField.invoke(unsafe, FieldOffsets.class.getDeclaredField("count"))));
        try {
            byName.invoke(unsafe, FieldOffsets.class, "absent");
        } catch (InvocationTargetException wrapper) {
            System.out.println("absent: " + wrapper.getCause());
        }
    }
}
