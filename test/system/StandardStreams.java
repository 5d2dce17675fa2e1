// The standard streams can be replaced, though their fields are final.
// CHECK: captured: out error 7

import module java.base;

class StandardStreams {
    static void main(String[] args) throws Exception {
        PrintStream out = System.out, error = System.err;
        var captured = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(new byte[] {7}));
        System.setOut(new PrintStream(captured));
        System.setErr(System.out);
        System.out.print("out ");
        System.err.print("error " + System.in.read());
        System.setOut(out);
        System.setErr(error);
        Probe.show("captured", captured::toString);
    }
}
