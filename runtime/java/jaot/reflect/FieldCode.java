package jaot.reflect;

import jaot.invoke.Code;
import java.lang.reflect.Modifier;
import java.util.Objects;
import jdk.internal.misc.Unsafe;

/** The code of a direct handle that reads or writes a field. */
public final class FieldCode implements Code {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private final Class<?> owner;
    private final Class<?> type;
    private final long offset;
    /** Null for an instance field. */
    private final Object staticsBase;
    private final boolean isSetter;
    private final boolean isVolatile;

    public FieldCode(Class<?> owner, String name, Class<?> type, boolean isSetter) {
        MemberTable table = MemberTable.fieldsOf(owner);
        int slot = table.findField(name, type);
        this.owner = owner;
        this.type = type;
        this.isSetter = isSetter;
        isVolatile = table.has(slot, Modifier.VOLATILE);
        offset = FieldOffsets.offset(owner, slot);
        staticsBase = table.has(slot, Modifier.STATIC) ? FieldOffsets.staticsBase(owner) : null;
    }

    @Override
    public Object call(Object[] arguments) {
        Object base = staticsBase;
        if (base == null) {
            base = Objects.requireNonNull(arguments[0]);
        } else {
            UNSAFE.ensureClassInitialized(owner);
        }
        if (!isSetter) {
            return OffsetAccessor.load(base, offset, type);
        }
        OffsetAccessor.store(base, offset, type, arguments[arguments.length - 1], isVolatile);
        return null;
    }
}
