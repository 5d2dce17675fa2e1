package jaot.foreign;

import java.lang.foreign.AddressLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import jdk.internal.foreign.Utils;
import jdk.internal.foreign.abi.SharedUtils;

/** Converts between the values of the foreign function API and the 8-byte words that C passes. */
final class Words {
    private Words() {}

    /** `value` is a box or a native segment. */
    static long fromValue(Object value) {
        if (value instanceof Integer number) {
            return number;
        } else if (value instanceof Long number) {
            return number;
        } else if (value instanceof Double number) {
            return Double.doubleToRawLongBits(number);
        } else if (value instanceof Float number) {
            return Float.floatToRawIntBits(number);
        } else if (value instanceof Short number) {
            return number;
        } else if (value instanceof Byte number) {
            return number;
        } else if (value instanceof Character letter) {
            return letter;
        } else if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        return SharedUtils.unboxSegment((MemorySegment)value);
    }

    /** The bits above the layout's size mean nothing. */
    static Object toValue(long word, MemoryLayout layout) {
        return switch ((ValueLayout)layout) {
            case ValueLayout.OfInt _ -> (int)word;
            case ValueLayout.OfLong _ -> word;
            case AddressLayout address -> Utils.longToAddress(word, address);
            case ValueLayout.OfDouble _ -> Double.longBitsToDouble(word);
            case ValueLayout.OfFloat _ -> Float.intBitsToFloat((int)word);
            case ValueLayout.OfShort _ -> (short)word;
            case ValueLayout.OfByte _ -> (byte) word;
            case ValueLayout.OfChar _ -> (char)word;
            case ValueLayout.OfBoolean _ -> (byte) word != 0;
        };
    }

    /** The last part of a structure may be short. */
    static long read(MemorySegment group, MemoryLayout layout, int index, int partSize) {
        long start = (long)index * partSize;
        long end = Math.min(start + partSize, layout.byteSize());
        if (end - start == Long.BYTES) {
            return group.get(ValueLayout.JAVA_LONG_UNALIGNED, start);
        }
        long word = 0;
        for (long at = end - 1; at >= start; at--) {
            word = word << Byte.SIZE | group.get(ValueLayout.JAVA_BYTE, at) & 0xff;
        }
        return word;
    }

    static void write(MemorySegment group, MemoryLayout layout, int index, int partSize, long word) {
        long start = (long)index * partSize;
        long end = Math.min(start + partSize, layout.byteSize());
        if (end - start == Long.BYTES) {
            group.set(ValueLayout.JAVA_LONG_UNALIGNED, start, word);
            return;
        }
        for (long at = start; at < end; at++, word >>= Byte.SIZE) {
            group.set(ValueLayout.JAVA_BYTE, at, (byte)word);
        }
    }
}
