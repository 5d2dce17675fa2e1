package jaot.runtime;

import jaot.posix.Memory;

/** Offsets in the runtime's structures. runtime/native/objects/Layout.cpp checks each. */
public final class Layout {
    static final long OBJECT_LOCK_WORD = 4;
    static final int STORED_HASH_BIT = 1;
    static final long ARRAY_LENGTH = 8;
    public static final int ARRAY_ELEMENTS = 16;

    static final long RECORD_MIRROR = 0;
    static final long RECORD_SUPER = 8;
    static final long RECORD_NAME = 32;
    static final long RECORD_SOURCE_FILE = 40;

    static final long METHOD_OWNER = 0;
    static final long METHOD_NAME = 4;
    static final long METHOD_FLAGS = 8;
    static final int METHOD_IS_NATIVE = 2;

    static final long SITE_METHOD = 0;
    static final long SITE_LINE = 4;
    static final long SITE_BYTECODE_INDEX = 6;
    static final long SITE_NULL_MESSAGE = 12;
    static final long NULL_MESSAGE_ACTION = 0;
    static final long NULL_MESSAGE_CAUSE = 4;

    static final long INTERNED_STRING_SIZE = 8;
    static final long INTERNED_STRING_ADDRESS = 4;

    static final long THREAD_STACK_LIMIT = 0;
    static final long THREAD_LOCK_OWNER = 24;
    public static final long THREAD_ARENAS_IN_USE = 32;
    static final long LIMIT_AFTER_FAULT = -1;

    private Layout() {}

    /** Follows an abi::Relative. */
    static long readRelative(long at) {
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
