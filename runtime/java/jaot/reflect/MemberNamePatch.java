package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(name = "java.lang.invoke.MemberName")
final class MemberNamePatch {
    @Alias Class<?> clazz;
    @Alias String name;
    @Alias Object type;
    @Alias int flags;
}
