// Runtime gives the processors and the heap that the options set, and System the name of a library's file.
// OPTIONS: -XX:ActiveProcessorCount=3 -Xmx64m
// CHECK: processors: 3

import module java.base;

class RuntimeFacts {
    static void main(String[] args) throws Exception {
        Runtime runtime = Runtime.getRuntime();
        Probe.show("processors", runtime::availableProcessors);
        // HotSpot's collectors keep a part of the limit back.
        Probe.show("limit", () -> runtime.maxMemory() > 56 << 20 && runtime.maxMemory() <= 64 << 20);
        Probe.show("in order", () -> 0 < runtime.freeMemory() && runtime.freeMemory() <= runtime.totalMemory()
                && runtime.totalMemory() <= runtime.maxMemory());
        Probe.show("library", () -> System.mapLibraryName("größe"));
        Probe.show("library of null", () -> System.mapLibraryName(null));
        Probe.show("library with a long name", () -> System.mapLibraryName("x".repeat(241)));
    }
}
