// An annotation object is a proxy with its values and defaults, and equals another with the same.
// ALSO: JAOT_GC_STRESS=200
// CHECK: note class java.util.BitSet [SECONDS, DAYS] 3

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.TimeUnit;

public class AnnotationObjects {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Level {
        int value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Note {
        String text() default "note";
        Class<?> type();
        TimeUnit[] units();
        Level level() default @Level(3);
    }

    @Note(type = BitSet.class, units = {TimeUnit.SECONDS, TimeUnit.DAYS})
    @Level(3)
    static class Annotated {}

    public static void main(String[] args) {
        Note note = Annotated.class.getAnnotation(Note.class);
        System.out.println(note.text() + " " + note.type() + " " + Arrays.toString(note.units()) + " " + note.level().value());
        Object level = Annotated.class.getAnnotation(Level.class);
        System.out.println(level + " " + level.equals(note.level()) + " " + (level instanceof Note));
    }
}
