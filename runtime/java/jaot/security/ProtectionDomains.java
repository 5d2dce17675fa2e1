package jaot.security;

import jaot.gates.Features;
import jaot.resources.Archive;
import jaot.resources.Archives;
import jaot.resources.Resources;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.Permissions;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One domain for each entry of the class path and each group of signers in it, and for each module outside
 * the boot loader.
 */
public final class ProtectionDomains {
    private static final Map<Object, ProtectionDomain> BY_ORIGIN = new HashMap<>();

    private ProtectionDomains() {}

    /** Null for a class from neither. */
    public static synchronized ProtectionDomain of(Class<?> type) {
        Archive entry = Archives.entryOf(type);
        String module = type.getModule().getName();
        Object origin = entry != null ? entry : module;
        byte[] signers = Features.signedClasses ? ((ClassPatch)(Object)type).encodedSigners : null;
        if (Features.signedClasses && signers != null) {
            origin = List.of(origin, signers);
        }
        ProtectionDomain domain = BY_ORIGIN.get(origin);
        if (domain == null && origin != null) {
            URL location =
                    entry != null ? Resources.locationOf(entry) : Resources.newUrl("jrt", "/" + module);
            CodeSigner[] decoded = Features.signedClasses && signers != null ? Signers.decode(signers) : null;
            domain = new ProtectionDomain(
                    new CodeSource(location, decoded), new Permissions(), type.getClassLoader(), null);
            BY_ORIGIN.put(origin, domain);
        }
        return domain;
    }
}
