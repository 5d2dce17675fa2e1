package jaot.locale;

import jaot.abi.Intrinsics;
import jaot.boot.BuildTime;
import jaot.resources.Archives;
import jaot.resources.Deflated;
import jaot.resources.JdkData;
import java.util.HashMap;
import java.util.Map;

/** The compiled rules and dictionaries of the break iterators. */
public final class BreakRules {
    private static final Map<String, byte[]> BLOCKS = embed("java.base", "BreakIteratorData");

    /** These are large, and an open build has them with their module. */
    private interface Thai {
        Map<String, byte[]> BLOCKS = LanguageChoice.includes("th")
                                             ? embed("jdk.localedata", "BreakIteratorData_th", "thai_dict")
                                             : Map.of();
    }

    private BreakRules() {}

    private static Map<String, byte[]> embed(String module, String... parts) {
        Map<String, byte[]> blocks = new HashMap<>();
        for (String part : parts) {
            for (String path : JdkData.list(module, part)) {
                blocks.put(path.substring(path.lastIndexOf('/') + 1),
                        JdkData.compress(
                                BuildTime.readJdkResource(module, path.substring(module.length() + 1))));
            }
        }
        return blocks;
    }

    public static byte[] read(String fileName) {
        byte[] block = BLOCKS.get(fileName);
        if (block == null && Intrinsics.isOpenWorld()) {
            return Archives.ofModule("jdk.localedata").read("sun/text/resources/ext/" + fileName);
        }
        return Deflated.unpack(Intrinsics.isOpenWorld() || block != null ? block : Thai.BLOCKS.get(fileName));
    }
}
