package jaot.foreign;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Objects;
import java.util.Optional;
import jdk.internal.foreign.SystemLookup;
import jdk.internal.foreign.Utils;
import jdk.internal.foreign.abi.AbstractLinker.UpcallStubFactory;
import jdk.internal.foreign.abi.LinkerOptions;
import jdk.internal.foreign.abi.SharedUtils;
import jdk.internal.foreign.abi.x64.sysv.SysVx64Linker;
import jdk.internal.vm.ForeignLinkerSupport;

/** The JDK's linker still checks descriptors and options. See docs/internals/foreign.md. */
final class LinkerPatches {
    private static final String GENERATES = "The JDK generates a class and machine code for each descriptor.";

    private LinkerPatches() {}

    @Patch(SharedUtils.class)
    static final class Choice {
        @Replace("The choice would bring in the linkers of all platforms.")
        static Linker getSystemLinker() {
            return SysVx64Linker.getInstance();
        }
    }

    @Patch(ForeignLinkerSupport.class)
    static final class Support {
        @Replace
        static boolean isSupported0() {
            return true;
        }
    }

    @Patch(name = "jdk.internal.foreign.abi.fallback.LibFallback")
    static final class Fallback {
        @Replace("Only a JDK for a processor with no linker of its own has the library.")
        static boolean tryLoadLibrary() {
            return false;
        }
    }

    @Patch(SysVx64Linker.class)
    static final class Calls {
        @Replace(GENERATES)
        MethodHandle arrangeDowncall(MethodType type, FunctionDescriptor function, LinkerOptions options) {
            return Downcall.newHandle(type, function, options);
        }

        @Replace(GENERATES)
        UpcallStubFactory arrangeUpcall(MethodType type, FunctionDescriptor function, LinkerOptions options) {
            return new StubFactory(new CallShape(function));
        }
    }

    @Patch(SystemLookup.class)
    static final class DefaultLookup {
        @Replace("The JDK searches from a library of its own, which only depends on libc and libm.")
        static SymbolLookup sysLookup() {
            return new StandardLibraries();
        }
    }

    private static final class StubFactory implements UpcallStubFactory {
        private final CallShape shape;

        StubFactory(CallShape shape) {
            this.shape = shape;
        }

        @Override
        public MemorySegment makeStub(MethodHandle target, Arena arena) {
            return Upcall.newStub(shape, target, arena);
        }
    }

    private static final class StandardLibraries implements SymbolLookup {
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
}
