package jaot.security;

import jaot.annotation.CFunction;
import jaot.posix.PlatformText;

/** What java.security.debug puts before a message, made without streams or the JDK's formatting of dates. */
public final class LogPrefix {
    private static final int STRUCT_TM_WORDS = 8;

    private LogPrefix() {}

    public static String callerOutside(Class<?> type) {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!frame.getClassName().startsWith(type.getName())) {
                return frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "unknown caller";
    }

    public static String localTime() {
        long millis = System.currentTimeMillis();
        long[] fields = new long[STRUCT_TM_WORDS];
        breakDown(new long[] {millis / 1000}, fields);
        byte[] text = new byte[32];
        int length = (int)print(text, text.length, PlatformText.toC("%F %T"), fields);
        return new String(text, 0, length) + "." + Long.toString(1000 + millis % 1000).substring(1);
    }

    @CFunction("localtime_r") private static native long breakDown(long[] seconds, long[] fields);

    @CFunction("strftime")
    private static native long print(byte[] text, long size, byte[] format, long[] fields);
}
