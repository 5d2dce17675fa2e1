package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.invoke.Code;
import jaot.reflect.FieldCode;
import jaot.reflect.MemberCode;

/** One class serves all kinds of direct handle. */
@Patch(DirectMethodHandle.class)
final class DirectMethodHandlePatch extends MethodHandlePatch {
    @Alias private final MemberName member;
    @Alias private final boolean crackable;
    private boolean isSpecial;

    @Replace("there is no lambda form")
    DirectMethodHandlePatch(MethodType type, LambdaForm form, MemberName member, boolean crackable) {
        super(type, null);
        this.member = member;
        this.crackable = crackable;
    }

    private static DirectMethodHandle of(MethodType type, MemberName member, Code code, boolean isSpecial) {
        DirectMethodHandlePatch handle = new DirectMethodHandlePatch(type, null, member, true);
        handle.isSpecial = isSpecial;
        handle.setCode(code);
        return (DirectMethodHandle)(Object)handle;
    }

    @Replace("makes a lambda form")
    static DirectMethodHandle make(byte kind, Class<?> named, MemberName member, Class<?> caller) {
        MethodType declared = member.getMethodOrFieldType();
        MethodType type = member.isStatic() ? declared : declared.insertParameterTypes(0, named);
        Class<?> owner = member.getDeclaringClass();
        if (member.isField()) {
            Code code = new FieldCode(owner, member.getName(), member.getFieldType(), member.isSetter());
            return of(type, member, code, false);
        }
        boolean isSpecial = kind == MethodHandleInfo.REF_invokeSpecial;
        Code code = new MemberCode(owner, member.getName(), declared, isSpecial);
        return of(type, isSpecial ? member.asSpecial() : member, code, isSpecial);
    }

    /** Only serialization, which has a way of its own, would pass another class than the constructor's. */
    @Replace("makes a lambda form")
    static DirectMethodHandle makeAllocator(Class<?> instanceClass, MemberName constructor) {
        MethodType declared = constructor.getMethodType();
        Code code = new MemberCode(instanceClass, constructor.getName(), declared, false);
        return of(declared.changeReturnType(instanceClass), constructor.asConstructor(), code, false);
    }

    @Replace("shares the code in place of the lambda form")
    MethodHandle copyWith(MethodType newType, LambdaForm form) {
        return of(newType, member, code, isSpecial);
    }

    @Override
    @Replace("shares the code in place of the lambda form")
    MethodHandle viewAsType(MethodType newType, boolean strict) {
        return Handles.make(newType, code);
    }

    boolean isInvokeSpecial() {
        return isSpecial;
    }
}
