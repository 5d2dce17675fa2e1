package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Libc;
import jaot.posix.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

@Patch(ProcessEnvironment.class)
final class ProcessEnvironmentPatch {
    /** Names and values in turn. An entry without "=" is left out. */
    @Replace
    static byte[][] environ() {
        List<byte[]> parts = new ArrayList<>();
        long entries = Libc.environment();
        for (int i = 0; entries != 0 && Memory.pointerAt(entries, i) != 0; i++) {
            byte[] entry = Memory.stringAt(Memory.pointerAt(entries, i));
            int equals = 0;
            while (equals < entry.length && entry[equals] != '=') {
                equals++;
            }
            if (equals < entry.length) {
                parts.add(Arrays.copyOf(entry, equals));
                parts.add(Arrays.copyOfRange(entry, equals + 1, entry.length));
            }
        }
        return parts.toArray(new byte[parts.size()][]);
    }
}
