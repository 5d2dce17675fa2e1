package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.invoke.Adapters;
import jaot.invoke.BoundCallers;
import jaot.invoke.Code;
import jaot.invoke.ControlFlow;
import jaot.invoke.Conversions;
import java.util.List;

/** The handles for which the JDK would make a lambda form, after its checks. */
@Patch(MethodHandleImpl.class)
final class MethodHandleImplPatch {
    @Replace("makes a lambda form")
    static MethodHandle makeConstantReturning(Class<?> type, Object value) {
        return Handles.make(MethodType.methodType(type), new Adapters.Constant(Conversions.fit(value, type)));
    }

    @Replace("makes a lambda form")
    static MethodHandle makePairwiseConvert(MethodHandle target, MethodType type, boolean strict) {
        if (type == target.type()) {
            return target;
        }
        return Handles.make(type, Conversions.adapt(Handles.codeOf(target), target.type(), type, !strict));
    }

    @Replace("finds its accessors by computed names")
    static MethodHandle makeArrayElementAccessor(Class<?> array, MethodHandleImpl.ArrayAccess access) {
        Class<?> element = array.getComponentType();
        if (element == null) {
            throw new IllegalArgumentException("not an array: " + array);
        }
        if (access == MethodHandleImpl.ArrayAccess.GET) {
            return Handles.make(MethodType.methodType(element, array, int.class), Adapters.arrayGetter());
        }
        if (access == MethodHandleImpl.ArrayAccess.SET) {
            return Handles.make(
                    MethodType.methodType(void.class, array, int.class, element), Adapters.arraySetter());
        }
        return Handles.make(MethodType.methodType(int.class, array), Adapters.arrayLength());
    }

    @Replace("makes a lambda form")
    static MethodHandle makeGuardWithTest(MethodHandle test, MethodHandle target, MethodHandle fallback) {
        return Handles.make(target.type(),
                new Adapters.Guard(Handles.codeOf(test), Handles.codeOf(target), Handles.codeOf(fallback)));
    }

    @Replace("makes a lambda form")
    static MethodHandle makeTableSwitch(MethodType type, MethodHandle fallback, MethodHandle[] targets) {
        Code[] cases = new Code[targets.length];
        for (int i = 0; i < cases.length; i++) {
            cases[i] = Handles.codeOf(targets[i]);
        }
        return Handles.make(type, ControlFlow.select(cases, Handles.codeOf(fallback)));
    }

    @Replace("makes a lambda form")
    static MethodHandle throwException(MethodType type) {
        return Handles.make(type, ControlFlow.throwFirst());
    }

    @Replace("makes a lambda form")
    static MethodHandle makeGuardWithCatch(
            MethodHandle target, Class<? extends Throwable> caught, MethodHandle handler) {
        return Handles.make(
                target.type(), ControlFlow.tryCatch(Handles.codeOf(target), caught, Handles.codeOf(handler)));
    }

    @Replace("makes a lambda form")
    static MethodHandle makeTryFinally(
            MethodHandle target, MethodHandle cleanup, Class<?> result, Class<?>[] parameters) {
        return Handles.make(target.type(),
                ControlFlow.tryFinally(Handles.codeOf(target), result, Handles.codeOf(cleanup)));
    }

    @Replace("makes a lambda form")
    static MethodHandle makeLoop(Class<?> result, List<Class<?>> parameters, List<MethodHandle> starts,
            List<MethodHandle> steps, List<MethodHandle> tests, List<MethodHandle> finishes) {
        ControlFlow.Clause[] clauses = new ControlFlow.Clause[starts.size()];
        for (int i = 0; i < clauses.length; i++) {
            // The JDK fills a gap with a finish that has the type of the clause's variable.
            MethodHandle finish = finishes.get(i);
            if (finish.type().returnType() != result) {
                finish = MethodHandles.empty(finish.type().changeReturnType(result));
            }
            clauses[i] = new ControlFlow.Clause(Handles.codeOf(starts.get(i)), Handles.codeOf(steps.get(i)),
                    Handles.codeOf(tests.get(i)), Handles.codeOf(finish),
                    starts.get(i).type().returnType() != void.class);
        }
        return Handles.make(MethodType.methodType(result, parameters), ControlFlow.loop(clauses));
    }

    @Replace("generates a class to be the caller")
    static MethodHandle bindCaller(MethodHandle target, Class<?> caller) {
        MethodHandle bound = Handles.make(target.type(), BoundCallers.bind(Handles.codeOf(target), caller));
        return (MethodHandle)(Object) new WrappedMemberPatch(
                bound, target.type(), target.internalMemberName(), target.isInvokeSpecial(), caller);
    }

    @Patch(MethodHandleImpl.WrappedMember.class)
    static final class WrappedMemberPatch {
        @Alias
        WrappedMemberPatch(MethodHandle target, MethodType type, MemberName member, boolean isSpecial,
                Class<?> caller) {}
    }
}
