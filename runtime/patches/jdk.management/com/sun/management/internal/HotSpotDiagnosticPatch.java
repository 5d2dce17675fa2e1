package com.sun.management.internal;

import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Errno;
import jaot.posix.PlatformText;
import java.io.IOException;

@Patch(HotSpotDiagnostic.class)
final class HotSpotDiagnosticPatch {
    @Replace
    void dumpHeap0(String file, boolean live) throws IOException {
        long result = dumpHeap(Loan.of(PlatformText.pathToC(file)), live);
        if (result < 0) {
            throw new IOException(Errno.describe((int)-result));
        }
    }

    @CFunction("jaot_dump_heap") private static native long dumpHeap(long path, boolean collectsFirst);
}
