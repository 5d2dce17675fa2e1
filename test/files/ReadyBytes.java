// A stream tells how much is ready, also where the file can't seek to its end.
// CHECK:      /proc/version through a buffer: true
// CHECK:      ten, channel: 10 9
// CHECK:      pipe, stream: 10 9
// CHECK-NEXT: pipe, channel: 0 0

import java.io.*;
import java.nio.file.Files;
import java.nio.file.Path;

public class ReadyBytes {
    static void probe(String title, InputStream in) {
        System.out.print(title + ":");
        try (in) {
            System.out.print(" " + in.available());
            in.read();
            System.out.println(" " + in.available());
        } catch (IOException failure) {
            System.out.println(" " + failure);
        }
    }

    static void probe(String name) throws IOException {
        probe(name + ", stream", new FileInputStream(name));
        probe(name + ", channel", Files.newInputStream(Path.of(name)));
    }

    public static void main(String[] args) throws Exception {
        Path version = Path.of("/proc/version");
        try (InputStream in = new BufferedInputStream(Files.newInputStream(version), 8)) {
            boolean isWhole = new String(in.readAllBytes()).equals(Files.readString(version));
            System.out.println(version + " through a buffer: " + isWhole);
        }
        Files.write(Path.of("ten"), new byte[10]);
        for (String name : new String[] {"/proc/version", "/proc/self/status", "/dev/zero", "ten"}) probe(name);

        new ProcessBuilder("mkfifo", "pipe").start().waitFor();
        try (RandomAccessFile writer = new RandomAccessFile("pipe", "rw")) {
            writer.write(new byte[10]);
            probe("pipe");
        }
    }
}
