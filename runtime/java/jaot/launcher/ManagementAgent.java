package jaot.launcher;

import jaot.abi.Intrinsics;
import jaot.link.LinkedClass;
import jaot.link.Loaders;
import jaot.resources.Archive;
import jaot.resources.Archives;

/** Starts the JDK's agent for remote JMX, if the properties ask for it. The agent is interpreted. */
final class ManagementAgent {
    private static final String MODULE = "jdk.management.agent";

    private ManagementAgent() {}

    static void startIfAsked() {
        if (System.getProperty("com.sun.management.jmxremote.port") == null
                && System.getProperty("com.sun.management.config.file") == null) {
            return;
        }
        if (!Intrinsics.isOpenWorld() || !isEmbedded()) {
            Launcher.refuse("Error: jaot left remote JMX out of this executable; build it with --add-modules "
                            + MODULE);
            return;
        }
        // Class.forName with a constant would bring the agent into every open build.
        LinkedClass agent = LinkedClass.of(Loaders.load("jdk/internal/agent/Agent", null));
        agent.findMethod("startAgent", "()V").invoke(null, null, true);
    }

    private static boolean isEmbedded() {
        Archive module = Archives.ofModule(MODULE);
        return module != null && module.isChosen;
    }
}
