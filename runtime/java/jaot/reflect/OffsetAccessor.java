package jaot.reflect;

import jaot.annotation.RunsOften;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.FieldAccessor;

/** Reads and writes a field through its offset. */
public final class OffsetAccessor implements FieldAccessor {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private final Field field;
    private final Class<?> owner;
    private final Class<?> type;
    private final long offset;
    /** Null for an instance field. */
    private final Object staticsBase;
    private final boolean isReadOnly;
    private final boolean isVolatile;

    public OffsetAccessor(Field field, boolean override) {
        owner = field.getDeclaringClass();
        this.field = field;
        type = field.getType();
        offset = FieldOffsets.offset(field);
        isVolatile = Modifier.isVolatile(field.getModifiers());
        isReadOnly =
                Modifier.isFinal(field.getModifiers())
                && (!override
                        || MemberTable.fieldsOf(owner).has(Members.slotOf(field), MemberTable.TRUSTED_FINAL));
        if (Modifier.isStatic(field.getModifiers())) {
            UNSAFE.ensureClassInitialized(owner);
            staticsBase = FieldOffsets.staticsBase(owner);
        } else {
            staticsBase = null;
        }
    }

    @Override
    @RunsOften
    public Object get(Object receiver) {
        if (!accepts(receiver)) {
            throw new IllegalArgumentException(refusal("get") + " on " + receiver.getClass().getName());
        }
        return load(staticsBase != null ? staticsBase : receiver, offset, type);
    }

    @Override
    @RunsOften
    public void set(Object receiver, Object value) throws IllegalAccessException {
        if (!accepts(receiver)) {
            throw new IllegalArgumentException(refusalToSet(receiver));
        }
        if (isReadOnly) {
            throw new IllegalAccessException(refusalToSet(value));
        }
        Object converted = type.isPrimitive() ? Boxes.widen(value, type) : value;
        if (type.isPrimitive() ? converted == null
                               : value != null && value.getClass() != type && !type.isInstance(value)) {
            throw new IllegalArgumentException(refusalToSet(value));
        }
        store(staticsBase != null ? staticsBase : receiver, offset, type, converted, isVolatile);
    }

    @Override
    public boolean getBoolean(Object receiver) {
        return (Boolean)getAs(receiver, boolean.class);
    }

    @Override
    public void setBoolean(Object receiver, boolean value) throws IllegalAccessException {
        setFrom(receiver, value, boolean.class);
    }

    @Override
    public byte getByte(Object receiver) {
        return (Byte)getAs(receiver, byte.class);
    }

    @Override
    public void setByte(Object receiver, byte value) throws IllegalAccessException {
        setFrom(receiver, value, byte.class);
    }

    @Override
    public char getChar(Object receiver) {
        return (Character)getAs(receiver, char.class);
    }

    @Override
    public void setChar(Object receiver, char value) throws IllegalAccessException {
        setFrom(receiver, value, char.class);
    }

    @Override
    public short getShort(Object receiver) {
        return (Short)getAs(receiver, short.class);
    }

    @Override
    public void setShort(Object receiver, short value) throws IllegalAccessException {
        setFrom(receiver, value, short.class);
    }

    @Override
    public int getInt(Object receiver) {
        return (Integer)getAs(receiver, int.class);
    }

    @Override
    public void setInt(Object receiver, int value) throws IllegalAccessException {
        setFrom(receiver, value, int.class);
    }

    @Override
    public long getLong(Object receiver) {
        return (Long)getAs(receiver, long.class);
    }

    @Override
    public void setLong(Object receiver, long value) throws IllegalAccessException {
        setFrom(receiver, value, long.class);
    }

    @Override
    public float getFloat(Object receiver) {
        return (Float)getAs(receiver, float.class);
    }

    @Override
    public void setFloat(Object receiver, float value) throws IllegalAccessException {
        setFrom(receiver, value, float.class);
    }

    @Override
    public double getDouble(Object receiver) {
        return (Double)getAs(receiver, double.class);
    }

