package jaot.classfile;

/** The constants of a class file (JVMS 4.4), read in place. Asking for the wrong kind is a format error. */
public final class ConstantPool {
    public static final int UTF8 = 1;
    public static final int INTEGER = 3;
    public static final int FLOAT = 4;
    public static final int LONG = 5;
    public static final int DOUBLE = 6;
    public static final int CLASS = 7;
    public static final int STRING = 8;
    public static final int FIELD = 9;
    public static final int METHOD = 10;
    public static final int INTERFACE_METHOD = 11;
    public static final int NAME_AND_TYPE = 12;
    public static final int METHOD_HANDLE = 15;
    public static final int METHOD_TYPE = 16;
    public static final int DYNAMIC = 17;
    public static final int INVOKE_DYNAMIC = 18;
    static final int MODULE = 19;
    static final int PACKAGE = 20;

    final byte[] bytes;
    /** Of each entry's first item. Zero for an index that has no entry. */
    private final int[] offsets;
    private final String[] texts;
    /** The name that errors give the class. */
    private final String subject;

    ConstantPool(byte[] bytes, ByteCursor in, String subject) {
        this.bytes = bytes;
        this.subject = subject;
        offsets = new int[in.u2()];
        texts = new String[offsets.length];
        for (int index = 1; index < offsets.length; index++) {
            int tag = in.u1();
            offsets[index] = in.position;
            in.skip(switch (tag) {
                case UTF8 -> in.u2();
                case CLASS, STRING, METHOD_TYPE, MODULE, PACKAGE -> 2;
                case METHOD_HANDLE -> 3;
                case INTEGER, FLOAT, FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, DYNAMIC,
                        INVOKE_DYNAMIC ->
                    4;
                case LONG, DOUBLE -> 8;
                default -> throw error("Unknown constant tag " + tag);
            });
            if ((tag == LONG || tag == DOUBLE) && ++index == offsets.length) {
                throw error("Invalid constant pool entry " + (index - 1));
            }
        }
    }

    ClassFormatError error(String problem) {
        return new ClassFormatError(problem + " in class file " + subject);
    }

    public int size() {
        return offsets.length;
    }

    /** Zero for an index that has no entry. */
    public int tag(int index) {
        return index >= 0 && index < offsets.length && offsets[index] != 0 ? bytes[offsets[index] - 1] : 0;
    }

    int offsetOf(int index, int tag) {
        if (tag(index) != tag) {
            throw error("Invalid constant pool index " + index);
        }
        return offsets[index];
    }

    // The items of an entry, in the order of the specification. A handle has its kind first.

    public int first(int index) {
        return tag(index) == METHOD_HANDLE ? bytes[offsets[index]] : ByteCursor.u2(bytes, offsets[index]);
    }

    public int second(int index) {
        return ByteCursor.u2(bytes, offsets[index] + (tag(index) == METHOD_HANDLE ? 1 : 2));
    }

    /** Of a number. */
    public long bits(int index) {
        int high = ByteCursor.s4(bytes, offsets[index]);
        return tag(index) < LONG ? high
                                 : (long)high << 32 | ByteCursor.s4(bytes, offsets[index] + 4) & 0xFFFF_FFFFL;
    }

    public String utf8(int index) {
        int offset = offsetOf(index, UTF8);
        String text = texts[index];
        if (text == null) {
            texts[index] = text = decode(offset + 2, ByteCursor.u2(bytes, offset));
        }
        return text;
    }

    /** An internal name, or the descriptor of an array. */
    public String className(int index) {
        return utf8(ByteCursor.u2(bytes, offsetOf(index, CLASS)));
    }

    /** Of a String or a MethodType. */
    public String text(int index) {
        return utf8(first(index));
    }

    // These take a reference to a member. The last two also take a Dynamic or an InvokeDynamic.

    public String ownerName(int index) {
        return className(first(index));
    }

    public String memberName(int index) {
        return utf8(ByteCursor.u2(bytes, offsetOf(second(index), NAME_AND_TYPE)));
    }

    public String memberDescriptor(int index) {
        return utf8(ByteCursor.u2(bytes, offsetOf(second(index), NAME_AND_TYPE) + 2));
    }

    /** FormatCheck has refused what is not modified UTF-8. */
    @SuppressWarnings("deprecation")
    private String decode(int start, int size) {
        int highBits = 0;
        for (int i = start; i < start + size; i++) {
            highBits |= bytes[i];
        }
        if (highBits >= 0) {
            return new String(bytes, 0, start, size);
        }
        char[] chars = new char[size];
        int length = 0;
        for (int i = start; i < start + size; i++) {
            int unit = bytes[i] & 0xFF;
            if (unit < 0x80 || unit >= 0xC0 || length == 0) {
                chars[length++] = (char)(unit < 0x80 ? unit : unit & 0x1F);
            } else {
                chars[length - 1] = (char)(chars[length - 1] << 6 | unit & 0x3F);
            }
        }
        return new String(chars, 0, length);
    }
}
