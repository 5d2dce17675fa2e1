package jaot.locale;

import jaot.boot.BuildTime;
import jaot.resources.JdkData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The compiled rules and dictionaries of the break iterators. */
public final class BreakRules {
    private static final Map<String, byte[]> BLOCKS = new HashMap<>();

    static {
        for (String path : JdkData.list("java.base", "BreakIteratorData")) {
            embed(path);
        }
        if (LanguageChoice.includes("th")) {
            for (String part : List.of("BreakIteratorData_th", "thai_dict")) {
                for (String path : JdkData.list("jdk.localedata", part)) {
                    embed(path);
                }
            }
        }
    }

    private BreakRules() {}

    private static void embed(String path) {
        int slash = path.indexOf('/');
        BLOCKS.put(path.substring(path.lastIndexOf('/') + 1),
                JdkData.compress(
                        BuildTime.readJdkResource(path.substring(0, slash), path.substring(slash + 1))));
    }

    public static byte[] read(String fileName) {
        return JdkData.unpack(BLOCKS.get(fileName));
    }
}
