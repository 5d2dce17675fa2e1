package jaot.launcher;

import jaot.abi.Intrinsics;
import jaot.link.LinkedClass;
import jaot.resources.Archives;

/** Starts the JDK's agent for remote JMX, if the properties ask for it. The agent is interpreted. */
final class ManagementAgent {
    private static final String MODULE = "jdk.management.agent";

    private ManagementAgent() {}

    static void startIfAsked() throws ClassNotFoundException {
        if (System.getProperty("com.sun.management.jmxremote.port") == null
                && System.getProperty("com.sun.management.config.file") == null) {
            return;
        }
        if (!Intrinsics.isOpenWorld() || !Archives.ofModule(MODULE).isChosen) {
            Launcher.refuse("Error: jaot left remote JMX out of this executable; build it with --add-modules "
                            + MODULE);
            return;
        }
        LinkedClass agent = LinkedClass.of(Class.forName("jdk.internal.agent.Agent", true, null));
        agent.findMethod("startAgent", "()V").invoke(null, null, true);
    }
}
