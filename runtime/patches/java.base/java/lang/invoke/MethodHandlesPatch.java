package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.invoke.Adapters;
import jaot.invoke.Conversions;

/** The combinators that would edit lambda forms. Their checks are the JDK's. */
@Patch(MethodHandles.class)
public final class MethodHandlesPatch {
    @Alias static native boolean permuteArgumentChecks(int[] reorder, MethodType newType, MethodType oldType);
    @Alias static native Class<?>[] insertArgumentsChecks(MethodHandle target, int count, int position);
    @Alias static native int dropArgumentChecks(MethodType oldType, int position, Class<?>[] dropped);
    @Alias static native void filterArgumentChecks(MethodHandle target, int position, MethodHandle filter);
    @Alias
    static native MethodType collectArgumentsChecks(MethodHandle target, int position, MethodHandle filter);
    @Alias static native void filterReturnValueChecks(MethodType targetType, MethodType filterType);
    @Alias static native Class<?> foldArgumentChecks(int position, MethodType target, MethodType combiner);

    @Replace("makes a lambda form")
    static MethodHandle makeIdentity(Class<?> type) {
        return Handles.make(MethodType.methodType(type, type), new Adapters.Identity());
    }

    @Replace("makes a lambda form")
    static MethodHandle zero(Class<?> type) {
        return Handles.make(MethodType.methodType(type), new Adapters.Constant(Conversions.zero(type)));
    }

    @Replace("edits a lambda form")
    static MethodHandle permuteArguments(MethodHandle target, MethodType newType, int... reorder) {
        int[] sources = reorder.clone();
        permuteArgumentChecks(sources, newType, target.type());
        return Handles.make(newType, new Adapters.Permute(Handles.codeOf(target), sources));
    }

    @Replace("edits a lambda form")
    static MethodHandle insertArguments(MethodHandle target, int position, Object... values) {
        Class<?>[] parameters = insertArgumentsChecks(target, values.length, position);
        Object[] fitted = new Object[values.length];
        for (int i = 0; i < fitted.length; i++) {
            fitted[i] = Conversions.fit(values[i], parameters[position + i]);
        }
        return fitted.length == 0 ? target : Handles.insert(target, position, fitted);
    }

    @Replace("edits a lambda form")
    static MethodHandle dropArgumentsTrusted(MethodHandle target, int position, Class<?>[] dropped) {
        if (dropArgumentChecks(target.type(), position, dropped) == 0) {
            return target;
        }
        return Handles.make(target.type().insertParameterTypes(position, dropped),
                new Adapters.Drop(Handles.codeOf(target), position, dropped.length));
    }

    @Replace("edits a lambda form")
    static MethodHandle dropReturn(MethodHandle target) {
        return MethodHandleImpl.makePairwiseConvert(target, target.type().changeReturnType(void.class), true);
    }

    @Replace("edits a lambda form")
    static MethodHandle filterArgument(MethodHandle target, int position, MethodHandle filter) {
        filterArgumentChecks(target, position, filter);
        return Handles.make(target.type().changeParameterType(position, filter.type().parameterType(0)),
                new Adapters.Filter(Handles.codeOf(target), position, Handles.codeOf(filter)));
    }

    /** The positions fall, and count from 1. */
    @Replace("edits a lambda form")
    static MethodHandle filterRepeatedArgument(MethodHandle target, MethodHandle filter, int[] positions) {
        for (int position : positions) {
            target = filterArgument(target, position - 1, filter);
        }
        return target;
    }

    @Replace("edits a lambda form")
    static MethodHandle collectArguments(MethodHandle target, int position, MethodHandle filter) {
        return combine(collectArgumentsChecks(target, position, filter), target, position, filter, false);
    }

    @Replace("edits a lambda form")
    static MethodHandle foldArguments(MethodHandle target, int position, MethodHandle combiner) {
        int results = foldArgumentChecks(position, target.type(), combiner.type()) == void.class ? 0 : 1;
        MethodType type = target.type().dropParameterTypes(position, position + results);
        return combine(type, target, position, combiner, true);
    }

    private static MethodHandle combine(
            MethodType type, MethodHandle target, int position, MethodHandle combiner, boolean keepsInputs) {
        return Handles.make(type, new Adapters.Combine(Handles.codeOf(target), position,
                                          Handles.codeOf(combiner), combiner.type().parameterCount(),
                                          combiner.type().returnType() != void.class, keepsInputs));
    }

    @Replace("edits a lambda form")
    static MethodHandle filterReturnValue(MethodHandle target, MethodHandle filter) {
        filterReturnValueChecks(target.type(), filter.type());
        return collectReturnValue(target, filter);
    }

    @Replace("edits a lambda form")
    static MethodHandle collectReturnValue(MethodHandle target, MethodHandle filter) {
        MethodType inner = target.type();
        boolean hasResult = inner.returnType() != void.class;
        int taken = filter.type().parameterCount();
        MethodType outer = filter.type().dropParameterTypes(hasResult ? taken - 1 : taken, taken);
        return Handles.make(outer.insertParameterTypes(0, inner.ptypes()),
                new Adapters.FilterResult(
                        Handles.codeOf(target), inner.parameterCount(), hasResult, Handles.codeOf(filter)));
    }

    @Patch(MethodHandles.Lookup.class)
    public static final class LookupPatch {
        @Alias
        public LookupPatch(Class<?> lookupClass) {}
    }
}
