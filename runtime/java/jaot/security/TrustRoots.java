package jaot.security;

import jaot.reflect.Misses;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;

/** The certificates that TLS trusts by default. A copy made at build time would never be updated. */
public final class TrustRoots {
    /** Where distributions keep the key store of their own JDKs. */
    private static final String[] KEY_STORES = {
            "/etc/ssl/certs/java/cacerts", "/etc/pki/java/cacerts", "/var/lib/ca-certificates/java-cacerts"};
    private static final String[] PEM_BUNDLES = {"/etc/ssl/certs/ca-certificates.crt",
            "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"};

    private TrustRoots() {}

    /** Null if the machine has none. */
    public static KeyStore ofMachine() throws GeneralSecurityException {
        String chosen = System.getenv("SSL_CERT_FILE");
        if (chosen != null && !chosen.isEmpty()) {
            return read(chosen, true);
        }
        String store = firstReadable(KEY_STORES);
        if (store != null) {
            return read(store, false);
        }
        String bundle = firstReadable(PEM_BUNDLES);
        return bundle == null ? null : read(bundle, true);
    }

    private static String firstReadable(String[] paths) {
        for (String path : paths) {
            File file = new File(path);
            if (file.isFile() && file.canRead() && file.length() > 0) {
                return path;
            }
        }
        return null;
    }

    private static KeyStore read(String path, boolean isPem) throws KeyStoreException {
        // This type reads PKCS #12 too.
        KeyStore store = KeyStore.getInstance("JKS");
        try (InputStream in = new FileInputStream(path)) {
            store.load(isPem ? null : in, null);
            if (isPem) {
                for (Certificate root : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                    store.setCertificateEntry("root-" + store.size(), root);
                }
            }
        } catch (IOException | GeneralSecurityException e) {
            // The default SSLContext drops the cause of its failure.
            throw new KeyStoreException(
                    Misses.report("cannot read the trust roots in " + path + ": " + e.getMessage()), e);
        }
        return store;
    }
}
