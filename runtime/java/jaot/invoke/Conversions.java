package jaot.invoke;

import java.lang.invoke.MethodType;
import sun.invoke.util.ValueConversionsPatch;
import sun.invoke.util.Wrapper;

/** The conversions of asType and explicitCastArguments, on boxed values. */
public final class Conversions {
    private Conversions() {}

    interface Conversion {
        Object apply(Object value);
    }

    /** Null for void and for references. */
    public static Object zero(Class<?> type) {
        return type.isPrimitive() ? Wrapper.forPrimitiveType(type).zero() : null;
    }

    /** Converts a value that is bound to a parameter. */
    public static Object fit(Object value, Class<?> type) {
        return type.isPrimitive() ? Wrapper.forPrimitiveType(type).convert(value, type) : type.cast(value);
    }

    /** Lets `target`, which has the type `inner`, be called with the type `outer`. */
    public static Code adapt(Code target, MethodType inner, MethodType outer, boolean isExplicit) {
        Conversion result = between(inner.returnType(), outer.returnType(), isExplicit);
        Conversion[] parameters = new Conversion[outer.parameterCount()];
        boolean converts = result != null;
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = between(outer.parameterType(i), inner.parameterType(i), isExplicit);
            converts |= parameters[i] != null;
        }
        return converts ? new Adapters.Convert(target, parameters, result) : target;
    }

    /** Null if the value passes as it is. */
    private static Conversion between(Class<?> from, Class<?> to, boolean isExplicit) {
        if (from == to || to == Object.class) {
            return null;
        }
        if (from == void.class || to == void.class) {
            Object zero = zero(to);
            return value -> zero;
        }
        if (!to.isPrimitive()) {
            return to.isAssignableFrom(from) || isExplicit && to.isInterface() ? null : to::cast;
        }
        Class<?> box = Wrapper.asWrapperType(to);
        if (from == box && !isExplicit) {
            return value -> value != null ? value : ValueConversionsPatch.unboxNull(to);
        }
        boolean casts = isExplicit || from.isPrimitive();
        return value
                -> value != null && value.getClass() == box ? value
                                                            : ValueConversionsPatch.convert(value, to, casts);
    }
}
