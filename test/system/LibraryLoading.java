// A library that is missing or is no library fails to load with the loader's words, and a symbol lookup finds libm's.
// OPTIONS: --enable-native-access=ALL-UNNAMED
// CHECK: text: java.lang.UnsatisfiedLinkError: {{.*}}file too short
// CHECK: cos: true

import module java.base;

class LibraryLoading {
    static void main(String[] args) throws Exception {
        Path text = Files.writeString(Path.of("libtext.so"), "text").toAbsolutePath();
        Probe.attempt("missing", () -> System.load(text + ".absent"));
        Probe.attempt("text", () -> System.load(text.toString()));
        Probe.show("text, raw", () -> SymbolLookup.libraryLookup(text, Arena.global()));
        try (Arena arena = Arena.ofConfined()) {
            SymbolLookup libm = SymbolLookup.libraryLookup("libm.so.6", arena);
            Probe.show("cos", () -> libm.find("cos").isPresent());
            Probe.show("absent", () -> libm.find("no such symbol"));
        }
    }
}
