package jaot.resources;

import jaot.annotation.CFunction;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;

/** Reads the form in which an open build embeds a module of the JDK. runtime/abi/Pack.h describes it. */
final class Pack {
    private static final int ABSENT = -1;
    private static final int OUT_OF_MEMORY = -2;

    private Pack() {}

    /** Returns -1 if the pack has no such file. */
    static int sizeOf(byte[] pack, String file) {
        byte[] name = file.getBytes(StandardCharsets.UTF_8);
        return checked(read(pack, name, name.length, null));
    }

    /** Returns null if the pack has no such file. */
    static byte[] read(byte[] pack, String file) {
        byte[] name = file.getBytes(StandardCharsets.UTF_8);
        int size = checked(read(pack, name, name.length, null));
        if (size == ABSENT) {
            return null;
        }
        byte[] contents = new byte[size];
        checked(read(pack, name, name.length, contents));
        return contents;
    }

    static String[] list(byte[] pack) {
        byte[] names = new byte[list(pack, null)];
        checked(list(pack, names));
        ArrayList<String> files = new ArrayList<>();
        for (int start = 0, end = 0; end < names.length; end++) {
            if (names[end] == 0) {
                files.add(new String(names, start, end - start, StandardCharsets.UTF_8));
                start = end + 1;
            }
        }
        return files.toArray(new String[files.size()]);
    }

    private static int checked(int result) {
        if (result == OUT_OF_MEMORY) {
            throw new OutOfMemoryError();
        }
        return result;
    }

    @CFunction("jaot_pack_read")
    private static native int read(byte[] pack, byte[] name, int nameLength, byte[] target);

    @CFunction("jaot_pack_list") private static native int list(byte[] pack, byte[] target);
}
