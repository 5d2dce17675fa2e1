package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.objects.InternedStrings;

@Patch(String.class)
final class StringInternPatch {
    @Replace
    String intern() {
        return InternedStrings.intern((String)(Object)this);
    }
}
