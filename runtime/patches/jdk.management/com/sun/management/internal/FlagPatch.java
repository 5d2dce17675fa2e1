package com.sun.management.internal;

import com.sun.management.VMOption;
import jaot.abi.Loan;
import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.launcher.RuntimeOptions;
import jaot.management.HeapStatistics;
import jaot.posix.PlatformText;
import java.util.Arrays;

/** Those of HotSpot's flags that have a value here, which libraries read to size things. */
@Patch(Flag.class)
final class FlagPatch {
    @Alias String name;

    @Alias
    FlagPatch(String name, Object value, boolean writeable, boolean external, VMOption.Origin origin) {}

    private static FlagPatch[] all() {
        return new FlagPatch[] {of("MaxHeapSize", Runtime.getRuntime().maxMemory()),
                of("InitialHeapSize", new HeapStatistics().now().getInit()),
                of("MaxDirectMemorySize", RuntimeOptions.maxDirectMemory()), of("UseCompressedOops", false),
                of("ObjectAlignmentInBytes", objectAlignment()),
                writable("HeapDumpOnOutOfMemoryError", dumps()),
                writable("HeapDumpPath", PlatformText.fromC(dumpPath()))};
    }

    private static FlagPatch of(String name, Object value) {
        return new FlagPatch(name, value, false, false, VMOption.Origin.OTHER);
    }

    private static FlagPatch writable(String name, Object value) {
        return new FlagPatch(name, value, true, true, VMOption.Origin.OTHER);
    }

    @Replace
    static void initialize() {}

    @Replace
    static int getInternalFlagCount() {
        return all().length;
    }

    /** Null names ask for all. Returns how many were found. */
    @Replace
    static int getFlags(String[] names, FlagPatch[] found, int capacity) {
        int count = 0;
        for (FlagPatch flag : all()) {
            if (count < capacity && (names == null || Arrays.asList(names).contains(flag.name))) {
                found[count++] = flag;
            }
        }
        return count;
    }

    /** Only one flag of each type can be written, and the bean has checked the name. */
    @Replace
    static void setBooleanValue(String name, boolean value) {
        setDumps(value);
    }

    @Replace
    static void setStringValue(String name, String value) {
        setDumpPath(Loan.of(PlatformText.toC(value)));
    }

    @CFunction("jaot_dumps_on_out_of_memory") private static native boolean dumps();

    @CFunction("jaot_set_dumps_on_out_of_memory") private static native void setDumps(boolean dumps);

    @CFunction("jaot_heap_dump_path") private static native long dumpPath();

    @CFunction("jaot_set_heap_dump_path") private static native void setDumpPath(long path);

    @CFunction("jaot_object_alignment") private static native long objectAlignment();
}
