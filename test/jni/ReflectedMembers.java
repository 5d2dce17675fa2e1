// A Method or a Field becomes an ID, and that the same member again.
// ALSO: JAOT_GC_STRESS=500
// CHECK: reflected: true true

import java.lang.reflect.*;

public class ReflectedMembers {
    String text;

    static float aFloat() { return 1.5f; }
    static native Member reflect(Member member, boolean isField);

    public static void main(String[] args) throws Exception {
        System.loadLibrary("reflected");
        Method method = ReflectedMembers.class.getDeclaredMethod("aFloat");
        Field field = ReflectedMembers.class.getDeclaredField("text");
        System.out.println("reflected: " + reflect(method, false).equals(method) + " " + reflect(field, true).equals(field));
    }
}
