package jdk.internal.foreign.abi.x64.sysv;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.foreign.CallShape;
import jaot.foreign.Downcall;
import jaot.foreign.StubFactory;
import java.lang.foreign.FunctionDescriptor;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import jdk.internal.foreign.abi.AbstractLinker.UpcallStubFactory;
import jdk.internal.foreign.abi.LinkerOptions;

/** The JDK's linker still checks descriptors and options. See docs/internals/foreign.md. */
@Patch(SysVx64Linker.class)
final class SysVx64LinkerPatch {
    @Replace("The JDK generates a class and machine code for each descriptor.")
    MethodHandle arrangeDowncall(MethodType type, FunctionDescriptor function, LinkerOptions options) {
        return Downcall.newHandle(type, function, options);
    }

    @Replace("The JDK generates a class and machine code for each descriptor.")
    UpcallStubFactory arrangeUpcall(MethodType type, FunctionDescriptor function, LinkerOptions options) {
        return new StubFactory(new CallShape(function));
    }
}
