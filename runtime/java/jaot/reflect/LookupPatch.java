package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** Keeps the machinery of method handles out of the executable. */
@Patch(MethodHandles.Lookup.class)
final class LookupPatch {
    @Replace("leads to class generation")
    MethodHandle getDirectMethodCommon(byte kind, Class<?> owner, MemberNamePatch method, boolean restrict,
            MethodHandles.Lookup caller) {
        throw Unsupported.methodHandles();
    }

    @Replace("leads to class generation")
    MethodHandle getDirectFieldCommon(byte kind, Class<?> owner, MemberNamePatch field) {
        throw Unsupported.methodHandles();
    }

    @Replace("leads to class generation")
    MethodHandle getDirectConstructorCommon(Class<?> owner, MemberNamePatch constructor) {
        throw Unsupported.methodHandles();
    }
}
