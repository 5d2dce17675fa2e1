// The error for a class name with an empty part quotes the name.
// CHECK: Illegal class name "IllegalClassName$Plai/"
public class IllegalClassName {
    static class Plain {}

    public static void main(String[] arguments) throws Exception {
        byte[] bytes = IllegalClassName.class.getResourceAsStream("IllegalClassName$Plain.class").readAllBytes();
        bytes[new String(bytes, "ISO-8859-1").indexOf("$Plain") + 5] = '/';
        Probe.show("define", () -> new ClassLoader() {
            final Class<?> defined = defineClass(null, bytes, 0, bytes.length);
        }.defined);
    }
}
