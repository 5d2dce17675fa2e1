package jaot.reflect;

import java.io.Externalizable;
import java.io.Serializable;
import java.security.KeyRep;
import java.util.HashSet;
import java.util.Set;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/**
 * Keeps what ObjectStreamClass reflects on, for the closed builds that have streams: those with a JCEKS key
 * store, and those of --reflect=declared. compiler/keep/Rules.cpp calls it at build time for each class that
 * has instances.
 */
final class SerialForms {
    private static final String[] HOOKS = {
            "readObject", "readObjectNoData", "readResolve", "writeObject", "writeReplace"};
    private static final Set<Class<?>> KEPT = new HashSet<>();

    private SerialForms() {}

    /** A key store holds secret keys or their replacements, each in a sealed object. */
    static void keepIfKey(Class<?> type) throws ClassNotFoundException {
        if (type.getName().equals("com.sun.crypto.provider.JceKeyStore")) {
            for (Class<?> stored : new Class<?>[] {
                         Class.forName("com.sun.crypto.provider.SealedObjectForKeyProtector", false, null),
                         KeyRep.class, SecretKeySpec.class}) {
                Keep.instances(stored);
                keep(stored);
            }
            keep(KeyRep.Type.class);
            keep(byte[].class);
            keep(String.class);
        } else if (SecretKey.class.isAssignableFrom(type)) {
            keep(type);
        }
    }

    static void keep(Class<?> type) throws ClassNotFoundException {
        if (!Serializable.class.isAssignableFrom(type) || !KEPT.add(type)) {
            return;
        }
        Keep.byName(type);
        if (type.isArray() || Enum.class.isAssignableFrom(type)) {
            return;
        }
        Keep.serialFields(type);
        for (String hook : HOOKS) {
            Keep.method(type, hook);
        }
        if (type.isHidden()) {
            String host = type.getName().substring(0, type.getName().lastIndexOf("$$Lambda"));
            Keep.method(Class.forName(host, false, type.getClassLoader()), "$deserializeLambda$");
        }
        if (type.isRecord() || Externalizable.class.isAssignableFrom(type)) {
            Keep.constructors(type);
        }
        // The default serialVersionUID is a hash of all members.
        Keep.describe(type);
        if (!Serializable.class.isAssignableFrom(type.getSuperclass())) {
            Keep.superConstructor(type.getSuperclass());
        }
        keep(type.getSuperclass());
    }
}
