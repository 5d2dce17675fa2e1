// A class that is defined at run time is refused if its tables of local variables contradict each other.
// CHECK-COUNT-2: ClassFormatError
public class VariableTables {
    public static void main(String[] arguments) {
        for (String name : new String[] {"VariableTwice", "SignatureAlone"})
            Probe.showBriefly(name, () -> Unusuals.run(Unusuals.define(name)));
    }
}
