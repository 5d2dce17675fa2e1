package java.util.concurrent;

import jaot.annotation.InitializeAtRunTime;
import jaot.annotation.Patch;

@Patch(ThreadLocalRandom.class)
@InitializeAtRunTime("Its seeder must differ from run to run.")
final class ThreadLocalRandomPatch {}
