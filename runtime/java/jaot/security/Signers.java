package jaot.security;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.security.CodeSigner;
import java.security.Timestamp;
import java.security.cert.CertPath;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;

/** The signers of classes. The build has checked the signatures, with jaot.tools.SignatureCheck. */
public final class Signers {
    /** By package, the certificates of the first class that was used. */
    private static final Map<String, Integer> FIRST_CERTIFICATES = new HashMap<>();

    private Signers() {}

    static CodeSigner[] decode(byte[] encoded) {
        try {
            DataInputStream data = new DataInputStream(new ByteArrayInputStream(encoded));
            CodeSigner[] signers = new CodeSigner[data.readInt()];
            for (int i = 0; i < signers.length; i++) {
                CertPath path = readPath(data);
                Timestamp stamp =
                        data.readBoolean() ? new Timestamp(new Date(data.readLong()), readPath(data)) : null;
                signers[i] = new CodeSigner(path, stamp);
            }
            return signers;
        } catch (IOException | CertificateException e) {
            throw new InternalError(e);
        }
    }

    private static CertPath readPath(DataInputStream data) throws IOException, CertificateException {
        byte[] path = data.readNBytes(data.readInt());
        return CertificateFactory.getInstance("X.509").generateCertPath(new ByteArrayInputStream(path));
    }

    /**
     * A loader takes into a package only classes with the signers of the first. Nothing is loaded here, so
     * this is called when a class is resolved or found by name, and before it is initialised.
     */
    public static synchronized void admit(Class<?> type) {
        int certificates = ((ClassPatch)(Object)type).contestedCertificates;
        if (certificates != 0) {
            Integer first = FIRST_CERTIFICATES.putIfAbsent(type.getPackageName(), certificates);
            if (first != null && first != certificates) {
                throw new SecurityException("class \"" + type.getName()
                                            + "\"'s signer information does not match "
                                            + "signer information of other classes in the same package");
            }
        }
        for (Class<?> implemented : type.getInterfaces()) {
            admit(implemented);
        }
        if (type.getSuperclass() != null) {
            admit(type.getSuperclass());
        }
    }
}
