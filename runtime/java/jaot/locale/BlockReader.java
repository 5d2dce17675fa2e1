package jaot.locale;

import jaot.resources.Deflated;
import jaot.resources.PackedReader;
import java.util.ArrayList;
import java.util.List;

/** Decodes a block of packed bundles. docs/internals/embedded-data.md gives the format. */
final class BlockReader extends PackedReader {
    private static final int NEW_STRING = 0;
    private static final int NEW_ARRAY = 1;
    private static final int FIRST_REPEAT = 2;

    private static final int END = 0;
    private static final int MOVE_WINDOW = 1;
    private static final int WHOLE_UNIT = 2;
    private static final int WINDOW_SIZE = 0x80;

    private final char[] chars;
    private final List<Object> values = new ArrayList<>();
    private int windowStart;

    BlockReader(byte[] series, int index) {
        super(Deflated.unpack(series, index), 0);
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

    private String readString() {
        int length = 0;
        for (int code; (code = readByte()) != END;) {
            if (code == MOVE_WINDOW) {
                windowStart = readByte() * WINDOW_SIZE;
            } else if (code == WHOLE_UNIT) {
                chars[length++] = (char)(readByte() << Byte.SIZE | readByte());
            } else {
                chars[length++] = (char)(code < WINDOW_SIZE ? code : windowStart + code - WINDOW_SIZE);
            }
        }
        return new String(chars, 0, length);
    }
}
