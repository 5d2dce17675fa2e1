package jaot.text;

import jaot.boot.BuildTime;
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

    public interface IcuFiles {
        Map<String, byte[]> BY_PATH = JdkData.resourcesBelow("java.base", "jdk/internal/icu/impl/data/");
    }

    public interface DomainNameFile {
        byte[] BYTES = JdkData.resourceOf(IDN.class, "/sun/net/idn/uidna.spp");
    }

    public interface ShiftJisFile {
        byte[] BLOCK =
                JdkData.compress(BuildTime.readJdkResource("jdk.charsets", "sun/nio/cs/ext/sjis0213.dat"));
    }

    public interface CharacterNameFile {
        byte[] BYTES = JdkData.resourceOf(Character.class, "uniName.dat");
    }

    public interface CurrencyFile {
        byte[] BYTES = JdkData.resourceOf(Currency.class, "currency.data");
    }
}
