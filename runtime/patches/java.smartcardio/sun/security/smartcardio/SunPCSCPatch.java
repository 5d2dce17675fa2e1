package sun.security.smartcardio;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.security.Algorithms;
import java.security.NoSuchAlgorithmException;

final class SunPCSCPatch {
    private SunPCSCPatch() {}

    @Patch(name = "sun.security.smartcardio.SunPCSC$ProviderService")
    static final class ProviderServicePatch {
        @Replace(Algorithms.NAMES_ALL_TYPES)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return Algorithms.construct(this, parameter, true);
        }
    }
}
