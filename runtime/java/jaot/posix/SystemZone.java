package jaot.posix;

import java.util.Arrays;

/** The time zone of the machine. */
public final class SystemZone {
    private static final String LOCAL_TIME = "/etc/localtime";
    private static final String DATABASE = "/usr/share/zoneinfo";
    private static final String DATABASE_FOLDER = "zoneinfo/";

    private SystemZone() {}

    /** The name of the zone in the tz database, or null if none is set. TZ may also hold other things. */
    public static String name() {
        String name = PlatformText.environmentVariable("TZ");
        if (name == null || name.isEmpty()) {
            name = nameOfLocalTime();
        }
        return name == null ? null : withoutPrefix(withoutPrefix(name, ":"), "posix/");
    }

    /** A custom zone such as GMT+05:30, for the offset that holds now. */
    public static String offsetName() {
        long seconds = Libc.utcOffsetSeconds();
        if (seconds == 0) {
            return "GMT";
        }
        long minutes = Math.abs(seconds) / 60;
        return (seconds < 0 ? "GMT-" : "GMT+") + twoDigits(minutes / 60) + ":" + twoDigits(minutes % 60);
    }

    private static String nameOfLocalTime() {
        String path = Paths.real(LOCAL_TIME);
        if (path == null) {
            return null;
        }
        int folder = path.indexOf(DATABASE_FOLDER);
        if (folder != -1) {
            return path.substring(folder + DATABASE_FOLDER.length());
        }
        // A copy, as containers often have. Only its contents tell the zone.
        byte[] rules = Descriptors.readFile(path);
        if (rules == null) {
            return null;
        }
        String match = findCopy(DATABASE + "/UTC", rules);
        if (match == null) {
            match = findCopy(DATABASE, rules);
        }
        return match == null ? null : match.substring(DATABASE.length() + 1);
    }

    private static String findCopy(String path, byte[] rules) {
        FileStatus status = new FileStatus();
        if (!status.read(path)) {
            return null;
        }
        if (!status.isDirectory()) {
            return status.size() == rules.length && Arrays.equals(Descriptors.readFile(path), rules) ? path
                                                                                                     : null;
        }
        String[] names = Directories.list(path);
        if (names == null) {
            return null;
        }
        for (String name : names) {
            String match = isZoneName(name) ? findCopy(path + "/" + name, rules) : null;
            if (match != null) {
                return match;
            }
        }
        return null;
    }

    /** The database has a few entries that Java does not know as zones. */
    private static boolean isZoneName(String name) {
        return !name.startsWith(".") && !name.equals("localtime") && !name.equals("posixrules")
                && !name.equals("ROC");
    }

    private static String withoutPrefix(String text, String prefix) {
        return text.startsWith(prefix) ? text.substring(prefix.length()) : text;
    }

    private static String twoDigits(long number) {
        return (number < 10 ? "0" : "") + number;
    }
}
