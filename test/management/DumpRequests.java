// dumpHeap writes a private HPROF file, and never replaces one. Its flags can be set.
// CHECK: header: JAVA PROFILE 1.0.2
// CHECK: mode: rw-------
// CHECK: again: {{.*}}IOException: File exists
// CHECK: flags: true dumps

import module java.base;
import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

class DumpRequests {
    static void main(String[] args) throws Exception {
        var bean = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        Path file = Files.createTempDirectory(Path.of("."), "dump").resolve("heap.hprof");
        bean.dumpHeap(file.toString(), true);
        try (InputStream in = Files.newInputStream(file)) {
            System.out.println("header: " + new String(in.readNBytes(18)));
        }
        System.out.println("mode: " + PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
        Probe.show("again", () -> {
            bean.dumpHeap(file.toString(), false);
            return "written";
        });
        Files.delete(file);
        Files.delete(file.getParent());
        bean.setVMOption("HeapDumpOnOutOfMemoryError", "true");
        bean.setVMOption("HeapDumpPath", "dumps");
        System.out.println("flags: " + bean.getVMOption("HeapDumpOnOutOfMemoryError").getValue() + " "
                + bean.getVMOption("HeapDumpPath").getValue());
        bean.setVMOption("HeapDumpOnOutOfMemoryError", "false");
        bean.setVMOption("HeapDumpPath", "");
    }
}
