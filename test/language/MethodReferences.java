// A method reference can name a constructor, an array type, or a virtual, private, inherited or interface method.
// CHECK: kinds: derived secret base 4 3

import java.util.function.*;

public class MethodReferences {
    static class Base {
        String who() { return "base"; }
    }

    static class Derived extends Base {
        String who() { return "derived"; }
        private String secret() { return "secret"; }
        Supplier<String> inherited() { return super::who; }
    }

    public static void main(String[] args) {
        Supplier<Derived> constructor = Derived::new;
        Function<Base, String> virtual = Base::who;
        Function<Derived, String> hidden = Derived::secret;
        ToIntFunction<CharSequence> ofInterface = CharSequence::length;
        IntFunction<int[]> array = int[]::new;
        Derived derived = constructor.get();
        System.out.println("kinds: " + virtual.apply(derived) + " " + hidden.apply(derived) + " "
                + derived.inherited().get() + " " + ofInterface.applyAsInt("four") + " " + array.apply(3).length);
    }
}
