package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Mutable;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.annotation.RunTimeOnly;
import jaot.text.Charsets;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileDescriptorPatch;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Properties;
import jdk.internal.misc.VMPropertiesPatch;
import jdk.internal.util.StaticPropertyPatch;
import jdk.internal.util.SystemProps;
import sun.util.locale.BaseLocalePatch;

/** The properties and standard streams of System, which belong to the running process. */
@Patch(System.class)
public final class SystemStartupPatch {
    @Alias @RunTimeOnly static InputStream in;
    @Alias @RunTimeOnly static PrintStream out;
    @Alias @RunTimeOnly static PrintStream err;
    @Alias @RunTimeOnly static InputStream initialIn;
    @Alias @RunTimeOnly static PrintStream initialErr;
    @Alias @Reset static Properties props;
    @Alias @Mutable static String lineSeparator;

    private SystemStartupPatch() {}

    @Alias static native Properties createProperties(Map<String, String> initialProps);

    /** Does the part of initPhase1 and initPhase3 that depends on the machine and the command line. */
    public static void startProcess() {
        Map<String, String> initial = SystemProps.initProperties();
        VersionProps.init(initial);
        VMPropertiesPatch.adoptProperties(initial);
        IntegerCachePatch.extendCache(initial.get("java.lang.Integer.IntegerCache.high"));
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
        BaseLocalePatch.chooseLanguageCodes();
    }

    private static void openStandardStreams() {
        FileDescriptorPatch.adoptStandardDescriptors();
        in = initialIn = new BufferedInputStream((InputStream)(Object) new SystemInPatch(FileDescriptor.in));
        out = printingTo(FileDescriptor.out, props.getProperty("stdout.encoding"));
        err = initialErr = printingTo(FileDescriptor.err, props.getProperty("stderr.encoding"));
    }

    private static PrintStream printingTo(FileDescriptor descriptor, String encoding) {
        OutputStream file = (OutputStream)(Object) new SystemOutPatch(descriptor);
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
}
