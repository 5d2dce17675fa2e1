package jaot.link;

import jaot.abi.Intrinsics;
import jaot.classfile.Declaration;
import jaot.classfile.Descriptors;
import jaot.objects.ClassInitialization;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;

/** A field, with its place. Values are the bits of the interpreter's slots: see jaot.interpreter.Values. */
public final class LinkedField extends LinkedMember {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    public final char kind;
    /** In the instance, or in the owner's statics. */
    public final int offset;
    /** Null unless the field has no value until that synthetic class is initialised. */
    private final Class<?> trigger;

    LinkedField(LinkedClass owner, Declaration declaration, int offset, Class<?> trigger) {
        super(owner, declaration);
        kind = Descriptors.kindOf(descriptor);
        this.offset = offset;
        this.trigger = trigger;
    }

    /** For a static field. Returns false if this thread is still initialising its class. */
    public boolean prepare() {
        boolean isReady = owner.initialize();
        if (trigger != null) {
            ClassInitialization.initialize(trigger);
            isReady &= ClassPatch.of(trigger).initialized;
        }
        return isReady;
    }

    /**
     * Whether a static field keeps its value once it is prepared. JNI and the JDK change a few final ones.
     */
    public boolean isConstant() {
        return is(Modifier.FINAL) && !owner.isTrusted;
    }

    /** The holder is the instance, or the owner's statics. */
    public long read(Object holder) {
        return switch (kind) {
            case 'Z', 'B' -> UNSAFE.getByteVolatile(holder, offset);
            case 'C' -> UNSAFE.getCharVolatile(holder, offset);
            case 'S' -> UNSAFE.getShortVolatile(holder, offset);
            case 'I', 'F' -> UNSAFE.getIntVolatile(holder, offset);
            case 'L' -> Intrinsics.addressOf(UNSAFE.getReferenceVolatile(holder, offset));
            default -> UNSAFE.getLongVolatile(holder, offset);
        };
    }

    public void write(Object holder, long bits) {
        switch (kind) {
        case 'Z', 'B' -> UNSAFE.putByteRelease(holder, offset, (byte)bits);
        case 'C', 'S' -> UNSAFE.putShortRelease(holder, offset, (short)bits);
        case 'I', 'F' -> UNSAFE.putIntRelease(holder, offset, (int)bits);
        case 'L' -> UNSAFE.putReferenceRelease(holder, offset, Intrinsics.objectAt(bits));
        default -> UNSAFE.putLongRelease(holder, offset, bits);
        }
        if (is(Modifier.VOLATILE)) {
            UNSAFE.fullFence();
        }
    }
}
