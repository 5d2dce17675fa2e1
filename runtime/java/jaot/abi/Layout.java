package jaot.abi;

import jaot.posix.Memory;

/** Offsets in the runtime's structures. runtime/native/natives/Layout.cpp checks each. */
public final class Layout {
    public static final long OBJECT_LOCK_WORD = 4;
    public static final int STORED_HASH_BIT = 1;
    public static final long ARRAY_LENGTH = 8;
    public static final int ARRAY_ELEMENTS = 16;

    public static final long RECORD_MIRROR = 0;
    public static final long RECORD_SUPER = 8;
    public static final long RECORD_NAME = 32;
    public static final long RECORD_SOURCE_FILE = 40;

    public static final long METHOD_OWNER = 0;
    public static final long METHOD_NAME = 4;
    public static final long METHOD_FLAGS = 8;
    public static final int METHOD_IS_NATIVE = 2;

    public static final long SITE_METHOD = 0;
    public static final long SITE_LINE = 4;
    public static final long SITE_BYTECODE_INDEX = 6;
    public static final long SITE_NULL_MESSAGE = 12;
    public static final long NULL_MESSAGE_ACTION = 0;
    public static final long NULL_MESSAGE_CAUSE = 4;

    public static final long INTERNED_STRING_SIZE = 8;
    public static final long INTERNED_STRING_ADDRESS = 4;

    public static final long THREAD_STACK_LIMIT = 0;
    public static final long THREAD_LOCK_OWNER = 24;
    public static final long THREAD_ARENAS_IN_USE = 32;
    public static final long LIMIT_AFTER_FAULT = -1;

    private Layout() {}

    /** Follows an abi::Relative. */
    public static long readRelative(long at) {
        int distance = Memory.getInt(at);
        return distance == 0 ? 0 : at + distance;
    }

    /** The bytes of one array element of this type. */
    public static int elementSize(Class<?> type) {
        if (type == byte.class || type == boolean.class) {
            return 1;
        }
        if (type == char.class || type == short.class) {
            return 2;
        }
        return type == int.class || type == float.class ? 4 : 8;
    }
}
