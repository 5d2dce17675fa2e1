package jaot.posix;

import jaot.abi.Loan;
import jaot.annotation.CFunction;

/**
 * A user or a group. A look-up that gives null leaves the cause in errno, or zero if there is no such entry.
 */
public final class Account {
    private static final int USER_BY_ID = 0;
    private static final int USER_BY_NAME = 1;
    private static final int GROUP_BY_ID = 2;
    private static final int GROUP_BY_NAME = 3;

    // Words of struct passwd. A struct group is shorter, and has its name and id in the same places.
    private static final int NAME_WORD = 0;
    private static final int ID_WORD = 2;
    private static final int HOME_WORD = 4;
    private static final int WORD_COUNT = 6;

    public final int id;
    public final byte[] name;
    /** Null for a group. */
    public final byte[] home;

    private Account(long[] entry) {
        id = (int)entry[ID_WORD];
        name = Memory.stringAt(entry[NAME_WORD]);
        home = entry[HOME_WORD] == 0 ? null : Memory.stringAt(entry[HOME_WORD]);
    }

    /** The process's own user, or null. Only for start-up. */
    public static Account own() {
        long address = ownAccount();
        if (address == 0) {
            return null;
        }
        long[] entry = new long[WORD_COUNT];
        for (int i = 0; i < entry.length; i++) {
            entry[i] = Memory.pointerAt(address, i);
        }
        return new Account(entry);
    }

    public static Account user(int id) {
        return find(USER_BY_ID, id);
    }

    public static Account userNamed(long name) {
        return find(USER_BY_NAME, name);
    }

    public static Account group(int id) {
        return find(GROUP_BY_ID, id);
    }

    public static Account groupNamed(long name) {
        return find(GROUP_BY_NAME, name);
    }

    private static Account find(int query, long key) {
        long[] entry = new long[WORD_COUNT];
        long[] found = new long[1];
        // The size that glibc suggests. It doubles for an entry that does not fit.
        byte[] strings = new byte[1024];
        while (true) {
            // The entry points into this array.
            long lent = Loan.of(strings);
            int error = switch (query) {
                case USER_BY_ID -> getpwuid((int)key, entry, lent, strings.length, found);
                case USER_BY_NAME -> getpwnam(key, entry, lent, strings.length, found);
                case GROUP_BY_ID -> getgrgid((int)key, entry, lent, strings.length, found);
                default -> getgrnam(key, entry, lent, strings.length, found);
            };
            if (found[0] != 0) {
                return new Account(entry);
            }
            if (error == Errno.ERANGE) {
                strings = new byte[strings.length * 2];
            } else if (error != Errno.EINTR) {
                Errno.set(error);
                return null;
            }
        }
    }

    @CFunction("jaot_own_account") private static native long ownAccount();

    @CFunction("getpwuid_r")
    private static native int getpwuid(int id, long[] entry, long strings, long length, long[] found);

    @CFunction("getpwnam_r")
    private static native int getpwnam(long name, long[] entry, long strings, long length, long[] found);

    @CFunction("getgrgid_r")
    private static native int getgrgid(int id, long[] entry, long strings, long length, long[] found);

    @CFunction("getgrnam_r")
    private static native int getgrnam(long name, long[] entry, long strings, long length, long[] found);
}
