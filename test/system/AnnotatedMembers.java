// Annotations with each kind of constant are read from a class, its members, their parameters and their types.
// CHECK: class: 1 2 3.5 4.5 five
// CHECK: parameters: [int first, java.lang.String second]

import module java.base;
import java.lang.annotation.Target;

class AnnotatedMembers {
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE_USE)
    @interface Mark {
        int whole();

        long wide() default 2;

        float narrow() default 3.5f;

        double real() default 4.5;

        String text() default "five";
    }

    @Mark(whole = 1)
    record Marked(int first, @Mark(whole = 3) String second) implements @Mark(whole = 2, text = "größe") Cloneable {
        @Mark(whole = 4, wide = Long.MIN_VALUE) int run() {
            return first;
        }
    }

    static String describe(AnnotatedElement element) {
        Mark mark = element.getAnnotation(Mark.class);
        return mark.whole() + " " + mark.wide() + " " + mark.narrow() + " " + mark.real() + " " + mark.text();
    }

    static void main(String[] args) throws Exception {
        Probe.show("class", () -> describe(Marked.class));
        Probe.show("supertype", () -> describe(Marked.class.getAnnotatedInterfaces()[0]));
        Probe.show("field's type", () -> describe(Marked.class.getDeclaredField("second").getAnnotatedType()));
        Probe.show("result's type", () -> describe(Marked.class.getDeclaredMethod("run").getAnnotatedReturnType()));
        Probe.show("parameters", Marked.class.getDeclaredConstructor(int.class, String.class)::getParameters);
        Probe.show("no field", () -> Marked.class.getDeclaredField("absent"));
        Probe.show("no method", () -> Marked.class.getDeclaredMethod("run", int.class));
    }
}
