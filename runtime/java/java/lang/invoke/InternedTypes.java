package java.lang.invoke;

import java.util.concurrent.ConcurrentHashMap;

/** The one MethodType for each list of classes. */
final class InternedTypes {
    static final ConcurrentHashMap<Object, Object> ALL = new ConcurrentHashMap<>();

    private InternedTypes() {}
}
