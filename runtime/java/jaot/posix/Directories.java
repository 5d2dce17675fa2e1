package jaot.posix;

import jaot.abi.Loan;
import java.util.ArrayList;
import java.util.List;

/** Reads directories. */
public final class Directories {
    /** The offset of d_name in struct dirent. */
    private static final int NAME_OFFSET = 19;

    private Directories() {}

    /** The next name in an open directory. After null, errno is zero at the end or else tells the failure. */
    public static byte[] nextName(long directory) {
        Errno.set(0);
        long entry = Libc.readdir(directory);
        return entry == 0 ? null : Memory.stringAt(entry + NAME_OFFSET);
    }

    /** The names in a directory but "." and "..", or null if it cannot be opened. */
    public static String[] list(String path) {
        long directory = Libc.opendir(Loan.of(PlatformText.toC(path)));
        if (directory == 0) {
            return null;
        }
        try {
            List<String> names = new ArrayList<>();
            for (byte[] bytes; (bytes = nextName(directory)) != null;) {
                String name = PlatformText.decode(bytes);
                if (!name.equals(".") && !name.equals("..")) {
                    names.add(name);
                }
            }
            return names.toArray(new String[names.size()]);
        } finally {
            Libc.closedir(directory);
        }
    }
}
