package jaot.xslt;

/** Variables that hold either a reference or the bits of a number: a frame's, an object's or a class's. */
class Slots {
    final Object[] references;
    final long[] numbers;

    Slots(int count) {
        references = new Object[count];
        numbers = new long[count];
    }

    /** How many slots of a frame a value takes. A kind is the first letter of a descriptor. */
    static int widthOf(char kind) {
        return kind == 'V' ? 0 : kind == 'J' || kind == 'D' ? 2 : 1;
    }

    final void copy(int slot, Slots source, int sourceSlot) {
        references[slot] = source.references[sourceSlot];
        numbers[slot] = source.numbers[sourceSlot];
    }

    final Object boxed(int slot, char kind) {
        long bits = numbers[slot];
        return switch (kind) {
            case 'V' -> null;
            case 'Z' -> Boolean.valueOf(bits != 0);
            case 'B' -> Byte.valueOf((byte)bits);
            case 'C' -> Character.valueOf((char)bits);
            case 'S' -> Short.valueOf((short)bits);
            case 'I' -> Integer.valueOf((int)bits);
            case 'J' -> Long.valueOf(bits);
            case 'F' -> Float.valueOf(Float.intBitsToFloat((int)bits));
            case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> references[slot];
        };
    }

    final void unbox(int slot, char kind, Object value) {
        switch (kind) {
        case 'V' -> {
        }
        case 'Z' -> numbers[slot] = (Boolean)value ? 1 : 0;
        case 'B' -> numbers[slot] = (Byte)value;
        case 'C' -> numbers[slot] = (Character)value;
        case 'S' -> numbers[slot] = (Short)value;
        case 'I' -> numbers[slot] = (Integer)value;
        case 'J' -> numbers[slot] = (Long)value;
        case 'F' -> numbers[slot] = Float.floatToRawIntBits((Float)value);
        case 'D' -> numbers[slot] = Double.doubleToRawLongBits((Double)value);
        default -> references[slot] = value;
        }
    }
}
