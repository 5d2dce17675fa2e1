package org.jcp.xml.dsig.internal.dom;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.security.Algorithms;
import java.security.NoSuchAlgorithmException;

final class XMLDSigRIPatch {
    private XMLDSigRIPatch() {}

    @Patch(name = "org.jcp.xml.dsig.internal.dom.XMLDSigRI$ProviderService")
    static final class ProviderServicePatch {
        @Replace(Algorithms.NAMES_ALL_TYPES)
        Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            return Algorithms.construct(this, parameter, false);
        }
    }
}
