package jaot.foreign;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import jdk.internal.foreign.abi.AbstractLinker.UpcallStubFactory;

/** Makes the C function pointers of one signature that call Java. */
public final class StubFactory implements UpcallStubFactory {
    private final CallShape shape;

    public StubFactory(CallShape shape) {
        this.shape = shape;
    }

    @Override
    public MemorySegment makeStub(MethodHandle target, Arena arena) {
        return Upcall.newStub(shape, target, arena);
    }
}
