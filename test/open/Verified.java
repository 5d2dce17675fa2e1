// A class that is defined at run time is verified before it runs, with stack maps or without.
// CHECK-COUNT-14: VerifyError
// CHECK: Subroutine: abb
public class Verified {
    public static void main(String[] arguments) {
        for (String name : new String[] {"IntAsObject", "ForgedPointer", "HalfOfLong", "Unconstructed", "WrongReceiver", "WrongArray", "FallsOffEnd"})
            for (int version : new int[] {49, 69})
                Probe.showBriefly(name + version, () -> Unusuals.run(Unusuals.define(name + version)));
        Probe.show("Subroutine", () -> Unusuals.run(Unusuals.define("Subroutine")));
    }
}
