package java.io;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import java.security.MessageDigest;
import jdk.internal.misc.Unsafe;
import sun.security.provider.PlainSha1;

@Patch(ObjectStreamClass.class)
final class ObjectStreamClassPatch {
    @Replace
    static void initNative() {}

    /** On the JVM, asking initialises the class. */
    @Replace
    static boolean hasStaticInitializer(Class<?> type) {
        if (type.isArray() || type.isPrimitive()) {
            return false;
        }
        Unsafe.getUnsafe().ensureClassInitialized(type);
        return ClassPatch.of(type).declaresInitializer();
    }

    @Redirect(call = "java/security/MessageDigest.getInstance",
            why = "A default serialVersionUID needs SHA-1, but not the security providers.")
    static MessageDigest
    newDigest(String algorithm) {
        return new PlainSha1();
    }
}
