package sun.security.ssl;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Paths;
import jaot.security.TrustRoots;
import java.security.KeyStore;

final class TrustStoreManagerPatch {
    private TrustStoreManagerPatch() {}

    @Patch(name = "sun.security.ssl.TrustStoreManager$TrustAnchorManager")
    static final class TrustAnchorManagerPatch {
        @Original("loadKeyStore")
        private static native KeyStore loadNamed(TrustStoreDescriptorPatch store) throws Exception;

        @Replace("the roots of the running machine come before those of the JDK")
        static KeyStore loadKeyStore(TrustStoreDescriptorPatch store) throws Exception {
            boolean isEmbedded = store.storeName.equals(Paths.executable() + "/lib/security/cacerts");
            KeyStore roots = isEmbedded ? TrustRoots.ofMachine() : null;
            return roots != null ? roots : loadNamed(store);
        }
    }

    @Patch(name = "sun.security.ssl.TrustStoreManager$TrustStoreDescriptor")
    static final class TrustStoreDescriptorPatch {
        @Alias String storeName;
    }
}
