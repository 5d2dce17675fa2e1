package java.time.chrono;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.locale.TimeData;
import jaot.resources.Deflated;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Properties;

@Patch(HijrahChronology.class)
final class HijrahChronologyPatch {
    @Replace("The file is embedded.")
    static Properties readConfigProperties(String id, String calendarType) throws IOException {
        Properties months = new Properties();
        months.load(new ByteArrayInputStream(Deflated.unpack(TimeData.UmmAlQura.BLOCK)));
        return months;
    }

    @Replace("There is no JDK home to hold further calendars.")
    static void registerCustomChrono() {}

    @Redirect(call = "java/nio/file/Path.of", why = "There is no JDK home to hold further calendars.")
    static Path noFolder(String home, String[] names) {
        return null;
    }
}
