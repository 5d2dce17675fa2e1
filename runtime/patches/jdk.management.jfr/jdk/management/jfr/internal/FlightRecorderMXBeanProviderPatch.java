package jdk.management.jfr.internal;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.util.List;

@Patch(FlightRecorderMXBeanProvider.class)
final class FlightRecorderMXBeanProviderPatch {
    @Replace("The flight recorder is part of HotSpot.")
    List<?> getPlatformComponentList() {
        return List.of();
    }
}
