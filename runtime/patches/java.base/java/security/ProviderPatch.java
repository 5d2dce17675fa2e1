package java.security;

import jaot.abi.Intrinsics;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.ClassNames;

final class ProviderPatch {
    private ProviderPatch() {}

    @Patch(Provider.Service.class)
    static final class ServicePatch {
        @Original("getKeyClass") private native Class<?> loadKeyClass(String name);

        @Replace("in a closed build, no key can be of a class that was left out")
        Class<?> getKeyClass(String name) {
            return Intrinsics.isOpenWorld() ? loadKeyClass(name) : ClassNames.findInImage(name);
        }
    }
}
