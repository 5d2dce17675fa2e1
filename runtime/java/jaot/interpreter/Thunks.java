package jaot.interpreter;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.CEntry;
import jaot.annotation.RunsOften;
import jaot.link.ImageLinks;
import jaot.link.LinkedClass;
import jaot.link.LinkedMethod;
import jaot.link.NewRecords;
import jaot.link.Selection;

/**
 * Calls from compiled code to the interpreter. A thunk jumps to one of these entries with the arguments of
 * the method that it stands for: see runtime/abi/Links.h. The parameters past those hold nothing of meaning.
 */
final class Thunks {
    private static final int WORD_PARAMETERS = 7;

    private Thunks() {}

    @CEntry("jaot_java_open_narrow")
    @RunsOften
    static long enterNarrow(long w0, long w1, long w2, long w3, long w4) throws Throwable {
        LinkedMethod target = targetOf(Raw.getInt(Intrinsics.threadBlock() + Layout.THREAD_THUNK), w0);
        long mark = Slots.top();
        long arguments = Slots.push(Layout.NARROW_WORDS);
        try {
            putFour(arguments, w0, w1, w2, w3);
            Raw.putLong(arguments + 4 * Slots.SIZE, w4);
            return target.call(arguments);
        } finally {
            Slots.popTo(mark);
        }
    }

    @CEntry("jaot_java_open_wide")
    @RunsOften
    static long enterWide(long w0, long w1, long w2, long w3, long w4, long w5, long w6, double f0, double f1,
            double f2, double f3, double f4, double f5, double f6, double f7) throws Throwable {
        LinkedMethod target = targetOf(Raw.getInt(Intrinsics.threadBlock() + Layout.THREAD_THUNK), w0);
        long mark = Slots.top();
        long registers = pushFor(target);
        try {
            putRegisters(registers, w0, w1, w2, w3, w4, w5, w6, f0, f1, f2, f3, f4, f5, f6, f7);
            return target.call(gather(target.kinds(), registers, Raw.stackArguments()));
        } finally {
            Slots.popTo(mark);
        }
    }

    /** A float is the lower half of its register, as it is of a slot. */
    @CEntry("jaot_java_open_floating")
    @RunsOften
    static double enterFloating(long w0, long w1, long w2, long w3, long w4, long w5, long w6, double f0,
            double f1, double f2, double f3, double f4, double f5, double f6, double f7) throws Throwable {
        LinkedMethod target = targetOf(Raw.getInt(Intrinsics.threadBlock() + Layout.THREAD_THUNK), w0);
        long mark = Slots.top();
        long registers = pushFor(target);
        try {
            putRegisters(registers, w0, w1, w2, w3, w4, w5, w6, f0, f1, f2, f3, f4, f5, f6, f7);
            return Double.longBitsToDouble(
                    target.call(gather(target.kinds(), registers, Raw.stackArguments())));
        } finally {
            Slots.popTo(mark);
        }
    }

    @RunsOften
    private static LinkedMethod targetOf(int thunk, long receiver) {
        LinkedMethod method = ImageLinks.method(thunk / 2);
        if (thunk % 2 == 0) {
            return method;
        }
        LinkedClass type = LinkedClass.of(Intrinsics.objectAt(receiver).getClass());
        Selection selection = type.select(method);
        NewRecords.shortCut(type, selection);
        return selection.target;
    }

    /** Makes room for the registers, and then the arguments. */
    private static long pushFor(LinkedMethod target) {
        return Slots.push(Layout.FLOAT_REGISTERS + WORD_PARAMETERS + target.kinds().length() - 1);
    }

    @RunsOften
    private static void putFour(long to, long a, long b, long c, long d) {
        Raw.putLong(to, a);
        Raw.putLong(to + Slots.SIZE, b);
        Raw.putLong(to + 2 * Slots.SIZE, c);
        Raw.putLong(to + 3 * Slots.SIZE, d);
    }

    @RunsOften
    private static void putRegisters(long to, long w0, long w1, long w2, long w3, long w4, long w5, long w6,
            double f0, double f1, double f2, double f3, double f4, double f5, double f6, double f7) {
        putFour(to, bits(f0), bits(f1), bits(f2), bits(f3));
        putFour(to + 4 * Slots.SIZE, bits(f4), bits(f5), bits(f6), bits(f7));
        putFour(to + 8 * Slots.SIZE, w0, w1, w2, w3);
        putFour(to + 11 * Slots.SIZE, w3, w4, w5, w6);
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }

    /** Undoes CompiledCalls.spread, and returns the address of the arguments. */
    @RunsOften
    private static long gather(String kinds, long registers, long stack) {
        long arguments = registers + (Layout.FLOAT_REGISTERS + WORD_PARAMETERS) * Slots.SIZE;
        int floats = 0;
        int words = 0;
        int stacked = 0;
        for (int i = 0; i < kinds.length() - 1; i++) {
            boolean isFloating = CompiledCalls.isFloating(kinds.charAt(i));
            long bits = isFloating && floats < Layout.FLOAT_REGISTERS ? Values.argument(registers, floats++)
                        : !isFloating && words < CompiledCalls.WORD_REGISTERS
                                ? Values.argument(registers, Layout.FLOAT_REGISTERS + words++)
                                : Values.argument(stack, stacked++);
            Raw.putLong(arguments + (long)i * Slots.SIZE, bits);
        }
        return arguments;
    }
}
