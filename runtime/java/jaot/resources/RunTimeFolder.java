package jaot.resources;

import jaot.posix.Paths;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.Arrays;
import sun.net.www.ParseUtil;

/**
 * A folder of the class path whose resources are read from the disk: one that a manifest names, or the empty
 * entry. It may come and go while the program runs.
 */
public final class RunTimeFolder {
    /** Whether the class path has one. */
    public static final boolean isUsed = isAnyNamed();

    /** Ends in a slash. It may be relative to the folder of the executable. */
    private final String path;

    private RunTimeFolder(String path) {
        this.path = path;
    }

    /** One for each entry of the class path. Null for other entries, and for a repeat. */
    static RunTimeFolder[] ofClassPath() {
        String[] paths = paths();
        RunTimeFolder[] folders = new RunTimeFolder[paths.length];
        for (int i = 0; i < paths.length; i++) {
            if (paths[i] != null && Arrays.asList(paths).indexOf(paths[i]) == i) {
                folders[i] = new RunTimeFolder(paths[i]);
            }
        }
        return folders;
    }

    /** Returns null unless the file or folder exists, and is inside this one. */
    URL find(String name) {
        try {
            URL executable = Resources.newUrl("file", ParseUtil.encodePath(Paths.executable(), false));
            URL folder = resolve(executable, path.startsWith("/") ? path : "./" + path);
            URL url = resolve(folder, name);
            boolean isInside = url.getProtocol().equals("file") && url.getFile().startsWith(folder.getFile());
            return isInside && new File(ParseUtil.decode(url.getFile())).exists() ? url : null;
        } catch (MalformedURLException | IllegalArgumentException badName) {
            return null;
        }
    }

    /** Returns null unless the file can be read. */
    public byte[] read(String name) {
        URL found = find(name);
        try (InputStream contents = found == null ? null : open(found)) {
            return contents == null ? null : contents.readAllBytes();
        } catch (IOException unreadable) {
            return null;
        }
    }

    /** As ClassLoader does, returns null for what cannot be read. A folder gives the list of its files. */
    static InputStream open(URL found) {
        try {
            return found.openStream();
        } catch (IOException unreadable) {
            return null;
        }
    }

    @SuppressWarnings("deprecation")
    private static URL resolve(URL base, String path) throws MalformedURLException {
        return new URL(base, ParseUtil.encodePath(path, false));
    }

    private static boolean isAnyNamed() {
        for (String path : paths()) {
            if (path != null) {
                return true;
            }
        }
        return false;
    }

    /** Exists only at build time. Gives null for each other kind of entry. */
    private static native String[] paths();
}
