package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(Invokers.class)
final class InvokersPatch {
    @Alias private MethodType targetType;

    @Replace("makes a lambda form")
    MethodHandle makeExactOrGeneralInvoker(boolean isExact) {
        MemberName member = MemberName.makeMethodHandleInvoke(isExact ? "invokeExact" : "invoke", targetType);
        return Handles.invoker(targetType, isExact).withInternalMemberName(member, false);
    }

    @Replace("makes a lambda form")
    MethodHandle makeVarHandleMethodInvoker(VarHandle.AccessMode mode, boolean isExact) {
        MemberName member = MemberName.makeVarHandleMethodInvoke(mode.methodName(), targetType);
        return Handles.accessInvoker(mode, targetType, isExact).withInternalMemberName(member, false);
    }
}
