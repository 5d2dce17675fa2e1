package sun.security.pkcs11;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.security.Provider;

@Patch(SunPKCS11.class)
final class SunPKCS11Patch {
    @Replace("needs the JDK's own JNI library")
    Provider configure(String configuration) {
        throw new UnsupportedOperationException("jaot does not support PKCS#11 tokens");
    }
}
