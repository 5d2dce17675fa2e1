package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Like {@link Reset}, and an initialiser that reads the field waits for run time. */
@Target(ElementType.FIELD)
public @interface RunTimeOnly {}
