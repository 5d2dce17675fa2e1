package jaot.data;

import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.Permissions;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.Map;

/** One domain for each entry of the class path, and for each module outside the boot loader. */
final class ProtectionDomains {
    private static final Map<Object, ProtectionDomain> BY_ORIGIN = new HashMap<>();

    private ProtectionDomains() {}

    /** Null for a class from neither. */
    static synchronized ProtectionDomain of(Class<?> type) {
        Archive entry = ClassOriginPatch.entryOf(type);
        String module = type.getModule().getName();
        Object origin = entry != null ? entry : module;
        ProtectionDomain domain = BY_ORIGIN.get(origin);
        if (domain == null && origin != null) {
            URL location =
                    entry != null ? Resources.locationOf(entry) : Resources.newUrl("jrt", "/" + module);
            domain = new ProtectionDomain(new CodeSource(location, (CodeSigner[])null), new Permissions(),
                    type.getClassLoader(), null);
            BY_ORIGIN.put(origin, domain);
        }
        return domain;
    }
}
