package com.sun.security.sasl.gsskerb;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.security.Algorithms;
import java.security.NoSuchAlgorithmException;

final class JdkSASLPatch {
    private JdkSASLPatch() {}

    @Patch(name = "com.sun.security.sasl.gsskerb.JdkSASL$ProviderService")
    static final class ProviderServicePatch {
        @Replace(Algorithms.NAMES_ALL_TYPES)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return Algorithms.construct(this, parameter, false);
        }
    }
}
