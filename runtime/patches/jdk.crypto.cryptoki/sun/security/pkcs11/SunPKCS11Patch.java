package sun.security.pkcs11;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.gates.Features;
import java.security.Provider;

@Patch(SunPKCS11.class)
final class SunPKCS11Patch {
    @Original("configure") private native Provider connect(String configuration);

    @Replace("Any security setting could lead here, and the JNI library would open the build.")
    Provider configure(String configuration) {
        if (!Features.fallbacks) {
            throw new UnsupportedOperationException(
                    "jaot left PKCS#11 tokens out of this executable; build it with --reflect=all");
        }
        return connect(configuration);
    }
}
