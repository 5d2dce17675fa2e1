package jaot.jni;

import jaot.posix.Memory;
import jdk.internal.misc.Unsafe;

/** JNI's functions on strings. "Utf" is the modified UTF-8 of class files. */
final class Strings {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private Strings() {}

    /** NULL gives null. A byte that is not part of a well-formed character stands for itself. */
    static String fromUtf(long address) {
        if (address == 0) {
            return null;
        }
        byte[] bytes = Memory.stringAt(address);
        char[] chars = new char[bytes.length];
        int length = 0;
        for (int i = 0; i < bytes.length; i++) {
            int unit = bytes[i] & 0xFF;
            if (unit >> 5 == 0b110 && continues(bytes, i + 1)) {
                unit = (unit & 0x1F) << 6 | bytes[++i] & 0x3F;
            } else if (unit >> 4 == 0b1110 && continues(bytes, i + 1) && continues(bytes, i + 2)) {
                unit = unit << 12 | (bytes[++i] & 0x3F) << 6 | bytes[++i] & 0x3F;
            }
            chars[length++] = (char)unit;
        }
        return new String(chars, 0, length);
    }

    private static boolean continues(byte[] bytes, int index) {
        return index < bytes.length && (bytes[index] & 0xC0) == 0x80;
    }

    static String fromChars(long address, int length) {
        char[] chars = new char[length];
        UNSAFE.copyMemory(null, address, chars, Unsafe.ARRAY_CHAR_BASE_OFFSET, 2L * length);
        return new String(chars);
    }

    private static int utfLength(char c) {
        return c != 0 && c < 0x80 ? 1 : c < 0x800 ? 2 : 3;
    }

    static long utfLength(String text) {
        long length = 0;
        for (int i = 0; i < text.length(); i++) {
            length += utfLength(text.charAt(i));
        }
        return length;
    }

    // The copies end in a zero, as HotSpot's do.

    static long copyChars(String text) {
        long copy = UNSAFE.allocateMemory(2L * text.length() + 2);
        getRegion(text, 0, text.length(), copy);
        UNSAFE.putChar(copy + 2L * text.length(), '\0');
        return copy;
    }

    static long copyUtf(String text) {
        long copy = UNSAFE.allocateMemory(utfLength(text) + 1);
        getUtfRegion(text, 0, text.length(), copy);
        return copy;
    }

    static void getRegion(String text, int start, int length, long to) {
        checkRegion(text, start, length);
        for (int i = 0; i < length; i++) {
            UNSAFE.putChar(to + 2L * i, text.charAt(start + i));
        }
    }

    static void getUtfRegion(String text, int start, int length, long to) {
        checkRegion(text, start, length);
        for (int i = 0; i < length; i++) {
            char c = text.charAt(start + i);
            int following = utfLength(c) - 1;
            int lead = following == 0 ? 0 : following == 1 ? 0xC0 : 0xE0;
            UNSAFE.putByte(to++, (byte)(lead | c >> 6 * following));
            while (following-- > 0) {
                UNSAFE.putByte(to++, (byte)(0x80 | c >> 6 * following & 0x3F));
            }
        }
        if (to != 0) {
            UNSAFE.putByte(to, (byte)0);
        }
    }

    private static void checkRegion(String text, int start, int length) {
        if (start < 0 || length < 0 || start > text.length() - length) {
            throw new StringIndexOutOfBoundsException();
        }
    }
}
