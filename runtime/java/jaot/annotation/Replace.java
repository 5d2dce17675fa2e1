package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Gives a method of the target this body. It keeps its modifiers. The build fails if it is gone. */
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Replace {
    /** Why the code of the JDK does not serve. Only a native method needs no reason. */
    String value() default "";
}
