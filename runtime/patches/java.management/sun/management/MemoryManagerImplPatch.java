package sun.management;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.MemoryBeans;
import java.lang.management.MemoryPoolMXBean;

@Patch(MemoryManagerImpl.class)
final class MemoryManagerImplPatch {
    @Replace
    MemoryPoolMXBean[] getMemoryPools0() {
        return new MemoryPoolMXBean[] {
                (Object)this == MemoryBeans.LOADER ? MemoryBeans.EXECUTABLE : MemoryBeans.HEAP};
    }
}
