package jaot.resources;

import jaot.abi.Intrinsics;
import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.gates.Features;
import jaot.posix.Descriptors;
import jaot.posix.Errno;
import jaot.posix.Paths;
import jaot.posix.PlatformText;
import java.io.IOError;
import java.util.HashMap;
import java.util.Map;

/**
 * Lets embedded data be opened as files, by any of the JDK's file APIs. A file of the JDK's home is at
 * EXECUTABLE/conf/..., and the resources of a class-path entry are the jar EXECUTABLE@NAME.jar. At first use,
 * the bytes are copied to a file in memory.
 */
public final class EmbeddedFiles {
    private static final int CLOSE_ON_EXEC = 1;
    /** No descriptor has this name. A path below the executable would give ENOTDIR in place of ENOENT. */
    private static final String ABSENT = "/proc/self/fd/absent";
    private static final Map<String, String> COPIES = new HashMap<>();

    /** Null until the program has been given the path of a jar, so that others carry no archive. */
    private static volatile Archive[] jars;

    private EmbeddedFiles() {}

    static String pathOf(Archive jar) {
        jars = Archives.ClassPath.ALL;
        return Paths.executable() + "@" + jar.name;
    }

    /** The value of jdk.module.path or of java.class.path in an open build, whose jars are whole. */
    public static String searchPath(boolean ofModules) {
        StringBuilder paths = new StringBuilder();
        for (Archive entry : Archives.ClassPath.ALL) {
            if (ofModules == (entry.module != null)) {
                paths.append(paths.isEmpty() ? "" : ":").append(pathOf(entry));
            }
        }
        return paths.toString();
    }

    /** The class-path entry at this path, or null. */
    static Archive jarAt(String path) {
        if (jars != null) {
            for (Archive jar : jars) {
                if (path.endsWith(jar.name) && path.equals(Paths.executable() + "@" + jar.name)) {
                    return jar;
                }
            }
        }
        return null;
    }

    /** The path to give to the system. For a file that is not embedded it is the same object. */
    public static String redirect(String path) {
        if (Features.homeFiles) {
            String home = Paths.executable();
            if (path.startsWith(home) && path.startsWith("/", home.length())) {
                String file = path.substring(home.length() + 1);
                // Programs know a modular JDK by these files, and the executable stands for both.
                if (Intrinsics.isOpenWorld() && (file.equals("lib/modules") || file.equals("bin/java"))) {
                    return home;
                }
                return Archives.home().isEmbedded(file) ? copy(path, Archives.home(), file) : ABSENT;
            }
        }
        if (jars != null) {
            Archive jar = jarAt(path);
            return jar != null ? copy(path, jar, null) : path;
        }
        return path;
    }

    /** As {@link #redirect(String)}. */
    public static byte[] redirect(byte[] path) {
        if (Features.homeFiles || jars != null) {
            String text = PlatformText.decode(path);
            String redirected = redirect(text);
            return redirected == text ? path : PlatformText.encode(redirected);
        }
        return path;
    }

    /** A null file stands for the whole archive. */
    private static synchronized String copy(String path, Archive archive, String file) {
        String copy = COPIES.get(path);
        if (copy == null) {
            copy = "/proc/self/fd/" + newMemoryFile(file == null ? archive.zip : archive.read(file));
            COPIES.put(path, copy);
        }
        return copy;
    }

    private static int newMemoryFile(byte[] contents) {
        int fd = createMemoryFile(PlatformText.toC("jaot"), CLOSE_ON_EXEC);
        if (fd == -1) {
            throw new IOError(Errno.toException());
        }
        for (int done = 0; done < contents.length;) {
            long count = Descriptors.write(fd, Loan.of(contents, done), contents.length - done);
            if (count == -1) {
                IOError failure = new IOError(Errno.toException());
                Descriptors.close(fd);
                throw failure;
            }
            done += (int)count;
        }
        return fd;
    }

    @CFunction("memfd_create") private static native int createMemoryFile(byte[] name, int flags);
}
