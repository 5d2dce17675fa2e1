package jaot.resources;

/** Reads the bytes and numbers of embedded data. docs/internals/embedded-data.md gives their format. */
public class PackedReader {
    protected final byte[] bytes;
    protected int position;

    protected PackedReader(byte[] bytes, int position) {
        this.bytes = bytes;
        this.position = position;
    }

    protected final int readByte() {
        return bytes[position++] & 0xFF;
    }

    protected final int readNumber() {
        int number = 0;
        for (int shift = 0;; shift += 7) {
            byte part = bytes[position++];
            number |= (part & 0x7F) << shift;
            if (part >= 0) {
                return number;
            }
        }
    }
}