    @Override
    public void setDouble(Object receiver, double value) throws IllegalAccessException {
        setFrom(receiver, value, double.class);
    }

    private Object getAs(Object receiver, Class<?> wanted) {
        Object value = type.isPrimitive() ? Boxes.widen(get(receiver), wanted) : null;
        if (value == null) {
            throw new IllegalArgumentException("Attempt to get " + type.getName() + " field \""
                                               + qualifiedName() + "\" with illegal data type conversion to "
                                               + wanted.getName());
        }
        return value;
    }

    private void setFrom(Object receiver, Object value, Class<?> given) throws IllegalAccessException {
        Object converted = Boxes.widen(value, type);
        if (converted == null) {
            throw new IllegalArgumentException(refusal("set") + " to (" + given.getName() + ")" + value);
        }
        if (!accepts(receiver)) {
            throw new IllegalArgumentException(
                    isReadOnly ? refusalToSet(receiver)
                               : refusal("set") + " on " + receiver.getClass().getName());
        }
        if (isReadOnly) {
            throw new IllegalAccessException(refusal("set") + " to (" + type.getName() + ")" + converted);
        }
        store(staticsBase != null ? staticsBase : receiver, offset, type, converted, isVolatile);
    }

    private boolean accepts(Object receiver) {
        return staticsBase != null || receiver.getClass() == owner || owner.isInstance(receiver);
    }

    @RunsOften
    static Object load(Object base, long offset, Class<?> type) {
        if (!type.isPrimitive()) {
            return UNSAFE.getReferenceVolatile(base, offset);
        }
        if (type == boolean.class) {
            return UNSAFE.getBooleanVolatile(base, offset);
        }
        if (type == byte.class) {
            return UNSAFE.getByteVolatile(base, offset);
        }
        if (type == char.class) {
            return UNSAFE.getCharVolatile(base, offset);
        }
        if (type == short.class) {
            return UNSAFE.getShortVolatile(base, offset);
        }
        if (type == int.class) {
            return UNSAFE.getIntVolatile(base, offset);
        }
        if (type == long.class) {
            return UNSAFE.getLongVolatile(base, offset);
        }
        if (type == float.class) {
            return UNSAFE.getFloatVolatile(base, offset);
        }
        return UNSAFE.getDoubleVolatile(base, offset);
    }

    @RunsOften
    static void store(Object base, long offset, Class<?> type, Object value, boolean isVolatile) {
        if (!type.isPrimitive()) {
            UNSAFE.putReferenceRelease(base, offset, value);
        } else if (type == boolean.class) {
            UNSAFE.putBooleanRelease(base, offset, (Boolean)value);
        } else if (type == byte.class) {
            UNSAFE.putByteRelease(base, offset, (Byte)value);
        } else if (type == char.class) {
            UNSAFE.putCharRelease(base, offset, (Character)value);
        } else if (type == short.class) {
            UNSAFE.putShortRelease(base, offset, (Short)value);
        } else if (type == int.class) {
            UNSAFE.putIntRelease(base, offset, (Integer)value);
        } else if (type == long.class) {
            UNSAFE.putLongRelease(base, offset, (Long)value);
        } else if (type == float.class) {
            UNSAFE.putFloatRelease(base, offset, (Float)value);
        } else {
            UNSAFE.putDoubleRelease(base, offset, (Double)value);
        }
        if (isVolatile) {
            UNSAFE.fullFence();
        }
    }

    private String qualifiedName() {
        return field.getDeclaringClass().getName() + "." + field.getName();
    }

    private String refusal(String verb) {
        return "Can not " + verb + (staticsBase != null ? " static" : "")
                + (Modifier.isFinal(field.getModifiers()) ? " final " : " ") + type.getName() + " field "
                + qualifiedName();
    }

    private String refusalToSet(Object value) {
        return refusal("set") + " to " + (value == null ? "null value" : value.getClass().getName());
    }
}
