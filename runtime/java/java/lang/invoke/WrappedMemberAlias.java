package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(MethodHandleImpl.WrappedMember.class)
final class WrappedMemberAlias {
    @Alias
    WrappedMemberAlias(
            MethodHandle target, MethodType type, MemberName member, boolean isSpecial, Class<?> caller) {}
}
