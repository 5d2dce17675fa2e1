package java.security;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.ClassNames;

final class ProviderPatch {
    private ProviderPatch() {}

    @Patch(Provider.Service.class)
    static final class ServicePatch {
        @Replace("no key can be of a class that was left out")
        Class<?> getKeyClass(String name) {
            return ClassNames.findInImage(name);
        }
    }
}
