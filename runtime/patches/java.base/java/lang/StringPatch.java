package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.objects.InternedStrings;

@Patch(String.class)
public final class StringPatch {
    @Replace
    String intern() {
        return InternedStrings.intern((String)(Object)this);
    }

    @Alias public native String[] split(char separator, int limit, boolean withDelimiters);
}
