// A call keeps the arenas of its arguments open, and refuses one that is closed or is another thread's.
// CHECK: close during call: IllegalStateException

import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.MethodHandle;

public class ArenasInCalls extends Linking {
    public static void main(String[] args) throws Throwable {
        MethodHandle strlen = function("strlen", FunctionDescriptor.of(JAVA_LONG, ADDRESS));
        Arena closed = Arena.ofConfined();
        MemorySegment gone = closed.allocate(1);
        closed.close();
        Probe.showBriefly("closed", () -> strlen.invoke(gone));
        Arena busy = Arena.ofConfined();
        MemorySegment closer = stub(FunctionDescriptor.ofVoid(), none -> seen = Probe.briefly(() -> { busy.close(); return "closed"; }));
        function("call", FunctionDescriptor.ofVoid(ADDRESS)).invokeExact(closer.reinterpret(busy, null));
        Probe.showBriefly("close during call", () -> seen);
        MemorySegment confined = busy.allocate(1);
        Probe.showBriefly("other thread", () -> callBack("callOnThread", () -> strlen.invoke(confined)));
    }
}
