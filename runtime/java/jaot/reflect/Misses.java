package jaot.reflect;

import jaot.abi.Intrinsics;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.concurrent.ConcurrentHashMap;

/** Libraries swallow errors, so each that `java` would not have thrown is also printed, once. */
public final class Misses {
    private static final ConcurrentHashMap<String, String> PRINTED = new ConcurrentHashMap<>();

    private Misses() {}

    /** Returns the message. It bypasses System.err, which a program may have sent nowhere. */
    public static String report(String message) {
        if (Intrinsics.isBuildTime() || "false".equals(System.getProperty("jaot.printMisses"))
                || PRINTED.putIfAbsent(message, message) != null) {
            return message;
        }
        try {
            new FileOutputStream(FileDescriptor.err).write(("warning: " + message + "\n").getBytes());
        } catch (IOException closed) {
            // The error still carries the message.
        }
        return message;
    }
}
