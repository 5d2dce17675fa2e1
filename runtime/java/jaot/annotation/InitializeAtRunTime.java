package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Keeps the initialiser of this class, or of the target of this patch, from running at build time.
 * One that calls a C function or reads run-time state waits for run time without this.
 */
@Target(ElementType.TYPE)
public @interface InitializeAtRunTime {
    /** Why. */
    String value();
}
