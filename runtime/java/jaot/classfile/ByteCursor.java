package jaot.classfile;

/** Reads the big-endian items of a class file. */
public final class ByteCursor {
    private final byte[] bytes;
    private final int end;
    public int position;

    ByteCursor(byte[] bytes, int position, int end) {
        this.bytes = bytes;
        this.position = position;
        this.end = end;
    }

    static int u2(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) << 8 | bytes[at + 1] & 0xFF;
    }

    static int s4(byte[] bytes, int at) {
        return u2(bytes, at) << 16 | u2(bytes, at + 2);
    }

    public int remaining() {
        return end - position;
    }

    /** Returns where the skipped bytes start. */
    public int skip(int count) {
        if (count < 0 || count > remaining()) {
            throw new ClassFormatError("Truncated class file");
        }
        position += count;
        return position - count;
    }

    public int u1() {
        return bytes[skip(1)] & 0xFF;
    }

    public int u2() {
        return u2(bytes, skip(2));
    }

    public int s4() {
        return s4(bytes, skip(4));
    }

    public byte[] copyRest() {
        byte[] copy = new byte[remaining()];
        System.arraycopy(bytes, position, copy, 0, copy.length);
        return copy;
    }
}
