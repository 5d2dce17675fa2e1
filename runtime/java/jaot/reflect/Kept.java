package jaot.reflect;

import jaot.abi.Intrinsics;

/** Checks that the executable has what an operation on a class needs. */
public final class Kept {
    private Kept() {}

    public static void requireInitializer(Class<?> type) {
        if (!Intrinsics.isBuildTime() && !Intrinsics.isOpenWorld() && !ClassPatch.of(type).initialized
                && !ClassPatch.of(type).isInitializable) {
            throw new LeftOutError("the initialiser of " + type.getName(), type.getName());
        }
    }

    public static void requireInstances(Class<?> type) {
        if (!Intrinsics.isBuildTime() && !Intrinsics.isOpenWorld() && !ClassPatch.of(type).hasInstances) {
            throw new LeftOutError("the instances of " + type.getName(), type.getName());
        }
        requireInitializer(type);
    }
}
