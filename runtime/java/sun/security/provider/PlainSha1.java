package sun.security.provider;

import java.security.MessageDigest;

/** The JDK's SHA-1, with no provider to look it up in. */
public final class PlainSha1 extends MessageDigest {
    private final SHA engine = new SHA();

    public PlainSha1() {
        super("SHA-1");
    }

    @Override
    protected void engineUpdate(byte input) {
        engine.engineUpdate(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
        engine.engineUpdate(input, offset, length);
    }

    @Override
    protected byte[] engineDigest() {
        return engine.engineDigest();
    }

    @Override
    protected void engineReset() {
        engine.engineReset();
    }
}
