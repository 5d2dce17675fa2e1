package jaot.text;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.boot.BuildTime;
import jaot.resources.JdkData;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.IDN;
import java.util.Currency;
import java.util.Map;
import jdk.internal.icu.impl.ICUBinary;

/**
 * Serves the JDK's readers of Unicode, charset and currency data, at build time or at run time. A program
 * carries only the files that its compiled code can read.
 */
final class DataFilePatches {
    private static final String READ = "java/lang/Class.getResourceAsStream";
    private static final String EMBEDDED = "The file is embedded.";

    private DataFilePatches() {}

    interface IcuFiles {
        Map<String, byte[]> BY_PATH = JdkData.resourcesBelow("java.base", "jdk/internal/icu/impl/data/");
    }

    @Patch(ICUBinary.class)
    static final class Icu {
        @Redirect(call = READ, why = EMBEDDED)
        static InputStream open(Class<?> owner, String path) {
            return new ByteArrayInputStream(IcuFiles.BY_PATH.get(path));
        }
    }

    interface DomainNameFile {
        byte[] BYTES = JdkData.resourceOf(IDN.class, "/sun/net/idn/uidna.spp");
    }

    @Patch(IDN.class)
    static final class DomainNames {
        @Redirect(call = READ, why = EMBEDDED)
        static InputStream open(Class<?> owner, String name) {
            return new ByteArrayInputStream(DomainNameFile.BYTES);
        }
    }

    interface ShiftJisFile {
        byte[] BLOCK =
                JdkData.compress(BuildTime.readJdkResource("jdk.charsets", "sun/nio/cs/ext/sjis0213.dat"));
    }

    @Patch(name = "sun.nio.cs.ext.SJIS_0213$Holder")
    static final class ShiftJis {
        @Redirect(call = READ, why = EMBEDDED)
        static InputStream open(Class<?> owner, String name) {
            return new ByteArrayInputStream(JdkData.unpack(ShiftJisFile.BLOCK));
        }
    }

    interface CharacterNameFile {
        byte[] BYTES = JdkData.resourceOf(Character.class, "uniName.dat");
    }

    @Patch(name = "java.lang.CharacterName")
    static final class CharacterNames {
        @Redirect(call = READ, why = EMBEDDED)
        static InputStream open(Class<?> owner, String name) {
            return new ByteArrayInputStream(CharacterNameFile.BYTES);
        }
    }

    interface CurrencyFile {
        byte[] BYTES = JdkData.resourceOf(Currency.class, "currency.data");
    }

    @Patch(Currency.class)
    static final class Currencies {
        @Redirect(call = READ, why = EMBEDDED)
        static InputStream open(Class<?> owner, String name) {
            return new ByteArrayInputStream(CurrencyFile.BYTES);
        }
    }
}
