// A constant handle that combinators made does the same as one that is not constant.
// CHECK: inserted: 15

import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;

class ConstantCombinators {
    static final class Parts {
        static String log = "";
        long count;

        static int subtract(int a, int b) { log += "s"; return a - b; }
        static double mix(long a, double b, String c) { log += "m"; return a * b + c.length(); }
        static boolean isOdd(int a) { log += "o"; return a % 2 != 0; }
        static void note(int a) { log += a; }
    }

    static final class Made {
        static final MethodHandle SUBTRACT, INSERTED, DROPPED, PERMUTED, FILTERED, FOLDED, NOTED, COLLECTED, GUARDED,
                WIDENED, CAST, BOUND, COUNTED, EMPTY, SHARED;

        static {
            try {
                SUBTRACT = lookup().findStatic(Parts.class, "subtract", methodType(int.class, int.class, int.class));
                MethodHandle mix = lookup().findStatic(Parts.class, "mix", methodType(double.class, long.class, double.class, String.class));
                MethodHandle isOdd = lookup().findStatic(Parts.class, "isOdd", methodType(boolean.class, int.class));
                MethodHandle note = lookup().findStatic(Parts.class, "note", methodType(void.class, int.class));
                MethodHandle length = lookup().findVirtual(CharSequence.class, "length", methodType(int.class));
                INSERTED = insertArguments(SUBTRACT, 1, 5);
                DROPPED = dropArguments(mix, 1, double.class, Object.class);
                PERMUTED = permuteArguments(SUBTRACT, methodType(int.class, long.class, int.class, int.class), 2, 1);
                FILTERED = filterReturnValue(filterArguments(SUBTRACT, 0, length, INSERTED), isOdd);
                FOLDED = foldArguments(SUBTRACT, INSERTED);
                NOTED = foldArguments(SUBTRACT, 1, note);
                COLLECTED = collectArguments(SUBTRACT, 1, SUBTRACT);
                GUARDED = guardWithTest(isOdd, identity(int.class), dropArguments(constant(int.class, 30), 0, int.class));
                WIDENED = INSERTED.asType(methodType(long.class, Object.class));
                CAST = explicitCastArguments(mix, methodType(byte.class, double.class, int.class, Object.class));
                BOUND = length.bindTo("four");
                COUNTED = filterArguments(lookup().findSetter(Parts.class, "count", long.class), 1, WIDENED);
                EMPTY = empty(methodType(float.class, int.class));
                MethodHandle doubled = INSERTED;
                for (int i = 0; i < 7; i++) {
                    doubled = filterReturnValue(doubled, doubled);
                }
                SHARED = doubled;
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
        }
    }

    interface Call { Object run() throws Throwable; }

    static void show(String label, Call call) {
        Parts.log = "";
        try {
            System.out.println(label + ": " + call.run() + " " + Parts.log);
        } catch (Throwable thrown) {
            System.out.println(label + ": " + thrown.getClass() + " " + Parts.log);
        }
    }

    static void main(String[] args) {
        show("inserted", () -> (int)Made.INSERTED.invokeExact(20));
        show("dropped", () -> (double)Made.DROPPED.invokeExact(3L, 9.0, (Object)"x", 0.5, "ab"));
        show("permuted", () -> (int)Made.PERMUTED.invokeExact(7L, 1, 9));
        show("filtered", () -> (boolean)Made.FILTERED.invokeExact((CharSequence)"abc", 7));
        show("null receiver", () -> (boolean)Made.FILTERED.invokeExact((CharSequence)null, 7));
        show("folded", () -> (int)Made.FOLDED.invokeExact(9));
        show("noted", () -> (int)Made.NOTED.invokeExact(9, 4));
        show("collected", () -> (int)Made.COLLECTED.invokeExact(9, 4, 1));
        show("guarded", () -> (int)Made.GUARDED.invokeExact(3) + (int)Made.GUARDED.invokeExact(4));
        show("widened", () -> (long)Made.WIDENED.invokeExact((Object)(short)8));
        show("no number", () -> (long)Made.WIDENED.invokeExact((Object)"8"));
        show("null number", () -> (long)Made.WIDENED.invokeExact((Object)null));
        show("cast", () -> (byte)Made.CAST.invokeExact(100.9, 3, (Object)"a"));
        show("bad cast", () -> (byte)Made.CAST.invokeExact(100.9, 3, (Object)1));
        show("bound", () -> (int)Made.BOUND.invokeExact());
        show("counted", () -> {
            Parts parts = new Parts();
            Made.COUNTED.invokeExact(parts, (Object)12);
            return parts.count;
        });
        show("empty", () -> (float)Made.EMPTY.invokeExact(1));
        show("shared", () -> (int)Made.SHARED.invokeExact(1000));
        show("inexact", () -> Made.SUBTRACT.invoke('a', (Object)1));
        show("no result", () -> { Made.INSERTED.invoke((byte)1); return "none"; });
        show("wrong type", () -> (long)Made.INSERTED.invokeExact(1));
        show("wrong count", () -> Made.INSERTED.invoke(1, 2));
    }
}
