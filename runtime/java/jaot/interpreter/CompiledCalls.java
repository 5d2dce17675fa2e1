package jaot.interpreter;

import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.RunsOften;
import jaot.boot.Target;

/**
 * Calls from the interpreter to compiled code. Both processors give floats registers of their own, and put
 * what finds no register on the stack, a word each and in order.
 */
public final class CompiledCalls {
    /** The registers that are left for arguments after the thread block. */
    static final int WORD_REGISTERS = Target.IS_AARCH64 ? 7 : 5;

    private CompiledCalls() {}

    static boolean isFloating(char kind) {
        return kind == 'F' || kind == 'D';
    }

    /** Takes the kinds of a method's arguments and result. */
    public static boolean isNarrow(String kinds) {
        return kinds.length() - 1 <= Layout.NARROW_WORDS && kinds.indexOf('F') < 0 && kinds.indexOf('D') < 0;
    }

    /**
     * Copies the arguments to an area that has the float registers, then `wordRegisters` words, then the
     * stack.
     */
    @RunsOften
    public static void spread(String kinds, long arguments, long area, int wordRegisters) {
        int floats = 0;
        int words = 0;
        int stacked = 0;
        for (int i = 0; i < kinds.length() - 1; i++) {
            boolean isFloating = isFloating(kinds.charAt(i));
            int place =
                    isFloating && floats < Layout.FLOAT_REGISTERS
                            ? floats++
                            : Layout.FLOAT_REGISTERS
                                      + (!isFloating && words < wordRegisters ? words++
                                                                              : wordRegisters + stacked++);
            Raw.putLong(area + (long)place * Slots.SIZE, Values.argument(arguments, i));
        }
    }

    @RunsOften
    public static long call(long code, String kinds, long arguments) {
        int count = kinds.length() - 1;
        boolean isWidest = count > Layout.WIDE_WORDS;
        long mark = Slots.top();
        long area = Slots.push(Layout.FLOAT_REGISTERS + (isWidest ? Layout.WIDEST_WORDS : Layout.WIDE_WORDS));
        try {
            spread(kinds, arguments, area, WORD_REGISTERS);
            if (isWidest) {
                return callWidest(code, area, isFloating(kinds.charAt(count)));
            }
            return isFloating(kinds.charAt(count))
                    ? Double.doubleToRawLongBits(Raw.callWideFloating(code, area))
                    : Raw.callWide(code, area);
        } finally {
            Slots.popTo(mark);
        }
    }

    /** Apart, since its frame takes kilobytes. */
    @jdk.internal.vm.annotation.DontInline
    private static long callWidest(long code, long area, boolean isFloating) {
        return isFloating ? Double.doubleToRawLongBits(Raw.callWidestFloating(code, area))
                          : Raw.callWidest(code, area);
    }
}
