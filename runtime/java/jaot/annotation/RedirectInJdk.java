package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Sends the calls that any compiled code of the JDK makes of a method of the target to this static method,
 * which has the same type and takes the receiver first. The application's own calls stay as they are, since
 * its stack traces would show the difference.
 */
@Target(ElementType.METHOD)
public @interface RedirectInJdk {
    /** As compiler/model/NamePattern.h describes, such as "java/lang/String.split(Ljava/lang/String;)". */
    String call();

    /**
     * The name of a static method of the patch that says at build time whether a call is sent. It gets the
     * arguments that are constant, an empty array of the same length for one that is made on the spot, and
     * null or zero for the others. By default every call is sent.
     */
    String when() default "";

    String why();
}
