// Out of file descriptors, each call throws what it does under java, and the program goes on.
// RUN: touch file
// RUN: prlimit --nofile=200 %java %main | FileCheck %s --match-full-lines
// RUN: prlimit --nofile=200 %app %case | FileCheck %s --match-full-lines

// CHECK:      java.io.FileNotFoundException: file (Too many open files)
// CHECK-NEXT: java.nio.file.FileSystemException: file: Too many open files
// CHECK-NEXT: java.nio.file.FileSystemException: .: Too many open files
// CHECK-NEXT: java.net.SocketException: Too many open files
// CHECK-NEXT: java.io.IOException: Too many open files
// CHECK-NEXT: java.io.IOException: Too many open files
// CHECK-NEXT: java.io.IOException: Cannot run program "true": {{.*}}Too many open files{{.*}}
// CHECK-NEXT: all work again

import java.io.*;
import java.nio.channels.*;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

public class OutOfDescriptors {
    static void tryAll(List<Callable<Closeable>> openers) {
        for (var opener : openers) {
            try {
                opener.call().close();
            } catch (Exception e) {
                System.out.println(e.toString().lines().findFirst().get());
            }
        }
    }

    public static void main(String[] args) throws Exception {
        List<Callable<Closeable>> openers = List.of(() -> new FileInputStream("file"), () -> FileChannel.open(Path.of("file")),
            () -> Files.newDirectoryStream(Path.of(".")), SocketChannel::open, Selector::open, () -> {
                Pipe pipe = Pipe.open();
                pipe.sink().close();
                return pipe.source();
            }, () -> {
                Process process = new ProcessBuilder("true").start();
                process.waitFor();
                return process::destroy;
            });
        // The JVM needs descriptors to load the classes.
        tryAll(openers);
        List<Closeable> held = new ArrayList<>();
        try {
            while (true) held.add(new FileInputStream("file"));
        } catch (IOException full) {
            System.gc();
            tryAll(openers);
        }
        for (Closeable each : held) each.close();
        tryAll(openers);
        System.out.println("all work again");
    }
}
