package jaot.text;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.IDN;
import java.util.Currency;
import jdk.internal.icu.impl.ICUBinary;

/**
 * Serves the JDK's readers of Unicode and currency data. A program carries only the files that it can read.
 */
final class DataFilePatches {
    private static final String READ = "java/lang/Class.getResourceAsStream";
    private static final String AT_BUILD_TIME = "An initialiser reads the file, at build time.";
    private static final String EMBEDDED = "The file is embedded.";

    private DataFilePatches() {}

    @Patch(ICUBinary.class)
    static final class Icu {
        @Redirect(call = READ, why = AT_BUILD_TIME)
        static InputStream open(Class<?> owner, String name) {
            return new ByteArrayInputStream(JdkData.resourceOf(owner, name));
        }
    }

    @Patch(IDN.class)
    static final class DomainNames {
        @Redirect(call = READ, why = AT_BUILD_TIME)
        static InputStream open(Class<?> owner, String name) {
            return new ByteArrayInputStream(JdkData.resourceOf(owner, name));
        }
    }

    @Patch(name = "sun.nio.cs.ext.SJIS_0213$Holder")
    static final class ShiftJis {
        @Redirect(call = READ, why = AT_BUILD_TIME)
        static InputStream open(Class<?> owner, String name) {
            return new ByteArrayInputStream(JdkData.resourceOf(owner, name));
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
