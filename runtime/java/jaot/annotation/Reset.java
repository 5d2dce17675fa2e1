package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A field that is zero or null in the image, whatever it held at build time. It is never folded. */
@Target(ElementType.FIELD)
public @interface Reset {}
