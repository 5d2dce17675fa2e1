// A class from before stack maps follows the older verifier's rules where the two differ.
// CHECK:      DeadEnd: reached
// CHECK-NEXT: VerifyError
public class OldVerifier {
    public static void main(String[] arguments) {
        Probe.show("DeadEnd", () -> Unusuals.run(Unusuals.define("DeadEnd")));
        Probe.showBriefly("ComparesUnconstructed", () -> Unusuals.run(Unusuals.define("ComparesUnconstructed")));
    }
}
