package jaot.foreign;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.Objects;
import java.util.Optional;
import jdk.internal.foreign.Utils;

/** The linker's default lookup, which finds the symbols of libc and libm. */
public final class StandardLibraries implements SymbolLookup {
    /** A search goes on in the libraries that this one needs, so in libc. */
    private final long library = SharedLibraries.open("libm.so.6");

    private final String failure = library == 0 ? SharedLibraries.lastError() : null;

    @Override
    public Optional<MemorySegment> find(String name) {
        if (failure != null) {
            throw new UnsatisfiedLinkError(failure);
        }
        boolean isName = !Utils.containsNullChars(Objects.requireNonNull(name));
        long address = isName ? SharedLibraries.find(library, name) : 0;
        return address == 0 ? Optional.empty() : Optional.of(MemorySegment.ofAddress(address));
    }
}
