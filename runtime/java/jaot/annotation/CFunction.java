package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Binds a static native method to a C function, which neither throws nor calls Java. Pointers and
 * sizes are {@code long}. A primitive array is passed as the address of its first element, and any
 * other object as its own address; null is NULL.
 */
@Target(ElementType.METHOD)
public @interface CFunction {
    /** The symbol, from libc, zlib or the runtime. */
    String value();
}
