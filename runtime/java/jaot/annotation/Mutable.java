package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A final field that keeps its build-time value but is assigned at run time, so is never folded. */
@Target(ElementType.FIELD)
public @interface Mutable {}
