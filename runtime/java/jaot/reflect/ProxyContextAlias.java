package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(name = "java.lang.reflect.Proxy$ProxyBuilder$ProxyClassContext")
final class ProxyContextAlias {
    @Alias Module module;
    @Alias String packageName;
    @Alias int accessFlags;
}
