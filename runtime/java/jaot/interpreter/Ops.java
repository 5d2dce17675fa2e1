package jaot.interpreter;

/**
 * The register code that the interpreter runs. An instruction is one, two or three words of 8 bytes. The
 * first has the operation and three slots a, b and c, in 2 bytes each from the lowest. A result goes to a.
 * The second has a number, such as the distance of a jump in bytes, and then the instruction's site. The
 * third is a cell for what linking has found.
 *
 * <p>An operation that means the same as one of the JVM's has its opcode. It takes one word if it cannot
 * throw, three if it names a class, and otherwise two. IFEQ to IFLE compare with a constant, which is in
 * place of the site. One operation serves all kinds of its size, so FALOAD is IALOAD.
 */
final class Ops {
    /** In bytes, as are the next three. */
    static final int WORD = Long.BYTES;
    static final int NUMBER = WORD;
    static final int COMPARED = WORD + Integer.BYTES;
    static final int CELL = 2 * WORD;

    // One word. They copy b, or the constant in the upper half of the word, to a.
    static final int MOVE = 202;
    static final int SMALL_CONSTANT = 203;

    // One word. The second operand is the signed constant in c.
    static final int IADD_CONSTANT = 204;
    static final int IMUL_CONSTANT = 205;
    static final int IAND_CONSTANT = 206;
    static final int ISHL_CONSTANT = 207;
    static final int ISHR_CONSTANT = 208;
    static final int IUSHR_CONSTANT = 209;
    static final int LADD_CONSTANT = 210;
    static final int LSHL_CONSTANT = 211;
    static final int LSHR_CONSTANT = 212;
    static final int LUSHR_CONSTANT = 213;

    // One word. It orders a constructor's stores before the publication of its object.
    static final int FENCE = 214;

    // Two words, of which the second goes to a.
    static final int CONSTANT = 215;

    // Two words. They compare the longs or references in a and b, in the order of IFEQ to IFLE.
    static final int IF_LONG_EQ = 216;
    static final int IF_LONG_NE = 217;
    static final int IF_LONG_LT = 218;
    static final int IF_LONG_GE = 219;
    static final int IF_LONG_GT = 220;
    static final int IF_LONG_LE = 221;

    // Two words. It registers the object in a for finalization.
    static final int TRACK = 222;

    // Three words, as are all that follow. It resolves its constant, and becomes one of them.
    static final int LINK = 223;

    // It copies the cell to a.
    static final int LINKED_CONSTANT = 224;

    // They move a value between a and the object in b. The number is the offset of the field.
    static final int GET_BYTE = 225;
    static final int GET_CHAR = 226;
    static final int GET_SHORT = 227;
    static final int GET_INT = 228;
    static final int GET_LONG = 229;
    static final int PUT_BYTE = 230;
    static final int PUT_SHORT = 231;
    static final int PUT_INT = 232;
    static final int PUT_LONG = 233;

    // Likewise for a static field, whose address is in the cell.
    static final int GET_STATIC_INT = 234;
    static final int GET_STATIC_LONG = 235;
    static final int PUT_STATIC_INT = 236;
    static final int PUT_STATIC_LONG = 237;

    // For the other fields, such as volatile ones. The cell has the LinkedField.
    static final int GET_OTHER = 238;
    static final int PUT_OTHER = 239;

    // They take c arguments from b on, and give the result to a. The cell has a LinkedMethod, but a Selection
    // for the third and a Routine for the last.
    static final int CALL = 240;
    static final int CALL_ON_RECEIVER = 241;
    static final int CALL_VIRTUAL = 242;
    static final int CALL_ROUTINE = 243;

    // A call of Math.sqrt.
    static final int SQUARE_ROOT = 244;

    private Ops() {}
}
