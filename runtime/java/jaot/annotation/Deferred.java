package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * For an {@link Alias} of a static field whose value depends on the machine. The statements that assign it
 * move out of the target's initialiser and run when the program first uses the field, so that the rest of the
 * class can still initialise at build time. They are those that follow the assignment of the field before it.
 */
@Target(ElementType.FIELD)
public @interface Deferred {
    /** If the code after the initialiser's last assignment must move too, this says what it does. */
    String withRest() default "";
}
