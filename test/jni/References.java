// Local and global references keep an object, and a weak one is cleared once they are gone.
// ALSO: JAOT_GC_STRESS=500
// CHECK: references: 1 2 3 kept cleared

public class References {
    static native String references();

    public static void main(String[] args) {
        System.loadLibrary("references");
        Probe.show("references", References::references);
    }
}
