package jaot.boot;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.util.concurrent.ConcurrentHashMap;

@Patch(ClassLoader.class)
final class ClassLoaderValuesPatch {
    @Alias private volatile ConcurrentHashMap<?, ?> classLoaderValueMap;

    @Replace("takes the offset of the field during the boot, which keeps the module graph in every image")
    ConcurrentHashMap<?, ?> createOrGetClassLoaderValueMap() {
        if (classLoaderValueMap == null) {
            synchronized (ConcurrentHashMap.class) {
                if (classLoaderValueMap == null) {
                    classLoaderValueMap = new ConcurrentHashMap<>();
                }
            }
        }
        return classLoaderValueMap;
    }
}
