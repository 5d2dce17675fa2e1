// HotSpot's diagnostic bean gives the heap's limit, and dumps the threads.
// OPTIONS: -Xmx200m
// CHECK:      flag: [209715200]
// CHECK-NEXT: dump: [true]

import static java.lang.management.ManagementFactory.*;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class DiagnosticBean {
    public static void main(String[] args) throws IOException {
        var diagnosis = getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        Beans.show("flag", diagnosis.getVMOption("MaxHeapSize").getValue());
        Path dump = Path.of("threads.txt").toAbsolutePath();
        diagnosis.dumpThreads(dump.toString(), HotSpotDiagnosticMXBean.ThreadDumpFormat.TEXT_PLAIN);
        Beans.show("dump", Files.readString(dump).contains("DiagnosticBean.main("));
    }
}
