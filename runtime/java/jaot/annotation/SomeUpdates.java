package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Only some updates of the JDK have this member. Where the target lacks it, a method with {@link Replace} is
 * dropped, and a field with {@link Alias} is added.
 */
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface SomeUpdates {
    /** Which of them, for the reader. */
    String value();
}
