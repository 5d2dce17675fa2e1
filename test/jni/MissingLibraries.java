// A library that is absent, is no library or wants a later JNI is refused, and the methods stay unlinked.
// ALSO: JAOT_GC_STRESS=500
// CHECK: unlinked: java.lang.UnsatisfiedLinkError
// CHECK: version: java.lang.UnsatisfiedLinkError: unsupported JNI version 0x7FFF0000
// CHECK: not a library: true

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class MissingLibraries {
    static native int unlinked();

    public static void main(String[] args) throws IOException {
        Probe.show("unlinked", MissingLibraries::unlinked);
        Probe.attempt("absent", () -> System.loadLibrary("absent"));
        Probe.attempt("version", () -> System.loadLibrary("future"));
        Path text = Files.writeString(Path.of("text"), "no library\n").toAbsolutePath();
        try {
            System.load(text.toString());
        } catch (UnsatisfiedLinkError e) {
            System.out.println("not a library: " + e.getMessage().startsWith(text + ": "));
        }
    }
}
