// A parameter's name that is no text does not keep the class from loading, and shows only when it is asked for.
// CHECK: MalformedParametersException
public class DamagedParameterNames {
    record Single(int value) {}

    public static void main(String[] arguments) throws Exception {
        byte[] bytes = DamagedParameterNames.class.getResourceAsStream("DamagedParameterNames$Single.class").readAllBytes();
        // The attribute has a length of 5 and one parameter.
        int name = new String(bytes, "ISO-8859-1").indexOf("\0\0\0\5\1") + 5;
        bytes[name] = -1;
        Class<?> type = new ClassLoader() {
            final Class<?> defined = defineClass(null, bytes, 0, bytes.length);
        }.defined;
        Probe.show("parameters", () -> type.getDeclaredConstructor(int.class).getParameters().length);
    }
}
