import java.io.*;
import java.net.InetAddress;
import java.nio.file.*;
import java.util.Arrays;

/** Uses what a glibc after 2.28 has added or moved. With an argument, it crashes in C. */
public class Calls {
    static native int onThread();

    static native void crash();

    static int answer() {
        return 42;
    }

    public static void main(String[] args) throws Exception {
        System.load(new File("libcalls.so").getAbsolutePath());
        if (args.length > 0) crash();
        System.out.println("jni " + onThread());

        Path folder = Files.createDirectories(Path.of("inner"));
        Files.writeString(folder.resolve("name"), "inside\n");
        try (var open = new FileInputStream("inner/name")) {
            Process child = new ProcessBuilder("/bin/sh", "-c", "cat name; ls /proc/$$/fd; exit 3")
                .directory(folder.toFile()).start();
            System.out.println(child.inputReader().lines().toList() + " " + child.waitFor() + " " + open.available());
        }
        System.out.println(Files.getOwner(folder).getName() + " " + InetAddress.getByName("localhost").isLoopbackAddress());
        System.out.println(new sun.misc.Signal("WINCH").getNumber() + " " + Math.exp(args.length) + " "
            + Math.log(args.length) + " " + Math.pow(-args.length - 0.0, -3) + " " + Arrays.hashCode(new int[999]));
    }
}
