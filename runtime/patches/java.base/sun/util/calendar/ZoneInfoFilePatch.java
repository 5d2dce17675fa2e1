package sun.util.calendar;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.locale.TimeData;
import java.io.DataInputStream;
import java.io.IOException;

@Patch(ZoneInfoFile.class)
final class ZoneInfoFilePatch {
    @Alias static native void load(DataInputStream data) throws IOException;

    @Replace("The file is embedded.")
    static void loadTZDB() throws IOException {
        load(TimeData.Tzdb.open());
    }
}
