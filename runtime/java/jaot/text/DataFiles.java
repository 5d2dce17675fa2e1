package jaot.text;

import jaot.abi.Intrinsics;
import jaot.boot.BuildTime;
import jaot.resources.Archives;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import jaot.resources.JdkData;
import java.net.IDN;
import java.util.Currency;
import java.util.Map;

/**
 * Serves the JDK's readers of Unicode, charset and currency data, at build time or at run time. A program
 * carries only the files that its compiled code can read.
 */
public final class DataFiles {

    private DataFiles() {}

    private static InputStream open(byte[] bytes) {
        return new ByteArrayInputStream(bytes);
    }

    /** An open build has the whole module, and so needs no second copy. */
    private static byte[] fromBase(String file) {
        return Archives.ofModule("java.base").read(file);
    }

    public static InputStream openIcuFile(String path) {
        return open(Intrinsics.isOpenWorld() && !Intrinsics.isBuildTime() ? fromBase(path.substring(1))
                                                                          : IcuFiles.BY_PATH.get(path));
    }

    public static InputStream openCharacterNames() {
        return open(Intrinsics.isOpenWorld() && !Intrinsics.isBuildTime() ? fromBase("java/lang/uniName.dat")
                                                                          : CharacterNameFile.BYTES);
    }

    private interface IcuFiles {
        Map<String, byte[]> BY_PATH = JdkData.resourcesBelow("java.base", "jdk/internal/icu/impl/data/");
    }

    public interface DomainNameFile {
        byte[] BYTES = JdkData.resourceOf(IDN.class, "/sun/net/idn/uidna.spp");
    }

    public interface ShiftJisFile {
        byte[] BLOCK =
                JdkData.compress(BuildTime.readJdkResource("jdk.charsets", "sun/nio/cs/ext/sjis0213.dat"));
    }

    private interface CharacterNameFile {
        byte[] BYTES = JdkData.resourceOf(Character.class, "uniName.dat");
    }

    public interface CurrencyFile {
        byte[] BYTES = JdkData.resourceOf(Currency.class, "currency.data");
    }
}
