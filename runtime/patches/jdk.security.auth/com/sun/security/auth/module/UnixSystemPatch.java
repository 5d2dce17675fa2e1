package com.sun.security.auth.module;

import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Account;
import jaot.posix.PlatformText;
import jdk.internal.misc.VM;

@Patch(UnixSystem.class)
final class UnixSystemPatch {
    @Alias String username;
    @Alias long uid;
    @Alias long gid;
    @Alias long[] groups;

    @Replace
    void getUnixInfo() {
        uid = VM.getuid();
        gid = VM.getgid();
        Account user = Account.user((int)uid);
        username = user == null ? null : PlatformText.decode(user.name);
        int[] ids = new int[getgroups(0, null)];
        int count = getgroups(ids.length, ids);
        groups = count == -1 ? null : new long[count];
        for (int i = 0; i < count; i++) {
            groups[i] = Integer.toUnsignedLong(ids[i]);
        }
    }

    @CFunction("getgroups") private static native int getgroups(int capacity, int[] ids);
}
