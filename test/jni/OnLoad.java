// JNI_OnLoad gets the machine, and from it an environment for the versions that exist.
// ALSO: JAOT_GC_STRESS=500
// CHECK: OnLoad

public class OnLoad {
    static native Class<?> found();

    public static void main(String[] args) {
        System.loadLibrary("onload");
        System.out.println(found());
    }
}
