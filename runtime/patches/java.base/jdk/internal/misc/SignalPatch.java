package jdk.internal.misc;

import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.launcher.Signals;
import jaot.text.ModifiedUtf8;

@Patch(Signal.class)
public final class SignalPatch {
    @Alias public static native void dispatch(int number);

    @Replace
    static int findSignal0(String name) {
        return numberOf(ModifiedUtf8.encode(name));
    }

    @Replace
    static long handle0(int number, long handler) {
        Signals.ensureDispatcher();
        return setHandler(number, handler);
    }

    @Replace
    static void raise0(int number) {
        sendToSelf(number);
    }

    @CFunction("jaot_signal_number") private static native int numberOf(byte[] name);

    @CFunction("jaot_signal_set_handler") private static native long setHandler(int number, long handler);

    @CFunction("raise") private static native int sendToSelf(int number);
}
