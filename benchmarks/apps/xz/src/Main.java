import java.io.*;
import java.nio.file.*;
import java.util.*;
import org.tukaani.xz.*;

public class Main {
    public static void main(String[] args) throws Exception {
        byte[] data = text(Integer.parseInt(args[0]));
        pack("fast.xz", data, XZ.CHECK_CRC32, new LZMA2Options(1));
        pack("default.xz", data, XZ.CHECK_CRC64, new LZMA2Options(6));
        pack("filtered.xz", Arrays.copyOf(data, data.length / 8), XZ.CHECK_SHA256, new X86Options(),
                new DeltaOptions(2), new LZMA2Options(2));

        try (var in = new SeekableXZInputStream(new SeekableFileInputStream("default.xz"))) {
            in.seek(in.length() * 3 / 4);
            System.out.println(
                    in.getBlockCount() + " blocks; at 3/4: " + new String(in.readNBytes(60), "US-ASCII"));
        }
        byte[] damaged = Files.readAllBytes(Path.of("fast.xz"));
        damaged[damaged.length / 2] ^= 0x10;
        for (byte[] bad : List.of(damaged, Arrays.copyOf(damaged, 200), data)) {
            try (var in = new XZInputStream(new ByteArrayInputStream(bad))) {
                in.transferTo(OutputStream.nullOutputStream());
            } catch (IOException e) {
                System.out.println(e);
            }
        }
    }

    static void pack(String name, byte[] data, int check, FilterOptions... filters) throws IOException {
        try (var out = new XZOutputStream(new FileOutputStream(name), filters, check)) {
            int half = data.length / 2;
            out.write(data, 0, half);
            out.endBlock();
            out.write(data, half, data.length - half);
        }
        try (var in = new XZInputStream(new BufferedInputStream(new FileInputStream(name)))) {
            System.out.printf("%s: %d -> %d bytes, round trip %b%n", name, data.length,
                    Files.size(Path.of(name)), Arrays.equals(data, in.readAllBytes()));
        }
    }

    static byte[] text(int size) throws IOException {
        var random = new Random(1);
        String[] words = new String[4000];
        Arrays.setAll(words, i -> Long.toString(random.nextLong() >>> (20 + random.nextInt(36)), 36));
        var text = new StringBuilder();
        while (text.length() < size) {
            text.append(words[random.nextInt(1 + random.nextInt(words.length))])
                    .append(random.nextInt(12) == 0 ? ".\n" : " ");
        }
        return text.toString().getBytes("US-ASCII");
    }
}
