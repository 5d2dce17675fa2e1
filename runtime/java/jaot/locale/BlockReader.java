package jaot.locale;

import jaot.resources.JdkData;
import java.util.ArrayList;
import java.util.List;

/** Decodes a block of packed bundles. docs/internals/embedded-data.md gives the format. */
final class BlockReader {
    private static final int NEW_STRING = 0;
    private static final int NEW_ARRAY = 1;
    private static final int FIRST_REPEAT = 2;

    private final byte[] bytes;
    private final char[] chars;
    private final List<Object> values = new ArrayList<>();
    private int position;

    BlockReader(byte[] block) {
        bytes = JdkData.unpack(block);
        chars = new char[bytes.length];
    }

    List<String> readKeys() {
        List<String> keys = new ArrayList<>();
        while (position < bytes.length) {
            keys.add(readString());
        }
        return keys;
    }

    /** Gives what the bundle's getContents would. */
    Object[][] readContents(List<String> keys) {
        List<Object[]> entries = new ArrayList<>();
        for (int key = 0; position < bytes.length; key++) {
            int distance = readNumber();
            key += distance >>> 1 ^ -(distance & 1);
            entries.add(new Object[] {keys.get(key), readValue()});
        }
        return entries.toArray(new Object[entries.size()][]);
    }

    private Object readValue() {
        int mark = readNumber();
        if (mark == NEW_STRING) {
            String string = readString();
            values.add(string);
            return string;
        }
        if (mark == NEW_ARRAY) {
            String[] array = new String[readNumber()];
            values.add(array);
            for (int i = 0; i < array.length; i++) {
                array[i] = (String)readValue();
            }
            return array;
        }
        return values.get(mark - FIRST_REPEAT);
    }

    private int readNumber() {
        int number = 0;
        for (int shift = 0;; shift += 7) {
            byte part = bytes[position++];
            number |= (part & 0x7F) << shift;
            if (part >= 0) {
                return number;
            }
        }
    }

    private String readString() {
        int length = 0;
        for (int unit; (unit = bytes[position++] & 0xFF) != 0;) {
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
}
