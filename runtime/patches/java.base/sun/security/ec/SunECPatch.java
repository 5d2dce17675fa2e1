package sun.security.ec;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.security.Algorithms;
import java.security.NoSuchAlgorithmException;

final class SunECPatch {
    private SunECPatch() {}

    @Patch(name = "sun.security.ec.SunEC$ProviderService")
    static final class ProviderServicePatch {
        @Replace(Algorithms.NAMES_ALL_TYPES)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return Algorithms.construct(this, parameter, false);
        }
    }
}
