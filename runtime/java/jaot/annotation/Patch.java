package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Merges this class into a JDK class. Wherever the runtime names the patch, jaot reads the name of
 * the target. A member without {@link Alias}, {@link Replace} or {@link Original} is added to the
 * target. A patch has no static initialiser, its fields have no initialisers, and its constructors
 * are dropped unless annotated. A target has one patch.
 */
@Target(ElementType.TYPE)
public @interface Patch {
    Class<?> value() default void.class;

    /** The binary name of a target that source code cannot name. */
    String name() default "";
}
