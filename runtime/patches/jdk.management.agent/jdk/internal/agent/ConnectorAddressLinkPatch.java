package jdk.internal.agent;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.util.Map;

@Patch(ConnectorAddressLink.class)
final class ConnectorAddressLinkPatch {
    @Replace("It puts the server's address among HotSpot's counters, for tools that attach.")
    static void exportRemote(Map<String, String> properties) {}
}
