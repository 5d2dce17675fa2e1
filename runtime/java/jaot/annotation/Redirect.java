package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Sends the calls that the target's own code makes of another method to this static method, which has the
 * same type and takes the receiver first. The build fails if there is no such call.
 */
@Target(ElementType.METHOD)
public @interface Redirect {
    /** The method as the call names it, such as "java/lang/System.getLogger". */
    String call();

    String why();
}
