package sun.security.provider.certpath.ldap;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.security.Algorithms;
import java.security.NoSuchAlgorithmException;

final class JdkLDAPPatch {
    private JdkLDAPPatch() {}

    @Patch(name = "sun.security.provider.certpath.ldap.JdkLDAP$ProviderService")
    static final class ProviderServicePatch {
        @Replace(Algorithms.NAMES_ALL_TYPES)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return Algorithms.construct(this, parameter, true);
        }
    }
}
