package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Declares a member that the target has, so that a patch can use it. The build fails if it is gone. */
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Alias {}
