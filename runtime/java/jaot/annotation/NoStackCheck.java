package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A method that never throws StackOverflowError itself. It must need little stack. */
@Target(ElementType.METHOD)
public @interface NoStackCheck {}
