package java.lang;

import jaot.abi.Intrinsics;
import jaot.abi.Loan;
import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Mutable;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.RedirectInJdk;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.annotation.RunTimeOnly;
import jaot.jni.JdkLibraries;
import jaot.objects.ArrayCopy;
import jaot.objects.IdentityHash;
import jaot.posix.PlatformText;
import jaot.text.Charsets;
import jaot.threads.Clocks;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileDescriptorPatch;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Properties;
import jdk.internal.misc.VMPatch;
import jdk.internal.util.StaticPropertyPatch;
import jdk.internal.util.SystemProps;
import sun.util.locale.BaseLocalePatch;

@Patch(System.class)
public final class SystemPatch {
    @Alias @RunTimeOnly static InputStream in;
    @Alias @RunTimeOnly static PrintStream out;
    @Alias @RunTimeOnly static PrintStream err;
    @Alias @RunTimeOnly static InputStream initialIn;
    @Alias @RunTimeOnly static PrintStream initialErr;
    @Alias @Reset public static Properties props;
    @Alias @Mutable public static String lineSeparator;
    @Alias public static ModuleLayer bootLayer;

    // The properties and standard streams, which belong to the running process.

    @Alias static native Properties createProperties(Map<String, String> initialProps);

    /** Does the part of initPhase1 and initPhase3 that depends on the machine and the command line. */
    public static void startProcess() {
        Map<String, String> initial = SystemProps.initProperties();
        VersionProps.init(initial);
        VMPatch.adoptProperties(initial);
        IntegerPatch.extendCache(initial.get("java.lang.Integer.IntegerCache.high"));
        props = createProperties(initial);

        String fileNameEncoding = props.getProperty("sun.jnu.encoding");
        boolean hasFileNameEncoding = Charsets.find(fileNameEncoding) != null;
        if (!hasFileNameEncoding) {
            props.setProperty("sun.jnu.encoding", "UTF-8");
        }
        StaticPropertyPatch.capture(props);
        lineSeparator = props.getProperty("line.separator");
        openStandardStreams();

        if (SystemProps.isBadIoTmpdir()) {
            err.println("WARNING: java.io.tmpdir directory does not exist");
        }
        if (!props.getProperty("java.security.manager", "disallow").equals("disallow")) {
            throw new Error("A command line option has attempted to allow or enable the Security Manager."
                            + " Enabling a Security Manager is not supported.");
        }
        if (!hasFileNameEncoding) {
            err.println("WARNING: The encoding of the underlying platform's file system is not supported: "
                        + fileNameEncoding);
        }
        warnOfMissingCharset("file.encoding");
        warnOfMissingCharset("stdin.encoding");
        warnOfMissingCharset("stdout.encoding");
        warnOfMissingCharset("stderr.encoding");
        BaseLocalePatch.chooseLanguageCodes();
    }

    private static void warnOfMissingCharset(String property) {
        String name = props.getProperty(property);
        if (Charsets.find(name) == null) {
            err.println("Warning: using UTF-8 as " + property + ", since this executable lacks " + name
                        + "; build it with --charsets=" + name);
        }
    }

    @Replace("The JDK read some of its switches during the build.")
    static String setProperty(String key, String value) {
        String old = setAnyProperty(key, value);
        byte[] text = PlatformText.toC(key);
        if (!value.equals(old) && isFrozenSwitch(Loan.of(text)) != 0) {
            initialErr.println(
                    "Warning: setting " + key + " has no effect: the JDK read it during the build");
        }
        return old;
    }

    @Original("setProperty") static native String setAnyProperty(String key, String value);

    @CFunction("jaot_is_frozen_switch") private static native int isFrozenSwitch(long key);

    private static void openStandardStreams() {
        FileDescriptorPatch.adoptStandardDescriptors();
        in = initialIn = new BufferedInputStream((InputStream)(Object) new InPatch(FileDescriptor.in));
        out = printingTo(FileDescriptor.out, props.getProperty("stdout.encoding"));
        err = initialErr = printingTo(FileDescriptor.err, props.getProperty("stderr.encoding"));
    }

    private static PrintStream printingTo(FileDescriptor descriptor, String encoding) {
        OutputStream file = (OutputStream)(Object) new OutPatch(descriptor);
        // The size is the JDK's. It decides how much of an unflushed write(int) a program ever shows.
        return new PrintStream(new BufferedOutputStream(file, 128), true, Charsets.findOrUtf8(encoding));
    }

    @Replace
    static void setIn0(InputStream stream) {
        in = stream;
    }

    @Replace
    static void setOut0(PrintStream stream) {
        out = stream;
    }

    @Replace
    static void setErr0(PrintStream stream) {
        err = stream;
    }

    // The natives of System that belong to the virtual machine.

    @Replace
    static void arraycopy(Object source, int sourceIndex, Object target, int targetIndex, int length) {
        if (!ArrayCopy.tryCopy(source, sourceIndex, target, targetIndex, length)) {
            ArrayCopy.copyChecked(source, sourceIndex, target, targetIndex, length);
        }
    }

    @Replace
    static int identityHashCode(Object object) {
        return object == null ? 0 : IdentityHash.of(object);
    }

    @Replace
    static long nanoTime() {
        return Clocks.monotonicNanos();
    }

    @Replace
    static long currentTimeMillis() {
        return Clocks.epochNanos() / Clocks.NANOS_PER_MILLI;
    }

    @Replace
    static String mapLibraryName(String name) {
        if (name == null) {
            throw new NullPointerException();
        }
        // The limit under java.
        if (name.length() > 240) {
            throw new IllegalArgumentException("name too long");
        }
        return "lib" + name + ".so";
    }

    @Alias public static native void setJavaLangAccess();

    @RedirectInJdk(call = "java/lang/System.loadLibrary", when = "isRewritten",
            why = "The natives are in the executable.")
    static void
    loadNothing(String name) {}

    static boolean isRewritten(String name) {
        return name != null && JdkLibraries.isRewritten(name);
    }

    @RedirectInJdk(call = "java/lang/System.loadLibrary", when = "mayBeEmbedded",
            why = "A closed build would open for all of JNI.")
    @SuppressWarnings("restricted")
    static void
    loadIfOpen(String name) {
        if (Intrinsics.isOpenWorld()) {
            Runtime.getRuntime().loadLibrary(name);
        }
    }

    static boolean mayBeEmbedded(String name) {
        return !isRewritten(name);
    }

    @Patch(name = "java.lang.System$In")
    static final class InPatch {
        @Alias
        InPatch(FileDescriptor descriptor) {}
    }

    @Patch(name = "java.lang.System$Out")
    static final class OutPatch {
        @Alias
        OutPatch(FileDescriptor descriptor) {}
    }
}
