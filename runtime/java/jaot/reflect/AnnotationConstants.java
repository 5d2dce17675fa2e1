package jaot.reflect;

import java.util.Arrays;

/** The entries of a constant pool that its annotations use. The compiler makes these. */
public class AnnotationConstants {
    /** Sorted. */
    private char[] indices;
    private long[] numbers;
    private Object[] texts;

    public long bitsAt(int index) {
        return numbers[find(index)];
    }

    public String textAt(int index) {
        if (texts[find(index)] instanceof String text) {
            return text;
        }
        throw new IllegalArgumentException("Wrong type at constant pool index");
    }

    private int find(int index) {
        int position = Arrays.binarySearch(indices, (char)index);
        if (position < 0) {
            throw new IllegalArgumentException("Constant pool index out of bounds");
        }
        return position;
    }
}
