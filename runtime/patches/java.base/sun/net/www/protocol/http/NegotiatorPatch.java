package sun.net.www.protocol.http;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.gates.Features;
import jaot.reflect.Misses;

/** Negotiate authentication brings Kerberos, JAAS, JNDI and RMI, which together are larger than TLS. */
@Patch(Negotiator.class)
final class NegotiatorPatch {
    @Original("getNegotiator") private static native Negotiator newNegotiator(HttpCallerInfo caller);

    @Replace("without Kerberos, HTTP goes on to the next scheme, as it does where there is no ticket")
    static Negotiator getNegotiator(HttpCallerInfo caller) {
        if (Features.kerberos) {
            return newNegotiator(caller);
        }
        Misses.report("jaot left Negotiate authentication out of this executable; build it with --keep "
                      + "org.ietf.jgss.GSSManager");
        return null;
    }
}
