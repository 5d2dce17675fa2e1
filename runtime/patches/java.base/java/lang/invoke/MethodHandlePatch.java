package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.invoke.Adapters;
import jaot.invoke.Arguments;
import jaot.invoke.Code;

/** A handle has code in place of a lambda form, for which the JDK would generate a class. */
@Patch(MethodHandle.class)
class MethodHandlePatch {
    @Alias private final MethodType type;
    Code code;

    @Replace("there is no lambda form to prepare")
    MethodHandlePatch(MethodType type, LambdaForm form) {
        this.type = type;
    }

    @Alias native MethodType asSpreaderChecks(Class<?> arrayType, int position, int count);
    @Alias native boolean asCollectorChecks(Class<?> arrayType, int position, int count);

    /** The JDK caches handles without locks, as it may where all fields are final. */
    final void setCode(Code newCode) {
        code = newCode;
        VarHandle.storeStoreFence();
    }

    private MethodHandle self() {
        return (MethodHandle)(Object)this;
    }

    @Replace("needs no invoker")
    Object invokeWithArguments(Object... arguments) throws Throwable {
        Object[] copy = arguments == null ? new Object[0] : Arguments.slice(arguments, 0, arguments.length);
        return Handles.invoke(self(), MethodType.genericMethodType(copy.length), copy);
    }

    @Replace("edits a lambda form")
    MethodHandle asSpreader(int position, Class<?> arrayType, int count) {
        MethodType spread = asSpreaderChecks(arrayType, position, count);
        return Handles.make(spread.replaceParameterTypes(position, position + count, arrayType),
                Adapters.spread(Handles.codeOf(self().asType(spread)), position, count));
    }

    @Replace("edits a lambda form")
    MethodHandle asCollector(int position, Class<?> arrayType, int count) {
        asCollectorChecks(arrayType, position, count);
        Code collector = Adapters.newArrayOfArguments(arrayType.getComponentType());
        return Handles.make(type.asCollectorType(arrayType, position, count),
                new Adapters.Combine(code, position, collector, count, true, false));
    }

    @Replace("edits a lambda form")
    BoundMethodHandle bindArgumentL(int position, Object value) {
        return Handles.insert(self(), position, new Object[] {value});
    }

    @Replace("shares the code in place of the lambda form")
    MethodHandle viewAsType(MethodType newType, boolean strict) {
        return Handles.make(newType, code);
    }

    @Replace("makes a lambda form")
    MethodHandle withInternalMemberName(MemberName member, boolean isInvokeSpecial) {
        return member == null ? Handles.make(type, code)
                              : MethodHandleImpl.makeWrappedMember(self(), member, isInvokeSpecial);
    }
}
