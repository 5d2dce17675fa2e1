package jaot.xslt;

import java.io.DataInputStream;
import java.io.IOException;

/** A method that XSLTC made. */
final class SheetMethod implements Callee {
    final SheetClass owner;
    final Signature signature;
    final int maxStack;
    final int maxLocals;
    final byte[] code;
    private final int receivers;

    /** Reads a Code attribute (JVMS 4.7.3). */
    SheetMethod(SheetClass owner, boolean isStatic, String descriptor, DataInputStream in)
            throws IOException {
        this.owner = owner;
        receivers = isStatic ? 0 : 1;
        signature = Signature.of(descriptor);
        maxStack = in.readUnsignedShort();
        maxLocals = in.readUnsignedShort();
        code = in.readNBytes(in.readInt());
        if (in.readUnsignedShort() != 0) {
            throw new ClassFormatError("a translet has an exception handler");
        }
    }

    @Override
    public void callFrom(Frame caller) throws Throwable {
        int width = receivers + signature.width();
        int first = caller.top - width;
        Frame frame = new Frame(this);
        for (int slot = 0; slot < width; slot++) {
            frame.copy(slot, caller, first + slot);
        }
        frame.run();
        int resultWidth = Slots.widthOf(signature.result());
        if (resultWidth > 0) {
            caller.copy(first, frame, frame.top - resultWidth);
        } else if (receivers > 0 && caller.references[first] instanceof Uninitialized object) {
            caller.replace(object);
        }
        caller.top = first + resultWidth;
    }

    /** A call from compiled code. As on a JVM, any exception passes, declared or not. */
    Object call(Object receiver, Object... arguments) {
        Frame frame = new Frame(this);
        if (receivers > 0) {
            frame.references[0] = receiver;
        }
        signature.unbox(frame, receivers, arguments);
        try {
            frame.run();
        } catch (Throwable thrown) {
            SheetMethod.<RuntimeException>rethrow(thrown);
        }
        char result = signature.result();
        return result == 'V' ? null : frame.boxed(frame.top - Slots.widthOf(result), result);
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T)thrown;
    }
}
