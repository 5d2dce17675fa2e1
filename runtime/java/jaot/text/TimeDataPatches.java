package jaot.text;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.boot.BuildTime;
import jaot.resources.JdkData;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.chrono.HijrahChronology;
import java.time.zone.ZoneRulesProvider;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import sun.util.calendar.ZoneInfoFile;

/** Serves the JDK's readers of time zone and calendar data, which look in its home. */
final class TimeDataPatches {
    private static final String EMBEDDED = "The file is embedded.";
    private static final String NO_HOME = "There is no JDK home to hold further calendars.";

    private TimeDataPatches() {}

    interface Tzdb {
        byte[] BYTES = BuildTime.readJdkFile("lib/tzdb.dat");

        static DataInputStream open() {
            return new DataInputStream(new ByteArrayInputStream(BYTES));
        }
    }

    @Patch(name = "java.time.zone.TzdbZoneRulesProvider")
    abstract static class ZoneRules extends ZoneRulesProvider {
        @Alias Map<String, Object> regionToRules;

        @Replace(EMBEDDED)
        ZoneRules() throws Exception {
            regionToRules = new ConcurrentHashMap<>();
            load(Tzdb.open());
        }

        @Alias native void load(DataInputStream data) throws Exception;
    }

    @Patch(ZoneInfoFile.class)
    static final class TimeZones {
        @Alias static native void load(DataInputStream data) throws IOException;

        @Replace(EMBEDDED)
        static void loadTZDB() throws IOException {
            load(Tzdb.open());
        }
    }

    interface UmmAlQura {
        byte[] BLOCK = JdkData.compress(JdkData.resourceOf(
                HijrahChronology.class, "hijrah-config-Hijrah-umalqura_islamic-umalqura.properties"));
    }

    @Patch(HijrahChronology.class)
    static final class Hijrah {
        @Replace(EMBEDDED)
        static Properties readConfigProperties(String id, String calendarType) throws IOException {
            Properties months = new Properties();
            months.load(new ByteArrayInputStream(JdkData.unpack(UmmAlQura.BLOCK)));
            return months;
        }

        @Replace(NO_HOME)
        static void registerCustomChrono() {}

        @Redirect(call = "java/nio/file/Path.of", why = NO_HOME)
        static Path noFolder(String home, String[] names) {
            return null;
        }
    }
}
