package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Renames a method of a patch before it is merged. No class can declare a final method of Object. */
@Target(ElementType.METHOD)
public @interface Named {
    String value();
}
