package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Exports a static method to the runtime, which passes the thread block before the arguments. It is
 * in every executable, and must let no exception out to C.
 */
@Target(ElementType.METHOD)
public @interface CEntry {
    /** The symbol. */
    String value();
}
