// A native that the compiler expands in place can still be called through reflection.

public class IntrinsicNatives {
    public static void main(String[] args) throws Exception {
        System.out.println(Float.class.getMethod("floatToRawIntBits", float.class).invoke(null, -1.5f));
        System.out.println(Double.class.getMethod("longBitsToDouble", long.class).invoke(null, 1L << 62));
        System.out.println(Object.class.getMethod("getClass").invoke("text"));
        System.out.println(Thread.class.getMethod("currentThread").invoke(null) == Thread.currentThread());
    }
}
