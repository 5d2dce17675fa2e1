package jaot.text;

import jaot.annotation.CFunction;
import jdk.internal.misc.Unsafe;

/** NUL-terminated strings in the encoding of class files (JVMS 4.4.7). */
public final class ModifiedUtf8 {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private ModifiedUtf8() {}

    /** The text must be well formed. */
    public static String decode(long address) {
        int size = (int)strlen(address);
        char[] chars = new char[size];
        int length = 0;
        for (int i = 0; i < size; i++) {
            int unit = UNSAFE.getByte(null, address + i) & 0xFF;
            if (unit < 0x80) {
                chars[length++] = (char)unit;
            } else if (unit >= 0xC0) {
                chars[length++] = (char)(unit & 0x1F);
            } else {
                chars[length - 1] = (char)(chars[length - 1] << 6 | unit & 0x3F);
            }
        }
        return new String(chars, 0, length);
    }

    /** Zeros fill the array after the text. */
    public static byte[] encode(String text) {
        return encodeStart(text, new byte[3 * text.length() + 1]);
    }

    /** Stores as much of the text as is sure to fit, and returns the array. */
    public static byte[] encodeStart(String text, byte[] bytes) {
        int size = 0;
        for (int i = 0; i < text.length() && size + 3 < bytes.length; i++) {
            char c = text.charAt(i);
            if (c != 0 && c < 0x80) {
                bytes[size++] = (byte)c;
                continue;
            }
            if (c < 0x800) {
                bytes[size++] = (byte)(0xC0 | c >> 6);
            } else {
                bytes[size++] = (byte)(0xE0 | c >> 12);
                bytes[size++] = (byte)(0x80 | c >> 6 & 0x3F);
            }
            bytes[size++] = (byte)(0x80 | c & 0x3F);
        }
        bytes[size] = 0;
        return bytes;
    }

    @CFunction("strlen") private static native long strlen(long text);
}
