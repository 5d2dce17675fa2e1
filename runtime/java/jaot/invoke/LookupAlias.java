package jaot.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.lang.invoke.MethodHandles;

@Patch(MethodHandles.Lookup.class)
final class LookupAlias {
    @Alias
    LookupAlias(Class<?> lookupClass) {}
}
