package jaot.xslt;

import java.lang.reflect.InvocationTargetException;

/** A call that leaves the interpreter, with boxed arguments. */
record CompiledCallee(Signature signature, boolean hasReceiver, Body body) implements Callee {
    interface Body {
        /** For a constructor, the receiver is an Uninitialized and the result is the object. */
        Object call(Object receiver, Object[] arguments) throws Exception;
    }

    @Override
    public void callFrom(Frame caller) throws Throwable {
        caller.top -= signature.width();
        Object[] arguments = signature.box(caller, caller.top);
        Object receiver = hasReceiver ? caller.pop() : null;
        Object result;
        try {
            result = body.call(receiver, arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
        if (receiver instanceof Uninitialized object) {
            object.initialized = result;
            caller.replace(object);
        } else {
            caller.unbox(caller.top, signature.result(), result);
            caller.top += Slots.widthOf(signature.result());
        }
    }
}
