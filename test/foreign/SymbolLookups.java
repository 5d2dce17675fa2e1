// The default lookup has libm. It lacks what no library has, and a library that is absent is refused.
// CHECK: libm: 8.0

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.SymbolLookup;

public class SymbolLookups extends Linking {
    public static void main(String[] args) {
        Probe.showBriefly("libm", () -> function("pow", FunctionDescriptor.of(JAVA_DOUBLE, JAVA_DOUBLE, JAVA_DOUBLE)).invoke(2, 3));
        Probe.showBriefly("absent", () -> LINKER.defaultLookup().find("no_such_function"));
        Probe.showBriefly("no library", () -> SymbolLookup.libraryLookup("libabsent.so", ARENA));
    }
}
