import static java.lang.foreign.ValueLayout.ADDRESS;

import java.lang.foreign.*;
import java.lang.invoke.*;
import java.nio.file.Path;
import java.util.function.Function;

/** Calls the functions of shapes.c and of libc, and makes upcalls for them. */
class Linking {
    static final Linker LINKER = Linker.nativeLinker();
    static final Arena ARENA = Arena.ofAuto();
    static final SymbolLookup SYMBOLS = SymbolLookup
            .libraryLookup(Path.of(System.getProperty("java.library.path"), "libshapes.so"), ARENA).or(LINKER.defaultLookup());
    /** What the latest upcall left. */
    static Object seen;

    static MethodHandle function(String name, FunctionDescriptor descriptor, Linker.Option... options) {
        return LINKER.downcallHandle(SYMBOLS.findOrThrow(name), descriptor, options);
    }

    static MemorySegment stub(FunctionDescriptor descriptor, Function<Object[], Object> body) throws Exception {
        MethodType type = descriptor.toMethodType();
        MethodHandle apply = MethodHandles.lookup()
                .findVirtual(Function.class, "apply", MethodType.genericMethodType(1)).bindTo(body);
        return LINKER.upcallStub(apply.asCollector(Object[].class, type.parameterCount()).asType(type), descriptor, ARENA);
    }

    static Object callBack(String through, Probe.Value body) throws Throwable {
        function(through, FunctionDescriptor.ofVoid(ADDRESS))
                .invokeExact(stub(FunctionDescriptor.ofVoid(), none -> seen = Probe.briefly(body)));
        return seen;
    }
}
