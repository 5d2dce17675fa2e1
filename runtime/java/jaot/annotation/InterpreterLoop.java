package jaot.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * The method whose frames a stack trace replaces with the thread's interpreted frames, one for one. It must
 * push such a frame before it calls anything. LLVM optimises it even in a quick build.
 */
@Target(ElementType.METHOD)
public @interface InterpreterLoop {}
