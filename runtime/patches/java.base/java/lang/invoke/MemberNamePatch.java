package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(MemberName.class)
final class MemberNamePatch {
    @Alias Class<?> clazz;
    @Alias String name;
    @Alias Object type;
    @Alias int flags;
}
