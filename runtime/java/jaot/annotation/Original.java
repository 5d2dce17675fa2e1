package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Makes the body that a {@link Replace} displaced callable as this native method. */
@Target(ElementType.METHOD)
public @interface Original {
    /** The name of the method in the target. */
    String value();
}
