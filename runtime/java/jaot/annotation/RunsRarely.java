package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A method that runs about once in a process. What only it calls is compiled without optimisation. */
@Target(ElementType.METHOD)
public @interface RunsRarely {}
