// A record component's name and generic signature are interned, as on the JVM.
// CHECK: true true
public class InternedSignature {
    record Box<T>(T content) {}

    public static void main(String[] arguments) {
        var component = Box.class.getRecordComponents()[0];
        System.out.println((component.getName() == "content") + " " + (component.getGenericSignature() == "TT;"));
    }
}
