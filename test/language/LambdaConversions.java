// A method reference boxes, unboxes, widens and casts what passes through it.
// CHECK: conversions: 42 194.0 5 6
// CHECK: wrong argument: ClassCastException

import java.util.function.*;

public class LambdaConversions {
    static long twice(long value) { return 2 * value; }
    static <T> T same(T value) { return value; }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        Function<Integer, Long> unboxWidenBox = LambdaConversions::twice;
        ToDoubleFunction<Character> fromChar = LambdaConversions::twice;
        ToLongFunction<Integer> fromErased = LambdaConversions::same;
        IntFunction<Object> boxes = LambdaConversions::same;
        LongConsumer drops = LambdaConversions::twice;
        drops.accept(1);
        System.out.println("conversions: " + unboxWidenBox.apply(21) + " " + fromChar.applyAsDouble('a') + " "
                + fromErased.applyAsLong(5) + " " + boxes.apply(6));
        Probe.attemptBriefly("wrong argument", () -> ((Function) unboxWidenBox).apply("text"));
        Probe.attemptBriefly("null argument", () -> unboxWidenBox.apply(null));
    }
}
