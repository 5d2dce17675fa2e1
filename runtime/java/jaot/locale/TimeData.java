package jaot.locale;

import jaot.boot.BuildTime;
import jaot.resources.JdkData;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.time.chrono.HijrahChronology;

/** Serves the JDK's readers of time zone and calendar data, which look in its home. */
public final class TimeData {

    private TimeData() {}

    public interface Tzdb {
        byte[] BYTES = BuildTime.readJdkFile("lib/tzdb.dat");

        static DataInputStream open() {
            return new DataInputStream(new ByteArrayInputStream(BYTES));
        }
    }

    public interface UmmAlQura {
        byte[] BLOCK = JdkData.compress(JdkData.resourceOf(
                HijrahChronology.class, "hijrah-config-Hijrah-umalqura_islamic-umalqura.properties"));
    }
}
