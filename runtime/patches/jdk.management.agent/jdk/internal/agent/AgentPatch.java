package jdk.internal.agent;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(Agent.class)
final class AgentPatch {
    @Replace("Only a tool that attaches to HotSpot could learn the address of this server.")
    static void startLocalManagementAgent() {}
}
