package javax.crypto;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.resources.Archives;
import jaot.resources.Resources;
import java.io.ByteArrayInputStream;
import java.net.URL;
import java.security.Provider;
import java.security.Security;
import java.util.Objects;
import java.util.jar.JarException;

@Patch(JceSecurity.class)
final class JceSecurityPatch {
    @Alias private static CryptoPermissions defaultPolicy;
    @Alias private static CryptoPermissions exemptPolicy;

    @Replace("lists a folder under java.home, where only files can be opened")
    static void setupJurisdictionPolicies() throws Exception {
        String policy = Objects.requireNonNullElse(Security.getProperty("crypto.policy"), "unlimited");
        CryptoPermissions local = readPolicy(policy, "default_local");
        CryptoPermissions export = readPolicy(policy, "default_US_export");
        if (local == null || export == null) {
            throw new SecurityException("Can't read cryptographic policy directory: " + policy);
        }
        defaultPolicy = local.getMinimum(export);
        exemptPolicy = readPolicy(policy, "exempt_local");
    }

    @Replace("checks nothing, but shares its code with the reading of jars")
    static void verifyProvider(URL codeBase, Provider provider) {}

    @Replace("the caller's jar is in the image")
    static CryptoPermissions verifyExemptJar(URL codeBase) throws Exception {
        byte[] text = Resources.readFromJar(codeBase, "cryptoPerms");
        if (text == null) {
            throw new JarException("Can not find cryptoPerms");
        }
        CryptoPermissions permissions = new CryptoPermissions();
        permissions.load(new ByteArrayInputStream(text));
        return permissions;
    }

    /** Null if the file is absent or grants nothing. */
    private static CryptoPermissions readPolicy(String policy, String name) throws Exception {
        byte[] text = Archives.home().read("conf/security/policy/" + policy + "/" + name + ".policy");
        CryptoPermissions permissions = new CryptoPermissions();
        if (text != null) {
            permissions.load(new ByteArrayInputStream(text));
        }
        return permissions.isEmpty() ? null : permissions;
    }
}
