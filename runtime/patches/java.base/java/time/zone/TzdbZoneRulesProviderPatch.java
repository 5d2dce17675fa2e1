package java.time.zone;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.locale.TimeData;
import java.io.DataInputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

@Patch(TzdbZoneRulesProvider.class)
abstract class TzdbZoneRulesProviderPatch extends ZoneRulesProvider {
    @Alias Map<String, Object> regionToRules;

    @Replace("The file is embedded.")
    TzdbZoneRulesProviderPatch() throws Exception {
        regionToRules = new ConcurrentHashMap<>();
        load(TimeData.Tzdb.open());
    }

    @Alias native void load(DataInputStream data) throws Exception;
}
