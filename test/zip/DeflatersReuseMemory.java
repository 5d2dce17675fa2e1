// The memory that one Deflater frees serves the next, and does not go back to the system in between.
// CHECK: under one fault each: true
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;

public class DeflatersReuseMemory {
    static long pageFaults() throws Exception {
        String status = Files.readString(Path.of("/proc/thread-self/stat"));
        return Long.parseLong(status.substring(status.lastIndexOf(')') + 2).split(" ")[7]);
    }

    public static void main(String[] args) throws Exception {
        int count = 5000;
        byte[] input = new byte[100], output = new byte[200];
        long before = pageFaults();
        for (int i = 0; i < count; i++) {
            try (Deflater deflater = new Deflater()) {
                deflater.setInput(input);
                deflater.finish();
                deflater.deflate(output);
            }
        }
        System.out.println("under one fault each: " + (pageFaults() - before < count));
    }
}
