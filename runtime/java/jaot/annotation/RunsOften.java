package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A method that is busy although no loop of the application leads to it. It is optimised to match. */
@Target(ElementType.METHOD)
public @interface RunsOften {}
