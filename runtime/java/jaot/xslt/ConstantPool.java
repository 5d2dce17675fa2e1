package jaot.xslt;

import com.sun.org.apache.bcel.internal.Const;
import java.io.DataInputStream;
import java.io.IOException;

/** The constants of a class file (JVMS 4.4), of the kinds that XSLTC writes. */
final class ConstantPool {
    /** A field or method, as an instruction names it. */
    record Member(String owner, String name, String descriptor) {}

    /** Text, the bits of a number as a Long, or the indices of other entries as an int[]. */
    private final Object[] entries;

    ConstantPool(DataInputStream in) throws IOException {
        entries = new Object[in.readUnsignedShort()];
        for (int i = 1; i < entries.length; i++) {
            int tag = in.readUnsignedByte();
            switch (tag) {
            case Const.CONSTANT_Utf8 -> entries[i] = in.readUTF().intern();
            case Const.CONSTANT_Integer, Const.CONSTANT_Float -> entries[i] = (long)in.readInt();
            case Const.CONSTANT_Long, Const.CONSTANT_Double -> entries[i++] = in.readLong();
            case Const.CONSTANT_Class, Const.CONSTANT_String -> entries[i] = readIndices(in, 1);
            case Const.CONSTANT_Fieldref, Const.CONSTANT_Methodref, Const.CONSTANT_InterfaceMethodref,
                    Const.CONSTANT_NameAndType ->
                entries[i] = readIndices(in, 2);
            default -> throw new ClassFormatError("a translet has a constant with tag " + tag);
            }
        }
    }

    private static int[] readIndices(DataInputStream in, int count) throws IOException {
        int[] indices = new int[count];
        for (int i = 0; i < count; i++) {
            indices[i] = in.readUnsignedShort();
        }
        return indices;
    }

    int size() {
        return entries.length;
    }

    String text(int index) {
        return (String)entries[index];
    }

    String className(int index) {
        String name = text(part(index, 0)).replace('/', '.');
        // In one cast XSLTC gives a descriptor, which HotSpot allows in old class files.
        return name.endsWith(";") ? name.substring(1, name.length() - 1) : name;
    }

    Member member(int index) {
        int nameAndType = part(index, 1);
        return new Member(className(part(index, 0)), text(part(nameAndType, 0)), text(part(nameAndType, 1)));
    }

    /** Puts a number or a string in a slot. */
    void load(int index, Slots slots, int slot) {
        if (entries[index] instanceof Long bits) {
            slots.numbers[slot] = bits;
        } else {
            slots.references[slot] = text(part(index, 0));
        }
    }

    private int part(int index, int position) {
        return ((int[])entries[index])[position];
    }
}
